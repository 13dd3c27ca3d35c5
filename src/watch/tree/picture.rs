//! Draws a [`Diagram`]. The path is thick, solutions are ticked, and what is not a call is faint.

use emath::{Align, Pos2, Rect, TSTransform, Vec2, vec2};

use super::layout::{CAPTION_HEIGHT, LABEL, RESULT_HEIGHT, SIGN, SMALL_TEXT};
use super::legend::NodeColours;
use super::signs::{
    THIN, crash_mark, cut_mark, dead_end_mark, repeat_mark, saved_mark, size_of_visit_number,
    triangle, visit_number,
};
use super::{CallState, Diagram, Kind, Node, NodeFlag, NodeLook, NodeShape, TreeKind};
use crate::message;
use crate::scene::{Ink, Lettering, Pen, SMALLEST_LEGIBLE, Scene, Shape};

impl Node {
    /// Where the branch from the parent arrives.
    fn top(&self) -> Pos2 {
        self.rect().center_top()
    }

    /// The centre of a mark's cross or ring.
    pub fn sign(&self) -> Pos2 {
        self.top() + vec2(0.0, SIGN / 2.0)
    }

    /// The area that is drawn on. A mark may keep more room, for the call that it will become.
    pub fn inked(&self) -> Rect {
        match self.kind {
            Kind::Unseen => Rect::NOTHING,
            _ if self.is_mark => {
                let width = SMALL_TEXT.width(&self.label).max(SIGN);
                Rect::from_center_size(self.top() + vec2(0.0, 0.5), vec2(width, 1.0))
            }
            _ => self.triangle().map_or(self.rect(), |triangle| triangle.union(self.rect())),
        }
    }

    fn is_leaf_call(&self) -> bool {
        matches!(self.kind, Kind::Finished { nodes: 1, .. })
    }
}

/// A text on a patch of paper, since branches pass there.
fn patched_text(scene: &mut Scene, centre: Pos2, text: &str, lettering: Lettering) {
    let size = vec2(lettering.width(text) + 0.08, lettering.size * 0.95);
    scene.pad(Rect::from_center_size(centre, size), 0.1, Ink::Paper);
    scene.text(centre, text, lettering);
}

impl Diagram {
    pub fn draw(&self, scene: &mut Scene) {
        let near = scene.window.expand(6.0);
        let mut principal = vec![false; self.nodes.len()];
        principal[0] = true;
        for (index, parent) in self.nodes.iter().enumerate() {
            // The branches of the path go last, over the others.
            let mut children = parent.children.clone();
            children.sort_by_key(|&child| matches!(self.nodes[child].kind, Kind::Open { .. }));
            for child in children {
                principal[child] = principal[index] && self.nodes[child].is_best;
                if near.intersects(Rect::from_two_pos(parent.at, self.nodes[child].at)) {
                    self.branch(scene, parent, &self.nodes[child], principal[child]);
                }
            }
        }
        for parent in &self.nodes {
            let children = parent.children.iter().map(|&child| &self.nodes[child]);
            for child in children.filter(|child| near.contains(child.at)) {
                self.name_branch(scene, parent, child);
            }
        }
        let ended = self.ended_node();
        if let Some(node) = ended {
            scene.outline(node.rect().expand(0.2), Pen::new(Ink::Path, 0.08).dashed());
        }
        for node in self.nodes.iter().filter(|node| near.contains(node.at)) {
            self.node(scene, node);
        }
        self.name_levels(scene);
        if let Some(node) = ended {
            self.tag_ended(scene, node);
        }
    }

    pub(super) fn is_success(&self, node: &Node) -> bool {
        match node.kind {
            Kind::Open { .. } | Kind::Levels => self.is_solved,
            Kind::Finished { solutions, .. } | Kind::Siblings { solutions, .. } => {
                self.kind == TreeKind::Search && solutions > 0
            }
            _ => false,
        }
    }

