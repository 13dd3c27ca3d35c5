//! A SAT solver made for Sudoku, by *conflict-driven clause learning*, as in GRASP and MiniSat.
//!
//! There is a variable for each *candidate* that propagation has left: "this cell holds this
//! value". A candidate is in four *groups*: the values of its cell, and the places of its value in
//! its row, its column and its box. A solution has exactly one candidate of each group.
//!
//! The search repeats three things:
//!
//! 1. It places a candidate or strikes it out, as `branching.rs` chooses.
//! 2. It draws the consequences: those of the groups in `trail.rs`, and those of the learnt clauses
//!    in `clauses.rs`.
//! 3. At a contradiction, `analysis.rs` finds the few facts that caused it. "Not all of these" is
//!    learnt as a clause, and the search jumps back to the first point where that clause says
//!    something.
//!
//! A general solver would need a clause for each pair in a group. Here a group is one word, with a
//! bit for each candidate that is left.
//!
//! It is asked for a solution with some *assumptions*, which are simply its first choices. So what
//! it learns holds without them, and serves the next question. Each choice counts as a node of the
//! run.

mod analysis;
mod branching;
mod clauses;
mod literal;
mod trail;

use self::analysis::Analyser;
use self::branching::{Branching, Style};
use self::clauses::Clauses;
use self::literal::Literal;
use self::trail::{Reason, Trail, Truth};
use crate::problems::sudoku::Sudoku;
use crate::problems::sudoku::candidates::Guess;
use crate::problems::sudoku::values::Values;
use crate::search::{Interrupt, Progress, Run};

/// How many conflicts the search goes on for, after so many restarts. At a *restart* it takes back
/// every choice but keeps what it has learnt, so that a choice made in ignorance does not hold it
/// long.
///
/// It follows Luby's sequence, 1 1 2 1 1 2 4 …, which gives short and long tries the same total
/// time.
fn conflicts_before_restart(restarts: u64) -> u64 {
    const SHORTEST_TRY: u64 = 100;
    // Counted from 1, the term at 2ᵏ − 1 is 2ᵏ⁻¹, and after it the sequence starts again.
    let mut place = restarts + 1;
    while !(place + 1).is_power_of_two() {
        place -= (1 << place.ilog2()) - 1;
    }
    SHORTEST_TRY * place.div_ceil(2)
}

/// The two styles of branching each have this many tries in their turn, which is 8,000 conflicts or
/// more.
const RESTARTS_IN_A_TURN: u64 = 32;

struct Candidate {
    cell: usize,
    value: u8,
}

pub struct Solver {
    /// The cells that were known from the start.
    givens: Sudoku,
    candidates: Vec<Candidate>,
    trail: Trail,
    clauses: Clauses,
    analyser: Analyser,
    /// The style of branching whose turn it is, and the other style.
    branching: Branching,
    resting: Branching,
    conflicts: u64,
}

impl Solver {
    /// `values` holds the bits of each cell's candidates. `givens` has the cells that have only
    /// one, and there must be no hidden single and no contradiction among the rest.
    pub fn new(givens: Sudoku, values: &[u32]) -> Self {
        let shape = givens.shape;
        let candidates_of =
            |cell: usize| Values(values[cell]).map(move |value| Candidate { cell, value });
        let candidates = Vec::from_iter(givens.empty_cells().flat_map(candidates_of));
        // The cells' groups come first, then those of each unit, value by value.
        let side = usize::from(shape.side());
        let mut groups = vec![Vec::new(); 4 * shape.area()];
        for (index, &Candidate { cell, value }) in candidates.iter().enumerate() {
            groups[cell].push(Literal::placed(index));
            for unit in shape.units_of(cell) {
                let group = shape.area() + shape.index(unit) * side + usize::from(value - 1);
                groups[group].push(Literal::placed(index));
            }
        }
        groups.retain(|members| !members.is_empty());
        Self {
            trail: Trail::new(candidates.len(), groups),
            clauses: Clauses::new(candidates.len()),
            analyser: Analyser::new(candidates.len()),
            branching: Branching::new(Style::Thorough, candidates.len()),
            resting: Branching::new(Style::Hopeful, candidates.len()),
            givens,
            candidates,
            conflicts: 0,
        }
    }

