//! Settles what a grid's symbols stand for.

use std::borrow::Cow;

use super::cell::{is_blank, is_filled, is_pencilled, number_of};
use crate::grid::Square;
use crate::i18n::Message;
use crate::message;
use crate::model::{AlternativeBoard, Entry};
use crate::problems::sudoku::{Shape, Sudoku};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    /// Numbers, or 1–9 and then letters. 0 is a blank.
    FromOne,
    /// The same symbols counted from 0, which stands for the value 1.
    FromZero,
    Letters,
    /// Values from 1, where a group of digits is the pencil marks of an empty cell.
    Pencilled,
}

impl Alphabet {
    fn read(self, shape: Shape, cells: &[String]) -> Result<Sudoku, Message> {
        let has_x = self == Self::Letters && shape.side() == 25;
        let value = |(index, cell): (usize, &String)| {
            let value = match self {
                _ if is_blank(cell) && !(has_x && cell.eq_ignore_ascii_case("x")) => Some(0),
                Self::Pencilled if is_pencilled(cell) => Some(0),
                Self::FromOne | Self::Pencilled => number_of(cell),
                Self::FromZero => number_of(cell).and_then(|number| number.checked_add(1)),
                Self::Letters => number_of(cell).map(|number| number.saturating_sub(9)),
            };
            value
                .filter(|&value| value <= shape.side())
                .ok_or_else(|| shape.unfit_symbol(index, cell))
        };
        Ok(Sudoku { shape, cells: cells.iter().enumerate().map(value).collect::<Result<_, _>>()? })
    }

    fn name(self) -> Message {
        match self {
            Self::FromOne | Self::Pencilled => message!("sudoku-reading-from-one"),
            Self::FromZero => message!("sudoku-reading-from-zero"),
            Self::Letters => message!("sudoku-reading-letters"),
        }
    }
}

/// Reads the cells in the alphabet that fits them, or offers each reading if several do. `is_ours`
/// is true for one line with dots, which has Ariane's symbols unless they cannot fit.
pub fn interpret(shape: Shape, cells: &[String], line: usize, is_ours: bool) -> Entry<Sudoku> {
    use Alphabet::{FromOne, FromZero, Letters, Pencilled};
    let cells = &*with_usual_blanks(shape, cells);
    let side = shape.side();
    let symbols = || cells.iter().filter(|cell| !is_blank(cell));
    let is_letter = |cell: &String| cell.chars().all(|symbol| symbol.is_ascii_alphabetic());
    let has = |wanted: u8| symbols().any(|cell| number_of(cell) == Some(wanted));
    let has_letters = symbols().any(is_letter);
    let has_blanks = symbols().count() < cells.len();
    let zeros_are_apart =
        cells.chunks(side.into()).all(|row| row.iter().filter(|cell| *cell == "0").count() <= 1);
    let are_letters = has_letters && symbols().all(|cell| is_letter(cell) || cell == "0");
    let goes_past_ours = symbols().any(|cell| number_of(cell) > Some(side));
    let (choices, doubt): (&[Alphabet], _) = match side {
        ..=9 if !has_blanks
            && !has(0)
            && symbols().filter(|cell| is_pencilled(cell)).count() >= 2 =>
        {
            (&[Pencilled], None)
        }
        _ if are_letters && goes_past_ours => (&[Letters], None),
        _ if has(0) && !has(side) && zeros_are_apart && side > 9 => (&[FromZero], None),
        _ if has(0) && !has(side) && zeros_are_apart && has_blanks => {
            (&[FromOne, FromZero], Some(message!("sudoku-ambiguous-zero")))
        }
        _ if is_ours => (&[FromOne], None),
        _ if are_letters => (&[FromOne, Letters], Some(message!("sudoku-ambiguous-letters"))),
        16 if has_letters && !has(0) && !has(16) => {
            (&[FromOne, FromZero], Some(message!("sudoku-ambiguous-hex")))
        }
        _ => (&[FromOne], None),
    };
    let alternative = |alphabet: &Alphabet| {
        Some(AlternativeBoard { name: alphabet.name(), board: alphabet.read(shape, cells).ok()? })
    };
    if let Some(doubt) = doubt {
        let alternatives = Vec::from_iter(choices.iter().filter_map(alternative));
        if alternatives.len() > 1 {
            return Entry { alternatives, ..Entry::new(line, Err(doubt)) };
        }
    }
    let board = choices[0].read(shape, cells);
    let has_zeros_for_blanks = board.is_ok() && choices[0] == FromOne;
    let odd_blank = odd_blank(cells).filter(|_| has_zeros_for_blanks);
    let doubt = odd_blank.map(|index| doubt_about_blank(shape, index, &cells[index]));
    Entry { doubt, ..Entry::new(line, board) }
}

fn doubt_about_blank(shape: Shape, index: usize, sign: &str) -> Message {
    let Square { row, column } = shape.square(index);
    let doubt = match sign {
        "" => message!("sudoku-doubt-missing", row = row + 1, column = column + 1),
        _ => message!("sudoku-doubt-odd-blank", symbol = sign, row = row + 1, column = column + 1),
    };
    doubt.with_place_on_board(message!("error-square-on-board", square = shape.name(index)))
}

/// The index of the only blank that is not 0, among many that are. It is probably a lost digit, or
/// one typed without Shift on a French keyboard, where 6 is over `-` and 8 over `_`.
fn odd_blank(cells: &[String]) -> Option<usize> {
    let zeros = cells.iter().filter(|cell| *cell == "0").count();
    let mut others = (0..cells.len()).filter(|&index| is_blank(&cells[index]));
    others.next().filter(|_| zeros * 4 >= cells.len() && others.next().is_none())
}

/// Empties the cells that hold a grid's own name for a blank, such as `Empty` or `o`. In a grid
/// with none of the usual blanks, that is the name that is there too often to be a value.
fn with_usual_blanks(shape: Shape, cells: &[String]) -> Cow<'_, [String]> {
    let is_name = |cell: &&String| cell.starts_with(char::is_alphabetic);
    let count = |name: &String| cells.iter().filter(|cell| *cell == name).count();
    let is_too_frequent = |name: &&String| count(name) > shape.side().into();
    if !cells.iter().all(|cell| is_filled(cell)) {
        return cells.into();
    }
    let Some(blank) = cells.iter().filter(is_name).find(is_too_frequent) else {
        return cells.into();
    };
    cells.iter().map(|cell| if cell == blank { String::new() } else { cell.clone() }).collect()
}
