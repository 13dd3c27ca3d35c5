//! The tree as it is drawn at one step: the current path, the children of its calls, and what the
//! user has unfolded.

pub mod layout;
mod picture;

use std::collections::BTreeMap;

use emath::{Pos2, Rect};

use super::{NodeShape, NodeStyle, Watchable};
use crate::engine::{Checkpoint, Closed};
use crate::i18n::Argument;

/// The children of finished calls, by the step that made the call.
pub type Unfolded<Frame> = BTreeMap<u64, Vec<Closed<Frame>>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TreeOptions {
    pub hides_refusals: bool,
    /// For Practise, which must not show what it is about to ask.
    pub is_asking: bool,
    /// The depth of a call that the user has picked out.
    pub focus: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A call under way.
    Open {
        entered: u64,
        depth: usize,
        is_current: bool,
    },
    Finished {
        entered: u64,
        left: u64,
        nodes: u64,
        solutions: u64,
        is_folded: bool,
    },
    Refused,
    /// A branch that is yet to be examined.
    Ahead,
    Cut,
    /// Stands for this many levels of a very deep path.
    Levels(usize),
    /// Keeps the room of a node that is still to come.
    Unseen,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub kind: Kind,
    pub label: Option<Argument>,
    pub style: NodeStyle,
    pub is_best: bool,
    pub children: Vec<usize>,
    pub at: Pos2,
    pub width: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// A parent comes before its children.
    pub nodes: Vec<Node>,
    pub extent: Rect,
    /// Whether this is the whole tree, with nothing to fold.
    pub is_whole: bool,
    pub seeks_solutions: bool,
    pub focus: Option<usize>,
}

impl Diagram {
    /// The node to keep in sight.
    pub fn centre_of_interest(&self) -> Pos2 {
        let of_interest = |node: &&Node| match node.kind {
            Kind::Open { depth, is_current, .. } => self.focus.map_or(is_current, |at| at == depth),
            _ => false,
        };
        self.nodes.iter().find(of_interest).map_or(Pos2::ZERO, |node| node.at)
    }
}

pub struct TreeBuilder<'a, W: Watchable> {
    now: &'a Checkpoint<W>,
    watchable: &'a W,
    unfolded: &'a Unfolded<W::Frame>,
    tree_options: TreeOptions,
    nodes: Vec<Node>,
}

impl<'a, W: Watchable> TreeBuilder<'a, W> {
    /// How many levels are drawn above and below the call of interest.
    const REACH: usize = 120;
    const MOST_AHEAD: u16 = 32;

    pub fn new(
        now: &'a Checkpoint<W>,
        unfolded: &'a Unfolded<W::Frame>,
        mut tree_options: TreeOptions,
    ) -> Self {
        tree_options.focus = tree_options.focus.filter(|&depth| depth < now.machine.stack().len());
        Self { now, watchable: now.machine.recursion(), unfolded, tree_options, nodes: Vec::new() }
    }

    pub fn finish(mut self, whole: Option<&Closed<W::Frame>>) -> Diagram {
        let stack = self.now.machine.stack();
        let root_label = self.watchable.root_label();
        let top = self.middle().saturating_sub(Self::REACH);
        if let Some(root) = self.now.outline.root() {
            self.finished(root, root_label, true);
        } else if top == 0 {
            self.open(0, root_label, whole);
        } else {
            let above = self.add(Kind::Levels(top), None, NodeStyle::default());
            let caller = &stack[top - 1];
            let label = self.watchable.label(caller, self.watchable.branches(caller).examined - 1);
            self.nodes[above].children = vec![self.open(top, Some(label), None)];
        }
        for node in self
            .nodes
            .iter_mut()
            .filter(|node| self.tree_options.is_asking && matches!(node.kind, Kind::Open { .. }))
        {
            if let Some(value) = &mut node.style.value {
                *value = "".into();
            }
        }
        let extent = layout::arrange(&mut self.nodes);
        let is_whole = whole.is_some();
        let focus = self.tree_options.focus;
        Diagram { nodes: self.nodes, extent, is_whole, seeks_solutions: W::SEEKS_SOLUTIONS, focus }
    }

    fn middle(&self) -> usize {
        self.tree_options.focus.unwrap_or(self.now.machine.depth())
    }

    fn add(&mut self, kind: Kind, label: Option<Argument>, style: NodeStyle) -> usize {
        let width = if kind == Kind::Refused { 0.4 } else { self.watchable.node_width() };
        let children = Vec::new();
        let at = Pos2::ZERO;
        self.nodes.push(Node { kind, label, style, is_best: false, children, at, width });
        self.nodes.len() - 1
    }

