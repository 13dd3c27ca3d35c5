//! The colours of a student's Python.

use crate::watch::{PYTHON_KEYWORDS, Token, TokenKind, code_tokens};

/// Strings may hold keywords and number signs, and comments may hold quotes.
pub fn tokens<'a>(mut code: &'a str, function: &str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    loop {
        let (plain, rest) = code.split_at(code.find(['#', '"', '\'']).unwrap_or(code.len()));
        tokens.extend(code_tokens(plain, function, PYTHON_KEYWORDS));
        let (kind, length) = match rest.chars().next() {
            None => return tokens,
            Some('#') => (TokenKind::Comment, rest.find('\n').unwrap_or(rest.len())),
            Some(_) => (TokenKind::String, length_of_string(rest)),
        };
        tokens.push(Token { text: &rest[..length], kind });
        code = &rest[length..];
    }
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
