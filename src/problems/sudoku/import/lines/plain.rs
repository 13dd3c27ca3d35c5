//! Takes off a line what a word processor, a mail or an interpreter has put on it.

/// Replaces typographic signs by the plain ones that they stand for.
pub fn signs(line: &str) -> String {
    line.replace('…', "...").chars().filter_map(plain_sign).collect()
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
