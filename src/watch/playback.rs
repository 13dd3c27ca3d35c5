//! A search that can be wound to any of its steps, a batch of work at a time.

use std::sync::Arc;

use super::tree::{Sketch, Unfolded};
use super::{Diagram, Framing, Instant, Lesson, Question, Script};
use crate::engine::{Closed, Event, History, Moment, Stop, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    To(Target),
    Forward(u64),
    Back,
    /// One step, and through the whole call if that step makes one.
    Over,
    /// To the return of the current call.
    Out,
    NextSolution,
    NextBacktrack,
    /// Shows or hides the children of the finished call that was made at this step.
    Fold {
        entered: u64,
        left: u64,
    },
    FoldAll,
    /// To where Practise has something to ask, unless it has here.
    ToQuestion,
    NextQuestion,
}

/// The part of a search that has been explored.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pub last_step: u64,
    /// Steps at or just after a solution: all of them at first, then a sample.
    pub solutions: Vec<u64>,
}

pub trait Tape<S> {
    /// Sets out on a move, in place of any that is under way.
    fn begin(&mut self, order: Move);
    fn cancel(&mut self);
    fn is_moving(&self) -> bool;
    /// How much of the move is done, from 0 to 1, if that is known.
    fn progress(&self) -> Option<f32>;
    /// Takes at most this many steps of the move.
    fn work(&mut self, steps: u64);

    fn now(&self) -> &dyn Instant<S>;
    fn script(&self) -> Script;
    fn diagram(&self, framing: Framing) -> Diagram;
    fn timeline(&self) -> Timeline;
    fn question(&self) -> Option<Question>;
    /// The latest solutions up to now, oldest first; none once there are more than are kept.
    fn latest_solutions(&self, most: usize) -> Vec<Arc<S>>;

    fn go(&mut self, order: Move) {
        self.begin(order);
        while self.is_moving() {
            self.work(u64::MAX);
        }
    }
}

struct Kept<S> {
    step: u64,
    solution: Arc<S>,
}

struct Errand<L: Lesson> {
    target: Target,
    from: u64,
    /// An unfolding replays on a copy, and leaves the present alone.
    scout: Option<Moment<L>>,
}

pub struct Reel<L: Lesson> {
    now: Moment<L>,
    history: History<L>,
    errand: Option<Errand<L>>,
    last_step: u64,
    kept: Vec<Kept<L::Solution>>,
    room: usize,
    unfolded: Unfolded<L::Frame>,
    /// The root of a tree that is small enough to be laid out whole from the start.
    whole: Option<Closed<L::Frame>>,
}

impl<L: Lesson> Reel<L> {
    const SMALL_TREE: u64 = 100;

    pub fn new(lesson: L, first_only: bool, solution_bytes: usize) -> Self {
        let mut unfolded = Unfolded::new();
        let mut scout = Moment::start(lesson.clone(), false);
        while !scout.machine.is_finished() && scout.machine.counters().nodes <= Self::SMALL_TREE {
            if let Some(call) = scout.outline.open().last() {
                unfolded
                    .insert(call.entered, scout.outline.children(scout.machine.depth()).to_vec());
            }
            scout.run(Stop::at_step(scout.step() + 1));
        }
        let whole = scout.outline.root().copied();
        unfolded.retain(|_, _| whole.is_some());
        let now = Moment::start(lesson, first_only);
        let history = History::new(now.clone(), History::<L>::BUDGET);
        let room = ((4 << 20) / solution_bytes.max(1)).clamp(1, 5040);
        Self { now, history, errand: None, last_step: 0, kept: Vec::new(), room, unfolded, whole }
    }

    fn head_for(&mut self, target: Target) {
        let checkpoint = self.history.before(target);
        let is_there = target == Target::Step(self.now.step());
        if !is_there && (target.is_met(&self.now) || checkpoint.step() > self.now.step()) {
            self.now = checkpoint.clone();
        }
        self.errand = Some(Errand { target, from: self.now.step(), scout: None });
    }

    fn unfold(&mut self, left: u64) {
        // Just before a call returns, its outline has all its children.
        let target = Target::Step(left - 1);
        let scout = self.history.before(target).clone();
        self.errand = Some(Errand { target, from: scout.step(), scout: Some(scout) });
    }

    fn return_of_current(&self) -> Target {
        let (open, depth) = (self.now.outline.open(), self.now.machine.depth());
        open.last().map_or(Target::END, |call| Target::Return { depth, entered: call.entered })
    }

    fn advance(&mut self, stop: Stop) {
        let awaited = self.kept.len() as u64 + 1;
        let keeps = self.kept.len() < self.room;
        let solutions = if keeps { stop.solutions.min(awaited) } else { stop.solutions };
        self.history.advance(&mut self.now, Stop { solutions, ..stop });
        if keeps && self.now.machine.counters().solutions == awaited {
            let solution = Arc::new(self.now.machine.recursion().solution());
            self.kept.push(Kept { step: self.now.step(), solution });
        }
        self.last_step = self.last_step.max(self.now.step());
    }
}

