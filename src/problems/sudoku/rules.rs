//! The course algorithms: fill an empty cell with each value in turn.

use std::sync::Arc;

use super::Sudoku;
use super::shape::{Shape, Unit};
use super::values::Values;
use crate::search::backtracking::{Expansion, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Rows,
    Columns,
    Fewest,
    Propagate,
}

/// The part of a search that no step changes.
pub struct Plan {
    pub givens: Sudoku,
    /// The empty cells, in the order in which the method looks at them.
    pub empty: Vec<u16>,
    /// For each cell, the indices of its three units.
    indices: [[u8; 3]; CELLS_ROOM],
    /// For each unit by its index, its empty cells.
    empty_in_unit: Vec<Vec<u16>>,
}

#[derive(Clone, Copy, Default)]
pub struct Vacancy {
    pub cell: u16,
    values: Values,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Assignment {
    pub cell: u16,
    pub value: u8,
}

#[derive(Clone, Copy)]
pub struct Deduction {
    pub assignment: Assignment,
    /// The unit that has no other place for the value, or `None` for a naked single.
    pub unit: Option<Unit>,
    depth: usize,
}

/// A `%` by one of these on an index changes nothing, and only spares a bounds check.
const CELLS_ROOM: usize = Shape::LARGEST_SIDE.pow(2).next_power_of_two();
const UNITS_ROOM: usize = (3 * Shape::LARGEST_SIDE).next_power_of_two();

#[derive(Clone)]
pub struct Filling {
    pub method: Method,
    pub plan: Arc<Plan>,
    pub grid: Sudoku,
    pub deductions: Vec<Deduction>,
    /// The values in each unit, by its index.
    used: [u32; UNITS_ROOM],
    all: Values,
    depth: usize,
}

impl Filling {
    pub fn new(grid: &Sudoku, method: Method) -> Self {
        let shape = grid.shape;
        let mut empty: Vec<u16> = grid.empty_cells().map(|cell| cell as u16).collect();
        if method == Method::Columns {
            empty.sort_by_key(|&cell| shape.square(cell.into()).column);
        }
        let mut indices = [[0; 3]; _];
        for (cell, indices) in indices[..shape.area()].iter_mut().enumerate() {
            *indices = shape.units_of(cell).map(|unit| shape.index(unit) as u8);
        }
        let mut used = [0; _];
        for unit in shape.units() {
            used[shape.index(unit)] = grid.values_in(unit).0;
        }
        let empty_in = |unit| {
            let cells = shape.cells(unit).filter(|&cell| grid.cells[cell] == 0);
            cells.map(|cell| cell as u16).collect()
        };
        let empty_in_unit = shape.units().map(empty_in).collect();
        let plan = Arc::new(Plan { givens: grid.clone(), empty, indices, empty_in_unit });
        let all = Values::up_to(shape.side());
        Self { method, plan, grid: grid.clone(), deductions: Vec::new(), used, all, depth: 0 }
    }

    #[inline(always)]
    fn vacancy(&self, cell: u16) -> Vacancy {
        let used = self.plan.indices[usize::from(cell) % CELLS_ROOM]
            .map(|index| self.used[usize::from(index) % UNITS_ROOM]);
        Vacancy { cell, values: Values(self.all.0 & !(used[0] | used[1] | used[2])) }
    }

    /// The vacancy of each of these cells that is still empty.
    #[inline(always)]
    fn vacancies(&self, cells: &[u16]) -> impl Iterator<Item = Vacancy> + Clone {
        let empty = cells.iter().filter(|&&cell| self.grid.cells[usize::from(cell)] == 0);
        empty.map(|&cell| self.vacancy(cell))
    }

    /// The empty cell with the fewest candidates, the first on a tie.
    pub fn tightest(&self) -> Option<Vacancy> {
        let mut tightest = None;
        let mut fewest = u16::MAX;
        for vacancy in self.vacancies(&self.plan.empty) {
            if vacancy.values == Values(0) {
                return Some(vacancy);
            } else if vacancy.values.size() < fewest {
                fewest = vacancy.values.size();
                tightest = Some(vacancy);
            }
        }
        tightest
    }

