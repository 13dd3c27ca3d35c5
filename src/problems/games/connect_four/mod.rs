//! Connect Four on 7×6. Columns are 1 to 7.

mod bitboard;
#[cfg(feature = "gui")]
mod editor;
mod picture;
mod solver;
mod transposition;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::LazyLock;

use rand_pcg::Pcg32;

use self::bitboard::{BOTTOM, CELLS, has_line, playable};
use super::info::{Evaluation, ExactSolver, GameFacts, GameInfo, Heuristic, Notated, Score, Side};
use super::marks::{Grid, Marks, Saved};
use super::{DepthFlag, Match, marks};
use crate::bits::nth_bit;
use crate::grid::{Dimensions, Square};
use crate::i18n::{Message, joined};
use crate::io::{cannot_open, disk};
use crate::message;
use crate::model::{Board, Described, Entry, Instructions, Texts};
use crate::search::minimax::{Game, Value};
use crate::validate::FieldError;
use crate::watch::ListingParams;

const GRID: Grid = Grid { size: Dimensions { rows: 6, columns: 7 }, bit: bitboard::bit };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ConnectFour(Marks);

#[derive(clap::Args)]
pub struct Setup {
    /// The columns played so far, from 1 to 7, such as 4453
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// A file with the moves of one position at the start of each line
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    positions: Option<PathBuf>,
    #[command(flatten)]
    depth: DepthFlag,
}

/// The sum, over the stones, of the number of lines of four through each.
fn weight(mut stones: u64) -> u32 {
    static WEIGHTS: LazyLock<[u32; 49]> = LazyLock::new(|| {
        std::array::from_fn(|place| {
            bitboard::lines(CELLS).filter(|line| line >> place & 1 == 1).count() as u32
        })
    });
    let mut sum = 0;
    while stones != 0 {
        sum += WEIGHTS[stones.trailing_zeros() as usize];
        stones &= stones - 1;
    }
    sum
}

/// Whether top stones can be lifted in turn until none is left, with no line before the last.
fn can_be_unplayed(marks: Marks, dead_ends: &mut HashSet<u64>) -> bool {
    let mut tops = (marks.all() + BOTTOM) >> 1 & marks.last();
    while tops != 0 && !dead_ends.contains(&marks.all()) {
        let top = nth_bit(tops, 0);
        let before = Marks { sets: marks.sets.map(|set| set & !top), count: marks.count - 1 };
        if !before.sets.into_iter().any(has_line) && can_be_unplayed(before, dead_ends) {
            return true;
        }
        tops ^= top;
    }
    dead_ends.insert(marks.all());
    marks.count == 0
}

impl Game for ConnectFour {
    type Position = Marks;

    fn start(&self) -> Marks {
        self.0
    }

    #[inline(always)]
    fn moves(&self, marks: &Marks) -> u16 {
        if has_line(marks.last()) { 0 } else { playable(marks.all()).count_ones() as u16 }
    }

    #[inline(always)]
    fn play(&self, marks: &Marks, index: u16) -> Marks {
        marks.with(nth_bit(playable(marks.all()), index))
    }

    fn evaluate(&self, marks: &Marks) -> Value {
        match marks.all() {
            _ if has_line(marks.last()) => -Value::WIN,
            CELLS => Value::DRAW,
            _ => self.evaluation(marks).for_side(marks.side()),
        }
    }
}

