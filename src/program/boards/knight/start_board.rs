//! The board that a program's knight moves on.

use std::collections::BTreeSet;

use super::super::fit;
use super::super::grid::{Coordinates, Grid, square_at};
use super::super::inputs::Inputs;
use super::trail::Trail;
use crate::grid::{Dimensions, Square};
use crate::program::Call;
use crate::program::recording::Atom;
use crate::program::variable::{Variable, VisibleVariables};

/// A rectangle of the program's places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub origin: Coordinates,
    pub dimensions: Dimensions,
}

impl Area {
    /// The smallest area that holds all the places.
    fn around(places: &BTreeSet<Coordinates>) -> Option<Self> {
        const LONGEST_SIDE: i32 = 50;
        let range = |axis: usize| {
            let lines = BTreeSet::from_iter(places.iter().map(|place| place[axis]));
            let side = Some(lines.last()? - lines.first()? + 1).filter(|&it| it <= LONGEST_SIDE)?;
            Some((*lines.first()?, side as u16))
        };
        let [(top, rows), (left, columns)] = [range(0)?, range(1)?];
        Some(Self { origin: [top, left], dimensions: Dimensions { rows, columns } })
    }

    pub fn square(self, [row, column]: Coordinates) -> Option<Square> {
        square_at(self.dimensions, [row - self.origin[0], column - self.origin[1]])
    }
}

/// The matrix in which a program marks the squares that it has visited.
pub struct Marks {
    pub variable: Variable,
    /// What a square holds until it is visited.
    free: Option<Atom>,
    /// The program's number for the matrix's first row and column.
    first: i32,
}

impl Marks {
    pub fn find(trail: &Trail, root: Call) -> Option<Self> {
        let variables = Variable::all_in(root.entry());
        let mut attempts = variables.iter().flat_map(|it| [0, 1].map(|first| (it, first)));
        attempts.find_map(|(variable, first)| Self::in_variable(variable, first, trail, root))
    }

    /// Returns `None` unless nine in ten of the calls that go on have first marked their square.
    fn in_variable(variable: &Variable, first: i32, trail: &Trail, root: Call) -> Option<Self> {
        let mut marks = Self { variable: variable.clone(), free: None, first };
        let start = trail.place(root.entry());
        let goes_on = |call: &Call| !call.is_leaf() && trail.place(call.entry()) != start;
        let cell_of =
            |call: Call, state: VisibleVariables| marks.cell(state, trail.place(call.entry())?);
        let free = cell_of(fit::sample(root).find(goes_on)?, root.entry())?;
        let is_marked = |call: Call| {
            let cell = call.child(0).and_then(|child| cell_of(call, child.entry()));
            cell.is_some_and(|cell| cell != free)
        };
        let marked = Vec::from_iter(fit::sample(root).filter(goes_on).map(is_marked));
        let agrees = 10 * marked.iter().filter(|&&is| is).count() >= 9 * marked.len();
        marks.free = free;
        agrees.then_some(marks)
    }

    fn grid(&self, state: VisibleVariables) -> Option<Grid> {
        Grid::of(self.variable.value_in(state)?)
    }

    fn cell(&self, state: VisibleVariables, place: Coordinates) -> Option<Option<Atom>> {
        let grid = self.grid(state)?;
        // A negative index may count from the end.
        let index = |line: i32, length: u16| {
            if line < 0 { line + i32::from(length) } else { line - self.first }
        };
        let Dimensions { rows, columns } = grid.dimensions;
        Some(
            grid.at(square_at(grid.dimensions, [index(place[0], rows), index(place[1], columns)])?),
        )
    }

    fn free_places(&self, state: VisibleVariables) -> Option<BTreeSet<Coordinates>> {
        let grid = self.grid(state)?;
        let free = grid.dimensions.squares().filter(|&square| grid.at(square) == self.free);
        Some(free.map(|it| [it.row, it.column].map(|line| i32::from(line) + self.first)).collect())
    }
}

pub struct StartBoard {
    pub area: Area,
    pub marks: Option<Marks>,
    pub blocked: BTreeSet<Square>,
    /// See [`Puzzle::is_stated`](super::super::Puzzle::is_stated).
    pub is_stated: bool,
    /// Whether the board is stated, and is seen to have no blocked square.
    pub is_sure: bool,
    /// Whether the knight goes on from beyond the matrix of marks, as a negative index allows.
    pub is_overstepped: bool,
}

impl StartBoard {
    pub fn of(trail: &Trail, root: Call) -> Option<Self> {
        // A call that is refused on entry may be off the board.
        let visitors = root.subtree().filter(|call| !call.is_leaf() || call.is_success());
        let mut visited = BTreeSet::new();
        visited.extend(visitors.filter_map(|call| trail.place(call.entry())));
        let reached = Area::around(&visited)?;
        let marks = Marks::find(trail, root);
        let inputs = Inputs::of(root);
        let is_given = |area: Area| {
            let Dimensions { rows, columns } = area.dimensions;
            inputs.has_size(rows.into()) && inputs.has_size(columns.into())
        };
        let longest_path = root.subtree().map(|call| call.depth() + 1).max()?;
        let is_filled = longest_path >= reached.dimensions.area();
        // The numbers up to 2 are more likely to be a start square or a first step.
        let is_written_out =
            is_filled && marks.is_none() && inputs.sizes().all(|(_, size)| size <= 2);
        let bare = |marks| Self {
            is_stated: is_given(reached) || is_written_out,
            area: reached,
            marks,
            blocked: BTreeSet::new(),
            is_sure: is_given(reached) && visited.len() == reached.dimensions.area(),
            is_overstepped: false,
        };
        // A border is not free, and so is left out.
        let Some(mut free) = marks.as_ref().and_then(|it| it.free_places(root.entry())) else {
            return Some(bare(marks));
        };
        free.extend(trail.place(root.entry()));
        let area = Area::around(&free)?;
        // A matrix can be larger than the board, as when its row 0 is not used.
        if area != reached && (is_filled || free.len() == 1) {
            return Some(bare(marks));
        }
        let free = BTreeSet::from_iter(free.into_iter().filter_map(|place| area.square(place)));
        let blocked =
            BTreeSet::from_iter(area.dimensions.squares().filter(|it| !free.contains(it)));
        let is_overstepped = reached.dimensions.rows > area.dimensions.rows
            || reached.dimensions.columns > area.dimensions.columns;
        // Squares that an earlier search has left marked would pass for blocked ones.
        let is_sure = (area == reached || is_given(area)) && blocked.is_empty();
        let is_stated = is_sure || (is_overstepped && blocked.is_empty());
        Some(Self { area, marks, is_stated, is_sure, is_overstepped, blocked })
    }
}
