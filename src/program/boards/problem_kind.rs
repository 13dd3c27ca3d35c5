//! The problems that a program can be read as, and the names that give each away.

use std::collections::BTreeSet;

use crate::grid::Dimensions;
use crate::i18n::Message;
use crate::message;
use crate::model::Problem;
use crate::problems::hanoi::Hanoi;
use crate::problems::knight::Knight;
use crate::problems::queens::Queens;
use crate::problems::sequences::{Permutations, Tuples};
use crate::problems::sudoku::Sudoku;
use crate::program::recording::Function;

/// From the most particular to the least: a placement of queens is a permutation, which is a tuple.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum ProblemKind {
    Sudoku,
    Knight,
    Queens,
    Hanoi,
    Permutations,
    Tuples,
}

impl ProblemKind {
    pub const ALL: [Self; 6] =
        [Self::Sudoku, Self::Queens, Self::Knight, Self::Tuples, Self::Permutations, Self::Hanoi];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sudoku => Sudoku::NAME,
            Self::Knight => Knight::NAME,
            Self::Queens => Queens::NAME,
            Self::Hanoi => Hanoi::NAME,
            Self::Permutations => Permutations::NAME,
            Self::Tuples => Tuples::NAME,
        }
    }

    /// With the size of its board.
    pub fn title_on(self, Dimensions { rows, columns }: Dimensions) -> Message {
        message!("reading-board", problem = self.title(), rows = rows, columns = columns)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Sudoku => Sudoku::TEXTS.tab_title,
            Self::Knight => Knight::TEXTS.tab_title,
            Self::Queens => Queens::TEXTS.tab_title,
            Self::Hanoi => Hanoi::TEXTS.tab_title,
            Self::Permutations => Permutations::TEXTS.tab_title,
            Self::Tuples => Tuples::TEXTS.tab_title,
        }
    }

    /// Those that the function's own name speaks of, or else the names around it. Comments, strings
    /// and the name of the file are never looked at.
    pub fn named_by(function: &Function) -> BTreeSet<Self> {
        let own = Self::named_in(&function.own_names);
        if own.is_empty() { Self::named_in(&function.names_around) } else { own }
    }

    pub fn named_in(names: &[String]) -> BTreeSet<Self> {
        let named_by = |word: String| Self::ALL.into_iter().find(|it| it.is_named_by(&word));
        words_of(names).filter_map(named_by).collect()
    }

    /// Whether the names speak of a test that only queens need, though they name no problem.
    pub fn hints_at_queens(function: &Function) -> bool {
        const PARTS: [&str; 7] = ["diag", "attack", "attaq", "menac", "threat", "safe", "conflict"];
        words_of(&function.names_around).any(|word| PARTS.iter().any(|part| word.contains(part)))
    }

    /// Whether its own name says that it goes round a board. That alone names no problem.
    pub fn hints_at_tour(function: &Function) -> bool {
        words_of(&function.own_names).any(|word| word.contains("tour") || word == "parcours")
    }

    /// The word is in lower case, and may be several run together, as in `solvenqueens`.
    fn is_named_by(self, word: &str) -> bool {
        let holds = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
        let is = |words: &[&str]| words.contains(&word);
        match self {
            Self::Sudoku => holds(&["sudoku"]),
            Self::Knight => holds(&["knight", "cavalier"]),
            Self::Queens => holds(&["queen", "reine"]) || is(&["dame", "dames"]),
            Self::Hanoi => {
                holds(&["hanoi", "hanoï", "tower", "disque"])
                    || is(&["disc", "discs", "disk", "disks"])
            }
            Self::Permutations => holds(&["permut", "anagram"]) || is(&["perm", "perms"]),
            Self::Tuples => holds(&["uplet", "tuples"]),
        }
    }
}

/// In lower case.
fn words_of(names: &[String]) -> impl Iterator<Item = String> {
    let words = names.iter().flat_map(|name| name.split(|symbol: char| !symbol.is_alphabetic()));
    words.map(str::to_lowercase)
}
