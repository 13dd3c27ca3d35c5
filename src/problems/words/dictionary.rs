//! A set of words, walked a letter at a time.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use fst::raw::{CompiledAddr, Fst};
use unicode_normalization::UnicodeNormalization;

use crate::i18n::{Message, excerpt};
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
}

/// The start of at least one word.
#[derive(Clone, Copy)]
pub struct Stem(CompiledAddr);

/// Lower case, with each accent joined to its letter.
pub fn plain(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

impl Dictionary {
    pub fn french() -> Self {
        Self::of(DictionaryKind::French, include_bytes!("../../../assets/words/fr.fst").into())
    }

    pub fn english() -> Self {
        Self::of(DictionaryKind::English, include_bytes!("../../../assets/words/en.fst").into())
    }

    fn of(kind: DictionaryKind, bytes: Cow<'static, [u8]>) -> Self {
        Self { kind, words: Arc::new(Fst::new(bytes).expect("an automaton of our making")) }
    }

    pub fn own<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let words =
            words.into_iter().map(|word| plain(word.trim())).filter(|word| !word.is_empty());
        let sorted = Fst::from_iter_set(words.collect::<BTreeSet<_>>()).expect("a set is sorted");
        Self::of(DictionaryKind::Own, sorted.into_inner().into())
    }

    /// One word a line.
    pub fn read(text: &str) -> Result<Self, Message> {
        const LONGEST: usize = 200;
        let is_no_word =
            |line: &str| line.len() > LONGEST || line.trim().contains([',', ';', '\t']);
        if let Some((line, text)) = (1_usize..).zip(text.lines()).find(|(_, line)| is_no_word(line))
        {
            let cause = message!("words-error-line", text = excerpt(text));
            return Err(cause.at_line(line));
        }
        Some(Self::own(text.lines())).filter(|list| list.size() > 0).ok_or(message!("error-empty"))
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

    pub fn is_word(&self, Stem(address): Stem) -> bool {
        self.words.node(address).is_final()
    }

    /// The letters that make the stem its first word.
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
