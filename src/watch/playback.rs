//! A search that can be wound to any of its steps, a batch of work at a time.

use std::sync::Arc;

use super::tree::{TreeBuilder, Unfolded};
use super::{Diagram, ListingParams, Question, StepView, TreeOptions, Watchable};
use crate::engine::{Checkpoint, Closed, Event, History, Stop, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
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

pub trait Playback<S> {
    /// Sets out on a move, in place of any that is under way.
    fn begin(&mut self, seek: Seek);
    fn cancel(&mut self);
    fn is_moving(&self) -> bool;
    /// How much of the move is done, from 0 to 1, if that is known.
    fn progress(&self) -> Option<f32>;
    /// Takes at most this many steps of the move.
    fn work(&mut self, steps: u64);

    fn now(&self) -> &dyn StepView<S>;
    fn listing_params(&self) -> ListingParams;
    fn diagram(&self, tree_options: TreeOptions) -> Diagram;
    fn timeline(&self) -> Timeline;
    fn question(&self) -> Option<Question>;
    /// The latest solutions up to now, oldest first; none once there are more than are kept.
    fn latest_solutions(&self, max: usize) -> Vec<Arc<S>>;

    fn go(&mut self, seek: Seek) {
        self.begin(seek);
        while self.is_moving() {
            self.work(u64::MAX);
        }
    }
}

struct Kept<S> {
    step: u64,
    solution: Arc<S>,
}

struct PendingSeek<W: Watchable> {
    target: Target,
    from: u64,
    /// An unfolding replays on a copy, and leaves the present alone.
    replay: Option<Checkpoint<W>>,
}

pub struct MachinePlayback<W: Watchable> {
    now: Checkpoint<W>,
    history: History<W>,
    pending: Option<PendingSeek<W>>,
    last_step: u64,
    kept: Vec<Kept<W::Solution>>,
    room: usize,
    unfolded: Unfolded<W::Frame>,
    /// The root of a tree that is small enough to be laid out whole from the start.
    whole: Option<Closed<W::Frame>>,
}

impl<W: Watchable> MachinePlayback<W> {
    const SMALL_TREE: u64 = 100;
    const BYTES_OF_SOLUTIONS: usize = 4 << 20;
    /// Enough to keep the permutations of seven.
    const MOST_SOLUTIONS: usize = 5040;

    pub fn new(watchable: W, first_only: bool, solution_bytes: usize) -> Self {
        let mut unfolded = Unfolded::new();
        let mut replay = Checkpoint::start(watchable.clone(), false);
        while !replay.machine.is_finished() && replay.machine.counters().nodes <= Self::SMALL_TREE {
            if let Some(call) = replay.outline.open().last() {
                unfolded
                    .insert(call.entered, replay.outline.children(replay.machine.depth()).to_vec());
            }
            replay.run(Stop::at_step(replay.step() + 1));
        }
        let whole = replay.outline.root().copied();
        unfolded.retain(|_, _| whole.is_some());
        let now = Checkpoint::start(watchable, first_only);
        let history = History::new(now.clone(), History::<W>::BUDGET);
        let room =
            (Self::BYTES_OF_SOLUTIONS / solution_bytes.max(1)).clamp(1, Self::MOST_SOLUTIONS);
        Self { now, history, pending: None, last_step: 0, kept: Vec::new(), room, unfolded, whole }
    }

    fn head_for(&mut self, target: Target) {
        let checkpoint = self.history.before(target);
        let is_there = target == Target::Step(self.now.step());
        if !is_there && (target.is_met(&self.now) || checkpoint.step() > self.now.step()) {
            self.now = checkpoint.clone();
        }
        self.pending = Some(PendingSeek { target, from: self.now.step(), replay: None });
    }

    fn unfold(&mut self, left: u64) {
        // Just before a call returns, its outline has all its children.
        let target = Target::Step(left - 1);
        let replay = self.history.before(target).clone();
        self.pending = Some(PendingSeek { target, from: replay.step(), replay: Some(replay) });
    }

    fn return_of_current(&self) -> Target {
        let open = self.now.outline.open();
        let depth = self.now.machine.depth();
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

impl<W: Watchable> Playback<W::Solution> for MachinePlayback<W> {
    fn begin(&mut self, seek: Seek) {
        // Presses that come faster than a replay still add up.
        let step = match self.pending.take() {
            Some(PendingSeek { target: Target::Step(step), replay: None, .. })
                if step <= self.last_step =>
            {
                step
            }
            _ => self.now.step(),
        };
        let counters = self.now.machine.counters();
        match seek {
            Seek::To(target) => self.head_for(target),
            Seek::Forward(steps) => self.head_for(Target::Step(step.saturating_add(steps))),
            Seek::Back => self.head_for(Target::Step(step.saturating_sub(1))),
            Seek::Over => {
                self.advance(Stop::at_step(counters.step + 1));
                if self.now.machine.event() == Event::Call {
                    self.head_for(self.return_of_current());
                }
            }
            Seek::Out => self.head_for(self.return_of_current()),
            Seek::NextSolution => self.head_for(Target::Solution(counters.solutions + 1)),
            Seek::NextBacktrack => self.head_for(Target::Backtrack(counters.backtracks + 1)),
            Seek::Fold { .. } | Seek::FoldAll if self.whole.is_some() => {}
            Seek::Fold { entered, left } => {
                if self.unfolded.remove(&entered).is_none() {
                    self.unfold(left);
                }
            }
            Seek::FoldAll => self.unfolded.clear(),
            Seek::ToQuestion if self.question().is_some() => {}
            // A question is never more than a few hundred steps away.
            Seek::ToQuestion | Seek::NextQuestion => loop {
                self.advance(Stop::at_step(self.now.step() + 1));
                let machine = &self.now.machine;
                if machine.is_finished()
                    || (W::waits_after(machine.event()) && self.question().is_some())
                {
                    break;
                }
            },
        }
    }

    fn cancel(&mut self) {
        self.pending = None;
    }

    fn is_moving(&self) -> bool {
        self.pending.is_some()
    }

    fn progress(&self) -> Option<f32> {
        let PendingSeek { target, from, replay } = self.pending.as_ref()?;
        let state = replay.as_ref().unwrap_or(&self.now);
        match *target {
            Target::END => None,
            Target::Step(step) => Some((state.step() - from) as f32 / (step - from).max(1) as f32),
            Target::Node(node) => Some(state.machine.counters().nodes as f32 / node.max(1) as f32),
            _ => None,
        }
    }

    fn work(&mut self, steps: u64) {
        let Some(mut pending) = self.pending.take() else { return };
        let target = pending.target;
        let arrived = |state: &Checkpoint<W>| target.is_met(state) || state.machine.is_finished();
        let batch = |state: &Checkpoint<W>| {
            let stop = target.stop();
            Stop { step: stop.step.min(state.step().saturating_add(steps)), ..stop }
        };
        if let Some(replay) = &mut pending.replay {
            replay.run(batch(replay));
            if let Some(call) = replay.outline.open().last().filter(|_| arrived(replay)) {
                let children = replay.outline.children(replay.machine.depth());
                self.unfolded.insert(call.entered, children.to_vec());
            }
        } else {
            let stop = batch(&self.now);
            while !arrived(&self.now) && self.now.step() < stop.step {
                self.advance(stop);
            }
        }
        if !arrived(pending.replay.as_ref().unwrap_or(&self.now)) {
            self.pending = Some(pending);
        }
    }

    fn now(&self) -> &dyn StepView<W::Solution> {
        &self.now.machine
    }

    fn listing_params(&self) -> ListingParams {
        self.history.checkpoints()[0].machine.recursion().listing_params()
    }

    fn diagram(&self, tree_options: TreeOptions) -> Diagram {
        TreeBuilder::new(&self.now, &self.unfolded, tree_options).finish(self.whole.as_ref())
    }

    fn question(&self) -> Option<Question> {
        W::question(&self.now).filter(|_| !self.now.machine.is_finished())
    }

    fn timeline(&self) -> Timeline {
        const MARKS: u64 = 400;
        let later = self.history.checkpoints().windows(2).filter_map(|pair| {
            let [before, after] = [&pair[0], &pair[1]].map(|state| state.machine.counters());
            (after.solutions > before.solutions.max(self.kept.len() as u64)).then_some(after.step)
        });
        let mut solutions: Vec<u64> = self.kept.iter().map(|kept| kept.step).chain(later).collect();
        solutions.dedup_by_key(|step| *step / (self.last_step / MARKS + 1));
        Timeline { last_step: self.last_step, solutions }
    }

    fn latest_solutions(&self, max: usize) -> Vec<Arc<W::Solution>> {
        let count = self.now.machine.counters().solutions as usize;
        let latest = self.kept.get(count.saturating_sub(max)..count).unwrap_or_default();
        latest.iter().map(|kept| kept.solution.clone()).collect()
    }
}
