//! The course algorithms: go down each branch, a letter at a time.

use std::sync::Arc;

use super::dictionary::Stem;
use super::letters::{MOST_LETTERS, WordSource, alphabetically};
use super::{Word, Words};
use crate::bits::{each_bit, nth_bit};
use crate::problems::editable_tree::DEEPEST;
use crate::search::backtracking::{Expansion, Rules};

/// A node of the tree: its number, or among orderings the set of the letters used, by index.
pub type Node = u32;

/// A node, whose branches one call tries.
#[derive(Clone, Copy, Default)]
pub struct Fork {
    node: Node,
    /// Among orderings, the letters that may come next.
    letters: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Branch {
    pub letter: char,
    pub node: Node,
}

/// The arrays' length, which is more than any tree is deep. A `% ROOM` on an index changes nothing,
/// and only spares a bounds check.
const ROOM: usize = 64;
const _: () = assert!(DEEPEST < ROOM && MOST_LETTERS < ROOM);

#[derive(Clone)]
pub struct Spelling {
    pub board: Arc<Words>,
    pub prunes: bool,
    /// The letters to be put in order, alphabetically. There are none with a tree.
    sorted: [char; ROOM],
    /// `letters` has a bit for each sorted letter, and `repeats` for each that equals the one
    /// before.
    letters: u32,
    repeats: u32,
    /// How many branches have been taken.
    depth: usize,
    /// The root, then each branch taken.
    way: [Branch; ROOM],
    /// How many letters of the path begin a word. Unpruned, most nodes are far deeper than this.
    known: usize,
    /// The stem at the root, and after each of the `known` letters.
    stems: [Stem; ROOM],
}

impl Spelling {
    pub fn new(board: &Words, prunes: bool) -> Self {
        let letters = match &board.source {
            WordSource::Tree(_) => Vec::new(),
            WordSource::Letters(letters) => alphabetically(letters),
        };
        let repeated = (1..letters.len()).filter(|&index| letters[index] == letters[index - 1]);
        let mut sorted = [' '; _];
        sorted[..letters.len()].copy_from_slice(&letters);
        Self {
            board: Arc::new(board.clone()),
            prunes,
            sorted,
            letters: (1 << letters.len()) - 1,
            repeats: repeated.map(|index| 1 << index).sum(),
            depth: 0,
            way: [Branch { letter: ' ', node: 0 }; _],
            known: 0,
            stems: [board.dictionary.root(); _],
        }
    }

    pub fn sorted(&self) -> &[char] {
        &self.sorted[..self.letters.count_ones() as usize]
    }

    /// The branches taken from the root.
    pub fn path(&self) -> &[Branch] {
        &self.way[1..=self.depth]
    }

    #[inline(always)]
    pub fn node(&self) -> Node {
        self.way[self.depth % ROOM].node
    }

    #[inline(always)]
    pub fn stem(&self) -> Option<Stem> {
        (self.known == self.depth).then(|| self.stems[self.depth % ROOM])
    }

    pub fn branches(&self, node: Node) -> impl Iterator<Item = Branch> {
        // A source has either children or letters, so one of the two iterators is empty.
        let planted = self.children(node).iter().map(|&child| self.to_child(child));
        planted.chain(
            each_bit(self.next_letters(node)).map(move |letter| self.by_letter(node, letter)),
        )
    }

    /// The node's children in a tree that was written out. Orderings of letters have none.
    #[inline(always)]
    fn children(&self, node: Node) -> &[usize] {
        match &self.board.source {
            WordSource::Tree(tree) => &tree.nodes[node as usize].children,
            WordSource::Letters(_) => &[],
        }
    }

    fn to_child(&self, child: usize) -> Branch {
        let WordSource::Tree(tree) = &self.board.source else {
            unreachable!("only a tree has children")
        };
        Branch { letter: tree.nodes[child].value, node: child as Node }
    }

    #[inline(always)]
    fn by_letter(&self, used: Node, letter: u32) -> Branch {
        Branch { letter: self.sorted[letter.trailing_zeros() as usize], node: used | letter }
    }

    /// Equal letters are used in order, so that no ordering comes twice.
    #[inline(always)]
    fn next_letters(&self, used: Node) -> u32 {
        let left = self.letters & !used;
        left & !(self.repeats & left << 1)
    }

    #[inline(always)]
    pub fn extended(&self, letter: char) -> Option<Stem> {
        self.board.dictionary.extend(self.stem()?, letter)
    }

    /// A bit for each branch with which a word goes on.
    fn viable(&self, node: Node) -> u32 {
        let Some(stem) = self.stem() else { return 0 };
        let goes_on = self.board.dictionary.goes_on(stem);
        let bit = |(index, branch): (usize, Branch)| u32::from(goes_on(branch.letter)) << index;
        self.branches(node).enumerate().map(bit).sum()
    }
}

/// Counting bits is slow without the newer processors' instruction. So it is kept out of the way of
/// the nodes that have one letter left or none, which are nearly all.
#[inline(never)]
fn count_letters(letters: u32) -> u16 {
    letters.count_ones() as u16
}

impl Rules for Spelling {
    type Slot = Fork;
    type Choice = Branch;
    type Solution = Word;

    #[inline(always)]
    fn expand(&self) -> Expansion<Fork> {
        let node = self.node();
        let slot = Fork { node, letters: self.next_letters(node) };
        let candidates = match slot.letters {
            0 => self.children(node).len() as u16,
            letters if letters.is_power_of_two() && !self.prunes => {
                return Expansion::all_of(slot, 1);
            }
            letters => count_letters(letters),
        };
        match candidates {
            0 if self.stem().is_some_and(|stem| self.board.dictionary.is_word(stem)) => {
                Expansion::Solution
            }
            0 => Expansion::DeadEnd,
            _ if self.prunes => Expansion::Choose { slot, candidates, accepted: self.viable(node) },
            _ => Expansion::all_of(slot, candidates),
        }
    }

    #[inline(always)]
    fn candidate(&self, &Fork { node, letters }: &Fork, index: u16) -> Branch {
        match letters {
            0 => self.to_child(self.children(node)[usize::from(index)]),
            _ => self.by_letter(node, nth_bit(letters.into(), index) as u32),
        }
    }

    #[inline(always)]
    fn apply(&mut self, branch: Branch) {
        if let Some(stem) = self.extended(branch.letter) {
            self.known += 1;
            self.stems[self.known % ROOM] = stem;
        }
        self.depth += 1;
        self.way[self.depth % ROOM] = branch;
    }

    #[inline(always)]
    fn undo(&mut self, _: Branch) {
        self.depth -= 1;
        self.known = self.known.min(self.depth);
    }

    fn node_cost(&self) -> u64 {
        6
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn solution(&self) -> Word {
        Word { text: self.path().iter().map(|branch| branch.letter).collect(), node: self.node() }
    }
}
