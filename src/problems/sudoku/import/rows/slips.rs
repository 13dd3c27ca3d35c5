//! Finds the row of a grid that has a slip in it.

use super::Row;
use crate::problems::sudoku::import::cell::{is_blank, number_of};
use crate::problems::sudoku::import::finding::is_sound;
use crate::problems::sudoku::{Shape, Sudoku};

/// A row's values, with 0 for a blank, or `None` if it has a wrong length or a cell that is no
/// value of the grid.
fn values(shape: Shape, row: &Row) -> Option<Vec<u8>> {
    let value = |cell: &String| if is_blank(cell) { Some(0) } else { number_of(cell) };
    let values: Vec<u8> = row.cells.iter().map(value).collect::<Option<_>>()?;
    let fits =
        values.len() == usize::from(shape.side()) && values.iter().all(|&it| it <= shape.side());
    fits.then_some(values)
}

/// The only row that cannot be read, if the others make a sound grid without it.
pub fn only_bad_row(shape: Shape, rows: &[Row]) -> Option<&Row> {
    let mut bad_rows = rows.iter().filter(|row| values(shape, row).is_none());
    let bad_row = bad_rows.next().filter(|_| bad_rows.next().is_none())?;
    let or_empty = |row| values(shape, row).unwrap_or_else(|| vec![0; shape.side().into()]);
    let rest = Sudoku { shape, cells: rows.iter().flat_map(or_empty).collect() };
    is_sound(&rest).then_some(bad_row)
}
