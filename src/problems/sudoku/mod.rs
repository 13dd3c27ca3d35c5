//! Sudoku, from 4×4 to 25×25.

mod args;
mod candidates;
mod diagnosis;
#[cfg(feature = "gui")]
pub(super) mod editor;
mod fast;
mod generate;
mod grid;
mod import;
mod narrate;
pub mod picture;
mod rules;
mod saved;
mod shape;
pub mod small_board;
mod values;
mod writing;

use emath::Rect;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

pub use self::diagnosis::culprits;
pub use self::grid::Sudoku;
use self::rules::{Filling, Method};
pub use self::shape::Shape;
use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::Symmetry;
use crate::i18n::{Message, joined};
use crate::message;
use crate::model::{
    Algorithm, Axis, Board, Entry, Found, Generator, Growth, Instructions, Problem, ProblemInfo,
    Space, TextForm, Texts,
};
use crate::scene::{Scene, Switch, Switches, board};
use crate::search::Request;
use crate::search::backtracking::Backtracking;
use crate::validate::FieldError;

impl Default for Sudoku {
    fn default() -> Self {
        let grid_a =
            "79..4......4.1.87......2.6..56..1..3....5....3..8..71..8.2......35.8.1......6..58";
        import::read_one(grid_a).expect("the course's grid is well formed")
    }
}

pub static TEXT_FORM: TextForm = TextForm {
    problem: ProblemInfo::of::<Sudoku>(),
    read: |lines| Box::new(import::read(lines).map(Entry::erased)),
    forms: writing::FORMS,
    filled: |solution| solution.of::<Sudoku>().clone().into(),
};

impl Problem for Sudoku {
    const NAME: &'static str = "sudoku";
    const TAG: &'static str = "Sudoku";
    const TEXTS: Texts = Texts {
        title: message!("sudoku"),
        tab_title: message!("sudoku"),
        instructions: Instructions {
            about: message!("sudoku-about"),
            hint: message!("sudoku-hint"),
        },
        help: message!("sudoku-help"),
    };
    const GENERATOR: Option<Generator> = Some(Generator {
        sizes: &[4, 6, 9, 12, 16, 25],
        explain: generate::explain,
        size_of: |grid| grid.of::<Self>().shape.side().into(),
        make: |recipe, cancel_check| generate::generate(recipe, cancel_check).map(Board::from),
    });
    const RIVALS: Option<[&'static str; 2]> = Some(["rows", "fewest"]);
    const SWITCHES: &'static [&'static Switch] =
        &[picture::CANDIDATES, picture::INDICES, picture::BY_COLUMNS];

    type Solution = Self;
    type Saved = saved::Saved;

    fn algorithms() -> Vec<Algorithm<Self>> {
        let course = |name, title, method| {
            Algorithm::course(name, title, move |grid| Backtracking(Filling::new(grid, method)))
        };
        vec![
            Algorithm::fast(fast::solve),
            course("rows", message!("sudoku-algorithm-rows"), Method::Rows),
            course("columns", message!("sudoku-algorithm-columns"), Method::Columns),
            course("fewest", message!("sudoku-algorithm-fewest"), Method::Fewest),
            course("propagate", message!("sudoku-algorithm-propagate"), Method::Propagate),
        ]
    }

    fn from_saved(saved: saved::Saved) -> Result<Self, FieldError> {
        saved.try_into()
    }

    fn to_saved(&self) -> saved::Saved {
        self.into()
    }

    fn emptied(&self) -> Self {
        Self::empty(self.shape)
    }

    fn check(&self) -> Result<(), Message> {
        let conflict = self.has_conflict().then(|| self.conflicts().next()).flatten();
        conflict.map_or(Ok(()), |conflict| Err(self.describe(conflict)))
    }

    fn solution_bytes(&self) -> usize {
        size_of::<Self>() + self.cells.len()
    }

    /// The same puzzle, turned and with its values renamed, so that it is just as hard.
    fn varied(&self, rng: &mut Pcg32) -> Option<Self> {
        let shape = self.shape;
        let mut names = Vec::from_iter(0..=shape.side());
        names[1..].shuffle(rng);
        let mut symmetry = Symmetry::any(shape.dimensions(), rng);
        symmetry.transposes &= shape.box_height == shape.box_width;
        let source = |cell| shape.dimensions().index(symmetry.apply(shape.square(cell)));
        let cells = (0..shape.area()).map(|cell| names[usize::from(self.cells[source(cell)])]);
        Some(Self { shape, cells: cells.collect() })
    }

    fn printed(&self, solution: &Self) -> String {
        joined(solution.rows().map(|row| joined(row, " ")), "\n")
    }

    fn solution_line(&self, solution: &Self) -> String {
        solution.line()
    }

    fn growth(&self, cancel_check: CancelCheck) -> Result<Growth, Cancelled> {
        let axis = Axis {
            name: message!("sudoku-axis"),
            at: |count| message!("sudoku-at-size", count = count),
        };
        // The grid's own solution, with more and more of its empty cells emptied again.
        let mut solutions =
            Algorithm::usual().collect(self, Request::default(), cancel_check)?.solutions;
        let Some(full) = solutions.pop() else {
            return Ok(Growth::unavailable(axis, message!("sudoku-growth-no-solution")));
        };
        if full == *self {
            return Ok(Growth::unavailable(axis, message!("sudoku-growth-full")));
        }
        let side = f64::from(self.shape.side());
        let empty: Vec<usize> = self.empty_cells().collect();
        let board = |count: u16| {
            let mut grid = full.clone();
            for &cell in &empty[..count.into()] {
                grid.cells[cell] = 0;
            }
            grid
        };
        let counts = Vec::from_iter((1..=empty.len() as u16).rev().step_by(empty.len() / 10 + 1));
        let name = message!("sudoku-space", side = self.shape.side());
        let fillings = Space::new(name, move |n| side.powf(n));
        Ok(Growth::new(axis, counts.into_iter().rev(), board, vec![fillings]))
    }

    fn extent(&self, _: &Switches) -> Rect {
        board::extent(self.shape.dimensions())
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<Self>>) {
        picture::draw(self, scene, found);
    }
}
