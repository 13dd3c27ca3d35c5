//! Finds the cells in a segment of text.

use std::ops::RangeInclusive;

use super::segments::Segment;
use super::{alphabet, solo};
use crate::message;
use crate::model::Entry;
use crate::problems::sudoku::{Shape, Sudoku};

/// A row has 25 cells at most, and the next size of grid after a 4×4 has 36. More than this many are
/// a whole grid, even if a few are missing.
const LONGEST_ROW: usize = 30;
/// A 4×4 on one line, or a row of a 16×16.
pub const SMALL_GRID_CELLS: usize = 16;
/// No alphabet of a grid goes past P, but for a 25×25 in letters, whose rows are long.
const LETTERS_OF_WORDS: RangeInclusive<char> = 'q'..='z';

pub enum Piece {
    Whole(Entry<Sudoku>),
    Row(Row),
    /// An empty line.
    Gap,
    Prose,
}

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
    /// How many cells come before the first bar between boxes.
    pub box_width: Option<usize>,
}

pub fn is_blank(cell: &str) -> bool {
    matches!(
        cell,
        "" | "." | "-" | "*" | "_" | "?" | "x" | "X" | "-1" | "None" | "null" | "nil" | "nan"
    )
}

fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || ".-*_?".contains(symbol)
}

/// Several candidates, written in rising order.
pub fn is_pencilled(cell: &str) -> bool {
    cell.len() > 1
        && cell.bytes().all(|digit| (b'1'..=b'9').contains(&digit))
        && cell.as_bytes().is_sorted_by(|a, b| a < b)
}

fn is_cell(token: &str) -> bool {
    token.chars().count() <= 1
        || is_blank(token)
        || is_pencilled(token)
        || (token.len() == 2 && token.parse::<u8>().is_ok())
}

/// Whether a run of characters is more like cells than like a word or a rule.
fn is_gridlike(run: &str) -> bool {
    let count = |test: fn(&char) -> bool| run.chars().filter(test).count();
    let plain = count(|symbol| symbol.is_ascii_digit() || ".-*_?xX".contains(*symbol));
    let is_one_case = count(char::is_ascii_lowercase) == 0 || count(char::is_ascii_uppercase) == 0;
    let letters = count(|symbol| symbol.is_ascii_alphabetic() && *symbol != 'x');
    let is_lettered = is_one_case
        && run.chars().all(is_symbol)
        && (run.len() >= SMALL_GRID_CELLS
            || letters == 0
            || !run
                .contains(|symbol: char| LETTERS_OF_WORDS.contains(&symbol.to_ascii_lowercase())));
    let is_three_quarters_plain = plain * 4 >= run.chars().count() * 3;
    is_three_quarters_plain || is_lettered
}

fn is_word(token: &str) -> bool {
    token.chars().filter(|symbol| symbol.is_alphabetic()).count() >= 2
        && !is_blank(token)
        && !is_gridlike(token)
}

pub fn pieces(segment: &Segment) -> Vec<Piece> {
    let text = segment.text.as_str();
    let line = segment.line;
    if let Some(board) = solo::read(text.trim()) {
        return vec![Piece::Whole(Entry::new(line, board))];
    }
    let wholes = whole_grids(text, line, segment.is_list);
    if !wholes.is_empty() {
        return wholes;
    }
    // What is being assigned, and not its name.
    let text = text
        .rsplit_once('=')
        .filter(|(name, _)| name.contains(char::is_alphabetic))
        .map_or(text, |(_, value)| value);
    let quoted: Vec<&str> = text.split('"').skip(1).step_by(2).collect();
    if !quoted.is_empty()
        && !text.contains("\"\"\"")
        && quoted.iter().all(|row| row.len() >= 4 && is_gridlike(&row.replace(' ', "")))
    {
        return quoted.iter().map(|row| classify(loose(row, line))).collect();
    }
    let text = text.replace('"', "").replace("\\hline", "").replace("\\\\", "");
    let row = if segment.is_list {
        let items = text.split([',', ';', ' ', '\t', '\n']).filter(|item| !item.is_empty());
        let cells: Vec<String> = items.map(String::from).collect();
        let row = Some(Row { line, cells, style: Style::Spaced, box_width: None });
        // A remark in brackets does not end a grid.
        let Some(row) =
            row.filter(|row| row.cells.len() >= 3 && !row.cells.iter().any(|cell| is_word(cell)))
        else {
            return Vec::new();
        };
        Some(row)
    } else if text.trim_matches(' ').is_empty() {
        return vec![Piece::Gap];
    } else if !text.contains(char::is_alphanumeric) && text.contains(['+', '=', ':', '~']) {
        return Vec::new();
    } else {
        fields(&text, line).unwrap_or_else(|| loose(&text, line))
    };
    vec![classify(row)]
}

