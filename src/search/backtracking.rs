//! The course's backtracking function, once for all problems:
//!
//! ```text
//! explore():
//!     if the state is complete: report it, and return
//!     for each candidate:
//!         if it is accepted: apply it, explore(), undo it
//! ```
//!
//! It is here twice: a step at a time in [`Backtracking::resume`], and as a true recursion in
//! [`Backtracking::explore`], for a [`Dash`].

use super::{CourseRecursion, Probe};
use crate::engine::{Dash, Event, Halt, Next, Recursion, Refusals};

/// A call keeps which of its candidates are accepted as the bits of a `u32`.
pub const MOST_CANDIDATES: usize = u32::BITS as usize;

/// What a call finds when it looks at the state.
pub enum Expansion<Slot> {
    Solution,
    DeadEnd,
    /// Bit `i` of `accepted` is set if candidate `i` passes the test.
    Choose {
        slot: Slot,
        candidates: u16,
        accepted: u32,
    },
}

impl<Slot> Expansion<Slot> {
    #[inline(always)]
    pub fn all_of(slot: Slot, candidates: u16) -> Self {
        Self::Choose { slot, candidates, accepted: u32::MAX }
    }
}

/// A further candidate would have no bit, and the search would silently skip it.
#[inline(always)]
fn assert_few_enough(candidates: u16) {
    assert!(usize::from(candidates) <= MOST_CANDIDATES, "a call can have 32 candidates at most");
}

/// What a problem supplies to be searched by backtracking.
pub trait Rules: Clone + Send + Sync + 'static {
    /// What one call decides: a row, a cell. It is all that is needed to list the candidates.
    type Slot: Copy + Default + Send + Sync;
    type Choice: Copy + PartialEq;
    type Solution: Send + Sync;

    /// What a call finds in the current state: a solution, a dead end, or a slot to fill.
    fn expand(&self) -> Expansion<Self::Slot>;
    /// A slot's candidate of that index. It must not depend on the state, since the tree also
    /// labels choices that were undone long ago.
    fn candidate(&self, slot: &Self::Slot, index: u16) -> Self::Choice;
    /// Makes a choice that [`Self::expand`] has accepted.
    fn apply(&mut self, choice: Self::Choice);
    /// Takes back the last choice, and leaves the state exactly as it was before it.
    fn undo(&mut self, choice: Self::Choice);

    /// The state as a solution, partial until [`Self::expand`] finds it complete.
    fn solution(&self) -> Self::Solution;

    /// See [`Recursion::heap_bytes`].
    fn heap_bytes(&self) -> usize;

    /// See [`Recursion::node_cost`].
    fn node_cost(&self) -> u64 {
        1
    }

    /// Makes one deduction, if there is one to make before choosing.
    fn deduce(&mut self) -> bool {
        false
    }

    /// Takes back the deductions of the call that is ending.
    fn retract(&mut self) {}

    /// See [`Recursion::goes_back`].
    fn goes_back(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Default)]
pub struct Frame<Slot> {
    pub slot: Slot,
    pub candidates: u16,
    pub tried: u16,
    accepted: u32,
    pub is_expanded: bool,
}

impl<Slot> Frame<Slot> {
    pub fn accepts(&self, index: u16) -> bool {
        self.accepted >> index & 1 == 1
    }

    fn accepted_before(&self, end: u16) -> usize {
        (0..end).filter(|&index| self.accepts(index)).count()
    }
}

#[derive(Clone)]
pub struct Backtracking<R>(pub R);

impl<R: Rules> Backtracking<R> {
    pub fn refused(&self, frame: &Frame<R::Slot>) -> impl Iterator<Item = R::Choice> {
        let refused = (0..frame.tried).filter(|&index| !frame.accepts(index));
        refused.map(|index| self.0.candidate(&frame.slot, index))
    }

    /// The candidate that a call examined last.
    #[inline(always)]
    pub fn last_tried(&self, frame: &Frame<R::Slot>) -> Option<R::Choice> {
        Some(self.0.candidate(&frame.slot, frame.tried.checked_sub(1)?))
    }

