//! An algorithm of a problem: a name, and a way to run it.

use std::ops::Deref;
use std::sync::Arc;

use super::{Problem, ProblemInfo};
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::Error;
use crate::i18n::Message;
use crate::message;
use crate::search::{
    Estimate, Goal, Interrupt, Observer, Outcome, Progress, Report, Request, Run, SearchResult,
    Tally, drive,
};
use crate::watch::{CoursePlayback, MachinePlayback, Teachable};

type SolveFn<P> = dyn Fn(&P, &mut Run<<P as Problem>::Solution>) -> SearchResult + Send + Sync;
type Recorder<P> = dyn Fn(&P, Goal) -> Box<dyn CoursePlayback> + Send + Sync;
type Estimator<P> = dyn Fn(&P, u64, CancelCheck) -> Result<Estimate, Cancelled> + Send + Sync;

/// An algorithm as menus and files know it. A [`super::Board`] can run it.
#[derive(Clone, Debug, PartialEq)]
pub struct AlgorithmInfo {
    /// The name on the command line and in files.
    pub name: &'static str,
    pub title: Message,
    approach: Approach,
}

impl AlgorithmInfo {
    pub fn is_fast(&self) -> bool {
        self.approach == Approach::Fast
    }

    /// Fails with the reason if this algorithm cannot start on this board.
    pub(super) fn can_start<P: Problem>(&self, board: &P, goal: Goal) -> Result<(), Message> {
        board.check()?;
        board.within_reach(self.approach, goal)
    }
}

#[derive(Clone)]
pub struct Algorithm<P: Problem> {
    info: AlgorithmInfo,
    solver: Arc<SolveFn<P>>,
    /// `None` for a fast solver, which is free to do anything and so has no steps to show.
    steps: Option<Steps<P>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Fast,
    Course,
}

#[derive(Clone)]
struct Steps<P: Problem> {
    recorder: Arc<Recorder<P>>,
    estimator: Arc<Estimator<P>>,
}

impl<P: Problem> Deref for Algorithm<P> {
    type Target = AlgorithmInfo;

    fn deref(&self) -> &AlgorithmInfo {
        &self.info
    }
}

impl<P: Problem> Algorithm<P> {
    pub fn fast(solver: fn(&P, &mut Run<P::Solution>) -> SearchResult) -> Self {
        let title = message!("algorithm-fast");
        let info = AlgorithmInfo { name: "fast", title, approach: Approach::Fast };
        Self { info, solver: Arc::new(solver), steps: None }
    }

    pub fn course<C: Teachable<Solution = P::Solution>>(
        name: &'static str,
        title: Message,
        start: impl Fn(&P) -> C + Copy + Send + Sync + 'static,
    ) -> Self {
        let recorder: Arc<Recorder<P>> = Arc::new(move |board, goal| {
            let first_only = goal == Goal::First;
            Box::new(MachinePlayback::of_course(start(board), first_only, board.solution_bytes()))
        });
        let solver: Arc<SolveFn<P>> = Arc::new(move |board, run| drive(start(board), run));
        let estimator: Arc<Estimator<P>> = Arc::new(move |board, seed, cancel_check| {
            Estimate::of(&start(board), seed, cancel_check)
        });
        let info = AlgorithmInfo { name, title, approach: Approach::Course };
        Self { info, solver, steps: Some(Steps { recorder, estimator }) }
    }

    /// The algorithm that Solve runs unless told otherwise.
    pub fn usual() -> Self {
        P::algorithms().remove(0)
    }

    pub fn all_of_course() -> Vec<Self> {
        P::algorithms().into_iter().filter(|algorithm| !algorithm.is_fast()).collect()
    }

    /// The search at its first step, ready to be watched.
    pub fn playback(&self, board: &P, goal: Goal) -> Result<Box<dyn CoursePlayback>, Message> {
        let steps = self.steps.as_ref().ok_or(message!("error-fast-has-no-steps"))?;
        self.can_start(board, goal)?;
        Ok((steps.recorder)(board, goal))
    }

    pub fn estimate(
        &self,
        board: &P,
        seed: u64,
        cancel_check: CancelCheck,
    ) -> Result<Estimate, Error> {
        let steps = self.steps.as_ref().ok_or(message!("error-fast-has-no-steps"))?;
        self.can_start(board, Goal::default())?;
        Ok((steps.estimator)(board, seed, cancel_check)?)
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        let info = ProblemInfo::of::<P>().algorithm(name)?;
        let named = P::algorithms().into_iter().find(|algorithm| algorithm.info == info);
        Ok(named.expect("the problem has just listed it"))
    }

    pub fn info(&self) -> AlgorithmInfo {
        self.info.clone()
    }

    pub fn solve(
        &self,
        board: &P,
        request: Request,
        observer: &mut dyn Observer<P::Solution>,
    ) -> Result<Report, Message> {
        self.can_start(board, request.goal)?;
        let mut run = Run::new(request, observer);
        let searched = (self.solver)(board, &mut run);
        Ok(run.report(searched))
    }

    /// Runs the search unwatched, and gathers its solutions.
    pub fn collect(
        &self,
        board: &P,
        request: Request,
        cancel_check: CancelCheck,
    ) -> Result<Collected<P::Solution>, Cancelled> {
        Collected::by(|observer| self.solve(board, request, observer), cancel_check)
    }
}

pub struct Collected<S> {
    pub report: Report,
    pub solutions: Vec<S>,
}

impl<S> Collected<S> {
    /// A search that cannot start counts as one that was stopped at once.
    pub(super) fn by(
        search: impl FnOnce(&mut dyn Observer<S>) -> Result<Report, Message>,
        cancel_check: CancelCheck,
    ) -> Result<Self, Cancelled> {
        let mut collector = Collector { solutions: Vec::new(), cancel_check };
        let report = search(&mut collector);
        cancel_check()?;
        let stopped = Report { outcome: Outcome::Stopped, tally: Tally::default() };
        Ok(Self { report: report.unwrap_or(stopped), solutions: collector.solutions })
    }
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
