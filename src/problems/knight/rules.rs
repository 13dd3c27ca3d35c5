//! The course algorithms: from the last square, try each jump.

use std::cmp::Reverse;
use std::sync::Arc;

use super::padded_board::PaddedBoard;
use super::{Knight, Tour};
use crate::search::backtracking::{Expansion, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Plain,
    Greedy,
    Warnsdorff,
}

/// Where a call stands, and the jumps that it tries, four bits each from the lowest.
#[derive(Clone, Copy, Default)]
pub struct Stand {
    from: u16,
    order: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Leap {
    pub from: usize,
    pub jump: usize,
    pub to: usize,
}

#[derive(Clone)]
pub struct Touring {
    pub method: Method,
    pub board: Arc<Knight>,
    /// Visited spots are not free.
    pub padded: PaddedBoard,
    pub path: Vec<u16>,
    length: usize,
}

impl Touring {
    pub fn new(board: &Knight, method: Method) -> Self {
        let mut padded = PaddedBoard::new(board);
        padded.free[padded.start] = false;
        let path = vec![padded.start as u16];
        let length = board.free_squares();
        Self { method, board: Arc::new(board.clone()), padded, path, length }
    }

    /// The free jumps, ordered by fewest exits. The later jump wins a tie.
    fn by_preference(&self, from: u16) -> Expansion<Stand> {
        let exits = self.padded.exits(from.into());
        let mut ranked = [(0, Reverse(0)); 8];
        for (rank, jump) in ranked.iter_mut().zip(exits) {
            *rank = (
                self.padded.exits(self.padded.after(from.into(), jump)).size(),
                Reverse(jump as u8),
            );
        }
        let ranked = &mut ranked[..exits.size().into()];
        ranked.sort_unstable();
        let order = ranked.iter().rfold(0, |order, (_, jump)| order << 4 | u32::from(jump.0));
        match ranked.len() as u16 {
            0 => Expansion::DeadEnd,
            candidates => Expansion::all_of(Stand { from, order }, candidates),
        }
    }
}

impl Rules for Touring {
    type Slot = Stand;
    type Choice = Leap;
    type Solution = Tour;

    #[inline(always)]
    fn expand(&self) -> Expansion<Stand> {
        let from = self.path[self.path.len() - 1];
        if self.path.len() == self.length {
            let ends_well =
                !self.board.closed || self.padded.one_jump_apart(from.into(), self.padded.start);
            return if ends_well { Expansion::Solution } else { Expansion::DeadEnd };
        }
        match self.method {
            Method::Plain => Expansion::Choose {
                slot: Stand { from, order: 0x7654_3210 },
                candidates: 8,
                accepted: self.padded.exits(from.into()).0.into(),
            },
            Method::Greedy | Method::Warnsdorff => self.by_preference(from),
        }
    }

    #[inline(always)]
    fn candidate(&self, stand: &Stand, index: u16) -> Leap {
        let from = stand.from.into();
        let jump = (stand.order >> (4 * index) & 7) as usize;
        Leap { from, jump, to: self.padded.after(from, jump) }
    }

    #[inline(always)]
    fn apply(&mut self, leap: Leap) {
        self.padded.free[leap.to] = false;
        self.path.push(leap.to as u16);
    }

    #[inline(always)]
    fn undo(&mut self, leap: Leap) {
        self.padded.free[leap.to] = true;
        self.path.pop();
    }

    fn heap_bytes(&self) -> usize {
        self.padded.free.len() + size_of_val(&*self.path)
    }

    fn solution(&self) -> Tour {
        self.path.iter().map(|&spot| self.padded.square(spot.into())).collect()
    }

    fn goes_back(&self) -> bool {
        self.method != Method::Greedy
    }
}
