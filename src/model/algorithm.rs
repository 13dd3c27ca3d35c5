//! An algorithm as the window and the command line see it: a name and a way to run it.

use std::sync::Arc;

use super::Problem;
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::Error;
use crate::i18n::Message;
use crate::message;
use crate::search::{
    Estimate, Goal, Interrupt, Observer, Outcome, Progress, Report, Request, Run, SearchResult,
    Tally, drive,
};
use crate::watch::{MachinePlayback, Playback, Watchable};

type SolveFn<P> = dyn Fn(&P, &mut Run<<P as Problem>::Solution>) -> SearchResult + Send + Sync;
type Recorder<P> = dyn Fn(&P, Goal) -> Box<dyn Playback<<P as Problem>::Solution>> + Send + Sync;
type Estimator<P> = dyn Fn(&P, u64, CancelCheck) -> Result<Estimate, Cancelled> + Send + Sync;

#[derive(Clone)]
pub struct Algorithm<P: Problem> {
    /// As the command line and the files have it.
    pub name: &'static str,
    title: Message,
    solver: Arc<SolveFn<P>>,
    kind: AlgorithmKind<P>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Fast,
    Textbook,
}

#[derive(Clone)]
enum AlgorithmKind<P: Problem> {
    /// Free to do anything, so it has no steps to show.
    Fast,
    Textbook {
        recorder: Arc<Recorder<P>>,
        estimator: Arc<Estimator<P>>,
    },
}

impl<P: Problem> PartialEq for Algorithm<P> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<P: Problem> Algorithm<P> {
    pub fn fast(solver: fn(&P, &mut Run<P::Solution>) -> SearchResult) -> Self {
        Self {
            name: "fast",
            title: message!("algorithm-fast"),
            solver: Arc::new(solver),
            kind: AlgorithmKind::Fast,
        }
    }

    pub fn textbook<C: Watchable<Solution = P::Solution>>(
        name: &'static str,
        title: Message,
        start: impl Fn(&P) -> C + Copy + Send + Sync + 'static,
    ) -> Self {
        let recorder: Arc<Recorder<P>> = Arc::new(move |board, goal| {
            Box::new(MachinePlayback::new(
                start(board),
                goal == Goal::First,
                board.solution_bytes(),
            ))
        });
        let solver: Arc<SolveFn<P>> = Arc::new(move |board, run| drive(start(board), run));
        let estimator: Arc<Estimator<P>> = Arc::new(move |board, seed, cancel_check| {
            Estimate::of(&start(board), seed, cancel_check)
        });
        Self { name, title, solver, kind: AlgorithmKind::Textbook { recorder, estimator } }
    }

    /// The one that Solve runs unless told otherwise.
    pub fn usual() -> Self {
        P::algorithms().remove(0)
    }

    /// The one that Watch runs unless told otherwise.
    pub fn first_textbook() -> Self {
        Self::all_textbook().remove(0)
    }

    /// The textbook algorithms.
    pub fn all_textbook() -> Vec<Self> {
        P::algorithms().into_iter().filter(|algorithm| !algorithm.is_fast()).collect()
    }

    /// The search at its first step, ready to be watched.
    pub fn playback(
        &self,
        board: &P,
        goal: Goal,
    ) -> Result<Box<dyn Playback<P::Solution>>, Message> {
        let AlgorithmKind::Textbook { recorder, .. } = &self.kind else {
            return Err(message!("error-fast-has-no-steps"));
        };
        self.can_start(board, &Request::of(goal))?;
        Ok(recorder(board, goal))
    }

    pub fn estimate(
        &self,
        board: &P,
        seed: u64,
        cancel_check: CancelCheck,
    ) -> Result<Estimate, Error> {
        let AlgorithmKind::Textbook { estimator, .. } = &self.kind else {
            return Err(message!("error-fast-has-no-steps").into());
        };
        self.can_start(board, &Request::default())?;
        Ok(estimator(board, seed, cancel_check)?)
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        let algorithms = P::algorithms();
        let known = crate::i18n::joined(algorithms.iter().map(|known| known.name), ", ");
        algorithms.into_iter().find(|algorithm| algorithm.name == name).ok_or_else(|| {
            message!("error-algorithm", name = crate::i18n::excerpt(name), known = known)
        })
    }

    pub fn is_fast(&self) -> bool {
        matches!(self.kind, AlgorithmKind::Fast)
    }

    pub fn title(&self) -> Message {
        self.title.clone()
    }

    /// Why this algorithm cannot start on this board, if it cannot.
    pub fn can_start(&self, board: &P, request: &Request) -> Result<(), Message> {
        board.check()?;
        let approach = if self.is_fast() { Approach::Fast } else { Approach::Textbook };
        board.within_reach(approach, request.goal)
    }

    pub fn solve(
        &self,
        board: &P,
        request: Request,
        observer: &mut dyn Observer<P::Solution>,
    ) -> Result<Report, Message> {
        self.can_start(board, &request)?;
        let mut run = Run::new(request, observer);
        let searched = (self.solver)(board, &mut run);
        Ok(run.report(searched))
    }

    /// Runs with nobody looking. A board that it cannot start on is a search stopped at once.
    pub fn collect(
        &self,
        board: &P,
        request: Request,
        cancel_check: CancelCheck,
    ) -> Result<Collected<P::Solution>, Cancelled> {
        let mut collector = Collector { solutions: Vec::new(), cancel_check };
        let report = self.solve(board, request, &mut collector);
        cancel_check()?;
        let stopped = Report { outcome: Outcome::Stopped, tally: Tally::default() };
        Ok(Collected { report: report.unwrap_or(stopped), solutions: collector.solutions })
    }
}

pub struct Collected<S> {
    pub report: Report,
    pub solutions: Vec<S>,
}

struct Collector<'a, S> {
    solutions: Vec<S>,
    cancel_check: CancelCheck<'a>,
}

impl<S> Observer<S> for Collector<'_, S> {
    fn solution(&mut self, solution: S) -> Result<(), Interrupt> {
        self.solutions.solution(solution)
    }

    fn progress(&mut self, _: Tally, _: &dyn Fn() -> Progress<S>) -> Result<(), Interrupt> {
        Ok((self.cancel_check)()?)
    }
}
