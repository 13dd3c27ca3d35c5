//! The programs of `assets/programs`, built in. Each comes with its recording, so it can be watched
//! with no interpreter, and a lesson can show it without running anything.

use include_dir::{Dir, include_dir};

use super::language::{AnyLanguage, USUAL};
use super::ocaml::OCaml;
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
    pub written_in: AnyLanguage,
    /// The name of its file in French, without the extension.
    french_stem: &'static str,
    /// The verdict of an example with a bug stays hidden until it is asked for.
    pub bug: Option<Bug>,
}

/// Where an example has to be mended. Lines count from 1, and are the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bug {
    pub line: u32,
    /// Whether the bug is a line that is missing after that one.
    pub is_missing: bool,
    /// The first and last lines of the function that holds it.
    pub function: [u32; 2],
}

const fn correct(name: &'static str, french_stem: &'static str, title: Message) -> Example {
    Example { name, title, written_in: USUAL, french_stem, bug: None }
}

const fn with_bug(
    name: &'static str,
    french_stem: &'static str,
    title: Message,
    bug: Bug,
) -> Example {
    Example { name, title, written_in: USUAL, french_stem, bug: Some(bug) }
}

pub static ALL: [Example; 24] = [
    correct("factorial", "factorielle", message!("sample-factorial")),
    correct("there_and_back", "aller_retour", message!("sample-there-and-back")),
    correct("fibonacci", "fibonacci", message!("sample-fibonacci")),
    correct("fibonacci_memo", "fibonacci_memo", message!("sample-fibonacci-memo")),
    correct("fast_power", "puissance_rapide", message!("sample-fast-power")),
    correct("binary_search", "dichotomie", message!("sample-binary-search")),
    correct("merge_sort", "tri_fusion", message!("sample-merge-sort")),
    correct("tree_height", "arbre_hauteur", message!("sample-tree-height")),
    correct("tree_walk", "arbre_parcours", message!("sample-tree-walk")),
    correct("tree_search", "arbre_recherche", message!("sample-tree-search")),
    correct("koch", "koch", message!("sample-koch")),
    correct("twig", "branche", message!("sample-twig")),
    correct("subset_sum", "somme_partielle", message!("sample-subset-sum")),
    correct("change", "rendu_monnaie", message!("sample-change")),
    correct("knapsack", "sac_a_dos", message!("sample-knapsack")),
    correct("maze", "labyrinthe", message!("sample-maze")),
    correct("queens", "reines", message!("sample-queens")),
    correct("permutations", "permutations", message!("sample-permutations")),
    with_bug(
        "bug_queens",
        "erreur_reines",
        message!("sample-bug-queens"),
        Bug { line: 6, is_missing: false, function: [1, 8] },
    ),
    with_bug(
        "bug_sudoku",
        "erreur_sudoku",
        message!("sample-bug-sudoku"),
        Bug { line: 24, is_missing: true, function: [16, 26] },
    ),
    with_bug(
        "bug_permutations",
        "erreur_permutations",
        message!("sample-bug-permutations"),
        Bug { line: 5, is_missing: false, function: [3, 11] },
    ),
    correct("height_ocaml", "hauteur", message!("sample-height-ocaml")).in_ocaml(),
    correct("queens_ocaml", "reines", message!("sample-queens-ocaml")).in_ocaml(),
    with_bug(
        "bug_queens_ocaml",
        "erreur_reines",
        message!("sample-bug-queens-ocaml"),
        Bug { line: 9, is_missing: false, function: [8, 16] },
    )
    .in_ocaml(),
];

impl Example {
    const fn in_ocaml(mut self) -> Self {
        self.written_in = &OCaml;
        self
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|example| example.name == name)
    }

    fn file(&self, language: Language, extension: &str) -> &'static str {
        let file = FILES.get_file(format!("{}/{}.{extension}", language.code(), self.name));
        file.and_then(|file| file.contents_utf8()).unwrap_or_default()
    }

    pub fn source(&self, language: Language) -> Source {
        let extension = self.written_in.files().extensions[0];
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
        Recording::read(self.written_in, self.file(language, "jsonl").as_bytes(), cancel_check)
    }
}
