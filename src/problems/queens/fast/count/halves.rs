//! Counts placements by *meeting in the middle*: it fills the top and the bottom half of the board
//! apart, and counts the pairs of halves that fit. Joining parts of the board by their sets of
//! diagonals is the idea of Evgeny Kluev's counter, which cuts the board into quarters.
//!
//! ```text
//! ┌─────────────┐
//! │ upper strip │  top half
//! │ lower strip │
//! ├─────────────┤  the middle row, if the size is odd
//! │ upper strip │  bottom half
//! │ lower strip │
//! └─────────────┘
//! ```
//!
//! 1. A [`Split`] says which columns the top half takes, and which the middle queen. The bottom
//!    half takes the rest, so columns need no more thought. Each split is a job for one thread.
//! 2. [`Half::fill`] lists every way to fill a half in its columns. It pairs up the ways to fill
//!    its two strips, which `strips.rs` has listed once for all jobs.
//! 3. Two halves fit if they share no diagonal. `disjoint.rs` counts those pairs.
//!
//! Backtracking fills the bottom again under every top. Here a half is filled once, and trying a
//! pair of halves costs far less than one instruction.
//!
//! On a bare board, mirroring and turning upside down map a split onto others that have as many
//! placements. Only the least of them is worked out, and it counts for them all.

use std::ops::Range;

use multiversion::multiversion;

use super::diagonals::Diagonals;
use super::disjoint::count_pairs;
use super::strips::Strips;
use crate::bits::each_bit;
use crate::problems::queens::Placement;
use crate::search::{Interrupt, Progress, Run, SearchResult, count_in_parallel};

/// How the columns are shared out, each as one bit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    /// The middle queen's column, or 0 if the size is even.
    middle: u32,
    top: u32,
    bottom: u32,
}

impl Split {
    /// How many splits of a bare board this one stands for: 0 unless it is the least of its images.
    fn images(self, size: usize) -> u64 {
        let mirror = |columns: u32| columns.reverse_bits() >> (u32::BITS as usize - size);
        let upside_down = |split: Self| Self { top: split.bottom, bottom: split.top, ..split };
        let mirrored = Self {
            middle: mirror(self.middle),
            top: mirror(self.top),
            bottom: mirror(self.bottom),
        };
        let images = [self, upside_down(self), mirrored, upside_down(mirrored)];
        if images.iter().any(|&image| image < self) {
            return 0;
        }
        (images.len() / images.iter().filter(|&&image| image == self).count()) as u64
    }
}

struct WeightedSplit {
    split: Split,
    /// How many splits this one stands for, by symmetry.
    weight: u64,
}

/// `open` has, for each row, the columns that the board leaves open.
pub fn count(open: &[u32], run: &mut Run<Placement>) -> SearchResult {
    let size = open.len();
    let top_rows = 0..size / 2;
    let bottom_rows = size - size / 2..size;
    let top = Half::new(open, top_rows.clone(), bottom_rows.clone(), run)?;
    let bottom = Half::new(open, bottom_rows, top_rows, run)?;
    let jobs = jobs(open, run)?;
    count_in_parallel(run, jobs, |&WeightedSplit { split, weight }, counter| {
        let mut tops = top.fill(split.top, split.middle);
        let mut bottoms = bottom.fill(split.bottom, split.middle);
        // A job that finds no half must still count for something, so that it can be stopped.
        counter.count((top.upper_picks.len() + tops.len() + bottoms.len()) as u64, 0)?;
        count_pairs(&mut tops, &mut bottoms, top.diagonals.shared, &mut |counted| {
            counter.count(counted.lookups, counted.pairs * weight)
        })
    })
}

