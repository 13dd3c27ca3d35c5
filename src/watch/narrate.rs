//! Makes a [`Watchable`] of any backtracking rules that can explain their choices.

use emath::Rect;

use super::{ArrayView, Branches, Call, ListingParams, Question, Watchable};
use crate::engine::{Checkpoint, Event, Machine};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Pen, Scene};
use crate::search::backtracking::{Backtracking, Rules};

pub trait Narrate: Rules {
    /// See [`Watchable::node_width`].
    fn node_width(&self) -> f32 {
        1.0
    }

    fn root_label(&self) -> Option<Argument> {
        None
    }

    fn listing_params(&self) -> ListingParams;

    /// A choice in a few characters. It may be one that was made and undone long ago.
    fn label(&self, choice: Self::Choice) -> Argument;
    /// Where a choice is on the board. Practise is answered by a click there, so every choice that
    /// the search can accept needs a place. Only one that is refused, such as a jump off the
    /// board, may have none.
    fn place(&self, choice: Self::Choice) -> Option<Rect>;

    /// What Practise asks of a call that has this choice among others.
    fn prompt(&self, _choice: Self::Choice) -> Message {
        message!("practise-next")
    }

    /// False for a candidate that nobody would give as an answer.
    fn is_offered(&self, _choice: Self::Choice) -> bool {
        true
    }

    /// The call at that depth, with its arguments.
    fn heading(&self, depth: usize) -> Message;
    /// The loop variable of a call that is at this choice.
    fn variables(&self, choice: Self::Choice) -> Message;

    /// Said once the choice is applied.
    fn accepted(&self, choice: Self::Choice) -> Message;
    /// Says why. Rules that refuse nothing are never asked.
    fn refused(&self, choice: Self::Choice) -> Message;
    /// Said once the choice is undone.
    fn undone(&self, choice: Self::Choice) -> Message;

    /// Tells of a dead end or a deduction.
    fn noticed(&self, _event: Event) -> Message {
        message!("step-dead-end")
    }

    fn draw(&self, scene: &mut Scene, step: &StepHighlight<Self>);

    fn arrays(&self, _step: &StepHighlight<Self>) -> Vec<ArrayView> {
        Vec::new()
    }
}

/// What the last step did, in terms of choices.
pub struct StepHighlight<R: Rules> {
    pub event: Event,
    /// The choice that was just applied, refused or undone.
    pub choice: Option<R::Choice>,
    /// What the current call has refused so far.
    refusals: Vec<R::Choice>,
    /// The choice of the call that the user has picked out.
    focus: Option<R::Choice>,
}

impl<R: Narrate> StepHighlight<R> {
    fn of(machine: &Machine<Backtracking<R>>, focus: Option<usize>) -> Self {
        let search = machine.recursion();
        let stack = machine.stack();
        let event = machine.event();
        let chooser = match event {
            Event::Call => stack.iter().nth_back(1),
            Event::Refuse | Event::Return => stack.last(),
            _ => None,
        };
        Self {
            event,
            choice: chooser.and_then(|frame| search.last_tried(frame)),
            refusals: stack.last().into_iter().flat_map(|frame| search.refused(frame)).collect(),
            focus: focus.and_then(|depth| search.last_tried(&stack[depth])),
        }
    }

    pub fn refused(&self) -> Option<R::Choice> {
        self.choice.filter(|_| self.event == Event::Refuse)
    }

    /// The colour of what the search has placed.
    pub fn ink(&self) -> Ink {
        if self.event == Event::Solution { Ink::Solution } else { Ink::Path }
    }

    /// Lights the place of the choice. This goes under the pieces.
    pub fn light(&self, rules: &R, scene: &mut Scene) {
        if let Some(place) = self.choice.and_then(|choice| rules.place(choice)) {
            let pen = Pen::new(Ink::Path, scene.points(2.5));
            if self.event == Event::Return {
                scene.outline(place, pen.dashed());
            } else {
                scene.fill(place, Ink::Trying);
                let ink = if self.event == Event::Refuse { Ink::Refused } else { Ink::Path };
                scene.outline(place, Pen { ink, ..pen });
            }
        }
        if let Some(place) = self.focus.and_then(|choice| rules.place(choice)) {
            scene.outline(place, Pen::new(Ink::Given, scene.points(5.0)));
        }
    }

    /// Crosses out the places that the current call has refused, the latest in large.
    pub fn cross_out(&self, rules: &R, scene: &mut Scene) {
        let latest = self.refused().and_then(|choice| rules.place(choice));
        for place in self.refusals.iter().filter_map(|&choice| rules.place(choice)) {
            let reach = if Some(place) == latest { 0.24 } else { 0.1 };
            scene.cross(place.center(), reach, Pen::new(Ink::Refused, reach / 4.0 + 0.01));
        }
    }
}

impl<R: Narrate> Watchable for Backtracking<R> {
    fn node_width(&self) -> f32 {
        self.0.node_width()
    }

    fn branches(&self, frame: &Self::Frame) -> Branches {
        Branches { branches: frame.candidates, examined: frame.tried }
    }

    fn label(&self, frame: &Self::Frame, branch: u16) -> Argument {
        self.0.label(self.0.candidate(&frame.slot, branch))
    }

    fn root_label(&self) -> Option<Argument> {
        self.0.root_label()
    }

    fn question(state: &Checkpoint<Self>) -> Option<Question> {
        super::quiz::question(&state.machine)
    }

    fn listing_params(&self) -> ListingParams {
        self.0.listing_params()
    }

    fn call(&self, frame: &Self::Frame, depth: usize) -> Call {
        let variables = self.last_tried(frame).map(|choice| self.0.variables(choice));
        Call { heading: self.0.heading(depth), variables }
    }

    fn narrate(machine: &Machine<Self>) -> Message {
        let rules = &machine.recursion().0;
        let step = StepHighlight::of(machine, None);
        match (step.event, step.choice) {
            (Event::Call, None) => message!("step-start"),
            (Event::Call, Some(choice)) => rules.accepted(choice),
            (Event::Refuse, Some(choice)) => rules.refused(choice),
            (Event::Return, Some(choice)) => rules.undone(choice),
            (Event::Solution, _) => {
                let counters = machine.counters();
                message!("step-solution", number = counters.solutions, node = counters.nodes)
            }
            (event, _) => rules.noticed(event),
        }
    }

    fn draw(machine: &Machine<Self>, scene: &mut Scene, focus: Option<usize>) {
        machine.recursion().0.draw(scene, &StepHighlight::of(machine, focus));
    }

    fn arrays(machine: &Machine<Self>) -> Vec<ArrayView> {
        machine.recursion().0.arrays(&StepHighlight::of(machine, None))
    }
}
