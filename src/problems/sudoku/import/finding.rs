//! Something that has the form of a grid, and whether it is likely to be meant as one.
//!
//! A program is full of lists of numbers, and prose has tables, dates and long names. None of those
//! may raise an error. But a puzzle with a slip in it must not go unnoticed either.

use std::collections::{HashMap, HashSet};

use super::cell::{LONGEST_ROW, is_filled, is_pencilled, number_of};
use crate::i18n::Message;
use crate::model::Entry;
use crate::problems::sudoku::{Shape, Sudoku};

pub struct FoundGrid {
    pub entry: Entry<Sudoku>,
    pub likelihood: Likelihood,
    /// The number of cells.
    pub size: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    /// Other data, which is passed over in silence.
    Low,
    /// Perhaps what is left of a puzzle, which is passed over with a warning.
    Doubtful,
    /// A puzzle, in which a fault is an error.
    High,
}

impl FoundGrid {
    /// Judges how likely `entry`, which was read from `cells`, is to be a puzzle.
    pub fn new(entry: Entry<Sudoku>, cells: &[String]) -> Self {
        let mut finding = Self { entry, likelihood: Likelihood::Low, size: cells.len() };
        if is_a_matrix(cells) {
            return finding;
        }
        finding.likelihood =
            if finding.is_sound() { Likelihood::High } else { likelihood_of(cells) };
        if finding.entry.board.as_ref().is_ok_and(is_large_with_a_slip) {
            finding.likelihood = finding.likelihood.max(Likelihood::Doubtful);
        }
        finding
    }

    /// A finding that cannot be anything but a grid.
    pub fn certain(line: usize, board: Result<Sudoku, Message>) -> Self {
        let size = board.as_ref().map_or(0, |grid| grid.cells.len());
        Self { entry: Entry::new(line, board), likelihood: Likelihood::High, size }
    }

    #[must_use]
    pub fn meant_as_grid(self) -> Self {
        Self { likelihood: Likelihood::High, ..self }
    }

    pub fn is_likely(&self) -> bool {
        self.likelihood == Likelihood::High
    }

    /// Whether some reading of the cells is a grid that has givens, and no conflict among them.
    pub fn is_sound(&self) -> bool {
        let alternatives = self.entry.alternatives.iter().map(|alternative| &alternative.board);
        self.entry.board.iter().chain(alternatives).any(is_sound)
    }
}

pub fn is_sound(grid: &Sudoku) -> bool {
    // Much other data fits a 4×4, so it must have three values, as any with one solution does.
    let values = || HashSet::<&u8>::from_iter(grid.cells.iter().filter(|&&value| value != 0)).len();
    let has_givens = if grid.shape == Shape::ALL[0] { values() >= 3 } else { grid.givens() > 0 };
    has_givens && !grid.has_conflict()
}

/// Whether a 9×9 or larger has the few conflicts of one slip. Other tables have many more.
fn is_large_with_a_slip(grid: &Sudoku) -> bool {
    const MOST_CONFLICTS: usize = 3;
    let conflicts = grid.conflicts().take(MOST_CONFLICTS + 1).count();
    grid.shape.side() >= Shape::CLASSIC.side() && (1..=MOST_CONFLICTS).contains(&conflicts)
}

/// Whether the cells are a table of another kind that happens to fit a grid: a board of queens,
/// which has one or two values, or the symmetric matrix of a graph.
fn is_a_matrix(cells: &[String]) -> bool {
    let filled = Vec::from_iter(cells.iter().filter(|cell| is_filled(cell)));
    let side = cells.len().isqrt();
    let mirrored = |index: usize| &cells[index % side * side + index / side];
    let is_symmetric = || (0..side * side).all(|index| cells[index] == *mirrored(index));
    let has_few_values = HashSet::<&&String>::from_iter(&filled).len() <= 2;
    let has_blanks = filled.len() < cells.len();
    filled.len() >= side && (has_few_values || (has_blanks && is_symmetric()))
}

/// Whether the cells could be the first rows of a puzzle of that shape. A date or a number is not:
/// it repeats a digit, has few blanks, or has both zeros and dots.
pub fn resembles_rows(shape: Shape, cells: &[String]) -> bool {
    let (values, blanks): (Vec<&String>, Vec<&String>) = cells.iter().partition(|it| is_filled(it));
    let has_one_sign_for_blanks = blanks.iter().all(|blank| *blank == blanks[0]);
    let has_values_and_blanks = values.len() >= 2 && blanks.len() * 3 >= cells.len();
    let has_no_repeat = |row: &[String]| {
        let mut seen = HashSet::new();
        row.iter().filter(|cell| is_filled(cell)).all(|value| seen.insert(value))
    };
    has_one_sign_for_blanks
        && has_values_and_blanks
        && values.iter().all(|value| is_value(shape, value))
        && cells.chunks(shape.side().into()).all(has_no_repeat)
}

/// How much the cells are like those of a puzzle. A maze, a matrix or the digits of π are not: they
/// have few blanks, or few values, or one value everywhere.
fn likelihood_of(cells: &[String]) -> Likelihood {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for cell in cells.iter().filter(|cell| is_filled(cell)) {
        *counts.entry(cell).or_default() += 1;
    }
    let is_short = (usize::from(Shape::CLASSIC.side())..=LONGEST_ROW).contains(&cells.len());
    let is_cut_short = is_short && resembles_rows(Shape::CLASSIC, cells);
    let at_least = if is_cut_short { Likelihood::Doubtful } else { Likelihood::Low };
    let for_each_shape = Shape::ALL.map(|shape| likelihood_for(shape, cells.len(), &counts));
    for_each_shape.into_iter().fold(at_least, Ord::max)
}

/// `counts` has how often each symbol is there, among `size` cells.
fn likelihood_for(shape: Shape, size: usize, counts: &HashMap<&str, usize>) -> Likelihood {
    const MOST_TYPOS: usize = 2;
    /// With more typos than one in this many cells, it is data of another kind.
    const CELLS_FOR_A_TYPO: usize = 9;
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
    let givens: usize = values.iter().sum();
    // A puzzle gives from a tenth to three quarters of its cells.
    let has_givens_and_blanks = givens * 10 >= size && givens * 4 < size * 3;
    let has_most_values = values.len() * 2 > side;
    let are_values_spread = values.iter().all(|&count| count <= size.div_ceil(side) + 1);
    if !(has_givens_and_blanks && has_most_values && are_values_spread) {
        return Likelihood::Low;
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
    let is_large = shape.side() >= Shape::CLASSIC.side() && size > LONGEST_ROW;
    if has_few_slips {
        Likelihood::High
    } else if is_large && typos * CELLS_FOR_A_TYPO <= size {
        Likelihood::Doubtful
    } else {
        Likelihood::Low
    }
}

/// Whether any alphabet of a grid has the symbol.
fn is_value(shape: Shape, symbol: &str) -> bool {
    let is_letter = shape.side() > 9 && symbol.starts_with(char::is_alphabetic);
    let largest = if is_letter { shape.side() + 9 } else { shape.side() };
    number_of(symbol).is_some_and(|number| number <= largest)
}