impl GameInfo for ConnectFour {
    const FACTS: &'static GameFacts = &GameFacts {
        name: "connect4",
        tag: "ConnectFour",
        players: [message!("connect4-first"), message!("connect4-second")],
        move_order: message!("connect4-order"),
        outcomes: message!("game-outcomes"),
        has_draws: true,
        heuristic: Some(Heuristic {
            deepest: 12,
            rule: message!("connect4-rule"),
            table: Some(weight_table),
            explain: explain_evaluation,
        }),
    };
    const TEXTS: Texts = Texts {
        title: message!("connect4"),
        tab_title: message!("games"),
        instructions: Instructions {
            about: message!("connect4-about"),
            hint: message!("connect4-hint"),
        },
        help: message!("games-help"),
    };
    const SOLVER: Option<ExactSolver<Self>> = Some(solver::analyse);

    type Saved = Saved;
    type Setup = Setup;

    fn example() -> Match<Self> {
        Match {
            game: marks::played(Self::default(), "44443533525566", illegal_move)
                .expect("legal moves"),
            depth: Some(4),
        }
    }

    fn opening(&self) -> Self {
        Self::default()
    }

    fn at(&self, marks: Marks) -> Self {
        Self(marks)
    }

    fn from_setup(Setup { moves, positions, depth }: Setup) -> Result<Described, Message> {
        let after = move |moves: &str| -> Result<Board, Message> {
            let game = marks::played(Self::default(), moves, illegal_move)?;
            Ok(Match::limited(game, depth.depth)?.into())
        };
        let Some(path) = positions else {
            return Ok(Described::One { board: after(&moves)?, remark: None });
        };
        let entry = move |(line, text): (usize, Result<String, Message>)| {
            let board = match text {
                // An empty line is no position.
                Ok(text) => after(text.split_whitespace().next()?),
                Err(cause) => Err(cause),
            };
            Some(Entry::new(line, board))
        };
        let lines = disk::lines(&path).map_err(cannot_open(&path))?;
        Ok(Described::Many(Box::new((1..).zip(lines).filter_map(entry))))
    }

    fn from_saved(saved: Saved) -> Result<Match<Self>, FieldError> {
        Match::limited(Self(GRID.read(&saved)?), saved.depth)
    }

    fn to_saved(&self, depth: Option<u16>) -> Saved {
        GRID.save(self.0, depth)
    }

    fn check(&self) -> Result<(), Message> {
        let floating = self.0.all() & !(self.0.all() << 1 | BOTTOM);
        if floating != 0 {
            return Err(message!(
                "connect4-error-floating",
                column = bitboard::square(floating).column + 1
            ));
        }
        self.0.check::<Self>(has_line)?;
        if can_be_unplayed(self.0, &mut HashSet::new()) {
            Ok(())
        } else {
            Err(message!("connect4-error-order"))
        }
    }

    /// The variant is the mirror image.
    fn varied(&self, _: &mut Pcg32) -> Self {
        let last = GRID.size.columns - 1;
        Self(GRID.moved(self.0, |square| Square::new(square.row, last - square.column)))
    }

    fn side(&self, marks: &Marks) -> Side {
        marks.side()
    }

    fn notate(&self, marks: &Marks, index: u16) -> Notated {
        Notated::Place(bitboard::square(nth_bit(playable(marks.all()), index)).column + 1)
    }

    fn action(&self, marks: &Marks, index: u16) -> Message {
        message!("connect4-action", column = self.label(marks, index))
    }

    fn evaluation(&self, marks: &Marks) -> Evaluation {
        Evaluation { points: marks.sets.map(weight), divisor: 1000 }
    }

    fn listing_params(&self) -> ListingParams {
        GRID.listing_params(self.0)
    }

    fn drawing(&self) -> String {
        GRID.drawing(self.0) + "1 2 3 4 5 6 7\n"
    }
}

fn illegal_move(number: usize, symbol: String) -> Message {
    message!("connect4-error-move", number = number, symbol = symbol)
}

fn explain_evaluation(Score { mine, yours, divisor }: Score, value: Value) -> Message {
    message!("connect4-evaluation", mine = mine, yours = yours, divisor = divisor, value = value)
}

fn weight_table() -> Message {
    let row = |row: u16| {
        let squares = (0..GRID.size.columns).map(|column| Square::new(row, column));
        joined(squares.map(|square| weight(bitboard::bit(square))), "\u{a0}")
    };
    message!("connect4-weights", rows = joined((0..GRID.size.rows).map(row), " / "))
}
