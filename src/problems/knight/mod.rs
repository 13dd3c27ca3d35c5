//! The knight's tour of a rectangle, open or closed, with blocked squares.

mod editor;
mod fast;
mod narrate;
mod padded_board;
mod picture;
mod rules;

use std::collections::BTreeSet;

use emath::Rect;
use serde::{Deserialize, Serialize};

use self::rules::{Method, Touring};
use crate::compare::{Growth, Space, Variant};
use crate::grid::{Dimensions, Square, WrittenSquare};
use crate::i18n::{Message, Voice, joined};
use crate::message;
use crate::model::{Algorithm, Found, Problem};
use crate::scene::{Ink, Scene, Switches};
use crate::search::backtracking::Backtracking;
use crate::search::{Goal, Halt, Pulse};
use crate::validate::{Bounds, Misfit};

const SIDES: Bounds = Bounds::up_to(1000);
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
    start: WrittenSquare,
    #[serde(default)]
    closed: bool,
    #[serde(default)]
    blocked: Vec<WrittenSquare>,
}

#[derive(clap::Args)]
pub struct Setup {
    /// The side of the board, or ROWSxCOLUMNS, each from 1 to 1000
    #[arg(long, value_name = "SIZE", default_value = "8", allow_hyphen_values = true)]
    size: String,
    /// The first square
    #[arg(long, value_name = "R,C", default_value = "0,0", allow_hyphen_values = true)]
    start: WrittenSquare,
    /// End one jump from the start
    #[arg(long)]
    closed: bool,
    /// A square that the knight may not visit; may be repeated
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    block: Vec<WrittenSquare>,
}

impl Knight {
    pub fn plain(dimensions: Dimensions, start: Square) -> Self {
        Self { dimensions, start, closed: false, blocked: BTreeSet::new() }
    }

    fn free_squares(&self) -> usize {
        self.dimensions.area() - self.blocked.len()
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
    const SWITCHES: &'static [&'static str] = &[picture::BORDER];

    type Solution = Tour;
    type Saved = Saved;
    type Setup = Setup;
    type Editor = editor::KnightEditor;

    fn algorithms() -> Vec<Algorithm<Self>> {
        let course = |name, method| {
            Algorithm::course(name, move |board| Backtracking(Touring::new(board, method)))
        };
        vec![
            Algorithm::fast(fast::solve),
            course("plain", Method::Plain),
            course("greedy", Method::Greedy),
            course("warnsdorff", Method::Warnsdorff),
        ]
    }

    fn from_setup(Setup { size, start, closed, block }: Setup) -> Result<Self, Message> {
        let (rows, columns) = size.split_once(['x', 'X', '×']).unwrap_or((&size, &size));
        let (rows, columns) = (SIDES.parse(rows)?.into(), SIDES.parse(columns)?.into());
        Ok(Self::from_saved(Saved { rows, columns, start, closed, blocked: block })?)
    }

    fn from_saved(saved: Saved) -> Result<Self, Misfit> {
        let dimensions = Dimensions {
            rows: SIDES.admit(saved.rows).map_err(Misfit::in_field("rows"))?,
            columns: SIDES.admit(saved.columns).map_err(Misfit::in_field("columns"))?,
        };
        let start = dimensions.admit(saved.start).map_err(Misfit::in_field("start"))?;
        let blocked = dimensions.admit_all("blocked", &saved.blocked)?;
        Ok(Self { dimensions, start, closed: saved.closed, blocked })
    }

    fn to_saved(&self) -> Saved {
        Saved {
            rows: self.dimensions.rows.into(),
            columns: self.dimensions.columns.into(),
            start: self.start.into(),
            closed: self.closed,
            blocked: WrittenSquare::list(&self.blocked),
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

    fn within_reach(&self, fast: bool, _: Goal) -> Result<(), Message> {
        if !fast && self.dimensions.rows.max(self.dimensions.columns) > LARGEST_FOR_COURSE {
            return Err(message!("knight-too-large", most = LARGEST_FOR_COURSE));
        }
        Ok(())
    }

    fn solution_bytes(&self) -> usize {
        self.free_squares() * size_of::<Square>()
    }

    fn solution_line(&self, tour: &Tour) -> String {
        written(tour)
    }

    fn solution_preview(&self, tour: &Tour) -> String {
        const SQUARES: usize = 20;
        written(&tour[..tour.len().min(SQUARES)])
    }

    fn drawing(&self, tour: Option<&Tour>, _: Voice) -> String {
        let start = [self.start];
        let numbers = picture::move_numbers(self.dimensions, tour.map_or(&start, Vec::as_slice));
        let width = self.free_squares().to_string().len();
        self.dimensions.drawn(|square| match numbers[self.dimensions.index(square)] {
            0 => format!("{:>width$}", if self.blocked.contains(&square) { '#' } else { '.' }),
            number => format!("{number:>width$}"),
        })
    }

    fn growth(&self, _: Pulse) -> Result<Growth<Self>, Halt> {
        // An n×n board has 8(n−1)(n−2) jumps.
        let bound =
            Space::new("knight-space", |n| (8.0 * (n - 1.0) * (n - 2.0) / (n * n)).powf(n * n));
        Ok(Growth::new(
            "size",
            3..=8,
            |side| Self::plain(Dimensions::square(side), Square::default()),
            vec![bound],
        ))
    }

    fn variants(&self) -> Vec<Variant<Self>> {
        const MOST_SQUARES: usize = 2500;
        let starts = self
            .dimensions
            .squares()
            .filter(|at| self.dimensions.area() <= MOST_SQUARES && !self.blocked.contains(at));
        let variant = |start: Square| Variant {
            place: crate::scene::board::cell(start),
            name: message!("square", square = start.on(self.dimensions)),
            board: Self { start, ..self.clone() },
        };
        starts.map(variant).collect()
    }

    fn extent(&self, switches: &Switches) -> Rect {
        picture::extent(self, switches)
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<Tour>>) {
        picture::ground(self, scene);
        match found {
            Some(found) => picture::path(self, scene, found.solution, found.ink()),
            None => picture::path(self, scene, &[self.start], Ink::Given),
        }
        picture::rulers(self, scene);
    }
}
