//! Counts placements by backtracking on bit masks, many boards at a time.
//!
//! # Openings
//!
//! The queens of the four edges are placed first, as in the Q27 project of Thomas Preußer and
//! Matthias Engelhardt, since they prune every row from the start. Each such *opening* is a job for
//! one thread.
//!
//! # Batches
//!
//! The other rows are filled from the top, with the three masks that `queens/attacks.rs` explains.
//! Plain backtracking mispredicts a branch at nearly every node. So each row has a [`Level`], a
//! stack of partial boards kept as four arrays, and one step takes up to [`BATCH`] boards from a
//! level. On each, it tries the lowest safe square: the board goes back with that square crossed
//! off, and its child goes to the next level. That loop has no branch, and the compiler turns it
//! into vector instructions.
//!
//! # Invariants
//!
//! - Every board in a level has a safe square, so each one in the last level is a solution: its row
//!   has one column left.
//! - A level is only fed while it holds less than a batch, and gains a batch at most. So it always
//!   holds fewer than [`ROOM`] boards. Each `% ROOM` and `% BATCH` on an index changes nothing, and
//!   only spares a bounds check.

use multiversion::multiversion;

use crate::grid::Square;
use crate::problems::queens::Placement;
use crate::search::{Interrupt, Run, SearchResult, ThreadCounter, count_in_parallel};

/// A queen in a corner is on two edges, and so is in an opening twice. She does not attack herself,
/// so the repeat does no harm.
fn attacks(first: Square, second: Square) -> bool {
    let down = first.row.abs_diff(second.row);
    let across = first.column.abs_diff(second.column);
    first != second && (down == 0 || across == 0 || down == across)
}

/// `open` has, for each row, the columns that the board leaves open.
pub fn count(open: &[u32], run: &mut Run<Placement>) -> SearchResult {
    let last = open.len() as u16 - 1;
    let line = |at: fn(u16, u16) -> Square| Vec::from_iter((0..=last).map(|along| at(along, last)));
    let edges = [
        line(|at, _| Square::new(0, at)),
        line(|at, last| Square::new(last, at)),
        line(|at, _| Square::new(at, 0)),
        line(Square::new),
    ];
    let mut openings = vec![[Square::default(); 4]];
    for (placed, edge) in edges.iter().enumerate() {
        let mut longer = Vec::new();
        for mut queens in openings {
            run.node(Default::default)?;
            for &at in edge {
                let is_open = open[usize::from(at.row)] >> at.column & 1 == 1;
                if is_open && !queens[..placed].iter().any(|&queen| attacks(queen, at)) {
                    queens[placed] = at;
                    longer.push(queens);
                }
            }
        }
        openings = longer;
    }
    count_in_parallel(run, openings, |queens, counter| {
        let rows = rows_left(open, queens);
        if rows.is_empty() { counter.count(1, 1) } else { fill(&rows, counter) }
    })
}

struct Row {
    open: u32,
    /// How many rows this one is below the previous row to be filled.
    gap: u32,
}

fn rows_left(open: &[u32], queens: &[Square]) -> Vec<Row> {
    let mut previous = 0;
    let vacant = (0..).zip(open).filter(|(row, _)| queens.iter().all(|queen| queen.row != *row));
    let row = |(row, &open): (u16, &u32)| {
        let attacked = |queen: &Square| {
            let bit = 1_u32 << queen.column;
            let distance = queen.row.abs_diff(row);
            bit | bit << distance | bit >> distance
        };
        let gap = (row - std::mem::replace(&mut previous, row)).into();
        Row { open: queens.iter().fold(open, |open, queen| open & !attacked(queen)), gap }
    };
    vacant.map(row).collect()
}

/// Boards filled down to one row: the attacks on that row, and its squares yet to be tried.
#[derive(Clone)]
struct Level {
    straight: [u32; ROOM],
    leftward: [u32; ROOM],
    rightward: [u32; ROOM],
    safe: [u32; ROOM],
    count: usize,
}

/// How many boards are worked on together. A `u64` has a bit for each.
const BATCH: usize = 64;
const ROOM: usize = 2 * BATCH;

impl Level {
    const NONE: Self = Self {
        straight: [0; ROOM],
        leftward: [0; ROOM],
        rightward: [0; ROOM],
        safe: [0; ROOM],
        count: 0,
    };

