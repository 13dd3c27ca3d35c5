//! What a recursion tells about its tree.

use emath::{Pos2, Rect, pos2, vec2};

use crate::engine::Recursion;
use crate::i18n::{Argument, Localizer, Message};
use crate::scene::{Ink, Lettering, Pen, Scene, Shape, Switches};

/// The branches of a call, in the order in which it examines them.
#[derive(Clone, Copy)]
pub struct Branches {
    pub branches: u16,
    pub examined: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum NodeShape {
    #[default]
    Round,
    Square,
}

/// What makes a call of a recorded program stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeFlag {
    /// An earlier call had the same arguments.
    Repeated,
    /// So did an earlier call, whose answer this one finds in a memo.
    Saved,
    /// The call's position breaks the rules.
    Illegal,
    /// The program crashes in this call.
    Crashed,
}

/// What a node shows besides its label.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeStyle {
    /// The value that is drawn inside the node.
    pub value: Option<Argument>,
    /// Short lines, which go under the name of the level while the call is under way.
    pub notes: Vec<Message>,
    /// The branch that stands out.
    pub best: Option<u16>,
    /// Whether the branches that are left will never be examined.
    pub cut: bool,
    /// What the call returns. It goes under the label, once the call has ended.
    pub result: Option<String>,
    pub flag: Option<NodeFlag>,
}

/// A node of a tree that the user has made by hand, and that is therefore known before any search.
#[derive(Clone, Debug)]
pub struct GivenNode {
    pub label: Argument,
    pub value: Option<Argument>,
    pub children: Vec<Self>,
}

/// The size of a state's picture in the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmallBoard {
    /// The picture's extent, in its own units.
    pub extent: Rect,
    /// The picture's width in the tree's units, where a bare node is 1.
    pub width: f32,
    /// Whether the picture reads well enough to be shown unasked.
    pub is_readable: bool,
}

impl SmallBoard {
    const CELL_HEIGHT: f32 = 1.5;

    /// The small board of a state that is a row of cells, filled from the left.
    pub fn of_cells(count: usize) -> Option<Self> {
        (1..=9).contains(&count).then(|| Self {
            extent: Rect::from_min_size(Pos2::ZERO, vec2(count as f32, Self::CELL_HEIGHT)),
            width: 0.6 * count as f32,
            is_readable: count <= 5,
        })
    }

    /// The shapes of [`DrawSmall::draw_small`], at `scale` points for one unit of the picture.
    pub fn picture(self, state: &impl DrawSmall, depth: usize, ink: Ink, scale: f32) -> Vec<Shape> {
        let switches = Switches::default();
        let mut scene = Scene::new(self.extent, scale, Localizer::default(), &switches);
        scene.is_miniature = true;
        state.draw_small(&mut scene, depth, ink);
        scene.shapes
    }

    pub fn draw_cells(
        scene: &mut Scene,
        count: usize,
        contents: impl Iterator<Item = impl ToString>,
        ink: Ink,
    ) {
        for x in (1..count).map(|edge| edge as f32) {
            scene.line(pos2(x, 0.0), pos2(x, Self::CELL_HEIGHT), Pen::new(Ink::Rule, 0.07));
        }
        let ink = if ink == Ink::Muted { Ink::Given } else { ink };
        for (index, content) in contents.enumerate() {
            let centre = pos2(index as f32 + 0.5, Self::CELL_HEIGHT / 2.0);
            scene.text(centre, content, Lettering::new(ink, 0.98).bold());
        }
    }
}

pub trait DrawSmall {
    /// Returns `None` if the board is too large to be drawn in a node.
    fn small_board(&self) -> Option<SmallBoard>;

    /// Draws the state as a call at that depth finds it. `ink` is for what the search has placed.
    fn draw_small(&self, scene: &mut Scene, depth: usize, ink: Ink);
}

pub trait Branching: Recursion + DrawSmall {
    /// Whether a subtree without a solution is a failure.
    fn seeks_solutions(&self) -> bool {
        true
    }

    /// Whether a call's branches include the candidates that it refuses, besides its calls.
    fn knows_candidates(&self) -> bool {
        true
    }

    /// The number that the user is shown for the call of that rank.
    fn call_number(&self, node: u64) -> u64 {
        node
    }

    fn branches(&self, frame: &Self::Frame) -> Branches;
    fn label(&self, frame: &Self::Frame, branch: u16) -> Argument;

    /// The label of the branch that a call has examined last.
    fn last_label(&self, frame: &Self::Frame) -> Argument {
        self.label(frame, self.branches(frame).examined.saturating_sub(1))
    }

    fn root_label(&self) -> Option<Argument> {
        None
    }

    /// The label in the tree of an answer key, which must be the one that its table has.
    fn label_on_paper(&self, frame: &Self::Frame, branch: u16) -> Argument {
        self.label(frame, branch)
    }

    /// What the nodes at that depth have decided, such as "row 2".
    fn level_name(&self, depth: usize) -> Option<Message>;

    /// What a call's branches decide, if the depth alone does not tell. It names their level.
    fn decision(&self, _frame: &Self::Frame) -> Option<Message> {
        None
    }

    fn level_shape(&self, _depth: usize) -> NodeShape {
        NodeShape::Round
    }

    /// If nodes hold values, the width that they need. Their labels then go on their branches.
    fn value_width(&self) -> Option<f32> {
        None
    }

    fn style(&self, _frame: &Self::Frame) -> NodeStyle {
        NodeStyle::default()
    }

    fn given_tree(&self) -> Option<GivenNode> {
        None
    }

    /// Goes from the state that a call at that depth finds to the one that its child finds, with no
    /// search. It only has to be good enough for [`DrawSmall::draw_small`].
    fn descend(&mut self, depth: usize, branch: u16);
}
