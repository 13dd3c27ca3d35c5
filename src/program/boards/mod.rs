//! The ways of reading a program's variables as the board of a problem.
//!
//! Each problem's file offers its [`BoardReading`]s: every variable, in every usual encoding, under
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

use std::collections::BTreeSet;

use emath::Rect;

pub use self::built_up::BuiltUp;
pub use self::hanoi::Tower;
pub use self::inputs::Inputs;
pub use self::problem_kind::ProblemKind;
pub use self::puzzle::{Convention, Puzzle, WrittenPosition};
pub use self::search::{Choice, Evidence, Position, Search, SearchPicture, StepPosition};
use self::sequence::Sequence;
pub use self::survey::{Added, Survey};
use super::Call;
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;

pub enum DecodedBoard {
    Search(Box<dyn Search>),
    Tower(Tower),
}

/// A board, with what one pass over the calls has found.
pub enum Surveyed {
    Search(Box<dyn Search>, Survey),
    Tower(Tower),
    BuiltUp(BuiltUp),
}

impl DecodedBoard {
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

/// Gives the board of a first call. Two first calls may have boards of different sizes.
type BoardMaker = Box<dyn Fn(Call) -> Option<DecodedBoard>>;

pub struct BoardReading {
    pub problem: ProblemKind,
    /// The name of what is taken for the board.
    pub variable: String,
    /// How well the reading explains the calls, from 0 to 1.
    pub fit: f32,
    pub board_of: BoardMaker,
}

impl BoardReading {
    fn of_search<S: Search + 'static>(
        problem: ProblemKind,
        variable: String,
        fit: f32,
        search_of: impl Fn(Call) -> Option<S> + 'static,
    ) -> Self {
        let board_of = move |root: Call| Some(DecodedBoard::Search(Box::new(search_of(root)?)));
        Self { problem, variable, fit, board_of: Box::new(board_of) }
    }

    /// The readings that suit the calls under a first call.
    pub fn all(root: Call) -> Vec<Self> {
        let sequences = Sequence::fitting(root);
        let problems = BTreeSet::from_iter(ProblemKind::all());
        problems.into_iter().flat_map(|it| (it.judge.readings)(root, &sequences)).collect()
    }
}

fn boxed(puzzles: impl IntoIterator<Item = impl Puzzle + 'static>) -> Vec<Box<dyn Puzzle>> {
    puzzles.into_iter().map(|puzzle| Box::new(puzzle) as Box<dyn Puzzle>).collect()
}
