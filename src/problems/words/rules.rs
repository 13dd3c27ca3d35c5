//! The textbook algorithms: go down each branch, a letter at a time.

use std::sync::Arc;

use super::dictionary::Stem;
use super::letters::{WordSource, alphabetically};
use super::{Word, Words};
use crate::search::backtracking::{Expansion, Rules};

/// A node of the tree: its number, or among orderings the set of the letters used, by index.
pub type Node = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Branch {
    pub letter: char,
    pub node: Node,
}

#[derive(Clone)]
pub struct Spelling {
    pub board: Arc<Words>,
    pub prunes: bool,
    pub sorted: Arc<[char]>,
    pub path: Vec<Branch>,
    /// For the root and each letter since, where the dictionary stands.
    stems: Vec<Option<Stem>>,
}

impl Spelling {
    pub fn new(board: &Words, prunes: bool) -> Self {
        let sorted = match &board.source {
            WordSource::Tree(_) => Vec::new(),
            WordSource::Letters(letters) => alphabetically(letters),
        };
        let stems = vec![Some(board.dictionary.root())];
        Self {
            board: Arc::new(board.clone()),
            prunes,
            sorted: sorted.into(),
            path: Vec::new(),
            stems,
        }
    }

    pub fn node(&self) -> Node {
        self.path.last().map_or(0, |branch| branch.node)
    }

    pub fn stem(&self) -> Option<Stem> {
        self.stems[self.path.len()]
    }

    pub fn branches(&self, node: Node) -> impl Iterator<Item = Branch> {
        let planted = match &self.board.source {
            WordSource::Tree(tree) => Some(
                tree.nodes[node as usize]
                    .children
                    .iter()
                    .map(|&child| Branch { letter: tree.nodes[child].value, node: child as Node }),
            ),
            WordSource::Letters(_) => None,
        };
        // Equal letters are used in order, so that no ordering comes twice.
        let is_used = move |index: usize| node >> index & 1 == 1;
        let comes_next = move |&index: &usize| {
            !is_used(index)
                && (index == 0
                    || is_used(index - 1)
                    || self.sorted[index - 1] != self.sorted[index])
        };
        let ordered = (0..self.sorted.len()).filter(comes_next);
        let ordered = ordered
            .map(move |index| Branch { letter: self.sorted[index], node: node | 1 << index });
        planted.into_iter().flatten().chain(ordered)
    }

    pub fn extended(&self, letter: char) -> Option<Stem> {
        self.board.dictionary.extend(self.stem()?, letter)
    }
}

impl Rules for Spelling {
    type Slot = Node;
    type Choice = Branch;
    type Solution = Word;

    fn expand(&self) -> Expansion<Node> {
        let slot = self.node();
        let mut candidates = 0;
        let mut accepted = 0;
        for branch in self.branches(slot) {
            accepted |=
                u32::from(!self.prunes || self.extended(branch.letter).is_some()) << candidates;
            candidates += 1;
        }
        match candidates {
            0 if self.stem().is_some_and(|stem| self.board.dictionary.is_word(stem)) => {
                Expansion::Solution
            }
            0 => Expansion::DeadEnd,
            _ => Expansion::Choose { slot, candidates, accepted },
        }
    }

    fn candidate(&self, &node: &Node, index: u16) -> Branch {
        self.branches(node).nth(index.into()).expect("a surveyed node has that branch")
    }

    fn apply(&mut self, branch: Branch) {
        self.stems.push(self.extended(branch.letter));
        self.path.push(branch);
    }

    fn undo(&mut self, _: Branch) {
        self.stems.pop();
        self.path.pop();
    }

    fn node_cost(&self) -> u64 {
        6
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.path) + size_of_val(&*self.stems)
    }

    fn solution(&self) -> Word {
        Word { text: self.path.iter().map(|branch| branch.letter).collect(), node: self.node() }
    }
}