/// A row that is too long for any grid is a whole grid.
fn classify(row: Option<Row>) -> Piece {
    match row {
        Some(row)
            if row.cells.len() > LONGEST_ROW
                && (row.cells.iter().any(|cell| !is_blank(cell))
                    || row.cells.iter().all(|cell| cell == ".")) =>
        {
            Piece::Whole(whole(&row))
        }
        Some(row) => Piece::Row(row),
        None => Piece::Prose,
    }
}

pub fn whole(row: &Row) -> Entry<Sudoku> {
    let count = row.cells.len();
    let shape = Shape::ALL
        .into_iter()
        .min_by_key(|shape| shape.area().abs_diff(count))
        .unwrap_or(Shape::CLASSIC);
    if shape.area() != count {
        return Entry::new(
            row.line,
            Err(message!("sudoku-error-length", count = count, expected = shape.area())),
        );
    }
    let is_ours = row.style == Style::Packed && row.cells.iter().any(|cell| cell == ".");
    alphabet::interpret(shape, &row.cells, row.line, is_ours)
}

fn packed(text: &str, line: usize) -> Row {
    Row {
        line,
        cells: text.chars().map(String::from).collect(),
        style: Style::Packed,
        box_width: None,
    }
}

/// Grids on one line. Beside a puzzle, a full grid is its solution.
fn whole_grids(text: &str, line: usize, is_list: bool) -> Vec<Piece> {
    let is_apart = |symbol: char| {
        !is_symbol(symbol) && (symbol.is_whitespace() || "\",;:=|<>/&\\".contains(symbol))
    };
    let is_grid = |run: &&str| {
        run.len() > LONGEST_ROW
            && is_gridlike(run)
            && (run.contains(char::is_alphanumeric) || run.chars().all(|symbol| symbol == '.'))
    };
    let mut runs: Vec<&str> = text.split(is_apart).filter(is_grid).collect();
    let has_blank = |run: &&str| {
        run.contains(|symbol: char| symbol == '0' || is_blank(symbol.encode_utf8(&mut [0; 4])))
    };
    if runs.iter().any(has_blank) {
        runs.retain(has_blank);
    }
    let line_of = |run: &str| {
        line + if is_list {
            text[..run.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count()
        } else {
            0
        }
    };
    runs.into_iter().map(|run| Piece::Whole(whole(&packed(run, line_of(run))))).collect()
}

/// Cells between separators. Nothing if the text has none; then no row if they hold prose.
fn fields(text: &str, line: usize) -> Option<Option<Row>> {
    let trimmed = |text: &str, separator| {
        Vec::from_iter(
            text.split(separator)
                .map(|separator| separator.trim().trim_matches('$').replace("**", "")),
        )
    };
    let cells = if let Some(separator) =
        ['\t', ';', ',', '&'].into_iter().find(|&separator| text.matches(separator).count() >= 3)
    {
        trimmed(text, separator)
    } else {
        let inner =
            text.trim().strip_suffix("|.").or(text.trim().strip_suffix('|')).unwrap_or(text);
        let cells = trimmed(inner.trim_start().strip_prefix('|').unwrap_or(inner), '|');
        let is_single = |cell: &String| cell.len() <= 2 && is_cell(cell);
        (cells.len() >= 4 && cells.iter().all(is_single)).then_some(cells)?
    };
    // Indentation is no separator.
    if cells
        .iter()
        .any(|cell| cell.len() >= 4 && !is_cell(cell) && is_gridlike(&cell.replace([' ', '|'], "")))
    {
        return None;
    }
    let words = cells.iter().filter(|cell| !is_cell(cell)).count();
    let digits = cells.iter().filter(|cell| cell.parse::<u8>().is_ok()).count();
    Some((words == 0 || digits > words + 1).then_some(Row {
        line,
        cells,
        style: Style::Fields,
        box_width: None,
    }))
}

/// Cells set apart by spaces, or packed, within any frame.
fn loose(text: &str, line: usize) -> Option<Row> {
    let tokens_of = |text: &'_ str| -> Vec<String> {
        text.split(|symbol: char| symbol.is_whitespace() || "|!:+/,;".contains(symbol))
            .filter(|token| !token.is_empty())
            .map(String::from)
            .collect()
    };
    let tokens = tokens_of(text);
    // A 4×4 on one line, with a remark or a solution after it.
    if let Some(first) =
        tokens.first().filter(|first| first.len() == SMALL_GRID_CELLS && is_gridlike(first))
    {
        return Some(packed(first, line));
    }
    if tokens.iter().any(|token| is_word(token)) {
        return None;
    }
    let first_box =
        text.trim().trim_start_matches('|').split_once('|').filter(|(_, rest)| !rest.is_empty());
    let first_box = first_box.map(|(first, _)| tokens_of(first));
    if tokens.len() >= 4 && tokens.iter().all(|token| is_cell(token)) {
        return Some(Row {
            line,
            cells: tokens,
            style: Style::Spaced,
            box_width: first_box.map(|tokens| tokens.len()),
        });
    }
    let run = tokens.concat();
    is_gridlike(&run).then(|| Row {
        box_width: first_box.map(|tokens| tokens.concat().len()),
        ..packed(&run, line)
    })
}
