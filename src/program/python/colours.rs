//! The colours of a student's Python.

use crate::watch::{PYTHON_KEYWORDS, Token, TokenKind, program_tokens};

pub fn tokens<'a>(code: &'a str, function: &str) -> Vec<Token<'a>> {
    program_tokens(code, function, PYTHON_KEYWORDS, special_start)
}

/// The comment or the string that the code starts with.
fn special_start(code: &str) -> Option<Token<'_>> {
    let (kind, length) = match code.chars().next()? {
        '#' => (TokenKind::Comment, code.find('\n').unwrap_or(code.len())),
        '"' | '\'' => (TokenKind::String, length_of_string(code)),
        _ => return None,
    };
    Some(Token { text: &code[..length], kind })
}

/// A string between single quotes that is never closed ends with its line.
fn length_of_string(code: &str) -> usize {
    let triple = ["\"\"\"", "'''"].into_iter().find(|triple| code.starts_with(triple));
    let quote = triple.unwrap_or(&code[..1]);
    let mut signs = code.char_indices().skip(quote.len());
    while let Some((at, sign)) = signs.next() {
        match sign {
            '\\' => _ = signs.next(),
            '\n' if triple.is_none() => return at,
            _ if code[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_and_comments_end_where_python_ends_them() {
        let code = "\"\"\"l'un\nif #\"\"\" + 'a\\'b' # c'est\nx = 'open\nif";
        let all = tokens(code, "");
        assert_eq!(String::from_iter(all.iter().map(|token| token.text)), code);
        let marked = all.iter().filter(|token| token.kind != TokenKind::Plain);
        let expected = ["\"\"\"l'un\nif #\"\"\"", "'a\\'b'", "# c'est", "'open", "if"];
        assert_eq!(Vec::from_iter(marked.map(|token| token.text)), expected);
    }
}
