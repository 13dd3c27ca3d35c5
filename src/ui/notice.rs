//! A message over the foot of the window. Good news fades; bad news stays until it is closed.

use std::time::{Duration, Instant};

use egui::{Align2, Area, Id, Label, Order, RichText, Ui};

use super::{Tone, Widgets};
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Notice {
    tone: Tone,
    message: Message,
    since: Instant,
}

impl Notice {
    pub fn done(message: Message) -> Self {
        Self { tone: Tone::Good, message, since: Instant::now() }
    }

    pub fn failure(message: Message) -> Self {
        Self { tone: Tone::Bad, message, since: Instant::now() }
    }

    /// False once it has been closed, or has faded.
    pub fn show(&self, ui: &Ui) -> bool {
        if self.tone == Tone::Good {
            let Some(left) = Duration::from_secs(4).checked_sub(self.since.elapsed()) else {
                return false;
            };
            ui.ctx().request_repaint_after(left);
        }
        let ink = ui.ink(self.tone.ink());
        let width = (ui.ctx().content_rect().width() - 140.0).min(720.0);
        let area = Area::new(Id::unique("notice")).order(Order::Foreground);
        let shown = area.anchor(Align2::CENTER_BOTTOM, [0.0, -24.0]).show(ui.ctx(), |ui| {
            let frame = ui.card().stroke((2.0, ink)).shadow(ui.visuals().popup_shadow);
            let text = RichText::new(self.tone.mark(&ui.say(&self.message))).size(16.0).color(ink);
            let row = |ui: &mut Ui| {
                ui.set_max_width(width);
                ui.add(Label::new(text).wrap());
                !ui.sign("×", "close", true)
            };
            frame.inner_margin(12).show(ui, |ui| ui.horizontal(row).inner).inner
        });
        shown.inner
    }
}
