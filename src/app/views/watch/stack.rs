//! The call stack, the current call on top.

use egui::{Button, FontId, Frame, Margin, RichText, ScrollArea, Stroke, Ui, vec2};

use super::header::header;
use crate::i18n::{Language, Localizer};
use crate::message;
use crate::scene::Ink;
use crate::watch::{Call, Dialect, StepView};
use crate::widgets::tokens::text;
use crate::widgets::{UiExt, keys};

const ROW: f32 = 27.0;

pub fn show<S>(
    ui: &mut Ui,
    step_view: &dyn StepView<S>,
    dialect: Dialect,
    focus: &mut Option<usize>,
) {
    header(ui, message!("pane-stack"), |_| {});
    // Names and numbers are those of the listing.
    let language =
        if let Dialect::Pseudocode(language) = dialect { language } else { Language::English };
    let localizer = Localizer { language, ..Localizer::default() };
    Frame::new().inner_margin(Margin { left: 8, right: 4, top: 0, bottom: 6 }).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = ROW;
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        let scrolling = ScrollArea::vertical().auto_shrink(false);
        scrolling.show_rows(ui, ROW, step_view.calls(), |ui, rows| {
            let rows = Vec::from_iter(rows.map(|row| Row::of(step_view, row, localizer)));
            let lines = Vec::from_iter(rows.iter().map(Row::line));
            let room = ui.available_width() - 22.0;
            let size = ui
                .font_within(
                    lines.iter().map(String::as_str),
                    room,
                    egui::FontId::monospace(text::NOTE),
                    text::TINY,
                )
                .size;
            for row in rows {
                let is_picked = *focus == Some(row.depth);
                if row.clicked(ui, size, is_picked) {
                    *focus = (!is_picked).then_some(row.depth);
                }
            }
            keys::scroll_to_focus(ui);
        });
    });
}

struct Row {
    depth: usize,
    is_current: bool,
    heading: String,
    variables: String,
}

impl Row {
    fn of<S>(step_view: &dyn StepView<S>, from_top: usize, localizer: Localizer) -> Self {
        let depth = step_view.calls() - 1 - from_top;
        let Call { heading, variables } = step_view.call(depth);
        let variables = variables.map(|variables| localizer.tr(&variables)).unwrap_or_default();
        Self { depth, is_current: from_top == 0, heading: localizer.tr(&heading), variables }
    }

    /// Its two texts, as close together as they may come.
    fn line(&self) -> String {
        format!("{}  {}", self.heading, self.variables)
    }

    fn clicked(&self, ui: &mut Ui, size: f32, is_picked: bool) -> bool {
        let text =
            |text: &str, ink| RichText::new(text).font(FontId::monospace(size)).color(ui.ink(ink));
        let (ink, fill) =
            if self.is_current { (Ink::Path, Ink::PathTint) } else { (Ink::Given, Ink::Backdrop) };
        let edge = if is_picked { Stroke::new(2.0, ui.ink(Ink::Given)) } else { Stroke::NONE };
        let button =
            Button::new(text(&self.heading, ink)).right_text(text(&self.variables, Ink::Muted));
        let button = button.fill(ui.ink(fill)).stroke(edge).truncate();
        ui.add(button.min_size(vec2(ui.available_width() - 4.0, ROW))).clicked()
    }
}
