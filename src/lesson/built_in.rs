//! The files of `assets/lessons`, built in. Each language has the same lessons in the same order.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::Lesson;
use crate::i18n::{Language, numbered_files};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

pub struct BuiltIn {
    /// The name is the same in every language. The autosave keeps it.
    pub name: &'static str,
    pub lesson: Lesson,
}

pub fn all(language: Language) -> &'static [BuiltIn] {
    static ENGLISH: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| read_all(Language::English));
    static FRENCH: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| read_all(Language::French));
    match language {
        Language::English => &ENGLISH,
        Language::French => &FRENCH,
    }
}

pub fn named(name: &str, language: Language) -> Option<&'static BuiltIn> {
    all(language).iter().find(|built_in| built_in.name == name)
}

fn read_all(language: Language) -> Vec<BuiltIn> {
    let read = |text| Lesson::from_ron(text).expect("the built-in lessons are well formed");
    numbered_files(&FILES, language)
        .map(|(name, text)| BuiltIn { name, lesson: read(text) })
        .collect()
}
