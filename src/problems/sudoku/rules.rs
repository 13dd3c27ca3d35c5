//! The course's algorithms: fill an empty cell with each value in turn.

use std::sync::Arc;

use super::Sudoku;
use super::shape::{Shape, Unit};
use super::values::Values;
use crate::search::backtracking::{Rules, Survey};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Rows,
    Columns,
    Fewest,
    Propagate,
}

/// What no step changes.
pub struct Plan {
    pub givens: Sudoku,
    /// The empty cells, in the order in which the method looks at them.
    pub empty: Vec<u16>,
    /// For each cell, the ranks of its three units.
    ranks: Vec<[u8; 3]>,
}

#[derive(Clone, Copy, Default)]
pub struct Vacancy {
    pub cell: u16,
    values: Values,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub cell: u16,
    pub value: u8,
}

#[derive(Clone, Copy)]
pub struct Deduction {
    pub entry: Entry,
    /// The unit that has no other place for the value; none if the cell has no other candidate.
    pub unit: Option<Unit>,
    depth: usize,
}

#[derive(Clone)]
pub struct Filling {
    pub method: Method,
    pub plan: Arc<Plan>,
    pub grid: Sudoku,
    pub deductions: Vec<Deduction>,
    /// The values in each unit, by its rank.
    used: [u32; 3 * Shape::LARGEST_SIDE],
    all: Values,
    depth: usize,
}

impl Filling {
    pub fn new(grid: &Sudoku, method: Method) -> Self {
        let shape = grid.shape;
        let mut empty: Vec<u16> =
            (0..).zip(&grid.cells).filter(|(_, value)| **value == 0).map(|(at, _)| at).collect();
        if method == Method::Columns {
            empty.sort_by_key(|&cell| shape.square(cell.into()).column);
        }
        let ranks_of = |cell| shape.units_of(cell).map(|unit| shape.rank(unit) as u8);
        let ranks = (0..shape.area()).map(ranks_of).collect();
        let mut used = [0; _];
        for unit in shape.units() {
            used[shape.rank(unit)] = grid.values_in(unit).0;
        }
        let plan = Arc::new(Plan { givens: grid.clone(), empty, ranks });
        let all = Values::up_to(shape.side());
        Self { method, plan, grid: grid.clone(), deductions: Vec::new(), used, all, depth: 0 }
    }

    #[inline(always)]
    fn vacancy(&self, cell: u16) -> Vacancy {
        let used = self.plan.ranks[usize::from(cell)].map(|rank| self.used[usize::from(rank)]);
        Vacancy { cell, values: Values(self.all.0 & !(used[0] | used[1] | used[2])) }
    }

    /// The empty cell with the fewest candidates, the first on a tie.
    pub fn tightest(&self) -> Option<Vacancy> {
        let empty = self.plan.empty.iter().filter(|&&cell| self.grid.cells[usize::from(cell)] == 0);
        empty.map(|&cell| self.vacancy(cell)).min_by_key(|vacancy| vacancy.values.size())
    }

    /// The lowest value that has one place only in the unit.
    fn hidden_single(&self, unit: Unit) -> Option<Entry> {
        let empty = self.grid.shape.cells(unit).filter(|&cell| self.grid.cells[cell] == 0);
        let mut vacancies = empty.map(|cell| self.vacancy(cell as u16));
        let (mut once, mut twice) = (0, 0);
        for Vacancy { values, .. } in vacancies.clone() {
            twice |= once & values.0;
            once |= values.0;
        }
        let value = Values(once & !twice).next()?;
        Some(Entry { cell: vacancies.find(|vacancy| vacancy.values.has(value))?.cell, value })
    }

    fn next_deduction(&self) -> Option<Deduction> {
        let deduction = |entry, unit| Deduction { entry, unit, depth: self.depth };
        let Vacancy { cell, mut values } = self.tightest()?;
        if values.size() <= 1 {
            return Some(deduction(Entry { cell, value: values.next()? }, None));
        }
        let mut units = self.grid.shape.units();
        units.find_map(|unit| Some(deduction(self.hidden_single(unit)?, Some(unit))))
    }

    /// Writes the entry, or erases it if it is there.
    #[inline(always)]
    fn toggle(&mut self, Entry { cell, value }: Entry) {
        self.grid.cells[usize::from(cell)] ^= value;
        for rank in self.plan.ranks[usize::from(cell)] {
            self.used[usize::from(rank)] ^= Values::only(value).0;
        }
    }

    pub fn tries_every_value(&self) -> bool {
        matches!(self.method, Method::Rows | Method::Columns)
    }
}

impl Rules for Filling {
    type Slot = Vacancy;
    type Choice = Entry;
    type Solution = Sudoku;

    #[inline(always)]
    fn survey(&self) -> Survey<Vacancy> {
        if self.tries_every_value() {
            let Some(&cell) = self.plan.empty.get(self.depth) else { return Survey::Solution };
            let (slot, candidates) = (self.vacancy(cell), self.grid.shape.side().into());
            return Survey::Choose { slot, candidates, accepted: slot.values.0 };
        }
        match self.tightest() {
            None => Survey::Solution,
            Some(Vacancy { values: Values(0), .. }) => Survey::DeadEnd,
            Some(slot) => Survey::all_of(slot, slot.values.size()),
        }
    }

    #[inline(always)]
    fn candidate(&self, &Vacancy { cell, mut values }: &Vacancy, index: u16) -> Entry {
        let value = if self.tries_every_value() {
            index as u8 + 1
        } else {
            values.nth(index.into()).unwrap_or(0)
        };
        Entry { cell, value }
    }

    #[inline(always)]
    fn apply(&mut self, entry: Entry) {
        self.toggle(entry);
        self.depth += 1;
    }

    #[inline(always)]
    fn undo(&mut self, entry: Entry) {
        self.toggle(entry);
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
            self.toggle(deduction.entry);
            self.deductions.push(deduction);
            return true;
        }
        false
    }

    #[inline(always)]
    fn retract(&mut self) {
        while let Some(deduction) = self.deductions.pop_if(|last| last.depth == self.depth) {
            self.toggle(deduction.entry);
        }
    }
}
