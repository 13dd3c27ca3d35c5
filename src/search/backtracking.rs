//! The textbook backtracking function, once for all problems:
//!
//! ```text
//! explore():
//!     if the state is complete: report it, and return
//!     for each candidate:
//!         if it is accepted: apply it, explore(), undo it
//! ```

use super::Course;
use crate::engine::{Event, Next, Recursion, Refusals};

/// What a call finds when it looks at the state.
pub enum Survey<Slot> {
    Solution,
    DeadEnd,
    Choose { slot: Slot, candidates: u16 },
}

/// What a problem supplies to be searched by backtracking.
pub trait Rules: Clone + Send + 'static {
    /// What one call decides: a row, a cell. It is all that is needed to list the candidates.
    type Slot: Copy + Default + Send;
    type Choice: Copy;
    type Solution: Send + Sync;

    fn survey(&self) -> Survey<Self::Slot>;
    fn candidate(&self, slot: &Self::Slot, index: u16) -> Self::Choice;
    fn accepts(&self, choice: Self::Choice) -> bool;
    fn apply(&mut self, choice: Self::Choice);
    fn undo(&mut self, choice: Self::Choice);

    /// The state as a solution, partial until a survey finds it complete.
    fn solution(&self) -> Self::Solution;

    /// See [`Recursion::heap_bytes`].
    fn heap_bytes(&self) -> usize;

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
    surveyed: bool,
}

#[derive(Clone)]
pub struct Backtracking<R>(pub R);

impl<R: Rules> Backtracking<R> {
    pub fn examined(&self, frame: &Frame<R::Slot>) -> impl Iterator<Item = R::Choice> {
        (0..frame.tried).map(|index| self.0.candidate(&frame.slot, index))
    }

    /// The candidate that a call examined last.
    #[inline(always)]
    pub fn last_tried(&self, frame: &Frame<R::Slot>) -> Option<R::Choice> {
        Some(self.0.candidate(&frame.slot, frame.tried.checked_sub(1)?))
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
        if !frame.surveyed {
            if rules.deduce() {
                return Next::Show(Event::Deduce);
            }
            frame.surveyed = true;
            match rules.survey() {
                Survey::Solution => return Next::Show(Event::Solution),
                Survey::DeadEnd => return Next::Show(Event::DeadEnd),
                Survey::Choose { slot, candidates } => {
                    (frame.slot, frame.candidates) = (slot, candidates);
                }
            }
        }
        for index in frame.tried..frame.candidates {
            let choice = rules.candidate(&frame.slot, index);
            if rules.accepts(choice) {
                frame.tried = index + 1;
                rules.apply(choice);
                return Next::Call(Frame::default());
            }
            if !refusals.pass() {
                frame.tried = index + 1;
                return Next::Show(Event::Refuse);
            }
        }
        frame.tried = frame.candidates;
        Next::Return
    }

    #[inline(always)]
    fn unwind(&mut self, caller: Option<&mut Self::Frame>, _child: &Self::Frame) {
        self.0.retract();
        if let Some(choice) = caller.and_then(|caller| self.last_tried(caller)) {
            self.0.undo(choice);
        }
    }

    fn goes_back(&self) -> bool {
        self.0.goes_back()
    }

    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }

    /// Each accepted candidate of a call is taken to weigh the same.
    fn share_done(&self, stack: &[Self::Frame]) -> f64 {
        let mut past = self.clone();
        let mut share = 0.0;
        for (depth, frame) in stack.iter().enumerate().rev() {
            let inside_child = depth + 1 < stack.len();
            if inside_child {
                past.unwind(Some(&mut { *frame }), &stack[depth + 1]);
            }
            let accepted = |before: u16| {
                let accepts = |&index: &u16| past.0.accepts(past.0.candidate(&frame.slot, index));
                (0..before).filter(accepts).count() as f64
            };
            share = match accepted(frame.candidates) {
                0.0 => 0.0,
                all => (accepted(frame.tried - u16::from(inside_child)) + share) / all,
            };
        }
        share
    }
}

impl<R: Rules> Course for Backtracking<R> {
    type Solution = R::Solution;

    fn solution(&self) -> R::Solution {
        self.0.solution()
    }
}
