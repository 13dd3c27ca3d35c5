//! Something that has the form of a grid, and whether it is likely to be meant as one.
//!
//! A program is full of lists of numbers, and prose has tables, dates and long names. None of those
//! may raise an error. But a puzzle with a slip in it must not go unnoticed either.

use std::collections::{HashMap, HashSet};

use super::cell::{is_filled, is_pencilled, number_of};
use crate::i18n::Message;
use crate::model::Entry;
use crate::problems::sudoku::{Shape, Sudoku};

pub struct Finding {
    pub entry: Entry<Sudoku>,
    pub is_likely: bool,
    /// How many cells it has.
    pub size: usize,
}

impl Finding {
    /// What has been made of these cells.
    pub fn new(entry: Entry<Sudoku>, cells: &[String]) -> Self {
        let mut finding = Self { entry, is_likely: false, size: cells.len() };
        finding.is_likely =
            (finding.is_sound() || resembles_a_puzzle(cells)) && !is_a_matrix(cells);
        finding
    }

    /// For what cannot be anything but a grid.
    pub fn certain(line: usize, board: Result<Sudoku, Message>) -> Self {
        let size = board.as_ref().map_or(0, |grid| grid.cells.len());
        Self { entry: Entry::new(line, board), is_likely: true, size }
    }

    #[must_use]
    pub fn meant_as_grid(self) -> Self {
        Self { is_likely: true, ..self }
    }

    /// Whether it can be read as a grid that has givens, and no conflict among them.
    pub fn is_sound(&self) -> bool {
        let readings = self.entry.readings.iter().map(|reading| &reading.board);
        self.entry.board.iter().chain(readings).any(is_sound)
    }
}

pub fn is_sound(grid: &Sudoku) -> bool {
    // So much fits a 4×4 that it needs the three values without which it has several solutions.
    let values = || HashSet::<&u8>::from_iter(grid.cells.iter().filter(|&&value| value != 0)).len();
    let has_givens = if grid.shape == Shape::ALL[0] { values() >= 3 } else { grid.givens() > 0 };
    has_givens && !grid.has_conflict()
}

/// Whether the cells are a table of another kind that happens to fit a grid: a board of queens, which
/// has one or two values, or the symmetric matrix of a graph.
fn is_a_matrix(cells: &[String]) -> bool {
    let filled = Vec::from_iter(cells.iter().filter(|cell| is_filled(cell)));
    let side = cells.len().isqrt();
    let mirrored = |index: usize| &cells[index % side * side + index / side];
    let is_symmetric = || (0..side * side).all(|index| cells[index] == *mirrored(index));
    let has_few_values = HashSet::<&&String>::from_iter(&filled).len() <= 2;
    let has_blanks = filled.len() < cells.len();
    filled.len() >= side && (has_few_values || (has_blanks && is_symmetric()))
}

/// Whether the cells are those of a puzzle, but for a slip or two. A maze, a matrix or the digits
/// of π are not: they have few blanks, or few values, or one value everywhere.
fn resembles_a_puzzle(cells: &[String]) -> bool {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for cell in cells.iter().filter(|cell| is_filled(cell)) {
        *counts.entry(cell).or_default() += 1;
    }
    Shape::ALL.into_iter().any(|shape| resembles(shape, cells.len(), &counts))
}

/// `counts` has how often each symbol is there, among `size` cells.
fn resembles(shape: Shape, size: usize, counts: &HashMap<&str, usize>) -> bool {
    const MOST_TYPOS: usize = 2;
    let side = usize::from(shape.side());
    let mut values = Vec::new();
    let mut typos = 0;
    for (&symbol, &count) in counts {
        if is_value(shape, symbol) {
            values.push(count);
        } else if !is_pencilled(symbol) || symbol.len() == 2 {
            typos += count;
        }
    }
    // So much resembles a 4×4 that its other slips are judged by its rows, in `rows/slips.rs`.
    let is_smallest = shape == Shape::ALL[0];
    let has_few_slips = if size.is_multiple_of(shape.area()) {
        typos <= if is_smallest { 0 } else { MOST_TYPOS }
    } else {
        // A lost comma makes one bad cell of two good ones.
        let lost_commas = shape.area().saturating_sub(size).min(MOST_TYPOS);
        typos <= lost_commas && !is_smallest && size * 2 >= shape.area()
    };
    let givens: usize = values.iter().sum();
    // From a tenth to three quarters of the cells.
    let has_givens_and_blanks = givens * 10 >= size && givens * 4 < size * 3;
    let has_most_values = values.len() * 2 > side;
    let are_values_spread = values.iter().all(|&count| count <= size.div_ceil(side) + 1);
    has_few_slips && has_givens_and_blanks && has_most_values && are_values_spread
}

/// Whether any alphabet of a grid has the symbol.
fn is_value(shape: Shape, symbol: &str) -> bool {
    let is_letter = shape.side() > 9 && symbol.starts_with(char::is_alphabetic);
    let largest = if is_letter { shape.side() + 9 } else { shape.side() };
    number_of(symbol).is_some_and(|number| number <= largest)
}
