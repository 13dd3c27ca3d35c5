//! The calls of a program, read as a search that makes one choice at a time.

use emath::Rect;

use super::{Puzzle, Survey};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Argument, Message};
use crate::program::Call;
use crate::program::variable::{Variable, VisibleVariables};
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::watch::tree::SmallBoard;

/// A value in a slot: a column for a row, a digit for a cell, a square for a step of the tour.
/// A program can put anything anywhere, so it may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Choice {
    pub slot: i32,
    pub value: i32,
}

/// The choices that stand, in order.
pub type Position = Vec<Choice>;

/// How clearly the calls alone show that the program is about a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// Enough to draw the board.
    Likely,
    /// Enough to hold the program to the problem's rules.
    Plain,
}

/// A position, as one step of Watch shows it.
pub struct StepPosition<'a> {
    pub position: &'a [Choice],
    /// The choices that the step is about.
    pub lit: &'a [Choice],
    /// A legal choice that the call has not tried.
    pub missed: Option<Choice>,
    pub is_leaving: bool,
    /// The ink of what the program has placed.
    pub ink: Ink,
}

impl StepPosition<'_> {
    /// Lights the step's places, and must be drawn before the pieces. `symbol_of` is what a choice
    /// writes in its place, if anything.
    pub fn light(
        &self,
        scene: &mut Scene,
        place_of: impl Fn(Choice) -> Option<Rect>,
        symbol_of: impl Fn(Choice) -> String,
    ) {
        let pen = Pen::new(Ink::Path, scene.points(2.5));
        for place in self.lit.iter().filter_map(|&choice| place_of(choice)) {
            scene.fill(place, Ink::Trying);
            // A Sudoku's lines are drawn later, and would cover a frame on the very edge.
            let frame = place.shrink(pen.width);
            scene.outline(frame, if self.is_leaving { pen.dashed() } else { pen });
        }
        if let Some((missed, place)) = self.missed.and_then(|it| Some((it, place_of(it)?))) {
            scene.fill(place, Ink::RefusedTint);
            scene.outline(place, Pen { ink: Ink::Refused, ..pen });
            let lettering = Lettering::new(Ink::Refused, 0.6 * place.height()).bold();
            let question = symbol_of(missed) + "?";
            scene.text_within(place.center(), &question, 0.85 * place.width(), lettering);
        }
    }
}

/// How a search's choices and positions are shown.
pub trait SearchPicture {
    /// A choice in a few characters.
    fn label(&self, choice: Choice) -> Argument;
    /// A choice, as a phrase.
    fn describe(&self, choice: Choice) -> Message;

    fn extent(&self) -> Rect;
    fn draw(&self, scene: &mut Scene, shown: &StepPosition);
    fn small_board(&self) -> Option<SmallBoard>;
    fn draw_small(&self, scene: &mut Scene, position: &[Choice], ink: Ink);
}

pub trait Search: SearchPicture + Send + Sync {
    fn puzzle(&self) -> &dyn Puzzle;

    /// What a call has on the board in one of its states.
    fn position_in(&self, call: Call, state: VisibleVariables) -> Option<Position>;

    fn position(&self, call: Call) -> Option<Position> {
        self.position_in(call, call.entry())
    }

    /// The variable that must be put back as it was, if the program keeps its board in one.
    fn variable_to_restore(&self) -> Option<&Variable>;

    /// Whether a variable that holds only flags can be a table of what is taken.
    fn may_be_helper_table(&self, _variable: &Variable) -> bool {
        true
    }

    /// The slot that most programs fill next.
    fn next_slot(&self, position: &[Choice]) -> Option<i32>;
    /// Every value that could go in the slot, be it legal or not.
    fn options(&self, position: &[Choice], slot: i32) -> Vec<i32>;

    /// The row and the column of a choice, if programs test its options in no set order.
    fn coordinates(&self, _choice: Choice) -> Option<[i32; 2]> {
        None
    }

    /// Whether a correct program may reach this solution and not want it.
    fn may_be_unwanted(&self, _solution: &[Choice]) -> bool {
        false
    }

    fn evidence(&self, root: Call, survey: &Survey) -> Evidence;
    /// Whether the positions of its calls are known well enough to accuse the program.
    fn is_sure(&self) -> bool;

    /// The title of the course's algorithm that makes the very same calls.
    fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled>;

    fn allows(&self, position: &[Choice], choice: Choice) -> bool {
        let mut longer = position.to_vec();
        longer.insert(position.partition_point(|&earlier| earlier < choice), choice);
        self.puzzle().breach(&longer).is_none()
    }
}

/// The first of the slots from 0 that holds nothing.
pub fn first_empty_slot(position: &[Choice], slots: usize) -> Option<i32> {
    (0..slots as i32).find(|&slot| position.iter().all(|choice| choice.slot != slot))
}

/// A program's number as a slot or a value. One that is absurdly large stays off the board.
pub fn narrowed(number: i64) -> i32 {
    const LARGEST: i64 = 500;
    number.clamp(-LARGEST, LARGEST) as i32
}
