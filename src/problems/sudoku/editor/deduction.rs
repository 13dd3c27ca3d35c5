//! The next step that a person could take, and its reason.
//!
//! The easiest to see comes first: a value with one place in a box, then in a row or a column, then
//! a cell with one candidate. Failing those, one elimination may bring such a single about.

use crate::i18n::Message;
use crate::message;
use crate::problems::sudoku::Sudoku;
use crate::problems::sudoku::shape::{Shape, Unit, UnitKind};
use crate::problems::sudoku::values::{Values, symbol};

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub cell: usize,
    pub value: u8,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The value has no other place in this unit.
    HiddenSingle(Unit),
    /// The cell has no other candidate.
    NakedSingle,
    /// A single, once these candidates are struck out.
    After(Elimination),
    /// No deduction applies, so the value is taken from the solution.
    Trial { candidates: u16 },
}

/// Some cells of a unit must hold these values, so its other cells cannot.
#[derive(Clone, Debug, PartialEq)]
pub struct Elimination {
    pub cells: Vec<usize>,
    pub unit: Unit,
    values: Values,
    /// For locked candidates, the unit in which the value has no other place than `cells`. It is
    /// `None` for a naked pair.
    locked_in: Option<Unit>,
}

/// Each cell's candidates. A filled cell has none.
#[derive(Clone)]
struct Pencilled {
    shape: Shape,
    candidates: Vec<Values>,
}

/// The easiest next step, or `None` if the grid is full. `solution` must complete `grid`.
pub fn next(grid: &Sudoku, solution: &Sudoku) -> Option<Deduction> {
    let of_cell =
        |cell: usize| if grid.cells[cell] == 0 { grid.candidates(cell) } else { Values(0) };
    let candidates = (0..grid.cells.len()).map(of_cell).collect();
    let pencilled = Pencilled { shape: grid.shape, candidates };
    pencilled.single().or_else(|| pencilled.single_after_elimination()).or_else(|| {
        let cell = grid.empty_cells().min_by_key(|&cell| pencilled.candidates[cell].size())?;
        let reason = Reason::Trial { candidates: pencilled.candidates[cell].size() };
        Some(Deduction { cell, value: solution.cells[cell], reason })
    })
}

impl Pencilled {
    /// Every unit, with the boxes first.
    fn units(&self) -> impl Iterator<Item = Unit> {
        let boxes = self.shape.units().filter(|unit| unit.kind == UnitKind::Box);
        let lines = self.shape.units().filter(|unit| unit.kind != UnitKind::Box);
        boxes.chain(lines)
    }

    fn places(&self, unit: Unit, value: u8) -> Vec<usize> {
        self.shape.cells(unit).filter(|&cell| self.candidates[cell].has(value)).collect()
    }

    fn single(&self) -> Option<Deduction> {
        for unit in self.units() {
            for value in 1..=self.shape.side() {
                if let [cell] = self.places(unit, value)[..] {
                    return Some(Deduction { cell, value, reason: Reason::HiddenSingle(unit) });
                }
            }
        }
        let cell = self.candidates.iter().position(|values| values.size() == 1)?;
        let value = self.candidates[cell].into_iter().next()?;
        Some(Deduction { cell, value, reason: Reason::NakedSingle })
    }

    fn single_after_elimination(&self) -> Option<Deduction> {
        self.locked_candidates().into_iter().chain(self.naked_pairs()).find_map(|elimination| {
            let single = self.without(&elimination).single()?;
            Some(Deduction { reason: Reason::After(elimination), ..single })
        })
    }

    fn without(&self, elimination: &Elimination) -> Self {
        let mut fewer = self.clone();
        for cell in self.shape.cells(elimination.unit) {
            if !elimination.cells.contains(&cell) {
                fewer.candidates[cell].0 &= !elimination.values.0;
            }
        }
        fewer
    }

    /// Finds each value whose places in one unit all lie in a second unit.
    fn locked_candidates(&self) -> Vec<Elimination> {
        let mut found = Vec::new();
        for first in self.units() {
            for value in 1..=self.shape.side() {
                let cells = self.places(first, value);
                let Some(&cell) = cells.first() else { continue };
                let holds_all = |unit: &Unit| {
                    *unit != first
                        && cells.iter().all(|&cell| self.shape.units_of(cell).contains(unit))
                };
                if let Some(unit) = self.shape.units_of(cell).into_iter().find(holds_all) {
                    let values = Values::only(value);
                    found.push(Elimination { cells, unit, values, locked_in: Some(first) });
                }
            }
        }
        found
    }

