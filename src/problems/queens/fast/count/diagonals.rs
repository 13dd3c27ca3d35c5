//! Gives each diagonal of a half of the board one bit of a `u64`.
//!
//! Two groups of queens then attack each other along a diagonal exactly if their words share a bit.
//!
//! ```text
//! bit   63 …                          shared − 1   …   0
//!       diagonals of this half alone  diagonals that cross both halves
//! ```
//!
//! The two halves agree on the shared bits, and on no others. The highest shared bit is the
//! diagonal on which they are the likeliest to clash, which is the order that `disjoint.rs` works
//! best in.

use std::ops::Range;

/// The largest side that `halves.rs` counts. At 22, a strip would have six rows, and its table take
/// hundreds of megabytes.
pub const LARGEST_BOARD: usize = 21;
const _: () =
    assert!(2 * (LARGEST_BOARD + LARGEST_BOARD / 2 - 1) <= 64, "a half's diagonals fit a word");

/// The bits of one half.
pub struct Diagonals {
    size: usize,
    /// The bit of each diagonal, by its number, or 0 if it has no open square in this half.
    bits: Vec<u64>,
    /// How many of the lowest bits both halves have.
    pub shared: u32,
}

impl Diagonals {
    /// Assigns the bits of the half with the `own` rows. `open` has each row's open columns.
    pub fn new(open: &[u32], own: Range<usize>, other: Range<usize>) -> Self {
        let size = open.len();
        let own_squares = squares_on_each(open, own);
        let other_squares = squares_on_each(open, other);
        let clashing_pairs = |diagonal: usize| own_squares[diagonal] * other_squares[diagonal];

        let (mut shared, private): (Vec<usize>, Vec<usize>) = (0..own_squares.len())
            .filter(|&diagonal| own_squares[diagonal] > 0)
            .partition(|&diagonal| clashing_pairs(diagonal) > 0);
        shared.sort_by_key(|&diagonal| clashing_pairs(diagonal));
        let mut bits = vec![0; own_squares.len()];
        for (place, &diagonal) in shared.iter().chain(&private).enumerate() {
            bits[diagonal] = 1 << place;
        }
        Self { size, bits, shared: shared.len() as u32 }
    }

    /// The diagonals of this half that a queen attacks.
    pub fn through(&self, row: usize, column: usize) -> u64 {
        let [rising, falling] = numbers(self.size, row, column);
        self.bits[rising] | self.bits[falling]
    }
}

/// The two diagonals of a square, as numbers under `4 * size`.
fn numbers(size: usize, row: usize, column: usize) -> [usize; 2] {
    [row + column, 3 * size + row - column]
}

/// How many open squares each diagonal has in these rows.
fn squares_on_each(open: &[u32], rows: Range<usize>) -> Vec<usize> {
    let size = open.len();
    let mut counts = vec![0; 4 * size];
    for row in rows {
        for column in (0..size).filter(|column| open[row] >> column & 1 == 1) {
            for diagonal in numbers(size, row, column) {
                counts[diagonal] += 1;
            }
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_the_largest_board_two_squares_share_a_bit_only_on_one_diagonal() {
        let size = LARGEST_BOARD;
        let open = vec![(1 << size) - 1; size];
        let half = Diagonals::new(&open, 0..size / 2, size - size / 2..size);
        let squares = (0..size / 2).flat_map(|row| (0..size).map(move |column| (row, column)));
        for (row, column) in squares.clone() {
            for (other_row, other_column) in squares.clone() {
                let common = half.through(row, column) & half.through(other_row, other_column);
                assert_eq!(common != 0, row.abs_diff(other_row) == column.abs_diff(other_column));
            }
        }
    }
}
