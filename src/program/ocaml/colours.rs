//! The colours of a student's OCaml.

use crate::watch::{OCAML_KEYWORDS, Token, TokenKind, code_tokens};

/// The comment, the string or the character that the code starts with, and its length.
fn special_start(code: &str) -> Option<(TokenKind, usize)> {
    match code.as_bytes() {
        [b'(', b'*', ..] => Some((TokenKind::Comment, length_of_comment(code))),
        [b'"', ..] => Some((TokenKind::String, length_of_string(code))),
        // Any other quote is that of a name or of a type variable.
        [b'\'', b'\\', _, rest @ ..] => {
            Some((TokenKind::String, rest.iter().take(3).position(|&sign| sign == b'\'')? + 4))
        }
        [b'\'', _, b'\'', ..] => Some((TokenKind::String, 3)),
        _ => None,
    }
}

fn length_of_string(code: &str) -> usize {
    let mut signs = code.char_indices().skip(1);
    while let Some((at, sign)) = signs.next() {
        match sign {
            '\\' => _ = signs.next(),
            '"' => return at + 1,
            _ => {}
        }
    }
    code.len()
}

/// A comment may hold others.
fn length_of_comment(code: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while at < code.len() {
        match code.as_bytes()[at..] {
            [b'(', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b')', ..] if depth == 1 => return at + 2,
            [b'*', b')', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    code.len()
}

pub fn tokens<'a>(mut code: &'a str, function: &str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    loop {
        let mut starts = code.match_indices(['(', '"', '\'']);
        let next = starts.find_map(|(at, _)| Some((at, special_start(&code[at..])?)));
        let (plain, rest) = code.split_at(next.map_or(code.len(), |(at, _)| at));
        tokens.extend(code_tokens(plain, function, OCAML_KEYWORDS));
        let Some((_, (kind, length))) = next else { return tokens };
        tokens.push(Token { text: &rest[..length], kind });
        code = &rest[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_nest_and_a_quote_is_not_always_a_character() {
        let code = "(* l'un (* é *) if *) let f (x' : 'a) = ('\"', '\\'', \"(* \\\"\") (* open";
        let all = tokens(code, "");
        assert_eq!(String::from_iter(all.iter().map(|token| token.text)), code);
        let marked = all.iter().filter(|token| token.kind != TokenKind::Plain);
        let expected = ["(* l'un (* é *) if *)", "let", "'\"'", "'\\''", "\"(* \\\"\"", "(* open"];
        assert_eq!(Vec::from_iter(marked.map(|token| token.text)), expected);
    }
}
