//! The `fast` solver for 9×9: eight nodes of the search at once, one in each lane of a vector.
//!
//! The compiler runs a round of deductions on all lanes together; a lane that stalls hands half of
//! its node to an idle one. The lanes are the same on every processor, and so are the answers.

use multiversion::multiversion;

use super::GuessBudget;
use super::bitboard::{Bitboard, CELLS, ROWS, deduce, grid_of, narrowed, root, singles_of};
use crate::problems::sudoku::Sudoku;
use crate::search::{Interrupt, Progress};

const LANES: usize = 8;
type Vector = [u32; LANES];

#[derive(Default)]
#[repr(align(32))]
struct Lanes {
    places: [[Vector; 3]; 9],
    /// The cells that have one candidate, and those that have two.
    solved: [Vector; 3],
    pairs: [Vector; 3],
    /// Not 0 where the last round met a contradiction.
    broken: Vector,
    /// Not 0 where the last round solved a cell.
    progress: Vector,
}

impl Lanes {
    #[inline(always)]
    fn round(&mut self) {
        // The cells in which a value is alone in its row, for each value and for all so far.
        let (mut singles, mut taken) = ([[[0; LANES]; 3]; 9], [[0; LANES]; 3]);
        for (places, singles) in self.places.iter_mut().zip(&mut singles) {
            for lane in 0..LANES {
                let own = |band: usize| places[band][lane] & !taken[band][lane];
                let solved = [self.solved[0][lane], self.solved[1][lane], self.solved[2][lane]];
                let bands = narrowed([own(0), own(1), own(2)], solved);
                for band in 0..3 {
                    let cells = bands[band];
                    places[band][lane] = cells;
                    singles[band][lane] = singles_of(cells);
                    taken[band][lane] |= singles[band][lane];
                }
            }
        }
        (self.broken, self.progress) = Default::default();
        for band in 0..3 {
            for lane in 0..LANES {
                let (mut once, mut twice, mut thrice, mut rows) = (0, 0, 0, ROWS << 9);
                for (places, singles) in self.places.iter_mut().zip(&singles) {
                    let cells = places[band][lane] & !taken[band][lane] | singles[band][lane];
                    places[band][lane] = cells;
                    thrice |= twice & cells;
                    twice |= once & cells;
                    once |= cells;
                    rows &= cells.wrapping_add(CELLS);
                }
                // A cell that was solved is by now alone in its row, unless the row has two.
                let doubled = self.solved[band][lane] & !taken[band][lane];
                self.broken[lane] |= once ^ CELLS | rows ^ ROWS << 9 | doubled;
                self.progress[lane] |= (once ^ twice) & !self.solved[band][lane];
                (self.solved[band][lane], self.pairs[band][lane]) = (once ^ twice, twice ^ thrice);
            }
        }
    }

    #[inline(always)]
    fn node(&self, lane: usize) -> Bitboard {
        std::array::from_fn(|value| std::array::from_fn(|band| self.places[value][band][lane]))
    }

    #[inline(always)]
    fn load(&mut self, lane: usize, node: &Bitboard) {
        for band in 0..3 {
            let (mut once, mut twice) = (0, 0);
            for (places, bands) in self.places.iter_mut().zip(node) {
                places[band][lane] = bands[band];
                twice |= once & bands[band];
                once |= bands[band];
            }
            self.solved[band][lane] = once ^ twice;
        }
    }

