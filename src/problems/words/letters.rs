//! Where the letters come from, and their written forms: `a(b,c),d` or `abcd`.

use unicode_normalization::char::decompose_canonical;

use super::dictionary::plain;
use crate::i18n::{Message, excerpt, joined};
use crate::message;
use crate::problems::editable_tree::EditableTree;

pub const MOST_LETTERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordSource {
    /// The root's own letter means nothing.
    Tree(EditableTree<char>),
    /// The letters stand for the tree of their distinct orderings.
    Letters(Vec<char>),
}

impl WordSource {
    pub fn bare_tree() -> EditableTree<char> {
        EditableTree::new(' ')
    }

    pub fn read_tree(text: &str) -> Result<Self, Message> {
        let mut tree = Self::bare_tree();
        let mut parents = vec![0];
        let mut last = None;
        // Whether a child has just ended, so that a comma or a closing bracket may come.
        let mut after_child = false;
        for (place, symbol) in symbols(&plain(text)) {
            match (symbol, last.take()) {
                ('(', Some(node)) => parents.push(node),
                (',', _) if after_child => {}
                (')', _) if after_child && parents.len() > 1 => parents.truncate(parents.len() - 1),
                _ if symbol.is_alphabetic() && !after_child => {
                    last = Some(tree.grow(parents[parents.len() - 1], symbol)?)
                }
                _ if after_child => {
                    let symbol = excerpt(&symbol.to_string());
                    return Err(message!("words-error-separator", symbol = symbol, place = place));
                }
                _ => return Err(not_a_letter(symbol, place)),
            }
            after_child = !matches!(symbol, '(' | ',');
        }
        if parents.len() > 1 || (!after_child && tree.nodes.len() > 1) {
            return Err(message!("error-tree-unfinished"));
        }
        Ok(Self::Tree(tree))
    }

    pub fn read_letters(text: &str) -> Result<Self, Message> {
        let mut letters = Vec::new();
        for (place, symbol) in symbols(&plain(text)) {
            if !symbol.is_alphabetic() {
                return Err(not_a_letter(symbol, place));
            } else if letters.len() == MOST_LETTERS {
                return Err(message!("words-error-too-many", max = MOST_LETTERS));
            }
            letters.push(symbol);
        }
        Ok(Self::Letters(letters))
    }

    pub fn text(&self) -> String {
        fn below(tree: &EditableTree<char>, node: usize) -> String {
            let branch = |&child: &usize| match below(tree, child) {
                rest if rest.is_empty() => tree.nodes[child].value.to_string(),
                rest => format!("{}({rest})", tree.nodes[child].value),
            };
            joined(tree.nodes[node].children.iter().map(branch), ",")
        }
        match self {
            Self::Tree(tree) => below(tree, 0),
            Self::Letters(letters) => letters.iter().collect(),
        }
    }
}

/// Each character that is not a blank, with its place in the text, counted from 1.
fn symbols(text: &str) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(text.chars()).filter(|(_, symbol)| !symbol.is_whitespace())
}

fn not_a_letter(symbol: char, place: usize) -> Message {
    message!("words-error-letter", symbol = excerpt(&symbol.to_string()), place = place)
}

/// Sorts letters as a dictionary does: é comes after e, and before f.
pub fn alphabetically(letters: &[char]) -> Vec<char> {
    let mut sorted = letters.to_vec();
    sorted.sort_by_key(|&letter| {
        let mut base = None;
        decompose_canonical(letter, |part| base = base.or(Some(part)));
        (base, letter)
    });
    sorted
}
