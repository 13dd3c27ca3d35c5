//! The solutions that a run has kept, as small boards to page through or to pick from.

use egui::{DragValue, Key, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::SolvePanel;
use crate::i18n::shortened;
use crate::message;
use crate::model::Board;
use crate::scene::Ink;
use crate::search::{AnySolution, Goal};
use crate::widgets::tokens::{size, space};
use crate::widgets::{Action, AnyEditor, Icon, UiExt, keys, miniature, panel};

/// How the small boards share the list's width.
struct Tiling {
    columns: usize,
    tile: Vec2,
}

impl Tiling {
    fn new(extent: Rect, width: f32) -> Self {
        const SQUARE_SIDE: f32 = 104.0;
        const ROW_HEIGHT: f32 = 34.0;
        let is_one_row = extent.height() <= 1.0;
        let wanted = if is_one_row { ROW_HEIGHT * (extent.width() + 1.0) } else { SQUARE_SIDE };
        let columns = ((width / (wanted + 2.0 * space::SNUG)).round() as usize).max(1);
        let picture_width = width / columns as f32 - 2.0 * space::SNUG;
        let tallest = if is_one_row { ROW_HEIGHT } else { 1.5 * SQUARE_SIDE };
        let picture_height = (picture_width / extent.aspect_ratio()).clamp(ROW_HEIGHT, tallest);
        let tile = vec2(picture_width, picture_height) + Vec2::splat(2.0 * space::SNUG);
        Self { columns, tile: tile.floor() }
    }
}

impl SolvePanel {
    /// Whether the goal asks for a list of solutions. The list keeps its room while it is empty,
    /// so that the board does not move as solutions come and go.
    pub fn wants_list(&self) -> bool {
        self.goal == Goal::All && !self.problem.has_one_answer
    }

    fn listed(&self) -> &[AnySolution] {
        self.run.as_ref().map_or(&[], |run| &run.solutions)
    }

    pub fn show_list(&mut self, ui: &mut Ui, board: &Board, editor: &dyn AnyEditor) {
        self.show_pager(ui);
        if self.listed().is_empty() {
            ui.hint_label(&message!("solutions-will-be-listed"));
        } else {
            self.tiles(ui, board, editor);
        }
    }

    pub fn show_pager(&mut self, ui: &mut Ui) {
        let before = self.shown();
        self.pager(ui);
        self.page_by_keys(ui);
        if self.shown() != before {
            // The board was drawn before the pager.
            ui.ctx().request_repaint();
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.page = self.listed().len().checked_sub(1).map(|last| page.min(last));
        self.reveals_page = true;
    }

    fn page_by_keys(&mut self, ui: &Ui) {
        for key in keys::take(ui, &[Key::PageUp, Key::PageDown, Key::Home, Key::End]) {
            let shown = self.shown();
            match key {
                Key::PageDown => self.turn_to(shown.map_or(0, |page| page + 1)),
                Key::PageUp => self.turn_to(shown.unwrap_or(0).saturating_sub(1)),
                Key::Home => self.turn_to(0),
                Key::End => self.turn_to(usize::MAX),
                _ => {}
            }
        }
    }

    fn pager(&mut self, ui: &mut Ui) {
        const FIELD_WIDTH: f32 = 56.0;
        let kept = self.listed().len();
        let found = self.run.as_ref().map_or(0, |run| run.tally.solutions);
        let before = self.shown().map_or(0, |page| page + 1);
        let mut number = before;
        let action = |icon, name, key| {
            let shortcut = egui::KeyboardShortcut::new(egui::Modifiers::NONE, key);
            Action::new(icon, name).with_keys(Some(keys::spelt(ui, shortcut)))
        };
        let previous = action(Icon::ChevronLeft, message!("previous-solution"), Key::PageUp);
        let next = action(Icon::ChevronRight, message!("next-solution"), Key::PageDown);
        ui.horizontal(|ui| {
            if previous.blocked_if(before <= 1, message!("at-the-first")).icon(ui) {
                number -= 1;
            }
            ui.add_enabled_ui(kept > 0, |ui| {
                let field = DragValue::new(&mut number).range(usize::from(before > 0)..=kept);
                let field = field.custom_formatter(|number, _| match number as usize {
                    0 => "–".into(),
                    number => number.to_string(),
                });
                let response = ui.add_sized([FIELD_WIDTH, size::CONTROL], field);
                ui.name(response, Role::SpinButton, message!("solution-number"));
            });
            if next.blocked_if(before == kept, message!("at-the-last")).icon(ui) {
                number += 1;
            }
            if kept > 0 {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
                ui.hint_label(&if found > kept as u64 {
                    message!("of-those-kept", count = kept)
                } else {
                    message!("of-all", count = kept)
                });
            }
        });
        if number != before && number > 0 {
            self.turn_to(number - 1);
        }
    }

    /// Shows the solutions as tiles. A click puts that solution on the board.
    fn tiles(&mut self, ui: &mut Ui, board: &Board, editor: &dyn AnyEditor) {
        let reveals = std::mem::take(&mut self.reveals_page);
        let count = self.listed().len();
        let width = ui.available_width() - space::GAP;
        let Tiling { columns, tile } = Tiling::new(editor.miniature_extent(board), width);
        let mut area = panel::scroll_area();
        if let Some(page) = self.shown().filter(|_| reveals) {
            let middle = ((page / columns) as f32 + 0.5) * tile.y;
            let end = count.div_ceil(columns) as f32 * tile.y - ui.available_height();
            let offset = (middle - ui.available_height() / 2.0).min(end).max(0.0);
            area = area.vertical_scroll_offset(offset);
        }
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let mut clicked = None;
        area.show_rows(ui, tile.y, count.div_ceil(columns), |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for index in (row * columns..count).take(columns) {
                        if self.tile(ui, board, editor, index, tile) {
                            clicked = Some(index);
                        }
                    }
                });
            }
        });
        self.page = clicked.or(self.page);
    }

    /// Returns true when the tile is clicked. Tab skips the tiles, since the pager does the same.
    fn tile(
        &self,
        ui: &mut Ui,
        board: &Board,
        editor: &dyn AnyEditor,
        index: usize,
        size: Vec2,
    ) -> bool {
        const LONGEST_NAME: usize = 80;
        let solution = &self.listed()[index];
        let is_shown = self.shown() == Some(index);
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        let name = shortened(&board.solution_preview(solution), LONGEST_NAME);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, &name));
        if is_shown || response.hovered() {
            let edge = (if is_shown { 2.0 } else { 1.0 }, ui.ink(Ink::Path));
            ui.painter().rect(rect, size::RADIUS, ui.ink(Ink::PathTint), edge, StrokeKind::Inside);
        }
        let extent = editor.miniature_extent(board);
        miniature::paint(ui, rect.shrink(space::SNUG), extent, |scene| {
            editor.draw_miniature(scene, board, solution);
        });
        response.on_hover_text(name).clicked()
    }
}
