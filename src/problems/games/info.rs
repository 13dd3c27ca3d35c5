//! What a game supplies beyond its rules: names, files, flags and its best play.

use std::fmt::Debug;

use rand_pcg::Pcg32;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::analysis::GameAnalysis;
use super::picture::GamePicture;
use super::{Match, opponent};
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

pub trait GameInfo: GamePicture + Debug + PartialEq + Sync {
    const NAME: &'static str;
    const TAG: &'static str;
    const TEXTS: Texts;
    /// The names of the first player and of the second.
    const PLAYERS: [Message; 2];
    /// How its moves are named, and in which order they are tried.
    const MOVE_ORDER: Message;
    /// The deepest limit that the slider offers; 0 for a game that has no evaluation.
    const DEEPEST: u16;
    /// Whether [`Self::perfect`] is worth offering as the `fast` solver.
    const HAS_FAST: bool = false;
    /// Whether results are wins, draws and losses, and not amounts.
    const HAS_WINNERS: bool = true;
    const HAS_DRAWS: bool = true;

    type Saved: Serialize + DeserializeOwned;
    type Setup: clap::Args;

    fn example() -> Match<Self>;
    fn opening(&self) -> Self;
    fn at(&self, position: Self::Position) -> Self;

    fn from_setup(setup: Self::Setup) -> Result<Described, Message>;
    fn from_saved(saved: Self::Saved) -> Result<Match<Self>, FieldError>;
    fn to_saved(&self, depth: Option<u16>) -> Self::Saved;

    /// The game once this move has been played from its start.
    fn after_move(&self, index: u16) -> Self {
        self.at(self.play(&self.start(), index))
    }

    /// Says why the position cannot occur in a game.
    fn check(&self) -> Result<(), Message> {
        Ok(())
    }

    /// Refuses a position too large for minimax.
    fn fits_course(&self) -> Result<(), Message> {
        Ok(())
    }

    /// The best play: the quickest win, or the slowest loss.
    fn perfect(&self, run: &mut Run<GameAnalysis<Self>>) -> Result<GameAnalysis<Self>, Interrupt> {
        opponent::iterative_deepening(self, None, run.request.patience, run)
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

    /// What the ends of a game are worth, for a student who is to value them.
    fn outcomes() -> Message {
        message!("game-outcomes")
    }

    /// How an unfinished position is evaluated, for a student who is to do it.
    fn evaluation_rule() -> Option<Message> {
        None
    }

    /// The figures that the rule needs, where the picture does not show them.
    fn evaluation_table() -> Option<Message> {
        None
    }

    /// See [`crate::model::Problem::varied`].
    fn varied(&self, rng: &mut Pcg32) -> Self;

    fn evaluation(&self, _position: &Self::Position) -> Evaluation {
        Evaluation { points: [0; 2], divisor: 1 }
    }

    /// Says where the value of an unfinished position comes from.
    fn explain_evaluation(_score: Score, value: Value) -> Message {
        message!("game-step-leaf", value = value)
    }

    fn listing_params(&self) -> ListingParams;
    fn drawing(&self) -> String;
}

pub fn player<G: GameInfo>(side: Side) -> Message {
    G::PLAYERS[side as usize].clone()
}

pub fn to_move<G: GameInfo>(game: &G, position: &G::Position) -> Message {
    player::<G>(game.side(position))
}
