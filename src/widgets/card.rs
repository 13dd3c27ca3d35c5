//! The card under a view's main button, which says how things stand. Its height never changes, so
//! the controls under it stay put.

use std::time::Duration;

use egui::{
    Align, Button, Color32, FontId, Id, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui,
    UiBuilder, vec2,
};

use super::action::glyph;
use super::pointer::is_first_click;
use super::projection::{Commentary, Projection};
use super::style::bold;
use super::tokens::{size, space, text};
use super::{Tone, UiExt, panel, progress_bar};
use crate::i18n::Message;
use crate::message;

const HEIGHT: f32 = 126.0;
const LINE: f32 = 24.0;

pub struct Card {
    tone: Tone,
    headline: Message,
    paragraphs: Vec<Message>,
    elapsed: Option<Duration>,
    progress: Option<Progress>,
    button: Option<Message>,
}

struct Progress {
    share: Option<f32>,
}

impl Card {
    pub fn new(tone: Tone, headline: Message) -> Self {
        Self { tone, headline, paragraphs: Vec::new(), elapsed: None, progress: None, button: None }
    }

    /// The card for work on another thread that has ended in an error.
    pub fn failed(cause: &Message) -> Self {
        Self::new(Tone::Bad, message!("card-failed")).saying(cause.clone())
    }

    #[must_use]
    pub fn saying(mut self, paragraph: impl Into<Option<Message>>) -> Self {
        self.paragraphs.extend(paragraph.into());
        self
    }

    #[must_use]
    pub fn with_button(self, label: impl Into<Option<Message>>) -> Self {
        Self { button: label.into(), ..self }
    }

    #[must_use]
    pub fn with_time(self, elapsed: Duration) -> Self {
        Self { elapsed: Some(elapsed), ..self }
    }

    /// `share` goes from 0 to 1, if it is known.
    #[must_use]
    pub fn with_progress(self, share: Option<f32>) -> Self {
        Self { progress: Some(Progress { share }), ..self }
    }

    /// What the last card that was shown on the stage has said.
    pub fn take_commentary(ui: &Ui) -> Commentary {
        ui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }

    /// Returns true when the card's button is clicked.
    pub fn show(self, ui: &mut Ui) -> bool {
        if Projection::is_on(ui) {
            let headline = Commentary::of(self.tone, Some(self.headline.clone()));
            let commentary = Commentary { details: self.paragraphs.clone(), ..headline };
            ui.data_mut(|data| data.insert_temp(Id::NULL, commentary));
        }
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        ui.painter().rect_filled(rect, size::RADIUS, ui.ink(self.tone.tint()));
        let inside = rect.shrink2(vec2(space::PADDING - space::TIGHT, space::SNUG));
        let (top, rest) = inside.split_top_bottom_at_y(inside.top() + LINE);
        let (middle, bottom) = rest.split_top_bottom_at_y(rest.bottom() - LINE - space::TIGHT);
        let has_footer = self.elapsed.is_some() || self.button.is_some();
        let ui = &mut panel::region(ui, "card", inside);
        self.headline(&mut row(ui, top, Layout::left_to_right(Align::Center)));
        self.body(&mut panel::region(ui, "body", if has_footer { middle } else { rest }));
        self.footer(&mut row(ui, bottom, Layout::right_to_left(Align::Center)))
    }

    fn headline(&self, ui: &mut Ui) {
        let ink = ui.ink(self.tone.ink());
        if let Some(icon) = self.tone.icon() {
            ui.decoration(glyph(icon, text::LEAD + 1.0).color(ink));
        }
        let headline = ui.tr(&self.headline);
        let font = ui.fitting_font([&*headline], ui.available_width(), bold(text::LEAD));
        ui.add(Label::new(RichText::new(headline).font(font).color(ink)).truncate());
    }

    /// A long text is made smaller, and a very long one scrolls.
    fn body(&self, ui: &mut Ui) {
        let paragraphs = Vec::from_iter(self.paragraphs.iter().map(|paragraph| ui.tr(paragraph)));
        let all = paragraphs.join("\n");
        let room = ui.available_size();
        let fits = |&size: &f32| {
            let font = FontId::proportional(size);
            ui.painter().layout(all.clone(), font, Color32::PLACEHOLDER, room.x).size().y <= room.y
        };
        let size = [text::NOTE, text::SMALL].into_iter().find(fits).unwrap_or(text::CAPTION);
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| ui.label(RichText::new(all).size(size)));
    }

    fn footer(&self, ui: &mut Ui) -> bool {
        ui.spacing_mut().button_padding = vec2(space::GAP, space::TIGHT);
        ui.spacing_mut().interact_size.y = LINE + space::TIGHT;
        let is_clicked = self.button.as_ref().is_some_and(|label| {
            is_first_click(&ui.add(Button::new(RichText::new(ui.tr(label)).size(text::SMALL))))
        });
        let Some(elapsed) = self.elapsed else { return is_clicked };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(RichText::new(ui.localizer().duration(elapsed)).small().weak());
            if let Some(Progress { share }) = self.progress {
                progress_bar::show(ui, share, elapsed, message!("searching"));
            }
        });
        is_clicked
    }
}

fn row(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}
