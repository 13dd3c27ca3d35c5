//! For a problem whose boards are read from plain text, many at a time, and written out as text.

use std::io::{BufRead, Cursor};

use super::Problem;
use crate::i18n::Message;
use crate::message;

/// One of the boards of a text.
#[derive(Clone)]
pub struct Entry<P> {
    pub place: Place,
    pub board: Result<P, Message>,
    /// What a text that is ambiguous could mean.
    pub readings: Vec<Reading<P>>,
    /// Why a board that has been read may not be the one that was meant.
    pub doubt: Option<Message>,
    /// A warning for each place nearby that looks like a board, and was not read as one.
    pub passed_over: Vec<Message>,
}

/// Where a board starts in its text. Both count from 1.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    /// A whole collection may be on one line.
    pub number_on_line: usize,
}

impl Place {
    /// This cause, told of this place.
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
pub struct Reading<P> {
    pub name: Message,
    pub board: P,
}

impl<P> Entry<P> {
    pub fn new(line: usize, board: Result<P, Message>) -> Self {
        let place = Place { line, number_on_line: 1 };
        Self { place, board, readings: Vec::new(), doubt: None, passed_over: Vec::new() }
    }
}

pub type TextLines = Box<dyn Iterator<Item = Result<String, Message>> + Send>;
/// Read as they are needed.
pub type Entries<P> = Box<dyn Iterator<Item = Entry<P>> + Send>;

/// The lines of a text that is already in memory.
pub fn lines_of(text: &str) -> TextLines {
    Box::new(Cursor::new(text.to_owned()).lines().map_while(Result::ok).map(Ok))
}

pub struct TextForm<P: Problem> {
    /// Gives one entry at least.
    pub read: fn(TextLines) -> Entries<P>,
    /// The first is what Copy gives.
    pub forms: &'static [Form<P>],
    /// The board with a solution written in.
    pub filled: fn(&P::Solution) -> P,
}

pub struct Form<P> {
    /// As the command line has it.
    pub name: &'static str,
    pub label: Message,
    pub write: fn(&P) -> String,
}
