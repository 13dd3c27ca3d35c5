//! Cuts a RON text into tokens, comments included. The `ron` crate skips comments, so it cannot
//! tell where they were.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Comment,
    /// One of `( ) [ ] , :`.
    Sign(char),
    /// A name, a number or a quoted text.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The line that the token starts on, from 0.
    pub line: usize,
}

const SIGNS: [char; 6] = ['(', ')', '[', ']', ',', ':'];

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    let mut line = 0;
    std::iter::from_fn(move || {
        let (blanks, start) = rest.split_at(rest.len() - rest.trim_start().len());
        line += blanks.matches('\n').count();
        let (kind, length) = first_token(start)?;
        let token = Token { kind, text: &start[..length], line };
        line += token.text.matches('\n').count();
        rest = &start[length..];
        Some(token)
    })
}

/// The kind and the length of the token that starts here. One that is never closed runs to the end.
fn first_token(text: &str) -> Option<(TokenKind, usize)> {
    let first = text.chars().next()?;
    let (kind, length) = if SIGNS.contains(&first) {
        (TokenKind::Sign(first), Some(1))
    } else if text.starts_with("//") {
        (TokenKind::Comment, text.find('\n'))
    } else if text.starts_with("/*") {
        (TokenKind::Comment, block_comment_length(text))
    } else if first == '"' {
        (TokenKind::Word, quoted_length(text))
    } else {
        (TokenKind::Word, raw_quoted_length(text).or_else(|| bare_word_length(text)))
    };
    Some((kind, length.unwrap_or(text.len())))
}

/// Block comments nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut length = 0;
    loop {
        match text.as_bytes().get(length..length + 2)? {
            b"/*" => depth += 1,
            b"*/" => depth -= 1,
            _ => {
                length += 1;
                continue;
            }
        }
        length += 2;
        if depth == 0 {
            return Some(length);
        }
    }
}

pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (place, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'"' && !is_escaped {
            return Some(place + 1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// The length of a text such as `r#"…"#`, which ends with as many `#` as it began with.
fn raw_quoted_length(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let hashes = after_r.len() - after_r.trim_start_matches('#').len();
    let inside = after_r[hashes..].strip_prefix('"')?;
    let closing = format!("\"{}", &after_r[..hashes]);
    Some(text.len() - inside.len() + inside.find(&closing)? + closing.len())
}

fn bare_word_length(text: &str) -> Option<usize> {
    let ends_word =
        |symbol: char| symbol.is_whitespace() || symbol == '/' || SIGNS.contains(&symbol);
    let mut after_first = text.char_indices().skip(1);
    after_first.find(|&(_, symbol)| ends_word(symbol)).map(|(place, _)| place)
}
