//! The course's algorithms: go down each branch, a letter at a time.

use std::sync::Arc;

use super::dictionary::Stem;
use super::letters::{Source, alphabetically};
use super::{Word, Words};
use crate::search::backtracking::{Rules, Survey};

/// A node of the tree: its number, or among orderings the set of the letters used, by rank.
pub type Node = u32;

#[derive(Clone, Copy)]
pub struct Branch {
    pub letter: char,
    pub node: Node,
}

#[derive(Clone)]
pub struct Spelling {
    pub board: Arc<Words>,
    prunes: bool,
    pub sorted: Arc<[char]>,
    pub path: Vec<Branch>,
    /// For the root and each letter since, where the dictionary stands.
    stems: Vec<Option<Stem>>,
}

impl Spelling {
    pub fn new(board: &Words, prunes: bool) -> Self {
        let sorted = match &board.source {
            Source::Tree(_) => Vec::new(),
            Source::Letters(letters) => alphabetically(letters),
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
            Source::Tree(tree) => Some(
                tree.nodes[node as usize]
                    .children
                    .iter()
                    .map(|&child| Branch { letter: tree.nodes[child].value, node: child as Node }),
            ),
            Source::Letters(_) => None,
        };
        // Equal letters are used in order, so that no ordering comes twice.
        let is_used = move |rank: usize| node >> rank & 1 == 1;
        let comes_next = move |&rank: &usize| {
            !is_used(rank)
                && (rank == 0 || is_used(rank - 1) || self.sorted[rank - 1] != self.sorted[rank])
        };
        let ordered = (0..self.sorted.len()).filter(comes_next);
        let ordered =
            ordered.map(move |rank| Branch { letter: self.sorted[rank], node: node | 1 << rank });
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

    fn survey(&self) -> Survey<Node> {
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
                Survey::Solution
            }
            0 => Survey::DeadEnd,
            _ => Survey::Choose { slot, candidates, accepted },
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
