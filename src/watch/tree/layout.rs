//! A tidy tree, after Reingold and Tilford: each subtree is pushed left until its outline meets
//! those before it, and a parent sits midway above its children. A bare node is 1 high.

use emath::{Rangef, Rect, Vec2, pos2, vec2};

use super::{Diagram, Kind, Node, TreeKind};
use crate::i18n::Localizer;
use crate::scene::{Ink, Lettering};

pub const LABEL: Lettering = Lettering::new(Ink::Given, 0.6).bold();
/// No text of a tree is smaller than this one.
pub const SMALL_TEXT: Lettering = Lettering::new(Ink::Muted, 0.54);
/// The least distance from one level to the next.
pub const LEAST_PITCH: f32 = 1.0 + BRANCH_HEIGHT;
/// The height of the value or the label under a small board.
pub const CAPTION_HEIGHT: f32 = 0.85;
/// The height of the line that tells what a call returns.
pub const RESULT_HEIGHT: f32 = 0.6;
pub const TRIANGLE_HEIGHT: f32 = 1.15;
/// The size of the cross or the ring of a mark, without its label.
pub const SIGN: f32 = 0.46;
const BRANCH_HEIGHT: f32 = 0.8;
const GAP: f32 = 0.16;
/// The gap between the children of two calls, so that each family is seen as one.
const FAMILY_GAP: f32 = 0.34;

/// What the sizes of the nodes depend on.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// The size of a small board, or zero for bare choices.
    pub board_size: Vec2,
    pub value_width: Option<f32>,
    pub kind: TreeKind,
    /// Whether a call of the path sits right above the next one.
    pub keeps_path_straight: bool,
    /// A hand-made tree keeps still: the texts that come as it is searched take no room.
    pub is_given: bool,
    pub localizer: Localizer,
}

/// The room that a subtree takes on each of its levels, from its root's middle.
type Contour = Vec<Rangef>;

impl Node {
    pub fn rect(&self) -> Rect {
        Rect::from_center_size(self.at, self.size)
    }

    pub(super) fn result_text(&self) -> Option<String> {
        self.result.as_ref().map(|result| format!("→ {result}"))
    }

    /// The triangle under a folded node.
    pub fn triangle(&self) -> Option<Rect> {
        let Kind::Finished { nodes, is_folded: true, .. } = self.kind else { return None };
        let size = vec2(triangle_width(nodes), TRIANGLE_HEIGHT);
        Some(Rect::from_center_size(self.rect().center_bottom() + size * vec2(0.0, 0.5), size))
    }
}

/// A triangle is wide enough for the count that is written in it.
fn triangle_width(nodes: u64) -> f32 {
    1.15 + 0.44 * nodes.max(1).ilog10() as f32
}

impl Spacing {
    fn has_boards(self) -> bool {
        self.board_size != Vec2::ZERO
    }

    fn size_of(self, node: &Node) -> Vec2 {
        match node.kind {
            Kind::Siblings { nodes, .. } => vec2(triangle_width(nodes) + 0.4, 1.5),
            Kind::Levels => {
                let summary = SMALL_TEXT.width(node.value.as_deref().unwrap_or_default());
                vec2(LABEL.width(&node.label).max(summary) + 0.5, 1.5)
            }
            Kind::MoreAhead(_) => vec2(1.1, SIGN),
            _ if node.is_mark && !node.is_call => {
                vec2(SMALL_TEXT.width(&node.label).max(SIGN), 1.0)
            }
            _ if self.has_boards() && self.kind == TreeKind::Search => self.board_size,
            _ if self.has_boards() => {
                let for_caption = self.value_width.unwrap_or(LABEL.width(&node.label) + 0.25);
                vec2(self.board_size.x.max(for_caption), self.board_size.y + CAPTION_HEIGHT)
            }
            _ if let Some(result) = node.result_text() => {
                let width = LABEL.width(&node.label).max(SMALL_TEXT.width(&result));
                vec2((width + 0.45).max(1.0), 1.0 + RESULT_HEIGHT)
            }
            _ => vec2(self.value_width.unwrap_or(LABEL.width(&node.label) + 0.45).max(1.0), 1.0),
        }
    }

    /// The width that a node takes with its triangle and the texts around it.
    fn span_of(self, node: &Node) -> Rangef {
        let mut width = node.triangle().map_or(0.0, |triangle| triangle.width()).max(node.size.x);
        if self.value_width.is_some() && !self.has_boards() && !self.is_given {
            width = width.max(SMALL_TEXT.width(&node.label));
        }
        let number = match node.number {
            _ if self.is_given => 0.0,
            Some(number) => SMALL_TEXT.width(&self.localizer.number(number)) + 0.1,
            None => 0.0,
        };
        // A round node leaves room for a part of its number, above its shoulder.
        let overhang = if self.has_boards() { number } else { (number - 0.45).max(0.0) };
        Rangef::new((-width / 2.0).min(-node.size.x / 2.0 - overhang), width / 2.0)
    }

