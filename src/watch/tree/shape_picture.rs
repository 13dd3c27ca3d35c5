//! Draws a [`TreeShape`] as points and lines, coloured by how each call has ended.

use std::collections::BTreeSet;

use emath::{Pos2, Rect, lerp, pos2};

use super::{LegendEntry, ShapeNode, TreeKind, TreeShape};
use crate::scene::{Ink, Pen, Scene};

/// The inks of the layers, from the lowest to the highest.
const INKS: [Ink; 6] =
    [Ink::ToCome, Ink::RefusedShade, Ink::Muted, Ink::Refused, Ink::Solution, Ink::Path];

pub struct ShapePicture<'a> {
    pub shape: &'a TreeShape,
    /// The room that the tree is stretched to fill.
    pub extent: Rect,
    /// The step to show, or `None` for the tree as it ends, with no path.
    pub step: Option<u64>,
    /// Whether the calls that come later are drawn, faintly.
    pub shows_future: bool,
}

impl ShapePicture<'_> {
    fn now(&self) -> u64 {
        self.step.unwrap_or(self.shape.last_step)
    }

    pub fn place(&self, node: &ShapeNode) -> Pos2 {
        let down = node.depth as f32 / self.shape.height.max(1) as f32;
        pos2(lerp(self.extent.x_range(), node.x), lerp(self.extent.y_range(), down))
    }

    /// Of the calls that are drawn, the nearest to a point, if it is within reach.
    pub fn node_near(&self, point: Pos2, reach: f32) -> Option<&ShapeNode> {
        let distance = |node: &ShapeNode| self.place(node).distance_sq(point);
        let drawn = self.shape.nodes.iter().filter(|node| self.ink_of(node).is_some());
        let nearest = drawn.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        (distance(nearest) <= reach * reach).then_some(nearest)
    }

    pub fn legend(&self) -> Vec<LegendEntry> {
        let drawn = BTreeSet::from_iter(self.shape.nodes.iter().filter_map(|it| self.ink_of(it)));
        // With no step to show, the only path that is drawn is the one where the drawing stops.
        let is_named =
            |ink: &Ink| drawn.contains(ink) && (*ink != Ink::Path || self.step.is_some());
        let inks = INKS.into_iter().rev().filter(is_named);
        let is_cut_short = self.step.is_none() && !self.shape.is_finished;
        let entries = inks.map(LegendEntry::Line);
        entries.chain(is_cut_short.then_some(LegendEntry::Unfinished)).collect()
    }

    fn ink_of(&self, node: &ShapeNode) -> Option<Ink> {
        let now = self.now();
        if node.entered > now {
            return self.shows_future.then_some(Ink::ToCome);
        }
        let has_ended = self.shape.is_finished && now == self.shape.last_step;
        let is_open = node.is_open_at(now);
        Some(if node.is_solved_at(now) && (!is_open || has_ended || self.step.is_none()) {
            Ink::Solution
        } else if is_open && (self.step.is_some() || !has_ended) {
            Ink::Path
        } else if node.is_cut_at(now) {
            Ink::Refused
        } else if self.shape.kind == TreeKind::Search {
            Ink::RefusedShade
        } else {
            Ink::Muted
        })
    }

    pub fn draw(&self, scene: &mut Scene) {
        let mut layers = INKS.map(|_| Vec::new());
        for node in &self.shape.nodes {
            let ink = self.ink_of(node);
            if let Some(layer) = INKS.iter().position(|&known| Some(known) == ink) {
                layers[layer].push(node);
            }
        }
        let mut crowds = vec![0_u32; self.shape.height as usize + 1];
        for node in &self.shape.nodes {
            crowds[node.depth as usize] += 1;
        }
        for (ink, nodes) in INKS.into_iter().zip(layers) {
            self.draw_layer(scene, ink, &nodes, &crowds);
        }
    }

    /// A line or a point that would fall on the last one of its row is left out. So the work
    /// depends on the size of the pane, and little on that of the tree. `crowds` has the number of
    /// nodes on each level, which sets the size of their points.
    fn draw_layer(&self, scene: &mut Scene, ink: Ink, nodes: &[&ShapeNode], crowds: &[u32]) {
        let size = self.extent.size() * scene.scale;
        let row_height = size.y / self.shape.height.max(1) as f32;
        let stands_out = matches!(ink, Ink::Path | Ink::Solution);
        let least_radius = if stands_out || ink == Ink::Refused { 2.2 } else { 1.0 };
        // Nodes bunch together where the tree is narrow, so only a few get the largest points.
        let spacing = |depth: u32| {
            let crowd = crowds[depth as usize] as f32;
            (size.x / (crowd * self.shape.leaves as f32).sqrt()).min(row_height)
        };
        let width = match ink {
            Ink::Path => 2.4,
            Ink::Solution => 1.4,
            _ => 1.0,
        };
        let pen = Pen::new(ink, scene.points(width));
        let grain = scene.points(1.5);
        let mut last_x = vec![f32::NEG_INFINITY; self.shape.height as usize + 1];
        let mut points = Vec::new();
        for node in nodes {
            let to = self.place(node);
            let from = self.place(&self.shape.nodes[node.parent as usize]);
            let last = &mut last_x[node.depth as usize];
            if to.x - *last < grain || !scene.window.intersects(Rect::from_two_pos(from, to)) {
                continue;
            }
            *last = to.x;
            // A cut is what a call does, and not how it is reached.
            let pen = if ink == Ink::Refused { Pen { ink: Ink::Muted, ..pen } } else { pen };
            scene.line(from, to, pen);
            let spacing = spacing(node.depth);
            if row_height >= 5.0 && (spacing >= 1.5 || least_radius > 1.0) {
                points.push((to, (0.3 * spacing).clamp(least_radius, 5.0)));
            }
        }
        for (point, radius) in points {
            scene.disc(point, scene.points(radius), ink, None);
        }
    }
}
