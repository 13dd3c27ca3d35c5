//! A game tree, drawn.

use emath::{Align, Rect, pos2, vec2};

use super::GameTree;
use crate::problems::editable_tree::rect_at;
use crate::problems::games::info::{GameInfo, Side};
use crate::problems::games::picture::GamePicture;
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::search::minimax::Game;

impl GamePicture for GameTree {
    fn extent(&self) -> Rect {
        let extent = self.tree.extent();
        extent.with_min_x(extent.left() - 1.2)
    }

    fn place(&self, node: &usize, index: u16) -> Rect {
        rect_at(self.tree.places()[self.play(node, index)])
    }

    /// A leaf has its own value in it already, and gets the same one written over that.
    fn tag_place(&self, node: &usize, index: u16) -> Rect {
        self.place(node, index).shrink(0.05)
    }

    fn value_place(&self, &node: &usize) -> Option<Rect> {
        Some(rect_at(self.tree.places()[node]).shrink(0.05))
    }

    fn draw(&self, scene: &mut Scene, &position: &usize, lit: Option<Rect>) {
        let places = self.tree.places();
        let left = self.extent().left();
        let path: Vec<usize> = self.tree.ancestry(position).collect();
        let pen = |node| {
            if path.contains(&node) {
                Pen::new(Ink::Path, 0.09)
            } else {
                Pen::new(Ink::Muted, 0.035)
            }
        };
        for (node, tree_node) in self.tree.nodes.iter().enumerate().rev() {
            let rect = rect_at(places[node]);
            let is_max = self.side(&node) == Side::First;
            if let Some(parent) = tree_node.parent {
                scene.line(places[parent], places[node], pen(node));
            }
            scene.tile(
                rect,
                if is_max { 0.04 } else { 0.45 },
                if lit == Some(rect) { Ink::Trying } else { Ink::Paper },
                pen(node),
            );
            if tree_node.children.is_empty() {
                let text = scene.localizer.format_arg(&tree_node.value.into());
                scene.text_within(
                    rect.center(),
                    &text,
                    0.8,
                    Lettering::new(Ink::Given, 0.46).bold(),
                );
            }
        }
        for (branch, &child) in (0..).zip(&self.tree.nodes[self.at].children) {
            let middle = places[self.at].lerp(places[child], 0.55);
            let name = scene.localizer.format_arg(&self.label(&self.at, branch));
            let lettering = Lettering::new(Ink::Muted, 0.26);
            scene.fill(
                Rect::from_center_size(middle, vec2(lettering.width(&name), 0.3)),
                Ink::Paper,
            );
            scene.text(middle, name, lettering);
        }
        for depth in 0..=self.tree.nodes.iter().map(|node| node.depth).max().unwrap_or(0) {
            let name = if Side::after(depth) == Side::First { "MAX" } else { "MIN" };
            scene.text(
                pos2(left, 0.0) + vec2(0.0, 1.5) * depth as f32,
                name,
                Lettering::new(Ink::Muted, 0.34).aligned(Align::Min),
            );
        }
    }
}
