//! What tic-tac-toe and Connect Four share: two sets of cells, written as rows of `X`, `O` and `.`.

use serde::{Deserialize, Serialize};

use super::info::{Evaluation, GameInfo, Notated, Side, after_move, player};
use crate::grid::{Dimensions, Square};
use crate::i18n::{Message, excerpt};
use crate::message;
use crate::search::minimax::Value;
use crate::validate::FieldError;
use crate::watch::{ListingParams, Literal};

/// A position, as each side's cells in a set of bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub sets: [u64; 2],
    /// The number of marks. It is stored because counting bits is slow on old processors.
    pub count: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<i64>,
}

/// The size of a board, and the bit of each of its squares.
#[derive(Clone, Copy)]
pub struct Grid {
    pub size: Dimensions,
    pub bit: fn(Square) -> u64,
}

impl Marks {
    pub fn of(sets: [u64; 2]) -> Self {
        Self { sets, count: (sets[0] | sets[1]).count_ones() as u8 }
    }

    #[inline(always)]
    pub fn all(self) -> u64 {
        self.sets[0] | self.sets[1]
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        Side::after(self.count.into())
    }

    /// The cells of the side that has just moved.
    #[inline(always)]
    pub fn last(self) -> u64 {
        if self.side() == Side::First { self.sets[1] } else { self.sets[0] }
    }

    #[inline(always)]
    #[must_use]
    pub fn with(self, bit: u64) -> Self {
        // Indexing by the side would force the sets out of the registers, at every move of a
        // search.
        let [first, second] = self.sets;
        let of_first = if self.side() == Side::First { bit } else { 0 };
        Self { sets: [first | of_first, second | (bit ^ of_first)], count: self.count + 1 }
    }

    pub fn holder(self, bit: u64) -> Option<Side> {
        [Side::First, Side::Second].into_iter().find(|&side| self.sets[side as usize] & bit != 0)
    }

    /// Refuses the faults that both games share: wrong counts, and play after a win.
    pub fn check<G: GameInfo>(self, has_line: fn(u64) -> bool) -> Result<(), Message> {
        let [first, second] = self.sets.map(u64::count_ones);
        if first != second && first != second + 1 {
            Err(message!(
                "game-error-counts",
                first = player::<G>(Side::First),
                second = player::<G>(Side::Second),
                firsts = first,
                seconds = second
            ))
        } else if has_line(self.sets[self.side() as usize]) {
            Err(message!("game-error-played-on", player = player::<G>(self.side())))
        } else {
            Ok(())
        }
    }
}

impl Evaluation {
    pub fn for_side(self, side: Side) -> Value {
        let lead = self.points[side as usize] as i32 - self.points[side.other() as usize] as i32;
        Value(lead * Value::WIN.0 / self.divisor as i32)
    }
}

/// Plays moves written as digits.
pub fn played<G: GameInfo>(
    mut game: G,
    moves: &str,
    illegal_move: fn(usize, String) -> Message,
) -> Result<G, Message> {
    for (number, symbol) in
        (1_usize..).zip(moves.chars().filter(|&symbol| symbol != ',' && !symbol.is_whitespace()))
    {
        let position = game.start();
        let wanted = symbol.to_digit(10).map(|digit| Notated::Place(digit as u16));
        let Some(index) =
            (0..game.moves(&position)).find(|&index| Some(game.notate(&position, index)) == wanted)
        else {
            let symbol = excerpt(&symbol.to_string());
            if game.moves(&position) == 0 {
                return Err(message!("game-error-over", number = number, symbol = symbol));
            }
            return Err(illegal_move(number, symbol));
        };
        game = after_move(&game, index);
    }
    Ok(game)
}

impl Grid {
    /// Moves each mark to the square that `to` gives.
    pub fn moved(self, marks: Marks, to: impl Fn(Square) -> Square) -> Marks {
        Marks::of(marks.sets.map(|set| {
            let held = self.size.squares().filter(|&square| set & (self.bit)(square) != 0);
            held.map(|square| (self.bit)(to(square))).sum()
        }))
    }

    fn symbol(self, marks: Marks, square: Square) -> char {
        marks.holder((self.bit)(square)).map_or('.', |side| ['X', 'O'][side as usize])
    }

    pub fn drawing(self, marks: Marks) -> String {
        self.size.drawn(|square| self.symbol(marks, square))
    }

    pub fn save(self, marks: Marks, depth: Option<u16>) -> Saved {
        Saved {
            rows: self.drawing(marks).lines().map(|row| row.replace(' ', "")).collect(),
            depth: depth.map(i64::from),
        }
    }

    pub fn read(self, saved: &Saved) -> Result<Marks, FieldError> {
        let Dimensions { rows, columns } = self.size;
        let misshapen = message!("game-error-rows", rows = rows, columns = columns);
        if saved.rows.len() != usize::from(rows) {
            return Err(FieldError::in_field("rows")(misshapen));
        }
        let mut sets = [0; 2];
        for (row, text) in (0..).zip(saved.rows.iter().map(|text| text.to_ascii_uppercase())) {
            if text.len() != usize::from(columns) || text.contains(|symbol| !"XO.".contains(symbol))
            {
                return Err(FieldError::in_item("rows", row.into())(misshapen));
            }
            for (column, symbol) in (0..).zip(text.chars()).filter(|&(_, symbol)| symbol != '.') {
                sets[usize::from(symbol == 'O')] |= (self.bit)(Square::new(row, column));
            }
        }
        Ok(Marks::of(sets))
    }

    /// In listings, a cell is 1 for MAX, −1 for MIN, or 0.
    pub fn listing_params(self, marks: Marks) -> ListingParams {
        let cell = |square| {
            marks
                .holder((self.bit)(square))
                .map_or(0, |side| if side == marks.side() { 1 } else { -1 })
        };
        let row = |row| {
            Literal::array((0..self.size.columns).map(|column| cell(Square::new(row, column))))
        };
        ListingParams::new("games")
            .flag("grid")
            .value("board", Literal::array((0..self.size.rows).map(row)))
    }
}
