//! Names whatever looks like a grid and is not read as one, so that no puzzle is lost in silence.

use std::iter;

use super::finding::{FoundGrid, Likelihood, is_sound};
use crate::i18n::Message;
use crate::message;
use crate::model::{Entry, Problem};
use crate::problems::sudoku::Sudoku;

/// The most warnings between two puzzles. More are only counted, so that any text can stream.
const MOST_NAMED: usize = 1000;

pub enum Selected {
    Puzzle(Entry<Sudoku>),
    PassedOver(Remains),
}

impl Selected {
    pub fn grid(&self) -> Option<&Sudoku> {
        match self {
            Self::Puzzle(entry) => entry.board.as_ref().ok(),
            Self::PassedOver(_) => None,
        }
    }
}

/// What may be left of a puzzle.
pub struct Remains {
    line: usize,
    /// Why the finding is no puzzle as it stands.
    cause: Message,
}

impl Remains {
    /// Returns `None` unless the finding is doubtful and has a fault to name.
    pub fn of(finding: &FoundGrid) -> Option<Self> {
        if finding.likelihood != Likelihood::Doubtful {
            return None;
        }
        let cause = finding.entry.board.clone().and_then(|grid| grid.check()).err()?;
        Some(Self { line: finding.entry.place.line, cause })
    }
}

/// Gives each puzzle the warnings about what follows it, and the first those about what precedes
/// it.
pub fn with_warnings(
    mut selected: impl Iterator<Item = Selected>,
) -> impl Iterator<Item = Entry<Sudoku>> {
    let mut held: Option<Entry<Sudoku>> = None;
    iter::from_fn(move || {
        let mut warnings = Warnings::default();
        for item in selected.by_ref() {
            match item {
                Selected::PassedOver(remains) => warnings.add(remains),
                Selected::Puzzle(next) => {
                    if let Some(entry) = held.replace(next) {
                        return Some(warnings.given_to(entry));
                    }
                }
            }
        }
        held.take().map(|last| warnings.given_to(last))
    })
}

#[derive(Default)]
struct Warnings {
    named: Vec<Remains>,
    unnamed: Option<Unnamed>,
}

struct Unnamed {
    first_line: usize,
    count: usize,
}

impl Warnings {
    fn add(&mut self, remains: Remains) {
        if self.named.len() < MOST_NAMED {
            self.named.push(remains);
        } else {
            self.unnamed.get_or_insert(Unnamed { first_line: remains.line, count: 0 }).count += 1;
        }
    }

    fn given_to(self, mut entry: Entry<Sudoku>) -> Entry<Sudoku> {
        for Remains { line, cause } in self.named {
            // In a text with no puzzle, what came nearest is the entry, and has its own error.
            let is_entry_itself =
                line == entry.place.line && !entry.board.as_ref().is_ok_and(is_sound);
            if !is_entry_itself {
                entry.passed_over.push(message!("sudoku-passed-over", cause = cause).at_line(line));
            }
        }
        if let Some(Unnamed { first_line, count }) = self.unnamed {
            let warning = message!("sudoku-passed-over-more", count = count);
            entry.passed_over.push(warning.at_line(first_line));
        }
        entry
    }
}