    fn on_branch<'c>(
        &self,
        calls: &'c [Closed<W::Frame>],
        branch: u16,
    ) -> Option<&'c Closed<W::Frame>> {
        let examined = |call: &Closed<W::Frame>| {
            call.caller.map(|frame| self.watchable.branches(&frame).examined)
        };
        calls.iter().find(|call| examined(call) == Some(branch + 1))
    }

    /// `ending` is what the call will be once finished, if the whole tree is known.
    fn open(
        &mut self,
        depth: usize,
        label: Option<Argument>,
        ending: Option<&Closed<W::Frame>>,
    ) -> usize {
        let stack = self.now.machine.stack();
        let outline = &self.now.outline;
        if depth > self.middle() + Self::REACH {
            return self.add(Kind::Levels(stack.len() - depth), None, NodeStyle::default());
        }
        let frame = &stack[depth];
        let entered = outline.open()[depth].entered;
        let is_current = depth + 1 == stack.len();
        let node =
            self.add(Kind::Open { entered, depth, is_current }, label, self.watchable.style(frame));
        let branches = self.watchable.branches(frame);
        let (last_frame, to_come) = match ending.zip(self.unfolded.get(&entered)) {
            Some((ending, children)) => (&ending.frame, children.as_slice()),
            None => (frame, &[][..]),
        };
        for branch in 0..self.watchable.branches(last_frame).branches {
            let label = Some(self.watchable.label(last_frame, branch));
            let later = self.on_branch(to_come, branch);
            let child = if let Some(call) = self.on_branch(outline.children(depth), branch) {
                Some(self.finished(call, label, false))
            } else if branch + 1 == branches.examined && !is_current {
                Some(self.open(depth + 1, label, later))
            } else if branch < branches.examined || self.nodes[node].style.cut {
                self.passed_over(branch < branches.examined, label)
            } else if ending.is_some() {
                let is_refused = branch < self.watchable.branches(last_frame).examined;
                self.still_to_come(later, is_refused, label)
            } else if branch > branches.examined + Self::MOST_AHEAD {
                break;
            } else {
                Some(self.add(Kind::Ahead, label, NodeStyle::default()))
            };
            self.adopt(node, branch, child);
        }
        node
    }

    /// A branch of a tree that is laid out whole. It takes the room that it will need, so that
    /// nothing moves as the tree grows.
    fn still_to_come(
        &mut self,
        call: Option<&Closed<W::Frame>>,
        is_refused: bool,
        label: Option<Argument>,
    ) -> Option<usize> {
        let first = self.nodes.len();
        let child = match call {
            Some(call) => Some(self.finished(call, label, false)),
            None => self.passed_over(is_refused, label),
        };
        for node in &mut self.nodes[first..] {
            node.kind = Kind::Unseen;
        }
        // Where nothing is refused, showing a branch gives nothing away.
        if !W::SEEKS_SOLUTIONS {
            self.nodes[first].kind = Kind::Ahead;
            self.nodes[first].style = NodeStyle::default();
        }
        child
    }

    fn finished(
        &mut self,
        call: &Closed<W::Frame>,
        label: Option<Argument>,
        is_root: bool,
    ) -> usize {
        let &Closed { frame, entered, left, nodes, solutions, .. } = call;
        let children = match self.unfolded.get(&entered) {
            _ if nodes == 1 => Some(&[][..]),
            Some(children) => Some(children.as_slice()),
            None => is_root.then(|| self.now.outline.last_children()),
        };
        let kind =
            Kind::Finished { entered, left, nodes, solutions, is_folded: children.is_none() };
        let node = self.add(kind, label, self.watchable.style(&frame));
        let Some(children) = children else { return node };
        let branches = self.watchable.branches(&frame);
        for branch in 0..branches.branches {
            let label = Some(self.watchable.label(&frame, branch));
            let child = match self.on_branch(children, branch) {
                Some(call) => Some(self.finished(call, label, false)),
                None => self.passed_over(branch < branches.examined, label),
            };
            self.adopt(node, branch, child);
        }
        node
    }

    /// A branch that makes no call.
    fn passed_over(&mut self, is_refused: bool, label: Option<Argument>) -> Option<usize> {
        let kind = if is_refused { Kind::Refused } else { Kind::Cut };
        (!is_refused || !self.tree_options.hides_refusals)
            .then(|| self.add(kind, label, NodeStyle::default()))
    }

    fn adopt(&mut self, parent: usize, branch: u16, child: Option<usize>) {
        if let Some(child) = child {
            self.nodes[child].is_best = self.nodes[parent].style.best == Some(branch);
            // Among valued nodes, one with no call yet still takes its level's figure.
            if self.nodes[parent].style.value.is_some() && self.nodes[child].style.value.is_none() {
                let is_square = self.nodes[parent].style.shape == NodeShape::Square;
                let style = &mut self.nodes[child].style;
                style.value = Some("".into());
                style.shape = if is_square { NodeShape::Round } else { NodeShape::Square };
            }
            self.nodes[parent].children.push(child);
        }
    }
}
