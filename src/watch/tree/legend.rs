//! What the signs of a tree mean.

use emath::{Pos2, Rect, Vec2, pos2};

use super::signs::{
    THIN, crash_mark, cut_mark, dead_end_mark, repeat_mark, saved_mark, triangle, visit_number,
};
use super::{Branching, Diagram, Kind, Node, NodeFlag, NodeLook, NodeShape};
use crate::i18n::Message;
use crate::message;
use crate::scene::{Ink, Lettering, Pen, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeKind {
    /// Its leaves are solutions or dead ends.
    Search,
    /// Its nodes have values.
    Game,
    /// Nothing is searched for, as in Hanoi.
    Calls,
}

impl TreeKind {
    pub(in crate::watch) fn of<B: Branching>(recursion: &B) -> Self {
        match recursion.value_width() {
            _ if recursion.seeks_solutions() => Self::Search,
            Some(_) => Self::Game,
            None => Self::Calls,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Search => message!("pane-tree"),
            Self::Game => message!("pane-game-tree"),
            Self::Calls => message!("pane-call-tree"),
        }
    }
}

/// What the colours of a call's node say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CallState {
    Current,
    /// The current call, which has just found a solution.
    CurrentSolved,
    Waiting,
    Finished,
    /// The call has ended, and found no solution.
    Fruitless,
    /// The call is on the way to a solution.
    Fruitful,
    Illegal,
    /// A node of a hand-made tree, where no call has been yet.
    Unvisited,
    /// A node of a hand-made tree that lies under a refusal.
    Pruned,
}

#[derive(Clone, Copy)]
pub(super) struct NodeColours {
    pub fill: Ink,
    pub edge: Pen,
    pub text: Ink,
}

/// The shape of a call in the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outline {
    Token(NodeShape),
    /// A small board is framed, and never filled.
    Board,
}

/// The entries, in the order of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LegendEntry {
    Call(CallState, Outline),
    DeadEnd(Outline),
    Solution,
    Refused,
    Ahead,
    MoreAhead,
    /// Hanoi tries nothing: each of its calls will be made.
    ToCome,
    Best,
    Cut,
    Folded(Ink),
    Repeated,
    Saved,
    Crashed,
    Number,
    /// The lines of one colour in a [`super::TreeShape`].
    Line(Ink),
    /// The path at which the drawing of a larger tree stops.
    Unfinished,
}

impl CallState {
    fn name(self) -> Message {
        match self {
            Self::Current | Self::CurrentSolved => message!("legend-open"),
            Self::Waiting => message!("legend-waiting"),
            Self::Finished => message!("legend-finished"),
            Self::Fruitless => message!("result-failure"),
            Self::Fruitful => message!("legend-fruitful"),
            Self::Illegal => message!("legend-illegal"),
            Self::Unvisited => message!("legend-to-come"),
            Self::Pruned => message!("legend-pruned"),
        }
    }

    /// A tree and its legend both take their colours from here.
    pub(super) fn colours(self) -> NodeColours {
        let colours =
            |fill, edge, width, text| NodeColours { fill, edge: Pen::new(edge, width), text };
        match self {
            Self::Current => colours(Ink::Path, Ink::Path, 0.12, Ink::Paper),
            Self::CurrentSolved => colours(Ink::Solution, Ink::Solution, 0.12, Ink::Paper),
            Self::Waiting => colours(Ink::Paper, Ink::Path, 0.12, Ink::Path),
            Self::Finished | Self::Fruitless => {
                colours(Ink::Backdrop, Ink::Muted, THIN, Ink::Given)
            }
            Self::Fruitful => colours(Ink::SolutionTint, Ink::Solution, 0.1, Ink::Given),
            Self::Illegal => colours(Ink::Backdrop, Ink::Refused, 0.1, Ink::Given),
            Self::Unvisited => colours(Ink::Paper, Ink::Muted, 0.03, Ink::Given),
            Self::Pruned => colours(Ink::Paper, Ink::RefusedShade, THIN, Ink::Muted),
        }
    }

    fn draw(self, scene: &mut Scene, rect: Rect, shape: Outline) {
        let NodeColours { fill, edge: pen, .. } = self.colours();
        let fill = if shape == Outline::Board { Ink::Paper } else { fill };
        let radius =
            if shape == Outline::Token(NodeShape::Round) { rect.height() / 2.0 } else { 0.05 };
        if matches!(self, Self::Current | Self::CurrentSolved) {
            scene.pad(rect.expand(0.07), radius + 0.07, Ink::Trying);
            return scene.tile(rect.shrink(0.08), radius, fill, pen);
        }
        scene.tile(rect, radius, fill, pen);
    }
}

impl Diagram {
    /// An entry for each kind of mark that is drawn, and for no other.
    pub fn legend(&self) -> Vec<LegendEntry> {
        let mut entries = Vec::from_iter(self.nodes.iter().flat_map(|node| self.marks_of(node)));
        entries.sort();
        // A game has calls of both shapes, and one entry does for them.
        entries.dedup_by_key(|entry| entry.name());
        entries
    }

