//! A game as it is seen and touched: its picture, and the editing of a position.

use egui::Ui;
use emath::Rect;

use crate::app::Desk;
use crate::scene::Scene;
use crate::search::minimax::Game;
use crate::widgets::Canvas;

pub trait Surface: Game {
    /// What the editor remembers for [`Self::tools`] and [`Self::edit`].
    type Tools: Default;

    fn extent(&self) -> Rect;
    /// Where to click for a move, and where its value is written.
    fn place(&self, position: &Self::Position, rank: u16) -> Rect;

    /// Where else a click plays the move.
    fn reach(&self, position: &Self::Position, rank: u16) -> Rect {
        self.place(position, rank)
    }

    /// `lit` is the place of a move to stand out.
    fn draw(&self, scene: &mut Scene, position: &Self::Position, lit: Option<Rect>);

    /// Shows, over the picture, where the evaluation comes from.
    fn draw_reckoning(&self, _scene: &mut Scene, _position: &Self::Position) {}

    fn tools(&mut self, ui: &mut Ui, tools: &mut Self::Tools, desk: &mut Desk);
    fn edit(&mut self, canvas: &mut Canvas, tools: &mut Self::Tools);

    /// The place that is being edited.
    fn selection(&self, _tools: &Self::Tools) -> Option<Rect> {
        None
    }
}
