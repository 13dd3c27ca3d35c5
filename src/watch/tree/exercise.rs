//! Turns the diagram of a finished search into that of a worksheet, or of its key.

use super::{Diagram, Kind};
use crate::watch::Record;

impl Diagram {
    /// The diagram with no sign of where the search stands. The calls under way keep their outline.
    #[must_use]
    pub fn at_rest(mut self) -> Self {
        self.ended = None;
        self.is_at_rest = true;
        for level in &mut self.levels {
            level.lines.truncate(1);
        }
        self
    }

    /// A game's tree to be filled in: only its leaves have values.
    #[must_use]
    pub fn blank(mut self) -> Self {
        for node in &mut self.nodes {
            node.kind = Kind::Blank;
            node.is_best = false;
            if !node.children.is_empty() {
                node.value = None;
            }
        }
        self
    }

    /// A game's tree with all its values, in which the nodes that `pruned` never visits are cut.
    #[must_use]
    pub fn cut_as(mut self, pruned: &Record) -> Self {
        let mut waiting = vec![(0, Some(0))];
        while let Some((index, call)) = waiting.pop() {
            self.nodes[index].kind = if call.is_some() { Kind::Blank } else { Kind::Cut };
            self.nodes[index].is_best &= self.nodes[index].depth == 1;
            let made = call.map_or(&[][..], |call: usize| &pruned.calls[call].children);
            for &child in &self.nodes[index].children {
                let branch = self.nodes[child].route[0];
                waiting.push((
                    child,
                    made.iter().copied().find(|&it| pruned.calls[it].branch == branch),
                ));
            }
        }
        self
    }
}
