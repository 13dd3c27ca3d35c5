//! The Set up view: the board, and its side panel.

use egui::{CentralPanel, Frame, Key, Panel, RichText, Ui};

use super::Tab;
use crate::app::title_and_note::{self, LONGEST_TITLE};
use crate::app::{AppContext, Command};
use crate::i18n::shortened;
use crate::widgets::style::GAP;
use crate::widgets::ui_ext::side_panel;
use crate::widgets::{Editable, Editor, UiExt};

impl<P: Editable> Tab<P> {
    pub(super) fn board_view(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if app.is_presenting {
            let board = &self.document.draft.board;
            self.solve_panel.show_in_a_line(ui, board, &mut self.editor, app);
        } else {
            side_panel(ui, |ui| self.side(ui, app));
        }
        CentralPanel::default().frame(ui.card()).show(ui, |ui| self.board(ui, app));
    }

    fn side(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if let Some(puzzle) = self.puzzles.browse(ui, app) {
            self.turn_to(puzzle, None, app);
        }
        let board = &mut self.document.draft.board;
        self.solve_panel.show(ui, board, &mut self.editor, app);
        if !is_flat(board, app) {
            self.solve_panel.list(ui, board, 108.0);
        }
        self.editor.controls(ui, board, &mut app.for_editor(), self.solve_panel.found());
        for switch in P::SWITCHES.iter() {
            ui.switch(&mut app.switches, switch);
        }
        title_and_note::fields(ui, &mut self.document.draft, app);
        let note = &self.document.draft.note;
        if note.is_empty() {
            ui.hint_label(&P::Editor::instructions(&self.document.draft.board).hint);
        } else {
            title_and_note::show_note(ui, note);
        }
        self.commit_edits(app);
    }

    fn board(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let example = self.document.example().map(|title| ui.tr(title));
        let caption =
            example.unwrap_or_else(|| shortened(&self.document.draft.title, LONGEST_TITLE));
        if !caption.is_empty() {
            ui.add_space(GAP);
            let caption = egui::Label::new(RichText::new(caption).heading()).truncate();
            ui.vertical_centered(|ui| ui.add(caption));
        }
        let board = &self.document.draft.board;
        if is_flat(board, app) && !self.solve_panel.listed().is_empty() {
            let panel = Panel::bottom("solutions").exact_size(ui.available_height() / 2.0);
            panel
                .frame(Frame::new().inner_margin(12))
                .show(ui, |ui| self.solve_panel.list(ui, board, f32::INFINITY));
        }
        let mut camera = self.camera;
        let mut canvas = camera.on_board(ui, self.document.draft.board.extent(&app.switches));
        self.editor.input(&mut canvas, &mut self.document.draft.board, &mut app.for_editor());
        self.commit_edits(app);
        if canvas.keys().contains(&Key::Enter) && self.editor.enter_solves(&app.switches) {
            app.commands.push(Command::Solve);
        }
        let board = &self.document.draft.board;
        let found = self.solve_panel.found();
        canvas.draw(&app.switches, |scene| {
            if let Some(first) = self.solve_panel.first_solution() {
                self.editor.draw_explanation(scene, first);
            }
            self.editor.draw(scene, board, found);
        });
        canvas.finish();
        self.camera = camera;
    }
}

/// A flat picture leaves room for the list of solutions under it.
fn is_flat<P: Editable>(board: &P, app: &AppContext) -> bool {
    board.extent(&app.switches).aspect_ratio() > 1.7
}
