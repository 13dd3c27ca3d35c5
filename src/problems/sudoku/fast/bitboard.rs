//! A 9×9 as a bitboard, and its deductions: naked singles, hidden singles and locked candidates.
//!
//! # Layout
//!
//! A *band* is three rows of the grid, and a *stack* three columns. For each value and each band,
//! one `u32` has a bit for every cell that may still hold the value. Keeping a word for each value
//! and band is the idea of Zhou Yundong's solver, later JCZSolve.
//!
//! ```text
//! bit     29  28 … 20    19  18 … 10    9   8 … 0
//!         0   row 2      0   row 1      0   row 0       column 0 is a row's lowest bit
//! ```
//!
//! The tenth bit of each row is always 0 in a stored word. It catches the carry of an addition, so
//! that one addition asks a question of three rows at once. Masks are in octal, where a digit is
//! the three cells that a row has in one box: `0o777` is a row, and `0o111` the first cell of each
//! box.
//!
//! # Deductions
//!
//! - A cell that only one value may take is *solved*: a naked single. The value leaves the rest of
//!   the row.
//! - A cell that is a value's only place in its row is *taken*: a hidden single. The other values
//!   leave the cell.
//! - In a band, a value is in each row once and in each box once, so the (row, box) pairs that hold
//!   it are a permutation of a 3×3 table. A pair that is in no possible permutation is emptied. The
//!   same goes for (band, column) pairs in a stack. These are the locked candidates, and they also
//!   clear the box and the column of a solved cell, which is why no other code does.
//!
//! # Invariants
//!
//! Bits are only ever cleared, and never one that is part of a solution. No function here branches
//! on the grid's contents, but for the loop of [`deduce`]: that is what lets the compiler turn them
//! into vector instructions, here across values, and in `simd.rs` across search nodes.

use crate::problems::sudoku::candidates::{Candidates, Topology};
use crate::problems::sudoku::values::Values;
use crate::problems::sudoku::{Shape, Sudoku};

/// The first cell of each of a band's rows.
pub const ROWS: u32 = 1 | 1 << 10 | 1 << 20;
/// All 27 cells of a band.
pub const CELLS: u32 = ONE_ROW * ROWS;
/// The tenth bit of each row.
pub const CARRIES: u32 = ROWS << 9;
const ONE_ROW: u32 = 0o777;
/// The first cell that each row has in each box.
const BOX_STARTS: u32 = 0o111 * ROWS;

/// For each value from 1 to 9, and each band from the top: the cells that may hold the value.
pub type Bitboard = [[u32; 3]; 9];

/// Every cell of each row in which `cells` has any.
#[inline(always)]
fn rows_of(cells: u32) -> u32 {
    // Adding nine ones to a row carries into its tenth bit, unless the row is empty.
    let carries = cells.wrapping_add(CELLS) & CARRIES;
    // 0o1000 − 1 is a full row.
    carries.wrapping_sub(carries >> 9)
}

/// Keeps the entries of a 3×3 table that are part of some permutation. The table has a row in each
/// third of the word. Columns are `STEP` bits apart, and `FIRST` marks the first. It may mark
/// several, to treat several tables at once.
///
/// An entry is part of one if the two other rows and columns have either of their diagonals. With
/// indices taken modulo 3, that is `t[r+1][c+1] & t[r+2][c+2] | t[r+1][c+2] & t[r+2][c+1]`.
/// Rotating the table brings each of these to the place of `t[r][c]`, for all nine entries at once.
#[inline(always)]
fn matched<const STEP: u32, const FIRST: u32>(table: u32) -> u32 {
    let first_two = FIRST | FIRST << STEP;
    let one_right = (table >> STEP & first_two) | (table & FIRST) << (2 * STEP);
    let two_right = (table >> (2 * STEP) & FIRST) | (table & first_two) << STEP;
    // This leaves stray bits above the third row, which the `&` after it clears.
    let one_down = |table: u32| table >> 10 | table << 20;
    let diagonals = (one_right & one_down(two_right)) | (two_right & one_down(one_right));
    table & one_down(diagonals)
}

