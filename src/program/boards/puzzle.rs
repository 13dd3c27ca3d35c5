//! One instance of a problem: all that is needed to judge an answer, whatever calls led to it.

use super::{Choice, Position};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::program::answer::Block;

/// The conventions under which a program writes its solutions. It must keep to them in one answer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Convention {
    /// Which of the puzzle's ways to number its lines, such as from 0 or from 1.
    pub numbering: usize,
    pub is_transposed: bool,
    pub is_backwards: bool,
}

/// What some words stand for under one convention.
pub struct WrittenPosition {
    pub convention: Convention,
    pub position: Position,
}

pub trait Puzzle: Send + Sync {
    /// The problem and its size.
    fn title(&self) -> Message;
    /// How many choices a solution has.
    fn full_size(&self) -> usize;
    /// How the position breaks the rules, as a phrase that can follow "with".
    fn breach(&self, position: &[Choice]) -> Option<Message>;
    /// What a position lacks when it is `missing` choices short, as a clause.
    fn shortfall(&self, missing: usize) -> Message;

    /// Counts the solutions that complete a legal position, no further than `most`. Returns `None`
    /// if that would take too long.
    fn count(
        &self,
        position: &[Choice],
        most: u64,
        cancel_check: CancelCheck,
    ) -> Result<Option<u64>, Cancelled>;

    /// Each position that the words can stand for, legal or not, the likeliest first. There are
    /// several because a program may count from 0 or from 1, and by rows or by columns.
    fn positions_in(&self, block: &Block) -> Vec<WrittenPosition>;

    /// Whether this is the puzzle that the program was given. One that is only guessed from the
    /// calls proves nothing, since a loop that stops short solves a smaller puzzle perfectly.
    fn is_stated(&self) -> bool;

    /// The items to choose from, if the function is not given them but has them in its own code.
    fn own_items(&self) -> Option<String> {
        None
    }

    /// Whether a program may stop at its first solution, or must list them all.
    fn one_is_enough(&self) -> bool {
        true
    }

    /// Whether the filled board is the answer, so that "there is one" is not enough.
    fn must_be_filled(&self) -> bool {
        false
    }

    /// Whether a part of a solution is a whole one of a like problem, which a program may be after.
    fn has_shorter_kin(&self) -> bool {
        false
    }

    /// How many times each solution is found by a program that tells equal items apart.
    fn copies(&self) -> u64 {
        1
    }

    fn is_solution(&self, position: &[Choice]) -> bool {
        position.len() == self.full_size() && self.breach(position).is_none()
    }
}