impl<L: Lesson> Tape<L::Solution> for Reel<L> {
    fn begin(&mut self, order: Move) {
        // Presses that come faster than a replay still add up.
        let step = match self.errand.take() {
            Some(Errand { target: Target::Step(step), scout: None, .. })
                if step <= self.last_step =>
            {
                step
            }
            _ => self.now.step(),
        };
        let counters = self.now.machine.counters();
        match order {
            Move::To(target) => self.head_for(target),
            Move::Forward(steps) => self.head_for(Target::Step(step.saturating_add(steps))),
            Move::Back => self.head_for(Target::Step(step.saturating_sub(1))),
            Move::Over => {
                self.advance(Stop::at_step(counters.step + 1));
                if self.now.machine.event() == Event::Call {
                    self.head_for(self.return_of_current());
                }
            }
            Move::Out => self.head_for(self.return_of_current()),
            Move::NextSolution => self.head_for(Target::Solution(counters.solutions + 1)),
            Move::NextBacktrack => self.head_for(Target::Backtrack(counters.backtracks + 1)),
            Move::Fold { .. } | Move::FoldAll if self.whole.is_some() => {}
            Move::Fold { entered, left } => {
                if self.unfolded.remove(&entered).is_none() {
                    self.unfold(left);
                }
            }
            Move::FoldAll => self.unfolded.clear(),
            Move::ToQuestion if self.question().is_some() => {}
            // A question is never more than a few hundred steps away.
            Move::ToQuestion | Move::NextQuestion => loop {
                self.advance(Stop::at_step(self.now.step() + 1));
                let machine = &self.now.machine;
                if machine.is_finished()
                    || (L::waits_after(machine.event()) && self.question().is_some())
                {
                    break;
                }
            },
        }
    }

    fn cancel(&mut self) {
        self.errand = None;
    }

    fn is_moving(&self) -> bool {
        self.errand.is_some()
    }

    fn progress(&self) -> Option<f32> {
        let Errand { target, from, scout } = self.errand.as_ref()?;
        let moment = scout.as_ref().unwrap_or(&self.now);
        match *target {
            Target::END => None,
            Target::Step(step) => Some((moment.step() - from) as f32 / (step - from).max(1) as f32),
            Target::Node(node) => Some(moment.machine.counters().nodes as f32 / node.max(1) as f32),
            _ => None,
        }
    }

    fn work(&mut self, steps: u64) {
        let Some(mut errand) = self.errand.take() else { return };
        let target = errand.target;
        let arrived = |moment: &Moment<L>| target.is_met(moment) || moment.machine.is_finished();
        let batch = |moment: &Moment<L>| {
            let stop = target.stop();
            Stop { step: stop.step.min(moment.step().saturating_add(steps)), ..stop }
        };
        if let Some(scout) = &mut errand.scout {
            scout.run(batch(scout));
            if let Some(call) = scout.outline.open().last().filter(|_| arrived(scout)) {
                let children = scout.outline.children(scout.machine.depth());
                self.unfolded.insert(call.entered, children.to_vec());
            }
        } else {
            let stop = batch(&self.now);
            while !arrived(&self.now) && self.now.step() < stop.step {
                self.advance(stop);
            }
        }
        if !arrived(errand.scout.as_ref().unwrap_or(&self.now)) {
            self.errand = Some(errand);
        }
    }

    fn now(&self) -> &dyn Instant<L::Solution> {
        &self.now.machine
    }

    fn script(&self) -> Script {
        self.history.checkpoints()[0].machine.recursion().script()
    }

    fn diagram(&self, framing: Framing) -> Diagram {
        Sketch::new(&self.now, &self.unfolded, framing).finish(self.whole.as_ref())
    }

    fn question(&self) -> Option<Question> {
        L::question(&self.now).filter(|_| !self.now.machine.is_finished())
    }

    fn timeline(&self) -> Timeline {
        const MARKS: u64 = 400;
        let later = self.history.checkpoints().windows(2).filter_map(|pair| {
            let [before, after] = [&pair[0], &pair[1]].map(|moment| moment.machine.counters());
            (after.solutions > before.solutions.max(self.kept.len() as u64)).then_some(after.step)
        });
        let mut solutions: Vec<u64> = self.kept.iter().map(|kept| kept.step).chain(later).collect();
        solutions.dedup_by_key(|step| *step / (self.last_step / MARKS + 1));
        Timeline { last_step: self.last_step, solutions }
    }

    fn latest_solutions(&self, most: usize) -> Vec<Arc<L::Solution>> {
        let count = self.now.machine.counters().solutions as usize;
        let latest = self.kept.get(count.saturating_sub(most)..count).unwrap_or_default();
        latest.iter().map(|kept| kept.solution.clone()).collect()
    }
}
