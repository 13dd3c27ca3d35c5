//! `hanoi(n, from, via, to)`, as a recursion.

use super::tower::{Route, Transfer};
use crate::engine::{Event, Next, Recursion, Refusals};
use crate::search::{Probe, Textbook};

/// The last thing that a call has done.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Done {
    Nothing,
    FirstCall,
    Move,
    SecondCall,
    Report,
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub discs: u8,
    pub route: Route,
    pub done: Done,
}

impl Frame {
    #[inline(always)]
    pub fn child(self, branch: u16) -> Self {
        let route = if branch == 0 { self.route.away() } else { self.route.back() };
        Self { discs: self.discs - 1, route, done: Done::Nothing }
    }
}

impl Recursion for Transfer {
    type Frame = Frame;

    fn root(&self) -> Frame {
        Frame { discs: self.board.discs as u8, route: self.board.route, done: Done::Nothing }
    }

    #[inline(always)]
    fn resume(&mut self, frame: &mut Frame, _: &mut Refusals) -> Next<Frame> {
        let (done, next) = match frame.done {
            Done::Nothing if frame.discs > 1 => (Done::FirstCall, Next::Call(frame.child(0))),
            Done::Nothing | Done::FirstCall => {
                self.made += 1;
                (Done::Move, Next::Show(Event::Move))
            }
            Done::Move if frame.discs > 1 => (Done::SecondCall, Next::Call(frame.child(1))),
            Done::Move | Done::SecondCall if u16::from(frame.discs) == self.board.discs => {
                (Done::Report, Next::Show(Event::Solution))
            }
            _ => return Next::Return,
        };
        frame.done = done;
        next
    }

    fn unwind(&mut self, _: Option<&mut Frame>, _: &Frame) {}

    fn heap_bytes(&self) -> usize {
        0
    }

    fn share_done(&self, _: &[Frame]) -> f64 {
        self.made as f64 / self.board.total() as f64
    }
}

impl Textbook for Transfer {
    type Solution = Self;

    fn probe(&self, probe: &mut Probe) {
        for _ in 1..self.board.discs {
            probe.pick(2);
        }
    }

    fn solution(&self) -> Self {
        *self
    }
}
