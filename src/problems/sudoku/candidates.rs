//! Constraint propagation for a grid of any size, with a bit set of candidates for each cell.
//!
//! - A *naked single* is a cell with one candidate. Placing a value removes it from the cell's
//!   peers, and places at once any peer that is left with one.
//! - A *hidden single* is a value with one place in a unit. To find them, a unit's cells are folded
//!   into the sets of values seen `once` and `twice`: those not seen twice are hidden singles.
//! - A guess goes where there are the fewest ways, be they a cell's values or a value's two places.
//!
//! The invariant: a cell with one candidate has been placed, so none of its peers has that value.
//!
//! The generator grades puzzles with this code. A change in the order of guesses can change the
//! puzzle that a seed gives, which must stay the same from release to release.

use std::sync::OnceLock;

use super::values::Values;
use super::{Shape, Sudoku};

pub struct Topology {
    shape: Shape,
    units: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
}

impl Topology {
    pub fn of(shape: Shape) -> &'static Self {
        static BY_SIDE: [OnceLock<Topology>; Shape::LARGEST_SIDE + 1] =
            [const { OnceLock::new() }; _];
        BY_SIDE[usize::from(shape.side())].get_or_init(|| {
            let peers_of = |cell| {
                let mut peers: Vec<usize> = shape.peers(cell).collect();
                peers.sort_unstable();
                peers.dedup();
                peers
            };
            let units = shape.units().map(|unit| shape.cells(unit).collect()).collect();
            Self { shape, units, peers: (0..shape.area()).map(peers_of).collect() }
        })
    }
}

/// Each cell's candidates, as the bits of [`Values`].
#[derive(Clone)]
pub struct Candidates(pub Vec<u32>);

#[derive(Clone, Copy)]
pub struct Guess {
    pub cell: usize,
    bit: u32,
}

impl Guess {
    pub fn value(self) -> u8 {
        value_of_bit(self.bit)
    }

    pub fn holds_in(self, solution: &Sudoku) -> bool {
        solution.cells[self.cell] == self.value()
    }
}

fn value_of_bit(bit: u32) -> u8 {
    bit.ilog2() as u8 + 1
}

impl Candidates {
    /// Places the givens and the naked singles that follow. Returns `None` on a contradiction.
    pub fn of(grid: &Sudoku, topology: &Topology) -> Option<Self> {
        let all = Values::up_to(grid.shape.side());
        let values = grid.cells.iter().map(|&it| if it == 0 { all } else { Values::only(it) });
        Self::among(&Vec::from_iter(values), topology)
    }

    /// Does the same, from the values that each cell may hold.
    pub fn among(values: &[Values], topology: &Topology) -> Option<Self> {
        let mut candidates = Self(values.iter().map(|values| values.0).collect());
        let mut settled = values.iter().enumerate().filter(|(_, values)| values.size() <= 1);
        settled.all(|(cell, only)| candidates.place(topology, cell, only.0)).then_some(candidates)
    }

    pub fn after(&self, topology: &Topology, Guess { cell, bit }: Guess) -> Option<Self> {
        let mut next = self.clone();
        next.place(topology, cell, bit).then_some(next)
    }

    pub fn is_full(&self) -> bool {
        self.0.iter().all(|bits| bits.is_power_of_two())
    }

    /// Places a value and the naked singles that follow. Returns false on a contradiction.
    fn place(&mut self, topology: &Topology, cell: usize, bit: u32) -> bool {
        if self.0[cell] & bit == 0 {
            return false;
        }
        self.0[cell] = bit;
        topology.peers[cell].iter().all(|&peer| {
            if self.0[peer] & bit == 0 {
                return true;
            }
            self.0[peer] ^= bit;
            let left = self.0[peer];
            left != 0 && (!left.is_power_of_two() || self.place(topology, peer, left))
        })
    }

    /// Places hidden singles until there is none. Returns false on a contradiction.
    pub fn propagate(&mut self, topology: &Topology) -> bool {
        let all = Values::up_to(topology.shape.side()).0;
        let mut quiet_units = 0;
        for unit in topology.units.iter().cycle() {
            let (mut once, mut twice) = (0, 0);
            for &cell in unit {
                twice |= once & self.0[cell];
                once |= self.0[cell];
            }
            if once != all {
                return false;
            }
            quiet_units += 1;
            for &cell in unit {
                let hidden = self.0[cell] & !twice;
                if hidden != 0 && !self.0[cell].is_power_of_two() {
                    if !hidden.is_power_of_two() || !self.place(topology, cell, hidden) {
                        return false;
                    }
                    quiet_units = 0;
                }
            }
            if quiet_units == topology.units.len() {
                break;
            }
        }
        true
    }

    /// The shortest list of guesses of which one must hold, or `None` on a full grid.
    pub fn guesses(&self, topology: &Topology) -> Option<Vec<Guess>> {
        let open = (0..self.0.len()).filter(|&cell| !self.0[cell].is_power_of_two());
        let cell = open.min_by_key(|&cell| self.0[cell].count_ones())?;
        let values = Values(self.0[cell]);
        let pair = (values.size() > 2).then(|| self.value_with_two_places(topology)).flatten();
        let of_cell = values.map(|value| Guess { cell, bit: Values::only(value).0 });
        Some(pair.unwrap_or_else(|| of_cell.collect()))
    }

    fn value_with_two_places(&self, topology: &Topology) -> Option<Vec<Guess>> {
        topology.units.iter().find_map(|unit| {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for &cell in unit {
                thrice |= twice & self.0[cell];
                twice |= once & self.0[cell];
                once |= self.0[cell];
            }
            let bit = Values::only(Values(twice & !thrice).next()?).0;
            let places = unit.iter().filter(|&&cell| self.0[cell] & bit != 0);
            Some(places.map(|&cell| Guess { cell, bit }).collect())
        })
    }

    pub fn grid(&self, shape: Shape) -> Sudoku {
        let value = |&bits: &u32| if bits.is_power_of_two() { value_of_bit(bits) } else { 0 };
        Sudoku { shape, cells: self.0.iter().map(value).collect() }
    }
}
