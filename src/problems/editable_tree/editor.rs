//! Choosing a node of a tree.

use egui::Key;

use super::{EditableTree, rect_at};
use crate::message;
use crate::widgets::Canvas;

impl<T: Clone> EditableTree<T> {
    /// Moves a selection by clicks and arrows.
    pub fn select(&self, canvas: &mut Canvas, selected: &mut usize) {
        *selected = (*selected).min(self.nodes.len() - 1);
        for key in canvas.keys() {
            let node = &self.nodes[*selected];
            let is_level = |&other: &usize| self.nodes[other].depth == node.depth;
            let next = match key {
                Key::ArrowUp => node.parent,
                Key::ArrowDown => node.children.first().copied(),
                Key::ArrowLeft => (0..*selected).rfind(is_level),
                Key::ArrowRight => (*selected + 1..self.nodes.len()).find(is_level),
                _ => None,
            };
            *selected = next.unwrap_or(*selected);
        }
        let window = canvas.window();
        for (node, at) in
            self.places().into_iter().enumerate().filter(|(_, at)| window.contains(*at))
        {
            if canvas.hotspot(rect_at(at), node, &message!("planted-node", number = node)).clicked()
            {
                *selected = node;
            }
        }
    }
}