    /// Keeps in the lane one value of one cell, and returns the node that has its others.
    /// The cell has two candidates if any has, and sees the most cells that are still open.
    #[inline(always)]
    fn split(&mut self, lane: usize) -> Bitboard {
        let open: [u32; 3] = std::array::from_fn(|band| CELLS ^ self.solved[band][lane]);
        let pairs: [u32; 3] = std::array::from_fn(|band| self.pairs[band][lane]);
        let (choices, mut best) = (if pairs == [0; 3] { open } else { pairs }, 0);
        for band in 0..3 {
            let others = u64::from(open[(band + 1) % 3]) << 32 | u64::from(open[(band + 2) % 3]);
            let mut cells = choices[band];
            while cells != 0 {
                let bit = cells.trailing_zeros();
                let [near, column] = PEERS[bit as usize % 32];
                let seen = (open[band] & near).count_ones()
                    + (others & (u64::from(column) << 32 | u64::from(column))).count_ones();
                best = best.max(seen << 8 | (band as u32) << 5 | bit);
                cells &= cells - 1;
            }
        }
        let (band, cell) = ((best >> 5 & 3) as usize % 3, 1 << (best & 31));
        let mut rest = self.node(lane);
        let value = rest.iter().position(|bands| bands[band] & cell != 0).unwrap_or(0);
        rest[value][band] ^= cell;
        for places in &mut self.places[value + 1..] {
            places[band][lane] &= !cell;
        }
        self.solved[band][lane] |= cell;
        rest
    }
}

/// For each bit of a band: its row and box, and its column.
const PEERS: [[u32; 2]; 32] = {
    let (mut peers, mut bit) = ([[0; 2]; 32], 0);
    while bit < 29 {
        let (row, column) = (bit / 10, bit % 10 % 9);
        peers[bit] = [0o777 << (10 * row) | (7 * ROWS) << (column / 3 * 3), ROWS << column];
        bit += 1;
    }
    peers
};

/// False if it gives up. The processor's widest instructions are chosen at run time.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn search(grid: &Sudoku, budget: &mut GuessBudget) -> Result<bool, Interrupt> {
    portable(grid, budget)
}

#[inline(always)]
pub fn portable(grid: &Sudoku, budget: &mut GuessBudget) -> Result<bool, Interrupt> {
    let mut node = root(grid);
    if deduce(&mut node) {
        return budget.run.found(|| grid_of(&node)).map(|()| true);
    }
    let (mut lanes, mut waiting, mut busy) = (Lanes::default(), Vec::new(), 1_u8);
    lanes.load(0, &node);
    while busy != 0 {
        lanes.round();
        let set_of = |vector: &Vector| {
            (0..LANES).fold(0, |set, lane| set | u8::from(vector[lane] != 0) << lane)
        };
        busy &= !set_of(&lanes.broken);
        let mut stalled = busy & !set_of(&lanes.progress);
        while stalled != 0 {
            let lane = stalled.trailing_zeros() as usize % LANES;
            stalled &= stalled - 1;
            if !budget.goes_on(Progress::default)? {
                return Ok(false);
            } else if lanes.solved.iter().all(|band| band[lane] == CELLS) {
                busy ^= 1 << lane;
                budget.report(|| grid_of(&lanes.node(lane)))?;
            } else {
                waiting.push(lanes.split(lane));
            }
        }
        while busy != u8::MAX
            && let Some(node) = waiting.pop()
        {
            lanes.load(busy.trailing_ones() as usize % LANES, &node);
            busy |= busy + 1;
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Difficulty, Recipe};
    use crate::problems::sudoku::Shape;
    use crate::problems::sudoku::generate::generate;
    use crate::search::{Goal, Request, Run};

    #[test]
    fn the_portable_path_finds_the_same_solutions_in_the_same_order() {
        for seed in 0..40 {
            let recipe = Recipe { size: 9, difficulty: Difficulty::Hard, seed };
            let mut grid = generate(Shape::CLASSIC, recipe, &crate::cancel::never).unwrap();
            grid.cells[..6].fill(0);
            let [vector, plain] = [search, portable].map(|solver| {
                let mut solutions = Vec::new();
                let mut run = Run::new(Request::of(Goal::All), &mut solutions);
                assert_eq!(solver(&grid, &mut GuessBudget::new(&mut run, u64::MAX)), Ok(true));
                solutions
            });
            assert!(!plain.is_empty() && vector == plain);
        }
    }
}