/// One value's places, less those that locked candidates rule out.
#[inline(always)]
fn without_locked_out(bands: [u32; 3]) -> [u32; 3] {
    let within_band = |cells: u32| {
        // One bit for each (row, box) that has a place.
        let pairs = (cells | cells >> 1 | cells >> 2) & BOX_STARTS;
        let possible = matched::<3, ROWS>(pairs);
        // This multiplies by 7, which spreads each bit over its three cells.
        cells & (possible << 3).wrapping_sub(possible)
    };
    let top = within_band(bands[0]);
    let middle = within_band(bands[1]);
    let bottom = within_band(bands[2]);

    // One bit for each (band, column) that has a place: a table for each of the three stacks.
    let columns_of = |cells: u32| (cells | cells >> 10 | cells >> 20) & ONE_ROW;
    let pairs = columns_of(top) | columns_of(middle) << 10 | columns_of(bottom) << 20;
    let possible = matched::<1, BOX_STARTS>(pairs);
    let in_every_row = |columns: u32| columns | columns << 10 | columns << 20;
    [
        top & in_every_row(possible & ONE_ROW),
        middle & in_every_row(possible >> 10 & ONE_ROW),
        bottom & in_every_row(possible >> 20),
    ]
}

/// The bitboard before any deduction: a value may be in the empty cells, and where it is given.
#[inline(always)]
pub fn root(grid: &Sudoku) -> Bitboard {
    // For each band, and each of the four bits of a value: the cells whose value has that bit.
    let mut planes = [[0; 4]; 3];
    for (row, &[first_eight @ .., last]) in grid.cells.as_chunks::<9>().0.iter().enumerate() {
        for (bit, plane) in planes[row / 3 % 3].iter_mut().enumerate() {
            let cells = lowest_bit_of_each(u64::from_le_bytes(first_eight) >> bit)
                | u32::from(last >> bit & 1) << 8;
            *plane |= cells << (row % 3 * 10);
        }
    }
    let holding = |value: usize, band: usize| {
        let matching =
            |bit: usize| if value >> bit & 1 == 1 { planes[band][bit] } else { !planes[band][bit] };
        CELLS & matching(0) & matching(1) & matching(2) & matching(3)
    };
    std::array::from_fn(|value| {
        std::array::from_fn(|band| holding(0, band) | holding(value + 1, band))
    })
}

