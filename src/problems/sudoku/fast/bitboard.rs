//! A 9×9 as bits: for each value and each band of three rows, a word of the cells that may hold
//! the value. Deductions are the same shifts and masks whatever the grid, so they vectorise.

use crate::problems::sudoku::{Shape, Sudoku};

/// Bit 0 of each of a band's rows. A row takes ten bits: the tenth catches carries.
pub const ROWS: u32 = 1 | 1 << 10 | 1 << 20;
pub const CELLS: u32 = 0o777 * ROWS;

pub type Bitboard = [[u32; 3]; 9];
/// Every cell of each row in which `cells` has any.
#[inline(always)]
fn rows_of(cells: u32) -> u32 {
    let carries = cells.wrapping_add(CELLS) & ROWS << 9;
    carries.wrapping_sub(carries >> 9)
}

/// Of a 3×3 table with a row in each third of the word, the entries that are part of some
/// permutation. Columns are `STEP` bits apart, and `FIRST` marks the first.
#[inline(always)]
fn matched<const STEP: u32, const FIRST: u32>(table: u32) -> u32 {
    let next_row = |table: u32| table >> 10 | table << 20;
    let next = table >> STEP & (FIRST | FIRST << STEP) | (table & FIRST) << (2 * STEP);
    let after = table >> (2 * STEP) & FIRST | (table & (FIRST | FIRST << STEP)) << STEP;
    table & next_row(next & next_row(after) | after & next_row(next))
}

/// A value takes one box in each row of a band, and one column in each band of a stack.
#[inline(always)]
fn locked(bands: [u32; 3]) -> [u32; 3] {
    let in_band = |cells: u32| {
        let triples = matched::<3, ROWS>((cells | cells >> 1 | cells >> 2) & (0o111 * ROWS));
        cells & (triples << 3).wrapping_sub(triples)
    };
    let columns_of = |cells: u32| (cells | cells >> 10 | cells >> 20) & 0o777;
    let spread = |columns: u32| columns | columns << 10 | columns << 20;
    let [top, middle, bottom] = [in_band(bands[0]), in_band(bands[1]), in_band(bands[2])];
    let columns = matched::<1, { 0o111 * ROWS }>(
        columns_of(top) | columns_of(middle) << 10 | columns_of(bottom) << 20,
    );
    [
        top & spread(columns & 0o777),
        middle & spread(columns >> 10 & 0o777),
        bottom & spread(columns >> 20),
    ]
}

#[inline(always)]
pub fn root(grid: &Sudoku) -> Bitboard {
    let mut givens = [[0; 3]; 16];
    for (row, values) in grid.cells.as_chunks::<9>().0.iter().enumerate() {
        for (column, &value) in values.iter().enumerate() {
            givens[usize::from(value % 16)][row / 3 % 3] |= 1 << (row % 3 * 10 + column);
        }
    }
    std::array::from_fn(|value| {
        std::array::from_fn(|band| givens[0][band] | givens[value + 1][band])
    })
}

#[inline(always)]
pub fn grid_of(node: &Bitboard) -> Sudoku {
    let mut cells = vec![0; 81];
    for (value, bands) in (1..).zip(node) {
        for (row, cells) in cells.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            cells[(bands[row / 3 % 3] >> (row % 3 * 10) | 1 << 8).trailing_zeros() as usize] =
                value;
        }
    }
    Sudoku { shape: Shape::CLASSIC, cells }
}

/// One value's places, once it has the solved cells that are its own and leaves the rest of their
/// rows, boxes and columns.
#[inline(always)]
pub fn narrowed(bands: [u32; 3], solved: [u32; 3]) -> [u32; 3] {
    let narrow = |band: usize| {
        let mine = bands[band] & solved[band];
        bands[band] & !rows_of(mine) | mine
    };
    locked([narrow(0), narrow(1), narrow(2)])
}

/// The cells that are alone in their row.
#[inline(always)]
pub fn singles_of(cells: u32) -> u32 {
    cells & !rows_of(cells & cells.wrapping_sub(ROWS))
}

/// Deduces on one node, with the values side by side in a vector. True if that solves it, as it
/// does for most puzzles.
#[inline(always)]
pub fn deduce(node: &mut Bitboard) -> bool {
    let mut places: [[u32; 9]; 3] =
        std::array::from_fn(|band| std::array::from_fn(|value| node[value][band]));
    let (mut singles, mut taken, mut solved) = ([[0; 9]; 3], [0; 3], [0; 3]);
    // A full grid solves no more cells, but takes one more round to be checked.
    let mut has_spare_round = true;
    let is_solved = loop {
        let (before, mut faults) = (solved, 0);
        for band in 0..3 {
            let (mut once, mut twice) = (0, 0);
            for cells in places[band] {
                twice |= once & cells;
                once |= cells;
            }
            taken[band] = singles[band].iter().fold(0, |all, cells| all | cells);
            solved[band] |= once ^ twice | taken[band];
            faults |= twice | taken[band] ^ CELLS;
        }
        if faults == 0 || (solved == before && !std::mem::take(&mut has_spare_round)) {
            break faults == 0;
        }
        for value in 0..9 {
            let own = |band: usize| places[band][value] & !taken[band] | singles[band][value];
            let bands = narrowed([own(0), own(1), own(2)], solved);
            for band in 0..3 {
                (places[band][value], singles[band][value]) =
                    (bands[band], singles_of(bands[band]));
            }
        }
    };
    *node = std::array::from_fn(|value| std::array::from_fn(|band| places[band][value]));
    is_solved
}