fn jobs(open: &[u32], run: &mut Run<Placement>) -> Result<Vec<WeightedSplit>, Interrupt> {
    let size = open.len();
    let all = (1 << size) - 1;
    let is_bare = open.iter().all(|&columns| columns == all);
    let middles = if size % 2 == 1 { each_bit(open[size / 2]).collect() } else { vec![0] };
    let mut jobs = Vec::new();
    for top in sets_of(size / 2, size) {
        run.node(Progress::default)?;
        for &middle in middles.iter().filter(|&&middle| middle & top == 0) {
            let split = Split { middle, top, bottom: all ^ top ^ middle };
            let weight = if is_bare { split.images(size) } else { 1 };
            if weight > 0 {
                jobs.push(WeightedSplit { split, weight });
            }
        }
    }
    Ok(jobs)
}

/// Every word of `bits` bits in which exactly `members` are set.
fn sets_of(members: usize, bits: usize) -> impl Iterator<Item = u32> {
    (0..1 << bits).filter(move |set: &u32| set.count_ones() as usize == members)
}

struct Half {
    diagonals: Diagonals,
    middle_row: usize,
    upper: Strips,
    lower: Strips,
    /// Each way to pick the upper strip's columns. Bit `i` stands for the `i`th column of the half.
    upper_picks: Vec<u32>,
}

impl Half {
    /// The lower strip has this many rows, and the upper one the rest. A tall strip has many ways
    /// for each set of columns, which fills the vectors that try them. With a sixth row, its table
    /// would outgrow the processor's cache.
    const LOWER_HEIGHT: usize = 5;

    fn new(
        open: &[u32],
        rows: Range<usize>,
        other_rows: Range<usize>,
        run: &mut Run<Placement>,
    ) -> Result<Self, Interrupt> {
        let diagonals = Diagonals::new(open, rows.clone(), other_rows);
        let upper_height = rows.len().saturating_sub(Self::LOWER_HEIGHT);
        let border = rows.start + upper_height;
        Ok(Self {
            upper: Strips::new(open, rows.start..border, &diagonals, run)?,
            lower: Strips::new(open, border..rows.end, &diagonals, run)?,
            upper_picks: sets_of(upper_height, rows.len()).collect(),
            middle_row: open.len() / 2,
            diagonals,
        })
    }

    /// The diagonals of each way to fill this half in these columns, safe from the `middle` queen.
    fn fill(&self, columns: u32, middle: u32) -> Vec<u64> {
        let attacked = middle
            .checked_ilog2()
            .map_or(0, |column| self.diagonals.through(self.middle_row, column as usize));
        let subsets = subsets_of(columns);
        // Threads that grow vectors from nothing, many times a millisecond, queue for the
        // allocator.
        let mut ways = Vec::with_capacity(1 << 12);
        for &pick in &self.upper_picks {
            let upper_columns = subsets[pick as usize];
            let uppers = self.upper.taking(upper_columns);
            let lowers = self.lower.taking(columns ^ upper_columns);
            pair_up(uppers, lowers, attacked, &mut ways);
        }
        ways
    }
}

/// Every subset of the columns. Bit `i` of a subset's index says whether it has the `i`th.
fn subsets_of(columns: u32) -> Vec<u32> {
    let mut subsets = Vec::with_capacity(1 << columns.count_ones());
    subsets.push(0);
    for column in each_bit(columns) {
        let without = subsets.len();
        subsets.extend_from_within(..);
        subsets[without..].iter_mut().for_each(|subset| *subset |= column);
    }
    subsets
}

/// Adds to `ways` each upper strip over each lower one that fits it, if both avoid the `attacked`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn pair_up(uppers: &[u64], lowers: &[u64], attacked: u64, ways: &mut Vec<u64>) {
    for &upper in uppers.iter().filter(|&&upper| upper & attacked == 0) {
        let taken = upper | attacked;
        // Few fit, at random. So they are found without a branch, and noted as the bits of a word.
        for batch in lowers.chunks(u64::BITS as usize) {
            let mut fitting = 0;
            for (index, lower) in batch.iter().enumerate() {
                fitting |= u64::from(lower & taken == 0) << index;
            }
            while fitting != 0 {
                ways.push(upper | batch[fitting.trailing_zeros() as usize]);
                fitting &= fitting - 1;
            }
        }
    }
}
