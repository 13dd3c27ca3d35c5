//! What goes on inside a call: the helpers that it calls, and those that they call in turn.

use super::call_tree::heading_of;
use super::recording::{Coverage, Exit, HelperCall, Outcome, Value};
use super::{Call, CallTree, Recording};
use crate::i18n::Message;
use crate::message;

/// A call of any of the program's functions. A helper that is itself recursive makes recorded
/// calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyCall {
    Recorded(u32),
    Helper(u32),
}

impl AnyCall {
    pub fn of(call: Call) -> Self {
        Self::Recorded(call.recorded_index())
    }

    /// The call of the tree that this is, if it is one.
    pub fn in_tree(self, tree: &CallTree) -> Option<Call<'_>> {
        let Self::Recorded(index) = self else { return None };
        tree.call_around(index).filter(|call| call.recorded_index() == index)
    }

    /// The calls that this one makes itself, in order.
    pub fn callees(self, recording: &Recording) -> Vec<Self> {
        let (served, parent, within) = match self {
            Self::Recorded(call) => (call, None, call + 1..u32::MAX),
            Self::Helper(index) => {
                let helper = &recording.helpers.calls[index as usize];
                (helper.call, Some(index), helper.calls_within.clone())
            }
        };
        let later = (0..).zip(&recording.calls).take(within.end as usize);
        let mut recorded = later
            .skip(within.start as usize)
            .filter_map(|(index, call)| (call.parent == Some(served)).then_some(index))
            .peekable();
        let helpers = (0..).zip(&recording.helpers.calls);
        let mut callees = Vec::new();
        for (index, helper) in helpers.filter(|(_, it)| it.call == served && it.parent == parent) {
            while let Some(call) = recorded.next_if(|&call| call < helper.calls_within.end) {
                callees.extend((call < helper.calls_within.start).then_some(Self::Recorded(call)));
            }
            callees.push(Self::Helper(index));
        }
        callees.extend(recorded.map(Self::Recorded));
        callees
    }

    /// Helpers and calls are listed as they begin, so a first callee comes right after its caller.
    pub fn has_callees(self, recording: &Recording) -> bool {
        let Self::Helper(index) = self else { return !self.callees(recording).is_empty() };
        let helpers = &recording.helpers.calls;
        !helpers[index as usize].calls_within.is_empty()
            || helpers.get(index as usize + 1).is_some_and(|next| next.parent == Some(index))
    }

    pub fn helper(self, recording: &Recording) -> Option<&HelperCall> {
        match self {
            Self::Recorded(_) => None,
            Self::Helper(index) => Some(&recording.helpers.calls[index as usize]),
        }
    }

    pub fn coverage(self, recording: &Recording) -> Coverage {
        recording.coverage(match self {
            Self::Recorded(call) => call,
            Self::Helper(index) => recording.helpers.calls[index as usize].call,
        })
    }

    pub fn name(self, recording: &Recording) -> &str {
        match self {
            Self::Recorded(call) => {
                &recording.functions[recording.calls[call as usize].function as usize].name
            }
            Self::Helper(index) => {
                let name = recording.helpers.calls[index as usize].name;
                recording.values.get(name).as_text().unwrap_or_default()
            }
        }
    }

    /// The name and the value of each argument, in the order of the parameters.
    pub fn arguments(self, recording: &Recording) -> Vec<(&str, Value<'_>)> {
        match self {
            Self::Recorded(call) => recording.arguments_of(call).collect(),
            Self::Helper(index) => {
                let scope = recording.values.get(recording.helpers.calls[index as usize].arguments);
                scope.entries().filter_map(|[name, value]| Some((name.as_text()?, value))).collect()
            }
        }
    }

    pub fn heading(self, recording: &Recording) -> String {
        heading_of(recording.language(), self.name(recording), self.arguments(recording), None)
    }

    pub fn outcome(self, recording: &Recording) -> Option<Outcome> {
        match self {
            Self::Recorded(call) => Some(match recording.calls[call as usize].exit?.0 {
                Exit::Returned(value) => Outcome::Returned(value),
                Exit::Raised(name) => Outcome::Raised(name),
            }),
            Self::Helper(index) => recording.helpers.calls[index as usize].outcome,
        }
    }

    /// The value that the call returns or yields.
    pub fn answer(self, recording: &Recording) -> Option<Value<'_>> {
        match self.outcome(recording)? {
            Outcome::Returned(value) | Outcome::Yielded(value) => Some(recording.values.get(value)),
            Outcome::Exhausted(_) | Outcome::Raised(_) => None,
        }
    }

    /// The call with its outcome, as a clause: "valid(A, 2, 1) returned True".
    pub fn told(self, recording: &Recording) -> Message {
        const LONGEST_ANSWER: usize = 60;
        let call = self.heading(recording);
        let written = |value| recording.values.get(value).elided_text(LONGEST_ANSWER);
        match self.outcome(recording) {
            Some(Outcome::Returned(it)) => {
                message!("inside-returned", call = call, value = written(it))
            }
            Some(Outcome::Yielded(it)) => {
                message!("inside-yielded", call = call, value = written(it))
            }
            Some(Outcome::Raised(name)) => {
                let name = recording.values.get(name).as_text().unwrap_or_default();
                message!("inside-raised", call = call, exception = name)
            }
            Some(Outcome::Exhausted(_)) => message!("inside-exhausted", call = call),
            None => message!("inside-unfinished", call = call),
        }
    }
}
