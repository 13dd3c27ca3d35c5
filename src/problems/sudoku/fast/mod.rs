//! The `fast` solver: constraint propagation with guesses, and a SAT solver for grids that resist.
//!
//! Guessing is the quickest on nearly every grid, but a wrong guess can lose it in a huge subtree
//! with no solution. Clause learning gets out of those, and is slower on all the rest. So:
//!
//! 1. Guess, as in Peter Norvig's essay on Sudoku, on the [`Candidates`] of `../candidates.rs`.
//! 2. Guessing is *lost* once it has gone too long without a solution. Go back to the top of the
//!    subtree that has given none, and ask `sat/mod.rs` for one there.
//! 3. If there is one, go on guessing in that subtree, but first along the way to that solution.
//!
//! The guesses alone share out the solutions. So none comes twice, and none need be remembered.
//!
//! A 9×9 starts in `simd.rs`, which guesses much faster. If that is lost, it leaves its open nodes
//! to the steps above.

mod bitboard;
mod sat;
mod simd;

use super::candidates::{Candidates, Guess, Topology};
use super::{Shape, Sudoku};
use crate::search::{Interrupt, Progress, Run, SearchEnd, SearchResult};

/// How many nodes guessing may go through without a solution. It only decides which method answers,
/// never what the solutions are.
#[derive(Clone, Copy)]
struct Patience {
    of_simd: u64,
    /// These nodes are far dearer, and the subtrees of a large grid far larger.
    of_any_size: u64,
}

pub fn solve(grid: &Sudoku, run: &mut Run<Sudoku>) -> SearchResult {
    solve_with(Patience { of_simd: 20_000, of_any_size: 150 }, grid, run)
}

fn solve_with(patience: Patience, grid: &Sudoku, run: &mut Run<Sudoku>) -> SearchResult {
    let shape = grid.shape;
    let roots = if shape == Shape::CLASSIC {
        let left_open = simd::search(grid, patience.of_simd, run)?;
        left_open.iter().filter_map(bitboard::candidates_of).collect()
    } else {
        Vec::from_iter(Candidates::of(grid, Topology::of(shape)))
    };
    for mut root in roots {
        if root.propagate(Topology::of(shape)) {
            let mut search = Search {
                run,
                shape,
                root: &root,
                path: Vec::new(),
                solver: None,
                patience: patience.of_any_size,
                barren_nodes: 0,
            };
            if search.explore(root.clone(), None)? == Explored::Lost {
                search.rescue(root.clone())?;
            }
        }
    }
    Ok(SearchEnd::Exhausted)
}

#[derive(PartialEq, Eq)]
enum Explored {
    Wholly,
    /// No solution of the subtree has been reported, and it may have some.
    Lost,
}

struct Search<'a, 'run> {
    run: &'a mut Run<'run, Sudoku>,
    shape: Shape,
    root: &'a Candidates,
    /// The guesses that lead from the root to the current node.
    path: Vec<Guess>,
    /// It is made when it is first needed. What it learns in one subtree serves in all the others.
    solver: Option<sat::Solver>,
    patience: u64,
    /// The nodes since the last solution, or the last rescue.
    barren_nodes: u64,
}

impl Search<'_, '_> {
    /// Reports the solutions under a node, but for `known`, which is one of them.
    fn explore(
        &mut self,
        mut node: Candidates,
        known: Option<&Sudoku>,
    ) -> Result<Explored, Interrupt> {
        let (shape, depth) = (self.shape, self.path.len());
        let topology = Topology::of(shape);
        self.run.node(|| Progress { depth, share: None, partial: Some(node.grid(shape)) })?;
        if known.is_none() && self.is_out_of_patience() {
            return Ok(Explored::Lost);
        } else if !node.propagate(topology) {
            return Ok(Explored::Wholly);
        }
        let Some(mut guesses) = node.guesses(topology) else {
            if known.is_none() {
                self.run.found(|| node.grid(shape))?;
            }
            self.barren_nodes = 0;
            return Ok(Explored::Wholly);
        };
        let known_after = |guess: Guess| known.filter(|solution| guess.holds_in(solution));
        guesses.sort_by_key(|&guess| known_after(guess).is_none());
        let solutions_before = self.run.tally.solutions;
        for guess in guesses {
            let Some(next) = node.after(topology, guess) else { continue };
            self.path.truncate(depth);
            self.path.push(guess);
            if self.explore(next, known_after(guess))? == Explored::Wholly {
                continue;
            } else if known.is_none() && self.run.tally.solutions == solutions_before {
                self.path.truncate(depth);
                return Ok(Explored::Lost);
            }
            self.rescue(node.after(topology, guess).expect("this guess has just held"))?;
        }
        Ok(Explored::Wholly)
    }

    /// Counts a node.
    fn is_out_of_patience(&mut self) -> bool {
        /// An empty grid needs a guess for most of its cells, so patience grows with the depth.
        const NODES_FOR_A_LEVEL: u64 = 3;
        self.barren_nodes += 1;
        self.barren_nodes > self.patience.max(NODES_FOR_A_LEVEL * self.path.len() as u64)
    }

    /// Reports the solutions under the node where guessing was lost, at the end of the path.
    fn rescue(&mut self, node: Candidates) -> Result<(), Interrupt> {
        let new_solver = || sat::Solver::new(self.root.grid(self.shape), &self.root.0);
        let solver = self.solver.get_or_insert_with(new_solver);
        self.barren_nodes = 0;
        if let Some(solution) = solver.solution_with(&self.path, self.run)? {
            self.run.found(|| solution.clone())?;
            self.explore(node, Some(&solution))?;
        }
        Ok(())
    }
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
        for nodes in [0, 1, 5, u64::MAX] {
            let mut solutions = Vec::new();
            let mut run = Run::new(Request::of(Goal::All), &mut solutions);
            solve_with(Patience { of_simd: 0, of_any_size: nodes }, &empty, &mut run).unwrap();
            let distinct =
                std::collections::HashSet::<_>::from_iter(solutions.iter().map(Sudoku::line));
            assert_eq!([solutions.len(), distinct.len()], [288; 2], "{nodes}");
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
            let patience = Patience { of_simd: seed % 7, of_any_size: seed % 3 };
            solve_with(patience, &grid, &mut run).unwrap();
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
