//! The files of `assets/lessons`, built in. Each language has the same lessons in the same order.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::Lesson;
use crate::i18n::Language;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

pub struct BuiltIn {
    /// The name is the same in every language. The autosave keeps it.
    pub name: &'static str,
    pub lesson: Lesson,
}

/// The lessons in the order of their file names, which start with a number for that purpose.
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
    let mut files = Vec::from_iter(FILES.get_dir(language.code()).into_iter().flat_map(Dir::files));
    files.sort_by_key(|file| file.path());
    let read = |file: &'static include_dir::File| {
        let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
        Some(BuiltIn { name, lesson: Lesson::from_ron(file.contents_utf8()?).ok()? })
    };
    files
        .into_iter()
        .map(|file| read(file).expect("the built-in lessons are well formed"))
        .collect()
}
