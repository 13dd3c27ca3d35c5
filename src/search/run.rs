//! One run of one algorithm: its goal, its limits, and whoever listens to it.

use std::num::NonZero;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{BatchSizer, Outcome, Report, Tally};
use crate::cancel::Cancelled;
use crate::i18n::Message;
use crate::message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Goal {
    /// Stop at the first solution
    #[default]
    First,
    /// List every solution
    All,
    /// Count the solutions without listing them
    Count,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::First, Self::All, Self::Count];

    pub fn label(self) -> Message {
        match self {
            Self::First => message!("goal-first"),
            Self::All => message!("goal-all"),
            Self::Count => message!("goal-count"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub goal: Goal,
    /// This many solutions are enough.
    pub limit: Option<u64>,
    pub max_nodes: Option<u64>,
    pub timeout: Option<Duration>,
    /// The time after which a solver that can give an approximate answer does so.
    pub patience: Option<Duration>,
    /// The most threads to use, or `None` for one on each core.
    pub threads: Option<NonZero<usize>>,
}

impl Request {
    pub fn of(goal: Goal) -> Self {
        Self { goal, ..Self::default() }
    }

    /// A request for a person who is waiting, and so accepts an approximate answer.
    pub fn in_class(goal: Goal) -> Self {
        Self { patience: Some(Duration::from_secs(2)), ..Self::of(goal) }
    }

    /// How many solutions end the search.
    pub fn enough(&self) -> u64 {
        match self.goal {
            Goal::First => 1,
            Goal::All | Goal::Count => self.limit.unwrap_or(u64::MAX),
        }
    }

    pub fn threads(&self) -> usize {
        let cores = super::cores();
        self.threads.map_or(cores, |threads| threads.get().min(cores))
    }
}

/// Why a search is cut short. Solvers pass it up with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    Enough,
    Stopped,
}

impl From<Cancelled> for Interrupt {
    fn from(_: Cancelled) -> Self {
        Self::Stopped
    }
}

/// How a search that was not cut short ends.
#[derive(Clone, Debug)]
pub enum SearchEnd {
    /// Every solution has been given, which may be none.
    Exhausted,
    /// There is no solution, for this reason.
    RuledOut(Message),
    /// A heuristic has ended, and there may be solutions that it has missed.
    GaveUp,
}

pub type SearchResult = Result<SearchEnd, Interrupt>;

/// Where a search is, worked out only when somebody looks.
pub struct Progress<S> {
    pub depth: usize,
    /// The share of the tree that is done, when the solver can tell.
    pub share: Option<f64>,
    pub partial: Option<S>,
}

impl<S> Default for Progress<S> {
    fn default() -> Self {
        Self { depth: 0, share: None, partial: None }
    }
}

/// The window or the terminal, as a search sees it.
pub trait Observer<S> {
    /// Returns false once further solutions need only be counted.
    fn has_room(&self) -> bool {
        true
    }

    fn solution(&mut self, solution: S) -> Result<(), Interrupt>;

    /// Shows where a heuristic gave up.
    fn stuck_at(&mut self, _partial: S) {}

    /// The search calls this method every few milliseconds. It may block, to pause the search.
    fn progress(
        &mut self,
        _tally: Tally,
        _look: &dyn Fn() -> Progress<S>,
    ) -> Result<(), Interrupt> {
        Ok(())
    }
}

impl<S> Observer<S> for Vec<S> {
    fn solution(&mut self, solution: S) -> Result<(), Interrupt> {
        self.push(solution);
        Ok(())
    }
}

pub struct Run<'a, S> {
    pub request: Request,
    pub tally: Tally,
    observer: &'a mut dyn Observer<S>,
    deadline: Option<Instant>,
    /// The sizer is made at the first poll, since most searches of a long list end before it.
    sizer: Option<BatchSizer>,
    next_poll: u64,
}

impl<'a, S> Run<'a, S> {
    pub fn new(request: Request, observer: &'a mut dyn Observer<S>) -> Self {
        let deadline = request.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        /// This count is small, since a node may be slow. Later polls are timed.
        const NODES_BEFORE_FIRST_POLL: u64 = 16;
        let next_poll = request.max_nodes.unwrap_or(u64::MAX).min(NODES_BEFORE_FIRST_POLL);
        Self { request, tally: Tally::default(), observer, deadline, sizer: None, next_poll }
    }

    /// Counts a node, and now and then lets the observer look.
    #[inline]
    pub fn node(&mut self, current: impl Fn() -> Progress<S>) -> Result<(), Interrupt> {
        if self.tally.nodes >= self.next_poll {
            let max_nodes = self.request.max_nodes.unwrap_or(u64::MAX);
            if self.tally.nodes >= max_nodes {
                return Err(Interrupt::Stopped);
            }
            self.poll(&current)?;
            self.next_poll =
                max_nodes.min(self.tally.nodes + self.sizer.get_or_insert_default().next_batch());
        }
        self.tally.nodes += 1;
        Ok(())
    }

    pub fn poll(&mut self, current: &dyn Fn() -> Progress<S>) -> Result<(), Interrupt> {
        if self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            return Err(Interrupt::Stopped);
        }
        self.observer.progress(self.tally, current)
    }

    /// Whether the next solution must be built, and not only counted.
    pub fn lists(&self) -> bool {
        self.request.goal != Goal::Count && self.observer.has_room()
    }

    /// Reports a solution. Once there are enough, its error ends the search: pass it up with `?`.
    pub fn found(&mut self, solution: impl FnOnce() -> S) -> Result<(), Interrupt> {
        self.tally.solutions += 1;
        if self.lists() {
            self.observer.solution(solution())?;
        }
        if self.tally.solutions >= self.request.enough() { Err(Interrupt::Enough) } else { Ok(()) }
    }

    pub fn stuck_at(&mut self, partial: S) {
        self.observer.stuck_at(partial);
    }

    pub fn report(&self, searched: SearchResult) -> Report {
        let found = self.tally.solutions > 0;
        let outcome = match searched {
            Err(Interrupt::Stopped) => Outcome::Stopped,
            Err(Interrupt::Enough) => Outcome::Solved { exhaustive: false },
            Ok(SearchEnd::GaveUp) if found => Outcome::Solved { exhaustive: false },
            Ok(SearchEnd::GaveUp) => Outcome::Stuck,
            Ok(SearchEnd::Exhausted) if found => Outcome::Solved { exhaustive: true },
            Ok(SearchEnd::Exhausted) => Outcome::Impossible(message!("found-none")),
            Ok(SearchEnd::RuledOut(reason)) => Outcome::Impossible(reason),
        };
        Report { outcome, tally: self.tally }
    }
}
