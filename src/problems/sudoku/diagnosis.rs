//! Whether a grid has one solution, and if it has none, which givens are to blame.

use std::time::Duration;

use super::Sudoku;
use crate::search::{Algorithm, Collected, Goal, Halt, Outcome, Pulse, Request};
use crate::worker::job::Post;

pub enum Finding {
    One,
    Several(Box<[Sudoku; 2]>),
    /// With a minimal set of givens that cannot stand together, once it is known.
    None(Option<Sudoku>),
    Undecided,
}

pub fn diagnose(grid: Sudoku, post: &Post<Finding>) -> Result<Finding, Halt> {
    let timeout = Some(Duration::from_secs(2));
    let request = Request { limit: Some(2), timeout, ..Request::of(Goal::All) };
    let Collected { report, solutions } =
        Algorithm::usual().collect(&grid, request, &|| post.pulse())?;
    Ok(match (report.outcome, <[Sudoku; 2]>::try_from(solutions)) {
        (_, Ok(pair)) => Finding::Several(Box::new(pair)),
        (Outcome::Solved { .. }, _) => Finding::One,
        (Outcome::Impossible(_), _) => {
            post.send(Finding::None(None));
            Finding::None(Some(culprits(grid, &|| post.pulse())?))
        }
        _ => Finding::Undecided,
    })
}

/// Of a grid with no solution, keeps only the givens without any one of which it would have one.
pub fn culprits(mut grid: Sudoku, pulse: Pulse) -> Result<Sudoku, Halt> {
    let solver = Algorithm::usual();
    for cell in 0..grid.cells.len() {
        let given = std::mem::take(&mut grid.cells[cell]);
        if given != 0
            && solver.collect(&grid, Request::default(), pulse)?.report.tally.solutions > 0
        {
            grid.cells[cell] = given;
        }
    }
    Ok(grid)
}
