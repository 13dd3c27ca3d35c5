//! Makes grids of a run of rows: drops rules, labels and borders, and settles the size.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::alphabet;
use super::rows::{Row, SMALL_GRID_CELLS, Style, is_blank, whole};
use crate::i18n::Message;
use crate::message;
use crate::model::{Entry, Reading};
use crate::problems::sudoku::{Shape, Sudoku};

/// Fewer rows or columns than this are a date, a number or a short title, and not a broken grid.
const SMALLEST_BLOCK: usize = 3;
/// A lone line of about 16 cells is meant as a 4×4, and is told what it lacks.
const NEARLY_A_SMALL_GRID: RangeInclusive<usize> = 12..=20;

type Ready = VecDeque<Entry<Sudoku>>;

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
}

impl Row {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// Dashes or stars alone: a rule, or an empty row in a grid that has them for blanks.
    fn stroke(&self) -> Option<&str> {
        let is_stroke = |cell: &String| ["-", "*", "_"].contains(&cell.as_str());
        self.cells
            .iter()
            .find(|cell| is_stroke(cell))
            .filter(|_| self.cells.iter().all(|cell| is_stroke(cell) || cell == "."))
            .map(String::as_str)
    }

    fn is_wordy(&self) -> bool {
        self.cells
            .iter()
            .filter(|cell| !is_blank(cell) && cell.chars().all(char::is_alphabetic))
            .count()
            >= 2
    }
}

/// Whether cells count up, as the labels of rows or columns do.
fn are_labels<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    let index = |cell: &String| cell.parse().ok().or(u32::from_str_radix(cell, 36).ok());
    let indices: Vec<Option<u32>> = cells.map(index).collect();
    let first = indices.first().copied().flatten().filter(|first| [0, 1, 10].contains(first));
    first.is_some_and(|first| {
        (first..).zip(&indices).all(|(expected, index)| *index == Some(expected))
    })
}

fn usual_width(rows: &[Row]) -> usize {
    let mut counts = [0; 32];
    for row in rows.iter().filter(|row| row.stroke().is_none()) {
        counts[row.cells.len().min(31)] += 1;
    }
    (0..32).max_by_key(|&width| (counts[width], Shape::of_side(width).is_ok())).unwrap_or(0)
}

impl Block {
    pub fn push(&mut self, row: Row, ready: &mut Ready) {
        /// A multiple of every side.
        const MOST_ROWS: usize = 3600;
        self.rows.push(row);
        if self.rows.len() == MOST_ROWS {
            self.flush(ready);
        }
    }

    /// An empty line ends a grid that is complete, but may also part its bands.
    pub fn pause(&mut self, ready: &mut Ready) {
        let rows = self.rows.iter().filter(|row| row.stroke().is_none()).count();
        if rows >= usual_width(&self.rows) {
            self.flush(ready);
        }
    }

    pub fn flush(&mut self, ready: &mut Ready) {
        if self.rows.is_empty() {
            return;
        }
        let mut rows = std::mem::take(&mut self.rows);
        drop_rules(&mut rows);
        if is_list_of_small_grids(&rows) {
            return ready.extend(rows.iter().map(whole));
        }
        if rows.len() < SMALLEST_BLOCK || usual_width(&rows) < SMALLEST_BLOCK {
            return;
        }
        drop_labels(&mut rows);
        let line = rows[0].line;
        let is_blank_sheet = rows.iter().all(Row::is_empty);
        match grids(rows) {
            Ok(entries) => ready.extend(entries),
            Err(_) if is_blank_sheet => {}
            Err(cause) => ready.push_back(Entry::new(line, Err(cause))),
        }
    }
}

fn drop_rules(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let all = rows.clone();
    let is_a_blank = |stroke: &str| {
        all.iter().any(|row| row.stroke().is_none() && row.cells.iter().any(|cell| cell == stroke))
    };
    let blanks: Vec<&str> =
        ["-", "*", "_"].into_iter().filter(|stroke| is_a_blank(stroke)).collect();
    rows.retain(|row| {
        row.stroke().is_none_or(|stroke| row.cells.len() == width && blanks.contains(&stroke))
    });
    if !rows.len().is_multiple_of(width.max(1))
        && rows.iter().filter(|row| row.stroke().is_none()).count() == width
    {
        rows.retain(|row| row.stroke().is_none());
    }
}

/// Sixteen cells are a row of a 16×16, or all of a 4×4.
fn is_list_of_small_grids(rows: &[Row]) -> bool {
    let is_small = |row: &&Row| {
        row.cells
            .iter()
            .all(|cell| is_blank(cell) || cell.parse().is_ok_and(|value: u8| value <= 4))
    };
    let repeats = |row: &Row| {
        ["1", "2", "3", "4"]
            .iter()
            .any(|value| row.cells.iter().filter(|cell| cell == value).count() > 1)
    };
    let is_lone_attempt = rows.len() < SMALLEST_BLOCK
        && rows.iter().all(|row| {
            NEARLY_A_SMALL_GRID.contains(&row.cells.len())
                && row.cells.iter().any(|cell| cell == ".")
        });
    let are_small = usual_width(rows) == SMALL_GRID_CELLS
        && (rows.len() < SMALLEST_BLOCK || rows.iter().filter(is_small).count() * 2 > rows.len());
    !rows.is_empty()
        && !rows.iter().all(Row::is_empty)
        && (is_lone_attempt
            || are_small && (rows.len() != SMALL_GRID_CELLS || rows.iter().any(repeats)))
}

