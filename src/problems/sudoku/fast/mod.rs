//! The `fast` solver: deduce and guess, and hand a grid that resists to clause learning.

mod bitboard;
mod sat;
mod simd;

use super::candidates::{Links, Marks};
use super::{Shape, Sudoku};
use crate::search::{Ending, Glimpse, Halt, Run, Searched};

/// The solutions that are remembered, so that a change of method reports none twice.
const REMEMBERED: usize = 64;

pub fn solve(grid: &Sudoku, run: &mut Run<Sudoku>) -> Searched {
    let is_classic = grid.shape == Shape::CLASSIC;
    let guess = if is_classic { simd::search } else { guess_any };
    let mut hunt = Hunt::new(run, if is_classic { 20_000 } else { 150 });
    if guess(grid, &mut hunt)? {
        return Ok(Ending::Exhausted);
    }
    let links = Links::of(grid.shape);
    let Some(mut marks) = Marks::of(grid, links) else { return Ok(Ending::Exhausted) };
    marks.settle(links);
    while hunt.known.len() < REMEMBERED {
        let Some(solution) = sat::solve(grid.shape, &marks.0, &hunt.known, hunt.run)? else {
            return Ok(Ending::Exhausted);
        };
        hunt.report(|| solution)?;
    }
    // A clause for each solution would fill the memory.
    hunt.is_second_pass = true;
    guess(grid, &mut hunt).map(|_| Ending::Exhausted)
}

/// A run, as the guessing solvers see it.
pub struct Hunt<'a, 'run> {
    pub run: &'a mut Run<'run, Sudoku>,
    /// Past this many nodes with few solutions, guessing is lost in a barren subtree.
    patience: u64,
    known: Vec<Sudoku>,
    is_second_pass: bool,
}

impl<'a, 'run> Hunt<'a, 'run> {
    pub fn new(run: &'a mut Run<'run, Sudoku>, patience: u64) -> Self {
        Self { run, patience, known: Vec::new(), is_second_pass: false }
    }

    /// Counts a node.
    #[inline]
    pub fn goes_on(&mut self, look: impl Fn() -> Glimpse<Sudoku>) -> Result<bool, Halt> {
        self.run.node(look)?;
        Ok(self.run.tally.nodes <= self.patience || self.known.len() == REMEMBERED)
    }

    #[inline]
    pub fn report(&mut self, solution: impl FnOnce() -> Sudoku) -> Result<(), Halt> {
        if self.known.len() == REMEMBERED && !self.is_second_pass {
            return self.run.found(solution);
        }
        let solution = solution();
        if self.is_second_pass && self.known.contains(&solution) {
            return Ok(());
        }
        self.run.found(|| solution.clone())?;
        self.known.extend((self.known.len() < REMEMBERED).then_some(solution));
        Ok(())
    }
}

/// False if it gives up.
fn guess_any(grid: &Sudoku, hunt: &mut Hunt) -> Result<bool, Halt> {
    fn explore(
        mut marks: Marks,
        shape: Shape,
        depth: usize,
        hunt: &mut Hunt,
    ) -> Result<bool, Halt> {
        let links = Links::of(shape);
        // Going down costs no patience: an empty grid needs a guess for most of its cells.
        hunt.patience = hunt.patience.max(3 * depth as u64);
        if !hunt.goes_on(|| Glimpse { depth, share: None, partial: Some(marks.grid(shape)) })? {
            return Ok(false);
        } else if !marks.settle(links) {
            return Ok(true);
        }
        let Some(guesses) = marks.guesses(links) else {
            return hunt.report(|| marks.grid(shape)).map(|()| true);
        };
        for next in guesses.into_iter().filter_map(|guess| marks.after(links, guess)) {
            if !explore(next, shape, depth + 1, hunt)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
    Marks::of(grid, Links::of(grid.shape))
        .map_or(Ok(true), |marks| explore(marks, grid.shape, 0, hunt))
}
