//! The files of `assets/labs`, built in. Each language has the same labs in the same order.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::Lab;
use crate::i18n::{Language, numbered_files};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/labs");

pub struct BuiltIn {
    /// The name is the same in every language. The command line takes it.
    pub name: &'static str,
    pub lab: Lab,
}

pub fn all(language: Language) -> &'static [BuiltIn] {
    static ENGLISH: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| read_all(Language::English));
    static FRENCH: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| read_all(Language::French));
    match language {
        Language::English => &ENGLISH,
        Language::French => &FRENCH,
    }
}

fn read_all(language: Language) -> Vec<BuiltIn> {
    let read = |text| Lab::from_ron(text).expect("the built-in labs are well formed");
    numbered_files(&FILES, language).map(|(name, text)| BuiltIn { name, lab: read(text) }).collect()
}
