//! What a search found, and how to say it.

use crate::i18n::Message;
use crate::message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub nodes: u64,
    /// Only course algorithms count their tests.
    pub tests: Option<u64>,
    pub backtracks: u64,
    pub solutions: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// `exhaustive` is true when there is no solution beyond those found.
    Solved { exhaustive: bool },
    /// There is provably no solution, for the reason given.
    Impossible(Message),
    /// A heuristic gave up, which proves nothing.
    Stuck,
    /// The user or a limit ended the search.
    Stopped,
}

impl Outcome {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Solved { .. } => "solved",
            Self::Impossible(_) => "impossible",
            Self::Stuck => "stuck",
            Self::Stopped => "stopped",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub outcome: Outcome,
    pub tally: Tally,
}

impl Report {
    pub fn headline(&self) -> Message {
        match self.outcome {
            Outcome::Solved { .. } => message!("outcome-solved"),
            Outcome::Impossible(_) => message!("outcome-impossible"),
            Outcome::Stuck => message!("outcome-stuck"),
            Outcome::Stopped => message!("outcome-stopped"),
        }
    }

    /// The headline, and then why.
    pub fn verdict(&self, why: Message) -> Message {
        message!("verdict", headline = self.headline(), why = why)
    }

    pub fn explanation(&self) -> Message {
        let count = self.tally.solutions;
        match &self.outcome {
            Outcome::Solved { exhaustive: true } => message!("found-all", count = count),
            Outcome::Solved { exhaustive: false } => message!("found-some", count = count),
            Outcome::Impossible(reason) => reason.clone(),
            Outcome::Stuck => message!("found-stuck", depth = self.tally.nodes),
            Outcome::Stopped => message!("found-so-far", count = count),
        }
    }
}
