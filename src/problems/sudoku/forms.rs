//! A grid as text: on one line, drawn, and in a saved file.

use serde::{Deserialize, Serialize};

use super::Sudoku;
use super::shape::Shape;
use super::values::{symbol, value_of};
use crate::bounds::Misfit;
use crate::message;
use crate::text::{Message, excerpt, joined};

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
    type Error = Misfit;

    fn try_from(Saved { box_height, box_width, rows }: Saved) -> Result<Self, Misfit> {
        let fits = |shape: &Shape| {
            box_height == i64::from(shape.box_height) && box_width == i64::from(shape.box_width)
        };
        let Some(shape) = Shape::ALL.into_iter().find(fits) else {
            let known = Shape::ALL.map(|shape| format!("{}×{}", shape.box_height, shape.box_width));
            let asked = format!("{box_height}×{box_width}");
            let cause = message!("sudoku-error-boxes", boxes = asked, known = joined(known, ", "));
            return Err(Misfit::in_field("box_height")(cause));
        };
        let side = usize::from(shape.side());
        if rows.len() != side {
            let cause = message!("sudoku-error-rows", count = rows.len(), expected = side);
            return Err(Misfit::in_field("rows")(cause));
        }
        let mut cells = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            let misfit = Misfit::in_item("rows", row);
            let count = text.chars().count();
            if count != side {
                let ragged = message!("sudoku-error-ragged", row = row + 1, count = count);
                return Err(misfit(ragged.with("expected", side)));
            }
            for symbol in text.chars() {
                cells.push(read_cell(symbol, cells.len(), shape).map_err(&misfit)?);
            }
        }
        Ok(Self { shape, cells })
    }
}

/// Reads the rows one after the other, with any spaces and line breaks between cells.
pub fn read_line(text: &str) -> Result<Sudoku, Message> {
    let symbols = || text.chars().filter(|symbol| !symbol.is_whitespace());
    let count = symbols().count();
    if symbols().filter(|&symbol| symbol == '.' || symbol.is_ascii_digit()).count() * 4 <= count {
        return Err(message!("sudoku-error-no-grid"));
    }
    let nearest = Shape::ALL.into_iter().min_by_key(|shape| shape.area().abs_diff(count));
    let shape = nearest.unwrap_or(Shape::CLASSIC);
    if shape.area() != count {
        return Err(message!("sudoku-error-length", count = count, expected = shape.area()));
    }
    let cells = symbols().enumerate().map(|(cell, symbol)| read_cell(symbol, cell, shape));
    Ok(Sudoku { shape, cells: cells.collect::<Result<_, _>>()? })
}

fn read_cell(symbol: char, cell: usize, shape: Shape) -> Result<u8, Message> {
    value_of(symbol).filter(|&value| value <= shape.side()).ok_or_else(|| {
        let square = shape.square(cell);
        message!(
            "sudoku-error-symbol",
            symbol = excerpt(&symbol.to_string()),
            row = square.row + 1,
            column = square.column + 1,
            side = shape.side(),
        )
    })
}

pub fn drawing(grid: &Sudoku) -> String {
    let Shape { box_height, box_width } = grid.shape;
    let dashes = "-".repeat(usize::from(box_width) * 2 + 1);
    let rule = format!("+{}\n", format!("{dashes}+").repeat(box_height.into()));
    let mut text = rule.clone();
    for (number, row) in (1..).zip(grid.rows()) {
        let boxes = row.chunks(box_width.into());
        let boxes = boxes.map(|values| joined(values.iter().map(|&value| symbol(value)), " "));
        text += &format!("| {} |\n", joined(boxes, " | "));
        if number % box_height == 0 {
            text += &rule;
        }
    }
    text
}
