//! Every way to fill a few rows with queens, filed by the columns that they take.

use std::ops::Range;

use super::diagonals::Diagonals;
use crate::bits::each_bit;
use crate::problems::queens::Placement;
use crate::search::{Interrupt, Progress, Run};

/// Queens on some rows, none of which attacks another.
#[derive(Clone, Copy, Default)]
struct Strip {
    columns: u32,
    diagonals: u64,
}

pub struct Strips {
    /// The diagonals of each strip. Strips with the same columns are next to each other.
    diagonals: Vec<u64>,
    /// For each set of columns, where its strips start. They end where the next set's start.
    starts: Vec<u32>,
}

impl Strips {
    /// `open` has the open columns of every row of the board.
    pub fn new(
        open: &[u32],
        rows: Range<usize>,
        bits: &Diagonals,
        run: &mut Run<Placement>,
    ) -> Result<Self, Interrupt> {
        let mut strips = vec![Strip::default()];
        for row in rows {
            let mut taller = Vec::new();
            for Strip { columns, diagonals } in strips {
                run.node(Progress::default)?;
                for queen in each_bit(open[row] & !columns) {
                    let hers = bits.through(row, queen.ilog2() as usize);
                    if hers & diagonals == 0 {
                        taller
                            .push(Strip { columns: columns | queen, diagonals: diagonals | hers });
                    }
                }
            }
            strips = taller;
        }
        Self::filed(&strips, open.len(), run)
    }

    /// Groups the strips by their columns, with a counting sort.
    fn filed(strips: &[Strip], size: usize, run: &mut Run<Placement>) -> Result<Self, Interrupt> {
        let mut ends = vec![0; (1 << size) + 1];
        for strip in strips {
            run.node(Progress::default)?;
            ends[strip.columns as usize] += 1;
        }
        for columns in 1..ends.len() {
            ends[columns] += ends[columns - 1];
        }
        // Each set's place is filled from its end, which so moves back to its start.
        let mut diagonals = vec![0; strips.len()];
        for strip in strips {
            run.node(Progress::default)?;
            let end = &mut ends[strip.columns as usize];
            *end -= 1;
            diagonals[*end as usize] = strip.diagonals;
        }
        Ok(Self { diagonals, starts: ends })
    }

    /// The diagonals of each strip that takes exactly these columns.
    #[inline(always)]
    pub fn taking(&self, columns: u32) -> &[u64] {
        let start = self.starts[columns as usize];
        let end = self.starts[columns as usize + 1];
        &self.diagonals[start as usize..end as usize]
    }
}
