//! The problems that a program can be read as, and the names that give each away.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::sequence::FittingSequence;
use super::{BoardReading, Puzzle};
use crate::each_problem;
use crate::grid::Dimensions;
use crate::i18n::Message;
use crate::message;
use crate::model::{Problem, ProblemInfo};
use crate::problems::games::{GameInfo, Match};
use crate::problems::queens::Queens;
use crate::problems::sequences::{Permutations, Tuples};
use crate::problems::words::Words;
use crate::program::Call;
use crate::program::recording::Function;

/// Every problem says whether programs can be read as it.
pub trait Judged: Problem {
    const JUDGE: Option<Judge> = None;
}

impl Judged for Words {}
impl<G: GameInfo> Judged for Match<G> {}

/// How a program is recognised as being about one problem.
pub struct Judge {
    /// The more particular problem has the lower rank, and wins a tie. A placement of queens is a
    /// permutation, which is a tuple.
    pub rank: u8,
    /// A name gives the problem away if it holds one of the parts, or has one of the words.
    pub name_parts: &'static [&'static str],
    pub name_words: &'static [&'static str],
    /// The readings that suit the calls under a first call, given the sequences that fit them.
    pub readings: fn(Call, &[FittingSequence]) -> Vec<BoardReading>,
    /// The puzzles that a first call may have been given, to go by its inputs alone.
    pub stated_puzzles: fn(Call) -> Vec<Box<dyn Puzzle>>,
    /// Whether first calls that start from different positions are separate searches. If not,
    /// they are one search, whose first choice is made by a loop.
    pub has_given_start: bool,
}

/// A problem that programs can be read as.
#[derive(Clone, Copy)]
pub struct ProblemKind {
    problem: &'static ProblemInfo,
    pub judge: &'static Judge,
}

impl PartialEq for ProblemKind {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem
    }
}

impl Eq for ProblemKind {}

impl Ord for ProblemKind {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.judge.rank, self.name()).cmp(&(other.judge.rank, other.name()))
    }
}

impl PartialOrd for ProblemKind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl ProblemKind {
    /// The judged problems, in the order of the tabs.
    pub fn all() -> impl Iterator<Item = Self> {
        each_problem!(P => Self::if_judged::<P>()).into_iter().flatten()
    }

    fn if_judged<P: Judged>() -> Option<Self> {
        Some(Self { problem: ProblemInfo::of::<P>(), judge: const { &P::JUDGE }.as_ref()? })
    }

    pub fn of<P: Judged>() -> Self {
        Self::if_judged::<P>().expect("only a judged problem is asked for")
    }

    pub fn is<P: Problem>(self) -> bool {
        self.problem == ProblemInfo::of::<P>()
    }

    /// Whether many other problems can be read as this one.
    pub fn is_general(self) -> bool {
        self.is::<Permutations>() || self.is::<Tuples>()
    }

    pub fn name(self) -> &'static str {
        self.problem.name
    }

    /// The problem's title, with the size of its board.
    pub fn title_on(self, Dimensions { rows, columns }: Dimensions) -> Message {
        message!("reading-board", problem = self.title(), rows = rows, columns = columns)
    }

    pub fn title(self) -> Message {
        self.problem.texts.tab_title.clone()
    }

    /// The problems that the function's own name speaks of, or else the names around it, or else
    /// its tests. Comments, strings and the name of the file are never looked at.
    pub fn named_by(function: &Function) -> BTreeSet<Self> {
        let names = [&function.own_names, &function.names_around];
        let named = names.into_iter().map(|it| Self::named_in(it)).find(|it| !it.is_empty());
        let tested = function.tests_diagonals.then_some(Self::of::<Queens>());
        named.unwrap_or_else(|| BTreeSet::from_iter(tested))
    }

    pub fn named_in(names: &[String]) -> BTreeSet<Self> {
        let named_by = |word: String| Self::all().find(|it| it.is_named_by(&word));
        words_of(names).filter_map(named_by).collect()
    }

    /// Whether the names speak of a test that only queens need, though they name no problem.
    pub fn hints_at_queens(function: &Function) -> bool {
        const PARTS: [&str; 7] = ["diag", "attack", "attaq", "menac", "threat", "safe", "conflict"];
        words_of(&function.names_around).any(|word| PARTS.iter().any(|part| word.contains(part)))
    }

    /// Whether the function's own name says that it goes round a board. That alone names no
    /// problem.
    pub fn hints_at_tour(function: &Function) -> bool {
        words_of(&function.own_names).any(|word| word.contains("tour") || word == "parcours")
    }

    /// `word` is in lower case, and may be several words run together, as in `solvenqueens`.
    fn is_named_by(self, word: &str) -> bool {
        let Judge { name_parts, name_words, .. } = self.judge;
        name_parts.iter().any(|part| word.contains(part)) || name_words.contains(&word)
    }
}

/// Splits the names into words, in lower case.
fn words_of(names: &[String]) -> impl Iterator<Item = String> {
    let words = names.iter().flat_map(|name| name.split(|symbol: char| !symbol.is_alphabetic()));
    words.map(str::to_lowercase)
}
