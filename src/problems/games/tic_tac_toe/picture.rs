//! The tic-tac-toe board, drawn.

use emath::{Rect, Vec2, pos2, vec2};

use super::{CELLS, GRID, LINES, TicTacToe, open_lines};
use crate::grid::Square;
use crate::problems::games::info::Side;
use crate::problems::games::marks::{Marks, nth_bit};
use crate::problems::games::picture::GamePicture;
use crate::scene::{Ink, Lettering, Pen, Scene, board};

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

    fn draw(&self, scene: &mut Scene, marks: &Marks, lit: Option<Rect>) {
        if let Some(place) = lit {
            scene.fill(place, Ink::Trying);
        }
        for at in [1.0, 2.0] {
            scene.line(pos2(at, 0.0), pos2(at, 3.0), Pen::new(Ink::Muted, 0.025));
            scene.line(pos2(0.0, at), pos2(3.0, at), Pen::new(Ink::Muted, 0.025));
        }
        for (number, square) in (1..).zip(GRID.size.squares()) {
            let bit = (GRID.bit)(square);
            let cell = board::cell(square);
            let pen = Pen::new(if self.0.all() & bit == 0 { Ink::Path } else { Ink::Given }, 0.08);
            scene.text(cell.min + vec2(0.13, 0.15), number, Lettering::new(Ink::Muted, 0.14));
            match marks.holder(bit) {
                Some(Side::First) => scene.cross(cell.center(), 0.24, pen),
                Some(Side::Second) => scene.ring(cell.center(), 0.24, pen),
                None => {}
            }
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