    /// Adds each of the first `size` boards of a batch that has a safe square.
    #[inline(always)]
    fn keep(&mut self, batch: &Batch, size: usize) {
        let has_safe =
            (0..BATCH).fold(0, |set, index| set | u64::from(batch.safe[index] != 0) << index);
        let mut left = has_safe & u64::MAX >> (BATCH - size);
        let mut count = self.count;
        while left != 0 {
            let from = left.trailing_zeros() as usize % BATCH;
            let to = count % ROOM;
            self.straight[to] = batch.straight[from];
            self.leftward[to] = batch.leftward[from];
            self.rightward[to] = batch.rightward[from];
            self.safe[to] = batch.safe[from];
            left &= left - 1;
            count += 1;
        }
        self.count = count;
    }

    /// Tries one more square on each of the last boards, and returns how many boards that was.
    #[inline(always)]
    fn advance(&mut self, next: &mut Self, &Row { open, gap }: &Row) -> usize {
        let size = self.count.min(BATCH);
        let mut parents = Batch::EMPTY;
        let mut children = Batch::EMPTY;
        self.count -= size;
        // Fewer than a batch are left, so this `min` only spares bounds checks.
        let first = self.count.min(BATCH);
        // A whole batch is worked out even if `size` is less. `keep` drops the rest.
        for index in 0..BATCH {
            let at = first + index;
            let queen = self.safe[at] & self.safe[at].wrapping_neg();
            parents.straight[index] = self.straight[at];
            parents.leftward[index] = self.leftward[at];
            parents.rightward[index] = self.rightward[at];
            parents.safe[index] = self.safe[at] ^ queen;

            let straight = self.straight[at] | queen;
            let leftward = (self.leftward[at] | queen) >> gap;
            let rightward = (self.rightward[at] | queen) << gap;
            children.straight[index] = straight;
            children.leftward[index] = leftward;
            children.rightward[index] = rightward;
            children.safe[index] = open & !(straight | leftward | rightward);
        }
        self.keep(&parents, size);
        next.keep(&children, size);
        size
    }
}

/// The boards of one step, laid out as in a [`Level`].
struct Batch {
    straight: [u32; BATCH],
    leftward: [u32; BATCH],
    rightward: [u32; BATCH],
    safe: [u32; BATCH],
}

impl Batch {
    const EMPTY: Self = Self {
        straight: [0; BATCH],
        leftward: [0; BATCH],
        rightward: [0; BATCH],
        safe: [0; BATCH],
    };
}

/// Runs [`portable`] with the processor's widest instructions, chosen at run time.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn fill(rows: &[Row], counter: &mut ThreadCounter) -> Result<(), Interrupt> {
    portable(rows, counter)
}

#[inline(always)]
fn portable(rows: &[Row], counter: &mut ThreadCounter) -> Result<(), Interrupt> {
    let mut levels = vec![Level::NONE; rows.len()];
    levels[0].safe[0] = rows[0].open;
    levels[0].count = usize::from(rows[0].open != 0);
    // The levels above `top` are empty for good, so `top` works on whatever it has. A level below
    // it waits for a whole batch, and sends the work back up until it has one.
    let mut top = 0;
    let mut row = 0;
    while top < rows.len() {
        if row + 1 == rows.len() {
            let solutions = std::mem::take(&mut levels[row].count);
            counter.count(0, solutions as u64)?;
        }
        let needed = if row == top { 1 } else { BATCH };
        if levels[row].count >= needed {
            let (here, below) = levels.split_at_mut(row + 1);
            let nodes = here[row].advance(&mut below[0], &rows[row + 1]);
            counter.count(nodes as u64, 0)?;
            row += 1;
        } else if row == top {
            top += 1;
            row = top;
        } else {
            row -= 1;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Request;

    #[test]
    fn the_portable_path_gives_the_same_count() {
        for count in [fill, portable] {
            let rows = rows_left(&[0x3FF; 10], &[]);
            let mut unlisted = Vec::<()>::new();
            let mut run = Run::new(Request::default(), &mut unlisted);
            count_in_parallel(&mut run, vec![rows], |rows, counter| count(rows, counter)).unwrap();
            assert_eq!(run.tally.solutions, 724);
        }
    }
}
