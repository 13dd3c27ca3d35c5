//! Values as text, in the words of their language.

use super::{Atom, Content, Group, Value, Values};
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
        let text = self.text(LONGEST_READ);
        // The end of a long list has not been read, so its bracket is closed here.
        if text.ends_with('…') && text.starts_with('[') {
            let start = shortened(&text, longest.saturating_sub(2));
            return format!("{}…]", &start[..start.rfind([',', ';']).map_or(1, |at| at + 1)]);
        }
        elided(&text, longest)
    }

    /// Like [`Self::elided_text`], for a label: a float has few decimals, and a node of a tree
    /// only shows what is its own.
    pub fn brief_text(self, longest: usize) -> String {
        const DECIMALS: usize = 2;
        if let Content::Literal(text) = self.content()
            && let Some((whole, decimals)) = text.split_once('.')
            && decimals.len() > 2 * DECIMALS
            && decimals.bytes().all(|it| it.is_ascii_digit())
            && let Some(zeros) = decimals.find(|it| it != '0')
        {
            // A small number keeps the first digits that are not zeros.
            let kept = if whole.ends_with('0') { zeros + DECIMALS } else { DECIMALS };
            return format!("{whole}.{}…", &decimals[..kept.min(decimals.len())]);
        }
        if !self.is_node()
            || self.group() != Some(Group::Object) && self.whole_text(longest).is_some()
        {
            return self.elided_text(longest);
        }
        let own = self.fields().filter(|&it| !it.is_link_of(self));
        let own = String::from_iter(own.map(|it| it.elided_text(longest) + ", "));
        elided(&format!("{}({own}…)", self.class().unwrap_or_default()), longest)
    }

    /// Whether this looks like one node of a tree or of a linked list.
    pub fn is_node(self) -> bool {
        let mut own = self.fields().filter(|&it| !it.is_link_of(self));
        let is_labelled_tuple =
            self.group() == Some(Group::Tuple) && !self.fields().all(|it| it.is_link_of(self));
        (self.group() == Some(Group::Object) || is_labelled_tuple)
            && self.fields().any(|it| it.is_link_of(self))
            && own.all(|it| it.group().is_none() && it.length().is_none())
    }

    /// Whether this field of a node holds other nodes, or the lack of any.
    fn is_link_of(self, node: Self) -> bool {
        let is_like_node = |it: Self| it.group() == node.group();
        let is_forest = self.items().is_some_and(|mut items| items.all(is_like_node));
        self.is_empty() || is_like_node(self) || is_forest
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
