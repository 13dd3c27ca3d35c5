//! The search for a 9×9: backtracking with SIMD, eight nodes at once, one in each lane of a vector.
//!
//! tdoku, by Tom Dillon, spreads one node over a vector. Here each lane is a whole node, in the
//! layout of `bitboard.rs`, so the deductions are plain loops that the compiler vectorises. There
//! are always eight lanes, so every processor finds the same solutions in the same order.
//!
//! Most puzzles need no guess, so [`deduce`] is tried on the grid alone before any lane is loaded.
//!
//! # One round
//!
//! [`Lanes::round`] makes one pass of deductions in all lanes, busy or not. A busy lane is then:
//!
//! - *broken*, if it met a contradiction: it becomes idle;
//! - *progressing*, if it solved a cell: it goes on to the next round;
//! - *stalled* otherwise. If it is full, it is a solution and becomes idle. If not, it is split: it
//!   keeps one value of one cell, and the node that has the other values is put on a stack.
//!
//! Idle lanes then take nodes from that stack.
//!
//! # Invariants
//!
//! - The busy lanes and the stack share out the solutions that are not yet reported: each is in
//!   exactly one of them. A split keeps that true, since its halves differ in one cell.
//! - `solved` holds only cells that have exactly one candidate.
//! - A set of lanes is a `u8`, with bit `i` for lane `i`.
//!
//! Each `% LANES` and `% 32`, and the `% 3` on the band of a key, changes nothing. It shows the
//! compiler that an index is in range, which removes a bounds check.
//!
//! Every function is `#[inline(always)]`, so that it is
//! compiled with the instructions of the version of [`search`] that calls it.

use multiversion::multiversion;

use super::bitboard::{
    Bitboard, CARRIES, CELLS, ROWS, deduce, grid_of, narrowed, root, singles_of,
};
use crate::problems::sudoku::Sudoku;
use crate::search::{Interrupt, Progress, Run};

const LANES: usize = 8;
type Vector = [u32; LANES];

#[derive(Default)]
#[repr(align(32))]
struct Lanes {
    /// A [`Bitboard`], with a lane for each node.
    places: [[Vector; 3]; 9],
    /// The cells that have one candidate, and those that have two.
    solved: [Vector; 3],
    pairs: [Vector; 3],
    /// Each lane is nonzero if its last round met a contradiction.
    broken: Vector,
    /// Each lane is nonzero if its last round solved a cell.
    progress: Vector,
}

