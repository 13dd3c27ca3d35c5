//! Lays a deep, narrow tree out like the columns of a newspaper, so that a long chain fits.

use emath::{Rect, Vec2, pos2, vec2};

use super::Node;

/// The room above a band, where the branch from the band before arrives.
const HEADROOM: f32 = 1.0;
/// The room under a band, for the marks of its leaves and the branch that goes on.
const FOOTROOM: f32 = 0.7;
/// The room on each side of a node, for its number and its halo.
const SHOULDER: f32 = 0.55;

/// Cuts a tree that is already arranged into bands no higher than `height`, and puts them side by
/// side. Each has a `margin` for the names of its levels. Returns the room that they take, or `None`
/// if the tree cannot be cut so.
pub fn arrange(nodes: &mut [Node], height: f32, margin: f32) -> Option<Rect> {
    let levels = nodes.iter().map(|node| node.depth + 1).max()?;
    let mut extent = Rect::from_min_max(pos2(0.0, -HEADROOM), pos2(0.0, 0.0));
    let mut first = 0;
    while first < levels {
        let fits =
            |&end: &usize| bounds(nodes, first..end).height() + HEADROOM + FOOTROOM <= height;
        let can_end = |&end: &usize| end == levels || only_parent(nodes, end).is_some();
        let end = (first + 1..=levels).take_while(fits).filter(can_end).last()?;
        let band = bounds(nodes, first..end);
        let left = extent.right();
        let shift = vec2(left + margin, 0.0) - band.min.to_vec2();
        for node in nodes.iter_mut().filter(|node| (first..end).contains(&node.depth)) {
            node.at += shift;
            node.fork += shift;
            node.band_left = left;
        }
        if let Some(parent) = only_parent(nodes, first) {
            lead_to_next_band(nodes, parent, left);
        }
        extent.extend_with(band.max + shift + vec2(0.2, FOOTROOM));
        first = end;
    }
    Some(extent)
}

fn bounds(nodes: &[Node], depths: std::ops::Range<usize>) -> Rect {
    let members = nodes.iter().filter(|node| depths.contains(&node.depth));
    let rects = members.map(|node| node.rect().expand2(Vec2::X * SHOULDER));
    rects.fold(Rect::NOTHING, Rect::union)
}

/// A tree is only cut where it is a chain, so that one branch goes from band to band.
fn only_parent(nodes: &[Node], depth: usize) -> Option<usize> {
    if nodes.iter().filter(|node| node.depth == depth && node.is_call).count() > 1 {
        return None;
    }
    let is_parent =
        |&index: &usize| nodes[index].depth + 1 == depth && !nodes[index].children.is_empty();
    let mut parents = (0..nodes.len()).filter(is_parent);
    parents.next().filter(|_| parents.next().is_none())
}

/// Leads a node's branch under its own band, up the gutter, and over its children.
fn lead_to_next_band(nodes: &mut [Node], parent: usize, gutter: f32) {
    let children = Vec::from_iter(nodes[parent].children.iter().map(|&child| nodes[child].at));
    let middle = Rect::from_points(&children).center().x;
    let node = &mut nodes[parent];
    let below = node.fork.y + FOOTROOM - 0.15;
    let above = 0.25 - HEADROOM;
    node.detour = vec![pos2(node.at.x, below), pos2(gutter, below), pos2(gutter, above)];
    node.fork = pos2(middle, above);
}
