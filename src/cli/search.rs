//! The flags that choose a search and limit it, which several commands share.

use std::num::NonZero;
use std::time::Duration;

use super::idle_flags::{self, GivenFlag};
use super::solver::Solver;
use crate::document::Document;
use crate::i18n::{Localizer, Message};
use crate::model::{AlgorithmInfo, ProblemInfo};
use crate::search::{Goal, Request};

#[derive(clap::Args)]
#[group(skip)]
pub struct SearchFlags {
    /// fast, or one of the problem's course algorithms
    #[arg(long, value_name = "NAME")]
    algorithm: Option<String>,
    /// What to look for [default: first, or all with --limit]
    #[arg(long)]
    goal: Option<Goal>,
    /// Stop after this many solutions
    #[arg(long, value_name = "N")]
    limit: Option<NonZero<u64>>,
    /// Give up after this many nodes
    #[arg(long, value_name = "N")]
    max_nodes: Option<NonZero<u64>>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_hyphen_values = true)]
    timeout: Option<Duration>,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

pub struct GivenFlags {
    pub algorithm: GivenFlag,
    pub goal: GivenFlag,
    pub limit: GivenFlag,
    pub max_nodes: GivenFlag,
    pub timeout: GivenFlag,
    pub threads: GivenFlag,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("a timeout is a number of seconds, 0 or more, such as 2.5")
}

impl SearchFlags {
    pub fn request(&self) -> Request {
        Request {
            goal: self.goal.unwrap_or(if self.limit.is_some() { Goal::All } else { Goal::First }),
            limit: self.limit.map(NonZero::get),
            max_nodes: self.max_nodes.map(NonZero::get),
            timeout: self.timeout,
            threads: self.threads,
            patience: None,
        }
    }

    /// The course algorithm and the request: from the flags, else the file, else the defaults.
    pub fn course_search(&self, document: &Document) -> Result<(AlgorithmInfo, Request), Message> {
        let bookmark = document.watch.as_ref();
        let mut request = self.request();
        if let (Some(bookmark), None, None) = (bookmark, self.goal, self.limit) {
            request.goal = bookmark.goal;
        }
        Ok((course_algorithm(self.algorithm.as_deref(), document)?, request))
    }

    pub fn is_asked(&self) -> bool {
        self.algorithm.is_some() || self.goal.is_some() || self.limit.is_some()
    }

    pub fn solver(&self, problem: &ProblemInfo, localizer: Localizer) -> Result<Solver, Message> {
        let asked = self.algorithm.as_deref().map(|name| problem.algorithm(name)).transpose()?;
        Ok(Solver::new(problem, asked, localizer))
    }

    pub fn given(&self) -> GivenFlags {
        GivenFlags {
            algorithm: self.algorithm.as_ref().map(|_| "--algorithm"),
            goal: self.goal.map(|_| "--goal"),
            limit: self.limit.map(|_| "--limit"),
            max_nodes: self.max_nodes.map(|_| "--max-nodes"),
            timeout: self.timeout.map(|_| "--timeout"),
            threads: self.threads.map(|_| "--threads"),
        }
    }

    /// A search that ends at its first solution, or has only one answer, needs no limit.
    pub fn warn_of_idle_limit(&self, problem: &ProblemInfo, localizer: Localizer) {
        if self.goal == Some(Goal::First) {
            idle_flags::warn(localizer, &[self.given().limit], "--goal first");
        } else if problem.has_one_answer {
            idle_flags::warn(localizer, &[self.given().limit], problem.name);
        }
    }
}

/// The course algorithm that is named, else the document's, else the problem's first.
pub fn course_algorithm(name: Option<&str>, document: &Document) -> Result<AlgorithmInfo, Message> {
    let bookmarked = document.watch.as_ref().map(|bookmark| bookmark.algorithm.as_str());
    match name.or(bookmarked) {
        Some(name) => document.board.problem().algorithm(name),
        None => Ok(document.board.problem().first_course_algorithm()),
    }
}
