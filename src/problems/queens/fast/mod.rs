//! The `fast` solver, which chooses a method by the goal.
//!
//! | Goal | Method |
//! |---|---|
//! | One solution, on any size | `min_conflicts.rs`, then `exact.rs` if that fails |
//! | The count, with no limit on solutions or nodes | `count/mod.rs` |
//! | The list, or a count with a limit | Backtracking on the bit masks of `../attacks.rs`, here |
//!
//! Fixed queens and blocked squares are folded into one mask of `open` squares for each row. A
//! fixed queen's row has only her square open, so the search needs no other case for her.

mod count;
mod exact;
mod min_conflicts;

use super::attacks::Attacks;
use super::lines::Loads;
use super::{Placement, Queens};
use crate::bits::each_bit;
use crate::grid::Square;
use crate::search::{Goal, Interrupt, Progress, Run, SearchEnd, SearchResult};

pub fn solve(board: &Queens, run: &mut Run<Placement>) -> SearchResult {
    let request = run.request;
    if request.goal == Goal::First {
        if let Some(placement) = min_conflicts::place(board, run)? {
            // The goal is one solution, so `found` ends the search here.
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
    let open_columns = open.iter().fold(0_u32, |all, columns| all | columns).count_ones();
    if open.contains(&0) || open_columns < board.size.into() {
        return Ok(SearchEnd::Exhausted);
    }
    if request.goal == Goal::Count && request.limit.is_none() && request.max_nodes.is_none() {
        return count::count(&open, run);
    }
    Lister { open: &open, run, columns: Vec::new() }.list(Attacks::default(), Span::WHOLE)?;
    Ok(SearchEnd::Exhausted)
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
        let safe = open & !attacks.squares();
        span.width /= f64::from(safe.count_ones());
        for queen in each_bit(safe) {
            self.columns.push(queen.ilog2() as u16);
            self.list(attacks.with(queen), span)?;
            self.columns.pop();
            span.from += span.width;
        }
        Ok(())
    }
}
