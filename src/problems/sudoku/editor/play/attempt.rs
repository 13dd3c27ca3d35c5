//! One's own values and pencil marks, beside the givens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::problems::sudoku::Sudoku;
use crate::problems::sudoku::values::Values;

/// Both are by the cell's index in row order. A given that is entered later only hides what is in its
/// cell, since it may be a slip too.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub values: BTreeMap<usize, u8>,
    /// The bits of [`Values`], never 0.
    marks: BTreeMap<usize, u32>,
}

impl Attempt {
    pub fn is_legal(&self, givens: &Sudoku) -> bool {
        let side = givens.shape.side();
        let is_on_grid = |cell: &usize| *cell < givens.cells.len();
        self.values.keys().chain(self.marks.keys()).all(is_on_grid)
            && self.values.values().all(|value| (1..=side).contains(value))
            && self.marks.values().all(|&marks| marks <= Values::up_to(side).0)
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The givens with the values written in.
    pub fn on(&self, givens: &Sudoku) -> Sudoku {
        let mut grid = givens.clone();
        for (&cell, &value) in self.values.iter().filter(|&(&cell, _)| givens.cells[cell] == 0) {
            grid.cells[cell] = value;
        }
        grid
    }

    pub fn marks(&self, cell: usize) -> Values {
        Values(self.marks.get(&cell).copied().unwrap_or(0))
    }

    /// Also rubs out the pencil marks that the value rules out.
    pub fn write(&mut self, givens: &Sudoku, cell: usize, value: u8) {
        self.values.insert(cell, value);
        for unit in givens.shape.units_of(cell) {
            for peer in givens.shape.cells(unit).filter(|&peer| peer != cell) {
                if self.marks(peer).has(value) {
                    self.toggle_mark(peer, value);
                }
            }
        }
    }

    pub fn toggle_mark(&mut self, cell: usize, value: u8) {
        match self.marks(cell).0 ^ Values::only(value).0 {
            0 => self.marks.remove(&cell),
            marks => self.marks.insert(cell, marks),
        };
    }

    /// The value, or else the pencil marks that were under it.
    pub fn erase(&mut self, cell: usize) {
        if self.values.remove(&cell).is_none() {
            self.marks.remove(&cell);
        }
    }
}
