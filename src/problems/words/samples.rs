//! What the tab starts from when the user leaves an example for letters of their own.

use std::sync::LazyLock;

use super::dictionary::DictionaryKind;
use super::{Dictionary, WordSource, Words};
use crate::document::examples;
use crate::document::examples::Example;
use crate::i18n::Language;
use crate::model::ProblemInfo;

const FRENCH_LETTERS: &str = "chien";
const ENGLISH_LETTERS: &str = "listen";

/// Whether the dictionary is the few words that come with an example.
pub fn is_of_an_example(dictionary: &Dictionary) -> bool {
    static EXAMPLES: LazyLock<Vec<Example>> =
        LazyLock::new(|| examples::of(ProblemInfo::of::<Words>()));
    dictionary.kind == DictionaryKind::Own
        && EXAMPLES
            .iter()
            .any(|example| example.document.board.of::<Words>().dictionary == *dictionary)
}

pub fn is_users_own(dictionary: &Dictionary) -> bool {
    dictionary.kind == DictionaryKind::Own && !is_of_an_example(dictionary)
}

/// Whether these letters are the sample that anagrams open with.
pub fn are_opening_letters(letters: &[char]) -> bool {
    [FRENCH_LETTERS, ENGLISH_LETTERS].contains(&String::from_iter(letters).as_str())
}

/// The board's dictionary, unless it is an example's, which would call nearly every word
/// impossible.
pub fn real_dictionary(board: &Words, language: Language) -> Dictionary {
    match language {
        _ if !is_of_an_example(&board.dictionary) => board.dictionary.clone(),
        Language::English => Dictionary::english(),
        Language::French => Dictionary::french(),
    }
}

/// The board to switch to: anagrams after a letter tree, and a bare tree after anagrams.
pub fn of_other_kind(board: &Words, language: Language) -> Words {
    let dictionary = real_dictionary(board, language);
    if !board.is_tree() {
        return Words { source: WordSource::Tree(WordSource::bare_tree()), dictionary };
    }
    let word = match (dictionary.kind, language) {
        (DictionaryKind::French, _) | (DictionaryKind::Own, Language::French) => FRENCH_LETTERS,
        (DictionaryKind::English, _) | (DictionaryKind::Own, Language::English) => ENGLISH_LETTERS,
    };
    Words { source: WordSource::Letters(word.chars().collect()), dictionary }
}
