//! A game tree, drawn.

use emath::{Align, Rect, pos2, vec2};

use super::GameTree;
use crate::problems::editable_tree::rect_at;
use crate::problems::games::info::{GameInfo, Side};
use crate::problems::games::narrate::role;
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
            let radius = if is_max { 0.04 } else { 0.45 };
            let fill = if lit == Some(rect) { Ink::Trying } else { Ink::Paper };
            scene.tile(rect, radius, fill, pen(node));
            if tree_node.children.is_empty() {
                let text = scene.localizer.format_arg(&tree_node.value.into());
                let lettering = Lettering::new(Ink::Given, 0.46).bold();
                scene.text_within(rect.center(), &text, 0.8, lettering);
            }
        }
        for (branch, &child) in (0..).zip(&self.tree.nodes[self.at].children) {
            let middle = places[self.at].lerp(places[child], 0.55);
            let name = scene.localizer.format_arg(&self.label(&self.at, branch));
            let lettering = Lettering::new(Ink::Muted, 0.26);
            let ground = Rect::from_center_size(middle, vec2(lettering.width(&name), 0.3));
            scene.fill(ground, Ink::Paper);
            scene.text(middle, name, lettering);
        }
        for depth in 0..=self.tree.nodes.iter().map(|node| node.depth).max().unwrap_or(0) {
            let place = pos2(left, 1.5 * depth as f32);
            let name = role(Side::after(depth) == Side::First);
            scene.text(place, name, Lettering::new(Ink::Muted, 0.34).aligned(Align::Min));
        }
    }
}
