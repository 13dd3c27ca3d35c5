//! A grid of values, and the rule that none repeats in a unit.

use serde::{Serialize, Serializer};

use super::shape::{Shape, Unit};
use super::values::{Values, symbol};
use crate::i18n::Message;
use crate::message;
use crate::watch::Literal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    pub shape: Shape,
    /// The values in row order, with 0 for an empty cell.
    pub cells: Vec<u8>,
}

/// Two cells of one unit that hold the same value.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub unit: Unit,
    pub cells: [usize; 2],
}

impl Sudoku {
    pub fn empty(shape: Shape) -> Self {
        Self { shape, cells: vec![0; shape.area()] }
    }

    pub fn line(&self) -> String {
        String::from_utf8(self.cells.iter().map(|&value| symbol(value) as u8).collect())
            .unwrap_or_default()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.shape.side().into())
    }

    pub fn givens(&self) -> usize {
        self.cells.iter().filter(|&&value| value != 0).count()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0)
    }

    /// The cells in which a grid of the same shape holds something else.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] != other.cells[cell])
    }

    pub fn values_in(&self, unit: Unit) -> Values {
        Values(self.shape.cells(unit).fold(0, |set, cell| set | Values::only(self.cells[cell]).0))
    }

    /// The values that the cell's row, column and box still lack.
    pub fn candidates(&self, cell: usize) -> Values {
        let [row, column, block] = self.shape.units_of(cell).map(|unit| self.values_in(unit).0);
        Values(Values::up_to(self.shape.side()).0 & !(row | column | block))
    }

    /// This is much quicker than looking for the first of [`Self::conflicts`].
    pub fn has_conflict(&self) -> bool {
        // With its size known, the commonest grid's loops unroll.
        match self.shape {
            Shape::CLASSIC => self.repeats(3, 3),
            Shape { box_height, box_width } => self.repeats(box_height.into(), box_width.into()),
        }
    }

    #[inline(always)]
    fn repeats(&self, height: usize, width: usize) -> bool {
        let mut columns = [0; Shape::LARGEST_SIDE];
        let mut repeats = 0;
        for band in self.cells.chunks_exact(height * height * width) {
            let mut boxes = [0; 5];
            for values in band.chunks_exact(height * width) {
                let mut row = 0;
                for ((values, columns), block) in
                    values.chunks_exact(width).zip(columns.chunks_exact_mut(width)).zip(&mut boxes)
                {
                    for (&value, column) in values.iter().zip(columns) {
                        let bit = 1_u32 << (value % 32);
                        repeats |= bit & (row | *column | *block);
                        row |= bit;
                        *column |= bit;
                        *block |= bit;
                    }
                }
            }
        }
        repeats > 1
    }

    pub fn literal(&self) -> Literal {
        Literal::array(self.rows().map(|row| Literal::array(row.iter().copied())))
    }

    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.shape.units().flat_map(move |unit| {
            let mut holders = [None; Shape::LARGEST_SIDE + 1];
            self.shape.cells(unit).filter(|&cell| self.cells[cell] != 0).filter_map(move |cell| {
                let earlier = holders[usize::from(self.cells[cell])].replace(cell)?;
                Some(Conflict { unit, cells: [earlier, cell] })
            })
        })
    }

    /// Refuses a grid whose only repeats are in boxes, if it has none with boxes of another shape.
    /// It is for a text that does not show its boxes, where such a repeat would be our own doing.
    pub fn unless_made_for_other_boxes(self) -> Result<Self, Message> {
        if !self.has_conflict() {
            return Ok(self);
        }
        let side = self.shape.side();
        let heights = (2..side).filter(|&height| side.is_multiple_of(height));
        let mut shapes =
            heights.map(|box_height| Shape { box_height, box_width: side / box_height });
        let fits = |&shape: &Shape| !Self { shape, cells: self.cells.clone() }.has_conflict();
        match shapes.find(fits) {
            None => Ok(self),
            Some(other) => Err(message!(
                "sudoku-error-other-boxes",
                side = side,
                height = other.box_height,
                width = other.box_width,
                our_height = self.shape.box_height,
                our_width = self.shape.box_width
            )),
        }
    }

    pub fn describe(&self, conflict: Conflict) -> Message {
        let [first, second] = conflict.cells;
        message!(
            "sudoku-conflict",
            value = symbol(self.cells[first]),
            unit = self.shape.unit_name(conflict.unit),
            first = self.shape.name(first),
            second = self.shape.name(second)
        )
    }
}

impl Serialize for Sudoku {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.line())
    }
}
