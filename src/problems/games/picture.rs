//! How a game is drawn.

use emath::Rect;

use crate::scene::{Ink, Pen, Scene};
use crate::search::minimax::Game;
use crate::watch::tree::SmallBoard;

pub trait GamePicture: Game {
    /// The colours of the first side and of the second.
    const INKS: [Ink; 2] = [Ink::Red, Ink::Path];

    fn extent(&self) -> Rect;
    /// The place where a move shows once it is played.
    fn place(&self, position: &Self::Position, index: u16) -> Rect;
    /// Where a move's value is written. No piece is ever there.
    fn tag_place(&self, position: &Self::Position, index: u16) -> Rect;

    /// Where the position's own value is written, if the picture has a place for it.
    fn value_place(&self, _position: &Self::Position) -> Option<Rect> {
        None
    }

    /// Where a click plays the move.
    fn reach(&self, position: &Self::Position, index: u16) -> Rect {
        self.place(position, index)
    }

    /// `lit` is the place of a move to highlight.
    fn draw(&self, scene: &mut Scene, position: &Self::Position, lit: Option<Rect>);

    /// See [`crate::watch::tree::DrawSmall`].
    fn small_board(&self) -> Option<SmallBoard> {
        None
    }

    fn draw_small(&self, _scene: &mut Scene, _position: &Self::Position) {}

    /// Shows, over the picture, a move that is about to be played.
    fn draw_intent(&self, scene: &mut Scene, position: &Self::Position, index: u16) {
        scene.outline(self.place(position, index), Pen::new(Ink::Path, scene.points(3.0)));
    }

    /// Shows, over the picture, where the evaluation comes from.
    fn draw_evaluation(&self, _scene: &mut Scene, _position: &Self::Position) {}
}
