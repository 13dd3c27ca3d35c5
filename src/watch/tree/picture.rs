//! Draws a [`Diagram`]. The current path is thick, failures are hollow, and solutions are ticked.

use emath::{Align, Rect, pos2, vec2};

use super::layout::{LEVEL, triangle_width};
use crate::message;
use crate::scene::{Ink, Lettering, Pen, Scene, Shape};
use crate::watch::{Diagram, Kind, Node, NodeShape};

impl Node {
    pub fn rect(&self) -> Rect {
        Rect::from_center_size(self.at, vec2(self.width - 0.05, 0.95))
    }

    fn spelt_label(&self, scene: &Scene) -> String {
        let label =
            self.label.as_ref().map(|label| scene.localizer.format_arg(label)).unwrap_or_default();
        label.replace(['(', ')', '\u{a0}'], "")
    }

    /// The triangle under a folded node.
    pub fn triangle(&self) -> Option<Rect> {
        let Kind::Finished { nodes, is_folded: true, .. } = self.kind else { return None };
        Some(Rect::from_center_size(self.at + vec2(0.0, 1.35), vec2(triangle_width(nodes), 1.75)))
    }
}

/// The width of the margin that holds the names of the levels.
const NAMES: f32 = 2.6;

impl Diagram {
    /// The nodes, and the margin at their left.
    pub fn full_extent(&self) -> Rect {
        let names = if self.has_named_levels() { NAMES } else { 0.0 };
        self.extent.with_min_x(self.extent.left() - names)
    }

    fn has_named_levels(&self) -> bool {
        self.nodes[0].style.level.is_some()
    }

    pub fn draw(&self, scene: &mut Scene) {
        let near = scene.window.expand(4.0);
        let mut principal = vec![false; self.nodes.len()];
        principal[0] = true;
        for (index, parent) in self.nodes.iter().enumerate() {
            for &child in &parent.children {
                principal[child] = principal[index] && self.nodes[child].is_best;
                if near.intersects(Rect::from_two_pos(parent.at, self.nodes[child].at)) {
                    self.branch(scene, parent, &self.nodes[child], principal[child]);
                }
            }
        }
        for parent in &self.nodes {
            let children = parent.children.iter().map(|&child| &self.nodes[child]);
            for child in children.filter(|child| near.contains(child.at)) {
                Self::name_branch(scene, parent, child);
            }
        }
        for node in self.nodes.iter().filter(|node| near.contains(node.at)) {
            self.triangle(scene, node);
            self.node(scene, node);
        }
        if self.has_named_levels() {
            self.name_levels(scene);
        }
    }

    fn branch(&self, scene: &mut Scene, parent: &Node, child: &Node, is_principal: bool) {
        let thin = scene.points(1.0).max(0.04);
        let pen = match child.kind {
            Kind::Unseen => return,
            Kind::Open { .. } | Kind::Levels(_) => Pen::new(Ink::Path, 0.14),
            Kind::Finished { .. } if is_principal => Pen::new(Ink::Solution, 0.17),
            Kind::Finished { .. } if child.is_best => Pen::new(Ink::Solution, 0.08),
            Kind::Finished { solutions: 1.., .. } if self.seeks_solutions => {
                Pen::new(Ink::Solution, 0.09)
            }
            Kind::Finished { .. } => Pen::new(Ink::Muted, thin),
            Kind::Refused => Pen::new(Ink::Rule, thin),
            Kind::Cut => Pen::new(Ink::Refused, thin).dashed(),
            Kind::Ahead => Pen::new(Ink::Rule, thin).dashed(),
        };
        let from = parent.at + vec2(0.0, 0.4);
        let to = child.at - vec2(0.0, 0.4);
        scene.line(from, to, pen);
        if child.kind == Kind::Cut {
            let middle = from.lerp(to, 0.7);
            let along = (to - from).normalized();
            for at in [middle - along * 0.06, middle + along * 0.06] {
                scene.line(
                    at - along.rot90() * 0.2,
                    at + along.rot90() * 0.2,
                    Pen::new(Ink::Refused, 0.06),
                );
            }
        }
    }

    /// A node that holds a value has its label above it, on the side away from its branch.
    fn name_branch(scene: &mut Scene, parent: &Node, child: &Node) {
        if child.style.value.is_none() || child.kind == Kind::Unseen {
            return;
        }
        let label = child.spelt_label(scene);
        let lettering = Lettering::new(Ink::Muted, 0.42);
        let size = vec2(lettering.width(&label), 0.38);
        let side = if child.at.x < parent.at.x - 0.1 { -1.0 } else { 1.0 };
        let centre = child.at + vec2(side * (0.47 - size.x / 2.0), -0.73);
        // On a patch, since the branches of its neighbours pass there.
        scene.fill(Rect::from_center_size(centre, size), Ink::Paper);
        scene.text(centre, label, lettering);
    }

