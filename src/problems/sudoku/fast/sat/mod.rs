//! A SAT solver made for Sudoku, by *conflict-driven clause learning*, as in GRASP and MiniSat.
//!
//! There is a variable for each *candidate* that propagation has left: "this cell holds this value".
//! A candidate is in four *groups*: the values of its cell, and the places of its value in its row,
//! its column and its box. A solution has exactly one candidate of each group.
//!
//! The search repeats three things:
//!
//! 1. It places a candidate, which `branching.rs` chooses.
//! 2. It draws the consequences: those of the groups in `trail.rs`, and those of the learnt clauses in
//!    `clauses.rs`.
//! 3. At a contradiction, `analysis.rs` finds the few facts that caused it. "Not all of these" is
//!    learnt as a clause, and the search jumps back to the first point where that clause says something.
//!
//! A general solver would need a clause for each pair in a group. Here a group is one word, with a
//! bit for each candidate that is left.
//!
//! A solution is ruled out by a *blocking clause*, which says that one of its cells differs. What has
//! been learnt still holds after that, so the next solution starts from it. Each choice counts as a
//! node of the run.

mod analysis;
mod branching;
mod clauses;
mod literal;
mod trail;

use self::analysis::Analyser;
use self::branching::Branching;
use self::clauses::Clauses;
use self::literal::Literal;
use self::trail::{Reason, Trail, Truth};
use crate::problems::sudoku::Sudoku;
use crate::problems::sudoku::values::Values;
use crate::search::{Interrupt, Progress, Run};

/// The search then starts again from no choice at all, but keeps what it has learnt. So an early
/// choice that was made in ignorance does not hold it for long.
const CONFLICTS_BETWEEN_RESTARTS: u64 = 256;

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
    branching: Branching,
    conflicts: u64,
    is_exhausted: bool,
}

impl Solver {
    /// `values` holds the bits of each cell's candidates. `givens` has the cells that have only one,
    /// and there must be no hidden single and no contradiction among the rest.
    pub fn new(givens: Sudoku, values: &[u32]) -> Self {
        let shape = givens.shape;
        let empty_cells = (0..shape.area()).filter(|&cell| givens.cells[cell] == 0);
        let candidates = Vec::from_iter(
            empty_cells
                .flat_map(|cell| Values(values[cell]).map(move |value| Candidate { cell, value })),
        );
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
            branching: Branching::new(candidates.len()),
            givens,
            candidates,
            conflicts: 0,
            is_exhausted: false,
        }
    }

    /// A solution that has not been ruled out, if there is one. It is ruled out in its turn.
    pub fn next_solution(&mut self, run: &mut Run<Sudoku>) -> Result<Option<Sudoku>, Interrupt> {
        let mut next_restart = self.conflicts + CONFLICTS_BETWEEN_RESTARTS;
        while !self.is_exhausted {
            if let Some(conflict) = self.clauses.propagate(&mut self.trail) {
                self.learn_from(conflict);
            } else if self.conflicts >= next_restart {
                next_restart = self.conflicts + CONFLICTS_BETWEEN_RESTARTS;
                self.trail.go_back_to(0);
                self.clauses.forget_some(self.conflicts);
            } else if let Some(choice) = self.branching.choose(&self.trail) {
                let depth = self.trail.level().into();
                run.node(|| Progress { depth, share: None, partial: Some(self.grid()) })?;
                self.trail.choose(choice);
            } else {
                let solution = self.grid();
                self.rule_out(&solution);
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// Adds a solution's blocking clause.
    pub fn rule_out(&mut self, solution: &Sudoku) {
        self.trail.go_back_to(0);
        let is_in_solution = |&index: &usize| {
            let Candidate { cell, value } = self.candidates[index];
            solution.cells[cell] == value
        };
        let differences = (0..self.candidates.len()).filter(is_in_solution).map(Literal::struck);
        let possible = differences.filter(|&literal| self.trail.truth(literal) != Truth::False);
        match Vec::from_iter(possible)[..] {
            [] => self.is_exhausted = true,
            [only] if self.trail.truth(only) == Truth::True => {}
            [only] => self.trail.assign(only, Reason::Choice),
            ref clause => self.clauses.add_for_good(clause),
        }
    }

    fn learn_from(&mut self, conflict: Reason) {
        self.conflicts += 1;
        if self.trail.level() == 0 {
            self.is_exhausted = true;
            return;
        }
        let Self { trail, clauses, analyser, branching, conflicts, .. } = self;
        let lesson = analyser.analyse(conflict, trail, clauses);
        branching.reward(&lesson.involved);
        clauses.mark_used(&lesson.clauses_used, *conflicts);
        trail.go_back_to(lesson.level);
        let reason = match lesson.clause[..] {
            // It holds whatever is chosen, so nothing will ever ask why.
            [_] => Reason::Choice,
            _ => Reason::Clause(clauses.learn(&lesson.clause, lesson.glue, *conflicts)),
        };
        trail.assign(lesson.clause[0], reason);
    }

    /// The givens, and the candidates that are placed now.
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
