//! What the tab starts from when the user leaves an example for letters of their own.

use super::dictionary::Origin;
use super::{Dictionary, Source, Words};
use crate::storage::examples;
use crate::text::Language;

/// The board's dictionary, unless it is the few words that came with an example: those would call
/// nearly every word impossible.
pub fn real_dictionary(board: &Words, language: Language) -> Dictionary {
    let dictionary = &board.dictionary;
    let has_it =
        |example: &examples::Example<Words>| example.document.board.dictionary == *dictionary;
    let is_sample = dictionary.origin == Origin::Own && examples::of().iter().any(has_it);
    match language {
        _ if !is_sample => dictionary.clone(),
        Language::English => Dictionary::english(),
        Language::French => Dictionary::french(),
    }
}

/// Anagrams for a letter tree, and a bare tree for anagrams.
pub fn of_other_kind(board: &Words, language: Language) -> Words {
    let dictionary = real_dictionary(board, language);
    if !board.is_tree() {
        return Words { source: Source::Tree(Source::bare_tree()), dictionary };
    }
    let word = match (dictionary.origin, language) {
        (Origin::French, _) | (Origin::Own, Language::French) => "chien",
        (Origin::English, _) | (Origin::Own, Language::English) => "listen",
    };
    Words { source: Source::Letters(word.chars().collect()), dictionary }
}
