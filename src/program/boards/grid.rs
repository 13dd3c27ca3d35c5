//! A value read as a rectangle of cells.

use crate::grid::{Dimensions, Square};
use crate::program::recording::{Atom, Group, Value};

const LONGEST_SIDE: usize = 50;

/// A row and a column, as the program counts them.
pub type Coordinates = [i32; 2];

pub struct Grid {
    pub dimensions: Dimensions,
    /// The cells, in row order. A dict may have no entry for a cell.
    pub cells: Vec<Option<Atom>>,
}

impl Grid {
    /// Reads rows that are lists or strings, a dict, or a flat list of the cells of a square.
    pub fn of(value: Value) -> Option<Self> {
        match value.group() {
            Some(Group::Dict) => Self::of_coordinates(value)
                .or_else(|| Self::square(value.entries().map(|[_, cell]| cell.atom()).collect())),
            Some(Group::Set) => None,
            _ => Self::of_rows(value).or_else(|| Self::square(value.atoms()?)),
        }
    }

    fn new(rows: usize, columns: usize, cells: Vec<Option<Atom>>) -> Option<Self> {
        let is_side = |length| (2..=LONGEST_SIDE).contains(&length);
        let dimensions = Dimensions { rows: rows as u16, columns: columns as u16 };
        (is_side(rows) && is_side(columns) && cells.len() == rows * columns)
            .then_some(Self { dimensions, cells })
    }

    fn of_rows(value: Value) -> Option<Self> {
        let rows: Vec<Vec<Atom>> = value.items()?.map(Value::atoms).collect::<Option<_>>()?;
        let columns = rows.first()?.len();
        let cells = rows.iter().filter(|row| row.len() == columns).flatten().copied();
        Self::new(rows.len(), columns, cells.map(Some).collect())
    }

    fn square(cells: Vec<Atom>) -> Option<Self> {
        let side = cells.len().isqrt();
        Self::new(side, side, cells.into_iter().map(Some).collect())
    }

    /// Reads a dict whose keys are pairs of coordinates, from 0 or from 1.
    fn of_coordinates(value: Value) -> Option<Self> {
        let keys: Vec<[i64; 2]> =
            value.entries().map(|[key, _]| key.pair()).collect::<Option<_>>()?;
        let first = keys.iter().flatten().copied().min().filter(|first| (0..=1).contains(first))?;
        let side = |axis: usize| {
            let last = keys.iter().map(|key| key[axis] - first).max()?;
            Some(last as usize + 1).filter(|&side| side <= LONGEST_SIDE)
        };
        let [rows, columns] = [side(0)?, side(1)?];
        let mut cells = vec![None; rows * columns];
        for ([row, column], [_, cell]) in keys.iter().zip(value.entries()) {
            cells[(row - first) as usize * columns + (column - first) as usize] = Some(cell.atom());
        }
        Self::new(rows, columns, cells)
    }

    pub fn is_square(&self) -> bool {
        self.dimensions.rows == self.dimensions.columns
    }

    pub fn at(&self, square: Square) -> Option<Atom> {
        self.cells[self.dimensions.index(square)]
    }

    pub fn marked(&self, marker: Atom) -> impl Iterator<Item = Square> {
        self.dimensions.squares().filter(move |&square| self.at(square) == Some(marker))
    }
}

/// The square at a program's row and column, or `None` if it is off the board.
pub fn square_at(dimensions: Dimensions, [row, column]: Coordinates) -> Option<Square> {
    let square = Square::new(row.try_into().ok()?, column.try_into().ok()?);
    dimensions.contains(square).then_some(square)
}

pub fn transposed(places: &[Coordinates]) -> Vec<Coordinates> {
    places.iter().map(|&[row, column]| [column, row]).collect()
}
