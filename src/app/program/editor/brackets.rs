//! Which bracket closes which.

use crate::watch::{Token, TokenKind};

/// The places of each opening bracket and of its closing one, counted in characters. Brackets in
/// strings and comments do not count.
pub fn pairs(tokens: &[Token]) -> Vec<[usize; 2]> {
    let signs = tokens.iter().flat_map(|token| token.text.chars().map(|sign| (sign, token.kind)));
    let mut open = Vec::new();
    let mut pairs = Vec::new();
    for (place, (sign, _)) in signs.enumerate().filter(|(_, (_, kind))| *kind == TokenKind::Plain) {
        match sign {
            '(' => open.push((place, ')')),
            '[' => open.push((place, ']')),
            '{' => open.push((place, '}')),
            ')' | ']' | '}' => {
                let opening = open.pop().filter(|&(_, closer)| closer == sign);
                pairs.extend(opening.map(|(start, _)| [start, place]));
            }
            _ => {}
        }
    }
    pairs
}

/// The pair of the bracket just before the caret, or else of the one just after it.
pub fn beside(pairs: &[[usize; 2]], caret: usize) -> Option<[usize; 2]> {
    let of = |place: usize| pairs.iter().copied().find(|pair| pair.contains(&place));
    caret.checked_sub(1).and_then(of).or_else(|| of(caret))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::language::USUAL;

    #[test]
    fn a_bracket_in_a_string_or_of_another_kind_closes_nothing() {
        let found = pairs(&USUAL.tokens("é(t[')'], (1]) # )", ""));
        assert_eq!(found, [[3, 7], [1, 13]]);
        assert_eq!(beside(&found, 8), Some([3, 7]));
        assert_eq!(beside(&found, 1), Some([1, 13]));
        assert_eq!(beside(&found, 11), None);
    }
}
