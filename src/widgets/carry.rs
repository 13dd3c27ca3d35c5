//! Dragging a chess piece from one square to another.

use egui::Pos2;

use super::Canvas;
use crate::grid::{Dimensions, Square};
use crate::scene::{Ink, Lettering, Scene, board};

#[derive(Clone, Copy)]
pub struct Carried {
    pub from: Square,
    pub to: Square,
}

#[derive(Default)]
pub struct Carry {
    /// Where the piece is, while it is held.
    place: Option<Pos2>,
}

impl Carry {
    /// Returns the move of a piece that has just been dropped on another square of the board.
    pub fn follow(
        &mut self,
        canvas: &Canvas,
        dimensions: Dimensions,
        pieces: impl IntoIterator<Item = Square>,
    ) -> Option<Carried> {
        /// The least side of a handle, in points, so that a piece on a tiny square can be grabbed.
        const SMALLEST_HANDLE: f32 = 24.0;
        let margin = ((SMALLEST_HANDLE / canvas.to_screen().scaling - 1.0) / 2.0).max(0.0);
        let window = canvas.window();
        self.place = None;
        let mut carried = None;
        for from in pieces.into_iter().filter(|&piece| window.intersects(board::cell(piece))) {
            match canvas.handle(board::cell(from).expand(margin), from) {
                Some(drag) if drag.is_dropped => {
                    let to = board::square_at(dimensions, drag.place).filter(|&to| to != from);
                    carried = to.map(|to| Carried { from, to });
                }
                Some(drag) => self.place = Some(drag.place),
                None => {}
            }
        }
        carried
    }

    pub fn draw(&self, scene: &mut Scene, dimensions: Dimensions, glyph: char) {
        let Some(place) = self.place else { return };
        if let Some(square) = board::square_at(dimensions, place) {
            scene.cursor(square);
        }
        scene.text(place, glyph, Lettering::new(Ink::Path, scene.points(28.0).max(1.0)));
    }
}
