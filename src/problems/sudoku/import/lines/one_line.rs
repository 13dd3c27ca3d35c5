//! Grids that are written as one run of characters, among whatever else a line has.

use crate::problems::sudoku::import::cell::{self, LONGEST_ROW, MOST_CELLS};
use crate::problems::sudoku::import::finding::{FoundGrid, Likelihood, is_sound};
use crate::problems::sudoku::import::rows::{self, Piece, Row};
use crate::problems::sudoku::{Shape, Sudoku};

/// A longer line is searched for such grids, and is not split into cells: it has too many.
pub const LONGEST_SPLIT_LINE: usize = 1 << 16;

/// Reads a line that is only a 9×9 in 81 characters: the commonest line, in the longest files.
pub fn plain_classic(line: &str) -> Option<Sudoku> {
    let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
    // With no early exit, this is a few vector instructions.
    let is_dotted = bytes
        .iter()
        .fold(true, |so_far, &byte| so_far & (byte == b'.' || (b'1'..=b'9').contains(&byte)));
    let is_plain = is_dotted || bytes.iter().all(u8::is_ascii_digit);
    is_plain.then(|| Sudoku {
        shape: Shape::CLASSIC,
        cells: bytes.iter().map(|byte| byte.saturating_sub(b'0')).collect(),
    })
}

/// Finds the grids of a line. A full grid beside a puzzle is its solution, and is left out.
pub fn grids(text: &str, line: usize) -> Vec<FoundGrid> {
    let is_link = text.contains("://");
    let is_apart = |symbol: char| {
        symbol.is_whitespace() || "\"',;:=|<>/&\\#".contains(symbol) || (is_link && symbol == '?')
    };
    let mut runs: Vec<&str> = text.split(is_apart).filter(|run| is_long_run(run)).collect();
    let has_blank = |run: &&str| run.contains(['0', '.', '-', '*', '_', '?', 'x', 'X']);
    if runs.iter().any(has_blank) {
        runs.retain(has_blank);
    }
    runs.into_iter().filter_map(|run| grid(without_punctuation(run), line)).collect()
}

fn is_long_run(run: &str) -> bool {
    run.len() > LONGEST_ROW
        && cell::is_gridlike(run)
        && (run.contains(char::is_alphanumeric) || run.chars().all(|symbol| symbol == '.'))
}

/// Takes off a sentence's full stop, or Markdown's emphasis, unless that sign is the grid's blank.
fn without_punctuation(run: &str) -> &str {
    let is_area = |text: &str| Shape::ALL.iter().any(|shape| shape.area() == text.len());
    let trimmed = |sign: char| Some(run.trim_matches(sign)).filter(|rest| !rest.contains(sign));
    let mut choices = ['.', '*', '_', '?'].into_iter().filter_map(trimmed);
    if is_area(run) { run } else { choices.find(|rest| is_area(rest)).unwrap_or(run) }
}

/// Reads a run as a grid. Returns `None` for a long name or a checksum, even in a table.
fn grid(run: &str, line: usize) -> Option<FoundGrid> {
    if let Some(grid) = plain_classic(run).filter(is_sound) {
        return Some(FoundGrid::certain(line, Ok(grid)));
    }
    if run.len() > MOST_CELLS {
        return Some(rows::far_too_long(line, run.chars().count()));
    }
    Some(rows::whole(&Row::packed(line, run))).filter(|finding| !is_name(finding, run))
}

/// Whether a run that is unlike a grid has letters, and is too short for a grid that has them.
pub fn is_name(finding: &FoundGrid, run: &str) -> bool {
    const MOST_TYPOS: usize = 2;
    /// The length of a 12×12 that has lost a tenth of its cells.
    const SHORTEST_LETTERED_GRID: usize = 130;
    let is_letter = |symbol: &char| symbol.is_alphabetic() && !"xX".contains(*symbol);
    finding.likelihood == Likelihood::Low
        && finding.size < SHORTEST_LETTERED_GRID
        && run.chars().filter(is_letter).count() > MOST_TYPOS
}

/// Classes a very long line with no run of cells: it is prose, or more numbers than any grid has.
pub fn endless(text: &str, line: usize) -> Piece {
    let tokens = || text.split(|symbol| !cell::is_symbol(symbol)).filter(|token| !token.is_empty());
    if tokens().any(cell::is_word) {
        Piece::Prose
    } else {
        Piece::Whole(rows::far_too_long(line, tokens().count()))
    }
}
