//! Solves Connect Four exactly, by null-window negamax with a transposition table.
//!
//! The score, its bisection, the skipping of losing moves and the ordering by threats are those of
//! Pascal Pons's tutorial, "Solving Connect 4: how to build a perfect AI".
//!
//! # The score
//!
//! It is for the side to move: 0 for a draw, and for a win 22 less the stones that the winner has
//! played, so that a quicker win scores more. A loss is the opposite of the other side's win.
//!
//! # The search
//!
//! [`Solver::search`] is alpha-beta with a *null window*: it only tells whether the score is above
//! a guess, which cuts far more than asking for the score. It is fail-soft, so its answer is a
//! bound that may be tighter than the guess. [`Solver::score`] narrows the range by such questions.
//!
//! - A move that lets the other side win at once is never tried, and a forced move is played at
//!   once. Only a position that is searched and then put in the table counts as a node.
//! - Bounds are kept in the table of `transposition.rs`. Every child is looked up there before any
//!   is searched, which is the *enhanced transposition cutoff*.
//! - Moves that make the most threats come first, then those nearest the centre.
//! - Where the other side can answer every stone on top of it, the score is bounded without a
//!   search. That is Victor Allis's rule *claimeven*, applied to the whole board.
//!
//! # Invariants
//!
//! - `search` is only given positions in which the side to move cannot win at once. Safe moves keep
//!   that true of the children, and [`Solver::search_from_root`] sees to the root.
//! - Once `abandoned` is set, results mean nothing, and none is stored: the table outlives the run.

use std::time::Instant;

use super::ConnectFour;
use super::bitboard::{BOTTOM, CELLS, column, has_line, playable, threats};
use super::transposition::{ScoreBounds, TranspositionTable};
use crate::bits::nth_bit;
use crate::problems::games::analysis::{Basis, GameAnalysis, Rating};
use crate::problems::games::marks::Marks;
use crate::problems::games::opponent::{Abandoned, iterative_deepening};
use crate::search::minimax::{Game, Value};
use crate::search::{Goal, Interrupt, Progress, Run};

const CELL_COUNT: i8 = 42;
/// The run is asked whether to go on once in this many nodes.
const NODES_BETWEEN_CHECKS: u64 = 2048;

// With more stones than these, a cache miss in the table takes longer than searching.
const CHILDREN_LOOKED_UP_BELOW: i8 = 26;
const REMEMBERED_BELOW: i8 = 33;

pub fn analyse(
    game: &ConnectFour,
    run: &mut Run<GameAnalysis<ConnectFour>>,
) -> Result<GameAnalysis<ConnectFour>, Interrupt> {
    let patience = run.request.patience;
    // Four fifths of the time go to the exact score, and the rest to an estimate if that is late.
    let deadline = patience.map(|patience| Instant::now() + patience * 4 / 5);
    match TranspositionTable::with(|table| {
        Solver { table, run, deadline, abandoned: None }.analyse(game)
    }) {
        Ok(analysis) => Ok(analysis),
        Err(Abandoned::Interrupted(interrupt)) => Err(interrupt),
        Err(Abandoned::Late) => {
            iterative_deepening(game, None, patience.map(|patience| patience / 5), run)
        }
    }
}

/// Rates a move from its score, which tells how many stones the winner will have played.
fn rating(before: Marks, score: i8) -> Rating {
    let winner = if score > 0 { before.side() } else { before.side().other() };
    let played = before.sets[winner as usize].count_ones() as u16;
    let at_the_end = (CELL_COUNT / 2 + 1 - score.abs()) as u16;
    let moves_to_win = (score != 0).then(|| at_the_end - played);
    Rating { moves_to_win, ..Value::whole(score.into()).into() }
}

#[derive(Clone, Copy)]
struct Position {
    /// The stones of the side to move.
    mine: u64,
    all: u64,
    /// The cells in which the other side would complete a line.
    dangers: u64,
    stones: i8,
}

impl Position {
    fn of(marks: Marks) -> Self {
        Self {
            mine: marks.all() ^ marks.last(),
            all: marks.all(),
            dangers: threats(marks.last()),
            stones: marks.count as i8,
        }
    }

    #[inline(always)]
    fn after(self, cell: u64, dangers: u64) -> Self {
        Self { mine: self.mine ^ self.all, all: self.all | cell, dangers, stones: self.stones + 1 }
    }

