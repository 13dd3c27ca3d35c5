//! The `fast` solver for 9×9: eight nodes of the search at once, one in each lane of a vector.
//!
//! A node is, for each value and each band of three rows, a word of the cells that may hold the
//! value. A round of deductions is the same shifts and masks whatever the node, so the compiler
//! runs it on all lanes together; a lane that stalls hands half of its node to an idle one.
//! The lanes are the same on every processor, and so are the answers.

use multiversion::multiversion;

use super::fast::Hunt;
use super::{Shape, Sudoku};
use crate::search::{Glimpse, Halt};

const LANES: usize = 8;
/// Bit 0 of each of a band's rows. A row takes ten bits: the tenth catches carries.
const ROWS: u32 = 1 | 1 << 10 | 1 << 20;
const CELLS: u32 = 0o777 * ROWS;

type Node = [[u32; 3]; 9];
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

/// Every cell of each row in which `cells` has any.
#[inline(always)]
fn rows_of(cells: u32) -> u32 {
    let carries = cells.wrapping_add(CELLS) & ROWS << 9;
    carries.wrapping_sub(carries >> 9)
}

/// Of a 3×3 table with a row in each third of the word, the entries that are part of some
/// permutation. Columns are `STEP` bits apart, and `FIRST` marks the first.
#[inline(always)]
fn matched<const STEP: u32, const FIRST: u32>(table: u32) -> u32 {
    let next_row = |table: u32| table >> 10 | table << 20;
    let next = table >> STEP & (FIRST | FIRST << STEP) | (table & FIRST) << (2 * STEP);
    let after = table >> (2 * STEP) & FIRST | (table & (FIRST | FIRST << STEP)) << STEP;
    table & next_row(next & next_row(after) | after & next_row(next))
}

/// A value takes one box in each row of a band, and one column in each band of a stack.
#[inline(always)]
fn locked(bands: [u32; 3]) -> [u32; 3] {
    let in_band = |cells: u32| {
        let triples = matched::<3, ROWS>((cells | cells >> 1 | cells >> 2) & (0o111 * ROWS));
        cells & (triples << 3).wrapping_sub(triples)
    };
    let columns_of = |cells: u32| (cells | cells >> 10 | cells >> 20) & 0o777;
    let spread = |columns: u32| columns | columns << 10 | columns << 20;
    let [top, middle, bottom] = [in_band(bands[0]), in_band(bands[1]), in_band(bands[2])];
    let columns = matched::<1, { 0o111 * ROWS }>(
        columns_of(top) | columns_of(middle) << 10 | columns_of(bottom) << 20,
    );
    [
        top & spread(columns & 0o777),
        middle & spread(columns >> 10 & 0o777),
        bottom & spread(columns >> 20),
    ]
}

impl Lanes {
    #[inline(always)]
    fn round(&mut self) {
        // The cells in which a value is alone in its row, for each value and for all so far.
        let (mut singles, mut taken) = ([[[0; LANES]; 3]; 9], [[0; LANES]; 3]);
        for (places, singles) in self.places.iter_mut().zip(&mut singles) {
            for lane in 0..LANES {
                let narrowed = |band: usize| {
                    let cells = places[band][lane] & !taken[band][lane];
                    let mine = cells & self.solved[band][lane];
                    cells & !rows_of(mine) | mine
                };
                let bands = locked([narrowed(0), narrowed(1), narrowed(2)]);
                for band in 0..3 {
                    let cells = bands[band];
                    places[band][lane] = cells;
                    singles[band][lane] = cells & !rows_of(cells & cells.wrapping_sub(ROWS));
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
    fn node(&self, lane: usize) -> Node {
        std::array::from_fn(|value| std::array::from_fn(|band| self.places[value][band][lane]))
    }

    #[inline(always)]
    fn load(&mut self, lane: usize, node: &Node) {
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
    fn split(&mut self, lane: usize) -> Node {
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

#[inline(always)]
fn root(grid: &Sudoku) -> Node {
    let mut givens = [[0; 3]; 16];
    for (row, values) in grid.cells.as_chunks::<9>().0.iter().enumerate() {
        for (column, &value) in values.iter().enumerate() {
            givens[usize::from(value % 16)][row / 3 % 3] |= 1 << (row % 3 * 10 + column);
        }
    }
    std::array::from_fn(|value| {
        std::array::from_fn(|band| givens[0][band] | givens[value + 1][band])
    })
}

#[inline(always)]
fn grid_of(node: &Node) -> Sudoku {
    let mut cells = vec![0; 81];
    for (value, bands) in (1..).zip(node) {
        for (row, cells) in cells.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            cells[(bands[row / 3 % 3] >> (row % 3 * 10) | 1 << 8).trailing_zeros() as usize] =
                value;
        }
    }
    Sudoku { shape: Shape::CLASSIC, cells }
}

/// False if it gives up. The processor's widest instructions are chosen at run time.
#[multiversion(targets(
    "x86_64+avx2+bmi1+bmi2+popcnt+avx512f+avx512vl",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
pub fn search(grid: &Sudoku, hunt: &mut Hunt) -> Result<bool, Halt> {
    portable(grid, hunt)
}

#[inline(always)]
pub fn portable(grid: &Sudoku, hunt: &mut Hunt) -> Result<bool, Halt> {
    let (mut lanes, mut waiting, mut busy) = (Lanes::default(), Vec::new(), 1_u8);
    lanes.load(0, &root(grid));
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
            if !hunt.goes_on(Glimpse::default)? {
                return Ok(false);
            } else if lanes.solved.iter().all(|band| band[lane] == CELLS) {
                busy ^= 1 << lane;
                hunt.report(|| grid_of(&lanes.node(lane)))?;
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
    use crate::problem::{Difficulty, Recipe};
    use crate::problems::sudoku::generating::generate;
    use crate::search::{Goal, Request, Run};

    #[test]
    fn the_portable_path_finds_the_same_solutions_in_the_same_order() {
        for seed in 0..40 {
            let recipe = Recipe { size: 9, difficulty: Difficulty::Hard, seed };
            let mut grid = generate(Shape::CLASSIC, recipe, &|| Ok(())).unwrap();
            grid.cells[..6].fill(0);
            let [vector, plain] = [search, portable].map(|solver| {
                let mut solutions = Vec::new();
                let mut run = Run::new(Request::of(Goal::All), &mut solutions);
                assert_eq!(solver(&grid, &mut Hunt::new(&mut run, u64::MAX)), Ok(true));
                solutions
            });
            assert!(!plain.is_empty() && vector == plain);
        }
    }
}