    pub(super) fn colours_of(&self, node: &Node) -> NodeColours {
        let on_paper =
            |edge, text| NodeColours { fill: Ink::Paper, edge: Pen::new(edge, THIN), text };
        let mut colours = match (self.state_of(node), node.kind) {
            (Some(state), _) => state.colours(),
            (None, Kind::Refused) => NodeColours {
                fill: Ink::RefusedTint,
                edge: Pen::new(Ink::Refused, 0.08),
                text: Ink::Refused,
            },
            (None, Kind::Cut) if node.is_call => on_paper(Ink::RefusedShade, Ink::Muted),
            (None, Kind::Cut) => on_paper(Ink::RefusedShade, Ink::RefusedShade),
            (None, Kind::Blank) => on_paper(Ink::Muted, Ink::Given),
            (None, _) => on_paper(Ink::Rule, Ink::Given),
        };
        let is_current =
            matches!(node.kind, Kind::Open { is_current: true, .. }) && !self.is_at_rest;
        match node.flag {
            Some(NodeFlag::Crashed) => colours.edge = Pen::new(Ink::Refused, 0.1),
            Some(flag @ (NodeFlag::Repeated | NodeFlag::Saved)) if !is_current => {
                colours.fill =
                    if flag == NodeFlag::Saved { Ink::SolutionTint } else { Ink::Trying };
                colours.text = Ink::Given;
            }
            _ => {}
        }
        colours
    }

    fn branch(&self, scene: &mut Scene, parent: &Node, child: &Node, is_principal: bool) {
        let thin = scene.points(1.0).max(THIN);
        let pen = match child.kind {
            Kind::Unseen => return,
            Kind::Open { .. } | Kind::Levels => {
                Pen::new(if self.is_solved { Ink::Solution } else { Ink::Path }, 0.15)
            }
            Kind::Finished { .. } if is_principal => Pen::new(Ink::Solution, 0.16),
            _ if child.is_best || self.is_success(child) => Pen::new(Ink::Solution, 0.09),
            Kind::Finished { .. } | Kind::Siblings { .. } | Kind::Blank => {
                Pen::new(Ink::Muted, thin)
            }
            Kind::Refused => Pen::new(Ink::RefusedShade, thin),
            Kind::Cut => Pen::new(Ink::RefusedShade, thin).dashed(),
            Kind::Ahead if !child.is_mark => Pen::new(Ink::Muted, thin).dashed(),
            Kind::Ahead | Kind::MoreAhead(_) => Pen::new(Ink::Rule, thin).dashed(),
        };
        let foot = parent.rect().center_bottom();
        let stem = [&[foot], &parent.detour[..], &[parent.fork]].concat();
        for ends in stem.windows(2).filter(|ends| ends[0].distance(ends[1]) > 0.01) {
            scene.line(ends[0], ends[1], pen);
        }
        scene.line(parent.fork, child.top(), pen);
        if child.kind == Kind::Cut && parent.is_call && parent.kind != Kind::Cut {
            cut_mark(scene, parent.fork, child.top());
        }
    }

    /// A node that holds a value has its label on its branch.
    fn name_branch(&self, scene: &mut Scene, parent: &Node, child: &Node) {
        let holds_value = self.kind == TreeKind::Game && self.look == NodeLook::Choices;
        let is_named = child.is_call || child.kind == Kind::Ahead;
        if !holds_value || !is_named || child.is_mark || child.kind == Kind::Unseen {
            return;
        }
        if !self.is_given {
            patched_text(scene, child.top() - vec2(0.0, 0.75), &child.label, SMALL_TEXT);
        } else if parent.depth == 0 || matches!(child.kind, Kind::Open { .. }) {
            // The branches of a hand-made tree are too close for all of them to be named.
            patched_text(scene, parent.fork.lerp(child.top(), 0.5), &child.label, SMALL_TEXT);
        }
    }

    fn node(&self, scene: &mut Scene, node: &Node) {
        match node.kind {
            Kind::Unseen => {}
            Kind::Levels => self.levels_left_out(scene, node),
            Kind::Siblings { nodes, .. } => self.triangle(scene, node, node.rect(), nodes),
            Kind::MoreAhead(count) => scene.text(node.at, format!("+{count}"), SMALL_TEXT),
            _ if node.is_mark => Self::mark(scene, node),
            _ => self.call(scene, node),
        }
    }