    fn branch_height(self) -> f32 {
        match (self.has_boards(), self.value_width) {
            (false, Some(_)) => 1.5,
            _ if self.is_given => 1.1,
            _ => BRANCH_HEIGHT,
        }
    }
}

/// Sizes and places the nodes, and returns the room that they take.
pub fn arrange(nodes: &mut [Node], spacing: Spacing) -> Rect {
    for node in nodes.iter_mut() {
        node.size = spacing.size_of(node);
    }
    let contour = place_below(nodes, 0, spacing);
    let mut rows = vec![0; nodes.len()];
    let mut heights = vec![0.0_f32; contour.len()];
    for parent in 0..nodes.len() {
        for child in nodes[parent].children.clone() {
            nodes[child].at.x += nodes[parent].at.x;
            rows[child] = rows[parent] + 1;
        }
        let hanging = nodes[parent].triangle().map_or(0.0, |triangle| triangle.height());
        heights[rows[parent]] = heights[rows[parent]].max(nodes[parent].size.y + hanging);
    }
    let mut tops = vec![0.0];
    for height in &heights {
        tops.push(tops[tops.len() - 1] + height + spacing.branch_height());
    }
    for (node, row) in nodes.iter_mut().zip(rows) {
        node.at.y = tops[row] + node.size.y / 2.0;
        // Branches part under the triangles of their row, so as not to cross them.
        node.fork = pos2(node.at.x, tops[row] + heights[row]);
    }
    let left = contour.iter().map(|span| span.min).fold(0.0, f32::min);
    let right = contour.iter().map(|span| span.max).fold(0.0, f32::max);
    // What is written under a leaf needs less room than a branch.
    let bottom = tops[heights.len()] - spacing.branch_height() + 0.7;
    Rect::from_x_y_ranges(left - 0.25..=right + 0.25, -0.55..=bottom)
}

impl Diagram {
    /// Lengthens the branches, up to a point, to use the room that the tree leaves empty.
    pub(super) fn spread_in(&mut self, room: Vec2) {
        const MOST_STRETCH: f32 = 1.7;
        const MOST_ADDED_TO_BRANCH: f32 = 1.1;
        if self.has_bands {
            return;
        }
        let spare = (room / self.scale - self.extent.size()).max(Vec2::ZERO);
        let mut rows = vec![0.0_f32; self.nodes.len()];
        for (parent, node) in self.nodes.iter().enumerate() {
            for &child in &node.children {
                rows[child] = rows[parent] + 1.0;
            }
        }
        let last_row = rows.iter().copied().fold(0.0, f32::max);
        let added = (spare.y / last_row.max(1.0)).min(MOST_ADDED_TO_BRANCH);
        let centres = Rect::from_points(&Vec::from_iter(self.nodes.iter().map(|node| node.at)));
        let stretch = (spare.x / centres.width().max(1.0)).min(MOST_STRETCH - 1.0);
        for (node, row) in self.nodes.iter_mut().zip(rows) {
            let shift = vec2(node.at.x * stretch, row * added);
            node.at += shift;
            node.fork += shift;
        }
        self.extent.min.x += centres.left() * stretch;
        self.extent.max += vec2(centres.right() * stretch, last_row * added);
    }
}

/// Places a node's children in relation to it.
fn place_below(nodes: &mut [Node], node: usize, spacing: Spacing) -> Contour {
    let children = nodes[node].children.clone();
    let mut below = Contour::new();
    let mut last = 0.0;
    for &child in &children {
        let contour = place_below(nodes, child, spacing);
        let gaps = std::iter::once(GAP).chain(std::iter::repeat(FAMILY_GAP));
        let overlaps = below.iter().zip(&contour).map(|(left, right)| left.max - right.min);
        let clearances = overlaps.zip(gaps).map(|(overlap, gap)| overlap + gap);
        last = clearances.fold(0.0, f32::max);
        nodes[child].at.x = last;
        for (level, span) in contour.into_iter().enumerate() {
            match below.get_mut(level) {
                Some(taken) => taken.max = span.max + last,
                None => below.push(Rangef::new(span.min + last, span.max + last)),
            }
        }
    }
    let is_on_path = |&&child: &&usize| {
        spacing.keeps_path_straight && matches!(nodes[child].kind, Kind::Open { .. } | Kind::Levels)
    };
    let middle = children.iter().find(is_on_path).map_or(last / 2.0, |&child| nodes[child].at.x);
    for child in children {
        nodes[child].at.x -= middle;
    }
    let centred = below.into_iter().map(|span| Rangef::new(span.min - middle, span.max - middle));
    std::iter::once(spacing.span_of(&nodes[node])).chain(centred).collect()
}
