//! Nim's heaps, drawn.

use emath::{Rect, Vec2, pos2, vec2};

use super::{HEAP, Heaps, Nim};
use crate::grid::{Dimensions, Square};
use crate::message;
use crate::problems::games::picture::GamePicture;
use crate::scene::board::{VisibleSquares, cell};
use crate::scene::{Ink, Lettering, Movement, Pen, Scene};
use crate::watch::tree::SmallBoard;

const STICK: Vec2 = vec2(0.11, 0.52);
const HEAD: Vec2 = vec2(0.19, 0.22);
/// The height of a heap in a node of the tree.
const SMALL_ROW: f32 = 1.4;

impl Nim {
    /// The board's size, with room to add to the largest heap.
    pub(super) fn dimensions(&self) -> Dimensions {
        Dimensions {
            rows: self.count as u16,
            columns: self.sizes().iter().fold(6, |max, &size| max.max(size + 1)).min(HEAP.max),
        }
    }
}

impl GamePicture for Nim {
    fn extent(&self) -> Rect {
        crate::scene::board::extent(self.dimensions()).with_min_x(-1.6)
    }

    /// A move's place is the leftmost of the matches that it takes.
    fn place(&self, heaps: &Heaps, index: u16) -> Rect {
        let [heap, taken] = heaps.taking(index);
        cell(Square::new(heap, heaps.sizes[usize::from(heap)] - taken))
    }

    fn tag_place(&self, heaps: &Heaps, index: u16) -> Rect {
        let place = self.place(heaps, index);
        Rect::from_center_size(place.center_bottom() - vec2(0.0, 0.18), vec2(0.96, 0.3))
    }

    fn small_board(&self) -> Option<SmallBoard> {
        let longest = self.sizes().iter().copied().max().unwrap_or(0).max(3);
        let size = vec2(f32::from(longest) + 0.6, SMALL_ROW * self.count as f32);
        (longest <= 9 && self.count <= 5).then(|| SmallBoard {
            extent: Rect::from_min_size(pos2(-0.3, 0.0), size),
            width: 0.42 * size.x,
            is_readable: longest <= 5 && self.count <= 3,
        })
    }

    fn draw_small(&self, scene: &mut Scene, heaps: &Heaps) {
        for (heap, &size) in (0_u8..).zip(&heaps.sizes[..self.count]) {
            for index in 0..size {
                let head = pos2(f32::from(index) + 0.5, SMALL_ROW * f32::from(heap) + 0.35);
                scene.line(head, head + vec2(0.0, 0.85), Pen::new(Ink::Wood, 0.26));
                scene.disc(head, 0.22, Ink::Red, None);
            }
        }
    }

    fn draw(&self, scene: &mut Scene, heaps: &Heaps, lit: Option<Rect>) {
        let dimensions = self.dimensions();
        for (heap, &size) in (0..).zip(&heaps.sizes[..self.count]) {
            let tray = cell(Square::new(heap, 0)).with_max_x(dimensions.columns.into());
            scene.pad(tray.shrink2(vec2(0.0, 0.025)), 0.08, Ink::Backdrop);
            let name = message!("nim-heap", heap = heap, size = size);
            scene.tr(pos2(-0.8, tray.center().y), &name, Lettering::new(Ink::Given, 0.31));
        }
        if let Some(place) = lit {
            scene.pad(place.shrink(0.025), 0.08, Ink::Trying);
        }
        for square in VisibleSquares::new(dimensions, scene.window).squares() {
            let heap = usize::from(square.row);
            let stick = Rect::from_center_size(cell(square).center() - vec2(0.0, 0.04), STICK);
            if square.column < heaps.sizes[heap] {
                scene.moving(square, stick.center(), Movement::Slide, |scene| {
                    scene.tile(stick, 0.02, Ink::Wood, Pen::new(Ink::Black, 0.008));
                    scene.pad(Rect::from_center_size(stick.center_top(), HEAD), 0.1, Ink::Red);
                });
            } else if square.column < self.now.sizes[heap] {
                scene.outline(stick, Pen::new(Ink::Path, 0.015).dashed());
            }
        }
    }

    fn draw_intent(&self, scene: &mut Scene, heaps: &Heaps, index: u16) {
        let [_, taken] = heaps.taking(index);
        let first = self.place(heaps, index);
        let all = first.with_max_x(first.left() + f32::from(taken)).shrink(0.04);
        scene.outline(all, Pen::new(Ink::Path, scene.points(3.0)));
    }
}
