//! The programs of `assets/programs`, built in. Each comes with its recording, so it can be watched
//! with no interpreter, and a lesson can show it without running anything.

use include_dir::{Dir, include_dir};

use super::language::USUAL;
use super::{Recording, Source};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::{Language, Message};
use crate::message;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/programs");

#[derive(Debug, PartialEq)]
pub struct Example {
    /// The identifier that lessons keep, which is the same in every language.
    pub name: &'static str,
    pub title: Message,
    /// The name of its file in French, without the extension.
    french_stem: &'static str,
    /// The verdict of an example with a bug stays hidden until it is asked for.
    pub has_bug: bool,
}

const fn correct(name: &'static str, french_stem: &'static str, title: Message) -> Example {
    Example { name, title, french_stem, has_bug: false }
}

const fn with_bug(name: &'static str, french_stem: &'static str, title: Message) -> Example {
    Example { name, title, french_stem, has_bug: true }
}

pub static ALL: [Example; 11] = [
    correct("factorial", "factorielle", message!("sample-factorial")),
    correct("fibonacci", "fibonacci", message!("sample-fibonacci")),
    correct("fibonacci_memo", "fibonacci_memo", message!("sample-fibonacci-memo")),
    correct("merge_sort", "tri_fusion", message!("sample-merge-sort")),
    correct("subset_sum", "somme_partielle", message!("sample-subset-sum")),
    correct("change", "rendu_monnaie", message!("sample-change")),
    correct("maze", "labyrinthe", message!("sample-maze")),
    correct("queens", "reines", message!("sample-queens")),
    with_bug("bug_queens", "erreur_reines", message!("sample-bug-queens")),
    with_bug("bug_sudoku", "erreur_sudoku", message!("sample-bug-sudoku")),
    with_bug("bug_permutations", "erreur_permutations", message!("sample-bug-permutations")),
];

impl Example {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|example| example.name == name)
    }

    fn file(&self, language: Language, extension: &str) -> &'static str {
        let file = FILES.get_file(format!("{}/{}.{extension}", language.code(), self.name));
        file.and_then(|file| file.contents_utf8()).unwrap_or_default()
    }

    pub fn source(&self, language: Language) -> Source {
        let extension = USUAL.files().extensions[0];
        let stem = match language {
            Language::English => self.name,
            Language::French => self.french_stem,
        };
        Source::new(&format!("{stem}.{extension}"), self.file(language, extension))
    }

    pub fn recording(
        &self,
        language: Language,
        cancel_check: CancelCheck,
    ) -> Result<Recording, Error> {
        Recording::read(USUAL, self.file(language, "jsonl").as_bytes(), cancel_check)
    }
}
