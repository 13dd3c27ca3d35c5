//! Counts placements on all cores, by one of two methods.
//!
//! Joining the halves of the board, in `halves.rs`, is much the faster. But it goes through every
//! way to share out the columns, however few squares are open, and its tables grow with the board.
//! So `batches.rs` backtracks on the boards that are crowded or very large.

mod batches;
mod diagonals;
mod disjoint;
mod halves;
mod strips;

use crate::problems::queens::Placement;
use crate::search::{Run, SearchResult};

/// `open` has, for each row, the columns that the board leaves open.
pub fn count(open: &[u32], run: &mut Run<Placement>) -> SearchResult {
    /// With this share of the squares open, the two methods take about the same time.
    const CROWDED: f64 = 2.0 / 3.0;
    let open_squares: u32 = open.iter().map(|columns| columns.count_ones()).sum();
    let is_crowded = f64::from(open_squares) < CROWDED * open.len().pow(2) as f64;
    if is_crowded || open.len() > diagonals::LARGEST_BOARD {
        batches::count(open, run)
    } else {
        halves::count(open, run)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::search::Request;

    #[test]
    fn both_methods_give_the_same_count_on_any_board() {
        let mut rng = Pcg32::seed_from_u64(1);
        let mut placements = 0;
        for size in 1..=13 {
            for blocks in [0, 1, size, 3 * size] {
                let mut open = vec![(1 << size) - 1; size as usize];
                for _ in 0..blocks {
                    open[rng.random_range(0..size) as usize] &=
                        !(1 << rng.random_range(0_u32..size));
                }
                let [joined, backtracked] = [halves::count, batches::count].map(|method| {
                    let mut unlisted = Vec::new();
                    let mut run = Run::new(Request::default(), &mut unlisted);
                    method(&open, &mut run).unwrap();
                    run.tally.solutions
                });
                assert_eq!(joined, backtracked, "{open:?}");
                placements += joined;
            }
        }
        assert!(placements > 100_000, "{placements}");
    }
}
