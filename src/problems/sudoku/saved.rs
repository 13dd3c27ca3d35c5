//! A grid in a saved file.

use serde::{Deserialize, Serialize};

use super::Sudoku;
use super::shape::Shape;
use super::values::{symbol, value_of};
use crate::i18n::Message;
use crate::message;
use crate::validate::FieldError;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    box_height: i64,
    box_width: i64,
    rows: Vec<String>,
}

impl From<&Sudoku> for Saved {
    fn from(grid: &Sudoku) -> Self {
        let rows = grid.rows().map(|row| row.iter().map(|&value| symbol(value)).collect());
        let Shape { box_height, box_width } = grid.shape;
        Self { box_height: box_height.into(), box_width: box_width.into(), rows: rows.collect() }
    }
}

impl TryFrom<Saved> for Sudoku {
    type Error = FieldError;

    fn try_from(Saved { box_height, box_width, rows }: Saved) -> Result<Self, FieldError> {
        let shape =
            Shape::of_boxes(box_height, box_width).map_err(FieldError::in_field("box_height"))?;
        let side = usize::from(shape.side());
        if rows.len() != side {
            let cause = message!("sudoku-error-rows", count = rows.len(), expected = side);
            return Err(FieldError::in_field("rows")(cause));
        }
        let mut cells = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            let field_error = FieldError::in_item("rows", row);
            let count = text.chars().count();
            if count != side {
                return Err(field_error(shape.ragged_row(row, count)));
            }
            for symbol in text.chars() {
                cells.push(read_cell(symbol, cells.len(), shape).map_err(&field_error)?);
            }
        }
        Ok(Self { shape, cells })
    }
}

fn read_cell(symbol: char, cell: usize, shape: Shape) -> Result<u8, Message> {
    value_of(symbol)
        .filter(|&value| value <= shape.side())
        .ok_or_else(|| shape.unfit_symbol(cell, &symbol.to_string()))
}
