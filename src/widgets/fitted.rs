//! A sentence that is made as large as its room allows. One that is too long for it even in small
//! letters is abridged, and has a tooltip.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Galley, Rect, RichText, Role, Sense, Ui, WidgetInfo};

use super::tokens::text;
use super::{UiExt, panel};
use crate::scene::Ink;

pub struct Fitted<'a> {
    pub text: &'a str,
    /// The font at its largest size.
    pub font: FontId,
    pub ink: Ink,
    /// A part of the text to stand out.
    pub stress: Option<&'a str>,
}

/// Shows a text with no stressed part.
pub fn write(ui: &Ui, room: Rect, text: &str, font: FontId, ink: Ink) {
    Fitted { text, font, ink, stress: None }.show(ui, room);
}

/// Shows a teacher's own text, which is never abridged: it scrolls if it is too long.
pub fn write_whole(ui: &mut Ui, room: Rect, text: &str, font: FontId, ink: Ink) {
    let galley =
        ui.painter().layout(text.to_owned(), font.clone(), Color32::PLACEHOLDER, room.width());
    if galley.size().y <= room.height() {
        return write(ui, room, text, font, ink);
    }
    let ui = &mut panel::region(ui, "long text", room);
    panel::scroll_area().min_scrolled_height(0.0).show(ui, |ui| {
        ui.label(RichText::new(text).font(font).color(ui.ink(ink)));
    });
}

/// About how many lines a text takes in `width`, if it is `length` long on one.
pub fn lines_of(length: f32, width: f32) -> f32 {
    // Lines end short of the edge, by about a word.
    (length / (0.9 * width).max(1.0)).ceil()
}

impl Fitted<'_> {
    fn job(&self, ui: &Ui, size: f32, width: f32) -> LayoutJob {
        let font = FontId::new(size, self.font.family.clone());
        let format = |ink| egui::TextFormat::simple(font.clone(), ui.ink(ink));
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        match self.stress.and_then(|stress| Some((stress, self.text.split_once(stress)?))) {
            Some((stress, (before, after))) => {
                job.append(before, 0.0, format(self.ink));
                job.append(stress, 0.0, format(Ink::Solution));
                job.append(after, 0.0, format(self.ink));
            }
            None => job.append(self.text, 0.0, format(self.ink)),
        }
        job
    }

    fn abridged(&self, ui: &Ui, room: Rect) -> Arc<Galley> {
        let mut job = self.job(ui, text::LEAST, room.width());
        let row_height = ui.fonts_mut(|fonts| fonts.row_height(&FontId::proportional(text::LEAST)));
        job.wrap.max_rows = ((room.height() / row_height) as usize).max(1);
        ui.painter().layout_job(job)
    }

    /// Shows the text at the left of `room`, centred vertically.
    pub fn show(self, ui: &Ui, room: Rect) {
        let sizes = text::LEAST as u8..=self.font.size as u8;
        let galley = |size: u8| ui.painter().layout_job(self.job(ui, size.into(), room.width()));
        let fitting = sizes.rev().map(galley).find(|galley| galley.size().y <= room.height());
        let galley = fitting.unwrap_or_else(|| self.abridged(ui, room));
        let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room);
        let id = ui.scope_id().with((room.left() as i32, room.top() as i32));
        let response = ui.interact(place, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.text));
        if galley.elided {
            response.on_hover_text(self.text);
        }
        ui.painter().galley(place.min, galley, ui.ink(self.ink));
    }
}
