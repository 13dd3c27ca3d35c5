//! The tree as it is drawn at one step.
//!
//! A [`Diagram`] has nodes that can be read, and so only as many as there is room for: `fit.rs`
//! chooses how much to show, `build.rs` makes the nodes, `layout.rs` places them and `picture.rs`
//! draws them. A [`TreeShape`] has thousands of nodes, as points.

mod bands;
mod branching;
mod build;
mod exercise;
mod fit;
mod labels;
mod layout;
mod legend;
mod memory;
mod picture;
mod shape;
mod shape_picture;
mod signs;
mod small_boards;
mod whole;

use emath::{Pos2, Rect, Vec2};

pub use self::branching::{
    Branches, Branching, DrawSmall, GivenNode, NodeFlag, NodeShape, NodeStyle, SmallBoard,
};
pub use self::legend::{CallState, LegendEntry, TreeKind};
pub use self::memory::Memory;
pub use self::shape::{ShapeNode, ShapeRecording, TreeShape, record_shape};
pub use self::shape_picture::ShapePicture;
pub use self::whole::TreeSize;
use crate::i18n::{Localizer, Message};
use crate::scene::Shape;

/// What a node is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeLook {
    Boards,
    Choices,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TreeOptions {
    pub localizer: Localizer,
    /// The size of the pane in points, or `None` on paper, which grows with the tree.
    pub room: Option<Vec2>,
    /// `None` picks the look that reads better.
    pub look: Option<NodeLook>,
    /// Whether the tree is read from the back of a room, which calls for larger letters.
    pub is_projected: bool,
    pub hides_refusals: bool,
    pub shows_numbers: bool,
    /// True in Practise, which must not show what it is about to ask.
    pub is_asking: bool,
    /// The depth of a call that the user has picked out.
    pub focus: Option<usize>,
}

impl TreeOptions {
    /// The options for which a tree says how much room it needs. At a desk they leave out its look,
    /// or the control that changes it would move from under the pointer.
    pub fn as_measured(self) -> Self {
        let look = self.look.filter(|_| self.is_projected);
        Self { room: Some(Vec2::INFINITY), focus: None, look, ..self }
    }

    /// On paper, a tree without its refusals is one of calls alone.
    fn has_calls_only(self) -> bool {
        self.room.is_none() && self.hides_refusals
    }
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
    /// Stands for several finished children, and all that is below them.
    Siblings {
        nodes: u64,
        solutions: u64,
    },
    Refused,
    /// A branch that is yet to be examined.
    Ahead,
    /// Stands for this many branches that are yet to be examined.
    MoreAhead(u16),
    /// A branch that is given up, or a part of a hand-made tree that is never reached.
    Cut,
    /// Stands for several levels of a deep path. Its label has their choices, and its value counts
    /// them.
    Levels,
    /// Keeps the room of a node that is still to come.
    Unseen,
    /// A call for a student to fill in.
    Blank,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub kind: Kind,
    pub depth: usize,
    pub label: String,
    pub value: Option<String>,
    pub result: Option<String>,
    pub flag: Option<NodeFlag>,
    pub shape: NodeShape,
    /// The call's rank among all calls, where that is shown.
    pub number: Option<u64>,
    /// Whether the node is only a small sign, whatever room it keeps.
    pub is_mark: bool,
    /// Whether the node stands for a call, even one that is still to come.
    is_call: bool,
    pub is_best: bool,
    /// The branches from the parent to this node: one, unless levels are left out.
    pub route: Vec<u16>,
    pub children: Vec<usize>,
    /// The middle of the node's body.
    pub at: Pos2,
    pub size: Vec2,
    /// Where the branches to the children part.
    fork: Pos2,
    /// The corners on the way to the fork, if the children are in the next band.
    detour: Vec<Pos2>,
    /// How far the node's band is from the left of the diagram.
    band_left: f32,
    /// See [`Branching::decision`].
    decision: Option<Message>,
    /// The node's small board, around the origin.
    board: Vec<Shape>,
}

/// A row of the diagram, with its name.
#[derive(Clone, Debug, PartialEq)]
struct Level {
    /// The index of a node of that row.
    node: usize,
    lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// A parent comes before its children.
    pub nodes: Vec<Node>,
    /// The extent includes the margin that holds the names of the levels.
    pub extent: Rect,
    /// The scale at which the diagram is meant to be seen, in points for one unit.
    pub scale: f32,
    /// Whether this is the whole tree, with nothing to fold.
    pub is_whole: bool,
    pub has_unfolded: bool,
    pub kind: TreeKind,
    pub look: NodeLook,
    pub has_small_boards: bool,
    pub focus: Option<usize>,
    /// Whether the current call has just found a solution.
    is_solved: bool,
    has_bands: bool,
    /// Whether the diagram shows all of a hand-made tree, searched or not.
    is_given: bool,
    /// See [`Branching::knows_candidates`].
    pub knows_candidates: bool,
    /// On paper, the current call is drawn like the others that are under way.
    is_at_rest: bool,
    /// The step that made the call which has just ended.
    ended: Option<u64>,
    board_size: Vec2,
    levels: Vec<Level>,
    margin: f32,
}

impl Diagram {
    /// The node to keep in sight.
    pub fn centre_of_interest(&self) -> Pos2 {
        let of_interest = |node: &&Node| match node.kind {
            Kind::Open { depth, is_current, .. } => self.focus.map_or(is_current, |at| at == depth),
            _ => false,
        };
        self.nodes.iter().find(of_interest).unwrap_or(&self.nodes[0]).at
    }

    /// The children of the current call.
    pub fn current_children(&self) -> impl Iterator<Item = &Node> {
        let is_current = |node: &&Node| matches!(node.kind, Kind::Open { is_current: true, .. });
        let current = self.nodes.iter().find(is_current);
        current.into_iter().flat_map(|node| &node.children).map(|&child| &self.nodes[child])
    }
}
