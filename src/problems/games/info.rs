//! What a game supplies beyond its rules: names, files, flags and its best play.

use std::fmt::Debug;

use rand_pcg::Pcg32;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Match;
use super::analysis::GameAnalysis;
use super::picture::GamePicture;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::model::{Described, Texts};
use crate::search::minimax::Value;
use crate::search::{Interrupt, Run};
use crate::validate::FieldError;
use crate::watch::ListingParams;
use crate::watch::tree::GivenNode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn after(plies: usize) -> Self {
        if plies.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// A move as JSON has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Notated {
    Place(u16),
    Taking([u16; 2]),
}

/// How an evaluation gets its number: what each side has, and a divisor.
#[derive(Clone, Copy)]
pub struct Evaluation {
    pub points: [u32; 2],
    pub divisor: u32,
}

/// An [`Evaluation`] as the player who is to move at the root sees it.
#[derive(Clone, Copy)]
pub struct Score {
    pub mine: u32,
    pub yours: u32,
    pub divisor: u32,
}

/// The plain data that describes a game.
pub struct GameFacts {
    /// See [`crate::model::Problem::NAME`].
    pub name: &'static str,
    /// See [`crate::model::Problem::TAG`].
    pub tag: &'static str,
    /// The names of the first player and of the second.
    pub players: [Message; 2],
    /// How the moves are named, and in which order they are tried.
    pub move_order: Message,
    /// What the ends of a game are worth, for a student who is to value them.
    pub outcomes: Message,
    pub has_draws: bool,
    /// How unfinished positions are valued, or `None` if the game is only played to its end.
    pub heuristic: Option<Heuristic>,
}

/// A game's evaluation of unfinished positions, as it is offered and explained to a student.
pub struct Heuristic {
    /// The deepest limit that the slider offers.
    pub deepest: u16,
    /// How to evaluate a position.
    pub rule: Message,
    /// The figures that the rule needs, where the picture does not show them.
    pub table: Option<fn() -> Message>,
    /// Says where a position's value comes from.
    pub explain: fn(Score, Value) -> Message,
}

/// Finds the best play: the quickest win, or the slowest loss.
pub type ExactSolver<G> = fn(&G, &mut Run<GameAnalysis<G>>) -> Result<GameAnalysis<G>, Interrupt>;

pub trait GameInfo: GamePicture + Debug + PartialEq + Sync {
    const FACTS: &'static GameFacts;
    const TEXTS: Texts;
    /// Whether results are wins, draws and losses, and not amounts.
    const HAS_WINNERS: bool = true;
    /// The game's own solver, offered as `fast`. Without one, the computer plays by iterative
    /// deepening.
    const SOLVER: Option<ExactSolver<Self>> = None;

    type Saved: Serialize + DeserializeOwned;
    type Setup: clap::Args;

    fn example() -> Match<Self>;
    fn opening(&self) -> Self;
    fn at(&self, position: Self::Position) -> Self;

    fn from_setup(setup: Self::Setup) -> Result<Described, Message>;
    fn from_saved(saved: Self::Saved) -> Result<Match<Self>, FieldError>;
    fn to_saved(&self, depth: Option<u16>) -> Self::Saved;

    /// Says why the position cannot occur in a game.
    fn check(&self) -> Result<(), Message> {
        Ok(())
    }

    /// Refuses a position too large for minimax.
    fn fits_course(&self) -> Result<(), Message> {
        Ok(())
    }

    fn side(&self, position: &Self::Position) -> Side;
    fn notate(&self, position: &Self::Position, index: u16) -> Notated;

    fn label(&self, position: &Self::Position, index: u16) -> Argument {
        match self.notate(position, index) {
            Notated::Place(place) => place.into(),
            Notated::Taking([heap, taken]) => {
                message!("nim-move", heap = heap, taken = taken).into()
            }
        }
    }

    /// A move's label within a line of moves, or on a branch of the tree.
    fn label_in_line(&self, position: &Self::Position, index: u16) -> Argument {
        self.label(position, index)
    }

    /// A move in words, to go after "should" or a colon: "take 2 from heap 0".
    fn action(&self, position: &Self::Position, index: u16) -> Message;

    /// The whole tree, for a game that is given as a tree.
    fn given_tree(&self) -> Option<GivenNode> {
        None
    }

    /// See [`crate::model::Problem::varied`].
    fn varied(&self, rng: &mut Pcg32) -> Self;

    fn evaluation(&self, _position: &Self::Position) -> Evaluation {
        Evaluation { points: [0; 2], divisor: 1 }
    }

    fn listing_params(&self) -> ListingParams;
    fn drawing(&self) -> String;
}

pub fn player<G: GameInfo>(side: Side) -> Message {
    G::FACTS.players[side as usize].clone()
}

pub fn to_move<G: GameInfo>(game: &G, position: &G::Position) -> Message {
    player::<G>(game.side(position))
}

/// The game once this move has been played from its start.
pub fn after_move<G: GameInfo>(game: &G, index: u16) -> G {
    game.at(game.play(&game.start(), index))
}
