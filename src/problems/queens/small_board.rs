//! The board in a node of the tree, with a dot for each queen.

use super::rules::Placing;
use crate::scene::{Ink, Scene, board};
use crate::watch::tree::{DrawSmall, SmallBoard};

impl DrawSmall for Placing {
    fn small_board(&self) -> Option<SmallBoard> {
        let size = self.board.size;
        (size <= 12).then(|| SmallBoard {
            extent: board::extent(self.board.dimensions()),
            width: 1.6 + 0.15 * f32::from(size),
            is_readable: size <= 6,
        })
    }

    fn draw_small(&self, scene: &mut Scene, _depth: usize, ink: Ink) {
        super::picture::ground(&self.board, scene);
        for queen in self.queens() {
            scene.disc(board::centre(queen), 0.36, ink, None);
        }
        for &queen in &self.board.fixed {
            scene.disc(board::centre(queen), 0.36, Ink::Given, None);
        }
    }
}
