//! Placing queens and blocking squares.

mod play;

use egui::Ui;

use super::{LARGEST_ENUMERATED, Placement, Queens, SIZES, picture};
use crate::i18n::Message;
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::{Scene, Switches};
use crate::widgets::{
    Canvas, Carry, Click, Cursor, Editable, Editor, EditorContext, EditorRequest, Icon, Shown,
    UiExt, panel,
};

#[derive(Default)]
pub struct QueensEditor {
    cursor: Cursor,
    carry: Carry,
    /// Whether the main button blocks a square, for users who have no second button.
    blocking: bool,
}

impl Editable for Queens {
    const ICON: Icon = Icon::ChessQueen;

    type Editor = QueensEditor;
    type Player = play::QueensPlayer;
}

impl Editor<Queens> for QueensEditor {
    const EMPTYING: Option<Message> = Some(message!("empty-board"));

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
        _: &mut Queens,
        _: &mut EditorContext,
        _: Option<Found<Placement>>,
    ) {
        panel::instruction(ui, message!("section-edit-board"), &Queens::TEXTS.instructions.hint);
        ui.segments(
            &mut self.blocking,
            &[(false, message!("queens-tool-queen")), (true, message!("tool-block"))],
        );
    }

    fn for_course(
        &mut self,
        ui: &mut Ui,
        board: &Queens,
        _: &Switches,
        found: Option<Found<Placement>>,
    ) {
        if let Some(found) = found.filter(|found| found.whole && board.size <= LARGEST_ENUMERATED) {
            ui.monospace(board.solution_line(found.solution));
        }
    }

    fn input(&mut self, canvas: &mut Canvas, board: &mut Queens, _: &mut EditorContext) {
        let carried = self.carry.follow(canvas, board.dimensions(), board.fixed.iter().copied());
        if let Some(carried) = carried
            && !board.blocked.contains(&carried.to)
            && board.fixed.insert(carried.to)
        {
            board.fixed.remove(&carried.from);
        }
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

    fn draw(&self, scene: &mut Scene, board: &Queens, Shown { found, .. }: Shown<Placement>) {
        board.draw(scene, found);
        self.cursor.draw(scene, board.dimensions());
        self.carry.draw(scene, board.dimensions(), picture::GLYPH);
    }
}
