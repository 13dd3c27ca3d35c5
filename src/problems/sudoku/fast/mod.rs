//! The `fast` solver: constraint propagation with guesses, and a SAT solver for grids that resist.
//!
//! Guessing is the quickest on nearly every grid, but an early wrong guess can lose it in a huge
//! subtree with no solution. Clause learning gets out of those, and is slower on all the rest. So:
//!
//! 1. Guess, within a budget of nodes: `simd.rs` for a 9×9, [`guess_any`] for other sizes. The
//!    latter is the method of Peter Norvig's essay on Sudoku, on the [`Candidates`] of
//!    `../candidates.rs`.
//! 2. If the budget runs out, ask `sat/mod.rs` for one solution after another, each unlike those
//!    known.
//! 3. If a grid turns out to have [`REMEMBERED`] solutions, it is not a hard one, and a clause for
//!    each further solution would fill the memory. Guess again from the start, with no budget.
//!
//! The invariant is that no solution is reported twice. [`GuessBudget`] keeps the first ones for
//! that: step 2 rules them out by clauses, and step 3 passes over them. Once it has its fill, the
//! budget no longer applies, so a change of method never comes after a solution that was not kept.

mod bitboard;
mod sat;
mod simd;

use super::candidates::{Candidates, Topology};
use super::{Shape, Sudoku};
use crate::search::{Interrupt, Progress, Run, SearchEnd, SearchResult};

/// How many solutions are remembered, so that a change of method reports none twice.
const REMEMBERED: usize = 64;

/// The budgets for guessing, in nodes. A node of a large grid is far dearer than one of a 9×9, and
/// its subtrees far larger. They only decide which method answers, never what the solutions are.
const CLASSIC_BUDGET: u64 = 20_000;
const OTHER_BUDGET: u64 = 150;

pub fn solve(grid: &Sudoku, run: &mut Run<Sudoku>) -> SearchResult {
    let max_nodes = if grid.shape == Shape::CLASSIC { CLASSIC_BUDGET } else { OTHER_BUDGET };
    solve_within(grid, GuessBudget::new(run, max_nodes))
}

fn solve_within(grid: &Sudoku, mut budget: GuessBudget) -> SearchResult {
    let guess = if grid.shape == Shape::CLASSIC { simd::search } else { guess_any };
    if guess(grid, &mut budget)? {
        return Ok(SearchEnd::Exhausted);
    }
    let topology = Topology::of(grid.shape);
    let Some(mut candidates) = Candidates::of(grid, topology) else {
        return Ok(SearchEnd::Exhausted);
    };
    if !candidates.propagate(topology) {
        return Ok(SearchEnd::Exhausted);
    }
    let mut solver = sat::Solver::new(candidates.grid(grid.shape), &candidates.0);
    budget.known.iter().for_each(|solution| solver.rule_out(solution));
    while budget.known.len() < REMEMBERED {
        let Some(solution) = solver.next_solution(budget.run)? else {
            return Ok(SearchEnd::Exhausted);
        };
        budget.report(|| solution)?;
    }
    budget.is_second_pass = true;
    guess(grid, &mut budget).map(|_| SearchEnd::Exhausted)
}

/// A run, with the nodes that guessing may spend and the first solutions that it has found.
pub struct GuessBudget<'a, 'run> {
    pub run: &'a mut Run<'run, Sudoku>,
    /// Past this many nodes with few solutions, guessing is lost in a barren subtree.
    max_nodes: u64,
    known: Vec<Sudoku>,
    is_second_pass: bool,
}

impl<'a, 'run> GuessBudget<'a, 'run> {
    pub fn new(run: &'a mut Run<'run, Sudoku>, max_nodes: u64) -> Self {
        Self { run, max_nodes, known: Vec::new(), is_second_pass: false }
    }

    /// Counts a node. Returns false once the budget is spent.
    #[inline]
    pub fn goes_on(&mut self, current: impl Fn() -> Progress<Sudoku>) -> Result<bool, Interrupt> {
        self.run.node(current)?;
        Ok(self.run.tally.nodes <= self.max_nodes || self.known.len() == REMEMBERED)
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
        if self.known.len() < REMEMBERED {
            self.known.push(solution);
        }
        Ok(())
    }
}

/// Searches a grid of any size by guessing. Returns false if the budget runs out first.
fn guess_any(grid: &Sudoku, budget: &mut GuessBudget) -> Result<bool, Interrupt> {
    fn explore(
        mut candidates: Candidates,
        shape: Shape,
        depth: usize,
        budget: &mut GuessBudget,
    ) -> Result<bool, Interrupt> {
        let topology = Topology::of(shape);
        // An empty grid needs a guess for most of its cells, so the budget grows with the depth.
        const NODES_FOR_A_LEVEL: u64 = 3;
        budget.max_nodes = budget.max_nodes.max(NODES_FOR_A_LEVEL * depth as u64);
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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_pcg::Pcg32;

    use super::*;
    use crate::cancel::never;
    use crate::model::{Algorithm, Difficulty, Problem, Recipe};
    use crate::search::{Goal, Request};

    #[test]
    fn no_solution_is_given_twice_wherever_the_method_changes() {
        let empty = Sudoku::empty(Shape::ALL[0]);
        for max_nodes in [0, 30, 90, u64::MAX] {
            let mut solutions = Vec::new();
            let mut run = Run::new(Request::of(Goal::All), &mut solutions);
            solve_within(&empty, GuessBudget::new(&mut run, max_nodes)).unwrap();
            let distinct =
                std::collections::HashSet::<_>::from_iter(solutions.iter().map(Sudoku::line));
            assert_eq!([solutions.len(), distinct.len()], [288; 2], "{max_nodes}");
        }
    }

    /// With one given taken away or changed, a hard puzzle has a few solutions or none.
    #[test]
    fn clause_learning_finds_the_solutions_that_the_course_algorithm_does() {
        let mut rng = Pcg32::seed_from_u64(1);
        let course_algorithm = Algorithm::<Sudoku>::named("propagate").unwrap();
        let mut impossible = 0;
        let mut ambiguous = 0;
        for seed in 0..120 {
            let size = if seed % 10 == 0 { 12 } else { 9 };
            let recipe = Recipe { size, difficulty: Difficulty::Hard, seed };
            let grid = (Sudoku::GENERATOR.unwrap().make)(recipe, &never).unwrap();
            let mut grid = grid.of::<Sudoku>().clone();
            let givens =
                Vec::from_iter((0..grid.cells.len()).filter(|&cell| grid.cells[cell] != 0));
            let cell = *givens.choose(&mut rng).unwrap();
            grid.cells[cell] = 0;
            if seed % 2 == 1 {
                grid.cells[cell] = grid.candidates(cell).last().unwrap();
            }

            let mut solutions = Vec::new();
            let mut run = Run::new(Request::of(Goal::All), &mut solutions);
            solve_within(&grid, GuessBudget::new(&mut run, 0)).unwrap();
            let expected =
                course_algorithm.collect(&grid, Request::of(Goal::All), &never).unwrap().solutions;
            let [found, expected] = [solutions, expected].map(|list| {
                let mut lines = Vec::from_iter(list.iter().map(Sudoku::line));
                lines.sort();
                lines
            });
            assert_eq!(found, expected, "{}", grid.line());
            impossible += usize::from(found.is_empty());
            ambiguous += usize::from(found.len() > 1);
        }
        assert!(impossible >= 5 && ambiguous >= 20, "{impossible}, {ambiguous}");
    }
}
