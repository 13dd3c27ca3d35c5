//! What a recursion must tell about itself to be watched, and what a course algorithm tells besides.

use super::tree::Branching;
use super::{ListingParams, Question};
use crate::engine::{Checkpoint, Closed, Event, Machine};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::Scene;
use crate::search::CourseRecursion;

/// The marks of all the lines of a listing that one step runs.
pub type Anchors = Vec<&'static str>;

/// One frame of the call stack, with the names that the listing has.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub heading: Message,
    pub variables: Option<Message>,
}

/// One of the algorithm's arrays.
#[derive(Clone, Debug, PartialEq)]
pub struct ArrayView {
    pub name: Message,
    /// `None` for a row that shares the indices of the one above, or that needs none.
    pub first_index: Option<usize>,
    pub cells: Vec<Argument>,
    pub lit: Option<usize>,
}

impl ArrayView {
    pub fn indexed(name: Message, cells: Vec<Argument>, lit: Option<usize>) -> Self {
        Self { name, first_index: Some(0), cells, lit }
    }

    pub fn of_booleans(
        name: Message,
        cells: impl Iterator<Item = bool>,
        lit: Option<usize>,
    ) -> Self {
        let cell =
            |on| if on { message!("boolean-true") } else { message!("boolean-false") }.into();
        Self::indexed(name, cells.map(cell).collect(), lit)
    }
}

pub trait Watchable: Branching {
    /// The call at that depth: one under way, or the one that has just ended.
    fn call(&self, frame: &Self::Frame, depth: usize, caller: Option<&Self::Frame>) -> Call;
    /// What a call has come to, in a word or two.
    fn result(&self, call: &Closed<Self::Frame>) -> Message;

    fn narrate(state: &Checkpoint<Self>) -> Message;

    /// `focus` is the depth of a call that the user has picked out.
    fn draw(machine: &Machine<Self>, scene: &mut Scene, focus: Option<usize>);

    /// What Practise asks at this moment, if the next step is a decision.
    fn question(state: &Checkpoint<Self>) -> Option<Question>;

    /// Whether Practise may stop after such a step.
    fn waits_after(event: Event) -> bool {
        !matches!(event, Event::Refuse | Event::DeadEnd | Event::Solution)
    }
}

/// A course algorithm has a listing and a worksheet, and helps with the questions of Practise.
pub trait Teachable: Watchable + CourseRecursion {
    fn listing_params(&self) -> ListingParams;
    fn anchors(state: &Checkpoint<Self>) -> Anchors;

    fn arrays(_machine: &Machine<Self>) -> Vec<ArrayView> {
        Vec::new()
    }

    /// What one must know, besides the board, to foresee the algorithm: its order, its rule for a
    /// tie, its word list.
    fn rule(&self) -> Option<Message>;

    /// What [`Self::rule`] tells, for a worksheet, which has no other help to give.
    fn briefing(&self) -> Vec<Message> {
        self.rule().into_iter().collect()
    }

    /// The choice that a call has examined last, for a table that does not show the board.
    fn last_choice(&self, frame: &Self::Frame) -> Argument {
        self.last_label(frame)
    }

    /// The board while the question is open. It shows what is asked, and nothing of the answer.
    fn draw_question(machine: &Machine<Self>, scene: &mut Scene);

    /// The arrays that the question needs.
    fn question_arrays(_machine: &Machine<Self>) -> Vec<ArrayView> {
        Vec::new()
    }

    /// The comparisons that the last step's test has cost, if this recursion counts them.
    fn comparisons(_machine: &Machine<Self>) -> Option<u64> {
        None
    }
}
