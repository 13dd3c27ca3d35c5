//! The knight's tour of a rectangle, open or closed, with blocked squares.

mod args;
#[cfg(feature = "gui")]
mod editor;
mod fast;
mod narrate;
mod padded_board;
pub mod path_picture;
pub mod picture;
mod rules;
pub mod small_board;

use std::collections::BTreeSet;

use emath::Rect;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

pub use self::padded_board::JUMPS;
use self::path_picture::{Colouring, Path};
use self::rules::{Method, Touring};
use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::{Dimensions, Square};
use crate::i18n::{Message, joined};
use crate::message;
use crate::model::{
    Algorithm, Approach, Axis, Found, Growth, Instructions, Problem, ProblemInfo, Scaling, Space,
    Starts, Suggestion, Texts, Variant,
};
use crate::scene::{Ink, Scene, Switch, Switches};
use crate::search::Goal;
use crate::search::backtracking::Backtracking;
use crate::validate::{FieldError, RawSquare, SizeRange};

const SIDES: SizeRange = SizeRange::up_to(1000);
const LARGEST_FOR_COURSE: u16 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knight {
    pub dimensions: Dimensions,
    pub start: Square,
    pub closed: bool,
    pub blocked: BTreeSet<Square>,
}

/// The squares in the order of their visit.
pub type Tour = Vec<Square>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    rows: i64,
    columns: i64,
    start: RawSquare,
    #[serde(default)]
    closed: bool,
    #[serde(default)]
    blocked: Vec<RawSquare>,
}

impl Knight {
    pub fn plain(dimensions: Dimensions, start: Square) -> Self {
        Self { dimensions, start, closed: false, blocked: BTreeSet::new() }
    }

    fn free_squares(&self) -> usize {
        self.dimensions.area() - self.blocked.len()
    }

    fn draw_path(&self, scene: &mut Scene, squares: &[Square], colouring: Colouring) {
        self.draw_ground(scene, squares);
        Path { board: self, squares, colouring }.draw(scene);
        picture::rulers(self, scene);
    }

    fn draw_tour(&self, scene: &mut Scene, squares: &Tour) {
        self.draw_ground(scene, squares);
        Path { board: self, squares, colouring: Colouring::Ramp }.draw_from_start(scene);
        picture::rulers(self, scene);
    }

    fn draw_ground(&self, scene: &mut Scene, path: &[Square]) {
        // Small chequers would only be noise behind a path that covers the board.
        if scene.scale < 24.0 && path.len() * 2 > self.free_squares() {
            picture::faint_ground(self, scene);
        } else {
            picture::ground(self, scene);
        }
    }

    /// Each jump changes colour, so the length of a tour tells the colour that it ends on.
    fn last_square_is_light(&self) -> bool {
        self.start.is_light() == (self.free_squares() % 2 == 1)
    }
}

fn written(path: &[Square]) -> String {
    joined(path.iter().map(|Square { row, column }| format!("({row},{column})")), " ")
}

impl Default for Knight {
    fn default() -> Self {
        Self::plain(Dimensions::square(8), Square::new(7, 0))
    }
}

impl Problem for Knight {
    const NAME: &'static str = "knight";
    const TAG: &'static str = "Knight";
    const TEXTS: Texts = Texts {
        title: message!("knight"),
        tab_title: message!("knight"),
        instructions: Instructions {
            about: message!("knight-about"),
            hint: message!("knight-hint"),
        },
        help: message!("knight-help"),
    };
    const RIVALS: Option<[&'static str; 2]> = Some(["plain", "warnsdorff"]);
    const SWITCHES: &'static [&'static Switch] = &[picture::BORDER];

    type Solution = Tour;
    type Saved = Saved;

    fn algorithms() -> Vec<Algorithm<Self>> {
        let course = |name, title, method| {
            Algorithm::course(name, title, move |board| Backtracking(Touring::new(board, method)))
        };
        vec![
            Algorithm::fast(fast::solve),
            course("plain", message!("knight-algorithm-plain"), Method::Plain),
            course("greedy", message!("knight-algorithm-greedy"), Method::Greedy),
            course("warnsdorff", message!("knight-algorithm-warnsdorff"), Method::Warnsdorff),
        ]
    }

    fn from_saved(saved: Saved) -> Result<Self, FieldError> {
        let dimensions = Dimensions {
            rows: SIDES.validate(saved.rows).map_err(FieldError::in_field("rows"))?,
            columns: SIDES.validate(saved.columns).map_err(FieldError::in_field("columns"))?,
        };
        let start = dimensions.validate(saved.start).map_err(FieldError::in_field("start"))?;
        let blocked = dimensions.validate_all("blocked", &saved.blocked)?;
        Ok(Self { dimensions, start, closed: saved.closed, blocked })
    }

