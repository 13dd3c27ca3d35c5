//! The Connect Four board, drawn.

use emath::{Pos2, Rect, pos2, vec2};

use super::bitboard::{self, playable};
use super::{ConnectFour, GRID, weight};
use crate::bits::nth_bit;
use crate::problems::games::info::Side;
use crate::problems::games::marks::Marks;
use crate::problems::games::picture::GamePicture;
use crate::scene::{Ink, Lettering, Movement, Pen, Scene, board};
use crate::watch::tree::SmallBoard;

/// Above the frame there is room for the columns' values, and under it for their numbers.
const TOP: f32 = -0.95;
const BOTTOM: f32 = 6.65;
const ABOVE_FRAME: f32 = -0.55;
const RADIUS: f32 = 0.4;

/// Red is darker than the frame and yellow lighter, so the two differ in greyscale too.
fn counter(scene: &mut Scene, centre: Pos2, side: Side) {
    let ink = ConnectFour::INKS[side as usize];
    scene.disc(centre, RADIUS, ink, Some(Pen::new(Ink::Black, 0.03)));
}

fn lettering_on(side: Side) -> Ink {
    if side == Side::First { Ink::White } else { Ink::Black }
}

impl GamePicture for ConnectFour {
    const INKS: [Ink; 2] = [Ink::Red, Ink::Yellow];

    fn extent(&self) -> Rect {
        Rect::from_x_y_ranges(-0.12..=7.12, TOP..=BOTTOM)
    }

    fn place(&self, marks: &Marks, index: u16) -> Rect {
        board::cell(bitboard::square(nth_bit(playable(marks.all()), index)))
    }

    fn tag_place(&self, marks: &Marks, index: u16) -> Rect {
        Rect::from_center_size(
            pos2(self.place(marks, index).center().x, ABOVE_FRAME),
            vec2(0.94, 0.66),
        )
    }

    fn reach(&self, marks: &Marks, index: u16) -> Rect {
        self.place(marks, index).with_min_y(TOP).with_max_y(BOTTOM)
    }

    fn small_board(&self) -> Option<SmallBoard> {
        Some(SmallBoard { extent: board::extent(GRID.size), width: 2.6, is_readable: false })
    }

    fn draw_small(&self, scene: &mut Scene, marks: &Marks) {
        scene.fill(board::extent(GRID.size), Ink::PathShade);
        for square in GRID.size.squares() {
            let holder = marks.holder(bitboard::bit(square));
            let ink = holder.map_or(Ink::Paper, |side| Self::INKS[side as usize]);
            scene.disc(board::centre(square), 0.44, ink, None);
        }
    }

    fn draw(&self, scene: &mut Scene, marks: &Marks, lit: Option<Rect>) {
        scene.pad(board::extent(GRID.size).expand(0.1), 0.25, Ink::Blue);
        for centre in GRID.size.squares().map(board::centre) {
            scene.disc(centre, RADIUS, Ink::Paper, None);
        }
        for square in GRID.size.squares() {
            let bit = bitboard::bit(square);
            let centre = board::centre(square);
            let Some(side) = marks.holder(bit) else { continue };
            scene.moving(
                (square, side as u8),
                centre,
                Movement::Drop { from: ABOVE_FRAME },
                |scene| {
                    counter(scene, centre, side);
                    // A search's own counters have a ring, and the last one played a dot.
                    if self.0.all() & bit == 0 {
                        scene.ring(centre, 0.29, Pen::new(lettering_on(side), 0.035));
                    }
                    if lit == Some(board::cell(square)) {
                        scene.disc(centre, 0.08, lettering_on(side), None);
                    }
                },
            );
        }
        for column in 1..=7_u8 {
            let place = pos2(f32::from(column) - 0.5, 6.4);
            scene.text(place, column, Lettering::new(Ink::Muted, 0.32));
        }
        for line in marks.sets.into_iter().flat_map(bitboard::lines) {
            let ends = [0, 3].map(|index| board::centre(bitboard::square(nth_bit(line, index))));
            for (ink, width) in [(Ink::White, 0.24), (Ink::Solution, 0.14)] {
                scene.line(ends[0], ends[1], Pen::new(ink, width));
                ends.into_iter().for_each(|end| scene.disc(end, width / 2.0, ink, None));
            }
        }
    }

    fn draw_intent(&self, scene: &mut Scene, marks: &Marks, index: u16) {
        counter(scene, self.tag_place(marks, index).center(), marks.side());
    }

    fn draw_evaluation(&self, scene: &mut Scene, marks: &Marks) {
        for square in GRID.size.squares() {
            let lettering = match marks.holder(bitboard::bit(square)) {
                Some(side) => Lettering::new(lettering_on(side), 0.36).bold(),
                None => Lettering::new(Ink::Muted, 0.24),
            };
            scene.text(board::centre(square), weight(bitboard::bit(square)), lettering);
        }
    }
}
