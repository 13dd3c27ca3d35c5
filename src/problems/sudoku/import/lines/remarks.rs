//! Comments and sections in a text that is no program.

use crate::problems::sudoku::import::cell::{is_symbol, split_digits};

const COMMENT_SIGNS: [&str; 3] = ["#", "//", "%"];

/// Whether the whole line is a comment.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    starts_remark(line) && !is_number(line) && !has_hashes_for_bars(line)
}

/// Splits a line just before its first comment sign.
pub fn split(line: &str) -> (&str, &str) {
    let is_in_link = |index: usize| line[..index].ends_with(':');
    let mut signs = line.match_indices(['#', '/', '%']).map(|(index, _)| index);
    let start = signs.find(|&index| starts_remark(&line[index..]) && !is_in_link(index));
    line.split_at(start.unwrap_or(line.len()))
}

fn starts_remark(text: &str) -> bool {
    COMMENT_SIGNS.iter().any(|sign| text.starts_with(sign)) && !is_spreadsheet_error(text)
}

/// Whether the text starts like `#12`. With more digits, it is a row or a grid commented out.
pub fn is_number(text: &str) -> bool {
    const MOST_DIGITS: usize = 7;
    let Some(rest) = text.strip_prefix('#') else { return false };
    let (digits, after) = split_digits(rest);
    let goes_on_as_cells = after.starts_with(is_symbol) && !after.starts_with(". ");
    (1..=MOST_DIGITS).contains(&digits.len()) && !goes_on_as_cells
}

/// Whether the text starts like `#DIV/0!`, `#NOM?` or `#N/A`.
fn is_spreadsheet_error(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return false };
    let is_in_name = |symbol: char| symbol.is_uppercase() || "/0".contains(symbol);
    let after = rest.trim_start_matches(is_in_name);
    rest.starts_with("N/A")
        || (rest.starts_with(char::is_uppercase) && after.starts_with(['!', '?']))
}

/// Whether the line is a row like `# 5 3 . # . 7 . # . . . #`.
fn has_hashes_for_bars(line: &str) -> bool {
    let boxes = || line.split('#').map(str::trim).filter(|part| !part.is_empty());
    let cells_in = |part: &str| part.chars().filter(|&symbol| is_symbol(symbol)).count();
    let is_box = |part: &str| {
        part.chars().all(|symbol| symbol.is_ascii_digit() || ". |".contains(symbol))
            && (2..=5).contains(&cells_in(part))
    };
    let first = boxes().next().map(cells_in);
    boxes().nth(1).is_some() && boxes().all(|part| is_box(part) && Some(cells_in(part)) == first)
}

pub fn with_bars_for_hashes(line: &str) -> String {
    if has_hashes_for_bars(line) { line.replace('#', "|") } else { line.to_owned() }
}

/// The sections of a saved game, such as SadMan's `[Puzzle]` and `[State]`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Sections {
    #[default]
    Reading,
    /// Just after the heading of a section that holds no puzzle.
    EnteringAside,
    /// Inside such a section, which lasts until the next heading or empty line.
    InAside,
}

impl Sections {
    pub fn is_skipping(self) -> bool {
        self != Self::Reading
    }

    /// Whether the line is a heading, or is in a section that holds no puzzle.
    pub fn skips(&mut self, line: &str) -> bool {
        const ASIDES: [&str; 5] = ["state", "solution", "pencil", "colo", "candidat"];
        let line = line.trim();
        let in_brackets = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let is_heading = |name: &&str| name.len() > 3 && name.chars().all(char::is_alphabetic);
        if let Some(name) = in_brackets.filter(is_heading) {
            let is_aside = ASIDES.iter().any(|aside| name.to_lowercase().starts_with(aside));
            *self = if is_aside { Self::EnteringAside } else { Self::Reading };
            return true;
        }
        *self = match *self {
            Self::EnteringAside if !line.is_empty() => Self::InAside,
            Self::InAside if line.is_empty() => Self::Reading,
            unchanged => unchanged,
        };
        self.is_skipping()
    }
}
