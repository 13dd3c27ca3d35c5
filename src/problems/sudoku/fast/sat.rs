//! A grid as a SAT problem, for `batsat`, a solver by conflict-driven clause learning after MiniSat.
//!
//! There is one variable for each candidate that propagation has left: "this cell holds this value".
//! "Exactly one" is stated for the values of each cell, and for the places of each value in each row,
//! column and box. Half of that would do, but with the rest, unit propagation finds hidden singles as
//! well as naked ones. It is the *extended encoding* of Lynce and Ouaknine.
//!
//! "Exactly one" is a clause for "at least one", and a clause for each pair for "not both". A known
//! solution is ruled out by a *blocking clause*, which says that one of its cells differs.
//!
//! Each call builds a new solver, and each of the solver's decisions counts as a node of the run.

use std::cell::{Cell, RefCell};

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::problems::sudoku::values::Values;
use crate::problems::sudoku::{Shape, Sudoku};
use crate::search::{Interrupt, Progress, Run};

/// A solution that is not among the `known`. `candidates` holds the bits of each cell's values.
pub fn solve(
    shape: Shape,
    candidates: &[u32],
    known: &[Sudoku],
    run: &mut Run<Sudoku>,
) -> Result<Option<Sudoku>, Interrupt> {
    let watchdog = Watchdog { run: RefCell::new(run), interrupt: Cell::new(None) };
    let mut solver = Solver::new(SolverOpts::default(), watchdog);
    let mut literals = vec![[None; Shape::LARGEST_SIDE + 1]; shape.area()];
    for (of_cell, &bits) in literals.iter_mut().zip(candidates) {
        for value in Values(bits) {
            of_cell[usize::from(value)] = Some(Lit::new(solver.new_var_default(), true));
        }
        exactly_one(&mut solver, of_cell.iter().flatten().copied().collect());
    }
    for unit in shape.units() {
        for value in Values::up_to(shape.side()) {
            let places = shape.cells(unit).filter_map(|cell| literals[cell][usize::from(value)]);
            exactly_one(&mut solver, places.collect());
        }
    }
    for solution in known {
        let entries = literals.iter().zip(&solution.cells);
        let holds = entries.filter_map(|(of_cell, &value)| of_cell[usize::from(value)]);
        solver.add_clause_reuse(&mut holds.map(|literal| !literal).collect());
    }
    if solver.solve_limited(&[]) != lbool::TRUE {
        return solver.cb().interrupt.get().map_or(Ok(None), Err);
    }
    let holds = |literal: &Option<Lit>| {
        literal.is_some_and(|literal| solver.value_lit(literal) == lbool::TRUE)
    };
    let cells = literals.iter().map(|of_cell| of_cell.iter().position(holds).unwrap_or(0) as u8);
    Ok(Some(Sudoku { shape, cells: cells.collect() }))
}

fn exactly_one(solver: &mut Solver<Watchdog>, mut literals: Vec<Lit>) {
    let mut pair = Vec::new();
    for (index, &first) in literals.iter().enumerate() {
        for &second in &literals[..index] {
            pair.clear();
            pair.extend([!first, !second]);
            solver.add_clause_reuse(&mut pair);
        }
    }
    solver.add_clause_reuse(&mut literals);
}

/// Lets the run pause or stop the SAT solver, which asks before each decision.
struct Watchdog<'a, 'run> {
    run: RefCell<&'a mut Run<'run, Sudoku>>,
    interrupt: Cell<Option<Interrupt>>,
}

impl Callbacks for Watchdog<'_, '_> {
    fn stop(&self) -> bool {
        if self.interrupt.get().is_none() {
            self.interrupt.set(self.run.borrow_mut().node(Progress::default).err());
        }
        self.interrupt.get().is_some()
    }
}
