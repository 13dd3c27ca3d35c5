//! Makes grids of a run of rows: drops rules, labels and margins, and settles the size.

mod block;
mod columns;
mod decoration;
mod margins;
mod side_by_side;
mod slips;

use std::ops::RangeInclusive;

pub use self::block::{Block, Piece};
use super::alphabet;
use super::cell::{self, LONGEST_ROW, SMALL_GRID_CELLS};
use super::finding::{FoundGrid, Likelihood, resembles_rows};
use crate::i18n::Message;
use crate::message;
use crate::model::Entry;
use crate::problems::sudoku::{Shape, Sudoku};

/// Fewer rows or columns than this are a date, a number or a short title, and not a broken grid.
pub const SMALLEST_BLOCK: usize = 3;
/// The most rows that are held at once. It is a multiple of every side.
pub const MOST_ROWS: usize = 3600;
/// A lone line of about 16 cells is meant as a 4×4, and is told what it lacks.
const NEARLY_A_SMALL_GRID: RangeInclusive<usize> = 12..=20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// One character a cell.
    Packed,
    Spaced,
    /// Separators carry empty cells.
    Fields,
}

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    pub style: Style,
    /// The row as it is laid out, for a grid whose blanks are spaces. It is empty for a list.
    pub text: String,
    /// How many cells the row's first box has, if that shows.
    pub box_width: Option<usize>,
    /// Whether a rule or an empty line is above the row.
    pub starts_band: bool,
}

impl Row {
    pub fn new(line: usize, cells: Vec<String>, style: Style) -> Self {
        Self { line, cells, style, text: String::new(), box_width: None, starts_band: false }
    }

    pub fn packed(line: usize, run: &str) -> Self {
        Self::new(line, run.chars().map(String::from).collect(), Style::Packed)
    }

    #[must_use]
    pub fn with_text(self, text: &str) -> Self {
        Self { text: text.to_owned(), ..self }
    }

    /// Whether the row's line has something that is no cell: it is a title, or has a bad cell.
    pub fn is_suspect(&self) -> bool {
        !self.text.is_empty() && !self.cells.iter().all(|cell| cell::is_cell(cell))
    }

