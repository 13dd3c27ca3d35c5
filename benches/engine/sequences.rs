//! Tuples, permutations, and the moves of the towers of Hanoi.

use std::hint::black_box;

use ariane::problems::hanoi::Hanoi;
use ariane::problems::sequences::{Permutations, Tuples};

use crate::Counts;

#[derive(Default)]
struct Search {
    size: usize,
    values: [u8; 32],
    counts: Counts,
}

impl Search {
    fn run(size: u16, from_root: impl Fn(&mut Self)) -> Counts {
        let mut search = Self { size: size.into(), ..Self::default() };
        from_root(&mut search);
        search.counts
    }

    /// Every tuple. If it `FILTERS`, only one that has all the values is a solution.
    fn any_value<const FILTERS: bool>(&mut self, cell: usize, used: u32) {
        self.counts.nodes += 1;
        if cell == self.size {
            if !FILTERS || used == (1 << self.size) - 1 {
                self.counts.found(&self.values);
            }
            return;
        }
        for value in 0..self.size {
            self.values[cell % 32] = value as u8;
            self.any_value::<FILTERS>(cell + 1, used | 1 << value);
        }
    }

    fn free_value(&mut self, cell: usize, free: u32) {
        self.counts.nodes += 1;
        if free == 0 {
            return self.counts.found(&self.values);
        }
        let mut untried = free;
        while untried != 0 {
            let value = untried.trailing_zeros();
            untried &= untried - 1;
            self.values[cell % 32] = value as u8;
            self.free_value(cell + 1, free ^ 1 << value);
        }
    }
}

pub fn tuples(board: &Tuples) -> Counts {
    Search::run(board.size, |search| search.any_value::<false>(0, 0))
}

pub fn filtered_permutations(board: &Permutations) -> Counts {
    Search::run(board.size, |search| search.any_value::<true>(0, 0))
}

pub fn permutations(board: &Permutations) -> Counts {
    Search::run(board.size, |search| search.free_value(0, (1 << board.size) - 1))
}

pub fn hanoi(board: &Hanoi) -> Counts {
    fn carry(discs: u16, from: u8, via: u8, to: u8, nodes: &mut u64) {
        *nodes += 1;
        if discs > 1 {
            carry(discs - 1, from, to, via, nodes);
        }
        black_box([from, to]);
        if discs > 1 {
            carry(discs - 1, via, from, to, nodes);
        }
    }
    let mut nodes = 0;
    carry(board.discs, board.route.from, board.route.via, board.route.to, &mut nodes);
    Counts { nodes, solutions: 1 }
}
