//! `hanoi(n, from, via, to)`, as a recursion and as it is watched.

use super::picture;
use super::tower::{Route, Shift, Transfer};
use crate::engine::{Checkpoint, Event, Machine, Next, Recursion, Refusals};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::Scene;
use crate::search::{Probe, Textbook};
use crate::watch::{ArrayView, Branches, Call, ListingParams, Question, Watchable};

/// The last thing that a call has done.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Done {
    Nothing,
    FirstCall,
    Move,
    SecondCall,
    Report,
}

#[derive(Clone, Copy)]
pub struct Frame {
    discs: u8,
    route: Route,
    done: Done,
}

impl Frame {
    #[inline(always)]
    fn child(self, branch: u16) -> Self {
        let route = if branch == 0 { self.route.away() } else { self.route.back() };
        Self { discs: self.discs - 1, route, done: Done::Nothing }
    }

    fn label(self) -> Argument {
        format!("{}: {}→{}", self.discs, self.route.from, self.route.to).into()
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

impl Watchable for Transfer {
    const SEEKS_SOLUTIONS: bool = false;

    fn question(state: &Checkpoint<Self>) -> Option<Question> {
        super::quiz::question(*state.machine.recursion())
    }

    fn waits_after(event: Event) -> bool {
        event == Event::Move
    }

    fn node_width(&self) -> f32 {
        2.2
    }

    fn branches(&self, frame: &Frame) -> Branches {
        let branches = if frame.discs > 1 { 2 } else { 0 };
        let examined =
            u16::from(frame.done >= Done::FirstCall) + u16::from(frame.done >= Done::SecondCall);
        Branches { branches, examined: examined.min(branches) }
    }

    fn label(&self, frame: &Frame, branch: u16) -> Argument {
        frame.child(branch).label()
    }

    fn root_label(&self) -> Option<Argument> {
        Some(self.root().label())
    }

    fn listing_params(&self) -> ListingParams {
        let Route { from, via, to } = self.board.route;
        ListingParams::new("hanoi")
            .value("n", self.board.discs)
            .value("from", from)
            .value("via", via)
            .value("to", to)
    }

    fn call(&self, frame: &Frame, _: usize) -> Call {
        let Route { from, via, to } = frame.route;
        let heading = message!("hanoi-call", discs = frame.discs, from = from, via = via, to = to);
        Call { heading, variables: None }
    }

    fn anchor(machine: &Machine<Self>) -> &'static str {
        match (machine.event(), machine.stack().last()) {
            (Event::Move, Some(Frame { discs: 1, .. })) => "base",
            (Event::Return, Some(Frame { done: Done::FirstCall, .. })) => "first-return",
            (event, _) => event.name(),
        }
    }

    fn narrate(machine: &Machine<Self>) -> Message {
        let Self { board, made } = *machine.recursion();
        match (machine.event(), machine.stack().last()) {
            (Event::Call, Some(&Frame { discs, route: Route { from, via, to }, .. })) => {
                message!("hanoi-step-call", discs = discs, from = from, via = via, to = to)
            }
            (Event::Move, Some(&Frame { discs: disc, route: Route { from, to, .. }, .. })) => {
                Shift { disc, from, to }.told(made)
            }
            (Event::Return, Some(frame)) => {
                let child = frame.child(u16::from(frame.done == Done::SecondCall));
                message!("hanoi-step-return", discs = child.discs, to = child.route.to)
            }
            _ => board.summary(),
        }
    }

    fn draw(machine: &Machine<Self>, scene: &mut Scene, focus: Option<usize>) {
        let Self { board, made } = *machine.recursion();
        picture::after(board, scene, made, machine.event() == Event::Move);
        picture::lists(scene, &board.pegs_after(made));
        if let Some(frame) = focus.map(|depth| &machine.stack()[depth]).or(machine.stack().last()) {
            picture::task_arrow(scene, frame.discs, frame.route);
        }
    }

    fn arrays(machine: &Machine<Self>) -> Vec<ArrayView> {
        const MOVES_SHOWN: u64 = 7;
        let Self { board, made } = *machine.recursion();
        let latest =
            (made.saturating_sub(MOVES_SHOWN - 1)..=made).filter_map(|number| board.shift(number));
        let cells: Vec<Argument> =
            latest.map(|Shift { from, to, .. }| format!("{from}→{to}").into()).collect();
        let lit = cells.len().checked_sub(1).filter(|_| machine.event() == Event::Move);
        vec![ArrayView { name: message!("hanoi-list"), cells, lit }]
    }
}
