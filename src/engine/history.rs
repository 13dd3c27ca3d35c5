//! Any step of a search can be reached again, by replay from the checkpoint before it.

use super::{Closed, Event, Machine, Outline, Recursion, Stop};

#[derive(Clone)]
pub struct Checkpoint<R: Recursion> {
    pub machine: Machine<R>,
    pub outline: Outline<R::Frame>,
}

impl<R: Recursion> Checkpoint<R> {
    pub fn start(recursion: R, first_only: bool) -> Self {
        Self { machine: Machine::new(recursion, first_only), outline: Outline::at_root() }
    }

    pub fn step(&self) -> u64 {
        self.machine.counters().step
    }

    pub fn run(&mut self, stop: Stop) {
        self.machine.run(stop, &mut self.outline);
    }

    pub fn step_on(&mut self) {
        self.run(Stop::at_step(self.step() + 1));
    }

    /// The call that this step ends, if any. That call is off the stack already.
    pub fn ended(&self) -> Option<&Closed<R::Frame>> {
        self.outline.last_closed().filter(|_| self.machine.event() == Event::Return)
    }

    /// The calls under way, from the root, as if they all ended at this step. They do when a search
    /// stops at its first solution.
    pub fn path_as_closed(&self) -> impl Iterator<Item = Closed<R::Frame>> {
        let stack = self.machine.stack();
        let now = self.machine.counters();
        let calls = self.outline.open().iter().enumerate();
        calls.map(move |(depth, call)| call.close(stack[depth], stack[..depth].last(), &now))
    }

    fn bytes(&self) -> usize {
        let heap = self.machine.recursion().heap_bytes() + size_of_val(self.machine.stack());
        size_of::<Self>() + heap + self.outline.bytes()
    }
}

/// The first step at which a condition holds. Each condition stays true from then on, so the
/// checkpoints can be bisected for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    Node(u64),
    Solution(u64),
    Backtrack(u64),
    /// The return of the call that was made at step `entered`.
    Return {
        depth: usize,
        entered: u64,
    },
}

impl Target {
    pub const END: Self = Self::Step(u64::MAX);

    pub fn is_met<R: Recursion>(self, state: &Checkpoint<R>) -> bool {
        let counters = state.machine.counters();
        match self {
            Self::Step(step) => counters.step >= step,
            Self::Node(node) => counters.nodes >= node,
            Self::Solution(solution) => counters.solutions >= solution,
            Self::Backtrack(backtrack) => counters.backtracks >= backtrack,
            Self::Return { depth, entered } => {
                let call = state.outline.open().get(depth);
                counters.step > entered && call.is_none_or(|call| call.entered != entered)
            }
        }
    }

    /// A stop that ends a run at the target, if not before.
    pub fn stop(self) -> Stop {
        match self {
            Self::Step(step) => Stop::at_step(step),
            Self::Node(nodes) => Stop { nodes, ..Stop::NEVER },
            Self::Solution(solutions) => Stop { solutions, ..Stop::NEVER },
            Self::Backtrack(_) => Stop { calls_below: usize::MAX, ..Stop::NEVER },
            Self::Return { depth, .. } => Stop { calls_below: depth + 1, ..Stop::NEVER },
        }
    }
}

pub struct History<R: Recursion> {
    /// Checkpoint `i` is at step `i * interval`.
    checkpoints: Vec<Checkpoint<R>>,
    interval: u64,
    bytes: usize,
    budget: usize,
}

impl<R: Recursion> History<R> {
    pub const BUDGET: usize = 48 << 20;
    const MOST_CHECKPOINTS: usize = 8192;

    pub fn new(start: Checkpoint<R>, budget: usize) -> Self {
        Self { bytes: start.bytes(), checkpoints: vec![start], interval: 64, budget }
    }

    pub fn checkpoints(&self) -> &[Checkpoint<R>] {
        &self.checkpoints
    }

    /// Where to replay from: the last checkpoint before the target.
    pub fn before(&self, target: Target) -> &Checkpoint<R> {
        let met = self.checkpoints.partition_point(|checkpoint| !target.is_met(checkpoint));
        &self.checkpoints[met.saturating_sub(1)]
    }

    /// Runs until the stop, or until the next checkpoint is due.
    pub fn advance(&mut self, state: &mut Checkpoint<R>, stop: Stop) {
        let due = self.checkpoints.len() as u64 * self.interval;
        state.run(Stop { step: stop.step.min(due), ..stop });
        if state.step() == due {
            self.bytes += state.bytes();
            self.checkpoints.push(state.clone());
            while self.checkpoints.len() > Self::MOST_CHECKPOINTS
                || (self.bytes > self.budget && self.checkpoints.len() > 1)
            {
                self.thin();
            }
        }
    }

    fn thin(&mut self) {
        self.interval *= 2;
        self.checkpoints.retain(|checkpoint| checkpoint.step().is_multiple_of(self.interval));
        self.bytes = self.checkpoints.iter().map(Checkpoint::bytes).sum();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Next, Refusals};

    /// One call that counts its steps for ever.
    #[derive(Clone)]
    struct Counter(u64);

    impl Recursion for Counter {
        type Frame = ();

        fn root(&self) {}

        fn resume(&mut self, (): &mut (), _: &mut Refusals) -> Next<()> {
            self.0 += 1;
            Next::Show(Event::Move)
        }

        fn unwind(&mut self, _: Option<&mut ()>, (): &()) {}

        fn heap_bytes(&self) -> usize {
            1000
        }

        fn share_done(&self, _: &[()]) -> f64 {
            0.0
        }
    }

    #[test]
    fn a_small_budget_is_kept_to_and_every_step_can_still_be_reached() {
        const BUDGET: usize = 10_000;
        const STEPS: u64 = 100_000;
        let mut now = Checkpoint::start(Counter(0), false);
        let mut history = History::new(now.clone(), BUDGET);
        while now.step() < STEPS {
            history.advance(&mut now, Stop::at_step(STEPS));
            assert!(history.checkpoints().iter().map(Checkpoint::bytes).sum::<usize>() <= BUDGET);
        }
        for step in [1, 63, 64, 65, 50_000, STEPS] {
            let mut replay = history.before(Target::Step(step)).clone();
            assert!((1..=STEPS / 3).contains(&(step - replay.step())), "{step}");
            replay.run(Stop::at_step(step));
            assert_eq!(replay.machine.recursion().0, step);
        }
    }
}
