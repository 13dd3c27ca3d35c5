//! Keeps, of all that was found in a text, what was meant as a puzzle.

use std::collections::VecDeque;
use std::iter;

use super::FoundGrids;
use super::cell::SMALL_GRID_CELLS;
use super::finding::{FoundGrid, Likelihood};
use super::passed_over::{Remains, Selected, with_warnings};
use crate::message;
use crate::model::{Entries, Entry};
use crate::problems::sudoku::Sudoku;

/// The puzzles among the findings. There is always one entry at least, which may be an error.
pub fn puzzles(findings: FoundGrids) -> Entries<Sudoku> {
    Box::new(numbered(with_warnings(without_solutions(select(findings)))))
}

/// Gives the likely findings as puzzles, and the doubtful ones as warnings. A text that has no
/// likely one gives what came nearest.
fn select(findings: FoundGrids) -> impl Iterator<Item = Selected> {
    let mut findings = findings.fuse();
    let mut nearest: Option<FoundGrid> = None;
    let mut has_given = false;
    let nearness =
        |finding: &FoundGrid| (finding.likelihood, finding.entry.board.is_ok(), finding.size);
    iter::from_fn(move || {
        for finding in findings.by_ref() {
            if finding.is_likely() {
                has_given = true;
                return Some(Selected::Puzzle(finding.entry));
            }
            let remains = Remains::of(&finding);
            if nearest.as_ref().is_none_or(|nearest| nearness(&finding) > nearness(nearest)) {
                nearest = Some(finding);
            }
            if let Some(remains) = remains {
                return Some(Selected::PassedOver(remains));
            }
        }
        if has_given {
            return None;
        }
        has_given = true;
        Some(Selected::Puzzle(last_resort(nearest.take())))
    })
}

/// A grid with a slip is opened, so that the slip can be seen, and so is a nearly empty one.
/// Code and tables of numbers are never pointed at.
fn last_resort(nearest: Option<FoundGrid>) -> Entry<Sudoku> {
    let is_meant = |it: &FoundGrid| {
        let is_lawful = it.entry.board.as_ref().is_ok_and(|grid| !grid.has_conflict());
        it.size >= SMALL_GRID_CELLS && (it.likelihood > Likelihood::Low || is_lawful)
    };
    let Some(FoundGrid { entry, .. }) = nearest.filter(is_meant) else {
        return Entry::new(1, Err(message!("sudoku-error-no-grid")));
    };
    let board = entry.board.map_err(|cause| message!("sudoku-error-nearest", cause = cause));
    Entry { board, ..entry }
}

/// Drops a full grid that solves a puzzle before it, or the one just after it.
fn without_solutions(selected: impl Iterator<Item = Selected>) -> impl Iterator<Item = Selected> {
    let mut selected = selected.peekable();
    let mut earlier = RecentPuzzles::default();
    iter::from_fn(move || {
        loop {
            let item = selected.next()?;
            let Some(grid) = item.grid() else { return Some(item) };
            if grid.cells.contains(&0) {
                earlier.remember(&grid.cells);
                return Some(item);
            }
            let next = selected.peek().and_then(Selected::grid);
            let mut puzzles = earlier.0.iter().rev().chain(next.map(|next| &next.cells));
            if !puzzles.any(|puzzle| completes(&grid.cells, puzzle)) || grid.has_conflict() {
                return Some(item);
            }
        }
    })
}

/// The cells of the last puzzles, for a sheet that gives all its solutions at the end.
#[derive(Default)]
struct RecentPuzzles(VecDeque<Vec<u8>>);

impl RecentPuzzles {
    const MOST: usize = 200;

    fn remember(&mut self, cells: &[u8]) {
        // The oldest one's memory is used again, since this runs for each of millions of lines.
        let oldest = if self.0.len() == Self::MOST { self.0.pop_front() } else { None };
        let mut copy = oldest.unwrap_or_default();
        cells.clone_into(&mut copy);
        self.0.push_back(copy);
    }
}

/// Whether `full` is the solution of `puzzle`, allowing for a slip in a given or two. An empty grid
/// and a full one are no puzzles.
fn completes(full: &[u8], puzzle: &[u8]) -> bool {
    const MOST_SLIPS: usize = 2;
    const GIVENS_FOR_A_SLIP: usize = 10;
    let givens = || full.iter().zip(puzzle).filter(|(_, given)| **given != 0);
    let slips = givens().filter(|(value, given)| value != given).take(MOST_SLIPS + 1).count();
    full.len() == puzzle.len()
        && slips <= MOST_SLIPS
        && puzzle.contains(&0)
        && givens().count() > slips * GIVENS_FOR_A_SLIP
}

/// Counts the entries that share a line, so that an error can say which it is about.
fn numbered(entries: impl Iterator<Item = Entry<Sudoku>>) -> impl Iterator<Item = Entry<Sudoku>> {
    let mut previous_line = 0;
    let mut count = 0;
    entries.map(move |mut entry| {
        count = if entry.place.line == previous_line { count + 1 } else { 1 };
        previous_line = entry.place.line;
        entry.place.number_on_line = count;
        entry
    })
}
