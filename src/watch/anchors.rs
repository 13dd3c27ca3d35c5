//! The lines that each step of a backtracking function runs. A listing marks its lines so:
//!
//! ```text
//! def explore():                  >enter
//!     if it is complete:          >base
//!         if it is right:         >leaf
//!             print it            >solution
//!         return                  >leave
//!     pick what to decide         >choose
//!     for each candidate:         >loop
//!         if it is accepted:      >test
//!             apply it            >call
//!             explore()           >call >resume
//!             undo it             >resume
//!     return False                >exhausted
//! ```
//!
//! `>refuse`, `>rejected` (a leaf), `>no_candidate` and `>deduce` are for the few lines that only
//! such a step runs. `>relay` is the `return True` by which callers pass a first solution up.

use super::{Anchors, Narrate};
use crate::engine::{Checkpoint, Event};
use crate::search::backtracking::{Backtracking, Frame};

/// The anchors of a return that belong to the call that ends, and not to its caller.
pub const LAST_OF_A_CALL: [&str; 3] = ["loop", "exhausted", "leave"];

pub fn of_step<R: Narrate>(state: &Checkpoint<Backtracking<R>>) -> Anchors {
    let rules = &state.machine.recursion().0;
    let stack = state.machine.stack();
    if let Some(call) = state.ended() {
        let mut anchors = if call.frame.candidates > 0 {
            vec!["loop", "exhausted"]
        } else if call.solutions > 0 || rules.checks_at(stack.len()) {
            vec!["leave"]
        } else {
            // The call's loop was found empty at the step before.
            vec!["exhausted"]
        };
        if call.caller.is_some() {
            anchors.push("resume");
        }
        return anchors;
    }
    match (state.machine.event(), stack) {
        (Event::Call, [.., caller, _]) => with_test(caller, &["call", "enter"]),
        (Event::Call, _) => vec!["enter"],
        (Event::Refuse, [.., frame]) => with_test(frame, &["refuse"]),
        (Event::Solution, [_, _, ..]) => vec!["base", "leaf", "solution", "relay"],
        (Event::Solution, _) => vec!["base", "leaf", "solution"],
        (Event::DeadEnd, _) if rules.checks_at(state.machine.depth()) => {
            vec!["base", "leaf", "rejected"]
        }
        (Event::DeadEnd, _) => vec!["base", "choose", "loop", "no_candidate"],
        _ => vec!["deduce"],
    }
}

/// A call's first test comes after all the lines above its loop.
fn with_test<Slot>(frame: &Frame<Slot>, outcome: &[&'static str]) -> Anchors {
    let opening: &[_] = if frame.tried == 1 { &["base", "choose"] } else { &[] };
    [opening, &["loop", "test"], outcome].concat()
}
