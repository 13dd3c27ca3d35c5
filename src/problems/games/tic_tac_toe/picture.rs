//! The tic-tac-toe board, drawn.

use emath::{Rect, Vec2, vec2};

use super::{CELLS, GRID, LINES, TicTacToe, open_lines};
use crate::bits::nth_bit;
use crate::grid::Square;
use crate::problems::games::info::Side;
use crate::problems::games::marks::Marks;
use crate::problems::games::picture::GamePicture;
use crate::scene::{Ink, Lettering, Movement, Pen, Scene, board};
use crate::watch::tree::SmallBoard;

fn square(bit: u64) -> Square {
    GRID.size.at(bit.trailing_zeros() as usize)
}

fn stroke(scene: &mut Scene, line: u64, shift: Vec2, pen: Pen) {
    let [from, to] = [0, 2].map(|index| board::centre(square(nth_bit(line, index))) + shift);
    scene.line(from.lerp(to, -0.15), to.lerp(from, -0.15), pen);
}

impl GamePicture for TicTacToe {
    fn extent(&self) -> Rect {
        board::extent(GRID.size)
    }

    fn place(&self, marks: &Marks, index: u16) -> Rect {
        board::cell(square(nth_bit(CELLS & !marks.all(), index)))
    }

    fn tag_place(&self, marks: &Marks, index: u16) -> Rect {
        Rect::from_center_size(self.place(marks, index).center(), vec2(0.7, 0.44))
    }

    fn small_board(&self) -> Option<SmallBoard> {
        Some(SmallBoard { extent: self.extent(), width: 1.8, is_readable: true })
    }

    fn draw_small(&self, scene: &mut Scene, marks: &Marks) {
        for square in GRID.size.squares() {
            let cell = board::cell(square);
            scene.outline(cell, Pen::new(Ink::Rule, 0.06));
            match marks.holder((GRID.bit)(square)) {
                Some(Side::First) => {
                    scene.cross(cell.center(), 0.26, Pen::new(Self::INKS[0], 0.16))
                }
                Some(Side::Second) => scene.ring(cell.center(), 0.2, Pen::new(Self::INKS[1], 0.16)),
                None => {}
            }
        }
    }

    fn draw(&self, scene: &mut Scene, marks: &Marks, lit: Option<Rect>) {
        for (number, square) in (1..).zip(GRID.size.squares()) {
            let bit = (GRID.bit)(square);
            let cell = board::cell(square);
            // The cells that a search has played are tinted as its path.
            let is_searched = marks.all() & !self.0.all() & bit != 0;
            let fill = match lit {
                Some(place) if place == cell => Ink::Trying,
                _ if is_searched => Ink::PathShade,
                _ => Ink::Backdrop,
            };
            scene.pad(cell.shrink(0.03), 0.08, fill);
            scene.text(cell.min + vec2(0.14, 0.15), number, Lettering::new(Ink::Muted, 0.12));
            let Some(side) = marks.holder(bit) else { continue };
            let pen = Pen::new(Self::INKS[side as usize], 0.1);
            scene.moving(
                (square, side as u8),
                cell.center(),
                Movement::Slide,
                |scene| match side {
                    Side::First => scene.cross(cell.center(), 0.23, pen),
                    Side::Second => scene.ring(cell.center(), 0.21, pen),
                },
            );
        }
        for line in
            LINES.into_iter().filter(|&line| marks.sets.iter().any(|set| set & line == line))
        {
            stroke(scene, line, Vec2::ZERO, Pen::new(Ink::Solution, 0.07));
        }
    }

    fn draw_evaluation(&self, scene: &mut Scene, marks: &Marks) {
        let mine = self.0.side();
        let shift = vec2(0.05, 0.02);
        open_lines(marks, mine)
            .for_each(|line| stroke(scene, line, -shift, Pen::new(Ink::Solution, 0.03)));
        open_lines(marks, mine.other())
            .for_each(|line| stroke(scene, line, shift, Pen::new(Ink::Refused, 0.03).dashed()));
    }
}
