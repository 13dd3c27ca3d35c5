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
    pub first_step: u64,
    /// The step at which the search was last seen waiting.
    pub step: u64,
    /// How many questions have been answered or skipped.
    pub settled: u32,
    pub right_first_time: u32,
    pub mistakes: u32,
    pub hints: u32,
    pub skips: u32,
}

impl Round {
    pub fn new(step: u64, questions_left: u32) -> Self {
        let reaches_end = questions_left < MOST_QUESTIONS_COUNTED;
        let length = if reaches_end { questions_left } else { QUESTIONS };
        Self { length, reaches_end, first_step: step, step, ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        self.settled >= self.length
    }

    pub fn is_under_way(&self) -> bool {
        self.settled > 0 && !self.is_over()
    }

    /// The number of the open question, from 1, or of the last one once the round is over.
    pub fn number(&self) -> u32 {
        (self.settled + 1).min(self.length)
    }

    /// The round's aim. `goal` is `None` if the search does not look for solutions.
    pub fn aim(&self, goal: Option<Goal>) -> Message {
        match goal {
            _ if !self.reaches_end => message!("practise-aim-some", count = self.length),
            Some(Goal::First) => message!("practise-aim-first"),
            _ => message!("practise-aim-end"),
        }
    }

    pub fn progress(&self) -> Message {
        message!("practise-progress", number = self.number(), count = self.length)
    }

    pub fn score(&self) -> Message {
        message!("practise-score", right = self.right_first_time, count = self.length)
    }

    pub fn details(&self) -> Message {
        message!("practise-tally", mistakes = self.mistakes, hints = self.hints, skips = self.skips)
    }
}
