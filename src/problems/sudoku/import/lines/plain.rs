//! Takes off a line what a word processor, LaTeX, a forum, a mail or an interpreter has put on it.

use crate::problems::sudoku::import::cell::{SHORTEST_ROW, is_pencilled};

/// Replaces typographic signs by the plain ones that they stand for.
pub fn signs(line: &str) -> String {
    let line = line.replace('…', "...").replace("&nbsp;", " ").replace("\\\\", "");
    let line = without_latex(&line).or_else(|| without_marks(&line)).unwrap_or(line);
    line.chars().filter_map(plain_sign).collect()
}

/// Drops what a forum puts on a row of candidates to show a pattern: `*19 a139 1(3)9 -139 19#`.
fn without_marks(line: &str) -> Option<String> {
    let unmarked =
        line.replace(|it: char| it.is_ascii_lowercase() || "*-+#@^~()<>".contains(it), "");
    let cells = Vec::from_iter(unmarked.split([' ', '|']).filter(|cell| !cell.is_empty()));
    let is_row = cells.len() == 9 && cells.iter().all(|it| it.len() == 1 || is_pencilled(it));
    let is_all_cells = line.split([' ', '|']).filter(|token| !token.is_empty()).count() == 9;
    (is_row && is_all_cells && cells.iter().any(|cell| is_pencilled(cell))).then_some(unmarked)
}

/// Drops the commands of a line of a table. Only those that set a style keep their argument.
fn without_latex(line: &str) -> Option<String> {
    const HIDING: [&str; 4] = ["phantom", "color", "cline", "space"];
    let is_rule =
        line.trim_start().starts_with('\\') && (line.contains("line") || line.contains("rule"));
    if !is_rule && line.matches('&').count() < SHORTEST_ROW - 1 {
        return None;
    }
    let mut parts = line.split('\\');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(char::is_alphabetic);
        let is_hiding = HIDING.iter().any(|end| part[..part.len() - rest.len()].ends_with(end));
        let hidden = rest.split_once('}').filter(|_| is_hiding && rest.starts_with(['{', '[']));
        text += hidden.map_or(rest, |(_, after)| after);
    }
    Some(text.replace(['~', '{', '}'], " "))
}

fn plain_sign(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{feff}' | '\u{200b}' => return None,
        '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎' => '|',
        // The rest of the box-drawing block.
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '•' | '∙' | '⋅' | '□' => '.',
        '−' | '–' | '—' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '０'..='９' => char::from(b'0' + (symbol as u32 - '０' as u32) as u8),
        _ if symbol.is_whitespace() && symbol != '\t' => ' ',
        _ => symbol,
    })
}

/// Strips the marks of a quoted mail, and the prompts of Python and IPython.
#[derive(Default)]
pub struct Prompts {
    /// Whether a `>>>` statement is under way. Anywhere else, three dots are empty cells.
    is_in_statement: bool,
}

impl Prompts {
    pub fn strip<'a>(&mut self, line: &'a str) -> &'a str {
        let trimmed = line.trim_start_matches(' ');
        if let Some(rest) = trimmed.strip_prefix("...: ") {
            return rest;
        }
        if self.is_in_statement
            && let Some(rest) = trimmed.strip_prefix("... ")
        {
            return rest;
        }
        self.is_in_statement = trimmed.starts_with(">>> ") && trimmed.contains(['=', '(']);
        let mut rest = line;
        while let Some(quoted) = rest.trim_start_matches(' ').strip_prefix('>') {
            rest = quoted;
        }
        rest
    }
}
