//! The ways of reading a program's variables as the board of a problem.
//!
//! Each problem's file offers its [`Reading`]s: every variable, in every usual encoding, under
//! which a child's position is its parent's and one choice more. `fit.rs` measures that.

mod alphabet;
pub mod built_up;
mod course;
mod fit;
mod grid;
pub mod hanoi;
mod inputs;
mod knight;
mod problem_kind;
mod puzzle;
mod queens;
mod search;
mod sequence;
mod sequence_puzzle;
mod sequences;
mod sudoku;
mod survey;

use emath::Rect;

pub use self::built_up::BuiltUp;
pub use self::hanoi::Tower;
pub use self::inputs::Inputs;
pub use self::problem_kind::ProblemKind;
pub use self::puzzle::Puzzle;
pub use self::search::{Choice, Evidence, Position, Search, Shown};
use self::sequence::Sequence;
pub use self::survey::{Added, Survey};
use super::Call;
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;

pub enum Board {
    Search(Box<dyn Search>),
    Tower(Tower),
}

/// A board, with what one pass over the calls has found.
pub enum Surveyed {
    Search(Box<dyn Search>, Survey),
    Tower(Tower),
    BuiltUp(BuiltUp),
}

impl Board {
    pub fn is_sure(&self) -> bool {
        match self {
            Self::Search(search) => search.is_sure(),
            Self::Tower(tower) => tower.is_sure,
        }
    }

    pub fn surveyed(
        self,
        root: Call,
        most_calls: usize,
        cancel_check: CancelCheck,
    ) -> Result<Surveyed, Cancelled> {
        Ok(match self {
            Self::Tower(tower) => Surveyed::Tower(tower),
            Self::Search(search) => {
                let survey = Survey::of(&*search, root, most_calls, cancel_check)?;
                Surveyed::Search(search, survey)
            }
        })
    }
}

impl Surveyed {
    pub fn title(&self) -> Message {
        match self {
            Self::Search(search, _) => search.puzzle().title(),
            Self::Tower(tower) => tower.title(),
            Self::BuiltUp(lists) => lists.title(),
        }
    }

    pub fn extent(&self) -> Rect {
        match self {
            Self::Search(search, _) => search.extent(),
            Self::Tower(tower) => tower.extent(),
            Self::BuiltUp(lists) => lists.extent(),
        }
    }

    pub fn evidence(&self, root: Call) -> Evidence {
        match self {
            Self::Search(search, survey) => search.evidence(root, survey),
            Self::Tower(tower) => tower.evidence(root),
            Self::BuiltUp(_) => Evidence::None,
        }
    }

    /// See [`Search::course_algorithm`].
    pub fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled> {
        match self {
            Self::Search(search, _) => search.course_algorithm(root, cancel_check),
            Self::Tower(tower) => tower.course_algorithm(root, cancel_check),
            Self::BuiltUp(_) => Ok(None),
        }
    }
}

/// Gives the board of a first call. Two of those may have boards of different sizes.
type BoardMaker = Box<dyn Fn(Call) -> Option<Board>>;

pub struct Reading {
    pub problem: ProblemKind,
    /// The name of what is taken for the board.
    pub variable: String,
    /// From 0 to 1: how well it explains the calls.
    pub fit: f32,
    pub board_of: BoardMaker,
}

impl Reading {
    fn of_search<S: Search + 'static>(
        problem: ProblemKind,
        variable: String,
        fit: f32,
        search_of: impl Fn(Call) -> Option<S> + 'static,
    ) -> Self {
        let board_of = move |root: Call| Some(Board::Search(Box::new(search_of(root)?)));
        Self { problem, variable, fit, board_of: Box::new(board_of) }
    }

    /// Those that suit the calls under a first call.
    pub fn all(root: Call) -> Vec<Self> {
        let sequences = Sequence::fitting(root);
        let mut readings = sudoku::readings(root);
        readings.extend(knight::readings(root));
        readings.extend(queens::readings(root, &sequences));
        readings.extend(hanoi::readings(root));
        readings.extend(sequences::readings(root, &sequences));
        readings
    }
}

/// The puzzles that a first call may have been given, to go by its inputs alone.
pub fn stated_puzzles(problem: ProblemKind, root: Call) -> Vec<Box<dyn Puzzle>> {
    fn boxed(puzzle: impl Puzzle + 'static) -> Box<dyn Puzzle> {
        Box::new(puzzle)
    }
    match problem {
        ProblemKind::Queens => Vec::from_iter(queens::Chessboard::stated(root).map(boxed)),
        ProblemKind::Permutations | ProblemKind::Tuples => {
            sequence_puzzle::Sequences::stated(problem, root).into_iter().map(boxed).collect()
        }
        ProblemKind::Sudoku | ProblemKind::Knight | ProblemKind::Hanoi => Vec::new(),
    }
}
