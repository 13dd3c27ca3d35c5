//! Whether the values that someone has written so far lead to a solution.

use super::deduction::{self, Deduction};
use crate::cancel::{CancelCheck, Cancelled};
use crate::model::Algorithm;
use crate::problems::sudoku::Sudoku;
use crate::search::{Goal, Outcome, Request};
use crate::widgets::prospect::CanFinish;

pub enum Review {
    /// The values lead to a solution. This holds the next step, or `None` if the grid is full.
    Sound(Option<Deduction>),
    /// The cells whose values must go.
    Mistakes(Vec<usize>),
    /// The givens themselves have no solution.
    Unsolvable,
    Undecided,
}

pub fn review(
    givens: &Sudoku,
    written: &Sudoku,
    cancel_check: CancelCheck,
) -> Result<Review, Cancelled> {
    if !written.has_conflict() {
        let found = Algorithm::usual().collect(written, CanFinish::request(), cancel_check)?;
        if let Some(solution) = found.solutions.first() {
            return Ok(Review::Sound(deduction::next(written, solution)));
        } else if found.report.outcome == Outcome::Stopped {
            return Ok(Review::Undecided);
        }
    }
    let request = Request { goal: Goal::All, limit: Some(2), ..CanFinish::request() };
    let found = Algorithm::usual().collect(givens, request, cancel_check)?;
    Ok(match (found.report.outcome, &found.solutions[..]) {
        (Outcome::Solved { exhaustive: true }, [solution]) => {
            let differing = written.differences(solution);
            Review::Mistakes(differing.filter(|&cell| written.cells[cell] != 0).collect())
        }
        (Outcome::Impossible(_), _) => Review::Unsolvable,
        (_, []) => Review::Undecided,
        _ => Review::Mistakes(misfits(givens, written, cancel_check)?),
    })
}

/// Finds the wrong values in a grid with several solutions, where a value is only wrong beside
/// others. The values are put in one by one, and those that leave no solution are returned.
fn misfits(
    givens: &Sudoku,
    written: &Sudoku,
    cancel_check: CancelCheck,
) -> Result<Vec<usize>, Cancelled> {
    let mut kept = givens.clone();
    let mut misfits = Vec::new();
    for cell in written.differences(givens) {
        kept.cells[cell] = written.cells[cell];
        if kept.has_conflict() || CanFinish::about(&kept, cancel_check)? == CanFinish::No {
            kept.cells[cell] = 0;
            misfits.push(cell);
        }
    }
    Ok(misfits)
}
