//! A *dash* runs one call and all those under it by true recursion, for a run that nobody watches.
//!
//! Stepping keeps every call on the machine's own stack, so that it can stop anywhere. That takes
//! several times as long as the search itself. A dash leaves the calls to the processor, and only
//! *halts* at a new call or at a solution. Each call that is under way then writes down its frame,
//! and the machine can step on from there.

use super::{Counters, Event};

/// The dash has halted. Each call that is under way must give its frame to [`Dash::halt_in`].
pub struct Halt(());

/// What a dash has done so far, and how far it may go.
pub struct Dash<Frame> {
    most_calls: u64,
    calls_left: u64,
    most_solutions: u64,
    solutions_left: u64,
    /// The candidates examined. Each was refused or made a call.
    tests: u64,
    /// The steps that are neither calls, returns, refusals nor solutions.
    other_steps: u64,
    /// After a halt, the calls that are under way, from the deepest.
    open: Vec<Frame>,
}

impl<Frame> Dash<Frame> {
    /// A dash goes no deeper than it has made calls, so this limit fits a small thread's stack.
    const MOST_CALLS: u64 = 4096;

    /// A dash that halts once it has made `calls` calls, or found `solutions` solutions.
    pub(super) fn new(calls: u64, solutions: u64) -> Self {
        let calls = calls.min(Self::MOST_CALLS);
        Self {
            most_calls: calls,
            calls_left: calls,
            most_solutions: solutions,
            solutions_left: solutions,
            tests: 0,
            other_steps: 0,
            open: Vec::new(),
        }
    }

    /// Counts a call that has just been made. `frame` gives it, in case the dash halts there.
    #[inline(always)]
    pub fn call(&mut self, frame: impl FnOnce() -> Frame) -> Result<(), Halt> {
        self.calls_left -= 1;
        if self.calls_left > 0 { Ok(()) } else { Err(self.halt_in(frame())) }
    }

    /// Counts a solution. `frame` gives the call that has found it, in case the dash halts there.
    #[inline(always)]
    pub fn solution(&mut self, frame: impl FnOnce() -> Frame) -> Result<(), Halt> {
        self.solutions_left -= 1;
        if self.solutions_left > 0 { Ok(()) } else { Err(self.halt_in(frame())) }
    }

    /// Counts the candidates that a call has examined.
    #[inline(always)]
    pub fn tests(&mut self, count: u16) {
        self.tests += u64::from(count);
    }

    /// Counts any other step within a call, such as a dead end or a move.
    #[inline(always)]
    pub fn step(&mut self) {
        self.other_steps += 1;
    }

    #[cold]
    pub fn halt_in(&mut self, frame: Frame) -> Halt {
        self.open.push(frame);
        Halt(())
    }

    /// The step that the dash has ended on.
    pub(super) fn last_event(&self) -> Event {
        if self.open.is_empty() {
            Event::Return
        } else if self.solutions_left == 0 {
            Event::Solution
        } else {
            Event::Call
        }
    }

    /// Adds the dash's counts and open calls to the machine that its first call was popped from.
    pub(super) fn hand_over(self, counters: &mut Counters, stack: &mut Vec<Frame>) {
        let calls = self.most_calls - self.calls_left;
        let returns = 1 + calls - self.open.len() as u64;
        // Minimax and Hanoi refuse nothing, and count no tests.
        let refusals = self.tests.saturating_sub(calls);
        let solutions = self.most_solutions - self.solutions_left;
        counters.nodes += calls;
        counters.backtracks += returns;
        counters.refusals += refusals;
        counters.solutions += solutions;
        counters.step += calls + returns + refusals + solutions + self.other_steps;
        stack.extend(self.open.into_iter().rev());
    }
}
