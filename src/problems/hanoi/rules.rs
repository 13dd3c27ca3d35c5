//! `hanoi(n, from, via, to)`, as a recursion.

use super::tower::{Route, Transfer};
use crate::engine::{Dash, Event, Halt, Next, Recursion, Refusals};
use crate::search::{CourseRecursion, Probe};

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

impl Transfer {
    /// Runs one whole call within a [`Dash`]. It is inlined, so that a leaf costs no function call.
    #[inline(always)]
    fn carry(&mut self, call: Frame, dash: &mut Dash<Frame>) -> Result<(), Halt> {
        if call.discs > 1 {
            let Route { from, via, to } = call.route;
            return self.carry_tower(call.discs, from, via, to, dash);
        }
        self.made += 1;
        dash.step();
        Ok(())
    }

    /// The pegs are separate arguments, so that each stays in a register.
    fn carry_tower(
        &mut self,
        discs: u8,
        from: u8,
        via: u8,
        to: u8,
        dash: &mut Dash<Frame>,
    ) -> Result<(), Halt> {
        let call = Frame { discs, route: Route { from, via, to }, done: Done::Nothing };
        if dash.call(|| call.child(0)).is_err() || self.carry(call.child(0), dash).is_err() {
            return Err(dash.halt_in(Frame { done: Done::FirstCall, ..call }));
        }
        self.made += 1;
        dash.step();
        if dash.call(|| call.child(1)).is_err() || self.carry(call.child(1), dash).is_err() {
            return Err(dash.halt_in(Frame { done: Done::SecondCall, ..call }));
        }
        Ok(())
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

    fn dash(&mut self, call: Frame, dash: &mut Dash<Frame>) -> Result<Frame, Halt> {
        self.carry(call, dash).map(|()| call)
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn share_done(&self, _: &[Frame]) -> f64 {
        self.made as f64 / self.board.total() as f64
    }
}

impl CourseRecursion for Transfer {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::hanoi::Hanoi;
    use crate::search::assert_dashes_as_it_steps;

    #[test]
    fn a_dash_leaves_the_search_as_stepping_does() {
        let board = Hanoi { discs: 12, ..Hanoi::default() };
        assert_dashes_as_it_steps(&Transfer { board, made: 0 }, Transfer::solution);
    }
}
