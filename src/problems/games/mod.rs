//! Two-player games. Each is a [`GameInfo`], and [`Match`] makes a problem of any of them.

mod analysis;
mod args;
mod branching;
mod connect_four;
#[cfg(feature = "gui")]
mod editor;
mod info;
mod marks;
mod narrate;
mod nim;
mod opponent;
mod outlook;
mod picture;
mod quiz;
mod tic_tac_toe;
mod tree;

use emath::Rect;
use rand_pcg::Pcg32;

pub use self::analysis::{Basis, GameAnalysis};
pub use self::connect_four::ConnectFour;
pub use self::info::GameInfo;
pub use self::nim::Nim;
use self::outlook::Estimates;
pub use self::tic_tac_toe::TicTacToe;
pub use self::tree::GameTree;
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::message;
use crate::model::{Algorithm, Approach, Axis, Found, Growth, Problem, Space, Texts};
use crate::scene::{Scene, Switches};
use crate::search::Goal;
use crate::search::minimax::Minimax;
use crate::validate::{FieldError, SizeRange};

pub type TicTacToeMatch = Match<TicTacToe>;
pub type TreeMatch = Match<GameTree>;
pub type NimMatch = Match<Nim>;
pub type ConnectFourMatch = Match<ConnectFour>;

const DEPTHS: SizeRange = SizeRange { min: 0, max: 1000 };

#[derive(Clone, Debug, PartialEq)]
pub struct Match<G> {
    pub game: G,
    /// How many moves ahead minimax and the opponent look, or `None` for no limit.
    pub depth: Option<u16>,
}

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub struct DepthFlag {
    /// Look only this many moves ahead, and evaluate there
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    depth: Option<i64>,
}

impl<G: GameInfo> Match<G> {
    fn limited(game: G, depth: Option<i64>) -> Result<Self, FieldError> {
        let refusal =
            |_| FieldError::in_field("depth")(message!("game-error-depth", max = DEPTHS.max));
        Ok(Self {
            game,
            depth: depth.map(|depth| DEPTHS.validate(depth)).transpose().map_err(refusal)?,
        })
    }

    /// The computer as a player.
    pub fn opponent() -> Algorithm<Self> {
        Algorithm::fast(opponent::reply)
    }
}

impl<G: GameInfo> Default for Match<G> {
    fn default() -> Self {
        G::example()
    }
}

impl<G: GameInfo> Problem for Match<G> {
    const NAME: &'static str = G::FACTS.name;
    const TAG: &'static str = G::FACTS.tag;
    const TEXTS: Texts = G::TEXTS;
    /// This goal asks `fast` for the value of every move.
    const GOAL: Goal = Goal::All;
    const HAS_ONE_ANSWER: bool = true;

    type Solution = GameAnalysis<G>;
    type Saved = G::Saved;

    fn algorithms() -> Vec<Algorithm<Self>> {
        let course = |name, title, prunes| {
            Algorithm::course(name, title, move |board: &Self| {
                Minimax::new(board.game.clone(), board.depth, prunes)
            })
        };
        let mut algorithms = vec![
            course("minimax", message!("games-algorithm-minimax"), false),
            course("alphabeta", message!("games-algorithm-alphabeta"), true),
        ];
        if G::SOLVER.is_some() {
            // The exact solver ignores the depth limit.
            let fast = Algorithm::fast(|board: &Self, run| {
                opponent::reply(&Self { game: board.game.clone(), depth: None }, run)
            });
            algorithms.insert(0, fast);
        }
        algorithms
    }

    fn from_saved(saved: G::Saved) -> Result<Self, FieldError> {
        G::from_saved(saved)
    }

    fn to_saved(&self) -> G::Saved {
        self.game.to_saved(self.depth)
    }

    fn emptied(&self) -> Self {
        Self { game: self.game.opening(), depth: self.depth }
    }

    fn check(&self) -> Result<(), Message> {
        self.game.check()
    }

    fn within_reach(&self, approach: Approach, _: Goal) -> Result<(), Message> {
        match approach {
            Approach::Fast => Ok(()),
            Approach::Course => self.game.fits_course(),
        }
    }

    fn verdict(&self, analysis: &GameAnalysis<G>) -> Option<Message> {
        Some(analysis.verdict())
    }

    fn varied(&self, rng: &mut Pcg32) -> Option<Self> {
        Some(Self { game: self.game.varied(rng), depth: self.depth })
    }

    fn printed(&self, analysis: &GameAnalysis<G>) -> String {
        self.solution_line(analysis).replace(',', ", ").replace("null", "None")
    }

    fn solution_line(&self, analysis: &GameAnalysis<G>) -> String {
        let best = serde_json::json!(analysis.best_move()).to_string();
        let best = best.replace('[', "(").replace(']', ")");
        format!("{} {best}", serde_json::json!(analysis.value))
    }

    fn growth(&self, _: CancelCheck) -> Result<Growth, Cancelled> {
        let axis = Axis {
            name: message!("game-depth"),
            at: |count| message!("game-at-depth", count = count),
        };
        let moves = self.game.moves(&self.game.start());
        let depths = 1..=G::FACTS.heuristic.as_ref().map_or(6, |heuristic| heuristic.deepest + 1);
        let board = |depth| Self { game: self.game.clone(), depth: Some(depth) };
        let space = Space::new(message!("game-space", moves = moves), move |depth| {
            f64::from(moves).powf(depth)
        });
        Ok(Growth::new(axis, depths, board, vec![space]))
    }

    fn extent(&self, _: &Switches) -> Rect {
        self.game.extent()
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<GameAnalysis<G>>>) {
        let position = found.map_or(self.game.start(), |found| found.solution.position);
        self.game.draw(scene, &position, None);
        if let Some(found) = found.filter(|found| found.whole) {
            // A depth is what a course algorithm was asked for, and its numbers are the lesson.
            let is_for_course = matches!(found.solution.basis, Basis::Depth(_));
            let estimates = if is_for_course { Estimates::AsNumbers } else { Estimates::InWords };
            found.solution.draw_ratings(scene, estimates);
        }
    }
}
