//! The `fast` solver for any size: naked and hidden singles, then a guess where there are the
//! fewest ways, be it a cell's values or a value's places in a unit. A grid that resists this goes
//! to clause learning.

use std::sync::OnceLock;

use super::values::Values;
use super::{Shape, Sudoku, clauses};
use crate::search::{Ending, Glimpse, Halt, Run, Searched};

/// Past this many nodes with few solutions, guessing is lost in a barren subtree.
const PATIENCE: u64 = 1500;
/// The solutions that are remembered, so that a change of method reports none twice.
const REMEMBERED: usize = 64;

pub fn solve(grid: &Sudoku, run: &mut Run<Sudoku>) -> Searched {
    let links = Links::of(grid.shape);
    let mut root = Marks(vec![Values::up_to(grid.shape.side()).0; grid.shape.area()]);
    let mut givens = grid.cells.iter().enumerate().filter(|(_, value)| **value != 0);
    if !givens.all(|(cell, &value)| root.place(links, cell, Values::only(value).0)) {
        return Ok(Ending::Exhausted);
    }
    let mut guesser = Guesser { links, run, known: Vec::new(), second_pass: false };
    if guesser.explore(root.clone(), 0)? == Walk::Whole {
        return Ok(Ending::Exhausted);
    }
    let mut marks = root.clone();
    marks.settle(links);
    while guesser.known.len() < REMEMBERED {
        let Some(solution) = clauses::solve(grid.shape, &marks.0, &guesser.known, guesser.run)?
        else {
            return Ok(Ending::Exhausted);
        };
        guesser.known.push(solution.clone());
        guesser.run.found(|| solution)?;
    }
    // A clause for each solution would fill the memory.
    guesser.second_pass = true;
    guesser.explore(root, 0)?;
    Ok(Ending::Exhausted)
}

struct Links {
    shape: Shape,
    units: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
}

impl Links {
    fn of(shape: Shape) -> &'static Self {
        static BY_SIDE: [OnceLock<Links>; Shape::LARGEST_SIDE + 1] = [const { OnceLock::new() }; _];
        BY_SIDE[usize::from(shape.side())].get_or_init(|| {
            let peers_of = |cell| {
                let around = shape.units_of(cell).into_iter().flat_map(|unit| shape.cells(unit));
                let mut peers: Vec<usize> = around.filter(|&peer| peer != cell).collect();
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
struct Marks(Vec<u32>);

#[derive(Clone, Copy)]
struct Guess {
    cell: usize,
    bit: u32,
}

impl Marks {
    /// Places a value, and the naked singles that follow. False on a contradiction.
    fn place(&mut self, links: &Links, cell: usize, bit: u32) -> bool {
        if self.0[cell] & bit == 0 {
            return false;
        }
        self.0[cell] = bit;
        links.peers[cell].iter().all(|&peer| {
            if self.0[peer] & bit == 0 {
                return true;
            }
            self.0[peer] ^= bit;
            let left = self.0[peer];
            left != 0 && (!left.is_power_of_two() || self.place(links, peer, left))
        })
    }

    /// Places hidden singles until there is none. False on a contradiction.
    fn settle(&mut self, links: &Links) -> bool {
        let all = Values::up_to(links.shape.side()).0;
        let mut quiet_units = 0;
        for unit in links.units.iter().cycle() {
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
                    if !hidden.is_power_of_two() || !self.place(links, cell, hidden) {
                        return false;
                    }
                    quiet_units = 0;
                }
            }
            if quiet_units == links.units.len() {
                break;
            }
        }
        true
    }

    /// The shortest list of guesses of which one must hold; none on a full grid.
    fn guesses(&self, links: &Links) -> Option<Vec<Guess>> {
        let open = (0..self.0.len()).filter(|&cell| !self.0[cell].is_power_of_two());
        let cell = open.min_by_key(|&cell| self.0[cell].count_ones())?;
        let values = Values(self.0[cell]);
        let pair = (values.size() > 2).then(|| self.value_with_two_places(links)).flatten();
        let of_cell = values.map(|value| Guess { cell, bit: Values::only(value).0 });
        Some(pair.unwrap_or_else(|| of_cell.collect()))
    }

    fn value_with_two_places(&self, links: &Links) -> Option<Vec<Guess>> {
        links.units.iter().find_map(|unit| {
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

    fn grid(&self, shape: Shape) -> Sudoku {
        let value = |bits: &u32| if bits.is_power_of_two() { bits.ilog2() as u8 + 1 } else { 0 };
        Sudoku { shape, cells: self.0.iter().map(value).collect() }
    }
}

#[derive(PartialEq)]
enum Walk {
    Whole,
    Abandoned,
}

struct Guesser<'a, 'run> {
    links: &'static Links,
    run: &'a mut Run<'run, Sudoku>,
    known: Vec<Sudoku>,
    second_pass: bool,
}

impl Guesser<'_, '_> {
    fn explore(&mut self, mut marks: Marks, depth: usize) -> Result<Walk, Halt> {
        let (links, shape) = (self.links, self.links.shape);
        self.run.node(|| Glimpse { depth, share: None, partial: Some(marks.grid(shape)) })?;
        if self.run.tally.nodes > PATIENCE && self.known.len() < REMEMBERED {
            return Ok(Walk::Abandoned);
        }
        if !marks.settle(links) {
            return Ok(Walk::Whole);
        }
        let Some(guesses) = marks.guesses(links) else {
            self.report(marks.grid(shape))?;
            return Ok(Walk::Whole);
        };
        for Guess { cell, bit } in guesses {
            let mut next = marks.clone();
            if next.place(links, cell, bit) && self.explore(next, depth + 1)? == Walk::Abandoned {
                return Ok(Walk::Abandoned);
            }
        }
        Ok(Walk::Whole)
    }

    fn report(&mut self, solution: Sudoku) -> Result<(), Halt> {
        if self.second_pass && self.known.contains(&solution) {
            return Ok(());
        }
        if self.known.len() < REMEMBERED {
            self.known.push(solution.clone());
        }
        self.run.found(|| solution)
    }
}
