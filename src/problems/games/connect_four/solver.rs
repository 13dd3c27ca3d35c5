//! The exact score, by halving its range with yes-or-no searches. Each search skips the moves that
//! lose at once, asks the memory about every child before going into any, tries first the moves
//! that make the most threats, and stops where answering in the same column is enough.

use std::time::Instant;

use super::ConnectFour;
use super::bitboard::{BOTTOM, CELLS, column, has_line, playable, threats};
use super::transposition::{ScoreBounds, TranspositionTable};
use crate::problems::games::analysis::{Analysis, Basis};
use crate::problems::games::marks::{Marks, nth_bit};
use crate::problems::games::opponent::{Break, iterative_deepening};
use crate::search::minimax::{Game, Value};
use crate::search::{Goal, Interrupt, Progress, Run};

// With more stones than these, waiting for the memory takes longer than searching.
const CHILDREN_LOOKED_UP_BELOW: i8 = 26;
const REMEMBERED_BELOW: i8 = 33;

pub fn analyse(
    game: &ConnectFour,
    run: &mut Run<Analysis<ConnectFour>>,
) -> Result<Analysis<ConnectFour>, Interrupt> {
    let patience = run.request.patience;
    let deadline = patience.map(|patience| Instant::now() + patience * 4 / 5);
    match TranspositionTable::with(|table| {
        Solver { table, run, deadline, late: None }.analyse(game)
    }) {
        Ok(analysis) => Ok(analysis),
        Err(Break::Interrupted(interrupt)) => Err(interrupt),
        Err(Break::Late) => {
            iterative_deepening(game, None, patience.map(|patience| patience / 5), run)
        }
    }
}

#[derive(Clone, Copy)]
struct Position {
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

    #[inline(always)]
    fn key(self) -> u64 {
        self.mine + self.all
    }

    /// The score of winning with the next stone.
    #[inline(always)]
    fn win_now(self) -> i8 {
        (43 - self.stones) / 2
    }

    /// The score of losing to the other side's next stone.
    #[inline(always)]
    fn lose_next(self) -> i8 {
        -(42 - self.stones) / 2
    }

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
    fn most_against_follow_up(self) -> i8 {
        const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
        if playable(self.all) & !ODD_ROWS != 0 {
            return i8::MAX;
        }
        let mine = self.mine | ODD_ROWS & !self.all;
        if has_line(mine) { i8::MAX } else { -i8::from(has_line(CELLS ^ mine)) }
    }
}

/// Quicker than `count_ones` where the processor is not known to count bits. Stops at 4.
#[inline(always)]
fn few_bits(set: u64) -> u8 {
    (0..4)
        .fold((0, set), |(count, left), _| {
            (count + u8::from(left != 0), left & left.wrapping_sub(1))
        })
        .0
}

struct Solver<'a, 'run> {
    table: &'a mut TranspositionTable,
    run: &'a mut Run<'run, Analysis<ConnectFour>>,
    deadline: Option<Instant>,
    /// Once set, every search returns at once, and nothing more is remembered.
    late: Option<Break>,
}

impl Solver<'_, '_> {
    fn analyse(&mut self, game: &ConnectFour) -> Result<Analysis<ConnectFour>, Break> {
        let (start, moves) = (game.start(), 0..game.moves(&game.start()));
        let score = self.score(start)?;
        let mut ratings = Vec::new();
        if self.run.request.goal == Goal::All {
            for index in moves.clone() {
                ratings.push(Value::whole((-self.score(game.play(&start, index))?).into()).into());
            }
        }
        // The search has left the proof of the best move in the memory: look there first.
        let mut indices: Vec<u16> = moves.collect();
        indices.sort_by_key(|&index| {
            let child = Position::of(game.play(&start, index));
            let cell = nth_bit(playable(start.all()), index);
            (
                threats(start.all() ^ start.last()) & cell == 0,
                self.table.get(child.key()).max.max(-score),
            )
        });
        let best = indices
            .into_iter()
            .find(|&index| self.probe(game.play(&start, index), -score) <= -score);
        self.late.take().map_or(Ok(()), Err)?;
        Ok(Analysis {
            game: *game,
            value: Value::whole(score.into()),
            best,
            ratings,
            basis: Basis::Score,
            position: start,
        })
    }

    fn score(&mut self, marks: Marks) -> Result<i8, Break> {
        let node = Position::of(marks);
        let (mut min, mut max) = (node.lose_next() - 1, node.win_now());
        while min < max {
            // Far from 0, a search is short: it only looks for a quick win.
            let guess = match (min + max).div_euclid(2) {
                middle @ ..=0 => middle.min(min / 2),
                middle => middle.max(max / 2),
            };
            let bound = self.probe(marks, guess);
            self.late.take().map_or(Ok(()), Err)?;
            if bound > guess { min = bound } else { max = bound }
        }
        Ok(min)
    }

    /// [`Self::search`], for any position.
    fn probe(&mut self, marks: Marks, guess: i8) -> i8 {
        let node = Position::of(marks);
        if has_line(marks.last()) {
            -(44 - node.stones) / 2
        } else if threats(node.mine) & playable(node.all) != 0 {
            node.win_now()
        } else {
            self.search(node, guess)
        }
    }

    #[cold]
    fn look_up(&mut self, stones: i8) {
        let max_nodes = self.run.request.max_nodes.unwrap_or(u64::MAX);
        let polled = self.run.poll(&|| Progress { depth: stones as usize, ..Progress::default() });
        if let Some(interrupt) =
            polled.err().or((self.run.tally.nodes > max_nodes).then_some(Interrupt::Stopped))
        {
            self.late = Some(Break::Interrupted(interrupt));
        } else if self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            self.late = Some(Break::Late);
        }
    }

    /// A lower bound above `guess`, or else an upper bound. The side to move has no win at once.
    fn search(&mut self, node: Position, guess: i8) -> i8 {
        let safe = node.safe_moves();
        if safe == 0 {
            return node.lose_next();
        } else if node.stones >= 40 {
            return 0;
        }
        let min = node.lose_next() + 1;
        let max = (node.win_now() - 1).min(node.most_against_follow_up());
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
        if self.run.tally.nodes.is_multiple_of(2048) {
            self.look_up(node.stones);
        }
        let bound = self.best_child(node, safe, guess);
        if self.late.is_none() {
            let known = if bound > guess {
                ScoreBounds { min: bound, ..known }
            } else {
                ScoreBounds { max: bound, ..known }
            };
            self.table.put(node.key(), node.stones as u8, known);
        }
        bound
    }

    #[inline(always)]
    fn best_child(&mut self, node: Position, safe: u64, guess: i8) -> i8 {
        /// The columns by rising promise.
        const COLUMNS: [u64; 7] =
            [column(0), column(6), column(1), column(5), column(2), column(4), column(3)];
        let mut best = i8::MIN;
        let mut promises = [0_u8; 7];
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
            promises[index] = (few_bits(dangers[index] & !node.all) + 1) << 3 | index as u8;
        }
        while let Some(promise @ 1..) =
            promises.into_iter().max().filter(|_| best <= guess && self.late.is_none())
        {
            let index = usize::from(promise & 7);
            promises[index] = 0;
            best = best
                .max(-self.search(node.after(safe & COLUMNS[index], dangers[index]), -guess - 1));
        }
        best.max(ScoreBounds::UNKNOWN.min)
    }
}
