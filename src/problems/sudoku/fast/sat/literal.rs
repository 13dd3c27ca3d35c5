//! A statement about one candidate: that it is placed, or that it is struck out.

use std::ops::{Not, Range};

/// Twice the candidate's index, plus one if it is struck out. A grid has 25³ candidates at most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(u16);

impl Literal {
    #[inline(always)]
    pub fn placed(candidate: usize) -> Self {
        Self(2 * candidate as u16)
    }

    #[inline(always)]
    pub fn candidate(self) -> usize {
        self.index() / 2
    }

    #[inline(always)]
    pub fn is_struck(self) -> bool {
        self.0 % 2 == 1
    }

    /// The literal's index in a table that has two entries for each candidate.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Where a clause lies among the literals of all clauses. A clause is known by this and not by a
/// number, which spares a read from memory each time that it is looked at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
// With no padding, a span and a literal fit in eight bytes.
#[repr(Rust, packed(2))]
pub struct Span {
    start: u32,
    length: u16,
}

impl Span {
    pub fn new(start: usize, length: usize) -> Self {
        let start = u32::try_from(start).expect("the clauses take less than 8 GB");
        Self { start, length: length as u16 }
    }

    #[inline(always)]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }
}
