//! New puzzles. Only seeded chance and counts of nodes decide, so a seed gives the same puzzle on
//! every machine.
//!
//! Easy: naked singles suffice, and about half of the cells are given. Medium: hidden singles are
//! needed, and suffice. Hard: singles do not suffice, so a search must guess.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::candidates::{Candidates, Topology};
use super::{Shape, Sudoku};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::message;
use crate::model::{Difficulty, Recipe};

/// Makes a puzzle with one solution. A 4×4 is too small to be medium or hard, so it gets as few
/// givens as can be.
pub fn explain(difficulty: Difficulty) -> Message {
    match difficulty {
        Difficulty::Easy => message!("sudoku-easy"),
        Difficulty::Medium => message!("sudoku-medium"),
        Difficulty::Hard => message!("sudoku-hard"),
    }
}

pub fn generate(recipe: Recipe, cancel_check: CancelCheck) -> Result<Sudoku, Cancelled> {
    let shape = Shape::of_side(recipe.size.into()).unwrap_or(Shape::CLASSIC);
    let mut rng = Pcg32::seed_from_u64(recipe.seed);
    loop {
        let mut grid = full_grid(shape, &mut rng);
        let mut cells: Vec<usize> = (0..shape.area().div_ceil(2)).collect();
        cells.shuffle(&mut rng);
        let fewest = if recipe.difficulty == Difficulty::Easy { shape.area() / 2 } else { 0 };
        for cell in cells {
            cancel_check()?;
            let mut thinner = grid.clone();
            thinner.cells[cell] = 0;
            thinner.cells[shape.area() - 1 - cell] = 0;
            if thinner.givens() >= fewest && grade(&thinner, recipe.difficulty).is_some() {
                grid = thinner;
            }
        }
        if shape.side() == 4 || grade(&grid, recipe.difficulty) == Some(recipe.difficulty) {
            return Ok(grid);
        }
    }
}

/// How hard it is to show that the grid has one solution, or `None` if that is beyond `max`.
fn grade(grid: &Sudoku, max: Difficulty) -> Option<Difficulty> {
    const MOST_NODES: u32 = 100;
    let topology = Topology::of(grid.shape);
    let mut candidates = Candidates::of(grid, topology)?;
    if candidates.is_full() {
        Some(Difficulty::Easy)
    } else if max == Difficulty::Easy || !candidates.propagate(topology) {
        None
    } else if candidates.is_full() {
        Some(Difficulty::Medium)
    } else {
        let mut nodes_left = MOST_NODES;
        let is_hard =
            max == Difficulty::Hard && count(candidates, topology, &mut nodes_left) == Some(1);
        is_hard.then_some(Difficulty::Hard)
    }
}

/// The number of solutions, or `None` if there are several or the nodes run out.
fn count(mut candidates: Candidates, topology: &Topology, nodes_left: &mut u32) -> Option<u32> {
    *nodes_left = nodes_left.checked_sub(1)?;
    if !candidates.propagate(topology) {
        return Some(0);
    }
    let Some(guesses) = candidates.guesses(topology) else { return Some(1) };
    guesses.into_iter().try_fold(0, |found, guess| {
        let below = candidates
            .after(topology, guess)
            .map_or(Some(0), |next| count(next, topology, nodes_left))?;
        Some(found + below).filter(|&found| found <= 1)
    })
}

/// A random full grid: a regular pattern, stirred by changes that each keep it a solution.
fn full_grid(shape: Shape, rng: &mut Pcg32) -> Sudoku {
    /// How many trades of rows, and of columns, are made for each cell. Another number would change
    /// the puzzle of every seed.
    const TRADES_FOR_A_CELL: usize = 4;
    let [height, width, side] = [shape.box_height, shape.box_width, shape.side()].map(usize::from);
    let mut values: Vec<u8> = (1..=shape.side()).collect();
    values.shuffle(rng);
    // Each row is the one above it moved along by a box, and each band by one more cell.
    let pattern = |cell: usize| {
        let row = cell / side;
        let shift = row % height * width + row / height;
        values[(shift + cell % side) % side]
    };
    let mut cells: Vec<u8> = (0..shape.area()).map(pattern).collect();
    let rows = Lines { in_a_box: height, to_next_line: side, to_next_cell: 1 };
    let columns = Lines { in_a_box: width, to_next_line: 1, to_next_cell: side };
    for _ in 0..TRADES_FOR_A_CELL * shape.area() {
        rows.trade(&mut cells, side, rng);
        columns.trade(&mut cells, side, rng);
    }
    Sudoku { shape, cells }
}

/// The rows or the columns of a grid, by the steps between the indices of their cells.
struct Lines {
    in_a_box: usize,
    to_next_line: usize,
    to_next_cell: usize,
}

impl Lines {
    /// Two lines that cross the same boxes swap one value. That repeats a value in each, which they
    /// swap in turn, until neither has a repeat.
    fn trade(&self, cells: &mut [u8], side: usize, rng: &mut Pcg32) {
        let mut below = |end: usize| rng.random_range(0..end as u32) as usize;
        let first = below(side);
        let first_of_box = first - first % self.in_a_box;
        let second = first_of_box + (first + 1 + below(self.in_a_box - 1)) % self.in_a_box;
        let cell = |line: usize, place: usize| line * self.to_next_line + place * self.to_next_cell;
        let mut next = Some(below(side));
        while let Some(place) = next {
            cells.swap(cell(first, place), cell(second, place));
            let value = cells[cell(first, place)];
            next = (0..side).find(|&other| other != place && cells[cell(first, other)] == value);
        }
    }
}
