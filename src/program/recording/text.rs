//! Values as text, in the words of their language.

use super::{Atom, Value, Values};
use crate::i18n::{elided, shortened};

impl Value<'_> {
    /// The value as text, cut with an ellipsis if it has more characters than `longest`.
    pub fn text(self, longest: usize) -> String {
        let enough = longest * char::MAX.len_utf8();
        shortened(&self.language().write(self, enough), longest)
    }

    /// The value as text, with its middle left out if it has more characters than `longest`.
    pub fn elided_text(self, longest: usize) -> String {
        const LONGEST_READ: usize = 400;
        elided(&self.text(LONGEST_READ), longest)
    }

    /// The value as text, or `None` if it has more characters than `longest`.
    pub fn whole_text(self, longest: usize) -> Option<String> {
        Some(self.text(longest + 2)).filter(|text| text.chars().count() <= longest)
    }
}

impl Atom {
    /// The atom as a program would print it: a string has no quotes.
    pub fn text(self, values: &Values) -> String {
        const LONGEST: usize = 40;
        match self {
            Self::Integer(number) => number.to_string(),
            Self::Char(symbol) => symbol.to_string(),
            Self::Other(id) => {
                let value = values.get(id);
                value.as_text().map_or_else(|| value.text(LONGEST), str::to_owned)
            }
        }
    }
}
