//! Gives each call of a diagram the picture of its state.

use emath::TSTransform;

use super::{Branching, Diagram, Kind};
use crate::scene::Ink;

/// `start` is the recursion as it was at the first step.
pub fn draw_all<B: Branching>(diagram: &mut Diagram, start: &B) {
    let Some(board) = start.small_board() else { return };
    let scaling = board.width / board.extent.width();
    let to_node = TSTransform::new(-board.extent.center().to_vec2() * scaling, scaling);
    let mut waiting = vec![(0, start.clone())];
    while let Some((index, state)) = waiting.pop() {
        let node = &diagram.nodes[index];
        for &child in &node.children {
            let below = &diagram.nodes[child];
            if matches!(below.kind, Kind::Open { .. } | Kind::Finished { .. } | Kind::Levels) {
                let mut state = state.clone();
                for (depth, &branch) in (node.depth..).zip(&below.route) {
                    state.descend(depth, branch);
                }
                waiting.push((child, state));
            }
        }
        if !node.is_call {
            continue;
        }
        let ink = match diagram.colours_of(node).edge.ink {
            ink @ (Ink::Path | Ink::Solution) => ink,
            _ => Ink::Muted,
        };
        // Twice the scale, so that what is small here still shows once the user zooms in.
        let scale = 2.0 * diagram.scale * scaling;
        let picture = board.picture(&state, node.depth, ink, scale);
        let shapes = picture.into_iter().map(|shape| shape.transformed(to_node));
        diagram.nodes[index].board = shapes.collect();
    }
}
