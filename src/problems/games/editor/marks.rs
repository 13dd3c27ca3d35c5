//! Setting up a position of tic-tac-toe or Connect Four.

use egui::{Rect, Ui};

use super::GameEditing;
use crate::grid::Square;
use crate::message;
use crate::problems::games::marks::{Grid, Marks};
use crate::widgets::{Canvas, Click, Cursor, EditorContext, Notice, UiExt};

#[derive(Default)]
pub struct MarkTools {
    cursor: Cursor,
    /// Whether the main button takes a piece off, for users who have no other button.
    is_removing: bool,
}

impl MarkTools {
    pub fn show(&mut self, ui: &mut Ui) {
        let tools = [(false, message!("game-tool-add")), (true, message!("game-tool-remove"))];
        ui.segments(&mut self.is_removing, &tools);
    }

    pub fn selection(&self) -> Option<Rect> {
        self.cursor.place()
    }

    /// A piece that is added goes to the side that has fewer, so the sides take turns. `landing`
    /// gives the cell that a click on a square fills, if any.
    pub fn edit<G: GameEditing>(
        &mut self,
        grid: Grid,
        marks: &mut Marks,
        canvas: &mut Canvas,
        context: &mut EditorContext,
        landing: impl Fn(Marks, Square) -> u64,
    ) {
        for (square, click) in self.cursor.clicks(canvas, grid.size) {
            let mut sets = marks.sets;
            if self.is_removing || click == Click::Other {
                sets = sets.map(|set| set & !(grid.bit)(square));
            } else {
                let is_second_behind = sets[1].count_ones() < sets[0].count_ones();
                sets[usize::from(is_second_behind)] |= landing(*marks, square) & !marks.all();
                if let Some(reason) = G::NO_ROOM.filter(|_| sets == marks.sets) {
                    context.notify(Notice::aside(reason));
                }
            }
            *marks = Marks::of(sets);
        }
    }
}
