//! A program's values. Each distinct one is kept once, so equal values have equal identifiers, and
//! a board shares its unchanged rows with the one before.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use serde::Deserialize;

use crate::program::language::AnyLanguage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ValueId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    /// A list, a queue or an array.
    List,
    Tuple,
    Set,
    /// A key, its value, the next key, and so on.
    Dict,
    /// The name of its class, then its attributes as in a dict.
    Object,
    /// Variables, as in a dict.
    Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content<'a> {
    None,
    Bool(bool),
    Integer(i64),
    Text(&'a str),
    /// A value as its language writes it, such as a float.
    Literal(&'a str),
    /// A value that was not looked into. Two that read the same may differ.
    Opaque(&'a str),
    Group(Group, &'a [ValueId]),
    /// A collection that was too large to describe.
    Long {
        length: u32,
        last: ValueId,
    },
}

#[derive(Clone, Copy)]
struct Span {
    start: u32,
    end: u32,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A [`Content`] whose texts and items are in the table's own stores.
#[derive(Clone, Copy)]
enum Entry {
    None,
    Bool(bool),
    Integer(i64),
    Text(Span),
    Literal(Span),
    Opaque(Span),
    Group(Group, Span),
    Long { length: u32, last: ValueId },
    Form { name: Span, inner: ValueId },
}

/// What a language puts around a value, such as `Some` or `ref`, or the kind of list that it is.
/// Only its writing shows this. To all else, the value is the inner one.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub name: &'a str,
    pub inner: Value<'a>,
}

pub struct Values {
    pub language: AnyLanguage,
    entries: Vec<Entry>,
    items: Vec<ValueId>,
    texts: String,
}

impl Values {
    pub fn get(&self, id: ValueId) -> Value<'_> {
        Value { values: self, id }
    }

    fn content(&self, id: ValueId) -> Content<'_> {
        match self.entries[id.0 as usize] {
            Entry::None => Content::None,
            Entry::Bool(truth) => Content::Bool(truth),
            Entry::Integer(number) => Content::Integer(number),
            Entry::Text(span) => Content::Text(&self.texts[span.range()]),
            Entry::Literal(span) => Content::Literal(&self.texts[span.range()]),
            Entry::Opaque(span) => Content::Opaque(&self.texts[span.range()]),
            Entry::Group(group, span) => Content::Group(group, &self.items[span.range()]),
            Entry::Long { length, last } => Content::Long { length, last },
            Entry::Form { inner, .. } => self.content(inner),
        }
    }

    fn keep_text(&mut self, text: &str) -> Span {
        let start = self.texts.len() as u32;
        self.texts.push_str(text);
        Span { start, end: self.texts.len() as u32 }
    }

    fn push_entry(&mut self, entry: Entry) -> ValueId {
        self.entries.push(entry);
        ValueId(self.entries.len() as u32 - 1)
    }

    fn push(&mut self, content: Content) -> ValueId {
        let entry = match content {
            Content::None => Entry::None,
            Content::Bool(truth) => Entry::Bool(truth),
            Content::Integer(number) => Entry::Integer(number),
            Content::Text(text) => Entry::Text(self.keep_text(text)),
            Content::Literal(text) => Entry::Literal(self.keep_text(text)),
            Content::Opaque(text) => Entry::Opaque(self.keep_text(text)),
            Content::Group(group, items) => {
                let start = self.items.len() as u32;
                self.items.extend_from_slice(items);
                Entry::Group(group, Span { start, end: self.items.len() as u32 })
            }
            Content::Long { length, last } => Entry::Long { length, last },
        };
        self.push_entry(entry)
    }
}

/// Fills a table of values.
pub(super) struct Interner {
    values: Values,
    by_hash: HashMap<u64, ValueId>,
    forms: HashMap<(String, ValueId), ValueId>,
}

impl Interner {
    pub fn new(language: AnyLanguage) -> Self {
        let values =
            Values { language, entries: Vec::new(), items: Vec::new(), texts: String::new() };
        Self { values, by_hash: HashMap::new(), forms: HashMap::new() }
    }

    pub fn intern(&mut self, content: Content) -> ValueId {
        // Scopes are most of the values, and are only ever compared variable by variable.
        if matches!(content, Content::Group(Group::Scope, _)) {
            return self.values.push(content);
        }
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(content);
        match self.by_hash.get(&hash) {
            Some(&known) if self.values.content(known) == content => known,
            _ => *self.by_hash.entry(hash).insert_entry(self.values.push(content)).get(),
        }
    }

    pub fn intern_form(&mut self, name: String, inner: ValueId) -> ValueId {
        *self.forms.entry((name, inner)).or_insert_with_key(|(name, _)| {
            let name = self.values.keep_text(name);
            self.values.push_entry(Entry::Form { name, inner })
        })
    }

    pub fn finish(mut self) -> Values {
        self.values.entries.shrink_to_fit();
        self.values.items.shrink_to_fit();
        self.values
    }
}

/// An item of a sequence or a cell of a board, whether it is in a list or in a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Atom {
    Integer(i64),
    Char(char),
    Other(ValueId),
}

impl Atom {
    /// A digit in a string is a number too.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Integer(number) => Some(number),
            Self::Char(symbol) => symbol.to_digit(10).map(i64::from),
            Self::Other(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    values: &'a Values,
    pub id: ValueId,
}

impl<'a> Value<'a> {
    pub fn content(self) -> Content<'a> {
        self.values.content(self.id)
    }