    fn triangle(&self, scene: &mut Scene, node: &Node) {
        let (Some(rect), Kind::Finished { nodes, solutions, .. }) = (node.triangle(), node.kind)
        else {
            return;
        };
        let (ink, fill) = match solutions {
            _ if !self.seeks_solutions => (Ink::Muted, Ink::Backdrop),
            0 => (Ink::Refused, Ink::RefusedTint),
            _ => (Ink::Solution, Ink::SolutionTint),
        };
        let corners = vec![rect.center_top(), rect.right_bottom(), rect.left_bottom()];
        scene.shapes.push(Shape::Polygon { corners, fill, pen: Some(Pen::new(ink, 0.05)) });
        let lettering = Lettering::new(ink, 0.42).bold();
        let foot = rect.center_bottom();
        scene.text(foot - vec2(0.0, 0.27), scene.localizer.number(nodes), lettering);
        if ink == Ink::Solution {
            scene.text(foot - vec2(0.0, 0.78), '✔', lettering);
        }
    }

    fn node(&self, scene: &mut Scene, node: &Node) {
        let (edge, fill, ink) = match node.kind {
            Kind::Unseen => return,
            Kind::Refused => {
                return scene.cross(node.at - vec2(0.0, 0.22), 0.15, Pen::new(Ink::Refused, 0.07));
            }
            Kind::Levels(count) => {
                let text = scene.localizer.tr(&message!("tree-levels", count = count));
                return scene.text(node.at, text, Lettering::new(Ink::Path, 0.5));
            }
            Kind::Open { is_current: true, .. } => {
                (Pen::new(Ink::Path, 0.1), Ink::Path, Ink::Paper)
            }
            Kind::Open { .. } => (Pen::new(Ink::Path, 0.11), Ink::Paper, Ink::Path),
            Kind::Finished { solutions: 1.., nodes, .. } if self.seeks_solutions => {
                if nodes == 1 {
                    scene.text(node.at + vec2(0.0, 0.8), '✔', Lettering::new(Ink::Solution, 0.55));
                }
                (Pen::new(Ink::Solution, 0.08), Ink::SolutionTint, Ink::Given)
            }
            Kind::Finished { .. } => (Pen::new(Ink::Muted, 0.05), Ink::Paper, Ink::Given),
            Kind::Ahead | Kind::Cut => (Pen::new(Ink::Rule, 0.05), Ink::Paper, Ink::Muted),
        };
        let radius = if node.style.shape == NodeShape::Round { 0.475 } else { 0.04 };
        if matches!(node.kind, Kind::Open { depth, .. } if self.focus == Some(depth)) {
            let pen = Some(Pen::new(Ink::Given, 0.1));
            let rect = node.rect().expand(0.18);
            scene.shapes.push(Shape::Box {
                rect,
                radius: radius + 0.18,
                fill: Some(Ink::Trying),
                pen,
            });
        }
        scene.shapes.push(Shape::Box {
            rect: node.rect(),
            radius,
            fill: Some(fill),
            pen: Some(edge),
        });
        let inside = match &node.style.value {
            Some(value) => scene.localizer.format_arg(value),
            None => node.spelt_label(scene),
        };
        scene.text_within(node.at, &inside, 0.85 * node.width, Lettering::new(ink, 0.56).bold());
        self.note(scene, node);
    }

    /// Only the path has notes, each on a patch since it may cover a neighbour.
    fn note(&self, scene: &mut Scene, node: &Node) {
        let (Some(note), Kind::Open { .. }) = (&node.style.note, node.kind) else { return };
        let text = scene.localizer.tr(note);
        let lettering = Lettering::new(Ink::Given, 0.4);
        let size = vec2(lettering.width(&text) + 0.2, 0.52);
        let rect = Rect::from_min_size(node.rect().right_center() + vec2(0.12, -0.26), size);
        scene.shapes.push(Shape::Box { rect, radius: 0.1, fill: Some(Ink::Trying), pen: None });
        scene.text(rect.center(), text, lettering);
    }

    fn name_levels(&self, scene: &mut Scene) {
        let mut named = std::collections::BTreeSet::new();
        // The margin stays put, and the tree slides under it.
        let margin = scene.window.with_max_x(scene.window.left() + NAMES);
        scene.fill(margin, Ink::Paper);
        let left = margin.left() + 0.3;
        for node in self.nodes.iter().filter(|node| node.kind != Kind::Unseen) {
            if let Some(name) = &node.style.level
                && named.insert((node.at.y / LEVEL).round() as u32)
            {
                let lettering = Lettering::new(Ink::Muted, 0.42).bold().aligned(Align::Min);
                scene.text(pos2(left, node.at.y), scene.localizer.tr(name), lettering);
            }
        }
    }
}
