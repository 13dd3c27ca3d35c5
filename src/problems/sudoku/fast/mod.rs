//! The `fast` solver: deduce and guess, and hand a grid that resists to clause learning.

mod bitboard;
mod sat;
mod simd;

use super::candidates::{Candidates, Topology};
use super::{Shape, Sudoku};
use crate::search::{Ending, Interrupt, Progress, Run, SearchResult};

/// The solutions that are remembered, so that a change of method reports none twice.
const REMEMBERED: usize = 64;

pub fn solve(grid: &Sudoku, run: &mut Run<Sudoku>) -> SearchResult {
    let is_classic = grid.shape == Shape::CLASSIC;
    let guess = if is_classic { simd::search } else { guess_any };
    let mut budget = GuessBudget::new(run, if is_classic { 20_000 } else { 150 });
    if guess(grid, &mut budget)? {
        return Ok(Ending::Exhausted);
    }
    let topology = Topology::of(grid.shape);
    let Some(mut candidates) = Candidates::of(grid, topology) else { return Ok(Ending::Exhausted) };
    candidates.propagate(topology);
    while budget.known.len() < REMEMBERED {
        let Some(solution) = sat::solve(grid.shape, &candidates.0, &budget.known, budget.run)?
        else {
            return Ok(Ending::Exhausted);
        };
        budget.report(|| solution)?;
    }
    // A clause for each solution would fill the memory.
    budget.is_second_pass = true;
    guess(grid, &mut budget).map(|_| Ending::Exhausted)
}

/// A run, as the guessing solvers see it.
pub struct GuessBudget<'a, 'run> {
    pub run: &'a mut Run<'run, Sudoku>,
    /// Past this many nodes with few solutions, guessing is lost in a barren subtree.
    patience: u64,
    known: Vec<Sudoku>,
    is_second_pass: bool,
}

impl<'a, 'run> GuessBudget<'a, 'run> {
    pub fn new(run: &'a mut Run<'run, Sudoku>, patience: u64) -> Self {
        Self { run, patience, known: Vec::new(), is_second_pass: false }
    }

    /// Counts a node.
    #[inline]
    pub fn goes_on(&mut self, current: impl Fn() -> Progress<Sudoku>) -> Result<bool, Interrupt> {
        self.run.node(current)?;
        Ok(self.run.tally.nodes <= self.patience || self.known.len() == REMEMBERED)
    }

    #[inline]
    pub fn report(&mut self, solution: impl FnOnce() -> Sudoku) -> Result<(), Interrupt> {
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
fn guess_any(grid: &Sudoku, budget: &mut GuessBudget) -> Result<bool, Interrupt> {
    fn explore(
        mut candidates: Candidates,
        shape: Shape,
        depth: usize,
        budget: &mut GuessBudget,
    ) -> Result<bool, Interrupt> {
        let topology = Topology::of(shape);
        // Going down costs no patience: an empty grid needs a guess for most of its cells.
        budget.patience = budget.patience.max(3 * depth as u64);
        if !budget.goes_on(|| Progress {
            depth,
            share: None,
            partial: Some(candidates.grid(shape)),
        })? {
            return Ok(false);
        } else if !candidates.propagate(topology) {
            return Ok(true);
        }
        let Some(guesses) = candidates.guesses(topology) else {
            return budget.report(|| candidates.grid(shape)).map(|()| true);
        };
        for next in guesses.into_iter().filter_map(|guess| candidates.after(topology, guess)) {
            if !explore(next, shape, depth + 1, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
    Candidates::of(grid, Topology::of(grid.shape))
        .map_or(Ok(true), |candidates| explore(candidates, grid.shape, 0, budget))
}
