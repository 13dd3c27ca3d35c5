//! The grid in a node of the tree.

use super::picture;
use super::rules::Filling;
use crate::scene::{Ink, Scene, board};
use crate::watch::tree::{DrawSmall, SmallBoard};

impl DrawSmall for Filling {
    fn small_board(&self) -> Option<SmallBoard> {
        let shape = self.grid.shape;
        (shape.side() <= 9).then(|| SmallBoard {
            extent: board::extent(shape.dimensions()),
            width: 1.4 + 0.3 * f32::from(shape.side()),
            is_readable: shape.side() <= 4,
        })
    }

    fn draw_small(&self, scene: &mut Scene, _depth: usize, ink: Ink) {
        let tint = match ink {
            Ink::Path => Ink::PathShade,
            Ink::Solution => Ink::SolutionTint,
            _ => Ink::Well,
        };
        // The tint shows what is filled in, even where the digits are too small to read.
        let filled = self.plan.empty.iter().map(|&cell| usize::from(cell));
        for cell in filled.filter(|&cell| self.grid.cells[cell] != 0) {
            scene.fill(picture::rect(self.grid.shape, cell), tint);
        }
        let ink = if ink == Ink::Muted { Ink::Given } else { ink };
        picture::values(&self.plan.givens, &self.grid, ink, scene);
    }
}