    pub fn form(self) -> Option<Form<'a>> {
        let Entry::Form { name, inner } = self.values.entries[self.id.0 as usize] else {
            return None;
        };
        Some(Form { name: &self.values.texts[name.range()], inner: self.other(inner) })
    }

    pub fn other(self, id: ValueId) -> Self {
        self.values.get(id)
    }

    /// Numeric arrays often hold floats, so `3.0` counts.
    pub fn integer(self) -> Option<i64> {
        match self.content() {
            Content::Integer(number) => Some(number),
            Content::Literal(text) => text.strip_suffix(".0")?.parse().ok(),
            _ => None,
        }
    }

    pub fn values(self) -> &'a Values {
        self.values
    }

    pub fn language(self) -> AnyLanguage {
        self.values.language
    }

    pub fn is_true(self) -> bool {
        self.language().is_true(self)
    }

    pub fn group(self) -> Option<Group> {
        match self.content() {
            Content::Group(group, _) => Some(group),
            _ => None,
        }
    }

    /// The items of a list, a tuple or a set.
    pub fn items(self) -> Option<impl DoubleEndedIterator<Item = Self> + ExactSizeIterator> {
        match self.content() {
            Content::Group(Group::List | Group::Tuple | Group::Set, items) => {
                Some(items.iter().map(move |&id| self.other(id)))
            }
            _ => None,
        }
    }

    /// The keys and values of a dict, the attributes of an object, or the variables of a scope.
    pub fn entries(self) -> impl Iterator<Item = [Self; 2]> {
        let parts = match self.content() {
            Content::Group(Group::Dict | Group::Scope, parts) => parts,
            Content::Group(Group::Object, [_class, parts @ ..]) => parts,
            _ => &[],
        };
        parts.as_chunks().0.iter().map(move |entry: &[ValueId; 2]| entry.map(|id| self.other(id)))
    }

    /// The items of a collection, or the values of its entries.
    pub fn fields(self) -> impl Iterator<Item = Self> {
        self.items().into_iter().flatten().chain(self.entries().map(|[_, field]| field))
    }

    /// The name of an object's class, or of its constructor.
    pub fn class(self) -> Option<&'a str> {
        match self.content() {
            Content::Group(Group::Object, &[class, ..]) => self.other(class).as_text(),
            _ => None,
        }
    }

    /// `None`, `()`, `[]`, or a constructor that carries nothing.
    pub fn is_empty(self) -> bool {
        let is_constant =
            matches!(self.content(), Content::Literal(it) if it.starts_with(char::is_uppercase));
        self.content() == Content::None || self.length() == Some(0) || is_constant
    }

    /// The value of the variable or of the attribute that has this name.
    pub fn named(self, name: &str) -> Option<Self> {
        self.entries().find(|[known, _]| known.as_text() == Some(name)).map(|[_, value]| value)
    }

    pub fn entry(self, key: ValueId) -> Option<Self> {
        self.entries().find(|[known, _]| known.id == key).map(|[_, value]| value)
    }

    /// The length of a collection, even of one that was too large to describe.
    pub fn length(self) -> Option<usize> {
        match self.content() {
            Content::Long { length, .. } => Some(length as usize),
            Content::Group(Group::Dict, parts) => Some(parts.len() / 2),
            _ => self.items().map(|items| items.len()),
        }
    }

    /// A whole number, or the length of a collection.
    pub fn amount(self) -> Option<i64> {
        self.integer().or(self.length().map(|length| length as i64))
    }

    pub fn last(self) -> Option<Self> {
        match self.content() {
            Content::Long { last, .. } => Some(self.other(last)),
            _ => self.items()?.next_back(),
        }
    }

    pub fn as_text(self) -> Option<&'a str> {
        match self.content() {
            Content::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn atom(self) -> Atom {
        let mut symbols = self.as_text().unwrap_or_default().chars();
        match (self.integer(), symbols.next(), symbols.next()) {
            (Some(number), ..) => Atom::Integer(number),
            (None, Some(symbol), None) => Atom::Char(symbol),
            _ => Atom::Other(self.id),
        }
    }

    /// The items of a collection, or the characters of a string.
    pub fn atoms(self) -> Option<Vec<Atom>> {
        match self.as_text() {
            Some(text) => Some(text.chars().map(Atom::Char).collect()),
            None => Some(self.items()?.map(Self::atom).collect()),
        }
    }

    /// A list or a tuple of two whole numbers.
    pub fn pair(self) -> Option<[i64; 2]> {
        match self.content() {
            Content::Group(Group::List | Group::Tuple, &[first, second]) => {
                Some([self.other(first).integer()?, self.other(second).integer()?])
            }
            _ => None,
        }
    }

    /// Compares with a value of another recording, whose identifiers mean nothing here.
    pub fn is_like(self, other: Value) -> bool {
        match (self.content(), other.content()) {
            (Content::Group(group, parts), Content::Group(other_group, other_parts)) => {
                let is_like = |one, another| self.other(one).is_like(other.other(another));
                // The items of a set are in the order of their identifiers.
                let is_held = |&one| other_parts.iter().any(|&another| is_like(one, another));
                let mut pairs = parts.iter().zip(other_parts);
                (group, parts.len()) == (other_group, other_parts.len())
                    && (pairs.all(|(&one, &another)| is_like(one, another))
                        || group == Group::Set && parts.iter().all(is_held))
            }
            (Content::Long { length, .. }, Content::Long { length: other_length, .. }) => {
                length == other_length
            }
            (content, other_content) => content == other_content,
        }
    }

    /// Whether the whole value was described, so that it equals whatever has its identifier.
    pub fn is_whole(self) -> bool {
        match self.content() {
            Content::Opaque(_) | Content::Long { .. } => false,
            Content::Group(_, parts) => parts.iter().all(|&id| self.other(id).is_whole()),
            _ => true,
        }
    }
}
