//! Solves every puzzle of a list.

use crate::cancel::Cancelled;
use crate::model::Entry;
use crate::problems::PLAIN_TEXT;
use crate::search::{Goal, Outcome, Request};
use crate::worker::job::Reporter;

/// The result of "solve all": the puzzles counted by their number of solutions.
#[derive(Clone, Default)]
pub struct BatchSolve {
    pub one: usize,
    pub several: usize,
    pub none: usize,
    pub faulty: usize,
    /// A line for each puzzle, once all are done.
    pub solutions: String,
}

pub fn solve_all(entries: &[Entry], post: &Reporter<BatchSolve>) -> Result<BatchSolve, Cancelled> {
    let solver = PLAIN_TEXT.problem.usual_algorithm();
    let request = Request { limit: Some(2), ..Request::of(Goal::All) };
    let mut batch = BatchSolve::default();
    let mut lines = String::new();
    for entry in entries {
        let board = entry.board.as_ref().ok();
        let found = board
            .map(|board| board.collect(&solver, request, &|| post.check_cancelled()))
            .transpose()?;
        *match found.as_ref().map(|found| &found.report.outcome) {
            Some(Outcome::Solved { exhaustive: true }) => &mut batch.one,
            Some(Outcome::Solved { .. }) => &mut batch.several,
            Some(Outcome::Impossible(_)) => &mut batch.none,
            _ => &mut batch.faulty,
        } += 1;
        lines.extend(
            board
                .zip(found)
                .and_then(|(board, found)| Some(board.solution_line(found.solutions.first()?))),
        );
        lines.push('\n');
        post.offer(|| batch.clone());
    }
    Ok(BatchSolve { solutions: lines, ..batch })
}
