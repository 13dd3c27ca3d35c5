//! Placing queens and blocking squares.

use egui::Ui;

use super::{Placement, Queens, SIZES};
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::Scene;
use crate::widgets::{
    Canvas, Click, Cursor, Editable, Editor, EditorContext, EditorRequest, UiExt,
};

#[derive(Default)]
pub struct QueensEditor {
    cursor: Cursor,
    /// Whether the main button blocks a square, for those who have no other.
    blocking: bool,
}

impl Editable for Queens {
    type Editor = QueensEditor;
}

impl Editor<Queens> for QueensEditor {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Queens, context: &mut EditorContext) {
        if ui.stepper(message!("size"), &mut board.size, SIZES) {
            let pieces = |board: &Queens| board.fixed.len() + board.blocked.len();
            let pieces_before = pieces(board);
            let dimensions = board.dimensions();
            board.fixed.retain(|&square| dimensions.contains(square));
            board.blocked.retain(|&square| dimensions.contains(square));
            match pieces(board) {
                left if left == pieces_before => {}
                0 => context.request(EditorRequest::NewBoard),
                _ => context.report_cropped(),
            }
        }
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Queens,
        _: &mut EditorContext,
        found: Option<Found<Placement>>,
    ) {
        if let Some(found) = found.filter(|found| found.whole && board.size <= 32) {
            ui.monospace(board.solution_line(found.solution));
        }
        ui.weak(ui.tr(message!("a-click")));
        ui.segments(
            &mut self.blocking,
            &[(false, message!("queens-tool-queen")), (true, message!("tool-block"))],
        );
    }

    fn input(&mut self, canvas: &mut Canvas, board: &mut Queens, _: &mut EditorContext) {
        for (square, click) in self.cursor.clicks(canvas, board.dimensions()) {
            let (chosen, other) = if self.blocking || click == Click::Other {
                (&mut board.blocked, &mut board.fixed)
            } else {
                (&mut board.fixed, &mut board.blocked)
            };
            if !other.remove(&square) && !chosen.remove(&square) {
                chosen.insert(square);
            }
        }
    }

    fn draw(&self, scene: &mut Scene, board: &Queens, found: Option<Found<Placement>>) {
        board.draw(scene, found);
        self.cursor.draw(scene, board.dimensions());
    }
}
