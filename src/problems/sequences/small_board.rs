//! The array in a node of the tree.

use super::rules::Building;
use crate::scene::{Ink, Scene};
use crate::watch::tree::{DrawSmall, SmallBoard};

impl DrawSmall for Building {
    fn small_board(&self) -> Option<SmallBoard> {
        SmallBoard::of_cells(self.size.into())
    }

    fn draw_small(&self, scene: &mut Scene, _depth: usize, ink: Ink) {
        SmallBoard::draw_cells(scene, self.size.into(), self.values.iter(), ink);
    }
}
