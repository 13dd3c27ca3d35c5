//! Takes off a line what a word processor, LaTeX, a mail or an interpreter has put on it.

use crate::problems::sudoku::import::cell::SHORTEST_ROW;

/// Replaces typographic signs by the plain ones that they stand for.
pub fn signs(line: &str) -> String {
    let line = line.replace('…', "...").replace("&nbsp;", " ").replace("\\\\", "");
    let is_rule =
        line.trim_start().starts_with('\\') && (line.contains("line") || line.contains("rule"));
    let is_table = is_rule || line.matches('&').count() >= SHORTEST_ROW - 1;
    if is_table { without_latex(&line) } else { line }.chars().filter_map(plain_sign).collect()
}

/// Drops the commands of a line of a table. Only those that set a style keep their argument.
fn without_latex(line: &str) -> String {
    const HIDING: [&str; 4] = ["phantom", "color", "line", "space"];
    let mut parts = line.split('\\');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(char::is_alphabetic);
        let is_hiding = HIDING.iter().any(|end| part[..part.len() - rest.len()].ends_with(end));
        let hidden = rest.split_once('}').filter(|_| is_hiding && rest.starts_with(['{', '[']));
        text += hidden.map_or(rest, |(_, after)| after);
    }
    text.replace(['~', '{', '}'], " ")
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
