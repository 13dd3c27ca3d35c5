//! Finds the row of cells that a line may be.

use super::{fields, one_line};
use crate::problems::sudoku::import::cell::{self, LONGEST_ROW, SHORTEST_ROW, SMALL_GRID_CELLS};
use crate::problems::sudoku::import::finding::Likelihood;
use crate::problems::sudoku::import::rows::{self, Piece, Row, Style};

/// The signs that a frame is drawn with, around the cells of a row.
const FRAME: [char; 7] = ['|', '!', ':', '+', '/', ',', ';'];

pub fn pieces(text: &str, line: usize) -> Vec<Piece> {
    // Of an assignment, only the value is read.
    let assignment = text.rsplit_once('=').filter(|(name, _)| name.contains(char::is_alphabetic));
    let text = assignment.map_or(text, |(_, value)| value).replace('\'', "\"");
    if let Some(rows) = quoted_rows(&text, line) {
        return rows.into_iter().map(piece).collect();
    }
    let text = text.replace("\"\"\"", "");
    let unquoted = text.replace('"', "");
    if unquoted.trim_matches(' ').is_empty() {
        return vec![Piece::Gap];
    }
    if !text.contains(char::is_alphanumeric) && text.contains(['+', '=', ':', '~']) {
        return vec![Piece::Rule];
    }
    let row = fields::row(&text, line).or_else(|| spaced_or_packed(&unquoted, line));
    vec![row.map_or(Piece::Prose, |row| piece(row.with_text(&unquoted)))]
}

/// The row that a string is, if it is one: not a word, a cell, a whole grid or several lines.
pub fn row_of_string(text: &str, line: usize) -> Option<Row> {
    /// A frame and spaces make a row this many times longer than its cells, at most.
    const MOST_CHARACTERS_A_CELL: usize = 5;
    let text = text.trim_matches('\n');
    let is_row_long = (SHORTEST_ROW..=LONGEST_ROW * MOST_CHARACTERS_A_CELL).contains(&text.len());
    if !is_row_long || text.trim().contains('\n') || cell::is_blank(text) {
        return None;
    }
    // A row of letters has blanks or capitals. `abcd` and `file` are words.
    if text.chars().all(|symbol| symbol.is_lowercase() && symbol != 'x') {
        return None;
    }
    let row = fields::row(text, line).or_else(|| spaced_or_packed(text, line))?.with_text(text);
    let has_spaces_for_blanks = text.contains("  ");
    let is_long_enough = row.cells.len() >= SHORTEST_ROW || has_spaces_for_blanks;
    let is_row = is_long_enough && row.cells.len() <= LONGEST_ROW && !row.is_suspect();
    is_row.then_some(row)
}

/// Reads rows in quotes, such as `"53..7....", "6..195..."`.
fn quoted_rows(text: &str, line: usize) -> Option<Vec<Row>> {
    let quoted = Vec::from_iter(text.split('"').skip(1).step_by(2));
    let is_row = |row: &&str| {
        row.len() >= SHORTEST_ROW
            && cell::whole_number(row).is_none()
            && cell::is_gridlike(&row.replace(' ', ""))
    };
    if quoted.is_empty() || text.contains("\"\"\"") || !quoted.iter().all(is_row) {
        return None;
    }
    quoted.into_iter().map(|row| Some(spaced_or_packed(row, line)?.with_text(row))).collect()
}

/// A row that is too long for any grid is a whole grid, unless it is a rule.
fn piece(row: Row) -> Piece {
    let has_values = row.cells.iter().any(|cell| !cell::is_blank(cell));
    let is_empty_grid = row.cells.iter().all(|cell| cell == ".");
    if row.cells.len() <= LONGEST_ROW || !(has_values || is_empty_grid) {
        return Piece::Row(row);
    }
    let finding = rows::whole(&row);
    if (row.is_suspect() && finding.likelihood == Likelihood::Low)
        || one_line::is_name(&finding, &row.text)
    {
        Piece::Prose
    } else {
        Piece::Whole(finding)
    }
}

/// Reads a row whose cells are set apart by spaces, or packed, within any frame.
fn spaced_or_packed(text: &str, line: usize) -> Option<Row> {
    if let Some(numbers) = decimal_numbers(text) {
        return Some(Row::new(line, numbers, Style::Spaced));
    }
    let tokens = tokens_of(text);
    // A 4×4 on one line, with a remark or a solution after it.
    let is_small_grid = |run: &&&str| run.len() == SMALL_GRID_CELLS && cell::is_gridlike(run);
    if let Some(first) = tokens.first().filter(is_small_grid) {
        return Some(Row::packed(line, first));
    }
    let odd = tokens.iter().filter(|token| !cell::is_cell(token)).count();
    // One odd token among many cells is a bad cell. Among few, they are packed groups or prose.
    const MOST_GROUPS: usize = 5;
    let lone_symbols = tokens.iter().filter(|token| token.len() == 1).count();
    let is_spaced = match odd {
        0 => tokens.len() >= SHORTEST_ROW,
        1 => tokens.len() > MOST_GROUPS && lone_symbols >= SHORTEST_ROW,
        _ => false,
    };
    let mut row = if is_spaced {
        Row::new(line, tokens.iter().map(|&token| token.to_owned()).collect(), Style::Spaced)
    } else if tokens.iter().any(|token| cell::is_word(token))
        || !cell::is_gridlike(&tokens.concat())
    {
        return None;
    } else {
        Row::packed(line, &tokens.concat())
    };
    row.box_width = box_width(text, &tokens, row.style);
    Some(row)
}

fn tokens_of(text: &str) -> Vec<&str> {
    let is_apart = |symbol: char| symbol.is_whitespace() || FRAME.contains(&symbol);
    text.split(is_apart).filter(|token| !token.is_empty()).collect()
}

/// Reads a row like `5.0 3.0 nan`. Every token must be such, since `5.0` may be three packed cells.
fn decimal_numbers(text: &str) -> Option<Vec<String>> {
    let number = |token: &str| match token {
        "nan" | "NaN" => Some(token.to_owned()),
        _ => cell::whole_number(token),
    };
    let numbers: Vec<String> = text.split_whitespace().map(number).collect::<Option<_>>()?;
    (numbers.len() >= SHORTEST_ROW).then_some(numbers)
}

/// How many cells come before the first bar, or before the first wider space.
fn box_width(text: &str, tokens: &[&str], style: Style) -> Option<usize> {
    let inside_frame = text.trim().trim_start_matches('|');
    if let Some((first_box, _)) = inside_frame.split_once('|').filter(|(_, rest)| !rest.is_empty())
    {
        let tokens = tokens_of(first_box);
        return Some(if style == Style::Packed { tokens.concat().len() } else { tokens.len() });
    }
    if style == Style::Packed {
        return (tokens.len() > 1).then(|| tokens[0].len());
    }
    // Numbers of two digits line up by their ends.
    let end = |token: &&str| token.as_ptr().addr() + token.len();
    let steps = Vec::from_iter(tokens.windows(2).map(|pair| end(&pair[1]) - end(&pair[0])));
    let first_step = *steps.first()?;
    steps.iter().position(|&step| step > first_step).map(|index| index + 1)
}
