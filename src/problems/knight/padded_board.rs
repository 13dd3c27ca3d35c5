//! The board inside a border two squares wide, so that a jump is one addition and needs no bounds
//! test. A *spot* is an index into that larger board.

use super::Knight;
use crate::grid::{Dimensions, Offset, Square};

/// The jumps, in the order of the students' program. Jump `j + 4` undoes jump `j`, and
/// `fast/cycle_cover.rs` names some by their indices.
pub const JUMPS: [Offset; 8] = [
    Offset::new(-1, -2),
    Offset::new(-2, -1),
    Offset::new(-2, 1),
    Offset::new(-1, 2),
    Offset::new(1, 2),
    Offset::new(2, 1),
    Offset::new(2, -1),
    Offset::new(1, -2),
];
pub const BORDER: u16 = 2;

/// A set of jumps, by their indices in [`JUMPS`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Jumps(pub u8);

impl Jumps {
    pub fn has(self, jump: usize) -> bool {
        self.0 >> jump & 1 == 1
    }

    pub fn size(self) -> u8 {
        self.0.count_ones() as u8
    }
}

impl Iterator for Jumps {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as usize)
    }
}

pub fn reverse(jump: usize) -> usize {
    jump ^ 4
}

#[derive(Clone)]
pub struct PaddedBoard {
    pub dimensions: Dimensions,
    pub free: Vec<bool>,
    pub start: usize,
    strides: [isize; 8],
}

impl PaddedBoard {
    pub fn new(board: &Knight) -> Self {
        let Dimensions { rows, columns } = board.dimensions;
        let dimensions = Dimensions { rows: rows + 2 * BORDER, columns: columns + 2 * BORDER };
        let stride =
            |jump: Offset| jump.down as isize * dimensions.columns as isize + jump.right as isize;
        let free = vec![false; dimensions.area()];
        let mut padded = Self { dimensions, free, start: 0, strides: JUMPS.map(stride) };
        for row in 0..rows {
            let first = padded.spot(Square::new(row, 0));
            padded.free[first..][..columns.into()].fill(true);
        }
        for &square in &board.blocked {
            let spot = padded.spot(square);
            padded.free[spot] = false;
        }
        padded.start = padded.spot(board.start);
        padded
    }

    pub fn spot(&self, square: Square) -> usize {
        self.dimensions.index(Square::new(square.row + BORDER, square.column + BORDER))
    }

    /// The square of a spot that is not in the border.
    pub fn square(&self, spot: usize) -> Square {
        let Square { row, column } = self.dimensions.at(spot);
        Square::new(row - BORDER, column - BORDER)
    }

    pub fn free_spots(&self) -> impl Iterator<Item = usize> {
        (0..self.free.len()).filter(|&spot| self.free[spot])
    }

    #[inline(always)]
    pub fn after(&self, spot: usize, jump: usize) -> usize {
        spot.wrapping_add_signed(self.strides[jump & 7])
    }

    /// The jumps that land on a free spot.
    #[inline(always)]
    pub fn exits(&self, spot: usize) -> Jumps {
        Jumps((0..8).fold(0, |set, jump| set | u8::from(self.free[self.after(spot, jump)]) << jump))
    }

    pub fn one_jump_apart(&self, from: usize, to: usize) -> bool {
        (0..8).any(|jump| self.after(from, jump) == to)
    }
}
