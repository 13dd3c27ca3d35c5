//! The colours of a student's OCaml.

use crate::watch::{OCAML_KEYWORDS, Token, TokenKind, program_tokens};

pub fn tokens<'a>(code: &'a str, function: &str) -> Vec<Token<'a>> {
    program_tokens(code, function, OCAML_KEYWORDS, special_start)
}

/// The comment, the string or the character that the code starts with.
fn special_start(code: &str) -> Option<Token<'_>> {
    let (kind, length) = match code.as_bytes() {
        [b'(', b'*', ..] => (TokenKind::Comment, length_of_comment(code)),
        [b'"', ..] => (TokenKind::String, length_of_string(code)),
        // Any other quote is that of a name or of a type variable.
        [b'\'', b'\\', _, rest @ ..] => {
            (TokenKind::String, rest.iter().take(3).position(|&sign| sign == b'\'')? + 4)
        }
        [b'\'', _, b'\'', ..] => (TokenKind::String, 3),
        _ => return None,
    };
    Some(Token { text: &code[..length], kind })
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
