//! Shortens the arguments and the results in a program's tree, so that the tree fits whole.

use crate::i18n::{elided, joined};
use crate::watch::trace::values_alone;

const QUOTES: [char; 2] = ['\'', '"'];

/// How much a node tells, from the most to the least. The root always tells all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    Named,
    Bare,
    Abridged,
    /// A few characters of each value, as a last resort.
    Stubs,
}

impl Labels {
    pub const ALL: [Self; 4] = [Self::Named, Self::Bare, Self::Abridged, Self::Stubs];

    pub fn apply(self, text: &str) -> String {
        let longest = match self {
            Self::Named if text.matches(" = ").count() > 1 => return text.replace(" = ", "="),
            Self::Named => return text.to_owned(),
            Self::Bare => return values_alone(text),
            Self::Abridged => 13,
            Self::Stubs => 7,
        };
        let bare = values_alone(text);
        let values = split_values(&bare);
        let abridged = |value: &&str| {
            let is_word = value.starts_with(QUOTES) || value.chars().all(char::is_alphabetic);
            // Among several words, their first letters tell them apart.
            if is_word && values.len() > 2 {
                value.trim_matches(QUOTES).chars().take(longest / 4).collect()
            } else {
                elided(&value.replace(", ", ","), longest)
            }
        };
        // In French, `1,90.0` would be read as one number.
        joined(values.iter().map(abridged), if bare.contains('.') { ", " } else { "," })
    }
}

/// Cuts a list of values at its commas, but for those within brackets or quotes.
fn split_values(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut quote = None;
    let is_separator = |symbol: char| {
        match (quote, symbol) {
            (Some(opening), _) if symbol == opening => quote = None,
            (None, '\'' | '"') => quote = Some(symbol),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        symbol == ',' && depth == 0 && quote.is_none()
    };
    text.split(is_separator).map(str::trim).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_is_abridged_alone_and_keeps_its_end() {
        let label = "n = 740, [380, 27, 431, 3, 95], 'a, b'";
        assert_eq!(Labels::Bare.apply(label), "740, [380, 27, 431, 3, 95], 'a, b'");
        assert_eq!(Labels::Abridged.apply(label), "740,[380,…,3,95],a, ");
        assert_eq!(Labels::Stubs.apply("'step on no pets'"), "'st…ts'");
        assert_eq!(Labels::Stubs.apply("Gauche, Milieu, 12"), "G,M,12");
    }
}
