//! The recursion in words and pictures.

use emath::{Rect, pos2, vec2};

use super::picture;
use super::rules::{Done, Frame};
use super::tower::{Route, Shift, Transfer};
use crate::engine::{Checkpoint, Closed, Event, Machine, Recursion};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Pen, Scene};
use crate::watch::tree::{Branches, Branching, DrawSmall, SmallBoard};
use crate::watch::{Anchors, ArrayView, Call, ListingParams, Question, Teachable, Watchable};

fn arrow(from: u8, to: u8) -> Argument {
    format!("{from}→{to}").into()
}

/// The height of the small board, on which a peg is 1 wide.
const SMALL_HEIGHT: f32 = 1.2;

impl DrawSmall for Transfer {
    fn small_board(&self) -> Option<SmallBoard> {
        (self.board.discs <= 8).then(|| SmallBoard {
            extent: Rect::from_min_max(pos2(-0.1, -SMALL_HEIGHT), pos2(3.1, 0.1)),
            width: 3.0,
            is_readable: self.board.discs <= 4,
        })
    }

    /// The discs that the call is to move have their colours, and the others are grey.
    fn draw_small(&self, scene: &mut Scene, depth: usize, _ink: Ink) {
        let discs = self.board.discs;
        let thickness = (SMALL_HEIGHT - 0.25) / f32::from(discs.max(3));
        for (peg, pile) in (0_u8..).zip(self.board.pegs_after(self.made)) {
            let x = f32::from(peg) + 0.5;
            scene.line(pos2(x, 0.0), pos2(x, 0.12 - SMALL_HEIGHT), Pen::new(Ink::Wood, 0.06));
            for (level, disc) in (0_u8..).zip(pile) {
                let width = 0.2 + 0.74 * f32::from(disc) / f32::from(discs);
                let centre = pos2(x, -(f32::from(level) + 0.5) * thickness);
                let moves = usize::from(disc) + depth <= usize::from(discs);
                let fill = if moves { Ink::Disc(disc - 1) } else { Ink::Well };
                let rect = Rect::from_center_size(centre, vec2(width, thickness));
                scene.tile(rect, 0.08, fill, Pen::new(Ink::Muted, 0.025));
            }
        }
    }
}

impl Branching for Transfer {
    fn seeks_solutions(&self) -> bool {
        false
    }

    fn branches(&self, frame: &Frame) -> Branches {
        let branches = if frame.discs > 1 { 2 } else { 0 };
        let examined =
            u16::from(frame.done >= Done::FirstCall) + u16::from(frame.done >= Done::SecondCall);
        Branches { branches, examined: examined.min(branches) }
    }

    fn label(&self, frame: &Frame, branch: u16) -> Argument {
        let Route { from, to, .. } = frame.child(branch).route;
        arrow(from, to)
    }

    fn root_label(&self) -> Option<Argument> {
        let Route { from, to, .. } = self.root().route;
        Some(arrow(from, to))
    }

    fn level_name(&self, depth: usize) -> Option<Message> {
        Some(message!("variable", name = "n", value = usize::from(self.board.discs) - depth))
    }

    /// The second call starts once the first has made its moves, and their caller its own.
    fn descend(&mut self, depth: usize, branch: u16) {
        self.made += u64::from(branch) << (usize::from(self.board.discs) - depth - 1);
    }
}

impl Watchable for Transfer {
    fn call(&self, frame: &Frame, _: usize, _: Option<&Frame>) -> Call {
        let Route { from, via, to } = frame.route;
        let heading = message!("hanoi-call", discs = frame.discs, from = from, via = via, to = to);
        Call { heading, variables: None }
    }

    fn result(&self, call: &Closed<Frame>) -> Message {
        message!("hanoi-result", count = call.nodes)
    }

    fn narrate(Checkpoint { machine, .. }: &Checkpoint<Self>) -> Message {
        let Self { board, made } = *machine.recursion();
        match (machine.event(), machine.stack().last()) {
            (Event::Call, Some(&Frame { discs, route: Route { from, via, to }, .. })) => {
                message!("hanoi-step-call", discs = discs, from = from, via = via, to = to)
            }
            (Event::Move, Some(&Frame { discs: disc, route: Route { from, to, .. }, .. })) => {
                message!("sentence", text = Shift { disc, from, to }.told(made))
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

    fn question(state: &Checkpoint<Self>) -> Option<Question> {
        // Between two moves, the tree leads to the call that is about to make the next one.
        let is_fair = state.step() == 0 || Self::waits_after(state.machine.event());
        super::quiz::question(*state.machine.recursion()).filter(|_| is_fair)
    }

    fn waits_after(event: Event) -> bool {
        event == Event::Move
    }
}

impl Teachable for Transfer {
    fn listing_params(&self) -> ListingParams {
        let Route { from, via, to } = self.board.route;
        ListingParams::new("hanoi")
            .value("n", self.board.discs)
            .value("from", from)
            .value("via", via)
            .value("to", to)
    }

    fn anchors(state: &Checkpoint<Self>) -> Anchors {
        let call_line = |caller: &Frame| {
            if caller.done == Done::FirstCall { "first_call" } else { "second_call" }
        };
        match (state.machine.event(), state.machine.stack()) {
            (Event::Call, [.., Frame { done: Done::FirstCall, .. }, _]) => {
                vec!["base", "first_call", "enter"]
            }
            (Event::Call, [.., _, _]) => vec!["second_call", "enter"],
            (Event::Call, _) => vec!["enter"],
            (Event::Move, [.., Frame { discs: 1, .. }]) => vec!["base", "only_move"],
            (Event::Move, _) => vec!["move"],
            (Event::Return, [.., caller]) => vec![call_line(caller)],
            // The first call has reached its last line.
            (_, [Frame { discs: 1, .. }]) => vec!["only_move"],
            (_, [_]) => vec!["second_call"],
            _ => Vec::new(),
        }
    }

    fn arrays(machine: &Machine<Self>) -> Vec<ArrayView> {
        /// Seven moves are the whole solution for three discs.
        const MOVES_SHOWN: u64 = 7;
        let Self { board, made } = *machine.recursion();
        let first = made.saturating_sub(MOVES_SHOWN) + 1;
        let cell = |number: u64| match board.shift(number).filter(|_| number <= made) {
            Some(Shift { from, to, .. }) => arrow(from, to),
            None => "".into(),
        };
        // Empty cells for the moves to come would be taken for their number.
        let numbers = first..=made.max(1);
        let lit = (machine.event() == Event::Move).then(|| (made - first) as usize);
        let array = ArrayView::indexed(message!("hanoi-list"), numbers.map(cell).collect(), lit);
        vec![ArrayView { first_index: usize::try_from(first).ok(), ..array }]
    }

    fn rule(&self) -> Option<Message> {
        None
    }

    fn briefing(&self) -> Vec<Message> {
        vec![message!("hanoi-briefing")]
    }

    fn draw_question(machine: &Machine<Self>, scene: &mut Scene) {
        let Self { board, made } = *machine.recursion();
        picture::after(board, scene, made, false);
        picture::lists(scene, &board.pegs_after(made));
    }
}