    fn mark(scene: &mut Scene, node: &Node) {
        let reach = 0.36 * SIGN;
        match node.kind {
            Kind::Refused => scene.cross(node.sign(), reach, Pen::new(Ink::Refused, 0.09)),
            Kind::Cut => scene.ring(node.sign(), reach, Pen::new(Ink::RefusedShade, THIN)),
            _ => scene.disc(node.sign(), reach, Ink::Paper, Some(Pen::new(Ink::Muted, 0.04))),
        }
        let ink = if node.kind == Kind::Refused { Ink::Refused } else { Ink::Muted };
        scene.text(node.sign() + vec2(0.0, 0.56), &node.label, Lettering { ink, ..SMALL_TEXT });
    }

    fn levels_left_out(&self, scene: &mut Scene, node: &Node) {
        let ink = if self.is_solved { Ink::Solution } else { Ink::Path };
        let fill = if self.is_solved { Ink::SolutionTint } else { Ink::PathTint };
        scene.tile(node.rect(), 0.3, fill, Pen::new(ink, THIN));
        scene.text(node.at - vec2(0.0, 0.3), &node.label, Lettering { ink, ..LABEL });
        scene.text(
            node.at + vec2(0.0, 0.36),
            node.value.as_deref().unwrap_or_default(),
            SMALL_TEXT,
        );
    }

    pub(super) fn ink_of_triangle(&self, node: &Node) -> Ink {
        match self.kind {
            TreeKind::Search if self.is_success(node) => Ink::Solution,
            TreeKind::Search => Ink::Refused,
            TreeKind::Game | TreeKind::Calls => Ink::Muted,
        }
    }

    fn triangle(&self, scene: &mut Scene, node: &Node, rect: Rect, nodes: u64) {
        let ink = self.ink_of_triangle(node);
        triangle(scene, rect, ink);
        let lettering = Lettering { ink, ..SMALL_TEXT }.bold();
        let foot = rect.center_bottom();
        // In a game, a 1 would be taken for the value of a win.
        if nodes > 1 || self.kind != TreeKind::Game {
            scene.text(foot - vec2(0.0, 0.29), scene.localizer.number(nodes), lettering);
        }
        if ink == Ink::Solution {
            scene.text(foot - vec2(0.0, 0.76), '✔', Lettering { size: 0.38, ..lettering });
        }
    }

    fn call(&self, scene: &mut Scene, node: &Node) {
        let is_round = self.look == NodeLook::Choices && node.shape == NodeShape::Round;
        let radius = if is_round { 0.5 } else { 0.06 };
        let halo = node.rect().expand(0.2);
        match node.kind {
            Kind::Open { depth, .. } if self.focus == Some(depth) => {
                scene.tile(halo, radius + 0.2, Ink::Trying, Pen::new(Ink::Given, 0.08));
            }
            Kind::Open { is_current: true, .. } if !self.is_at_rest => {
                scene.pad(halo, radius + 0.2, Ink::Trying)
            }
            _ => {}
        }
        if let (Some(rect), Kind::Finished { nodes, .. }) = (node.triangle(), node.kind) {
            // The call itself is drawn above, so the counts add up to the whole tree.
            self.triangle(scene, node, rect, nodes - 1);
        }
        if self.look == NodeLook::Boards {
            self.small_board(scene, node);
        } else {
            self.token(scene, node, node.rect());
        }
        self.number(scene, node);
        self.verdict(scene, node);
    }

    /// The label or the value, in its frame.
    fn token(&self, scene: &mut Scene, node: &Node, rect: Rect) {
        let NodeColours { fill, edge, text: ink } = self.colours_of(node);
        let radius =
            if node.shape == NodeShape::Round { rect.height().min(1.0) / 2.0 } else { 0.06 };
        scene.tile(rect, radius, fill, edge);
        let corner = rect.right_top() + vec2(-0.08, 0.08);
        match node.flag {
            Some(NodeFlag::Repeated) => repeat_mark(scene, corner),
            Some(NodeFlag::Saved) => saved_mark(scene, corner),
            _ => {}
        }
        let mut middle = rect.center();
        if let Some(result) = node.result_text() {
            middle.y -= RESULT_HEIGHT / 2.0;
            if matches!(node.kind, Kind::Finished { .. }) {
                let place = middle + vec2(0.0, RESULT_HEIGHT + 0.05);
                scene.text(place, result, Lettering { ink: Ink::Path, ..SMALL_TEXT });
            }
        }
        let text =
            if self.kind == TreeKind::Game { node.value.as_ref() } else { Some(&node.label) };
        if let Some(text) = text {
            let fitting = LABEL.fitting(text, 0.92 * rect.width()).size;
            scene.text(
                middle,
                text,
                Lettering { ink, size: fitting.max(SMALL_TEXT.size), ..LABEL },
            );
        }
        if node.kind == Kind::Refused {
            scene.cross(rect.right_top(), 0.14, Pen::new(Ink::Refused, 0.08));
        }
    }

