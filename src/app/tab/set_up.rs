//! The Set up view: the board, the lists of puzzles and of solutions beside it, and the side panel.

use egui::{Key, Rect, Ui};

use super::BoardTab;
use crate::app::{AppContext, Command, title_and_note};
use crate::message;
use crate::scene::Switch;
use crate::widgets::panel::Columns;
use crate::widgets::tokens::space;
use crate::widgets::{UiExt, panel};

impl BoardTab {
    pub(super) fn show_set_up(&mut self, ui: &mut Ui, columns: Columns, app: &mut AppContext) {
        let has_list = self.solve_panel.wants_list() && !app.is_presenting;
        if has_list || self.puzzles.is_open() {
            let extent = self.document.draft.board.extent(&app.switches);
            let Shares { board, list } = Shares::of(columns.main, extent);
            self.show_board(&mut panel::region(ui, "board", board), app);
            panel::paint_card(ui, list);
            let ui = &mut panel::region(ui, "list", list.shrink(space::SNUG));
            if let Some(puzzle) = self.puzzles.browse(ui, app) {
                self.turn_to(puzzle, None, app);
                ui.ctx().request_repaint();
            }
            if has_list {
                self.solve_panel.show_list(ui, &self.document.draft.board, &*self.editor);
            }
        } else {
            self.show_board(&mut panel::region(ui, "board", columns.main), app);
        }
        let revision = self.document.revision;
        panel::side(ui, columns.side, |ui| self.show_side(ui, app));
        if self.document.revision != revision {
            // The board was drawn before this edit.
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn show_side(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let board = &mut self.document.draft.board;
        self.solve_panel.show(ui, board, &mut *self.editor, app);
        if self.solve_panel.wants_list() && app.is_presenting {
            self.solve_panel.show_pager(ui);
        }
        self.editor.controls(ui, board, &mut app.for_editor(), self.solve_panel.found());
        let (for_course, for_display): (Vec<&Switch>, Vec<&Switch>) =
            self.info.problem.switches.iter().partition(|switch| switch.is_for_course);
        if !for_display.is_empty() {
            panel::section(ui, message!("section-show"));
            for_display.iter().for_each(|switch| ui.switch(&mut app.switches, switch));
        }
        if !for_course.is_empty() {
            panel::fold(ui, message!("section-course"), |ui| {
                for_course.iter().for_each(|switch| ui.switch(&mut app.switches, switch));
                self.editor.for_course(ui, board, &app.switches, self.solve_panel.found());
            });
        }
        if !app.is_presenting {
            title_and_note::fields(ui, &mut self.document.draft, app);
        }
        title_and_note::show_note(ui, &self.document.draft.note);
        self.commit_edits(app);
    }

    pub(super) fn show_board(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let mut camera = self.camera;
        let mut canvas = camera.on_board(ui, self.document.draft.board.extent(&app.switches));
        self.editor.input(&mut canvas, &mut self.document.draft.board, &mut app.for_editor());
        self.commit_edits(app);
        if canvas.keys().contains(&Key::Enter) && self.editor.enter_solves(&app.switches) {
            app.commands.push(Command::Solve);
        }
        canvas.draw(&app.switches, |scene| {
            self.editor.draw(scene, &self.document.draft.board, self.solve_panel.on_board());
        });
        canvas.finish();
        self.camera = camera;
    }
}

/// How the board and the lists share a card.
struct Shares {
    board: Rect,
    list: Rect,
}

impl Shares {
    /// The list takes what the board can spare: the room under a flat one, or beside any other.
    fn of(room: Rect, extent: Rect) -> Self {
        const NARROWEST_LIST: f32 = 240.0;
        let (board, list) = if extent.aspect_ratio() > 1.7 {
            room.split_top_bottom_at_fraction(0.5)
        } else {
            let spare = room.width() - room.height() * extent.aspect_ratio();
            room.split_left_right_at_x(
                room.right() - spare.min(room.width() / 2.0).max(NARROWEST_LIST),
            )
        };
        Self { board, list: list.shrink(space::GAP) }
    }
}