    /// The key is unique: a column of `h` stones gives a number from `2^h − 1` to `2^(h+1) − 2`,
    /// which tells its height and its owners, and never carries into the next.
    #[inline(always)]
    fn key(self) -> u64 {
        self.mine + self.all
    }

    /// The score of winning with the next stone.
    #[inline(always)]
    fn win_now(self) -> i8 {
        (CELL_COUNT + 1 - self.stones) / 2
    }

    /// The score of losing to the other side's next stone.
    #[inline(always)]
    fn lose_next(self) -> i8 {
        -(CELL_COUNT - self.stones) / 2
    }

    /// The score once the other side's last stone has made a line.
    fn already_lost(self) -> i8 {
        -(CELL_COUNT + 2 - self.stones) / 2
    }

    /// The moves after which the other side cannot win at once: they block its threat if it has
    /// one, and do not fill the cell under another.
    #[inline(always)]
    fn safe_moves(self) -> u64 {
        let forced = playable(self.all) & self.dangers;
        let moves = match forced {
            0 => playable(self.all),
            _ if forced.is_power_of_two() => forced,
            _ => 0,
        };
        moves & !(self.dangers >> 1)
    }

    /// If every column has an even number of empty cells, the other side can answer each stone on
    /// top of it, and so leave only the first, third and fifth rows. That bounds the score.
    #[inline(always)]
    fn max_against_claimeven(self) -> i8 {
        const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
        if playable(self.all) & !ODD_ROWS != 0 {
            return i8::MAX;
        }
        let mine = self.mine | ODD_ROWS & !self.all;
        // With no line of its own, the side to move draws at best. It loses if the other has one.
        if has_line(mine) { i8::MAX } else { -i8::from(has_line(CELLS ^ mine)) }
    }
}

/// Counts bits up to 4, faster than `count_ones` where the processor is not known to count them.
#[inline(always)]
fn few_bits(mut set: u64) -> u8 {
    let mut count = 0;
    for _ in 0..4 {
        count += u8::from(set != 0);
        set &= set.wrapping_sub(1);
    }
    count
}

struct Solver<'a, 'run> {
    table: &'a mut TranspositionTable,
    run: &'a mut Run<'run, GameAnalysis<ConnectFour>>,
    deadline: Option<Instant>,
    /// Once set, every search returns at once, and nothing more is remembered.
    abandoned: Option<Abandoned>,
}

impl Solver<'_, '_> {
    fn analyse(&mut self, game: &ConnectFour) -> Result<GameAnalysis<ConnectFour>, Abandoned> {
        let start = game.start();
        let moves = 0..game.moves(&game.start());
        let score = self.score(start)?;
        let mut ratings = Vec::new();
        if self.run.request.goal == Goal::All {
            for index in moves.clone() {
                ratings.push(rating(start, -self.score(game.play(&start, index))?));
            }
        }
        // A win at once comes first. The search has left the proof of any other best move in the
        // table, so the children that are known to be worst for the other side come next.
        let mut indices: Vec<u16> = moves.collect();
        indices.sort_by_key(|&index| {
            let child = Position::of(game.play(&start, index));
            let cell = nth_bit(playable(start.all()), index);
            let wins_now = threats(start.all() ^ start.last()) & cell != 0;
            let best_for_other = self.table.get(child.key()).max.max(-score);
            (!wins_now, best_for_other)
        });
        let best = indices
            .into_iter()
            .find(|&index| self.search_from_root(game.play(&start, index), -score) <= -score);
        self.abandoned.take().map_or(Ok(()), Err)?;
        Ok(GameAnalysis {
            game: *game,
            value: Value::whole(score.into()),
            best,
            ratings,
            basis: Basis::Score,
            position: start,
        })
    }

    fn score(&mut self, marks: Marks) -> Result<i8, Abandoned> {
        let node = Position::of(marks);
        // The game may be lost already, which is one worse than losing to the next stone.
        let mut min = node.lose_next() - 1;
        let mut max = node.win_now();
        while min < max {
            // Far from 0, a search is short: it only looks for a quick win.
            let guess = match (min + max).div_euclid(2) {
                middle @ ..=0 => middle.min(min / 2),
                middle => middle.max(max / 2),
            };
            let bound = self.search_from_root(marks, guess);
            self.abandoned.take().map_or(Ok(()), Err)?;
            if bound > guess { min = bound } else { max = bound }
        }
        Ok(min)
    }

