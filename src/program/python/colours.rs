//! The colours of a student's Python.

use crate::watch::{PYTHON_KEYWORDS, Token, TokenKind, code_tokens};

/// Each line is coloured alone. Its strings may hold keywords and number signs.
pub fn tokens<'a>(mut line: &'a str, function: &str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    loop {
        let (code, rest) = line.split_at(line.find(['#', '"', '\'']).unwrap_or(line.len()));
        tokens.extend(code_tokens(code, function, PYTHON_KEYWORDS));
        let Some(quote) = rest.chars().next().filter(|&symbol| symbol != '#') else {
            tokens.push(Token { text: rest, kind: TokenKind::Comment });
            return tokens;
        };
        let (string, after) =
            rest.split_at(rest[1..].find(quote).map_or(rest.len(), |end| end + 2));
        tokens.push(Token { text: string, kind: TokenKind::String });
        line = after;
    }
}
