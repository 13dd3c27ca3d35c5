//! The pane of a program's picture: its title, its menu, and a line on how to read it.

use egui::{FontId, Ui, vec2};

use super::super::layout::Need;
use super::super::{header, needs};
use super::PaneContext;
use crate::engine::Target;
use crate::i18n::{Message, joined};
use crate::message;
use crate::program::Spot;
use crate::program::pictures::{Moment, Offer, PictureKind};
use crate::scene::{Ink, Switches};
use crate::watch::Seek;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, dropdown, fitted, panel};
use crate::worker::watching::Order;

/// The height of one line of the caption.
const CAPTION_LINE: f32 = 19.0;
const MOST_CAPTION_LINES: f32 = 4.0;
/// The width that the pane is taken to have, before it is laid out.
const USUAL_WIDTH: f32 = 380.0;
/// How far from a stroke a click may be, in points.
const REACH: f32 = 10.0;

impl<'a> PaneContext<'a, '_> {
    pub(super) fn offer(&self) -> Option<&'a Offer> {
        self.script.pictures.nearest(self.own.picture.as_ref())
    }

    /// The room for the caption depends on the run, and not on the step.
    fn caption_height(&self, ui: &Ui, offer: &Offer, width: f32) -> f32 {
        let caveat = self.script.pictures.largest(offer).and_then(|it| it.caveat());
        let length =
            ui.text_width(&self.caption(ui, offer, caveat), FontId::proportional(text::SMALL));
        CAPTION_LINE
            * fitted::lines_of(length, width - 2.0 * space::PADDING).min(MOST_CAPTION_LINES)
    }

    /// On the stage, the teacher says how a picture is read. In Practise, no stroke can be clicked.
    fn caption(&self, ui: &Ui, offer: &Offer, caveat: Option<Message>) -> String {
        let caveat = caveat.or(self.script.pictures.caveat());
        let asks_for_click = offer.kind == PictureKind::Turtle && self.practice.is_some();
        let key = (!Projection::is_on(ui) && !asks_for_click).then(|| offer.kind.caption());
        joined(caveat.into_iter().chain(key).map(|it| ui.tr(it)), " ")
    }

    pub(super) fn picture_need(&self, ui: &Ui) -> Option<Need> {
        let offer = self.offer()?;
        let around = header::height(ui) + self.caption_height(ui, offer, USUAL_WIDTH);
        Some(needs::picture(ui, self.script.pictures.largest(offer)?.extent(), around))
    }

    fn picture_header(&mut self, ui: &mut Ui, shown: &Offer) {
        let offers = Vec::from_iter(self.script.pictures.offers());
        if let [only] = offers[..] {
            return header::header(ui, only.title(), 0.0, |_| ());
        }
        let width =
            dropdown::natural_width(ui, offers.iter().map(|it| ui.tr(it.title())), text::BODY);
        let width = width.min(ui.available_width() - 2.0 * space::PADDING);
        let choices = |ui: &mut Ui| {
            for &offer in &offers {
                if ui.selectable_label(offer == shown, ui.tr(offer.title())).clicked() {
                    self.own.picture = Some(offer.clone());
                }
            }
        };
        header::header(ui, message!("picture"), width, |ui| {
            dropdown::of_width(ui, &ui.tr(shown.title()), width, Box::new(choices));
        });
    }

    pub(super) fn picture_pane(&mut self, ui: &mut Ui, offer: &Offer) {
        self.picture_header(ui, offer);
        let (script, step) = (self.script, self.step);
        let room = ui.available_rect_before_wrap();
        let (above, foot) = room
            .split_top_bottom_at_y(room.bottom() - self.caption_height(ui, offer, room.width()));
        let write = |ui: &Ui, room: egui::Rect, words: &str| {
            let room = room.shrink2(vec2(space::PADDING, 0.0));
            fitted::write(ui, room, words, FontId::proportional(text::SMALL), Ink::Muted);
        };
        let Some(picture) = script.picture(offer, step) else {
            return write(ui, above, &ui.tr(message!("picture-lost")));
        };
        if foot.height() > 0.0 {
            write(ui, foot, &self.caption(ui, offer, picture.caveat()));
        }

        let focus = self.shared.panes.focus.and_then(|depth| script.open_call(step, depth));
        // A class that is asked to predict must not see what is to come.
        let shows_future = self.practice.is_none() && !self.shared.panes.is_in_lesson;
        let moment = Moment { shows_future, ..script.moment_at(step, focus) };
        let ui = &mut panel::region(ui, "picture", above);
        let mut canvas = self.shared.panes.camera.on_picture(ui, picture.extent());
        canvas.pan_by_keys();
        canvas.draw(&Switches::default(), |scene| picture.draw_or_explain(moment, scene));
        let to_picture = canvas.to_screen().inverse();
        let click = canvas.response.interact_pointer_pos();
        // In Practise, the run only moves by the answers.
        let click = click.filter(|_| canvas.response.clicked() && self.practice.is_none());
        let call = click
            .and_then(|at| picture.call_at(to_picture * at, to_picture.scaling * REACH, moment));
        // Once the first call has ended, the whole drawing is shown with nothing lit.
        let is_first = |call| script.tree().call(call).parent().is_none();
        let spot =
            call.map(|call| if is_first(call) { Spot::Entry(call) } else { Spot::Exit(call) });
        if let Some(step) = spot.and_then(|spot| script.step_of(spot)) {
            self.shared.orders.push(Order::Go(Seek::To(Target::Step(step as u64))));
        }
        canvas.finish_when_wanted();
    }
}