    /// Runs one whole call of the search.
    ///
    /// Calling a function takes about as long as the rest of a node. So the recursion is unrolled
    /// once: at every second level the loop is inlined, and at the others it is `OUT_OF_LINE`.
    #[inline(always)]
    fn explore<const OUT_OF_LINE: bool>(
        &mut self,
        dash: &mut Dash<Frame<R::Slot>>,
    ) -> Result<(), Halt> {
        while self.0.deduce() {
            dash.step();
        }
        match self.0.expand() {
            Expansion::Solution => {
                dash.solution(|| Frame { is_expanded: true, ..Frame::default() })?
            }
            Expansion::DeadEnd => dash.step(),
            Expansion::Choose { slot, candidates, accepted } => {
                assert_few_enough(candidates);
                match accepted & ((1_u64 << candidates) - 1) as u32 {
                    0 => dash.tests(candidates),
                    accepted if OUT_OF_LINE => {
                        self.try_each_out_of_line(slot, candidates, accepted, dash)?
                    }
                    accepted => self.try_each::<true>(slot, candidates, accepted, dash)?,
                }
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn try_each_out_of_line(
        &mut self,
        slot: R::Slot,
        candidates: u16,
        accepted: u32,
        dash: &mut Dash<Frame<R::Slot>>,
    ) -> Result<(), Halt> {
        self.try_each::<false>(slot, candidates, accepted, dash)
    }

    #[inline(always)]
    fn try_each<const CHILDREN_OUT_OF_LINE: bool>(
        &mut self,
        slot: R::Slot,
        candidates: u16,
        accepted: u32,
        dash: &mut Dash<Frame<R::Slot>>,
    ) -> Result<(), Halt> {
        let mut untried = accepted;
        while untried != 0 {
            let index = untried.trailing_zeros() as u16;
            untried &= untried - 1;
            let choice = self.0.candidate(&slot, index);
            self.0.apply(choice);
            if dash.call(Frame::default).is_err()
                || self.explore::<CHILDREN_OUT_OF_LINE>(dash).is_err()
            {
                let tried = index + 1;
                dash.tests(tried);
                return Err(dash.halt_in(Frame {
                    slot,
                    candidates,
                    tried,
                    accepted,
                    is_expanded: true,
                }));
            }
            self.0.retract();
            self.0.undo(choice);
        }
        dash.tests(candidates);
        Ok(())
    }
}

impl<R: Rules> Recursion for Backtracking<R> {
    type Frame = Frame<R::Slot>;

    fn root(&self) -> Self::Frame {
        Frame::default()
    }

    #[inline(always)]
    fn resume(&mut self, frame: &mut Self::Frame, refusals: &mut Refusals) -> Next<Self::Frame> {
        let rules = &mut self.0;
        if !frame.is_expanded {
            if rules.deduce() {
                return Next::Show(Event::Deduce);
            }
            frame.is_expanded = true;
            match rules.expand() {
                Expansion::Solution => return Next::Show(Event::Solution),
                Expansion::DeadEnd => return Next::Show(Event::DeadEnd),
                Expansion::Choose { slot, candidates, accepted } => {
                    assert_few_enough(candidates);
                    frame.slot = slot;
                    frame.candidates = candidates;
                    frame.accepted = accepted;
                }
            }
        }
        // A leaf: where most calls end, in a tree that is not pruned.
        if frame.candidates == 0 {
            return Next::Return;
        }
        // The refused candidates before the next accepted one are counted, not visited.
        let to_next = (u64::from(frame.accepted) >> frame.tried).trailing_zeros() as u16;
        let refused = to_next.min(frame.candidates - frame.tried);
        let passed = refusals.pass(refused);
        frame.tried += passed;
        if frame.tried == frame.candidates {
            return Next::Return;
        }
        frame.tried += 1;
        if passed < refused {
            return Next::Show(Event::Refuse);
        }
        rules.apply(rules.candidate(&frame.slot, frame.tried - 1));
        Next::Call(Frame::default())
    }

    #[inline(always)]
    fn unwind(&mut self, caller: Option<&mut Self::Frame>, _child: &Self::Frame) {
        self.0.retract();
        if let Some(choice) = caller.and_then(|caller| self.last_tried(caller)) {
            self.0.undo(choice);
        }
    }

    fn dash(
        &mut self,
        call: Self::Frame,
        dash: &mut Dash<Self::Frame>,
    ) -> Result<Self::Frame, Halt> {
        self.explore::<true>(dash).map(|()| call)
    }

    fn goes_back(&self) -> bool {
        self.0.goes_back()
    }

    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }

    /// Each accepted candidate of a call is taken to weigh the same.
    fn share_done(&self, stack: &[Self::Frame]) -> f64 {
        stack.iter().rev().skip(1).fold(0.0, |below, frame| {
            let before = frame.accepted_before(frame.tried - 1) as f64;
            (before + below) / frame.accepted_before(frame.candidates) as f64
        })
    }

    fn node_cost(&self) -> u64 {
        self.0.node_cost()
    }
}

impl<R: Rules> CourseRecursion for Backtracking<R> {
    type Solution = R::Solution;

    fn solution(&self) -> R::Solution {
        self.0.solution()
    }

    fn probe(&self, probe: &mut Probe) {
        let mut rules = self.0.clone();
        loop {
            while rules.deduce() {}
            let Expansion::Choose { slot, candidates, accepted } = rules.expand() else { return };
            assert_few_enough(candidates);
            let mut children = (0..candidates).filter(|index| accepted >> index & 1 == 1);
            let count @ 1.. = children.clone().count() as u16 else { return };
            let index = children.nth(probe.pick(if rules.goes_back() { count } else { 1 }).into());
            rules.apply(rules.candidate(&slot, index.unwrap_or(0)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Machine, Stop};

    /// One choice among some candidates, all accepted.
    #[derive(Clone)]
    struct OneChoice {
        candidates: u16,
        is_made: bool,
    }

    impl Rules for OneChoice {
        type Slot = ();
        type Choice = ();
        type Solution = ();

        fn expand(&self) -> Expansion<()> {
            if self.is_made { Expansion::Solution } else { Expansion::all_of((), self.candidates) }
        }

        fn candidate(&self, (): &(), _: u16) {}

        fn apply(&mut self, (): ()) {
            self.is_made = true;
        }

        fn undo(&mut self, (): ()) {
            self.is_made = false;
        }

        fn solution(&self) {}

        fn heap_bytes(&self) -> usize {
            0
        }
    }

    fn solutions_among(candidates: u16) -> u64 {
        let mut machine =
            Machine::new(Backtracking(OneChoice { candidates, is_made: false }), false);
        machine.run(Stop::NEVER, &mut ());
        machine.counters().solutions
    }

    #[test]
    fn all_of_32_candidates_are_tried() {
        assert_eq!(solutions_among(32), 32);
    }

    #[test]
    #[should_panic = "32 candidates at most"]
    fn a_33rd_candidate_is_not_passed_over_in_silence() {
        solutions_among(33);
    }
}
