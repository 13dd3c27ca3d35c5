//! n queens on an n×n board, with queens fixed in advance and blocked squares.

mod args;
mod attacks;
mod comparisons;
#[cfg(feature = "gui")]
mod editor;
mod fast;
pub mod lines;
mod narrate;
pub mod picture;
mod rules;
pub mod small_board;

use std::collections::BTreeSet;

use emath::Rect;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use self::lines::Line;
use self::rules::{Method, Placing};
use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::{Dimensions, Square, Symmetry};
use crate::i18n::{Message, joined};
use crate::message;
use crate::model::{
    Algorithm, Approach, Axis, Found, Growth, Instructions, Problem, Scaling, Space, Texts,
};
use crate::scene::{Scene, Switch, Switches, board};
use crate::search::Goal;
use crate::search::backtracking::Backtracking;
use crate::validate::{FieldError, RawSquare, SizeRange};

const SIZES: SizeRange = SizeRange::up_to(1000);
/// A line of the board must fit in the bits of a `u32`.
const LARGEST_ENUMERATED: u16 = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    pub size: u16,
    pub fixed: BTreeSet<Square>,
    pub blocked: BTreeSet<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Placement {
    /// The queen's column on each row.
    pub columns: Vec<Option<u16>>,
    /// Whether people are shown the row for each column, as the `columns` program prints it.
    #[serde(skip)]
    transposed: bool,
}

impl Placement {
    fn new(size: u16, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut columns = vec![None; size.into()];
        for queen in queens {
            columns[usize::from(queen.row)] = Some(queen.column);
        }
        Self { columns, transposed: false }
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        (0..).zip(&self.columns).filter_map(|(row, column)| Some(Square::new(row, (*column)?)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    size: i64,
    #[serde(default)]
    queens: Vec<RawSquare>,
    #[serde(default)]
    blocked: Vec<RawSquare>,
}

impl Queens {
    pub fn empty(size: u16) -> Self {
        Self { size, fixed: BTreeSet::new(), blocked: BTreeSet::new() }
    }

    fn dimensions(&self) -> Dimensions {
        Dimensions::square(self.size)
    }
}

impl Default for Queens {
    fn default() -> Self {
        Self::empty(8)
    }
}

impl Problem for Queens {
    const NAME: &'static str = "queens";
    const TAG: &'static str = "Queens";
    const TEXTS: Texts = Texts {
        title: message!("queens"),
        tab_title: message!("queens"),
        instructions: Instructions {
            about: message!("queens-about"),
            hint: message!("queens-hint"),
        },
        help: message!("queens-help"),
    };
    const RIVALS: Option<[&'static str; 2]> = Some(["filter", "rows"]);
    const SWITCHES: &'static [&'static Switch] = &[picture::MATRIX];

    type Solution = Placement;
    type Saved = Saved;

    fn algorithms() -> Vec<Algorithm<Self>> {
        let course = |name, title, method| {
            Algorithm::course(name, title, move |board| Backtracking(Placing::new(board, method)))
        };
        vec![
            Algorithm::fast(fast::solve),
            course("rows", message!("queens-algorithm-rows"), Method::Rows),
            course("columns", message!("queens-algorithm-columns"), Method::Columns),
            course("filter", message!("queens-algorithm-filter"), Method::Filter),
        ]
    }

    fn from_saved(saved: Saved) -> Result<Self, FieldError> {
        let size = SIZES.validate(saved.size).map_err(FieldError::in_field("size"))?;
        let board = Dimensions::square(size);
        let fixed = board.validate_all("queens", &saved.queens)?;
        Ok(Self { size, fixed, blocked: board.validate_all("blocked", &saved.blocked)? })
    }

    fn to_saved(&self) -> Saved {
        let [queens, blocked] = [&self.fixed, &self.blocked].map(RawSquare::list);
        Saved { size: self.size.into(), queens, blocked }
    }

    fn emptied(&self) -> Self {
        Self::empty(self.size)
    }

    fn check(&self) -> Result<(), Message> {
        let board = self.dimensions();
        if let Some(square) = self.fixed.intersection(&self.blocked).next() {
            return Err(message!("queens-on-blocked", square = square.on(board)));
        }
        match Line::clashes(self.size, self.fixed.iter().copied()).next() {
            Some([first, second]) => {
                Err(message!("queens-clash", first = first.on(board), second = second.on(board)))
            }
            None => Ok(()),
        }
    }

    fn within_reach(&self, approach: Approach, goal: Goal) -> Result<(), Message> {
        if self.size > LARGEST_ENUMERATED && !(approach == Approach::Fast && goal == Goal::First) {
            return Err(message!("queens-too-large", max = LARGEST_ENUMERATED));
        }
        Ok(())
    }

    /// A bare board gets a blocked square, and any other is turned.
    fn varied(&self, rng: &mut Pcg32) -> Option<Self> {
        let mut board = self.emptied();
        if *self == board {
            board.blocked.insert(self.dimensions().any_square(rng));
        } else {
            let symmetry = Symmetry::any(self.dimensions(), rng);
            board.fixed.extend(self.fixed.iter().map(|&queen| symmetry.apply(queen)));
            board.blocked.extend(self.blocked.iter().map(|&square| symmetry.apply(square)));
        }
        Some(board)
    }

    fn printed(&self, solution: &Placement) -> String {
        format!("[{}]", self.solution_line(solution).replace(' ', ", "))
    }

    fn solution_line(&self, solution: &Placement) -> String {
        let mut queens: Vec<Square> = solution.queens().collect();
        if solution.transposed {
            queens.sort_by_key(|queen| queen.column);
            return joined(queens.iter().map(|queen| queen.row), " ");
        }
        joined(queens.iter().map(|queen| queen.column), " ")
    }

    fn growth(&self, _: CancelCheck) -> Result<Growth, Cancelled> {
        let placements = Space::new(message!("queens-space"), |n| {
            (0..n as u32).map(|placed| n * n - f64::from(placed)).product()
        });
        let spaces = vec![placements, Space::powers(), Space::factorials()];
        Ok(Growth::new(Axis::of_n(), 1..=16, Self::empty, spaces))
    }

    fn scaling(&self) -> Option<Scaling> {
        let size_if_bare = (*self == self.emptied()).then_some(self.size);
        Some(Scaling::new(size_if_bare, SizeRange::up_to(LARGEST_ENUMERATED), Self::empty))
    }

    fn extent(&self, _: &Switches) -> Rect {
        board::extent(self.dimensions())
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<Placement>>) {
        picture::ground(self, scene);
        match found {
            Some(found) => picture::queens(self, scene, found.solution.queens(), found.ink()),
            None => picture::attacks(self, scene, &[]),
        }
        scene.rulers(self.dimensions());
    }
}
