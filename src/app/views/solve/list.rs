//! The solutions that a run has kept, to page through or to pick from.

use egui::{Button, DragValue, RichText, Role, ScrollArea, Ui, vec2};

use super::SolvePanel;
use crate::i18n::shortened;
use crate::message;
use crate::search::Goal;
use crate::widgets::{Editable, UiExt, keys};

impl<P: Editable> SolvePanel<P> {
    pub(super) fn pager(&mut self, ui: &mut Ui) {
        let (Some(run), kept @ 1..) = (&self.run, self.listed().len()) else { return };
        let before = self.shown().map_or(0, |page| page + 1);
        let mut number = before;
        ui.horizontal(|ui| {
            number -= usize::from(ui.icon_button("◀", message!("previous-solution"), number > 1));
            let field = DragValue::new(&mut number).range(usize::from(before > 0)..=kept);
            let response = ui.add(field);
            ui.name(response, Role::SpinButton, message!("solution-number"));
            number += usize::from(ui.icon_button("▶", message!("next-solution"), number < kept));
            ui.hint_label(&if run.tally.solutions > kept as u64 {
                message!("of-those-kept", count = kept)
            } else {
                message!("of-all", count = kept)
            });
        });
        if number != before {
            self.page = number.checked_sub(1);
            self.reveals_page = true;
        }
    }

    /// The solutions, if a list of them was asked for.
    pub fn listed(&self) -> &[P::Solution] {
        let run = self.run.as_ref().filter(|_| self.goal == Goal::All && !P::HAS_ONE_ANSWER);
        run.map_or(&[], |run| &run.solutions)
    }

    /// The solutions in as many columns as fit. A click puts one on the board.
    pub fn list(&mut self, ui: &mut Ui, board: &P, height: f32) {
        const LINE: f32 = 24.0;
        const PADDING: f32 = 26.0;
        const LONGEST_LINE: usize = 80;
        let reveals = std::mem::take(&mut self.reveals_page);
        let solutions = self.listed();
        let shown = self.shown();
        let line =
            |index: usize| shortened(&board.solution_preview(&solutions[index]), LONGEST_LINE);
        let Some(last) = solutions.len().checked_sub(1) else { return };
        let font = egui::TextStyle::Monospace.resolve(ui.style());
        let [first_width, last_width] =
            [0, last].map(|index| ui.text_width(&line(index), font.clone()));
        let width = (first_width.max(last_width) + PADDING).min(ui.available_width() - 8.0);
        let columns = (((ui.available_width() - 8.0) / width) as usize).max(1);
        let mut area = ScrollArea::vertical().max_height(height).auto_shrink([false, true]);
        if let Some(page) = shown.filter(|_| reveals) {
            area = area.vertical_scroll_offset(((page / columns) as f32 - 1.5).max(0.0) * LINE);
        }
        let mut clicked = None;
        ui.scope(|ui| {
            let spacing = ui.spacing_mut();
            spacing.item_spacing = vec2(0.0, 0.0);
            spacing.button_padding = vec2(6.0, 0.0);
            spacing.interact_size.y = LINE;
            area.show_rows(ui, LINE, solutions.len().div_ceil(columns), |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| {
                        for index in (row * columns..=last).take(columns) {
                            let entry = Button::selectable(
                                shown == Some(index),
                                RichText::new(line(index)).monospace(),
                            );
                            if ui.add_sized([width, LINE], entry.truncate()).clicked() {
                                clicked = Some(index);
                            }
                        }
                    });
                }
                keys::scroll_to_focus(ui);
            });
        });
        self.page = clicked.or(self.page);
    }
}
