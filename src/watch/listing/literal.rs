//! Values written as Python or OCaml source.

use crate::grid::Square;
use crate::i18n::joined;
use crate::watch::Dialect;

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Number(i64),
    Decimal(f64),
    Text(String),
    Tuple(Vec<Self>),
    /// A Python list, an OCaml array.
    Array(Vec<Self>),
    /// A value of an OCaml variant type. Python has the bare content.
    Variant(&'static str, Box<Self>),
}

impl Literal {
    pub fn array<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Array(items.into_iter().map(Into::into).collect())
    }

    /// The literal with French constructors. Its texts are the user's, and stay as they are.
    pub(super) fn in_french(&self) -> Self {
        let all = |items: &[Self]| items.iter().map(Self::in_french).collect();
        match self {
            Self::Tuple(items) => Self::Tuple(all(items)),
            Self::Array(items) => Self::Array(all(items)),
            Self::Variant(name, content) => {
                Self::Variant(super::names::french_for(name), Box::new(content.in_french()))
            }
            Self::Number(_) | Self::Decimal(_) | Self::Text(_) => self.clone(),
        }
    }

    /// The literal as source code. A long array goes on several lines.
    pub fn source(&self, dialect: Dialect) -> String {
        const WIDTH: usize = 56;
        let whole = self.inline(dialect);
        let (Self::Array(items), WIDTH..) = (self, whole.len()) else { return whole };
        let [open, separator, close] = punctuation(dialect);
        let mut lines: Vec<String> = Vec::new();
        for item in items.iter().map(|item| item.inline(dialect) + separator) {
            match lines.last_mut() {
                Some(line) if line.len() + item.len() < WIDTH && !item.starts_with('[') => {
                    *line += &item
                }
                _ => lines.push(format!("    {item}")),
            }
        }
        format!("{open}\n{}\n{close}", joined(lines.iter().map(|line| line.trim_end()), "\n"))
    }

    fn inline(&self, dialect: Dialect) -> String {
        let list = |items: &[Self], separator| {
            joined(items.iter().map(|item| item.inline(dialect)), separator)
        };
        match self {
            Self::Number(number) => number.to_string(),
            Self::Decimal(number) if dialect == Dialect::OCaml => format!("({number:?})"),
            Self::Decimal(number) => number.to_string(),
            Self::Text(text) => {
                let escaped = text.chars().map(|symbol| match symbol {
                    '"' | '\\' => format!("\\{symbol}"),
                    _ if symbol.is_ascii_control() => format!("\\x{:02x}", symbol as u8),
                    _ => symbol.to_string(),
                });
                format!("\"{}\"", escaped.collect::<String>())
            }
            Self::Tuple(items) => format!("({})", list(items, ", ")),
            Self::Array(items) => {
                let [open, separator, close] = punctuation(dialect);
                format!("{open}{}{close}", list(items, separator))
            }
            Self::Variant(name, content) if dialect == Dialect::OCaml => {
                format!("{name} {}", content.inline(dialect))
            }
            Self::Variant(_, content) => content.inline(dialect),
        }
    }
}

fn punctuation(dialect: Dialect) -> [&'static str; 3] {
    if dialect == Dialect::OCaml { ["[|", "; ", "|]"] } else { ["[", ", ", "]"] }
}

macro_rules! numbers_are_literals {
    ($($number:ty),*) => {$(
        impl From<$number> for Literal {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )*};
}
numbers_are_literals!(u8, u16, i32);

impl From<Square> for Literal {
    fn from(square: Square) -> Self {
        Self::Tuple(vec![square.row.into(), square.column.into()])
    }
}