    fn to_saved(&self) -> Saved {
        Saved {
            rows: self.dimensions.rows.into(),
            columns: self.dimensions.columns.into(),
            start: self.start.into(),
            closed: self.closed,
            blocked: RawSquare::list(&self.blocked),
        }
    }

    fn emptied(&self) -> Self {
        Self::plain(self.dimensions, Square::default())
    }

    fn check(&self) -> Result<(), Message> {
        if self.blocked.contains(&self.start) {
            return Err(message!("knight-start-blocked", square = self.start.on(self.dimensions)));
        }
        Ok(())
    }

    fn within_reach(&self, approach: Approach, _: Goal) -> Result<(), Message> {
        if approach == Approach::Course
            && self.dimensions.rows.max(self.dimensions.columns) > LARGEST_FOR_COURSE
        {
            return Err(message!("knight-too-large", max = LARGEST_FOR_COURSE));
        }
        Ok(())
    }

    fn solution_bytes(&self) -> usize {
        self.free_squares() * size_of::<Square>()
    }

    /// The variant starts on a random square.
    fn varied(&self, rng: &mut Pcg32) -> Option<Self> {
        let start = Some(self.dimensions.any_square(rng)).filter(|it| !self.blocked.contains(it));
        Some(Self { start: start.unwrap_or(self.start), ..self.clone() })
    }

    fn printed(&self, tour: &Tour) -> String {
        let squares = tour.iter().map(|Square { row, column }| format!("({row}, {column})"));
        format!("[{}]", joined(squares, ", "))
    }

    fn solution_line(&self, tour: &Tour) -> String {
        written(tour)
    }

    fn solution_preview(&self, tour: &Tour) -> String {
        const SQUARES: usize = 20;
        written(&tour[..tour.len().min(SQUARES)])
    }

    fn growth(&self, _: CancelCheck) -> Result<Growth, Cancelled> {
        let axis =
            Axis { name: message!("size"), at: |count| message!("knight-at-size", count = count) };
        // An n×n board has 8(n−1)(n−2) jumps.
        let bound = Space::new(message!("knight-space"), |n| {
            (8.0 * (n - 1.0) * (n - 2.0) / (n * n)).powf(n * n)
        });
        let board = |side| Self::plain(Dimensions::square(side), Square::default());
        Ok(Growth::new(axis, 3..=8, board, vec![bound]))
    }

    fn starts(&self) -> Option<Starts> {
        const MOST_SQUARES: usize = 2500;
        /// Up to this many squares, a search that finds no tour is over in moments.
        const MOST_SQUARES_EXHAUSTED: usize = 30;
        let dimensions = self.dimensions;
        if dimensions.area() > MOST_SQUARES {
            return None;
        }
        let variant = |start: Square| Variant {
            place: crate::scene::board::cell(start),
            is_light: start.is_light(),
            name: message!("square", square = start.on(dimensions)),
            board: Self { start, ..self.clone() }.into(),
        };
        let starts = dimensions.squares().filter(|at| !self.blocked.contains(at));
        let is_small = self.free_squares() <= MOST_SQUARES_EXHAUSTED;
        let board = Self::plain(Dimensions::square(5), Square::default());
        let is_example = *self == Self { start: self.start, ..board.clone() };
        let algorithm = if is_small { "warnsdorff" } else { "greedy" };
        Some(Starts {
            variants: starts.map(variant).collect(),
            algorithm: ProblemInfo::of::<Self>().algorithm(algorithm).ok()?,
            example: (!is_example)
                .then(|| Suggestion { name: message!("knight-map-example"), board: board.into() }),
        })
    }

    fn scaling(&self) -> Option<Scaling> {
        let Self { dimensions, start, closed, .. } = *self;
        let board = move |side| {
            let resized = Dimensions::square(side);
            // A start on the last row or column stays on it, and so a corner stays a corner.
            let follow = |index: u16, count: u16| {
                if index > 0 && index + 1 == count { side - 1 } else { index.min(side - 1) }
            };
            let start = Square::new(
                follow(start.row, dimensions.rows),
                follow(start.column, dimensions.columns),
            );
            Self { closed, ..Self::plain(resized, start) }
        };
        let own_size = (board(dimensions.rows) == *self).then_some(dimensions.rows);
        Some(Scaling::new(own_size, SizeRange::up_to(LARGEST_FOR_COURSE), board))
    }

    fn extent(&self, switches: &Switches) -> Rect {
        picture::extent(self, switches)
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<Tour>>) {
        match found {
            Some(found) if found.whole => self.draw_tour(scene, found.solution),
            Some(found) => self.draw_path(scene, found.solution, Colouring::Plain(Ink::Path)),
            None => self.draw_path(scene, &[self.start], Colouring::Plain(Ink::Path)),
        }
    }
}
