//! The towers of Hanoi, up to 64 discs.

mod args;
#[cfg(feature = "gui")]
mod editor;
mod narrate;
pub mod picture;
mod quiz;
mod rules;
mod tower;

use emath::Rect;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

pub use self::tower::Pegs;
use self::tower::{Route, Shift, Transfer};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Message, excerpt, joined, superscript};
use crate::message;
use crate::model::{Algorithm, Axis, Found, Growth, Instructions, Problem, Scaling, Space, Texts};
use crate::scene::{Scene, Switch, Switches};
use crate::search::{Run, SearchEnd, SearchResult};
use crate::validate::{FieldError, SizeRange};

const SIZES: SizeRange = SizeRange::up_to(64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hanoi {
    pub discs: u16,
    pub route: Route,
    /// The one move to print. It belongs to the command line, and is not saved.
    only_move: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    discs: i64,
    from: i64,
    via: i64,
    to: i64,
}

impl Route {
    fn between(from: u8, to: u8) -> Self {
        Self { from, via: 3 - from - to, to }
    }

    fn all() -> [Self; 6] {
        [[0, 2], [0, 1], [1, 0], [1, 2], [2, 0], [2, 1]].map(|[from, to]| Self::between(from, to))
    }

    fn parse(text: &str) -> Result<Self, Message> {
        let is_meant =
            |route: &Self| joined([route.from, route.via, route.to], ",") == text.replace(' ', "");
        Self::all()
            .into_iter()
            .find(is_meant)
            .ok_or_else(|| message!("hanoi-error-pegs", pegs = excerpt(text)))
    }
}

impl Shift {
    fn told(self, number: u64) -> Message {
        message!("hanoi-move", number = number, disc = self.disc, from = self.from, to = self.to)
    }
}

impl Hanoi {
    /// A tower that goes from the first peg to the last.
    pub fn of(discs: u16) -> Self {
        Self { discs, route: Route::between(0, 2), only_move: None }
    }

    fn summary(self) -> Message {
        message!("hanoi-verdict", power = superscript(self.discs.into()), total = self.total())
    }

    fn parse_move(self, text: &str) -> Result<u64, Message> {
        let digits = text.replace([' ', ',', '\u{a0}'], "");
        let number = digits.parse().ok().filter(|number| (1..=self.total()).contains(number));
        number
            .ok_or_else(|| message!("hanoi-error-move", text = excerpt(text), total = self.total()))
    }
}

impl Default for Hanoi {
    fn default() -> Self {
        Self::of(3)
    }
}

/// There is nothing to search for. The counts are those of the tree that `plain` walks.
fn by_formula(board: &Hanoi, run: &mut Run<Transfer>) -> SearchResult {
    run.tally.nodes = board.total();
    run.tally.tests = Some(board.total() - 1);
    run.found(|| Transfer { board: *board, made: board.total() })?;
    Ok(SearchEnd::Exhausted)
}

impl Problem for Hanoi {
    const NAME: &'static str = "hanoi";
    const TAG: &'static str = "Hanoi";
    const TEXTS: Texts = Texts {
        title: message!("hanoi"),
        tab_title: message!("hanoi"),
        instructions: Instructions { about: message!("hanoi-about"), hint: message!("hanoi-hint") },
        help: message!("hanoi-help"),
    };
    const HAS_ONE_ANSWER: bool = true;
    const SWITCHES: &'static [&'static Switch] = &[picture::LISTS, picture::HIDES_TOTAL];

    type Solution = Transfer;
    type Saved = Saved;

    fn algorithms() -> Vec<Algorithm<Self>> {
        vec![
            Algorithm::fast(by_formula),
            Algorithm::course("plain", message!("hanoi-algorithm-plain"), |&board| Transfer {
                board,
                made: 0,
            }),
        ]
    }

    fn from_saved(Saved { discs, from, via, to }: Saved) -> Result<Self, FieldError> {
        let discs = SIZES.validate(discs).map_err(FieldError::in_field("discs"))?;
        let route =
            Route::parse(&joined([from, via, to], ",")).map_err(FieldError::in_field("from"))?;
        Ok(Self { discs, route, only_move: None })
    }

    fn to_saved(&self) -> Saved {
        let Route { from, via, to } = self.route;
        Saved { discs: self.discs.into(), from: from.into(), via: via.into(), to: to.into() }
    }

    fn emptied(&self) -> Self {
        Self { discs: self.discs, ..Self::default() }
    }

    fn verdict(&self, _: &Transfer) -> Option<Message> {
        Some(self.summary())
    }

    /// The variant goes between pegs chosen at random.
    fn varied(&self, rng: &mut Pcg32) -> Option<Self> {
        Some(Self { route: *Route::all().choose(rng)?, ..*self })
    }

    /// With more moves than a page holds, only the first ones and the last are printed.
    fn printed(&self, _: &Transfer) -> String {
        const MOST_PRINTED: u64 = 127;
        let line =
            |number| self.shift(number).map(|Shift { from, to, .. }| format!("{from} -> {to}"));
        let mut lines = Vec::from_iter((1..=self.total().min(MOST_PRINTED)).filter_map(line));
        if self.total() > MOST_PRINTED {
            lines.truncate(MOST_PRINTED as usize - 1);
            lines.push("…".into());
            lines.extend(line(self.total()));
        }
        lines.join("\n")
    }

    fn solution_line(&self, transfer: &Transfer) -> String {
        let arrow = |(_, Shift { from, to, .. })| format!("{from}->{to}");
        transfer
            .listed()
            .map_or_else(|| transfer.made.to_string(), |moves| joined(moves.map(arrow), " "))
    }

    fn growth(&self, _: CancelCheck) -> Result<Growth, Cancelled> {
        let axis = Axis {
            name: message!("hanoi-size"),
            at: |count| message!("hanoi-at-size", count = count),
        };
        let sizes = (1..=16).map(|step| 4 * step);
        let moves = Space::new(message!("hanoi-space"), |n| n.exp2() - 1.0);
        Ok(Growth::new(axis, sizes, |discs| Self { discs, ..*self }, vec![moves]))
    }

    fn scaling(&self) -> Option<Scaling> {
        let own = *self;
        Some(Scaling::new(Some(self.discs), SIZES, move |discs| Self { discs, ..own }))
    }

    fn extent(&self, _: &Switches) -> Rect {
        picture::EXTENT
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<Transfer>>) {
        let made = found.map_or(0, |found| found.solution.made);
        picture::after(*self, scene, made, (1..self.total()).contains(&made));
        if scene.is_on(picture::LISTS) {
            picture::lists(scene, &self.pegs_after(made));
        }
    }
}
