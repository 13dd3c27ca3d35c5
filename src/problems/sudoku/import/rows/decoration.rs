//! Drops what looks like a row or a column, and is none: rules, titles and labels.

use super::{Row, usual_width};
use crate::problems::sudoku::Shape;
use crate::problems::sudoku::import::cell::{is_blank, number_of};

const STROKES: [&str; 3] = ["-", "*", "_"];

/// The sign of a row of dashes or stars alone. It is a rule, or an empty row in a grid that has
/// that sign for its blanks.
pub fn stroke(row: &Row) -> Option<&str> {
    let is_stroke = |cell: &&String| STROKES.contains(&cell.as_str());
    let is_only_strokes = row.cells.iter().all(|cell| is_stroke(&cell) || cell == ".");
    row.cells.iter().find(is_stroke).filter(|_| is_only_strokes).map(String::as_str)
}

/// Whether a row is a rule for sure: no grid has rows of its length.
pub fn is_rule(row: &Row) -> bool {
    stroke(row).is_some() && Shape::of_side(row.cells.len()).is_err()
}

pub fn drop_rules(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let with_values = || rows.iter().filter(|row| stroke(row).is_none());
    let is_a_blank = |sign: &&str| with_values().any(|row| row.cells.iter().any(|it| it == sign));
    let blanks = Vec::from_iter(STROKES.into_iter().filter(is_a_blank));
    let is_complete_without = with_values().count() == width;
    rows.retain(|row| {
        stroke(row).is_none_or(|it| row.cells.len() == width && blanks.contains(&it))
    });
    if is_complete_without && !rows.len().is_multiple_of(width.max(1)) {
        rows.retain(|row| stroke(row).is_none());
    }
}

/// Drops the labels of rows and columns, and stray titles. Rows must have two cells or more.
pub fn drop_labels(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    if let Some(body) = rows.len().checked_sub(width - 1).map(|extra| &rows[extra..])
        && Shape::of_side(width - 1).is_ok()
        && are_labels(body.iter().filter_map(|row| row.cells.first()))
    {
        for row in rows.iter_mut().filter(|row| row.cells.len() == width) {
            row.box_width = None;
            row.cells.remove(0);
        }
    }
    let width = usual_width(rows);
    let is_stray = |row: &Row| row.cells.len() != width || (width <= 9 && has_letters(row));
    while rows.len() > width && !rows.len().is_multiple_of(width) {
        if is_stray(&rows[0]) || are_labels(rows[0].cells.iter()) {
            rows.remove(0);
        } else if rows.pop_if(|last| is_stray(last)).is_none() {
            break;
        }
    }
}

/// Whether cells count up from 0, 1 or A, as the labels of rows or columns do.
fn are_labels<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    const A: u8 = 10;
    let numbers = Vec::from_iter(cells.map(|cell| number_of(cell)));
    let Some(&Some(first @ (0 | 1 | A))) = numbers.first() else { return false };
    numbers.iter().zip(first..=u8::MAX).all(|(number, expected)| *number == Some(expected))
}

fn has_letters(row: &Row) -> bool {
    let is_letter = |cell: &&String| !is_blank(cell) && cell.chars().all(char::is_alphabetic);
    row.cells.iter().filter(is_letter).count() >= 2
}
