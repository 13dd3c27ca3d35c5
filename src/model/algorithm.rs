//! An algorithm as the window and the command line see it: a name and a way to run it.

use std::sync::Arc;

use super::Problem;
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::Error;
use crate::i18n::Message;
use crate::message;
use crate::search::{
    Audience, Estimate, Glimpse, Goal, Halt, Outcome, Report, Request, Run, Searched, Tally, drive,
};
use crate::watch::{Lesson, Reel, Tape};

type Solver<P> = dyn Fn(&P, &mut Run<<P as Problem>::Solution>) -> Searched + Send + Sync;
type Recorder<P> = dyn Fn(&P, Goal) -> Box<dyn Tape<<P as Problem>::Solution>> + Send + Sync;
type Estimator<P> = dyn Fn(&P, u64, CancelCheck) -> Result<Estimate, Cancelled> + Send + Sync;

#[derive(Clone)]
pub struct Algorithm<P: Problem> {
    /// As the command line and the files have it.
    pub name: &'static str,
    title: Message,
    solver: Arc<Solver<P>>,
    kind: Kind<P>,
}

#[derive(Clone)]
enum Kind<P: Problem> {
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
    pub fn fast(solver: fn(&P, &mut Run<P::Solution>) -> Searched) -> Self {
        Self {
            name: "fast",
            title: message!("algorithm-fast"),
            solver: Arc::new(solver),
            kind: Kind::Fast,
        }
    }

    pub fn course<C: Lesson<Solution = P::Solution>>(
        name: &'static str,
        title: Message,
        start: impl Fn(&P) -> C + Copy + Send + Sync + 'static,
    ) -> Self {
        let recorder: Arc<Recorder<P>> = Arc::new(move |board, goal| {
            Box::new(Reel::new(start(board), goal == Goal::First, board.solution_bytes()))
        });
        let solver: Arc<Solver<P>> = Arc::new(move |board, run| drive(start(board), run));
        let estimator: Arc<Estimator<P>> =
            Arc::new(move |board, seed, pulse| Estimate::of(&start(board), seed, pulse));
        Self { name, title, solver, kind: Kind::Textbook { recorder, estimator } }
    }

    /// The one that Solve runs unless told otherwise.
    pub fn usual() -> Self {
        P::algorithms().remove(0)
    }

    /// The one that Watch runs unless told otherwise.
    pub fn first_taught() -> Self {
        Self::taught().remove(0)
    }

    /// The course algorithms.
    pub fn taught() -> Vec<Self> {
        P::algorithms().into_iter().filter(|algorithm| !algorithm.is_fast()).collect()
    }

    /// The search at its first step, ready to be watched.
    pub fn tape(&self, board: &P, goal: Goal) -> Result<Box<dyn Tape<P::Solution>>, Message> {
        let Kind::Textbook { recorder, .. } = &self.kind else {
            return Err(message!("error-fast-has-no-steps"));
        };
        self.admits(board, &Request::of(goal))?;
        Ok(recorder(board, goal))
    }

    pub fn estimate(&self, board: &P, seed: u64, pulse: CancelCheck) -> Result<Estimate, Error> {
        let Kind::Textbook { estimator, .. } = &self.kind else {
            return Err(message!("error-fast-has-no-steps").into());
        };
        self.admits(board, &Request::default())?;
        Ok(estimator(board, seed, pulse)?)
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        let algorithms = P::algorithms();
        let known = crate::i18n::joined(algorithms.iter().map(|known| known.name), ", ");
        algorithms.into_iter().find(|algorithm| algorithm.name == name).ok_or_else(|| {
            message!("error-algorithm", name = crate::i18n::excerpt(name), known = known)
        })
    }

    pub fn is_fast(&self) -> bool {
        matches!(self.kind, Kind::Fast)
    }

    pub fn title(&self) -> Message {
        self.title.clone()
    }

    /// Why this algorithm cannot start on this board, if it cannot.
    pub fn admits(&self, board: &P, request: &Request) -> Result<(), Message> {
        board.check()?;
        board.within_reach(self.is_fast(), request.goal)
    }

    pub fn solve(
        &self,
        board: &P,
        request: Request,
        audience: &mut dyn Audience<P::Solution>,
    ) -> Result<Report, Message> {
        self.admits(board, &request)?;
        let mut run = Run::new(request, audience);
        let searched = (self.solver)(board, &mut run);
        Ok(run.report(searched))
    }

    /// Runs with nobody looking. A board that it cannot start on is a search stopped at once.
    pub fn collect(
        &self,
        board: &P,
        request: Request,
        pulse: CancelCheck,
    ) -> Result<Collected<P::Solution>, Cancelled> {
        let mut collector = Collector { solutions: Vec::new(), pulse };
        let report = self.solve(board, request, &mut collector);
        pulse()?;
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
    pulse: CancelCheck<'a>,
}

impl<S> Audience<S> for Collector<'_, S> {
    fn solution(&mut self, solution: S) -> Result<(), Halt> {
        self.solutions.solution(solution)
    }

    fn progress(&mut self, _: Tally, _: &dyn Fn() -> Glimpse<S>) -> Result<(), Halt> {
        Ok((self.pulse)()?)
    }
}
