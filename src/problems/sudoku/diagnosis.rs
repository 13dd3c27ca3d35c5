//! Whether a grid has one solution, and if it has none, which givens are to blame.

use std::time::Duration;

use super::Sudoku;
use crate::cancel::{CancelCheck, Cancelled};
use crate::model::{Algorithm, Collected};
use crate::search::{Goal, Outcome, Request};

pub enum Finding {
    One,
    Several(Box<[Sudoku; 2]>),
    None(Blame),
    Undecided,
}

/// Each part is filled in once it is known.
#[derive(Clone, Default)]
pub struct Blame {
    /// The cell of the given whose entry left the grid with no solution.
    pub slip: Option<usize>,
    /// A minimal set of givens that cannot stand together.
    pub culprits: Option<Sudoku>,
}

/// `entered` are the givens that were typed, the latest last. `show` hears of each part of the
/// blame as it is found.
pub fn diagnose(
    grid: Sudoku,
    entered: &[usize],
    cancel_check: CancelCheck,
    show: impl Fn(Finding),
) -> Result<Finding, Cancelled> {
    let timeout = Some(Duration::from_secs(2));
    let request = Request { limit: Some(2), timeout, ..Request::of(Goal::All) };
    let Collected { report, solutions } =
        Algorithm::usual().collect(&grid, request, cancel_check)?;
    Ok(match (report.outcome, <[Sudoku; 2]>::try_from(solutions)) {
        (_, Ok(pair)) => Finding::Several(Box::new(pair)),
        (Outcome::Solved { .. }, _) => Finding::One,
        (Outcome::Impossible(_), _) => {
            show(Finding::None(Blame::default()));
            let slip = slip(grid.clone(), entered, cancel_check)?;
            show(Finding::None(Blame { slip, culprits: None }));
            let culprits = Some(culprits(grid, cancel_check)?);
            Finding::None(Blame { slip, culprits })
        }
        _ => Finding::Undecided,
    })
}

fn has_solution(grid: &Sudoku, cancel_check: CancelCheck) -> Result<bool, Cancelled> {
    let found = Algorithm::usual().collect(grid, Request::default(), cancel_check)?;
    Ok(found.report.tally.solutions > 0)
}

/// Takes the typed givens back, from the latest, until the grid has a solution again.
fn slip(
    mut grid: Sudoku,
    entered: &[usize],
    cancel_check: CancelCheck,
) -> Result<Option<usize>, Cancelled> {
    for &cell in entered.iter().rev() {
        grid.cells[cell] = 0;
        if has_solution(&grid, cancel_check)? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// Of a grid with no solution, keeps only the givens without any one of which it would have one.
pub fn culprits(mut grid: Sudoku, cancel_check: CancelCheck) -> Result<Sudoku, Cancelled> {
    for cell in 0..grid.cells.len() {
        let given = std::mem::take(&mut grid.cells[cell]);
        if given != 0 && has_solution(&grid, cancel_check)? {
            grid.cells[cell] = given;
        }
    }
    Ok(grid)
}