    fn marks_of(&self, node: &Node) -> Vec<LegendEntry> {
        use LegendEntry::*;
        let shape = match self.look {
            NodeLook::Boards if self.kind == TreeKind::Search => Outline::Board,
            _ => Outline::Token(node.shape),
        };
        let mut marks = Vec::new();
        match self.state_of(node) {
            Some(CallState::Fruitless) if self.has_verdict(node) => marks.push(DeadEnd(shape)),
            Some(state) => marks.push(Call(state, shape)),
            None => {}
        }
        match node.kind {
            Kind::Unseen => return marks,
            Kind::Refused => marks.push(Refused),
            Kind::Cut if self.kind == TreeKind::Game => marks.push(Cut),
            Kind::MoreAhead(_) => marks.push(MoreAhead),
            Kind::Ahead if node.is_mark => {
                let tries = self.knows_candidates && self.kind != TreeKind::Calls;
                marks.push(if tries { Ahead } else { ToCome });
            }
            Kind::Siblings { .. } | Kind::Finished { is_folded: true, .. } => {
                marks.push(Folded(self.ink_of_triangle(node)));
            }
            _ => {}
        }
        if !node.is_mark {
            marks.extend((self.has_verdict(node) && self.is_success(node)).then_some(Solution));
            marks.extend(node.is_best.then_some(Best));
            marks.extend((node.flag == Some(NodeFlag::Repeated)).then_some(Repeated));
            marks.extend((node.flag == Some(NodeFlag::Saved)).then_some(Saved));
            marks.extend((node.flag == Some(NodeFlag::Crashed)).then_some(Crashed));
            marks.extend(node.number.map(|_| Number));
        }
        marks
    }
}

impl LegendEntry {
    /// The room that an entry's sign takes.
    pub const EXTENT: Rect = Rect::from_min_max(pos2(-0.37, -0.37), pos2(0.37, 0.37));

    pub fn name(self) -> Message {
        match self {
            Self::Call(state, _) => state.name(),
            Self::Line(Ink::Path) => message!("legend-open"),
            Self::Line(Ink::Muted) => message!("legend-finished"),
            Self::Solution => message!("result-solution"),
            Self::DeadEnd(_) => message!("result-dead-end"),
            Self::Refused => message!("legend-refused"),
            Self::Ahead => message!("legend-ahead"),
            Self::MoreAhead => message!("legend-untried"),
            Self::Unfinished => message!("legend-unfinished"),
            Self::Best => message!("legend-best"),
            Self::Cut | Self::Line(Ink::Refused) => message!("legend-cut"),
            Self::Number => message!("legend-number"),
            Self::Repeated => message!("legend-repeated"),
            Self::Saved => message!("legend-saved"),
            Self::Crashed => message!("legend-crashed"),
            Self::Folded(Ink::Solution) => message!("legend-folded-fruitful"),
            Self::Folded(_) => message!("legend-folded"),
            Self::Line(Ink::Solution) => message!("legend-fruitful"),
            Self::Line(Ink::RefusedShade) => message!("result-failure"),
            Self::ToCome | Self::Line(_) => message!("legend-to-come"),
        }
    }

    pub fn draw(self, scene: &mut Scene) {
        let square = Rect::from_center_size(Pos2::ZERO, Vec2::splat(0.6));
        let [from, to] = [square.left_center(), square.right_center()];
        match self {
            Self::Call(state, shape) => state.draw(scene, square, shape),
            Self::Repeated => {
                scene.tile(square, 0.2, Ink::Trying, Pen::new(Ink::Muted, 0.04));
                repeat_mark(scene, pos2(0.14, -0.14));
            }
            Self::Saved => {
                scene.tile(square, 0.2, Ink::SolutionTint, Pen::new(Ink::Muted, 0.04));
                saved_mark(scene, pos2(0.14, -0.14));
            }
            Self::Crashed => crash_mark(scene, Pos2::ZERO),
            Self::Solution => scene.text(Pos2::ZERO, '✔', Lettering::new(Ink::Solution, 0.7)),
            Self::DeadEnd(shape) => {
                let above_bar = square.shrink(0.05).translate(Vec2::UP * 0.12);
                CallState::Fruitless.draw(scene, above_bar, shape);
                dead_end_mark(scene, square.center_bottom());
            }
            Self::Refused => scene.cross(Pos2::ZERO, 0.2, Pen::new(Ink::Refused, 0.1)),
            Self::Ahead | Self::ToCome => scene.ring(Pos2::ZERO, 0.2, Pen::new(Ink::Muted, 0.05)),
            Self::MoreAhead => scene.text(Pos2::ZERO, "+n", Lettering::new(Ink::Muted, 0.58)),
            Self::Unfinished => Self::Line(Ink::Path).draw(scene),
            Self::Best => scene.line(from, to, Pen::new(Ink::Solution, 0.16)),
            Self::Cut => {
                scene.line(from, to, Pen::new(Ink::RefusedShade, 0.05));
                cut_mark(scene, from, to);
            }
            Self::Folded(ink) => triangle(scene, square, ink),
            Self::Number => visit_number(scene, Pos2::ZERO, "1"),
            Self::Line(ink) => {
                scene.line(from, to, Pen::new(ink, 0.1));
                scene.disc(Pos2::ZERO, 0.17, ink, None);
            }
        }
    }
}
