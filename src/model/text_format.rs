//! What a problem supplies to read its boards from plain text, many at a time, and to write them.

use std::io::{BufRead, Cursor};

use super::{Board, Problem, ProblemInfo};
use crate::i18n::Message;
use crate::message;
use crate::search::AnySolution;

/// One of the boards of a text.
#[derive(Clone)]
pub struct Entry<P = Board> {
    pub place: TextPosition,
    pub board: Result<P, Message>,
    /// The boards that an ambiguous text could mean.
    pub alternatives: Vec<AlternativeBoard<P>>,
    /// Why a board that has been read may not be the one that was meant.
    pub doubt: Option<Message>,
    /// A warning for each place nearby that looks like a board, and was not read as one.
    pub passed_over: Vec<Message>,
}

/// Where a board starts in its text. Both numbers count from 1.
#[derive(Clone, Copy)]
pub struct TextPosition {
    pub line: usize,
    /// The board's rank on its line, since a whole collection may be on one line.
    pub number_on_line: usize,
}

impl TextPosition {
    /// Prefixes an error's cause with this position.
    pub fn tell(self, cause: Message) -> Message {
        match self.number_on_line {
            1 => cause.at_line(self.line),
            number => {
                message!("error-at-board-of-line", line = self.line, number = number, cause = cause)
            }
        }
    }
}

#[derive(Clone)]
pub struct AlternativeBoard<P> {
    pub name: Message,
    pub board: P,
}

impl<P> Entry<P> {
    pub fn new(line: usize, board: Result<P, Message>) -> Self {
        let place = TextPosition { line, number_on_line: 1 };
        Self { place, board, alternatives: Vec::new(), doubt: None, passed_over: Vec::new() }
    }
}

impl<P: Problem> Entry<P> {
    pub fn erased(self) -> Entry {
        let Self { place, board, alternatives, doubt, passed_over } = self;
        let erased =
            |it: AlternativeBoard<P>| AlternativeBoard { name: it.name, board: it.board.into() };
        let alternatives = alternatives.into_iter().map(erased).collect();
        Entry { place, board: board.map(Board::from), alternatives, doubt, passed_over }
    }
}

pub type TextLines = Box<dyn Iterator<Item = Result<String, Message>> + Send>;
/// The boards of a text, which are read as they are needed.
pub type Entries<P = Board> = Box<dyn Iterator<Item = Entry<P>> + Send>;

/// The lines of a text that is already in memory.
pub fn lines_of(text: &str) -> TextLines {
    Box::new(Cursor::new(text.to_owned()).lines().map_while(Result::ok).map(Ok))
}

pub struct TextForm {
    pub problem: &'static ProblemInfo,
    /// Reads a text. It gives one entry at least.
    pub read: fn(TextLines) -> Entries,
    /// The forms in which a board can be written. Copy gives the first.
    pub forms: &'static [Form],
    /// The board with a solution written in.
    pub filled: fn(&AnySolution) -> Board,
}

pub struct Form {
    /// The name on the command line.
    pub name: &'static str,
    pub label: Message,
    pub write: fn(&Board) -> String,
}