    /// A solution in which all the guesses hold. If the grid itself has none, that is the last
    /// question that may be asked.
    pub fn solution_with(
        &mut self,
        guesses: &[Guess],
        run: &mut Run<Sudoku>,
    ) -> Result<Option<Sudoku>, Interrupt> {
        let assumptions = Vec::from_iter(guesses.iter().map(|&guess| self.literal_of(guess)));
        self.trail.go_back_to(0);
        self.clauses.forget_some(self.conflicts);
        let mut restarts = 0;
        let mut next_restart = self.conflicts + conflicts_before_restart(restarts);
        loop {
            if let Some(conflict) = self.clauses.propagate(&mut self.trail) {
                if self.trail.level() == 0 {
                    return Ok(None);
                }
                self.learn_from(conflict);
            } else if self.conflicts >= next_restart {
                restarts += 1;
                next_restart = self.conflicts + conflicts_before_restart(restarts);
                self.branching.restart();
                if restarts.is_multiple_of(RESTARTS_IN_A_TURN) {
                    std::mem::swap(&mut self.branching, &mut self.resting);
                }
                self.trail.go_back_to(0);
                self.clauses.forget_some(self.conflicts);
            } else {
                let unmet = assumptions.iter().find(|&&it| self.trail.truth(it) != Truth::True);
                let Some(choice) = unmet.copied().or_else(|| self.branching.choose(&self.trail))
                else {
                    return Ok(Some(self.grid()));
                };
                if self.trail.truth(choice) == Truth::False {
                    return Ok(None);
                }
                let depth = self.trail.level().into();
                run.node(|| Progress { depth, share: None, partial: Some(self.grid()) })?;
                self.trail.choose(choice);
            }
        }
    }

    /// The literal that places a guess.
    fn literal_of(&self, guess: Guess) -> Literal {
        let is_before = |it: &Candidate| (it.cell, it.value) < (guess.cell, guess.value());
        Literal::placed(self.candidates.partition_point(is_before))
    }

    fn learn_from(&mut self, conflict: Reason) {
        self.conflicts += 1;
        let Self { trail, clauses, analyser, branching, conflicts, .. } = self;
        let learnt = analyser.analyse(conflict, trail, clauses);
        branching.aim_at(trail.before_last_choice());
        branching.reward(&learnt.involved);
        clauses.mark_used(&learnt.clauses_used, *conflicts);
        trail.go_back_to(learnt.level);
        let reason = match learnt.clause[..] {
            // A lone literal holds whatever is chosen, so it needs no reason.
            [_] => Reason::None,
            _ => Reason::Clause(clauses.learn(&learnt.clause, learnt.glue, *conflicts)),
        };
        trail.assign(learnt.clause[0], reason);
    }

    /// The grid of the givens and the placed candidates.
    fn grid(&self) -> Sudoku {
        let mut grid = self.givens.clone();
        for (index, &Candidate { cell, value }) in self.candidates.iter().enumerate() {
            if self.trail.truth(Literal::placed(index)) == Truth::True {
                grid.cells[cell] = value;
            }
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::cancel::never;
    use crate::model::{Algorithm, Difficulty, Recipe};
    use crate::problems::sudoku::Shape;
    use crate::problems::sudoku::candidates::{Candidates, Topology};
    use crate::problems::sudoku::generate::generate;
    use crate::search::Request;

    #[test]
    fn restarts_follow_lubys_sequence() {
        let tries =
            Vec::from_iter((0..15).map(|restarts| conflicts_before_restart(restarts) / 100));
        assert_eq!(tries, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
    }

    /// A 25×25 is at its hardest with a little under half of its cells given.
    #[test]
    fn a_search_that_forgets_clauses_still_finds_a_solution() {
        const FEW_CLAUSES: usize = 20;
        let shape = Shape::of_side(25).unwrap();
        let recipe = Recipe { size: 25, difficulty: Difficulty::Easy, seed: 1 };
        let puzzle = generate(recipe, &never).unwrap();
        let found = Algorithm::usual().collect(&puzzle, Request::default(), &never);
        let full = found.unwrap().solutions.remove(0);
        let mut rng = Pcg32::seed_from_u64(1);
        let has_forgotten_clauses = || {
            let cells =
                full.cells.iter().map(|&value| if rng.random_ratio(44, 100) { value } else { 0 });
            let grid = Sudoku { shape, cells: cells.collect() };
            let mut candidates = Candidates::of(&grid, Topology::of(shape)).unwrap();
            assert!(candidates.propagate(Topology::of(shape)));
            let mut solver = Solver::new(candidates.grid(shape), &candidates.0);
            solver.clauses.kept = FEW_CLAUSES;
            let mut unused = Vec::new();
            let mut run = Run::new(Request::default(), &mut unused);
            let solution = solver.solution_with(&[], &mut run).unwrap().unwrap();
            assert!(solution.givens() == shape.area() && !solution.has_conflict());
            assert!(grid.differences(&solution).all(|cell| grid.cells[cell] == 0));
            solver.clauses.kept > FEW_CLAUSES
        };
        let searches = std::iter::repeat_with(has_forgotten_clauses).take(10);
        assert!(searches.filter(|&has_forgotten| has_forgotten).count() >= 3);
    }
}
