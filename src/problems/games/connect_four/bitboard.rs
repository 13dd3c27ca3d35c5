//! The board as bits: seven to a column from the bottom, the seventh always empty, so that a shift
//! by 1, 6, 7 or 8 follows a line and never wraps round.

use crate::grid::Square;

pub const BOTTOM: u64 = 0x40810204081;
pub const CELLS: u64 = BOTTOM * 0b11_1111;
const DIRECTIONS: [u32; 4] = [1, 6, 7, 8];

pub fn bit(square: Square) -> u64 {
    1 << (square.column * 7 + 5 - square.row)
}

pub fn square(bit: u64) -> Square {
    let place = bit.trailing_zeros() as u16;
    Square::new(5 - place % 7, place / 7)
}

#[inline(always)]
pub const fn column(column: usize) -> u64 {
    0b11_1111 << (7 * column)
}

/// The cell in which a stone would land, for each column that is not full.
#[inline(always)]
pub fn playable(all: u64) -> u64 {
    (all + BOTTOM) & CELLS
}

#[inline(always)]
fn line_starts(stones: u64, step: u32) -> u64 {
    let pairs = stones & stones >> step;
    pairs & pairs >> (2 * step)
}

#[inline(always)]
pub fn has_line(stones: u64) -> bool {
    DIRECTIONS.iter().fold(0, |starts, &step| starts | line_starts(stones, step)) != 0
}

/// Each line of four that lies within the stones.
pub fn lines(stones: u64) -> impl Iterator<Item = u64> {
    DIRECTIONS.into_iter().flat_map(move |step| {
        let starts = (0..49).filter(move |start| line_starts(stones, step) >> start & 1 == 1);
        starts.map(move |start| (0..4).map(|along| 1 << (start + along * step)).sum())
    })
}

/// The cells that would complete a line, whether or not they are empty.
#[inline(always)]
pub fn threats(stones: u64) -> u64 {
    let mut cells = stones << 1 & stones << 2 & stones << 3;
    for step in [6, 7, 8] {
        let before = stones << step & stones << (2 * step);
        let after = stones >> step & stones >> (2 * step);
        cells |= before & (stones << (3 * step) | stones >> step)
            | after & (stones >> (3 * step) | stones << step);
    }
    cells & CELLS
}
