//! The call stack, the current call on top.

use egui::{Button, FontId, Frame, Margin, RichText, ScrollArea, Stroke, Ui, vec2};

use super::header::header;
use crate::scene::Ink;
use crate::text::{Language, Voice};
use crate::ui::Widgets;
use crate::watch::{Call, Dialect, Instant};

pub fn show<S>(ui: &mut Ui, instant: &dyn Instant<S>, dialect: Dialect, focus: &mut Option<usize>) {
    const ROW: f32 = 27.0;
    header(ui, "pane-stack", |_| {});
    // Names and numbers are those of the listing.
    let language =
        if let Dialect::Pseudocode(language) = dialect { language } else { Language::English };
    let voice = Voice { language, ..Voice::default() };
    Frame::new().inner_margin(Margin { left: 8, right: 4, top: 0, bottom: 6 }).show(ui, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, ROW);
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW,
            instant.calls(),
            |ui, rows| {
                for row in rows {
                    let depth = instant.calls() - 1 - row;
                    let Call { heading, variables } = instant.call(depth);
                    let [heading, variables] = [Some(heading), variables]
                        .map(|it| it.map(|it| voice.say(&it)).unwrap_or_default());
                    let length = heading.chars().count() + variables.chars().count() + 2;
                    let size = ((ui.available_width() - 22.0) / length as f32 / 0.61)
                        .clamp(10.0, 14.0)
                        .floor();
                    let text = |text: &str, ink| {
                        RichText::new(text).font(FontId::monospace(size)).color(ui.ink(ink))
                    };
                    let (ink, fill) =
                        if row == 0 { (Ink::Path, Ink::PathTint) } else { (Ink::Given, Ink::Desk) };
                    let edge = if *focus == Some(depth) {
                        Stroke::new(2.0, ui.ink(Ink::Given))
                    } else {
                        Stroke::NONE
                    };
                    let button =
                        Button::new(text(&heading, ink)).right_text(text(&variables, Ink::Muted));
                    let button = button.fill(ui.ink(fill)).stroke(edge).truncate();
                    if ui.add(button.min_size(vec2(ui.available_width() - 4.0, ROW))).clicked() {
                        *focus = Some(depth).filter(|_| *focus != Some(depth));
                    }
                }
            },
        );
    });
}
