//! A problem as a value, for the code that serves them all.

use super::{Algorithm, AlgorithmInfo, Board, Generator, Problem, Texts};
use crate::i18n::{Message, excerpt, joined};
use crate::message;
use crate::ron_text::Fragment;
use crate::scene::Switch;
use crate::search::Goal;

/// All that is known of a problem without a board. [`Problem`] explains the constants.
pub struct ProblemInfo {
    pub name: &'static str,
    pub texts: Texts,
    pub generator: Option<Generator>,
    pub goal: Goal,
    pub has_one_answer: bool,
    pub rivals: Option<[&'static str; 2]>,
    pub switches: &'static [&'static Switch],
    /// The board that the problem's tab first opens on.
    pub example: fn() -> Board,
    pub algorithms: fn() -> Vec<AlgorithmInfo>,
    /// Reads a saved board. Returns `None` if the board is another problem's.
    read: fn(Fragment) -> Option<Result<Board, Message>>,
}

impl PartialEq for ProblemInfo {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl ProblemInfo {
    pub const fn of<P: Problem>() -> &'static Self {
        const {
            &Self {
                name: P::NAME,
                texts: P::TEXTS,
                generator: P::GENERATOR,
                goal: P::GOAL,
                has_one_answer: P::HAS_ONE_ANSWER,
                rivals: P::RIVALS,
                switches: P::SWITCHES,
                example: || P::default().into(),
                algorithms: || P::algorithms().iter().map(Algorithm::info).collect(),
                read: |fragment| {
                    let checked = |saved| P::from_saved(saved).map_err(|it| fragment.locate(it));
                    Some(fragment.tagged(P::TAG)?.and_then(checked).map(Board::from))
                },
            }
        }
    }

    /// Reads a board of whichever of these problems its tag names.
    pub fn read_board(problems: &[&Self], fragment: Fragment) -> Result<Board, Message> {
        let board = problems.iter().find_map(|problem| (problem.read)(fragment));
        board.unwrap_or_else(|| Err(fragment.unclaimed()))
    }

    pub fn algorithm(&self, name: &str) -> Result<AlgorithmInfo, Message> {
        let algorithms = (self.algorithms)();
        let known = joined(algorithms.iter().map(|known| known.name), ", ");
        let named = algorithms.into_iter().find(|algorithm| algorithm.name == name);
        named.ok_or_else(|| message!("error-algorithm", name = excerpt(name), known = known))
    }

    /// The algorithm that Solve runs unless told otherwise.
    pub fn usual_algorithm(&self) -> AlgorithmInfo {
        (self.algorithms)().remove(0)
    }

    /// The course algorithms. Watch runs the first unless told otherwise.
    pub fn course_algorithms(&self) -> Vec<AlgorithmInfo> {
        (self.algorithms)().into_iter().filter(|algorithm| !algorithm.is_fast()).collect()
    }

    pub fn first_course_algorithm(&self) -> AlgorithmInfo {
        self.course_algorithms().remove(0)
    }
}
