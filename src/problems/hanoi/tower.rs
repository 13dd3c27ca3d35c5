//! Where the discs are after any number of moves, read off the bits of that number.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Hanoi;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub from: u8,
    pub via: u8,
    pub to: u8,
}

impl Route {
    /// The route of the smaller discs before the largest moves.
    pub fn away(self) -> Self {
        Self { via: self.to, to: self.via, ..self }
    }

    /// The route of the smaller discs after the largest has moved.
    pub fn back(self) -> Self {
        Self { from: self.via, via: self.from, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub disc: u8,
    pub from: u8,
    pub to: u8,
}

/// The discs on each peg, from the bottom. Disc 1 is the smallest.
pub type Pegs = [Vec<u8>; 3];

impl Hanoi {
    pub fn total(self) -> u64 {
        u64::MAX >> (64 - self.discs)
    }

    /// For each disc from the largest, the route of the call that it belongs to after `made` moves.
    fn routes(self, made: u64) -> impl Iterator<Item = (u8, Route)> {
        (1..=self.discs as u8).rev().scan(self.route, move |route, disc| {
            let next = if has_moved(made, disc) { route.back() } else { route.away() };
            Some((disc, std::mem::replace(route, next)))
        })
    }

    pub fn pegs_after(self, made: u64) -> Pegs {
        let mut pegs = Pegs::default();
        for (disc, route) in self.routes(made) {
            pegs[usize::from(if has_moved(made, disc) { route.to } else { route.from })].push(disc);
        }
        pegs
    }

    /// The move of the solution that has this number, counting from 1.
    pub fn shift(self, number: u64) -> Option<Shift> {
        let disc = number.trailing_zeros() as u8 + 1;
        let (_, Route { from, to, .. }) = self.routes(number).find(|&(known, _)| known == disc)?;
        Some(Shift { disc, from, to })
    }
}

fn has_moved(made: u64, disc: u8) -> bool {
    made >> (disc - 1) & 1 == 1
}

/// The first moves of the solution, or all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub board: Hanoi,
    pub made: u64,
}

impl Transfer {
    const MOST_DISCS_LISTED: u16 = 20;

    /// Each move with its number, or `None` if there are too many to list.
    pub fn listed(self) -> Option<impl Iterator<Item = (u64, Shift)>> {
        let numbers = match self.board.only_move {
            Some(number) => number..=number,
            None if self.board.discs > Self::MOST_DISCS_LISTED => return None,
            None => 1..=self.made,
        };
        Some(numbers.filter_map(move |number| Some((number, self.board.shift(number)?))))
    }
}

impl Serialize for Transfer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("moves", &self.made)?;
        match self.listed() {
            Some(moves) => {
                let moves: Vec<[u8; 2]> = moves.map(|(_, shift)| [shift.from, shift.to]).collect();
                fields.serialize_entry("solutions", &[moves])?;
            }
            None => fields.serialize_entry("solutions", &[self.made])?,
        }
        fields.end()
    }
}