    /// [`Self::search`], for any position.
    fn search_from_root(&mut self, marks: Marks, guess: i8) -> i8 {
        let node = Position::of(marks);
        if has_line(marks.last()) {
            node.already_lost()
        } else if threats(node.mine) & playable(node.all) != 0 {
            node.win_now()
        } else {
            self.search(node, guess)
        }
    }

    #[cold]
    fn check_limits(&mut self, stones: i8) {
        let max_nodes = self.run.request.max_nodes.unwrap_or(u64::MAX);
        let polled = self.run.poll(&|| Progress { depth: stones as usize, ..Progress::default() });
        if let Some(interrupt) =
            polled.err().or((self.run.tally.nodes > max_nodes).then_some(Interrupt::Stopped))
        {
            self.abandoned = Some(Abandoned::Interrupted(interrupt));
        } else if self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            self.abandoned = Some(Abandoned::Late);
        }
    }

    /// Returns a lower bound above `guess`, or else an upper bound. The side to move must have no
    /// win at once.
    fn search(&mut self, node: Position, guess: i8) -> i8 {
        let safe = node.safe_moves();
        if safe == 0 {
            return node.lose_next();
        } else if node.stones >= CELL_COUNT - 2 {
            // Neither of the last two stones wins.
            return 0;
        }
        // There is a safe move and no win at once, so the game lasts beyond the next two stones.
        let min = node.lose_next() + 1;
        let max = (node.win_now() - 1).min(node.max_against_claimeven());
        if min > guess {
            return min;
        } else if max <= guess {
            return max;
        } else if safe.is_power_of_two() {
            return -self.search(node.after(safe, threats(node.mine | safe)), -guess - 1);
        } else if node.stones >= REMEMBERED_BELOW {
            return self.best_child(node, safe, guess);
        }
        let known = self.table.get(node.key());
        if known.min > guess {
            return known.min;
        } else if known.max <= guess {
            return known.max;
        }
        self.run.tally.nodes += 1;
        if self.run.tally.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.check_limits(node.stones);
        }
        let bound = self.best_child(node, safe, guess);
        if self.abandoned.is_none() {
            let known = if bound > guess {
                ScoreBounds { min: bound, ..known }
            } else {
                ScoreBounds { max: bound, ..known }
            };
            self.table.put(node.key(), node.stones as u8, known);
        }
        bound
    }

    /// The best bound that a safe move gives. It stops at the first that is above `guess`.
    #[inline(always)]
    fn best_child(&mut self, node: Position, safe: u64, guess: i8) -> i8 {
        /// The columns, from the edges to the centre.
        const COLUMNS: [u64; 7] =
            [column(0), column(6), column(1), column(5), column(2), column(4), column(3)];
        let mut best = i8::MIN;
        // For each column: 0 if it is not to be searched, else 1 + its threats from bit 3 up, and
        // its index in `COLUMNS` below. The greatest goes first.
        let mut priorities = [0_u8; 7];
        let mut dangers = [0; 7];
        for (index, cell) in COLUMNS
            .map(|column| safe & column)
            .into_iter()
            .enumerate()
            .filter(|&(_, cell)| cell != 0)
        {
            let looks_ahead = node.stones < CHILDREN_LOOKED_UP_BELOW;
            let known = if looks_ahead {
                self.table.get(node.after(cell, 0).key())
            } else {
                ScoreBounds::UNKNOWN
            };
            if -known.max > guess {
                return -known.max;
            } else if -known.min <= guess {
                best = best.max(-known.min);
                continue;
            }
            dangers[index] = threats(node.mine | cell);
            priorities[index] = (few_bits(dangers[index] & !node.all) + 1) << 3 | index as u8;
        }
        while let Some(priority @ 1..) =
            priorities.into_iter().max().filter(|_| best <= guess && self.abandoned.is_none())
        {
            let index = usize::from(priority & 7);
            priorities[index] = 0;
            best = best
                .max(-self.search(node.after(safe & COLUMNS[index], dangers[index]), -guess - 1));
        }
        // An abandoned search may have tried no move, and `i8::MIN` has no opposite.
        best.max(ScoreBounds::UNKNOWN.min)
    }
}
