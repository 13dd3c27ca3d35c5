//! A board of any problem. The window, Compare and the exports work on these, so that they are
//! compiled once, and not for each problem.

use std::any::Any;
use std::fmt::Debug;
use std::ops::Deref;
use std::sync::Arc;

use emath::Rect;
use rand_pcg::Pcg32;
use serde_json::value::{RawValue, to_raw_value};

use super::{
    Algorithm, AlgorithmInfo, Collected, Found, Growth, Instructions, Problem, ProblemInfo,
    Scaling, Starts,
};
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::Error;
use crate::i18n::Message;
use crate::ron_text::syntax;
use crate::scene::{Scene, Switches};
use crate::search::{AnySolution, Estimate, Goal, Observer, Report, Request};
use crate::watch::CoursePlayback;

/// A board of any problem. Clones share it until one of them is edited.
#[derive(Clone, Debug)]
pub struct Board(Arc<dyn AnyBoard>);

impl<P: Problem> From<P> for Board {
    fn from(board: P) -> Self {
        Self(Arc::new(board))
    }
}

impl Deref for Board {
    type Target = dyn AnyBoard;

    fn deref(&self) -> &dyn AnyBoard {
        &*self.0
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.equals(&**other)
    }
}

impl Board {
    const WRONG_PROBLEM: &str = "a board only goes back to its own problem";

    /// Panics unless `P` is the board's own problem.
    pub fn of<P: Problem>(&self) -> &P {
        (&*self.0 as &dyn Any).downcast_ref().expect(Self::WRONG_PROBLEM)
    }

    pub fn of_mut<P: Problem>(&mut self) -> &mut P {
        if Arc::get_mut(&mut self.0).is_none() {
            *self = self.of::<P>().clone().into();
        }
        let board: &mut dyn Any = Arc::get_mut(&mut self.0).expect("the copy is not shared");
        board.downcast_mut().expect(Self::WRONG_PROBLEM)
    }

    /// Runs a search unwatched, and gathers its solutions.
    pub fn collect(
        &self,
        algorithm: &AlgorithmInfo,
        request: Request,
        cancel_check: CancelCheck,
    ) -> Result<Collected<AnySolution>, Cancelled> {
        Collected::by(|observer| self.solve(algorithm, request, observer), cancel_check)
    }
}

/// [`Problem`] and [`Algorithm`] explain these methods.
pub trait AnyBoard: Any + Debug + Send + Sync {
    fn problem(&self) -> &'static ProblemInfo;
    fn equals(&self, other: &dyn AnyBoard) -> bool;
    fn to_ron(&self) -> String;
    fn emptied(&self) -> Board;
    fn instructions(&self) -> Instructions;
    fn check(&self) -> Result<(), Message>;
    fn caution(&self) -> Option<Message>;

    fn can_start(&self, algorithm: &AlgorithmInfo, goal: Goal) -> Result<(), Message>;
    fn solve(
        &self,
        algorithm: &AlgorithmInfo,
        request: Request,
        observer: &mut dyn Observer<AnySolution>,
    ) -> Result<Report, Message>;
    fn playback(
        &self,
        algorithm: &AlgorithmInfo,
        goal: Goal,
    ) -> Result<Box<dyn CoursePlayback>, Message>;
    fn estimate(
        &self,
        algorithm: &AlgorithmInfo,
        seed: u64,
        cancel_check: CancelCheck,
    ) -> Result<Estimate, Error>;

    fn solution_bytes(&self) -> usize;
    fn verdict(&self, answer: &AnySolution) -> Option<Message>;
    fn printed(&self, solution: &AnySolution) -> String;
    fn solution_line(&self, solution: &AnySolution) -> String;
    fn solution_preview(&self, solution: &AnySolution) -> String;
    fn solution_json(&self, solution: &AnySolution) -> Box<RawValue>;

    fn varied(&self, rng: &mut Pcg32) -> Option<Board>;
    fn growth(&self, cancel_check: CancelCheck) -> Result<Growth, Cancelled>;
    fn scaling(&self) -> Option<Scaling>;
    fn starts(&self) -> Option<Starts>;

    fn extent(&self, switches: &Switches) -> Rect;
    fn draw(&self, scene: &mut Scene, found: Option<Found<AnySolution>>);
}

impl<P: Problem> AnyBoard for P {
    fn problem(&self) -> &'static ProblemInfo {
        ProblemInfo::of::<P>()
    }

    fn equals(&self, other: &dyn AnyBoard) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn to_ron(&self) -> String {
        format!("{}{}", P::TAG, syntax::pretty(&self.to_saved()))
    }

    fn emptied(&self) -> Board {
        Problem::emptied(self).into()
    }

    fn instructions(&self) -> Instructions {
        Problem::instructions(self)
    }

    fn check(&self) -> Result<(), Message> {
        Problem::check(self)
    }

    fn caution(&self) -> Option<Message> {
        Problem::caution(self)
    }

    fn can_start(&self, algorithm: &AlgorithmInfo, goal: Goal) -> Result<(), Message> {
        algorithm.can_start(self, goal)
    }

    fn solve(
        &self,
        algorithm: &AlgorithmInfo,
        request: Request,
        mut observer: &mut dyn Observer<AnySolution>,
    ) -> Result<Report, Message> {
        Algorithm::named(algorithm.name)?.solve(self, request, &mut observer)
    }

    fn playback(
        &self,
        algorithm: &AlgorithmInfo,
        goal: Goal,
    ) -> Result<Box<dyn CoursePlayback>, Message> {
        Algorithm::named(algorithm.name)?.playback(self, goal)
    }

    fn estimate(
        &self,
        algorithm: &AlgorithmInfo,
        seed: u64,
        cancel_check: CancelCheck,
    ) -> Result<Estimate, Error> {
        Algorithm::named(algorithm.name)?.estimate(self, seed, cancel_check)
    }

    fn solution_bytes(&self) -> usize {
        Problem::solution_bytes(self)
    }

    fn verdict(&self, answer: &AnySolution) -> Option<Message> {
        Problem::verdict(self, answer.of())
    }

    fn printed(&self, solution: &AnySolution) -> String {
        Problem::printed(self, solution.of())
    }

    fn solution_line(&self, solution: &AnySolution) -> String {
        Problem::solution_line(self, solution.of())
    }

    fn solution_preview(&self, solution: &AnySolution) -> String {
        Problem::solution_preview(self, solution.of())
    }

    fn solution_json(&self, solution: &AnySolution) -> Box<RawValue> {
        to_raw_value(solution.of::<P::Solution>()).expect("a solution is plain data")
    }

    fn varied(&self, rng: &mut Pcg32) -> Option<Board> {
        Problem::varied(self, rng).map(Board::from)
    }

    fn growth(&self, cancel_check: CancelCheck) -> Result<Growth, Cancelled> {
        Problem::growth(self, cancel_check)
    }

    fn scaling(&self) -> Option<Scaling> {
        Problem::scaling(self)
    }

    fn starts(&self) -> Option<Starts> {
        Problem::starts(self)
    }

    fn extent(&self, switches: &Switches) -> Rect {
        Problem::extent(self, switches)
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<AnySolution>>) {
        Problem::draw(self, scene, found.map(Found::typed));
    }
}
