//! A grid as a SAT problem: one variable for each candidate that is left, and "exactly one" for
//! each cell and for each value of each unit.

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
    let holds =
        |literal: &Option<Lit>| literal.is_some_and(|it| solver.value_lit(it) == lbool::TRUE);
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
