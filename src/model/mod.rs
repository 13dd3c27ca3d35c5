//! What a problem supplies to the rest of Ariane. Knows no problem in particular.

mod algorithm;
mod args;
mod board;
mod generator;
mod growth;
mod info;
mod text_format;
mod texts;

use std::fmt::Debug;

use emath::Rect;
use rand_pcg::Pcg32;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::algorithm::{Algorithm, AlgorithmInfo, Approach, Collected};
pub use self::args::{BoardFlags, CliProblem, Described};
pub use self::board::Board;
pub use self::generator::{Difficulty, Generator, Recipe};
pub use self::growth::{Axis, Growth, Scaled, Scaling, Space, Starts, Suggestion, Variant};
pub use self::info::ProblemInfo;
pub use self::text_format::{
    AlternativeBoard, Entries, Entry, Form, TextForm, TextLines, lines_of,
};
pub use self::texts::{Instructions, Texts};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::scene::{Ink, Scene, Switch, Switches};
use crate::search::{AnySolution, Goal};
use crate::validate::FieldError;

/// A problem is implemented by its board: all that the user enters, and no solution.
/// The default board is the example that its tab first opens on.
pub trait Problem: Clone + Debug + Default + PartialEq + Send + Sync + 'static {
    /// The problem's name on the command line, in `saved_grids/`, and in the settings.
    const NAME: &'static str;
    /// The tag of the problem's board in a file.
    const TAG: &'static str;
    const TEXTS: Texts;
    /// How new puzzles are made, if they can be.
    const GENERATOR: Option<Generator> = None;
    /// The goal that the tab and the worksheet start with. For `solve`, it is always `first`.
    const GOAL: Goal = Goal::First;
    /// Whether the problem has one answer to work out, and not solutions to look for. Such an
    /// answer serialises as the fields that it adds to the command line's JSON.
    const HAS_ONE_ANSWER: bool = false;
    /// The two algorithms that Compare opens on, the naive one first. Unless they are named, they
    /// are the first two of the course.
    const RIVALS: Option<[&'static str; 2]> = None;
    /// The options of the problem's picture.
    const SWITCHES: &'static [&'static Switch] = &[];

    /// A solution, which serialises as the command line's JSON.
    type Solution: Clone + Debug + PartialEq + Send + Sync + Serialize;
    /// The board in a file. This is a released format: see `docs/files.md` before changing it.
    type Saved: Serialize + DeserializeOwned;

    /// `fast` if there is one, then the default course algorithm, then the others.
    fn algorithms() -> Vec<Algorithm<Self>>;

    fn from_saved(saved: Self::Saved) -> Result<Self, FieldError>;
    fn to_saved(&self) -> Self::Saved;

    /// An empty board of the same size.
    fn emptied(&self) -> Self;

    /// What the problem is on this board, and how to edit the board.
    fn instructions(&self) -> Instructions {
        Self::TEXTS.instructions
    }

    /// Names a contradiction in what was entered. Such a board can be saved but not searched.
    fn check(&self) -> Result<(), Message> {
        Ok(())
    }

    /// Names something that is allowed, and is probably not what was meant.
    fn caution(&self) -> Option<Message> {
        None
    }

    /// Refuses a board too large for the kind of algorithm or for the goal.
    fn within_reach(&self, _approach: Approach, _goal: Goal) -> Result<(), Message> {
        Ok(())
    }

    /// The memory that one solution takes, where that can limit how many are kept.
    fn solution_bytes(&self) -> usize {
        size_of::<Self::Solution>()
    }

    /// Sums up an answer, in place of the count of solutions.
    fn verdict(&self, _answer: &Self::Solution) -> Option<Message> {
        None
    }

    /// A solution as the Python listing prints it, on one line or several.
    fn printed(&self, solution: &Self::Solution) -> String {
        self.solution_line(solution)
    }

    /// Another board of the same kind and size, for the second variant of a worksheet, or `None` if
    /// the problem cannot vary. A board that cannot be searched is passed over.
    fn varied(&self, _rng: &mut Pcg32) -> Option<Self> {
        None
    }

    /// A solution on one line.
    fn solution_line(&self, solution: &Self::Solution) -> String;

    /// At least the start of [`Self::solution_line`], for a list that is written anew at every
    /// frame.
    fn solution_preview(&self, solution: &Self::Solution) -> String {
        self.solution_line(solution)
    }

    /// Boards like this one, of rising size, for Compare.
    fn growth(&self, cancel_check: CancelCheck) -> Result<Growth, Cancelled>;

    /// The same problem at other sizes, if its boards have a size n.
    fn scaling(&self) -> Option<Scaling> {
        None
    }

    /// Boards that differ from this one by one click, for Compare's map.
    fn starts(&self) -> Option<Starts> {
        None
    }

    /// The room that the picture takes, in its own units.
    fn extent(&self, switches: &Switches) -> Rect;
    fn draw(&self, scene: &mut Scene, found: Option<Found<Self::Solution>>);
}

/// What a search has put on the board.
pub struct Found<'a, S> {
    pub solution: &'a S,
    /// False for the state of a search that is under way, stopped or stuck.
    pub whole: bool,
}

impl<S> Found<'_, S> {
    pub fn ink(&self) -> Ink {
        if self.whole { Ink::Solution } else { Ink::Path }
    }
}

impl<'a> Found<'a, AnySolution> {
    pub fn typed<S: 'static>(self) -> Found<'a, S> {
        Found { solution: self.solution.of(), whole: self.whole }
    }
}

impl<S> Clone for Found<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Found<'_, S> {}
