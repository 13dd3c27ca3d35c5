//! Tic-tac-toe. Cells are 1 to 9 by rows, and X starts.

#[cfg(feature = "gui")]
mod editor;
mod picture;

use rand_pcg::Pcg32;

use super::info::{Evaluation, GameFacts, GameInfo, Heuristic, Notated, Score, Side};
use super::marks::{Grid, Marks, Saved};
use super::{DepthFlag, Match, marks};
use crate::bits::nth_bit;
use crate::grid::{Dimensions, Symmetry};
use crate::i18n::Message;
use crate::message;
use crate::model::{Described, Instructions, Texts};
use crate::search::minimax::{Game, Value};
use crate::validate::FieldError;
use crate::watch::ListingParams;

const GRID: Grid = Grid { size: Dimensions::square(3), bit: |at| 1 << (at.row * 3 + at.column) };
const CELLS: u64 = 0o777;
const LINES: [u64; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TicTacToe(Marks);

#[derive(clap::Args)]
pub struct Setup {
    /// The cells played so far, from 1 to 9 by rows, such as 152
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    #[command(flatten)]
    depth: DepthFlag,
}

#[inline(always)]
fn has_line(cells: u64) -> bool {
    /// A search asks at every node, so the answer is ready for each set of cells.
    const ANSWERS: [bool; 1 << 9] = {
        let mut answers = [false; _];
        let mut index = 0;
        while index < answers.len() * LINES.len() {
            let cells = index / LINES.len();
            let line = LINES[index % LINES.len()] as usize;
            answers[cells] |= cells & line == line;
            index += 1;
        }
        answers
    };
    ANSWERS[(cells & CELLS) as usize]
}

/// The lines in which the other side has no mark.
fn open_lines(marks: &Marks, side: Side) -> impl Iterator<Item = u64> {
    LINES.into_iter().filter(move |line| marks.sets[side.other() as usize] & line == 0)
}

/// The marks are passed by value, so that a search can keep its own position in registers.
#[cold]
fn estimate(game: &TicTacToe, marks: Marks) -> Value {
    game.evaluation(&marks).for_side(marks.side())
}

impl Game for TicTacToe {
    type Position = Marks;

    fn start(&self) -> Marks {
        self.0
    }

    #[inline(always)]
    fn moves(&self, marks: &Marks) -> u16 {
        if has_line(marks.last()) { 0 } else { 9 - u16::from(marks.count) }
    }

    #[inline(always)]
    fn play(&self, marks: &Marks, index: u16) -> Marks {
        marks.with(nth_bit(CELLS & !marks.all(), index))
    }

    #[inline(always)]
    fn evaluate(&self, marks: &Marks) -> Value {
        match marks.count {
            _ if has_line(marks.last()) => -Value::WIN,
            9 => Value::DRAW,
            _ => estimate(self, *marks),
        }
    }
}

impl GameInfo for TicTacToe {
    const FACTS: &'static GameFacts = &GameFacts {
        name: "tictactoe",
        tag: "TicTacToe",
        players: [message!("tictactoe-first"), message!("tictactoe-second")],
        move_order: message!("tictactoe-order"),
        outcomes: message!("game-outcomes"),
        has_draws: true,
        heuristic: Some(Heuristic {
            deepest: 8,
            rule: message!("tictactoe-rule"),
            table: None,
            explain: explain_evaluation,
        }),
    };
    const TEXTS: Texts = Texts {
        title: message!("tictactoe"),
        tab_title: message!("games"),
        instructions: Instructions {
            about: message!("tictactoe-about"),
            hint: message!("tictactoe-hint"),
        },
        help: message!("games-help"),
    };

    type Saved = Saved;
    type Setup = Setup;

    fn example() -> Match<Self> {
        Match {
            game: marks::played(Self::default(), "1259", illegal_move).expect("legal moves"),
            depth: None,
        }
    }

    fn opening(&self) -> Self {
        Self::default()
    }

    fn at(&self, marks: Marks) -> Self {
        Self(marks)
    }

    fn from_setup(setup: Setup) -> Result<Described, Message> {
        let game = marks::played(Self::default(), &setup.moves, illegal_move)?;
        Ok(Match::limited(game, setup.depth.depth)?.into())
    }

    fn from_saved(saved: Saved) -> Result<Match<Self>, FieldError> {
        Match::limited(Self(GRID.read(&saved)?), saved.depth)
    }

    fn to_saved(&self, depth: Option<u16>) -> Saved {
        GRID.save(self.0, depth)
    }

    fn check(&self) -> Result<(), Message> {
        self.0.check::<Self>(has_line)
    }

    fn varied(&self, rng: &mut Pcg32) -> Self {
        let symmetry = Symmetry::any(GRID.size, rng);
        Self(GRID.moved(self.0, |square| symmetry.apply(square)))
    }

    fn side(&self, marks: &Marks) -> Side {
        marks.side()
    }

    fn notate(&self, marks: &Marks, index: u16) -> Notated {
        Notated::Place(nth_bit(CELLS & !marks.all(), index).trailing_zeros() as u16 + 1)
    }

    fn action(&self, marks: &Marks, index: u16) -> Message {
        message!("tictactoe-action", cell = self.label(marks, index))
    }

    fn evaluation(&self, marks: &Marks) -> Evaluation {
        Evaluation {
            points: [Side::First, Side::Second].map(|side| open_lines(marks, side).count() as u32),
            divisor: 10,
        }
    }

    fn listing_params(&self) -> ListingParams {
        GRID.listing_params(self.0)
    }

    fn drawing(&self) -> String {
        GRID.drawing(self.0)
    }
}

fn illegal_move(number: usize, symbol: String) -> Message {
    message!("tictactoe-error-move", number = number, symbol = symbol)
}

fn explain_evaluation(Score { mine, yours, divisor }: Score, value: Value) -> Message {
    message!("tictactoe-evaluation", mine = mine, yours = yours, divisor = divisor, value = value)
}
