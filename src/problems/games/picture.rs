//! A game as it is seen.

use emath::Rect;

use crate::scene::Scene;
use crate::search::minimax::Game;

pub trait GamePicture: Game {
    fn extent(&self) -> Rect;
    /// Where to click for a move, and where its value is written.
    fn place(&self, position: &Self::Position, index: u16) -> Rect;

    /// Where else a click plays the move.
    fn reach(&self, position: &Self::Position, index: u16) -> Rect {
        self.place(position, index)
    }

    /// `lit` is the place of a move to stand out.
    fn draw(&self, scene: &mut Scene, position: &Self::Position, lit: Option<Rect>);

    /// Shows, over the picture, where the evaluation comes from.
    fn draw_evaluation(&self, _scene: &mut Scene, _position: &Self::Position) {}
}
