//! For a problem whose boards are puzzles: read in numbers from text, written out, and generated.

use std::io::{BufRead, Cursor};

use super::Problem;
use crate::i18n::Message;
use crate::message;
use crate::search::{Halt, Pulse};

/// One of the boards of a text.
#[derive(Clone)]
pub struct Entry<P> {
    pub line: usize,
    pub board: Result<P, Message>,
    /// What a text that is ambiguous could mean.
    pub readings: Vec<Reading<P>>,
}

#[derive(Clone)]
pub struct Reading<P> {
    pub name: Message,
    pub board: P,
}

impl<P> Entry<P> {
    pub fn new(line: usize, board: Result<P, Message>) -> Self {
        Self { line, board, readings: Vec::new() }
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
    pub name: &'static str,
    pub write: fn(&P) -> String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn key(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub size: u16,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Recipe {
    pub fn caption(self) -> Message {
        message!(
            "generated",
            difficulty = message!(self.difficulty.key()),
            seed = self.seed.to_string()
        )
    }

    /// A seed that differs from one time to the next, and is short enough to note down.
    pub fn any_seed() -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000
    }
}

pub struct Generator<P> {
    pub sizes: &'static [u16],
    pub size_of: fn(&P) -> u16,
    pub make: fn(Recipe, Pulse) -> Result<P, Halt>,
}