    /// Finds each pair of cells of a unit that have the same two candidates, and no other.
    fn naked_pairs(&self) -> Vec<Elimination> {
        let mut found = Vec::new();
        for unit in self.units() {
            for cell in self.shape.cells(unit).filter(|&cell| self.candidates[cell].size() == 2) {
                let values = self.candidates[cell];
                let is_twin = |&other: &usize| other > cell && self.candidates[other] == values;
                if let Some(twin) = self.shape.cells(unit).find(is_twin) {
                    found.push(Elimination {
                        cells: vec![cell, twin],
                        unit,
                        values,
                        locked_in: None,
                    });
                }
            }
        }
        found
    }
}

impl Deduction {
    pub fn name(&self) -> Message {
        match &self.reason {
            Reason::HiddenSingle(_) => message!("sudoku-hint-hidden"),
            Reason::NakedSingle => message!("sudoku-hint-naked"),
            Reason::After(Elimination { locked_in: Some(_), .. }) => message!("sudoku-hint-locked"),
            Reason::After(_) => message!("sudoku-hint-pair"),
            Reason::Trial { .. } => message!("sudoku-hint-trial"),
        }
    }

    /// A clue that keeps back the cell or the value, so that something is left to find.
    pub fn clue(&self, shape: Shape) -> Message {
        let square = shape.name(self.cell);
        match &self.reason {
            &Reason::HiddenSingle(unit) => {
                let unit = shape.unit_name(unit);
                message!("sudoku-clue-hidden", unit = unit, value = symbol(self.value))
            }
            Reason::NakedSingle => message!("sudoku-clue-naked", square = square),
            Reason::After(elimination) => elimination.clue(shape),
            &Reason::Trial { candidates } => {
                message!("sudoku-clue-trial", square = square, count = candidates)
            }
        }
    }

    pub fn conclusion(&self, shape: Shape) -> Message {
        message!("sudoku-hint-answer", square = shape.name(self.cell), value = symbol(self.value))
    }
}

impl Elimination {
    fn clue(&self, shape: Shape) -> Message {
        let unit = shape.unit_name(self.unit);
        let values = Vec::from_iter(self.values.map(symbol));
        match self.locked_in {
            Some(first) => {
                let first = shape.unit_name(first);
                message!("sudoku-clue-locked", first = first, value = values[0], unit = unit)
            }
            None => {
                message!("sudoku-clue-pair", first = values[0], second = values[1], unit = unit)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::{Algorithm, Difficulty, Recipe};
    use crate::problems::sudoku::generate::generate;
    use crate::search::Request;

    /// The names of the deductions that lead to the solution, each of which is held to it.
    fn steps(difficulty: Difficulty, seed: u64) -> HashSet<&'static str> {
        let recipe = Recipe { size: 9, difficulty, seed };
        let mut grid = generate(recipe, &|| Ok(())).unwrap();
        let solved = Algorithm::usual().collect(&grid, Request::default(), &|| Ok(())).unwrap();
        let mut names = HashSet::new();
        while let Some(step) = next(&grid, &solved.solutions[0]) {
            assert_eq!(step.value, solved.solutions[0].cells[step.cell], "{step:?}");
            assert_eq!(grid.cells[step.cell], 0);
            grid.cells[step.cell] = step.value;
            names.insert(step.name().key());
        }
        assert_eq!(grid, solved.solutions[0]);
        names
    }

    #[test]
    fn every_kind_of_hint_is_right_and_singles_finish_a_medium_grid() {
        let hard = HashSet::<_>::from_iter((0..40).flat_map(|seed| steps(Difficulty::Hard, seed)));
        assert_eq!(hard.len(), 5, "{hard:?}");
        let singles = HashSet::from(["sudoku-hint-hidden", "sudoku-hint-naked"]);
        assert!((0..10).all(|seed| steps(Difficulty::Medium, seed).is_subset(&singles)));
    }
}