impl Lanes {
    /// Narrows each value's places, then works out what that means for each cell.
    ///
    /// A value loses the cells that earlier values have just taken, so no two take the same cell,
    /// which the second loop relies on. It then takes those cells from the earlier values too. Any
    /// order of the values would be right.
    #[inline(always)]
    fn round(&mut self) {
        // The cells in which a value is alone in its row, for each value and for all so far.
        let mut singles = [[[0; LANES]; 3]; 9];
        let mut taken = [[0; LANES]; 3];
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
        self.broken = [0; LANES];
        self.progress = [0; LANES];
        for band in 0..3 {
            for lane in 0..LANES {
                // The cells that have at least one, two and three candidates.
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                // The carry bit of each row in which every value has a place.
                let mut rows = CARRIES;
                for (places, singles) in self.places.iter_mut().zip(&singles) {
                    let cells = (places[band][lane] & !taken[band][lane]) | singles[band][lane];
                    places[band][lane] = cells;
                    thrice |= twice & cells;
                    twice |= once & cells;
                    once |= cells;
                    rows &= cells.wrapping_add(CELLS);
                }
                let cells_without_value = once ^ CELLS;
                let rows_lacking_a_value = rows ^ CARRIES;
                // A cell that was solved is by now alone in its row, unless the row has two.
                let repeated = self.solved[band][lane] & !taken[band][lane];
                self.broken[lane] |= cells_without_value | rows_lacking_a_value | repeated;
                self.progress[lane] |= (once ^ twice) & !self.solved[band][lane];
                self.solved[band][lane] = once ^ twice;
                self.pairs[band][lane] = twice ^ thrice;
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
        let choices = if pairs == [0; 3] { open } else { pairs };
        // A cell's key is its score from bit 8 up, its band in bits 5 and 6, and its place in the
        // band in bits 0 to 4. So `max` finds the best cell without a branch.
        let mut best = 0;
        for band in 0..3 {
            // The two other bands in one word, to count the column's open cells in one go.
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
        let band = (best >> 5 & 3) as usize % 3;
        let cell = 1 << (best & 31);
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
    let mut peers = [[0; 2]; 32];
    let mut bit = 0;
    // Bits 9 and 19 are no cells, and their entries are never read.
    while bit < 29 {
        let row = bit / 10;
        let column = bit % 10 % 9;
        peers[bit] = [0o777 << (10 * row) | (7 * ROWS) << (column / 3 * 3), ROWS << column];
        bit += 1;
    }
    peers
};

/// Runs [`portable`] with the processor's widest instructions, chosen at run time. It gives up after
/// `patience` nodes with no solution, and returns the nodes that it leaves open.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn search(
    grid: &Sudoku,
    patience: u64,
    run: &mut Run<Sudoku>,
) -> Result<Vec<Bitboard>, Interrupt> {
    portable(grid, patience, run)
}

/// The lanes that are not 0.
#[inline(always)]
fn set_of(vector: &Vector) -> u8 {
    let mut set = 0;
    for (lane, &value) in vector.iter().enumerate() {
        set |= u8::from(value != 0) << lane;
    }
    set
}

#[inline(always)]
fn portable(
    grid: &Sudoku,
    patience: u64,
    run: &mut Run<Sudoku>,
) -> Result<Vec<Bitboard>, Interrupt> {
    let mut node = root(grid);
    if deduce(&mut node) {
        return run.found(|| grid_of(&node)).map(|()| Vec::new());
    }
    let mut lanes = Lanes::default();
    let mut waiting = Vec::new();
    let mut busy = 1_u8;
    lanes.load(0, &node);
    let mut last_solution = 0;
    while busy != 0 && run.tally.nodes - last_solution <= patience {
        lanes.round();
        busy &= !set_of(&lanes.broken);
        let mut stalled = busy & !set_of(&lanes.progress);
        while stalled != 0 {
            let lane = stalled.trailing_zeros() as usize % LANES;
            stalled &= stalled - 1;
            run.node(Progress::default)?;
            if lanes.solved.iter().all(|band| band[lane] == CELLS) {
                busy ^= 1 << lane;
                run.found(|| grid_of(&lanes.node(lane)))?;
                last_solution = run.tally.nodes;
            } else {
                waiting.push(lanes.split(lane));
            }
        }
        while busy != u8::MAX
            && let Some(node) = waiting.pop()
        {
            let idle_lane = busy.trailing_ones() as usize % LANES;
            lanes.load(idle_lane, &node);
            busy |= 1 << idle_lane;
        }
    }
    waiting.extend((0..LANES).filter(|lane| busy >> lane & 1 == 1).map(|lane| lanes.node(lane)));
    Ok(waiting)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Difficulty, Recipe};
    use crate::problems::sudoku::generate::generate;
    use crate::search::{Goal, Request};

    #[test]
    fn the_portable_path_finds_the_same_solutions_in_the_same_order() {
        for seed in 0..40 {
            let recipe = Recipe { size: 9, difficulty: Difficulty::Hard, seed };
            let mut grid = generate(recipe, &crate::cancel::never).unwrap();
            grid.cells[..6].fill(0);
            let [vector, plain] = [search, portable].map(|solver| {
                let mut solutions = Vec::new();
                let mut run = Run::new(Request::of(Goal::All), &mut solutions);
                assert_eq!(solver(&grid, u64::MAX, &mut run), Ok(Vec::new()));
                solutions
            });
            assert!(!plain.is_empty() && vector == plain);
        }
    }
}