    /// The lowest value that has one place only in the unit.
    fn hidden_single(&self, unit: Unit) -> Option<Assignment> {
        let mut vacancies = self.vacancies(&self.plan.empty_in_unit[self.grid.shape.index(unit)]);
        let (mut once, mut twice) = (0, 0);
        for Vacancy { values, .. } in vacancies.clone() {
            twice |= once & values.0;
            once |= values.0;
        }
        let value = Values(once & !twice).next()?;
        Some(Assignment { cell: vacancies.find(|vacancy| vacancy.values.has(value))?.cell, value })
    }

    fn next_deduction(&self) -> Option<Deduction> {
        let deduction = |assignment, unit| Deduction { assignment, unit, depth: self.depth };
        let Vacancy { cell, mut values } = self.tightest()?;
        if values.size() <= 1 {
            return Some(deduction(Assignment { cell, value: values.next()? }, None));
        }
        let mut units = self.grid.shape.units();
        units.find_map(|unit| Some(deduction(self.hidden_single(unit)?, Some(unit))))
    }

    /// Writes the value in its cell, or erases it if it is there.
    #[inline(always)]
    fn toggle(&mut self, Assignment { cell, value }: Assignment) {
        self.grid.cells[usize::from(cell)] ^= value;
        for index in self.plan.indices[usize::from(cell) % CELLS_ROOM] {
            self.used[usize::from(index) % UNITS_ROOM] ^= Values::only(value).0;
        }
    }

    pub fn tries_every_value(&self) -> bool {
        matches!(self.method, Method::Rows | Method::Columns)
    }
}

impl Rules for Filling {
    type Slot = Vacancy;
    type Choice = Assignment;
    type Solution = Sudoku;

    #[inline(always)]
    fn expand(&self) -> Expansion<Vacancy> {
        if self.tries_every_value() {
            let Some(&cell) = self.plan.empty.get(self.depth) else { return Expansion::Solution };
            let slot = self.vacancy(cell);
            let candidates = self.grid.shape.side().into();
            return Expansion::Choose { slot, candidates, accepted: slot.values.0 };
        }
        match self.tightest() {
            None => Expansion::Solution,
            Some(Vacancy { values: Values(0), .. }) => Expansion::DeadEnd,
            Some(slot) => Expansion::all_of(slot, slot.values.size()),
        }
    }

    #[inline(always)]
    fn candidate(&self, &Vacancy { cell, mut values }: &Vacancy, index: u16) -> Assignment {
        let value = if self.tries_every_value() {
            index as u8 + 1
        } else {
            values.nth(index.into()).unwrap_or(0)
        };
        Assignment { cell, value }
    }

    #[inline(always)]
    fn apply(&mut self, assignment: Assignment) {
        self.toggle(assignment);
        self.depth += 1;
    }

    #[inline(always)]
    fn undo(&mut self, assignment: Assignment) {
        self.toggle(assignment);
        self.depth -= 1;
    }

    fn node_cost(&self) -> u64 {
        let cells = self.plan.empty.len() as u64;
        match self.method {
            Method::Rows | Method::Columns => 1,
            Method::Fewest => 1 + cells / 8,
            Method::Propagate => 1 + cells * cells / 20,
        }
    }

    fn heap_bytes(&self) -> usize {
        self.grid.cells.len() + size_of_val(&*self.deductions)
    }

    fn solution(&self) -> Sudoku {
        self.grid.clone()
    }

    #[inline(always)]
    fn deduce(&mut self) -> bool {
        if self.method == Method::Propagate
            && let Some(deduction) = self.next_deduction()
        {
            self.toggle(deduction.assignment);
            self.deductions.push(deduction);
            return true;
        }
        false
    }

    #[inline(always)]
    fn retract(&mut self) {
        while let Some(deduction) = self.deductions.pop_if(|last| last.depth == self.depth) {
            self.toggle(deduction.assignment);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::assert_dashes_as_it_steps;
    use crate::search::backtracking::Backtracking;

    #[test]
    fn a_dash_leaves_the_search_as_stepping_does() {
        let grid = Sudoku::empty(Shape::ALL[0]);
        for method in [Method::Rows, Method::Fewest, Method::Propagate] {
            assert_dashes_as_it_steps(&Backtracking(Filling::new(&grid, method)), |it| {
                (it.0.solution(), it.0.deductions.len())
            });
        }
    }
}
