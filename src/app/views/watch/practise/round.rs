//! A round of questions: its goal, and how it is going.

use crate::i18n::Message;
use crate::message;
use crate::search::Goal;
use crate::worker::watching::MOST_QUESTIONS_COUNTED;

/// The length of a round, when the search is too long to be taken to its end.
const QUESTIONS: u32 = 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct Round {
    pub length: u32,
    pub reaches_end: bool,
    /// How many questions have been answered or skipped.
    pub settled: u32,
    pub right_first_time: u32,
    pub mistakes: u32,
    pub hints: u32,
    pub skips: u32,
}

impl Round {
    pub fn new(questions_left: u32) -> Self {
        let reaches_end = questions_left < MOST_QUESTIONS_COUNTED;
        let length = if reaches_end { questions_left } else { QUESTIONS };
        Self { length, reaches_end, ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        self.settled >= self.length
    }

    /// `goal` is that of the search, if it looks for solutions.
    pub fn aim(&self, goal: Option<Goal>) -> Message {
        match goal {
            _ if !self.reaches_end => message!("practise-aim-some", count = self.length),
            Some(Goal::First) => message!("practise-aim-first"),
            _ => message!("practise-aim-end"),
        }
    }

    pub fn progress(&self) -> Message {
        let number = (self.settled + 1).min(self.length);
        message!("practise-progress", number = number, count = self.length)
    }

    pub fn score(&self) -> Message {
        message!("practise-score", right = self.right_first_time, count = self.length)
    }

    pub fn details(&self) -> Message {
        message!("practise-tally", mistakes = self.mistakes, hints = self.hints, skips = self.skips)
    }
}
