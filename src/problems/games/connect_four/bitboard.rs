//! The Connect Four board as a bitboard, in the layout of John Tromp's Fhourstones.
//!
//! ```text
//! 6 13 20 27 34 41 48    always empty
//! 5 12 19 26 33 40 47    the top row
//! 4 11 18 25 32 39 46
//! 3 10 17 24 31 38 45
//! 2  9 16 23 30 37 44
//! 1  8 15 22 29 36 43
//! 0  7 14 21 28 35 42    the bottom row
//! ```
//!
//! A shift by 1 goes up a column, by 7 along a row, and by 6 or 8 along a diagonal. The empty
//! seventh bit keeps a line from running on into the next column.

use crate::grid::Square;

/// The bottom row.
pub const BOTTOM: u64 = 1 | 1 << 7 | 1 << 14 | 1 << 21 | 1 << 28 | 1 << 35 | 1 << 42;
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

/// The cells that would complete a line, whether or not they are empty. Stones fall, so a column
/// counts only the cell on top of three.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_69_lines_is_threatened_from_each_of_its_cells() {
        let all = Vec::from_iter(lines(CELLS));
        assert_eq!(all.len(), 69);
        for line in all {
            assert!(has_line(line));
            for cell in (0..49).map(|place| 1 << place).filter(|cell| line & cell != 0) {
                assert!(!has_line(line ^ cell));
                // Stones fall, so a column can only be finished from the top.
                let has_stone_above = line & cell << 1 != 0;
                assert!(has_stone_above || threats(line ^ cell) & cell != 0, "{line:b} {cell:b}");
            }
        }
    }
}
