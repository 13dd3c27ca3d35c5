//! What the program says of its searches: what it prints, and what their callers return.

use std::ops::{BitOrAssign, Range};

use serde::Deserialize;

use super::ValueId;

/// Some of the recorded functions. The last bit stands for all those past the 63rd.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct FunctionSet(u64);

impl FunctionSet {
    pub fn of(functions: impl IntoIterator<Item = u32>) -> Self {
        let bits = functions.into_iter().map(|function| 1 << function.min(u64::BITS - 1));
        Self(bits.fold(0, |set, bit| set | bit))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn contains(self, function: u32) -> bool {
        self.meets(Self::of([function]))
    }
}

impl BitOrAssign for FunctionSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// One `print`, whether or not it reaches the screen.
pub struct Printing {
    /// Printings have the same site if they come from the same line, by way of the same callers.
    pub site: u32,
    /// The line of the `print`, or `None` in the call that the user gives.
    pub line: Option<u32>,
    /// The innermost recorded call that is open.
    pub call: Option<u32>,
    /// How many calls have begun before the printing.
    pub calls_before: u32,
    /// The functions whose results decide whether the printing takes place, or which words it
    /// picks.
    pub conditions: FunctionSet,
    pub(super) pieces: Range<u32>,
}

/// A part of a printing.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    /// The functions that a value depends on. Words that stand in the program have `None`.
    pub depends_on: Option<FunctionSet>,
}

/// What a function that has started a search returns.
pub struct CallerResult {
    pub line: u32,
    pub calls_before: u32,
    pub depends_on: FunctionSet,
    pub value: ValueId,
}

struct StoredPiece {
    text: Range<u32>,
    depends_on: Option<FunctionSet>,
}

/// The printings and the results, each in the order of the run.
#[derive(Default)]
pub struct Answers {
    pub printings: Vec<Printing>,
    pub results: Vec<CallerResult>,
    pieces: Vec<StoredPiece>,
    text: String,
}

impl Answers {
    pub fn pieces_of(&self, printing: &Printing) -> impl Iterator<Item = Piece<'_>> {
        let Range { start, end } = printing.pieces;
        self.pieces[start as usize..end as usize].iter().map(|piece| Piece {
            text: &self.text[piece.text.start as usize..piece.text.end as usize],
            depends_on: piece.depends_on,
        })
    }

    pub(super) fn store<'a>(&mut self, pieces: impl Iterator<Item = Piece<'a>>) -> Range<u32> {
        let first = self.pieces.len() as u32;
        for Piece { text, depends_on } in pieces {
            let start = self.text.len() as u32;
            self.text += text;
            self.pieces.push(StoredPiece { text: start..self.text.len() as u32, depends_on });
        }
        first..self.pieces.len() as u32
    }
}
