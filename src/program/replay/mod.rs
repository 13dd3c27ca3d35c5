//! A recorded run as a recursion, so that Watch can wind it like any other.

mod branching;
mod narrate;
mod quiz;
mod script;
mod wording;

use std::sync::Arc;

pub use self::script::{Lines, Script, Step};
pub use self::wording::{Binding, Owner};
use crate::engine::{Event, Next, Recursion, Refusals};
use crate::watch::{MachinePlayback, Playback};

/// The index of a call. `None` stands for the rest of the program, which is the root of the tree if
/// it makes several calls.
type Node = Option<u32>;

#[derive(Clone)]
struct Replay {
    script: Arc<Script>,
    /// The index of the last step taken.
    at: usize,
    /// The call whose small board is to be drawn.
    cursor: Node,
}

#[derive(Clone, Copy)]
struct Frame {
    node: Node,
    /// How many of the node's children have begun.
    begun: u16,
}

impl Script {
    pub fn playback(self: Arc<Self>) -> Box<dyn Playback> {
        let replay = Replay { cursor: self.root(), script: self, at: 0 };
        Box::new(MachinePlayback::new(replay, false))
    }
}

impl Recursion for Replay {
    type Frame = Frame;

    fn root(&self) -> Frame {
        Frame { node: self.script.root(), begun: 0 }
    }

    fn resume(&mut self, frame: &mut Frame, _: &mut Refusals) -> Next<Frame> {
        self.at += 1;
        match self.script.step(self.at) {
            Step::Enter(call) => {
                frame.begun += 1;
                Next::Call(Frame { node: Some(call), begun: 0 })
            }
            Step::Solution(_) => Next::Show(Event::Solution),
            Step::Start | Step::Act { .. } | Step::Move { .. } => Next::Show(Event::Move),
            Step::Leave(_) | Step::End => Next::Return,
        }
    }

    fn unwind(&mut self, _caller: Option<&mut Frame>, _child: &Frame) {}

    fn heap_bytes(&self) -> usize {
        0
    }

    fn share_done(&self, _stack: &[Frame]) -> f64 {
        self.at as f64 / self.script.length() as f64
    }
}
