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
        if let Ok(board) = &entry.board {
            let found = board.collect(&solver, request, &|| post.check_cancelled())?;
            match found.report.outcome {
                Outcome::Solved { exhaustive: true } => batch.one += 1,
                Outcome::Solved { .. } => batch.several += 1,
                Outcome::Impossible(_) => batch.none += 1,
                Outcome::Stuck | Outcome::Stopped => batch.faulty += 1,
            }
            if let Some(solution) = found.solutions.first() {
                lines += &board.solution_line(solution);
            }
        } else {
            batch.faulty += 1;
        }
        lines.push('\n');
        post.offer(|| batch.clone());
    }
    Ok(BatchSolve { solutions: lines, ..batch })
}
