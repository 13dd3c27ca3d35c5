//! The Connect Four board, drawn.

use emath::{Rect, pos2};

use super::bitboard::{self, playable};
use super::{ConnectFour, GRID, weight};
use crate::problems::games::info::Side;
use crate::problems::games::marks::{Marks, nth_bit};
use crate::problems::games::picture::GamePicture;
use crate::scene::{Ink, Lettering, Pen, Scene, board};

impl GamePicture for ConnectFour {
    fn extent(&self) -> Rect {
        board::extent(GRID.size).with_max_y(6.6)
    }

    fn place(&self, marks: &Marks, index: u16) -> Rect {
        board::cell(bitboard::square(nth_bit(playable(marks.all()), index)))
    }

    fn reach(&self, marks: &Marks, index: u16) -> Rect {
        self.place(marks, index).with_min_y(0.0).with_max_y(6.6)
    }

    /// The first side's stones are solid and the second's are rings, to tell apart in any light.
    fn draw(&self, scene: &mut Scene, marks: &Marks, lit: Option<Rect>) {
        scene.tile(
            board::extent(GRID.size),
            0.15,
            Ink::LightSquare,
            Pen::new(Ink::DarkSquare, 0.03),
        );
        if let Some(place) = lit {
            scene.fill(place, Ink::Trying);
        }
        for square in GRID.size.squares() {
            let bit = bitboard::bit(square);
            let centre = board::centre(square);
            let ink = if self.0.all() & bit == 0 { Ink::Path } else { Ink::Given };
            match marks.holder(bit) {
                Some(Side::First) => scene.disc(centre, 0.41, ink, None),
                Some(Side::Second) => {
                    scene.disc(centre, 0.33, Ink::Paper, Some(Pen::new(ink, 0.08)))
                }
                None => {
                    scene.disc(centre, 0.41, Ink::Backdrop, Some(Pen::new(Ink::DarkSquare, 0.02)))
                }
            }
        }
        for column in 1..=7_u8 {
            scene.text(
                pos2(f32::from(column) - 0.5, 6.32),
                column,
                Lettering::new(Ink::Muted, 0.32),
            );
        }
        for line in marks.sets.into_iter().flat_map(bitboard::lines) {
            let [from, to] =
                [0, 3].map(|index| board::centre(bitboard::square(nth_bit(line, index))));
            scene.line(from, to, Pen::new(Ink::Solution, 0.16));
        }
    }

    fn draw_evaluation(&self, scene: &mut Scene, marks: &Marks) {
        for square in GRID.size.squares() {
            let lettering = match marks.holder(bitboard::bit(square)) {
                Some(Side::First) => Lettering::new(Ink::Paper, 0.36).bold(),
                Some(Side::Second) => Lettering::new(Ink::Given, 0.36).bold(),
                None => Lettering::new(Ink::Muted, 0.24),
            };
            scene.text(board::centre(square), weight(bitboard::bit(square)), lettering);
        }
    }
}
