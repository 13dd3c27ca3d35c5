//! The course algorithms: one queen on each line, in order.

use std::sync::Arc;

use super::attacks::Attacks;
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
pub struct LinePlace {
    pub line: u8,
    pub place: u8,
}

/// What the board lets a call try on its line.
#[derive(Clone, Copy)]
struct Offer {
    first_place: u8,
    candidates: u8,
    /// A bit for each candidate that is not blocked.
    open: u32,
}

/// The length of the arrays by line, which is more than any board needs. A `% ROOM` on an index
/// changes nothing, and only spares a bounds check.
const ROOM: usize = 2 * LARGEST_ENUMERATED as usize;

#[derive(Clone)]
pub struct Placing {
    pub method: Method,
    pub board: Arc<Queens>,
    size: u8,
    offers: [Offer; ROOM],
    /// How many lines have their queen.
    filled: u8,
    /// The queen's place on each filled line.
    places: [u8; ROOM],
    /// For each filled line and the next one, the squares that earlier queens attack.
    attacks: [Attacks; ROOM],
}

impl Placing {
    pub fn new(board: &Queens, method: Method) -> Self {
        let split = |&Square { row, column }| match method {
            Method::Columns => (usize::from(column), row as u8),
            _ => (usize::from(row), column as u8),
        };
        let size = board.size as u8;
        let mut offers = [Offer { first_place: 0, candidates: size, open: u32::MAX }; _];
        for (line, place) in board.blocked.iter().map(split) {
            offers[line].open &= !(1 << place);
        }
        for (line, place) in board.fixed.iter().map(split) {
            offers[line] =
                Offer { first_place: place, candidates: 1, open: offers[line].open >> place };
        }
        Self {
            method,
            board: Arc::new(board.clone()),
            size,
            offers,
            filled: 0,
            places: [0; _],
            attacks: [Attacks::default(); _],
        }
    }

    pub fn places(&self) -> &[u8] {
        &self.places[..self.filled.into()]
    }

    pub fn square(&self, line: u8, place: u8) -> Square {
        match self.method {
            Method::Columns => Square::new(place.into(), line.into()),
            _ => Square::new(line.into(), place.into()),
        }
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        (0..).zip(self.places()).map(|(line, &place)| self.square(line, place))
    }

    /// Whether no queen is attacked by an earlier one.
    fn is_peaceful(&self) -> bool {
        let mut lines = self.places().iter().zip(&self.attacks);
        lines.all(|(&place, attacks)| attacks.squares() >> place & 1 == 0)
    }
}

impl Rules for Placing {
    type Slot = LineToFill;
    type Choice = LinePlace;
    type Solution = Placement;

    #[inline(always)]
    fn expand(&self) -> Expansion<LineToFill> {
        let line = self.filled;
        let attacks = self.attacks[usize::from(line) % ROOM];
        let prunes = self.method != Method::Filter;
        if line == self.size {
            // Nearly every board that is not pruned lacks a place, which is much quicker to see.
            let has_every_place = attacks.straight == u32::MAX >> (32 - line);
            let is_solved = prunes || (has_every_place && self.is_peaceful());
            return if is_solved { Expansion::Solution } else { Expansion::DeadEnd };
        }
        let Offer { first_place, candidates, open } = self.offers[usize::from(line) % ROOM];
        let attacked = if prunes { attacks.squares() >> first_place } else { 0 };
        let slot = LineToFill { line, first_place };
        Expansion::Choose { slot, candidates: candidates.into(), accepted: open & !attacked }
    }

    #[inline(always)]
    fn candidate(&self, slot: &LineToFill, index: u16) -> LinePlace {
        LinePlace { line: slot.line, place: slot.first_place + index as u8 }
    }

    #[inline(always)]
    fn apply(&mut self, LinePlace { line, place }: LinePlace) {
        self.places[usize::from(line) % ROOM] = place;
        self.attacks[usize::from(line + 1) % ROOM] =
            self.attacks[usize::from(line) % ROOM].with(1 << place);
        self.filled = line + 1;
    }

    #[inline(always)]
    fn undo(&mut self, LinePlace { line, .. }: LinePlace) {
        self.filled = line;
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn solution(&self) -> Placement {
        let transposed = self.method == Method::Columns;
        Placement { transposed, ..Placement::new(self.board.size, self.queens()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::assert_dashes_as_it_steps;
    use crate::search::backtracking::Backtracking;

    #[test]
    fn a_dash_leaves_the_search_as_stepping_does() {
        let mut board = Queens::empty(6);
        board.blocked.insert(Square::new(1, 1));
        for method in [Method::Rows, Method::Filter] {
            assert_dashes_as_it_steps(&Backtracking(Placing::new(&board, method)), |it| {
                it.0.solution()
            });
            board.fixed.insert(Square::new(2, 5));
        }
    }
}
