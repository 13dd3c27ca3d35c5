//! Where a program keeps its queens, and how large its board is.

use std::collections::BTreeSet;

use super::super::fit::{self, Leeway};
use super::super::grid::{Coordinates, Grid};
use super::super::search::narrowed;
use super::super::sequence::{Encoding, FittingSequence, LONGEST, Sequence};
use crate::program::Call;
use crate::program::recording::{Atom, Group, Value};
use crate::program::variable::{Variable, VisibleVariables};

#[derive(Clone)]
pub enum Layout {
    /// The column of each row, or the row of each column.
    Vector(Sequence),
    /// A matrix, with what stands for a queen in it.
    Marks(Variable, Atom),
    /// A collection of squares, or a dict from rows to columns.
    Squares(Variable),
}

impl Layout {
    /// The layouts that explain the calls, each with its fit.
    pub fn fitting(root: Call, sequences: &[FittingSequence]) -> Vec<(Self, f32)> {
        let mut layouts = Vec::new();
        for variable in Variable::all_in(root.entry()) {
            let markers = markers(&variable, root).into_iter();
            layouts.extend(markers.map(|marker| Self::Marks(variable.clone(), marker)));
            layouts.push(Self::Squares(variable));
        }
        let tried = layouts.into_iter().filter_map(|layout| {
            let fit = fit::of(root, Leeway::None, |call| layout.read(call, call.entry()))?;
            Some((layout, fit))
        });
        let vectors = sequences.iter().map(|it| (Self::Vector(it.sequence.clone()), it.fit));
        tried.chain(vectors).collect()
    }

    pub fn variable(&self) -> &Variable {
        match self {
            Self::Vector(Sequence { variable, .. })
            | Self::Marks(variable, _)
            | Self::Squares(variable) => variable,
        }
    }

    pub fn encoding(&self) -> Option<Encoding> {
        match self {
            Self::Vector(sequence) => Some(sequence.encoding),
            _ => None,
        }
    }

    /// In a vector, the row is the rank of the choice.
    pub fn read(&self, call: Call, state: VisibleVariables) -> Option<Vec<Coordinates>> {
        match self {
            Self::Vector(sequence) => {
                let atoms = sequence.read(call, state)?;
                (0..).zip(atoms).map(|(row, atom)| Some([row, narrowed(atom.number()?)])).collect()
            }
            Self::Marks(variable, marker) => {
                let grid = Grid::of(variable.value_in(state)?)?;
                Some(grid.marked(*marker).map(|it| [it.row.into(), it.column.into()]).collect())
            }
            Self::Squares(variable) => squares_in(variable.value_in(state)?),
        }
    }

    /// Whether the queen that seems to be placed beforehand may be only what the array was filled
    /// with, as when the search starts at its second row by mistake.
    pub fn starts_on_filler(&self, root: Call) -> bool {
        let cells =
            self.variable().value_in(root.entry()).and_then(Value::atoms).unwrap_or_default();
        matches!(self.encoding(), Some(Encoding::Window { ahead: 1.., .. }))
            && cells.iter().all(|&cell| cell == cells[0])
    }

    /// The side of the matrix, or the length of the array.
    fn capacity(&self, root: Call) -> Option<usize> {
        match self {
            Self::Vector(sequence) => sequence.capacity(root),
            Self::Marks(variable, _) => {
                Some(Grid::of(variable.value_in(root.entry())?)?.dimensions.rows.into())
            }
            Self::Squares(_) => None,
        }
    }
}

fn squares_in(value: Value) -> Option<Vec<Coordinates>> {
    if value.group() == Some(Group::Dict) {
        let place =
            |entry: [Value; 2]| Some([entry[0].integer()?, entry[1].integer()?].map(narrowed));
        return value.entries().map(place).collect();
    }
    value.items()?.map(|item| Some(item.pair()?.map(narrowed))).collect()
}

/// What the first calls write in a square matrix.
fn markers(variable: &Variable, root: Call) -> BTreeSet<Atom> {
    const MOST: usize = 4;
    let grid_of = |call: Call| Grid::of(variable.value_in(call.entry())?).filter(Grid::is_square);
    let later = root.subtree().take(MOST).find(|it| variable.differs(root.entry(), it.entry()));
    let (Some(before), Some(after)) = (grid_of(root), later.and_then(grid_of)) else {
        return BTreeSet::new();
    };
    let written = before.cells.iter().zip(&after.cells).filter(|(old, new)| old != new);
    BTreeSet::from_iter(written.filter_map(|(_, new)| *new)).into_iter().take(MOST).collect()
}

/// How the program's numbers fall on a board.
pub struct Frame {
    pub size: u16,
    /// The program's numbers for the first row and the first column.
    pub origin: Coordinates,
    pub is_sure: bool,
}

impl Frame {
    pub fn of(layout: &Layout, root: Call) -> Option<Self> {
        let is_vector = layout.encoding().is_some();
        let mut most_queens = 0;
        let mut numbers = BTreeSet::new();
        // A call that is refused on entry may be off the board.
        for call in
            fit::wide_sample(root).filter(|call| !call.is_leaf() || !call.is_failure() || is_vector)
        {
            let places = layout.read(call, call.entry()).unwrap_or_default();
            most_queens = most_queens.max(places.len());
            numbers.extend(places.iter().flat_map(|place| &place[usize::from(is_vector)..]));
        }
        let lowest: i32 = *numbers.first()?;
        let highest = usize::try_from(*numbers.last()?).ok()?;
        // A matrix that is never cleared ends with more queens than it has rows.
        let rows_needed = if matches!(layout, Layout::Marks(..)) { 0 } else { most_queens };
        let least = rows_needed.max(highest + usize::from(lowest < 1));
        let stated = stated_size(root, least);
        let capacity = layout.capacity(root).filter(|&capacity| capacity >= least);
        // A matrix whose first row and column are never used is numbered from 1.
        let has_spare_line = !is_vector && lowest >= 1 && capacity == Some(highest + 1);
        let size = stated.or(capacity.filter(|_| !has_spare_line)).unwrap_or(least);
        let first = i32::from(lowest >= 1 && highest >= size);
        let origin = [if is_vector { 0 } else { first }, first];
        // With as many queens as columns, the board has been seen whole.
        let is_filled = most_queens == size && highest + usize::from(lowest < 1) == size;
        let is_sure = stated.is_some() || is_filled || capacity == Some(size) && size <= least + 1;
        // Bit masks would pass for the columns of a huge board with very few queens.
        let is_credible = is_sure || capacity.is_some() || size <= 2 * most_queens;
        (is_credible && size <= LONGEST).then_some(Self { size: size as u16, origin, is_sure })
    }
}

pub fn is_name_of_size(name: &str) -> bool {
    const NAMES: [&str; 6] = ["n", "size", "taille", "dim", "board_size", "side"];
    NAMES.contains(&name.trim_start_matches('_').to_lowercase().as_str())
}

/// The smallest constant of the program that can be the size of its board, and seems to be.
fn stated_size(root: Call, least: usize) -> Option<usize> {
    let size_in = |variable: Variable| {
        let size = usize::try_from(variable.integer_in(root.entry())?).ok()?;
        let is_named = is_name_of_size(variable.own_name(root.values()));
        let is_constant = fit::sample(root).all(|it| !variable.differs(root.entry(), it.entry()));
        (is_constant && (size == least || is_named && size > least)).then_some(size)
    };
    Variable::all_in(root.entry()).into_iter().filter_map(size_in).min()
}
