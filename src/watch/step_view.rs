//! One step of a search, as the panes see it.

use std::sync::Arc;

use super::{Call, Moment, Watchable};
use crate::engine::{Checkpoint, Counters, Event};
use crate::i18n::Message;
use crate::scene::Scene;

/// The call that a step ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Ended {
    pub heading: Message,
    pub result: Message,
}

/// A search at one of its steps, whatever its algorithm. See [`Watchable`] for most methods.
pub trait StepView: Send + Sync {
    fn counters(&self) -> Counters;
    fn moment(&self) -> Moment;
    fn event(&self) -> Event;
    /// The number of calls on the stack.
    fn calls(&self) -> usize;
    fn is_finished(&self) -> bool;
    fn seeks_solutions(&self) -> bool;
    /// The number that the user is shown for the latest call.
    fn call_number(&self) -> u64;
    fn call(&self, depth: usize) -> Call;
    fn ended(&self) -> Option<Ended>;
    fn narrate(&self) -> Message;
    fn draw(&self, scene: &mut Scene, focus: Option<usize>);
    fn shared(&self) -> Arc<dyn StepView>;

    /// The depth of the call that takes the step. The first call is at depth 0, and a return is
    /// taken by the call that ends.
    fn depth(&self) -> usize {
        self.calls() - usize::from(self.event() != Event::Return)
    }

    /// Whether one call has just made another.
    fn begins_call(&self) -> bool {
        self.event() == Event::Call && self.calls() > 1
    }

    /// The heading of the call that takes the step. A return is taken by the call that ends.
    fn actor(&self) -> Message {
        self.ended().map_or_else(|| self.call(self.calls() - 1).heading, |call| call.heading)
    }
}

impl<W: Watchable> StepView for Checkpoint<W> {
    fn counters(&self) -> Counters {
        self.machine.counters()
    }

    fn moment(&self) -> Moment {
        Moment { node: self.counters().nodes, steps: self.step() - self.outline.last_entered }
    }

    fn event(&self) -> Event {
        self.machine.event()
    }

    fn calls(&self) -> usize {
        self.machine.stack().len()
    }

    fn is_finished(&self) -> bool {
        self.machine.is_finished()
    }

    fn seeks_solutions(&self) -> bool {
        self.machine.recursion().seeks_solutions()
    }

    fn call_number(&self) -> u64 {
        self.machine.recursion().call_number(self.counters().nodes)
    }

    fn call(&self, depth: usize) -> Call {
        let stack = self.machine.stack();
        self.machine.recursion().call(&stack[depth], depth, stack[..depth].last())
    }

    fn ended(&self) -> Option<Ended> {
        let closed = Checkpoint::ended(self)?;
        let recursion = self.machine.recursion();
        let call = recursion.call(&closed.frame, self.calls(), closed.caller.as_ref());
        Some(Ended { heading: call.heading, result: recursion.result(closed) })
    }

    fn narrate(&self) -> Message {
        W::narrate(self)
    }

    fn draw(&self, scene: &mut Scene, focus: Option<usize>) {
        W::draw(&self.machine, scene, focus.filter(|&depth| depth < self.calls()));
    }

    fn shared(&self) -> Arc<dyn StepView> {
        Arc::new(self.clone())
    }
}
