//! What a problem supplies if it can make new puzzles.

use super::Board;
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn label(self) -> Message {
        match self {
            Self::Easy => message!("easy"),
            Self::Medium => message!("medium"),
            Self::Hard => message!("hard"),
        }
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
        message!("generated", difficulty = self.difficulty.label(), seed = self.seed.to_string())
    }

    /// A seed that differs from one time to the next, and is short enough to note down.
    pub fn any_seed() -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000
    }
}

pub struct Generator {
    pub sizes: &'static [u16],
    /// What a level of difficulty means for this problem.
    pub explain: fn(Difficulty) -> Message,
    pub size_of: fn(&Board) -> u16,
    pub make: fn(Recipe, CancelCheck) -> Result<Board, Cancelled>,
}
