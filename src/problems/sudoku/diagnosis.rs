//! Whether a grid has one solution, and if it has none, which givens are to blame.

use std::time::Duration;

use super::Sudoku;
use crate::cancel::{CancelCheck, Cancelled};
use crate::model::{Algorithm, Collected};
use crate::search::{Goal, Outcome, Request};

pub enum Diagnosis {
    One,
    Several(Box<[Sudoku; 2]>),
    /// The suspects are filled in once they are known.
    None(Option<Suspects>),
    Undecided,
}

/// The givens to blame for a grid with no solution.
#[derive(Clone)]
pub struct Suspects {
    pub likeliest: Vec<usize>,
    /// If only one given is wrong, and it is not among the likeliest, it is one of these.
    pub others: Vec<usize>,
    /// Whether changing any one of these cells mends the grid. If not, no single change does, and
    /// they are a minimal set of givens that cannot stand together.
    pub is_one_enough: bool,
}

/// `show` is told that there is no solution before the suspects are worked out.
pub fn diagnose(
    grid: Sudoku,
    cancel_check: CancelCheck,
    show: impl Fn(Diagnosis),
) -> Result<Diagnosis, Cancelled> {
    let Collected { report, solutions } =
        Algorithm::usual().collect(&grid, up_to_two(), cancel_check)?;
    Ok(match (report.outcome, <[Sudoku; 2]>::try_from(solutions)) {
        (_, Ok(pair)) => Diagnosis::Several(Box::new(pair)),
        (Outcome::Solved { .. }, _) => Diagnosis::One,
        (Outcome::Impossible(_), _) => {
            show(Diagnosis::None(None));
            Diagnosis::None(Some(suspects(&grid, cancel_check)?))
        }
        _ => Diagnosis::Undecided,
    })
}

/// A request for two solutions, which is enough to tell one from several.
fn up_to_two() -> Request {
    Request { limit: Some(2), timeout: Some(Duration::from_secs(2)), ..Request::of(Goal::All) }
}

fn has_solution(grid: &Sudoku, cancel_check: CancelCheck) -> Result<bool, Cancelled> {
    let found = Algorithm::usual().collect(grid, Request::default(), cancel_check)?;
    Ok(found.report.tally.solutions > 0)
}

/// Finds the givens that may be mistyped. A lone slip is in every set of givens that cannot stand
/// together, and the grid has a solution without it. If the puzzle was a proper one, and has been
/// entered to its end, some value in its place gives exactly one.
fn suspects(grid: &Sudoku, cancel_check: CancelCheck) -> Result<Suspects, Cancelled> {
    let culprits = culprits(grid.clone(), cancel_check)?;
    let all = Vec::from_iter((0..grid.cells.len()).filter(|&cell| culprits.cells[cell] != 0));
    let mut mending = Vec::new();
    let mut mending_properly = Vec::new();
    for &cell in &all {
        let mut changed = grid.clone();
        changed.cells[cell] = 0;
        if !has_solution(&changed, cancel_check)? {
            continue;
        }
        mending.push(cell);
        for value in changed.candidates(cell) {
            changed.cells[cell] = value;
            let found = Algorithm::usual().collect(&changed, up_to_two(), cancel_check)?;
            if found.report.outcome == (Outcome::Solved { exhaustive: true })
                && found.solutions.len() == 1
            {
                mending_properly.push(cell);
                break;
            }
        }
    }
    let is_one_enough = !mending.is_empty();
    let possible = if is_one_enough { mending } else { all };
    let is_likeliest =
        |cell: &usize| mending_properly.is_empty() || mending_properly.contains(cell);
    let (likeliest, others) = possible.into_iter().partition(is_likeliest);
    Ok(Suspects { likeliest, others, is_one_enough })
}

/// Reduces a grid with no solution to a minimal set of givens that still has none.
pub fn culprits(mut grid: Sudoku, cancel_check: CancelCheck) -> Result<Sudoku, Cancelled> {
    for cell in 0..grid.cells.len() {
        let given = std::mem::take(&mut grid.cells[cell]);
        if given != 0 && has_solution(&grid, cancel_check)? {
            grid.cells[cell] = given;
        }
    }
    Ok(grid)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_one_wrong_given_of_a_proper_puzzle_is_among_a_few_suspects() {
        let puzzle = Sudoku::default();
        let mut counts = Vec::new();
        for cell in (0..puzzle.cells.len()).filter(|&cell| puzzle.cells[cell] != 0) {
            let mut mistyped = puzzle.clone();
            for value in puzzle.candidates(cell) {
                mistyped.cells[cell] = value;
                if !has_solution(&mistyped, &|| Ok(())).unwrap() {
                    let found = suspects(&mistyped, &|| Ok(())).unwrap();
                    assert!(found.is_one_enough && found.likeliest.contains(&cell));
                    counts.push(found.likeliest.len());
                }
            }
        }
        counts.sort_unstable();
        assert!(counts.len() > 10 && counts[counts.len() / 2] <= 5, "{counts:?}");
    }

    #[test]
    fn a_wrong_given_is_a_suspect_at_every_point_of_typing_the_grid() {
        let puzzle = Sudoku::default();
        let givens = Vec::from_iter((0..81).filter(|&cell| puzzle.cells[cell] != 0));
        let mut less_likely = 0;
        for &slip in &givens {
            for value in puzzle.candidates(slip) {
                let mut typed = Sudoku::empty(puzzle.shape);
                for &cell in &givens {
                    typed.cells[cell] = if cell == slip { value } else { puzzle.cells[cell] };
                    if !has_solution(&typed, &|| Ok(())).unwrap() {
                        let found = suspects(&typed, &|| Ok(())).unwrap();
                        assert!(found.likeliest.contains(&slip) || found.others.contains(&slip));
                        less_likely += usize::from(found.others.contains(&slip));
                    }
                }
            }
        }
        assert!(less_likely > 0);
    }
}
