//! The player's values and pencil marks, beside the givens.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::problems::sudoku::values::Values;
use crate::problems::sudoku::{Shape, Sudoku};

/// Each map is keyed by the cell's index in row order. A given that is entered later only hides
/// what the player has in its cell, since that given may be a slip.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The values are in the order in which they were written, here and in a file.
    pub values: IndexMap<usize, u8>,
    marks: MarksByCell,
    /// The marks that a written value has rubbed out. They come back when it goes, since it may be
    /// a slip.
    #[serde(default, skip_serializing_if = "MarksByCell::is_empty")]
    ruled_out: MarksByCell,
}

/// Each cell's pencil marks, as the bits of [`Values`]. A cell with none has no entry.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct MarksByCell(BTreeMap<usize, u32>);

impl MarksByCell {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn of(&self, cell: usize) -> Values {
        Values(self.0.get(&cell).copied().unwrap_or(0))
    }

    fn add(&mut self, cell: usize, value: u8) {
        *self.0.entry(cell).or_default() |= Values::only(value).0;
    }

    /// Returns whether the mark was there.
    fn remove(&mut self, cell: usize, value: u8) -> bool {
        let before = self.of(cell);
        match before.0 & !Values::only(value).0 {
            0 => self.0.remove(&cell),
            marks => self.0.insert(cell, marks),
        };
        before.has(value)
    }
}

impl Attempt {
    pub fn is_legal(&self, givens: &Sudoku) -> bool {
        let side = givens.shape.side();
        let is_on_grid = |cell: &usize| *cell < givens.cells.len();
        let mut marks = self.marks.0.iter().chain(&self.ruled_out.0);
        self.values.keys().all(is_on_grid)
            && self.values.values().all(|value| (1..=side).contains(value))
            && marks.all(|(cell, &marks)| is_on_grid(cell) && marks <= Values::up_to(side).0)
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
        self.marks.of(cell)
    }

    /// Writes a value, and rubs out the pencil marks that it rules out.
    pub fn write(&mut self, shape: Shape, cell: usize, value: u8) {
        self.remove_value(shape, cell);
        self.values.insert(cell, value);
        for peer in shape.peers(cell) {
            if self.marks.remove(peer, value) {
                self.ruled_out.add(peer, value);
            }
        }
    }

    /// Removes a value, and brings back the pencil marks that no other value rules out.
    pub fn remove_value(&mut self, shape: Shape, cell: usize) {
        let Some(value) = self.values.shift_remove(&cell) else { return };
        for peer in shape.peers(cell) {
            let is_still_ruled_out =
                shape.peers(peer).any(|other| self.values.get(&other) == Some(&value));
            if !is_still_ruled_out && self.ruled_out.remove(peer, value) {
                self.marks.add(peer, value);
            }
        }
    }

    pub fn toggle_mark(&mut self, cell: usize, value: u8) {
        self.ruled_out.remove(cell, value);
        if !self.marks.remove(cell, value) {
            self.marks.add(cell, value);
        }
    }

    /// Makes each cell's candidates its pencil marks.
    pub fn mark_candidates(&mut self, givens: &Sudoku) {
        self.rub_out_marks();
        let written = self.on(givens);
        for cell in givens.empty_cells() {
            let left = written.candidates(cell);
            for value in givens.candidates(cell) {
                let marks = if left.has(value) { &mut self.marks } else { &mut self.ruled_out };
                marks.add(cell, value);
            }
        }
    }

    pub fn rub_out(&mut self, cell: usize, values: Values) {
        for value in values {
            self.marks.remove(cell, value);
        }
    }

    pub fn rub_out_marks(&mut self) {
        *self = Self { values: std::mem::take(&mut self.values), ..Self::default() };
    }

    /// The attempt without the value written last. Pencil marks have no order, and go at the end.
    pub fn before_last_move(&self, shape: Shape) -> Option<Self> {
        let mut before = self.clone();
        match self.values.last() {
            Some((&cell, _)) => before.remove_value(shape, cell),
            None => before.rub_out_marks(),
        }
        (before != *self).then_some(before)
    }

    /// Erases the cell's value, or its pencil marks if it has no value.
    pub fn erase(&mut self, shape: Shape, cell: usize) {
        if self.values.contains_key(&cell) {
            self.remove_value(shape, cell);
        } else {
            self.marks.0.remove(&cell);
            self.ruled_out.0.remove(&cell);
        }
    }
}