    fn small_board(&self, scene: &mut Scene, node: &Node) {
        let corner = node.top() - vec2(self.board_size.x / 2.0, 0.0);
        let board = Rect::from_min_size(corner, self.board_size);
        scene.fill(board, Ink::Paper);
        let to_board = TSTransform::from_translation(board.center().to_vec2());
        let scale = scene.scale;
        let is_legible = |shape: &&Shape| match shape {
            Shape::Text { lettering, .. } => lettering.size * scale >= SMALLEST_LEGIBLE,
            _ => true,
        };
        let shapes = node.board.iter().filter(is_legible);
        scene.shapes.extend(shapes.map(|shape| shape.clone().transformed(to_board)));
        scene.outline(board, self.colours_of(node).edge);
        if self.kind != TreeKind::Search {
            let caption = node.rect().with_min_y(node.rect().bottom() - CAPTION_HEIGHT + 0.08);
            self.token(scene, node, caption);
        }
    }

    /// Draws a call's number at its top left, where neither a value nor a label ever is.
    fn number(&self, scene: &mut Scene, node: &Node) {
        if let Some(number) = node.number {
            let text = scene.localizer.number(number);
            visit_number(scene, self.place_of_number(node, &text).center(), &text);
        }
    }

    fn place_of_number(&self, node: &Node, text: &str) -> Rect {
        let half = SMALL_TEXT.width(text) / 2.0;
        let offset = match self.look {
            NodeLook::Boards => vec2(-half - 0.16, 0.24),
            NodeLook::Choices => vec2(0.18 - half, -0.22),
        };
        Rect::from_center_size(node.rect().left_top() + offset, size_of_visit_number(text))
    }

    /// Says under a leaf what it has come to.
    fn verdict(&self, scene: &mut Scene, node: &Node) {
        if node.flag == Some(NodeFlag::Crashed) {
            return crash_mark(scene, node.rect().right_top());
        }
        if !self.has_verdict(node) {
            return;
        }
        let place = node.rect().center_bottom() + vec2(0.0, 0.42);
        if self.is_success(node) {
            scene.text(place, '✔', Lettering::new(Ink::Solution, 0.58));
        } else {
            dead_end_mark(scene, place - vec2(0.0, 0.2));
        }
    }

    /// Whether a node is a leaf of a search, and so a solution or a dead end.
    pub(super) fn has_verdict(&self, node: &Node) -> bool {
        let is_current = matches!(node.kind, Kind::Open { is_current: true, .. });
        let is_leaf = node.is_leaf_call() || (is_current && self.is_solved);
        let has_crashed = node.flag == Some(NodeFlag::Crashed);
        self.kind == TreeKind::Search && is_leaf && node.children.is_empty() && !has_crashed
    }

    /// How a node is coloured, or `None` if it is no call.
    pub(super) fn state_of(&self, node: &Node) -> Option<CallState> {
        Some(match node.kind {
            Kind::Open { .. } | Kind::Finished { .. } if node.flag == Some(NodeFlag::Illegal) => {
                CallState::Illegal
            }
            Kind::Open { is_current: true, .. } if self.is_solved && !self.is_at_rest => {
                CallState::CurrentSolved
            }
            Kind::Open { .. } | Kind::Finished { .. } if self.is_success(node) => {
                CallState::Fruitful
            }
            Kind::Open { is_current: true, .. } if !self.is_at_rest => CallState::Current,
            Kind::Open { .. } => CallState::Waiting,
            Kind::Finished { .. } if self.kind == TreeKind::Search => CallState::Fruitless,
            Kind::Finished { .. } => CallState::Finished,
            Kind::Ahead if !node.is_mark => CallState::Unvisited,
            Kind::Cut if self.kind != TreeKind::Game => CallState::Pruned,
            _ => return None,
        })
    }

