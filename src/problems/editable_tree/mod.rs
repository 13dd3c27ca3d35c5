//! A tree that the user builds by hand: its shape, and its place on the board.

#[cfg(feature = "gui")]
mod editor;

use emath::{Pos2, Rect, Vec2, pos2};
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::i18n::Message;
use crate::message;
use crate::search::backtracking::MOST_CANDIDATES;

pub const MOST_NODES: usize = 2000;
pub const DEEPEST: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode<T> {
    pub value: T,
    pub parent: Option<usize>,
    pub depth: usize,
    pub children: Vec<usize>,
}

/// Node 0 is the root, and nodes are numbered as a depth-first walk meets them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditableTree<T> {
    pub nodes: Vec<TreeNode<T>>,
}

impl<T: Clone> EditableTree<T> {
    pub fn new(root: T) -> Self {
        Self { nodes: vec![TreeNode { value: root, parent: None, depth: 0, children: Vec::new() }] }
    }

    /// Gives a node a last child, and returns the child's number.
    pub fn grow(&mut self, parent: usize, value: T) -> Result<usize, Message> {
        let depth = self.nodes[parent].depth + 1;
        if self.nodes.len() == MOST_NODES
            || depth > DEEPEST
            || self.nodes[parent].children.len() == MOST_CANDIDATES
        {
            return Err(message!(
                "error-tree-size",
                nodes = MOST_NODES,
                depth = DEEPEST,
                children = MOST_CANDIDATES
            ));
        }
        let child = self.end_of(parent);
        self.nodes.insert(child, TreeNode { value, parent: None, depth, children: Vec::new() });
        self.relink();
        Ok(child)
    }

    /// Removes a node and all below it, and returns its parent. The root stays.
    pub fn prune(&mut self, node: usize) -> usize {
        let Some(parent) = self.nodes[node].parent else { return node };
        self.nodes.drain(node..self.end_of(node));
        self.relink();
        parent
    }

    /// A copy of the tree, with the children of each node in a random order.
    pub fn shuffled(&self, rng: &mut Pcg32) -> Self {
        let mut tree = Self { nodes: Vec::new() };
        let mut waiting = vec![0];
        while let Some(node) = waiting.pop() {
            let mut children = self.nodes[node].children.clone();
            children.shuffle(rng);
            waiting.extend(children);
            tree.nodes.push(self.nodes[node].clone());
        }
        tree.relink();
        tree
    }

    fn end_of(&self, node: usize) -> usize {
        self.nodes[node].children.last().map_or(node + 1, |&last| self.end_of(last))
    }

    /// Works out parents and children from the depths.
    fn relink(&mut self) {
        let mut path: Vec<usize> = Vec::new();
        for node in 0..self.nodes.len() {
            path.truncate(self.nodes[node].depth);
            self.nodes[node].children.clear();
            self.nodes[node].parent = path.last().copied();
            if let Some(&parent) = path.last() {
                self.nodes[parent].children.push(node);
            }
            path.push(node);
        }
    }

    /// The node, then each node above it.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// The centre of each node: leaves side by side, and each parent midway above its children.
    pub fn places(&self) -> Vec<Pos2> {
        let mut places = vec![Pos2::ZERO; self.nodes.len()];
        let mut leaves = 0.0;
        for (node, TreeNode { depth, children, .. }) in self.nodes.iter().enumerate().rev() {
            let x = match children.first().zip(children.last()) {
                Some((&first, &last)) => places[first].x.midpoint(places[last].x),
                None => {
                    leaves += 1.0;
                    -1.15 * leaves
                }
            };
            places[node] = pos2(x, *depth as f32 * 1.5);
        }
        places
    }

    pub fn extent(&self) -> Rect {
        let tight = Rect::from_points(&self.places()).expand(0.7);
        Rect::from_center_size(tight.center(), tight.size().max(Vec2::splat(5.0)))
    }
}

pub fn rect_at(place: Pos2) -> Rect {
    Rect::from_center_size(place, Vec2::splat(0.9))
}
