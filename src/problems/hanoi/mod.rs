//! The towers of Hanoi, up to 64 discs.

mod editor;
mod picture;
mod quiz;
mod rules;
mod tower;

use emath::Rect;
use serde::{Deserialize, Serialize};

use self::tower::{Route, Shift, Transfer};
use crate::compare::{Growth, Space};
use crate::i18n::{Message, Voice, excerpt, joined, superscript};
use crate::message;
use crate::model::{Algorithm, Found, Problem};
use crate::scene::{Scene, Switches};
use crate::search::{Ending, Halt, Pulse, Run, Searched};
use crate::validate::{Bounds, Misfit};

const SIZES: Bounds = Bounds::up_to(64);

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

#[derive(clap::Args)]
pub struct Setup {
    /// The number of discs, from 1 to 64
    #[arg(long, value_name = "N", default_value = "3", allow_hyphen_values = true)]
    size: String,
    /// The pegs 0, 1 and 2, in some order
    #[arg(long, value_name = "FROM,VIA,TO", default_value = "0,1,2", allow_hyphen_values = true)]
    pegs: String,
    /// Give only this move; the first is 1
    #[arg(long = "move", value_name = "K", allow_hyphen_values = true)]
    only_move: Option<String>,
}

impl Route {
    fn all() -> [Self; 6] {
        [[0, 2], [0, 1], [1, 0], [1, 2], [2, 0], [2, 1]].map(|[from, to]| Self {
            from,
            via: 3 - from - to,
            to,
        })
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
    fn told(self, key: &'static str) -> Message {
        message!(key, disc = self.disc, from = self.from, to = self.to)
    }
}

impl Hanoi {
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
        Self { discs: 3, route: Route::all()[0], only_move: None }
    }
}

/// There is nothing to search for. The counts are those of the tree that `plain` walks.
fn by_formula(board: &Hanoi, run: &mut Run<Transfer>) -> Searched {
    (run.tally.nodes, run.tally.tests) = (board.total(), Some(board.total() - 1));
    run.found(|| Transfer { board: *board, made: board.total() })?;
    Ok(Ending::Exhausted)
}

impl Problem for Hanoi {
    const NAME: &'static str = "hanoi";
    const TAG: &'static str = "Hanoi";
    const HAS_ONE_ANSWER: bool = true;

    type Solution = Transfer;
    type Saved = Saved;
    type Setup = Setup;
    type Editor = editor::HanoiEditor;

    fn algorithms() -> Vec<Algorithm<Self>> {
        vec![
            Algorithm::fast(by_formula),
            Algorithm::course("plain", |&board| Transfer { board, made: 0 }),
        ]
    }

    fn from_setup(setup: Setup) -> Result<Self, Message> {
        let board = Self {
            discs: SIZES.parse(&setup.size)?,
            route: Route::parse(&setup.pegs)?,
            only_move: None,
        };
        Ok(Self {
            only_move: setup.only_move.map(|text| board.parse_move(&text)).transpose()?,
            ..board
        })
    }

    fn from_saved(Saved { discs, from, via, to }: Saved) -> Result<Self, Misfit> {
        let discs = SIZES.admit(discs).map_err(Misfit::in_field("discs"))?;
        let route =
            Route::parse(&joined([from, via, to], ",")).map_err(Misfit::in_field("from"))?;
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

    fn solution_line(&self, transfer: &Transfer) -> String {
        let arrow = |(_, Shift { from, to, .. })| format!("{from}->{to}");
        transfer
            .listed()
            .map_or_else(|| transfer.made.to_string(), |moves| joined(moves.map(arrow), " "))
    }

    fn drawing(&self, transfer: Option<&Transfer>, voice: Voice) -> String {
        let moves = transfer.and_then(|transfer| transfer.listed()).into_iter().flatten();
        moves
            .map(|(number, shift)| {
                voice.say(&shift.told("hanoi-move").with("number", number)) + "\n"
            })
            .collect()
    }

    fn growth(&self, _: Pulse) -> Result<Growth<Self>, Halt> {
        Ok(Growth::new(
            "hanoi-size",
            (1..=16).map(|step| 4 * step),
            |discs| Self { discs, ..*self },
            vec![Space::new("hanoi-space", |n| n.exp2() - 1.0)],
        ))
    }

    fn extent(&self, _: &Switches) -> Rect {
        picture::EXTENT
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<Transfer>>) {
        picture::after(*self, scene, found.map_or(0, |found| found.solution.made), false);
    }
}
