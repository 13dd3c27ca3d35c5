//! The course algorithms: put each value in the next cell.

use crate::search::backtracking::{Expansion, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Plain,
    Filter,
    /// `Scan` and `Free` make the same tests with the same results. Only their narration differs.
    Scan,
    Free,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Assignment {
    pub cell: u8,
    pub value: u8,
}

#[derive(Clone)]
pub struct Building {
    pub method: Method,
    pub size: u8,
    pub values: Vec<u8>,
    /// Bit `v - 1` is set if `v` is there an odd number of times. Unlike "at least once", that is
    /// undone by the same flip. With `n` values in `n` cells, all bits are set only in a
    /// permutation.
    odd: u32,
}

impl Building {
    pub fn new(size: u8, method: Method) -> Self {
        Self { method, size, values: Vec::new(), odd: 0 }
    }
}

impl Rules for Building {
    type Slot = u8;
    type Choice = Assignment;
    type Solution = Vec<u8>;

    #[inline(always)]
    fn expand(&self) -> Expansion<u8> {
        let slot = self.values.len() as u8;
        let candidates = self.size.into();
        match self.method {
            Method::Filter if slot == self.size && self.odd != (1 << slot) - 1 => {
                Expansion::DeadEnd
            }
            _ if slot == self.size => Expansion::Solution,
            Method::Plain | Method::Filter => Expansion::all_of(slot, candidates),
            Method::Scan | Method::Free => {
                Expansion::Choose { slot, candidates, accepted: !self.odd }
            }
        }
    }

    #[inline(always)]
    fn candidate(&self, &cell: &u8, index: u16) -> Assignment {
        Assignment { cell, value: index as u8 + 1 }
    }

    #[inline(always)]
    fn apply(&mut self, assignment: Assignment) {
        self.values.push(assignment.value);
        self.odd ^= 1 << (assignment.value - 1);
    }

    #[inline(always)]
    fn undo(&mut self, assignment: Assignment) {
        self.values.pop();
        self.odd ^= 1 << (assignment.value - 1);
    }

    fn heap_bytes(&self) -> usize {
        self.values.len()
    }

    fn solution(&self) -> Vec<u8> {
        self.values.clone()
    }
}