    /// Whether the row is suspect, and has no cell that a grid would lose with it.
    fn is_only_words(&self) -> bool {
        self.is_suspect() && self.cells.iter().all(|cell| cell.is_empty() || !cell::is_cell(cell))
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

/// The grid that is all in one row.
pub fn whole(row: &Row) -> FoundGrid {
    let count = row.cells.len();
    let entry = if let Some(shape) = Shape::ALL.into_iter().find(|shape| shape.area() == count) {
        let is_our_form = row.style == Style::Packed && row.cells.iter().any(|cell| cell == ".");
        in_assumed_boxes(alphabet::interpret(shape, &row.cells, row.line, is_our_form))
    } else {
        let digits = row.cells.iter().filter_map(|cell| cell.parse().ok()).filter(|&it| it <= 9);
        Entry::new(row.line, Err(wrong_length(count, digits.max().unwrap_or(0))))
    };
    FoundGrid::new(entry, &row.cells)
}

/// The finding for a row so long that its cells have only been counted.
pub fn far_too_long(line: usize, count: usize) -> FoundGrid {
    let entry = Entry::new(line, Err(wrong_length(count, 0)));
    FoundGrid { entry, likelihood: Likelihood::Low, size: count }
}

/// The error for a wrong number of cells. It expects the nearest size that can hold the digits.
fn wrong_length(count: usize, greatest_digit: u8) -> Message {
    let shapes = Shape::ALL.into_iter().filter(|shape| shape.side() >= greatest_digit);
    let nearest = shapes.min_by_key(|shape| shape.area().abs_diff(count));
    let expected = nearest.unwrap_or(Shape::CLASSIC).area();
    message!("sudoku-error-length", count = count, expected = expected)
}

/// Rows of several widths are one grid with a slip, unless those of one width make a sound grid
/// alone. A block of code may have other short lists around its grid, and a sheet grids of two
/// sizes.
pub fn grids_by_width(rows: Vec<Row>) -> Vec<FoundGrid> {
    let runs = || rows.chunk_by(|above, below| above.cells.len() == below.cells.len());
    if runs().count() > 1 {
        let apart = Vec::from_iter(runs().flat_map(|run| grids(run.to_vec())));
        if apart.iter().any(FoundGrid::is_sound) {
            return apart;
        }
    }
    grids(rows)
}

/// The grids of rows that follow each other.
pub fn grids(mut rows: Vec<Row>) -> Vec<FoundGrid> {
    decoration::drop_rules(&mut rows);
    if let Some(aligned) = columns::with_spaces_as_blanks(&rows) {
        rows = aligned;
    }
    rows.retain(|row| !row.cells.is_empty());
    if is_list_of_small_grids(&rows) {
        return rows.iter().map(whole).collect();
    }
    if rows.len() < SMALLEST_BLOCK {
        return rows.iter().filter_map(stray).collect();
    }
    if usual_width(&rows) < SMALLEST_BLOCK {
        return Vec::new();
    }
    decoration::drop_labels(&mut rows);
    let cause = match stacked(&rows) {
        Ok(findings) if findings.iter().all(FoundGrid::is_sound) => return findings,
        // Four 4×4 with a gap between them take as many cells as a 9×9.
        Ok(findings) => return side_by_side::grids(&rows).unwrap_or(findings),
        Err(cause) => cause,
    };
    if rows.iter().all(Row::is_empty) {
        return Vec::new();
    }
    side_by_side::grids(&rows).or_else(|| margins::grids_in_sheet(&rows)).unwrap_or_else(|| {
        vec![FoundGrid::new(Entry::new(rows[0].line, Err(cause)), &cells_of(&rows))]
    })
}

/// The finding for a row in no grid, if it looks like a grid's row or a line that was cut short.
fn stray(row: &Row) -> Option<FoundGrid> {
    let count = row.cells.len();
    let classic = Shape::CLASSIC;
    // Without separators, so few cells are as likely to be a number.
    if count < classic.side().into() && row.style != Style::Fields {
        return None;
    }
    let cause = if Shape::of_side(count).is_ok_and(|shape| resembles_rows(shape, &row.cells)) {
        message!("sudoku-error-stray-row")
    } else if row.style == Style::Packed && resembles_rows(classic, &row.cells) {
        message!("sudoku-error-length", count = count, expected = classic.area())
    } else {
        return None;
    };
    let entry = Entry::new(row.line, Err(cause));
    Some(FoundGrid { entry, likelihood: Likelihood::Doubtful, size: count })
}

fn cells_of(rows: &[Row]) -> Vec<String> {
    rows.iter().flat_map(|row| row.cells.clone()).collect()
}

/// The commonest length of the rows that are no rules. A tie goes to the side of a grid.
fn usual_width(rows: &[Row]) -> usize {
    let mut counts = [0; LONGEST_ROW + 2];
    for row in rows.iter().filter(|row| decoration::stroke(row).is_none()) {
        counts[row.cells.len().min(LONGEST_ROW + 1)] += 1;
    }
    let is_side = |width| Shape::ALL.iter().any(|shape| usize::from(shape.side()) == width);
    (0..counts.len()).max_by_key(|&width| (counts[width], is_side(width))).unwrap_or(0)
}

/// Whether each row is a whole 4×4, since sixteen cells may also be a row of a 16×16.
fn is_list_of_small_grids(rows: &[Row]) -> bool {
    if rows.iter().all(Row::is_empty) {
        return false;
    }
    let is_attempt = |row: &Row| {
        NEARLY_A_SMALL_GRID.contains(&row.cells.len()) && row.cells.iter().any(|cell| cell == ".")
    };
    if rows.len() < SMALLEST_BLOCK {
        return rows.iter().all(is_attempt) || usual_width(rows) == SMALL_GRID_CELLS;
    }
    let is_small = |cell: &String| cell::is_blank(cell) || cell.parse().is_ok_and(|it: u8| it <= 4);
    let small_rows = rows.iter().filter(|row| row.cells.iter().all(is_small)).count();
    let repeats_a_value = |row: &Row| {
        let count = |value: &str| row.cells.iter().filter(|cell| *cell == value).count();
        ["1", "2", "3", "4"].into_iter().any(|value| count(value) > 1)
    };
    let could_be_one_large = rows.len() == SMALL_GRID_CELLS && !rows.iter().any(repeats_a_value);
    usual_width(rows) == SMALL_GRID_CELLS && small_rows * 2 > rows.len() && !could_be_one_large
}

/// Reads the rows as grids one under the other, with nothing else.
fn stacked(rows: &[Row]) -> Result<Vec<FoundGrid>, Message> {
    let side = usual_width(rows);
    let shape = Shape::of_side(side).map_err(|unfit| match Shape::of_side(rows.len()) {
        _ if side == 3 && rows.len() > 9 => message!("sudoku-error-no-grid"),
        Ok(shape) => shape.ragged_row(0, side),
        Err(_) => unfit,
    })?;
    if !rows.len().is_multiple_of(side) {
        return Err(message!("sudoku-error-rows", count = rows.len(), expected = side));
    }
    Ok(rows.chunks(side).map(|rows| grid(shape, rows)).collect())
}

/// A grid that is sound but for one row is a puzzle with a slip, and the slip is on that row's
/// line.
fn grid(shape: Shape, rows: &[Row]) -> FoundGrid {
    let mut finding = as_written(shape, rows);
    if finding.entry.board.is_err()
        && let Some(row) = slips::only_bad_row(shape, rows)
    {
        finding.likelihood = Likelihood::High;
        finding.entry.place.line = row.line;
    }
    finding
}

fn as_written(shape: Shape, rows: &[Row]) -> FoundGrid {
    let cells = cells_of(rows);
    let line = rows[0].line;
    if let Some(index) = rows.iter().position(|row| row.cells.len() != rows.len()) {
        let cause = ragged_row(shape, index, &rows[index]);
        return FoundGrid::new(Entry::new(rows[index].line, Err(cause)), &cells);
    }
    if has_tall_boxes(shape, rows) {
        return FoundGrid::certain(line, Err(shape.drawn_with_tall_boxes()));
    }
    let entry = alphabet::interpret(shape, &cells, line, false);
    let are_boxes_drawn = rows[0].box_width == Some(shape.box_width.into());
    FoundGrid::new(if are_boxes_drawn { entry } else { in_assumed_boxes(entry) }, &cells)
}

fn in_assumed_boxes(entry: Entry<Sudoku>) -> Entry<Sudoku> {
    Entry { board: entry.board.and_then(Sudoku::unless_made_for_other_boxes), ..entry }
}

/// The error for a row of the wrong length. A short one has often lost a comma, which shows as a
/// number too large for the grid.
fn ragged_row(shape: Shape, index: usize, row: &Row) -> Message {
    let ragged = shape.ragged_row(index, row.cells.len());
    let is_short = row.cells.len() < shape.side().into();
    let is_too_large = |cell: &&String| cell.parse().is_ok_and(|it: u32| it > shape.side().into());
    match row.cells.iter().find(is_too_large).filter(|_| is_short) {
        Some(cell) => message!("sudoku-error-joined", ragged = ragged, cell = cell.as_str()),
        None => ragged,
    }
}

/// Whether bars, spaces or bands show boxes that are higher than they are wide.
fn has_tall_boxes(shape: Shape, rows: &[Row]) -> bool {
    let short = usize::from(shape.box_height);
    let long = usize::from(shape.box_width);
    let are_boxes_narrow = rows.iter().all(|row| row.box_width == Some(short));
    let are_bands_high = rows.iter().all(|row| row.box_width.is_none())
        && (1..rows.len()).all(|index| rows[index].starts_band == index.is_multiple_of(long));
    short != long && (are_boxes_narrow || are_bands_high)
}
