//! What a position is worth, and each of its moves, as the command line and JSON give it.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::info::{GameInfo, Notated, Side, player, to_move};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::search::minimax::{Bound, Found, Minimax, Value};
use crate::search::{CourseRecursion, Probe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Exact,
    /// The value is exact, and the sooner the win comes, the larger it is.
    Score,
    /// The value comes from evaluations, this many moves ahead.
    Depth(u16),
    /// As `Depth`, because an exact answer would have taken too long.
    OutOfTime(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: Value,
    /// Whether alpha-beta has only proved that the move is no better than `value`.
    pub is_bound: bool,
    /// How many of its own moves the winner needs, counted from before this move, if that is known.
    pub moves_to_win: Option<u16>,
}

impl From<Value> for Rating {
    fn from(value: Value) -> Self {
        Self { value, is_bound: false, moves_to_win: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameAnalysis<G: GameInfo> {
    pub game: G,
    pub value: Value,
    pub best: Option<u16>,
    /// The moves' ratings, in order. They may stop short of the last move, or be empty.
    pub ratings: Vec<Rating>,
    pub basis: Basis,
    /// The position that a search under way has reached.
    pub position: G::Position,
}

impl From<Value> for Argument {
    fn from(value: Value) -> Self {
        match value {
            Value::INFINITE => "+∞".into(),
            _ if value == -Value::INFINITE => "−∞".into(),
            Value(thousandths) => Self::Thousandths(thousandths),
        }
    }
}

impl From<Found> for Argument {
    fn from(Found { value, bound }: Found) -> Self {
        match bound {
            Bound::Exact => value.into(),
            Bound::AtLeast => message!("game-at-least", value = value).into(),
            Bound::AtMost => message!("game-at-most", value = value).into(),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % Self::WIN.0 {
            0 => serializer.serialize_i32(self.0 / Self::WIN.0),
            _ => serializer.serialize_f64(f64::from(self.0) / f64::from(Self::WIN.0)),
        }
    }
}

impl<G: GameInfo> Serialize for GameAnalysis<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("value", &self.value)?;
        fields.serialize_entry("best", &self.best_move())?;
        fields.end()
    }
}

impl<G: GameInfo> CourseRecursion for Minimax<G> {
    type Solution = GameAnalysis<G>;

    fn probe(&self, probe: &mut Probe) {
        let mut position = self.game.start();
        for _ in 0..self.depth.unwrap_or(u16::MAX) {
            let moves @ 1.. = self.game.moves(&position) else { return };
            position = self.game.play(&position, probe.pick(moves));
        }
    }

    fn cuts(&self) -> bool {
        self.prunes
    }

    fn solution(&self) -> GameAnalysis<G> {
        let rate =
            |found: &Found| Rating { is_bound: found.bound != Bound::Exact, ..found.value.into() };
        GameAnalysis {
            game: self.game.clone(),
            value: self.root.best,
            best: self.root.line.indices().next(),
            ratings: self.root_values.iter().map(rate).collect(),
            basis: self.depth.filter(|_| self.has_estimated).map_or(Basis::Exact, Basis::Depth),
            position: self.position,
        }
    }
}

impl<G: GameInfo> GameAnalysis<G> {
    pub fn best_move(&self) -> Option<Notated> {
        self.best.map(|index| self.game.notate(&self.game.start(), index))
    }

    /// Whether a value of this analysis is a proved result, and not an evaluation.
    pub fn is_sure(&self, value: Value) -> bool {
        matches!(self.basis, Basis::Exact | Basis::Score) || value.0.abs() == Value::WIN.0
    }

    pub fn verdict(&self) -> Message {
        let game = &self.game;
        let start = game.start();
        let player = to_move(game, &start);
        let value = self.value;
        let Some(best) = self.best else {
            let unsearched = message!("game-worth", value = value, player = player);
            return if game.moves(&start) == 0 { result(game, &start) } else { unsearched };
        };
        let action = game.action(&start, best);
        let outlook = match value.0.signum() {
            _ if !G::HAS_WINNERS => {
                message!("game-verdict-amount", player = player, value = value, action = action)
            }
            _ if !self.is_sure(value) => {
                message!("game-verdict-estimate", player = player, value = value, action = action)
            }
            1 => message!("game-verdict-win", player = player, value = value, action = action),
            0 => message!("game-verdict-draw", player = player, value = value, action = action),
            _ => message!("game-verdict-loss", player = player, value = value, action = action),
        };
        match self.basis {
            Basis::Exact => outlook,
            Basis::Score => message!("game-basis-score", outlook = outlook),
            Basis::Depth(depth) => message!("game-basis-depth", outlook = outlook, depth = depth),
            Basis::OutOfTime(depth) => {
                message!("game-basis-out-of-time", outlook = outlook, depth = depth)
            }
        }
    }
}

/// How a game that is over has ended.
pub fn result<G: GameInfo>(game: &G, position: &G::Position) -> Message {
    let value = game.evaluate(position);
    let side = game.side(position);
    match value {
        _ if !G::HAS_WINNERS => {
            message!("game-over-amount", value = if side == Side::First { value } else { -value })
        }
        Value::DRAW => message!("game-over-draw"),
        _ => message!("game-over-win", player = player::<G>(side.other())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::games::{GameTree, TicTacToe};
    use crate::search::assert_dashes_as_it_steps;

    #[test]
    fn a_dash_leaves_the_search_as_stepping_does() {
        for prunes in [false, true] {
            let limited = Minimax::new(TicTacToe::default(), Some(4), prunes);
            assert_dashes_as_it_steps(&limited, Minimax::solution);
            for seed in 0..10 {
                let whole = Minimax::new(GameTree::random(seed, 4), None, prunes);
                assert_dashes_as_it_steps(&whole, Minimax::solution);
            }
        }
    }
}