/// Gathers the lowest bit of each of eight bytes. The product has them side by side in its top
/// byte.
#[inline(always)]
fn lowest_bit_of_each(bytes: u64) -> u32 {
    ((bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
}

/// The grid of a solved bitboard, in which each value has one place in each row.
#[inline(always)]
pub fn grid_of(node: &Bitboard) -> Sudoku {
    let mut cells = vec![0; 81];
    for (value, bands) in (1..).zip(node) {
        for (row, cells) in cells.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            let places = bands[row / 3 % 3] >> (row % 3 * 10);
            // Bit 8 shows the compiler that the column is at most 8.
            let column = (places | 1 << 8).trailing_zeros();
            cells[column as usize] = value;
        }
    }
    Sudoku { shape: Shape::CLASSIC, cells }
}

/// The same node as candidates, or `None` if that shows a contradiction.
pub fn candidates_of(node: &Bitboard) -> Option<Candidates> {
    let values_of = |cell: usize| {
        let (row, column) = (cell / 9, cell % 9);
        let is_held = |value: usize| node[value][row / 3] >> (row % 3 * 10 + column) & 1;
        Values((0..9).map(|value| is_held(value) << value).sum())
    };
    Candidates::among(&Vec::from_iter((0..81).map(values_of)), Topology::of(Shape::CLASSIC))
}

/// One value's places, once it has the solved cells that are its own and leaves the rest of their
/// rows, boxes and columns.
#[inline(always)]
pub fn narrowed(bands: [u32; 3], solved: [u32; 3]) -> [u32; 3] {
    let narrow = |band: usize| {
        let mine = bands[band] & solved[band];
        bands[band] & !rows_of(mine) | mine
    };
    without_locked_out([narrow(0), narrow(1), narrow(2)])
}

/// The cells that are alone in their row.
#[inline(always)]
pub fn singles_of(cells: u32) -> u32 {
    // `x & (x − 1)` in each row leaves all but its first cell. An empty row borrows from the next,
    // which only happens on a board that has no solution.
    let later_cells = cells & cells.wrapping_sub(ROWS);
    cells & !rows_of(later_cells)
}

/// The number of values in a vector. The ninth is worked on apart, by the processor's other units.
const LANES: usize = 8;

/// Some values' places, band by band, with a lane for each value.
#[derive(Clone, Copy)]
struct Places<const VALUES: usize> {
    cells: [[u32; VALUES]; 3],
    /// The places that are alone in their row.
    singles: [[u32; VALUES]; 3],
}

impl<const VALUES: usize> Places<VALUES> {
    #[inline(always)]
    fn new(values: &[[u32; 3]]) -> Self {
        let cells = std::array::from_fn(|band| std::array::from_fn(|value| values[value][band]));
        Self { cells, singles: [[0; VALUES]; 3] }
    }

    /// Each value leaves the cells that others have `taken`, and is narrowed.
    #[inline(always)]
    fn narrow(&mut self, taken: [u32; 3], solved: [u32; 3]) {
        for value in 0..VALUES {
            let own =
                |band: usize| (self.cells[band][value] & !taken[band]) | self.singles[band][value];
            let bands = narrowed([own(0), own(1), own(2)], solved);
            for (band, &cells) in bands.iter().enumerate() {
                self.cells[band][value] = cells;
                self.singles[band][value] = singles_of(cells);
            }
        }
    }

    #[inline(always)]
    fn write(&self, values: &mut [[u32; 3]]) {
        for (value, bands) in values[..VALUES].iter_mut().enumerate() {
            *bands = std::array::from_fn(|band| self.cells[band][value]);
        }
    }
}

/// Deduces on one node, with the values side by side in a vector. Returns true if that solves it,
/// as it does for most puzzles. False says only that it is not solved: a contradiction is left for
/// the search to find.
#[inline(always)]
pub fn deduce(node: &mut Bitboard) -> bool {
    let mut eight = Places::<LANES>::new(&node[..LANES]);
    let mut ninth = Places::<1>::new(&node[LANES..]);
    let mut taken = [0; 3];
    // The cells that have one candidate, or that a value has taken and the others have yet to
    // leave.
    let mut solved = [0; 3];
    // A full grid solves no more cells, but takes one more round to be checked.
    let mut has_spare_round = true;
    let is_solved = loop {
        let mut newly_solved = 0;
        // The cells that have several candidates, or that no value has taken.
        let mut unsettled = 0;
        for band in 0..3 {
            // The cells that have a candidate, and those that have at least two.
            let (mut once, mut twice) = (ninth.cells[band][0], 0);
            for cells in eight.cells[band] {
                twice |= once & cells;
                once |= cells;
            }
            taken[band] =
                eight.singles[band].iter().fold(ninth.singles[band][0], |all, cells| all | cells);
            newly_solved |= ((once ^ twice) | taken[band]) & !solved[band];
            solved[band] |= (once ^ twice) | taken[band];
            unsettled |= twice | (taken[band] ^ CELLS);
        }
        if unsettled == 0 || (newly_solved == 0 && !std::mem::take(&mut has_spare_round)) {
            break unsettled == 0;
        }
        eight.narrow(taken, solved);
        ninth.narrow(taken, solved);
    };
    eight.write(&mut node[..LANES]);
    ninth.write(&mut node[LANES..]);
    is_solved
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERMUTATIONS: [[u32; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

    /// Each of the 512 tables, with the union of the permutations that it holds.
    fn by_brute_force(step: u32) -> impl Iterator<Item = [u32; 2]> {
        let bit = move |row: u32, column: u32| 1 << (10 * row + step * column);
        (0..512).map(move |entries: u32| {
            let held = (0..9).filter(|entry| entries >> entry & 1 == 1);
            let table: u32 = held.map(|entry| bit(entry / 3, entry % 3)).sum();
            let masks = PERMUTATIONS.map(|[a, b, c]| bit(0, a) | bit(1, b) | bit(2, c));
            let union =
                masks.into_iter().filter(|mask| mask & !table == 0).fold(0, |all, mask| all | mask);
            [table, union]
        })
    }

    #[test]
    fn matched_keeps_the_entries_of_permutations_in_every_table() {
        for [table, union] in by_brute_force(3) {
            assert_eq!(matched::<3, ROWS>(table), union, "{table:o}");
        }
        for [table, union] in by_brute_force(1) {
            // The same table in the first and the third stack, and none in the second.
            assert_eq!(matched::<1, BOX_STARTS>(table | table << 6), union | union << 6);
        }
    }

    #[test]
    fn a_solved_cell_clears_its_row_its_box_and_its_column() {
        let corner = 1;
        let outside_first_column = CELLS & !ROWS;
        let top = corner | 0o770 << 10 | 0o770 << 20;
        assert_eq!(
            narrowed([CELLS; 3], [corner, 0, 0]),
            [top, outside_first_column, outside_first_column]
        );
        assert_eq!(singles_of(top), corner);
    }
}
