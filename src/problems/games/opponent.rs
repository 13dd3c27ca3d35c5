//! The computer as a player: negamax with alpha-beta, by iterative deepening.
//!
//! *Negamax* is minimax with every score given for the side to move, so that one case serves both
//! players: a child's score is negated, and its window negated and swapped.
//!
//! Unlike in the course's minimax, a win scores less the later it comes. So the computer takes the
//! quickest win, and puts off a loss.
//!
//! *Iterative deepening* searches one move ahead, then two, and so on, and keeps the last pass that
//! was finished. It ends at the depth limit, at the deadline, or once a pass has met no evaluation,
//! which makes it exact. Each first move is searched with a full window, since all their values are
//! shown.

use std::time::{Duration, Instant};

use super::Match;
use super::analysis::{Basis, GameAnalysis, Rating};
use super::info::GameInfo;
use crate::search::minimax::Value;
use crate::search::{Interrupt, Progress, Run, SearchEnd, SearchResult};

/// The score of a win, far above any evaluation. Each move before the win takes one off.
const SURE: i32 = 1_000_000;

const NODES_BETWEEN_CLOCK_READINGS: u64 = 1024;

pub fn reply<G: GameInfo>(board: &Match<G>, run: &mut Run<GameAnalysis<G>>) -> SearchResult {
    let limit = board.depth.map(|depth| depth.max(1));
    let analysis = match G::SOLVER {
        Some(solve) if limit.is_none() => solve(&board.game, run)?,
        _ => iterative_deepening(&board.game, limit, run.request.patience, run)?,
    };
    run.found(|| analysis).map(|()| SearchEnd::Exhausted)
}

pub fn iterative_deepening<G: GameInfo>(
    game: &G,
    limit: Option<u16>,
    budget: Option<Duration>,
    run: &mut Run<GameAnalysis<G>>,
) -> Result<GameAnalysis<G>, Interrupt> {
    let start = game.start();
    let deadline = budget.map(|budget| Instant::now() + budget);
    let mut analysis = GameAnalysis {
        game: game.clone(),
        value: game.evaluate(&start),
        best: None,
        ratings: Vec::new(),
        basis: Basis::Exact,
        position: start,
    };
    for depth in 1..=limit.unwrap_or(u16::MAX) {
        // The first pass is always finished, so that there is a move to play.
        let mut search = Negamax {
            game,
            run,
            depth,
            deadline: deadline.filter(|_| depth > 1),
            has_estimated: false,
        };
        let score = |index| Ok(-search.score(game.play(&start, index), 1, -i32::MAX, i32::MAX)?);
        let scores =
            match (0..game.moves(&start)).map(score).collect::<Result<Vec<i32>, Abandoned>>() {
                Ok(scores) => scores,
                Err(Abandoned::Late) => {
                    return Ok(GameAnalysis { basis: Basis::OutOfTime(depth - 1), ..analysis });
                }
                Err(Abandoned::Interrupted(interrupt)) => return Err(interrupt),
            };
        let value = |score: i32| {
            let value =
                if G::HAS_WINNERS { score.clamp(-Value::WIN.0, Value::WIN.0) } else { score };
            Value(if game.starts_with_max() { value } else { -value })
        };
        if let Some((index, &score)) = scores.iter().enumerate().min_by_key(|(_, score)| -**score) {
            analysis.best = Some(index as u16);
            analysis.value = value(score);
        }
        let rate = |score: i32| {
            let is_decided = G::HAS_WINNERS && score.abs() > Value::WIN.0;
            let plies = is_decided.then(|| (SURE - score.abs()) as u16);
            Rating { moves_to_win: plies.map(|plies| plies.div_ceil(2)), ..value(score).into() }
        };
        analysis.ratings = scores.into_iter().map(rate).collect();
        if !search.has_estimated {
            return Ok(GameAnalysis { basis: Basis::Exact, ..analysis });
        }
        analysis.basis = Basis::Depth(depth);
    }
    Ok(analysis)
}

/// Why a search that has a deadline is cut short.
pub enum Abandoned {
    Late,
    Interrupted(Interrupt),
}

struct Negamax<'a, 'run, G: GameInfo> {
    game: &'a G,
    run: &'a mut Run<'run, GameAnalysis<G>>,
    depth: u16,
    deadline: Option<Instant>,
    has_estimated: bool,
}

impl<G: GameInfo> Negamax<'_, '_, G> {
    /// The position's score for the side to move.
    fn score(
        &mut self,
        position: G::Position,
        ply: u16,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Abandoned> {
        self.run
            .node(|| Progress { depth: self.depth.into(), ..Progress::default() })
            .map_err(Abandoned::Interrupted)?;
        if self.run.tally.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS)
            && self.deadline.is_some_and(|deadline| Instant::now() > deadline)
        {
            return Err(Abandoned::Late);
        }
        let moves = self.game.moves(&position);
        if moves == 0 || ply == self.depth {
            let Value(worth) = self.game.evaluate(&position);
            self.has_estimated |= moves > 0;
            return Ok(if moves == 0 && G::HAS_WINNERS {
                worth.signum() * (SURE - i32::from(ply))
            } else {
                worth
            });
        }
        // Moves are tried from the middle outwards: on a board, the good ones tend to be there.
        for turn in 0..moves {
            let index =
                if turn % 2 == 0 { moves / 2 + turn / 2 } else { moves / 2 - turn.div_ceil(2) };
            alpha =
                alpha.max(-self.score(self.game.play(&position, index), ply + 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Ok(alpha)
    }
}
