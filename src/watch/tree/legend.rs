//! What the signs of a tree mean.

use emath::{Pos2, Rect, Vec2, pos2};

use super::picture::{crash_mark, cut_mark, dead_end_mark, repeat_mark, visit_number};
use super::{Branching, Diagram, Kind, NodeFlag, NodeLook};
use crate::i18n::Message;
use crate::message;
use crate::scene::{Ink, Lettering, Pen, Scene, Shape};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegendEntry {
    Open,
    Finished,
    Solution,
    DeadEnd,
    Refused,
    Ahead,
    MoreAhead,
    /// Hanoi tries nothing: each of its calls will be made.
    ToCome,
    Best,
    Cut,
    Folded,
    Number,
    Repeated,
    Illegal,
    Crashed,
    /// The lines of one colour in a [`super::TreeShape`].
    Line(Ink),
    /// The path at which the drawing of a larger tree stops.
    Unfinished,
}

impl Diagram {
    /// The legend stays the same from step to step, until the tree is folded or unfolded.
    pub fn legend(&self) -> Vec<LegendEntry> {
        use LegendEntry::*;
        let mut entries = match (self.kind, self.look) {
            (TreeKind::Search, _) if !self.is_whole => vec![Folded, MoreAhead, Refused],
            (TreeKind::Search, NodeLook::Boards) => vec![Open, Solution, Refused, Ahead],
            (TreeKind::Search, NodeLook::Choices) => vec![Open, Solution, DeadEnd, Refused, Ahead],
            (TreeKind::Game, _) if !self.is_whole => vec![Folded, MoreAhead, Best],
            (TreeKind::Game, _) => vec![Open, Finished, Best],
            (TreeKind::Calls, _) if !self.is_whole => vec![Open, Folded, ToCome],
            (TreeKind::Calls, _) => vec![Open, Finished, ToCome],
        };
        if !self.knows_candidates {
            entries.retain(|entry| !matches!(entry, Refused | Ahead | ToCome));
            entries.extend(self.is_whole.then_some(ToCome));
        }
        let has =
            |flag| self.nodes.iter().any(|it| it.flag == Some(flag) && it.kind != Kind::Unseen);
        entries.extend(has(NodeFlag::Repeated).then_some(Repeated));
        entries.extend(has(NodeFlag::Illegal).then_some(Illegal));
        entries.extend(has(NodeFlag::Crashed).then_some(Crashed));
        if self.may_cut {
            entries.push(Cut);
        }
        if self.nodes[0].number.is_some() {
            entries.push(Number);
        }
        entries
    }
}

impl LegendEntry {
    /// The room that an entry's sign takes.
    pub const EXTENT: Rect = Rect::from_min_max(pos2(-0.4, -0.4), pos2(0.4, 0.4));

    pub fn name(self) -> Message {
        match self {
            Self::Open | Self::Line(Ink::Path) => message!("legend-open"),
            Self::Finished | Self::Line(Ink::Muted) => message!("legend-finished"),
            Self::Solution => message!("result-solution"),
            Self::DeadEnd => message!("result-dead-end"),
            Self::Refused => message!("legend-refused"),
            Self::Ahead => message!("legend-ahead"),
            Self::MoreAhead => message!("legend-untried"),
            Self::Unfinished => message!("legend-unfinished"),
            Self::Best => message!("legend-best"),
            Self::Cut | Self::Line(Ink::Refused) => message!("legend-cut"),
            Self::Number => message!("legend-number"),
            Self::Repeated => message!("legend-repeated"),
            Self::Illegal => message!("legend-illegal"),
            Self::Crashed => message!("legend-crashed"),
            Self::Folded => message!("legend-folded"),
            Self::Line(Ink::Solution) => message!("legend-fruitful"),
            Self::Line(Ink::RefusedShade) => message!("result-failure"),
            Self::ToCome | Self::Line(_) => message!("legend-to-come"),
        }
    }

    pub fn draw(self, scene: &mut Scene) {
        let square = Rect::from_center_size(Pos2::ZERO, Vec2::splat(0.6));
        let [from, to] = [square.left_center(), square.right_center()];
        match self {
            Self::Open => scene.tile(square, 0.1, Ink::Paper, Pen::new(Ink::Path, 0.12)),
            Self::Finished => scene.tile(square, 0.1, Ink::Backdrop, Pen::new(Ink::Muted, 0.05)),
            Self::Repeated => repeat_mark(scene, Pos2::ZERO),
            Self::Illegal => scene.tile(square, 0.1, Ink::Paper, Pen::new(Ink::Refused, 0.1)),
            Self::Crashed => crash_mark(scene, Pos2::ZERO),
            Self::Solution => scene.text(Pos2::ZERO, '✔', Lettering::new(Ink::Solution, 0.7)),
            Self::DeadEnd => dead_end_mark(scene, Pos2::ZERO),
            Self::Refused => scene.cross(Pos2::ZERO, 0.2, Pen::new(Ink::Refused, 0.1)),
            Self::Ahead | Self::ToCome => scene.ring(Pos2::ZERO, 0.2, Pen::new(Ink::Muted, 0.05)),
            Self::MoreAhead => scene.text(Pos2::ZERO, "+n", Lettering::new(Ink::Muted, 0.56)),
            Self::Unfinished => Self::Line(Ink::Path).draw(scene),
            Self::Best => scene.line(from, to, Pen::new(Ink::Solution, 0.16)),
            Self::Cut => {
                scene.line(from, to, Pen::new(Ink::RefusedShade, 0.05));
                cut_mark(scene, from, to);
            }
            Self::Folded => {
                let corners = vec![square.center_top(), square.max, square.left_bottom()];
                let pen = Some(Pen::new(Ink::Muted, 0.05));
                scene.shapes.push(Shape::Polygon { corners, fill: Ink::Backdrop, pen });
            }
            Self::Number => visit_number(scene, Pos2::ZERO, "1"),
            Self::Line(ink) => {
                scene.line(from, to, Pen::new(ink, 0.1));
                scene.disc(Pos2::ZERO, 0.17, ink, None);
            }
        }
    }
}
