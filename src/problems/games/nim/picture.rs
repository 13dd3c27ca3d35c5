//! Nim's heaps, drawn.

use emath::{Rect, pos2, vec2};

use super::{HEAP, Heaps, Nim};
use crate::grid::{Dimensions, Square};
use crate::message;
use crate::problems::games::picture::GamePicture;
use crate::scene::board::{Sight, cell};
use crate::scene::{Ink, Lettering, Pen, Scene};

impl Nim {
    /// With room to make the largest heap larger.
    pub(super) fn dimensions(&self) -> Dimensions {
        Dimensions {
            rows: self.count as u16,
            columns: self.sizes().iter().fold(7, |max, &size| max.max(size + 1)).min(HEAP.max),
        }
    }
}

impl GamePicture for Nim {
    fn extent(&self) -> Rect {
        crate::scene::board::extent(self.dimensions()).with_min_x(-1.6)
    }

    /// The leftmost of the objects that are taken.
    fn place(&self, heaps: &Heaps, index: u16) -> Rect {
        let [heap, taken] = heaps.taking(index);
        cell(Square::new(heap, heaps.sizes[usize::from(heap)] - taken))
    }

    fn draw(&self, scene: &mut Scene, heaps: &Heaps, lit: Option<Rect>) {
        if let Some(place) = lit {
            scene.fill(place, Ink::Trying);
        }
        for square in Sight::new(self.dimensions(), scene.window).squares() {
            let heap = usize::from(square.row);
            let stick = Rect::from_center_size(cell(square).center(), vec2(0.2, 0.82));
            if square.column < heaps.sizes[heap] {
                scene.tile(stick, 0.1, Ink::Given, Pen::new(Ink::Given, 0.02));
            } else if square.column < self.now.sizes[heap] {
                scene.tile(stick, 0.1, Ink::Paper, Pen::new(Ink::Path, 0.02));
            }
        }
        for (heap, size) in heaps.sizes[..self.count].iter().enumerate() {
            let name = message!("nim-heap", heap = heap, size = *size);
            scene.tr(pos2(-0.8, heap as f32 + 0.5), &name, Lettering::new(Ink::Muted, 0.26));
        }
    }
}
