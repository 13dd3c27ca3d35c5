//! The true shape of a tree: every call of a long stretch of the search, with no label.

use super::{Branching, TreeKind};
use crate::engine::{Checkpoint, Event, Stop, Target};

const NEVER: u64 = u64::MAX;

/// The steps at which things happen to a call are all noted, so one shape serves for every step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShapeNode {
    /// The root is its own parent.
    pub parent: u32,
    pub depth: u32,
    /// The node's position, from 0 at the left to 1 at the right.
    pub x: f32,
    pub entered: u64,
    left: u64,
    /// The step at which the first solution is found in the call or below it.
    solved: u64,
    cut: u64,
}

impl ShapeNode {
    pub fn is_open_at(&self, step: u64) -> bool {
        (self.entered..self.left).contains(&step)
    }

    pub fn is_solved_at(&self, step: u64) -> bool {
        self.solved <= step
    }

    pub fn is_cut_at(&self, step: u64) -> bool {
        self.cut <= step
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeShape {
    /// The nodes, in the order of the calls. Those that were under way at `first_node` come first.
    pub nodes: Vec<ShapeNode>,
    pub kind: TreeKind,
    pub height: u32,
    pub leaves: u32,
    pub first_node: u64,
    pub last_node: u64,
    pub last_step: u64,
    /// Whether the search ends at `last_step`.
    pub is_finished: bool,
}

impl TreeShape {
    pub const MOST_NODES: u64 = 20_000;

    pub fn is_whole(&self) -> bool {
        self.first_node == 1 && self.is_finished
    }

    /// The first node of the stretch to show with `node`. Stretches overlap by half, so that many
    /// nodes always come before `node`.
    pub fn first_node_for(node: u64) -> u64 {
        let half = Self::MOST_NODES / 2;
        ((node - 1) / half).saturating_sub(1) * half + 1
    }

    /// How many calls have ended with no solution below them.
    pub fn failures(&self) -> usize {
        self.nodes.iter().filter(|node| node.solved == NEVER && node.left != NEVER).count()
    }

    pub fn cuts(&self) -> usize {
        self.nodes.iter().filter(|node| node.cut != NEVER).count()
    }

    /// Leaves are evenly spaced, and a parent is midway above its first and last child.
    fn lay_out(&mut self) {
        let nodes = &mut self.nodes;
        let is_leaf = |nodes: &[ShapeNode], index: usize| {
            nodes.get(index + 1).is_none_or(|next| next.parent as usize != index)
        };
        self.leaves = (0..nodes.len()).filter(|&index| is_leaf(nodes, index)).count() as u32;
        self.height = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        let mut last_child_x = vec![None; nodes.len()];
        let mut leaves_left = self.leaves;
        for index in (0..nodes.len()).rev() {
            nodes[index].x = match last_child_x[index] {
                Some(last) => nodes[index + 1].x.midpoint(last),
                None => {
                    leaves_left -= 1;
                    (leaves_left as f32 + 0.5) / self.leaves as f32
                }
            };
            last_child_x[nodes[index].parent as usize].get_or_insert(nodes[index].x);
        }
    }
}

/// A shape is recorded a batch of steps at a time, since some algorithms take long over a node.
pub trait ShapeRecording: Send {
    /// Gives the shape once it is complete.
    fn work(&mut self, steps: u64) -> Option<TreeShape>;
}

/// `replay` must not be past `first_node`.
pub fn record_shape<B: Branching>(
    replay: Checkpoint<B>,
    first_node: u64,
) -> Box<dyn ShapeRecording> {
    Box::new(Recorder { replay, first_node, nodes: Vec::new(), path: Vec::new() })
}

struct Recorder<B: Branching> {
    replay: Checkpoint<B>,
    first_node: u64,
    nodes: Vec<ShapeNode>,
    /// The indices of the calls under way.
    path: Vec<u32>,
}

impl<B: Branching> ShapeRecording for Recorder<B> {
    fn work(&mut self, steps: u64) -> Option<TreeShape> {
        let last_step = self.replay.step().saturating_add(steps);
        if self.nodes.is_empty() {
            if !Target::Node(self.first_node).is_met(&self.replay) {
                self.replay.run(Stop { step: last_step, nodes: self.first_node, ..Stop::NEVER });
            }
            if !Target::Node(self.first_node).is_met(&self.replay) {
                return None;
            }
            for depth in 0..self.replay.outline.open().len() {
                self.enter(self.replay.outline.open()[depth].entered);
            }
        }
        let last_node = self.first_node + TreeShape::MOST_NODES - 1;
        while !self.replay.machine.is_finished() {
            if self.replay.step() >= last_step {
                return None;
            }
            self.replay.step_on();
            if self.replay.machine.counters().nodes > last_node {
                return Some(self.finish(last_node, self.replay.step() - 1));
            }
            self.note();
        }
        Some(self.finish(self.replay.machine.counters().nodes, self.replay.step()))
    }
}

impl<B: Branching> Recorder<B> {
    fn enter(&mut self, entered: u64) {
        let parent = self.path.last().copied().unwrap_or(0);
        let depth = self.path.len() as u32;
        self.path.push(self.nodes.len() as u32);
        let [left, solved, cut] = [NEVER; 3];
        self.nodes.push(ShapeNode { parent, depth, x: 0.0, entered, left, solved, cut });
    }

    fn note(&mut self) {
        let step = self.replay.step();
        let seeks_solutions = self.replay.machine.recursion().seeks_solutions();
        let current = self.path[self.path.len() - 1] as usize;
        match self.replay.machine.event() {
            Event::Call => self.enter(step),
            Event::Cut => self.nodes[current].cut = step,
            Event::Return => {
                let node = &mut self.nodes[current];
                node.left = step;
                // The call's solution may have been found before this stretch.
                if seeks_solutions && self.replay.ended().is_some_and(|it| it.solutions > 0) {
                    node.solved = node.solved.min(step);
                }
                self.path.pop();
            }
            Event::Solution if seeks_solutions => {
                for &index in &self.path {
                    let node = &mut self.nodes[index as usize];
                    node.solved = node.solved.min(step);
                }
            }
            _ => {}
        }
    }

    fn finish(&mut self, last_node: u64, last_step: u64) -> TreeShape {
        let mut shape = TreeShape {
            nodes: std::mem::take(&mut self.nodes),
            kind: TreeKind::of(self.replay.machine.recursion()),
            height: 0,
            leaves: 0,
            first_node: self.first_node,
            last_node,
            last_step,
            is_finished: self.replay.machine.is_finished() && last_step == self.replay.step(),
        };
        shape.lay_out();
        shape
    }
}
