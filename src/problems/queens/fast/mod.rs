//! The `fast` solver, which chooses a method by the goal.
//!
//! | Goal | Method |
//! |---|---|
//! | One solution, on any size | `min_conflicts.rs`, then `exact.rs` if that fails |
//! | The count, with no limit on solutions or nodes | `count.rs` |
//! | The list, or a count with a limit | Backtracking on bit masks, here |
//!
//! The last is the bit-pattern method described by Martin Richards. A row is a `u32` with bit `c` for
//! column `c`, so `Queens::within_reach` allows 32 columns at most.
//!
//! [`Attacks`] holds the squares of the next row that
//! are attacked along a column and along each kind of diagonal. Going down a row shifts the diagonals
//! by one bit, and nothing is to undo on the way back.
//!
//! Fixed queens and blocked squares are folded into one mask of `open` squares for each row. A fixed
//! queen's row has only her square open, so the search needs no other case for her.

mod count;
mod exact;
mod min_conflicts;

use super::lines::Loads;
use super::{Placement, Queens};
use crate::grid::Square;
use crate::search::{Ending, Goal, Interrupt, Progress, Run, SearchResult};

pub fn solve(board: &Queens, run: &mut Run<Placement>) -> SearchResult {
    let request = run.request;
    if request.goal == Goal::First {
        if let Some(placement) = min_conflicts::place(board, run)? {
            // One is enough, so this ends the search.
            run.found(|| placement)?;
        }
        return exact::solve(board, run);
    }
    let loads = Loads::new(board.size, &board.fixed);
    let mut open = vec![0; board.size.into()];
    for square in board.dimensions().squares() {
        let free = loads.attacks(square) == 0 && !board.blocked.contains(&square);
        if free || board.fixed.contains(&square) {
            open[usize::from(square.row)] |= 1 << square.column;
        }
    }
    if open.contains(&0) {
        return Ok(Ending::Exhausted);
    }
    if request.goal == Goal::Count && request.limit.is_none() && request.max_nodes.is_none() {
        return count::count(board, &open, run);
    }
    Lister { open: &open, run, columns: Vec::new() }.list(Attacks::default(), Span::WHOLE)?;
    Ok(Ending::Exhausted)
}

/// The squares of the next row that the queens above attack.
#[derive(Clone, Copy, Default)]
struct Attacks {
    straight: u32,
    leftward: u32,
    rightward: u32,
}

impl Attacks {
    #[inline(always)]
    fn with(self, queen: u32) -> Self {
        Self {
            straight: self.straight | queen,
            leftward: (self.leftward | queen) >> 1,
            rightward: (self.rightward | queen) << 1,
        }
    }

    /// Each square of the row that is open and safe, as one bit.
    #[inline(always)]
    fn safe(self, open: u32) -> impl Iterator<Item = u32> + Clone {
        let mut left = open & !(self.straight | self.leftward | self.rightward);
        std::iter::from_fn(move || {
            let lowest = left & left.wrapping_neg();
            left ^= lowest;
            (lowest != 0).then_some(lowest)
        })
    }
}

/// The part of the progress bar that a subtree stands for.
#[derive(Clone, Copy)]
struct Span {
    from: f64,
    width: f64,
}

impl Span {
    const WHOLE: Self = Self { from: 0.0, width: 1.0 };
}

struct Lister<'a, 'run> {
    open: &'a [u32],
    run: &'a mut Run<'run, Placement>,
    columns: Vec<u16>,
}

impl Lister<'_, '_> {
    fn list(&mut self, attacks: Attacks, mut span: Span) -> Result<(), Interrupt> {
        let depth = self.columns.len();
        let queens = || (0..).zip(&self.columns).map(|(row, &column)| Square::new(row, column));
        let placement = || Placement::new(self.open.len() as u16, queens());
        self.run.node(|| Progress { depth, share: Some(span.from), partial: Some(placement()) })?;
        let Some(&open) = self.open.get(depth) else { return self.run.found(placement) };
        span.width /= attacks.safe(open).count() as f64;
        for queen in attacks.safe(open) {
            self.columns.push(queen.ilog2() as u16);
            self.list(attacks.with(queen), span)?;
            self.columns.pop();
            span.from += span.width;
        }
        Ok(())
    }
}
