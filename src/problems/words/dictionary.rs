//! A set of words, walked a letter at a time.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use fst::raw::{CompiledAddr, Fst};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::word_list;
use crate::i18n::Message;
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DictionaryKind {
    French,
    English,
    Own,
}

#[derive(Clone)]
pub struct Dictionary {
    pub kind: DictionaryKind,
    words: Arc<Fst<Cow<'static, [u8]>>>,
    has_accents: bool,
}

/// The start of at least one word.
#[derive(Clone, Copy)]
pub struct Stem(CompiledAddr);

/// The text in lower case, with each accent joined to its letter.
pub fn plain(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

pub fn has_accent(text: &str) -> bool {
    !text.is_ascii() && text.nfd().any(is_combining_mark)
}

impl Dictionary {
    pub fn french() -> Self {
        let words = built_in(include_bytes!("../../../assets/words/fr.fst"));
        Self { kind: DictionaryKind::French, words, has_accents: true }
    }

    pub fn english() -> Self {
        let words = built_in(include_bytes!("../../../assets/words/en.fst"));
        Self { kind: DictionaryKind::English, words, has_accents: true }
    }

    pub fn own<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let words =
            words.into_iter().map(|word| plain(word.trim())).filter(|word| !word.is_empty());
        let words = BTreeSet::from_iter(words);
        let has_accents = words.iter().any(|word| has_accent(word));
        let automaton = Fst::from_iter_set(words).expect("a set is sorted");
        let words = Fst::new(automaton.into_inner().into()).expect("an automaton of our making");
        Self { kind: DictionaryKind::Own, words: Arc::new(words), has_accents }
    }

    /// Reads the text of a file as a word list.
    pub fn read(text: &str) -> Result<Self, Message> {
        let list = Self::own(word_list::words(text)?.iter().map(AsRef::as_ref));
        match list.size() {
            0 if text.trim().is_empty() => Err(message!("error-empty")),
            0 => Err(message!("words-error-no-word")),
            _ => Ok(list),
        }
    }

    pub fn has_accents(&self) -> bool {
        self.has_accents
    }

    pub fn size(&self) -> usize {
        self.words.len()
    }

    pub fn words(&self) -> Vec<String> {
        self.words.stream().into_str_keys().unwrap_or_default()
    }

    pub fn root(&self) -> Stem {
        Stem(self.words.root().addr())
    }

    pub fn extend(&self, stem: Stem, letter: char) -> Option<Stem> {
        letter.encode_utf8(&mut [0; 4]).bytes().try_fold(stem, |Stem(address), byte| {
            let node = self.words.node(address);
            Some(Stem(node.transition_addr(node.find_input(byte)?)))
        })
    }

    /// Returns a test of whether a word goes on with a letter. The stem's node is read only once.
    #[inline]
    pub fn goes_on(&self, stem: Stem) -> impl Fn(char) -> bool {
        let node = self.words.node(stem.0);
        move |letter| {
            if letter.is_ascii() {
                node.find_input(letter as u8).is_some()
            } else {
                self.extend(stem, letter).is_some()
            }
        }
    }

    pub fn is_word(&self, Stem(address): Stem) -> bool {
        self.words.node(address).is_final()
    }

    /// The letters that complete the stem into the first word that starts with it.
    pub fn ending(&self, Stem(address): Stem) -> String {
        let mut node = self.words.node(address);
        let mut bytes = Vec::new();
        while let Some(next) = node.transitions().next().filter(|_| !node.is_final()) {
            bytes.push(next.inp);
            node = self.words.node(next.addr);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

fn built_in(bytes: &'static [u8]) -> Arc<Fst<Cow<'static, [u8]>>> {
    Arc::new(Fst::new(bytes.into()).expect("an automaton of our making"))
}

impl PartialEq for Dictionary {
    fn eq(&self, other: &Self) -> bool {
        let is_same = self.kind != DictionaryKind::Own || Arc::ptr_eq(&self.words, &other.words);
        self.kind == other.kind && (is_same || self.words.as_bytes() == other.words.as_bytes())
    }
}

impl std::fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:?} ({} words)", self.kind, self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_lists_know_whether_they_have_accents() {
        for list in [Dictionary::french(), Dictionary::english()] {
            assert_eq!(list.has_accents(), list.words().iter().any(|word| has_accent(word)));
        }
    }
}
