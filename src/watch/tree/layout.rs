//! A tidy tree, after Reingold and Tilford: each subtree is pushed left until its outline meets
//! those before it, and a parent sits midway above its children.

use emath::{Rangef, Rect, Vec2, pos2, vec2};

use crate::watch::{Kind, Node};

/// From one level to the next.
pub const LEVEL: f32 = 1.7;
const GAP: f32 = 0.2;

/// The room that a subtree takes on each of its levels, from its root's middle.
type Contour = Vec<Rangef>;

/// Wide enough for the count that is written in it.
pub fn triangle_width(nodes: u64) -> f32 {
    1.15 + 0.36 * nodes.max(1).ilog10() as f32
}

/// Places the nodes, and returns the room that they take.
pub fn arrange(nodes: &mut [Node]) -> Rect {
    let contour = place_below(nodes, 0);
    for parent in 0..nodes.len() {
        for index in 0..nodes[parent].children.len() {
            let child = nodes[parent].children[index];
            let from = nodes[parent].at;
            nodes[child].at += from.to_vec2() + vec2(0.0, LEVEL);
        }
    }
    let level = |(depth, span): (usize, &Rangef)| {
        Rect::from_x_y_ranges(*span, Rangef::point(depth as f32 * LEVEL))
    };
    contour
        .iter()
        .enumerate()
        .map(level)
        .fold(Rect::NOTHING, Rect::union)
        .expand2(Vec2::new(0.2, 0.7))
}

/// Places a node's children in relation to it.
fn place_below(nodes: &mut [Node], node: usize) -> Contour {
    let span = |width: f32| Rangef::new(-width / 2.0, width / 2.0);
    let own = span(nodes[node].width);
    if let Kind::Finished { nodes, is_folded: true, .. } = nodes[node].kind {
        return vec![own, span(triangle_width(nodes))];
    }
    let children = nodes[node].children.clone();
    let mut below = Contour::new();
    let mut last = 0.0;
    for &child in &children {
        let contour = place_below(nodes, child);
        let clearances = below.iter().zip(&contour).map(|(left, right)| left.max - right.min + GAP);
        last = clearances.fold(0.0, f32::max);
        nodes[child].at = pos2(last, 0.0);
        for (level, span) in contour.into_iter().enumerate() {
            match below.get_mut(level) {
                Some(taken) => taken.max = span.max + last,
                None => below.push(Rangef::new(span.min + last, span.max + last)),
            }
        }
    }
    let middle = last / 2.0;
    for child in children {
        nodes[child].at.x -= middle;
    }
    let centred = below.into_iter().map(|span| Rangef::new(span.min - middle, span.max - middle));
    std::iter::once(own).chain(centred).collect()
}
