//! What a recursion must tell about itself to be watched.

use super::{ListingParams, Question};
use crate::engine::{Checkpoint, Counters, Event, Machine};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::Scene;
use crate::search::Textbook;

/// The branches of a call, in the order in which it examines them.
#[derive(Clone, Copy)]
pub struct Branches {
    pub branches: u16,
    pub examined: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NodeShape {
    #[default]
    Round,
    Square,
}

/// What a node shows besides its label.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeStyle {
    pub shape: NodeShape,
    /// Goes inside the node, whose label then goes on its branch.
    pub value: Option<Argument>,
    /// Goes beside the node.
    pub note: Option<Message>,
    /// Names the node's level.
    pub level: Option<Message>,
    /// The branch that stands out.
    pub best: Option<u16>,
    /// Whether the branches that are left will never be examined.
    pub cut: bool,
}

/// One frame of the call stack.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub heading: Message,
    pub variables: Option<Message>,
}

/// One of the algorithm's arrays.
#[derive(Clone, Debug, PartialEq)]
pub struct ArrayView {
    pub name: Message,
    pub cells: Vec<Argument>,
    pub lit: Option<usize>,
}

impl ArrayView {
    pub fn of_booleans(
        name: Message,
        cells: impl Iterator<Item = bool>,
        lit: Option<usize>,
    ) -> Self {
        let cell =
            |on| if on { message!("boolean-true") } else { message!("boolean-false") }.into();
        Self { name, cells: cells.map(cell).collect(), lit }
    }
}

pub trait Watchable: Textbook {
    /// Whether a subtree without a solution is a failure.
    const SEEKS_SOLUTIONS: bool = true;

    /// The width of a node of the tree, whose height is 1.
    fn node_width(&self) -> f32 {
        1.0
    }

    fn branches(&self, frame: &Self::Frame) -> Branches;
    fn label(&self, frame: &Self::Frame, branch: u16) -> Argument;

    fn root_label(&self) -> Option<Argument> {
        None
    }

    fn style(&self, _frame: &Self::Frame) -> NodeStyle {
        NodeStyle::default()
    }

    /// What Practise asks at this moment, if the next step is a decision.
    fn question(state: &Checkpoint<Self>) -> Option<Question>;

    /// Whether Practise may stop after such a step.
    fn waits_after(event: Event) -> bool {
        !matches!(event, Event::Refuse | Event::DeadEnd)
    }

    fn listing_params(&self) -> ListingParams;
    fn call(&self, frame: &Self::Frame, depth: usize) -> Call;

    /// The mark of the listing's line that the last step ran.
    fn anchor(machine: &Machine<Self>) -> &'static str {
        machine.event().name()
    }

    fn narrate(machine: &Machine<Self>) -> Message;

    /// `focus` is the depth of a call that the user has picked out.
    fn draw(machine: &Machine<Self>, scene: &mut Scene, focus: Option<usize>);

    fn arrays(_machine: &Machine<Self>) -> Vec<ArrayView> {
        Vec::new()
    }
}

/// A search at one of its steps, whatever its algorithm.
pub trait StepView<S>: Send {
    fn counters(&self) -> Counters;
    fn event(&self) -> Event;
    /// The number of calls on the stack.
    fn calls(&self) -> usize;
    fn is_finished(&self) -> bool;
    fn solution(&self) -> S;
    fn call(&self, depth: usize) -> Call;
    fn anchor(&self) -> &'static str;
    fn narrate(&self) -> Message;
    fn draw(&self, scene: &mut Scene, focus: Option<usize>);
    fn arrays(&self) -> Vec<ArrayView>;
    fn boxed(&self) -> Box<dyn StepView<S>>;
}

impl<W: Watchable> StepView<W::Solution> for Machine<W> {
    fn counters(&self) -> Counters {
        self.counters()
    }

    fn event(&self) -> Event {
        self.event()
    }

    fn calls(&self) -> usize {
        self.stack().len()
    }

    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    fn solution(&self) -> W::Solution {
        self.recursion().solution()
    }

    fn call(&self, depth: usize) -> Call {
        self.recursion().call(&self.stack()[depth], depth)
    }

    fn anchor(&self) -> &'static str {
        if self.stack().is_empty() { "" } else { W::anchor(self) }
    }

    fn narrate(&self) -> Message {
        if self.stack().is_empty() && W::SEEKS_SOLUTIONS {
            return message!("step-end", count = self.counters().solutions);
        }
        W::narrate(self)
    }

    fn draw(&self, scene: &mut Scene, focus: Option<usize>) {
        W::draw(self, scene, focus.filter(|&depth| depth < self.stack().len()));
    }

    fn arrays(&self) -> Vec<ArrayView> {
        W::arrays(self)
    }

    fn boxed(&self) -> Box<dyn StepView<W::Solution>> {
        Box::new(self.clone())
    }
}
