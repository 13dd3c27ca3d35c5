//! The Set up view: the board, and its side panel.

use egui::{CentralPanel, Frame, Key, Panel, RichText, Ui};

use super::Tab;
use crate::app::title_and_note::{self, LONGEST_TITLE};
use crate::app::{Command, Desk};
use crate::i18n::shortened;
use crate::widgets::style::GAP;
use crate::widgets::ui_ext::side_panel;
use crate::widgets::{Editable, Editor, Widgets};

impl<P: Editable> Tab<P> {
    pub(super) fn board_view(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if desk.is_presenting {
            let board = &self.sheet.draft.board;
            self.solver.show_in_a_line(ui, board, &mut self.editor, desk);
        } else {
            side_panel(ui, |ui| self.side(ui, desk));
        }
        CentralPanel::default().frame(ui.card()).show(ui, |ui| self.board(ui, desk));
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(puzzle) = self.puzzles.browse(ui, desk) {
            self.turn_to(puzzle, None, desk);
        }
        let board = &mut self.sheet.draft.board;
        self.solver.show(ui, board, &mut self.editor, desk);
        if !is_flat(board, desk) {
            self.solver.list(ui, board, 108.0);
        }
        self.editor.controls(ui, board, &mut desk.for_editor(), self.solver.found());
        P::SWITCHES.iter().for_each(|switch| ui.switch(&mut desk.switches, switch));
        title_and_note::fields(ui, &mut self.sheet.draft, desk);
        let note = &self.sheet.draft.note;
        if note.is_empty() {
            ui.remark(&P::Editor::instructions(&self.sheet.draft.board).hint);
        } else {
            title_and_note::show_note(ui, note);
        }
        self.absorb(desk);
    }

    fn board(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let example = self.sheet.example().map(|title| ui.say(title));
        let caption = example.unwrap_or_else(|| shortened(&self.sheet.draft.title, LONGEST_TITLE));
        if !caption.is_empty() {
            ui.add_space(GAP);
            let caption = egui::Label::new(RichText::new(caption).heading()).truncate();
            ui.vertical_centered(|ui| ui.add(caption));
        }
        let board = &self.sheet.draft.board;
        if is_flat(board, desk) && !self.solver.listed().is_empty() {
            let panel = Panel::bottom("solutions").exact_size(ui.available_height() / 2.0);
            panel
                .frame(Frame::new().inner_margin(12))
                .show(ui, |ui| self.solver.list(ui, board, f32::INFINITY));
        }
        let mut camera = self.camera;
        let mut canvas = camera.on_board(ui, self.sheet.draft.board.extent(&desk.switches));
        self.editor.input(&mut canvas, &mut self.sheet.draft.board, &mut desk.for_editor());
        self.absorb(desk);
        if canvas.keys().contains(&Key::Enter) && self.editor.enter_solves(&desk.switches) {
            desk.commands.push(Command::Solve);
        }
        let (board, found) = (&self.sheet.draft.board, self.solver.found());
        canvas.draw(&desk.switches, |scene| {
            if let Some(first) = self.solver.first_solution() {
                self.editor.draw_explanation(scene, first);
            }
            self.editor.draw(scene, board, found);
        });
        canvas.finish();
        self.camera = camera;
    }
}

/// A flat picture leaves room for the list of solutions under it.
fn is_flat<P: Editable>(board: &P, desk: &Desk) -> bool {
    board.extent(&desk.switches).aspect_ratio() > 1.7
}
