//! The textbook algorithms: one queen on each line, in order.

use std::sync::Arc;

use super::{LARGEST_ENUMERATED, Placement, Queens};
use crate::grid::Square;
use crate::search::backtracking::{Expansion, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Filter,
    Rows,
    Columns,
}

/// One call's row, or its column for `columns`.
#[derive(Clone, Copy, Default)]
pub struct LineToFill {
    line: u8,
    first_place: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub line: u8,
    pub place: u8,
}

#[derive(Clone)]
pub struct Placing {
    pub method: Method,
    pub board: Arc<Queens>,
    /// Where the queen stands on each line so far.
    pub places: Vec<u8>,
    size: u8,
    fixed: [Option<u8>; LARGEST_ENUMERATED as usize],
    blocked: [u32; LARGEST_ENUMERATED as usize],
    /// The lines that queens hold, by place, by place + line, and by place − line + 31.
    held: [u64; 3],
}

impl Placing {
    pub fn new(board: &Queens, method: Method) -> Self {
        let split = |&Square { row, column }| match method {
            Method::Columns => (usize::from(column), row as u8),
            _ => (usize::from(row), column as u8),
        };
        let mut fixed = [None; _];
        let mut blocked = [0; _];
        board.fixed.iter().map(split).for_each(|(line, place)| fixed[line] = Some(place));
        board.blocked.iter().map(split).for_each(|(line, place)| blocked[line] |= 1 << place);
        let size = board.size as u8;
        let board = Arc::new(board.clone());
        Self { method, board, places: Vec::new(), size, fixed, blocked, held: [0; 3] }
    }

    pub fn square(&self, line: u8, place: u8) -> Square {
        match self.method {
            Method::Columns => Square::new(place.into(), line.into()),
            _ => Square::new(line.into(), place.into()),
        }
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        (0..).zip(&self.places).map(|(line, &place)| self.square(line, place))
    }

    #[inline(always)]
    fn toggle(&mut self, Spot { line, place }: Spot) {
        self.held[0] ^= 1 << place;
        self.held[1] ^= 1 << (place + line);
        self.held[2] ^= 1 << (place + 31 - line);
    }
}

impl Rules for Placing {
    type Slot = LineToFill;
    type Choice = Spot;
    type Solution = Placement;

    #[inline(always)]
    fn expand(&self) -> Expansion<LineToFill> {
        let line = self.places.len() as u8;
        if line == self.size {
            // Two queens on one line cancel out, so n bits in each set means no clash.
            let apart = self.held[0] == (1 << line) - 1
                && self.held.iter().all(|lines| lines.count_ones() == u32::from(line));
            return if apart { Expansion::Solution } else { Expansion::DeadEnd };
        }
        let mut refused = self.blocked[usize::from(line)];
        if self.method != Method::Filter {
            refused |= (self.held[0] | self.held[1] >> line | self.held[2] >> (31 - line)) as u32;
        }
        let fixed = self.fixed[usize::from(line)];
        let slot = LineToFill { line, first_place: fixed.unwrap_or(0) };
        Expansion::Choose {
            slot,
            candidates: if fixed.is_some() { 1 } else { self.size.into() },
            accepted: !refused >> slot.first_place,
        }
    }

    #[inline(always)]
    fn candidate(&self, slot: &LineToFill, index: u16) -> Spot {
        Spot { line: slot.line, place: slot.first_place + index as u8 }
    }

    #[inline(always)]
    fn apply(&mut self, spot: Spot) {
        self.toggle(spot);
        self.places.push(spot.place);
    }

    #[inline(always)]
    fn undo(&mut self, spot: Spot) {
        self.toggle(spot);
        self.places.pop();
    }

    fn heap_bytes(&self) -> usize {
        self.places.len()
    }

    fn solution(&self) -> Placement {
        let transposed = self.method == Method::Columns;
        Placement { transposed, ..Placement::new(self.board.size, self.queens()) }
    }
}
