//! What the tree remembers beyond a checkpoint's outline.

use std::collections::BTreeMap;

use super::{Branching, GivenNode};
use crate::engine::{Checkpoint, Closed};

/// The children of finished calls, by the step that made the call.
pub type Children<Frame> = BTreeMap<u64, Vec<Closed<Frame>>>;

pub struct Memory<Frame> {
    /// The calls that the user has unfolded.
    pub unfolded: Children<Frame>,
    /// The first calls of the search, which are few enough to be drawn one by one.
    pub(super) first_calls: Children<Frame>,
    /// The most calls that count as the first ones.
    pub(super) first_nodes: u64,
    /// The root as it ends, if the first calls are the whole tree.
    pub(super) whole: Option<Closed<Frame>>,
    /// The depth of the deepest of the first calls.
    pub deepest: usize,
    pub given: Option<GivenNode>,
}

impl<Frame: Copy> Memory<Frame> {
    pub fn new<B: Branching<Frame = Frame>>(mut replay: Checkpoint<B>) -> Self {
        /// No window could show more nodes. Fewer are run where a node takes long.
        const MOST_NODES: u64 = 400;
        const WORK: u64 = 100_000;
        let recursion = replay.machine.recursion();
        let given = recursion.given_tree();
        let first_nodes = (WORK / recursion.node_cost()).clamp(1, MOST_NODES);
        let mut first_calls = Children::new();
        let mut deepest = 0;
        while !replay.machine.is_finished() && replay.machine.counters().nodes <= first_nodes {
            replay.step_on();
            deepest = deepest.max(replay.machine.depth());
            if let Some(call) = replay.ended()
                && let Some(caller) = replay.outline.open().last()
            {
                first_calls.entry(caller.entered).or_default().push(*call);
            }
        }
        let mut memory = Self {
            unfolded: Children::new(),
            first_calls,
            first_nodes,
            whole: None,
            deepest,
            given,
        };
        if replay.machine.is_finished() {
            memory.whole = replay.outline.root().copied().or_else(|| memory.close_path(&replay));
        }
        memory
    }

    /// A search that stops at a solution leaves calls under way. They are noted as if they ended.
    fn close_path<B: Branching<Frame = Frame>>(
        &mut self,
        end: &Checkpoint<B>,
    ) -> Option<Closed<Frame>> {
        let path = Vec::from_iter(end.path_as_closed());
        for (caller, call) in path.iter().zip(path.iter().skip(1)) {
            self.first_calls.entry(caller.entered).or_default().push(*call);
        }
        path.first().copied()
    }
}
