//! Algorithms set side by side: on one board, as the board grows, and over variants of it.
//! Knows no problem and no toolkit.

mod finding;
mod growth;
mod map;
mod race;

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

pub use self::finding::{Runner, Takeaway};
pub use self::growth::{Curve, Point, curves};
pub use self::map::{Census, Fate, map};
pub use self::race::{RaceResult, count_comparisons, race};
use crate::cancel::{CancelCheck, Cancelled};
use crate::model::{AlgorithmInfo, Board};
use crate::search::{Goal, Outcome, Report, Request};

#[derive(Clone, Debug)]
pub struct Trial {
    pub report: Report,
    pub time: Duration,
}

/// The pages of Compare. Lessons save them under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    #[default]
    Race,
    Growth,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub goal: Goal,
    pub max_nodes: u64,
}

impl Terms {
    pub const USUAL_BUDGET: u64 = 10_000_000;
}

impl Trial {
    pub fn of(
        board: &Board,
        algorithm: &AlgorithmInfo,
        terms: Terms,
        cancel_check: CancelCheck,
    ) -> Result<Self, Cancelled> {
        let goal = if terms.goal == Goal::First { Goal::First } else { Goal::Count };
        let request = Request { max_nodes: Some(terms.max_nodes), ..Request::of(goal) };
        let started = Instant::now();
        let report = board.collect(algorithm, request, cancel_check)?.report;
        Ok(Self { report, time: started.elapsed() })
    }

    pub fn nodes(&self) -> u64 {
        self.report.tally.nodes
    }

    /// Whether the budget ran out before the goal was reached.
    pub fn is_cut_short(&self) -> bool {
        self.report.outcome == Outcome::Stopped
    }
}