fn drop_labels(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    if let Some(body) = rows.len().checked_sub(width - 1).map(|extra| &rows[extra..])
        && Shape::of_side(width - 1).is_ok()
        && are_labels(body.iter().filter_map(|row| row.cells.first()))
    {
        for row in rows.iter_mut().filter(|row| row.cells.len() == width) {
            row.box_width = None;
            row.cells = row.cells.split_off(1);
        }
    }
    let width = usual_width(rows);
    let is_stray = |row: &Row| row.cells.len() != width || (width <= 9 && row.is_wordy());
    while rows.len() > width && !rows.len().is_multiple_of(width) {
        if is_stray(&rows[0]) || are_labels(rows[0].cells.iter()) {
            rows.remove(0);
        } else if rows.pop_if(|last| is_stray(last)).is_none() {
            break;
        }
    }
}

fn grids(rows: Vec<Row>) -> Result<Vec<Entry<Sudoku>>, Message> {
    let exact = stacked(&rows);
    if exact.is_ok() || rows.iter().any(|row| row.style != Style::Fields) {
        return exact;
    }
    // Where blanks are written out, empty fields around them are only margins.
    if rows.iter().flat_map(|row| &row.cells).any(|cell| cell == "0" || cell == ".") {
        let trim = |row: &Row| Row {
            cells: row.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect(),
            ..row.clone()
        };
        return stacked(&Vec::from_iter(rows.iter().filter(|row| !row.is_empty()).map(trim)))
            .or(exact);
    }
    in_margins(&rows).map_or(exact, Ok)
}

/// Grids one under the other, with nothing else.
fn stacked(rows: &[Row]) -> Result<Vec<Entry<Sudoku>>, Message> {
    let side = usual_width(rows);
    let ragged = message!("sudoku-error-ragged", row = 1_u8, count = side, expected = rows.len());
    let shape = Shape::of_side(side)
        .map_err(|unfit| if Shape::of_side(rows.len()).is_ok() { ragged } else { unfit })?;
    if !rows.len().is_multiple_of(side) {
        return Err(message!("sudoku-error-rows", count = rows.len(), expected = side));
    }
    let grid = |rows: &[Row]| {
        if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.cells.len() != side)
        {
            return Entry::new(row.line, Err(shape.ragged_row(index, row.cells.len())));
        }
        let height = shape.box_height;
        let width = shape.box_width;
        if height != width && rows.iter().all(|row| row.box_width == Some(height.into())) {
            let boxes = message!(
                "sudoku-error-boxes",
                boxes = format!("{width}×{height}"),
                known = format!("{height}×{width}")
            );
            return Entry::new(rows[0].line, Err(boxes));
        }
        alphabet::interpret(
            shape,
            &Vec::from_iter(rows.iter().flat_map(|row| row.cells.clone())),
            rows[0].line,
            false,
        )
    };
    Ok(rows.chunks(side).map(grid).collect())
}

/// Grids in a sheet that has empty rows or columns around them, or empty rows between them.
fn in_margins(rows: &[Row]) -> Option<Vec<Entry<Sudoku>>> {
    let width = usual_width(rows);
    let is_used = |column: &usize| {
        rows.iter().any(|row| row.cells.get(*column).is_some_and(|cell| !cell.is_empty()))
    };
    let left = (0..width).find(is_used)?;
    let right = (0..width).rfind(is_used)? + 1;
    let top = rows.iter().position(|row| !row.is_empty())?;
    let bottom = rows.iter().rposition(|row| !row.is_empty())? + 1;
    let side = Shape::ALL
        .map(|shape| usize::from(shape.side()))
        .into_iter()
        .find(|&side| side >= right - left && side <= width)?;
    let mut layouts: Vec<(Message, Vec<Entry<Sudoku>>)> = Vec::new();
    for first_row in top.saturating_sub(side - 1)..=top {
        for first_column in right.saturating_sub(side)..=left.min(width - side) {
            for gap in 0..if bottom - first_row > side { 4 } else { 1 } {
                let end =
                    first_row + (bottom - first_row).div_ceil(side + gap) * (side + gap) - gap;
                let is_gap = |index: usize| index % (side + gap) >= side;
                let Some(body) = rows.get(first_row..end).filter(|_| end >= bottom) else {
                    continue;
                };
                if body.iter().enumerate().any(|(index, row)| {
                    row.cells.len() != width || (is_gap(index) && !row.is_empty())
                }) {
                    continue;
                }
                let cut = |(_, row): (usize, &Row)| Row {
                    cells: row.cells[first_column..][..side].to_vec(),
                    ..row.clone()
                };
                let body: Vec<Row> =
                    body.iter().enumerate().filter(|(index, _)| !is_gap(*index)).map(cut).collect();
                layouts.push((
                    message!(
                        "sudoku-reading-corner",
                        line = body[0].line,
                        column = first_column + 1
                    ),
                    stacked(&body).ok()?,
                ));
            }
        }
    }
    // Moved by a row or a column, a grid nearly always has conflicts in its boxes.
    let is_sound = |entries: &[Entry<Sudoku>]| {
        entries.iter().all(|entry| entry.board.as_ref().is_ok_and(|grid| !grid.has_conflict()))
    };
    if layouts.iter().any(|(_, entries)| is_sound(entries)) {
        layouts.retain(|(_, entries)| is_sound(entries));
    }
    if layouts.len() <= 1 {
        return Some(layouts.pop()?.1);
    }
    let reading = |(name, mut entries): (Message, Vec<Entry<Sudoku>>)| {
        Some(Reading { name, board: entries.pop().filter(|_| entries.is_empty())?.board.ok()? })
    };
    let readings = layouts.into_iter().filter_map(reading).take(9).collect();
    Some(vec![Entry {
        line: rows[0].line,
        board: Err(message!("sudoku-ambiguous-margins")),
        readings,
    }])
}