    /// The call that this step ends.
    fn ended_node(&self) -> Option<&Node> {
        let ended = self.ended?;
        self.nodes
            .iter()
            .find(|it| matches!(it.kind, Kind::Finished { entered, .. } if entered == ended))
    }

    fn tag_ended(&self, scene: &mut Scene, node: &Node) {
        let text = scene.localizer.tr(message!("tree-call-ends"));
        let lettering = Lettering { ink: Ink::Paper, ..SMALL_TEXT }.bold();
        let size = vec2(lettering.width(&text) + 0.4, 0.68);
        let tag = self.clearest_place_beside(node, size, scene.window);
        scene.pad(tag, 0.2, Ink::Path);
        scene.text(tag.center(), text, lettering);
    }

    /// The place around a node where a tag hides the least, clear of the names of the levels.
    fn clearest_place_beside(&self, node: &Node, size: Vec2, window: Rect) -> Rect {
        let around = node.rect().expand2(size / 2.0 + Vec2::splat(0.28));
        let right_of_margin = self.left_of_margin(window) + self.margin;
        let window = window.with_min_x(right_of_margin.min(window.center().x)).shrink(0.15);
        // A window that is zoomed in can be smaller than the tag.
        let room = window.size().max(Vec2::ZERO);
        let within = Rect::from_center_size(window.center(), (room - size).max(Vec2::ZERO));
        let hidden = |tag: &Rect| -> f32 {
            let area =
                |rect: Rect| if rect.intersects(*tag) { rect.intersect(*tag).area() } else { 0.0 };
            let number = |it: &Node| Some(self.place_of_number(it, &it.number?.to_string()));
            let of_nodes: f32 = self.nodes.iter().map(|it| area(self.inked_with_verdict(it))).sum();
            let of_numbers: f32 = self.nodes.iter().filter_map(number).map(area).sum();
            // A number is small, and is lost as soon as a part of it is.
            of_nodes + 10.0 * of_numbers
        };
        // Marks hang from the top of a row, and so leave room beside the foot of a small board.
        let to_foot = vec2(0.0, (node.size.y - size.y).max(0.0) / 2.0);
        let along = vec2(0.4 * size.x, 0.0);
        // Of places that hide as much, the first is taken.
        let below =
            around.center_bottom() + vec2(0.0, if self.has_verdict(node) { 0.5 } else { 0.0 });
        let places = [
            around.right_center() + to_foot,
            below,
            around.left_center() + to_foot,
            around.center_top(),
            around.center_top() + along,
            around.center_top() - along,
            below + along,
            below - along,
        ];
        let tags = places.map(|centre| Rect::from_center_size(within.clamp(centre), size));
        tags.into_iter()
            .min_by(|one, other| hidden(one).total_cmp(&hidden(other)))
            .unwrap_or(around)
    }

    fn inked_with_verdict(&self, node: &Node) -> Rect {
        let below = if self.has_verdict(node) { 0.75 } else { 0.0 };
        node.inked().with_max_y(node.inked().bottom() + below)
    }

    /// The margin stays put, and the tree slides under it.
    fn left_of_margin(&self, window: Rect) -> f32 {
        self.extent.left().max(window.left())
    }

    fn name_levels(&self, scene: &mut Scene) {
        let left = self.left_of_margin(scene.window);
        if left > self.extent.left() && !self.has_bands {
            scene.fill(scene.window.with_max_x(left + self.margin), Ink::Paper);
        }
        let lettering = SMALL_TEXT.aligned(Align::Min);
        for level in &self.levels {
            let node = &self.nodes[level.node];
            if !self.nodes.iter().any(|it| it.depth == node.depth && it.kind != Kind::Unseen) {
                continue;
            }
            let left = if self.has_bands { node.band_left + 0.15 } else { left };
            for (index, line) in level.lines.iter().enumerate() {
                let ink = if index == 0 { Ink::Muted } else { Ink::Path };
                let place = Pos2::new(left + 0.15, node.at.y + 0.64 * index as f32);
                scene.text(place, line, Lettering { ink, ..lettering });
            }
        }
    }
}
