//! The first calls of a search, each with all that a worksheet asks about it.

use super::Teachable;
use super::tree::{SmallBoard, TreeKind};
use crate::engine::{Checkpoint, Closed, Counters, Event};
use crate::i18n::{Argument, Message};
use crate::scene::{Ink, Shape};

pub struct RecordedCall {
    pub depth: usize,
    pub heading: Message,
    /// The arguments that the heading leaves out: α and β.
    pub notes: Vec<Message>,
    /// What the caller chose, and the index of that branch.
    pub choice: Option<Argument>,
    pub branch: u16,
    /// The indices of the children in [`Record::calls`].
    pub children: Vec<usize>,
    /// The state that the call finds, in the units of [`Record::small_board`].
    pub board: Vec<Shape>,
    /// The rank of the call's own move among all the moves, where calls make moves.
    pub move_rank: Option<u64>,
    /// `None` if the call is still under way where the record stops.
    pub end: Option<CallEnd>,
}

pub struct CallEnd {
    /// The number of solutions found during the call.
    pub solutions: u64,
    pub value: Option<Argument>,
}

pub struct Record {
    pub kind: TreeKind,
    /// The calls, in the order in which they begin.
    pub calls: Vec<RecordedCall>,
    /// Whether the search ends within these calls. If not, it stops just before its next call.
    pub is_complete: bool,
    /// The counters at the step where the record ends.
    pub counters: Counters,
    /// The name of each level, by depth.
    pub level_names: Vec<Option<Message>>,
    pub small_board: Option<SmallBoard>,
    pub briefing: Vec<Message>,
}

impl Record {
    pub(super) fn of<W: Teachable>(start: &Checkpoint<W>, most_calls: usize) -> Self {
        let recursion = start.machine.recursion();
        let mut record = Self {
            kind: TreeKind::of(recursion),
            calls: Vec::new(),
            is_complete: false,
            counters: start.machine.counters(),
            level_names: Vec::new(),
            small_board: recursion.small_board(),
            briefing: recursion.briefing(),
        };
        let mut state = start.clone();
        let mut moves = 0;
        loop {
            match (state.machine.event(), state.outline.open().last()) {
                (Event::Call, _) if record.calls.len() == most_calls => return record,
                (Event::Call, _) => record.open(&state),
                (Event::Move, Some(mover)) => {
                    moves += 1;
                    record.calls[mover.number as usize - 1].move_rank = Some(moves);
                }
                _ => {}
            }
            if let Some(call) = state.ended() {
                record.close(recursion, call);
            }
            record.counters = state.machine.counters();
            if state.machine.is_finished() {
                break;
            }
            state.step_on();
        }
        for call in state.path_as_closed() {
            record.close(recursion, &call);
        }
        record.is_complete = true;
        record
    }

    fn open<W: Teachable>(&mut self, state: &Checkpoint<W>) {
        /// Points for one square: about what a square has on a worksheet.
        const SCALE: f32 = 20.0;
        let recursion = state.machine.recursion();
        let [callers @ .., frame] = state.machine.stack() else { return };
        let depth = callers.len();
        let caller = callers.last();
        let index = self.calls.len();
        if let Some(parent) = state.outline.open().iter().nth_back(1) {
            self.calls[parent.number as usize - 1].children.push(index);
        }
        if depth == self.level_names.len() {
            let decision = caller.and_then(|caller| recursion.decision(caller));
            self.level_names.push(decision.or_else(|| recursion.level_name(depth)));
        }
        let board = self.small_board.map(|board| board.picture(recursion, depth, Ink::Path, SCALE));
        self.calls.push(RecordedCall {
            depth,
            heading: recursion.call(frame, depth, caller).heading,
            notes: recursion.style(frame).notes,
            choice: caller.map(|caller| recursion.last_choice(caller)).or(recursion.root_label()),
            branch: caller.map_or(0, |caller| recursion.branches(caller).examined - 1),
            children: Vec::new(),
            board: board.unwrap_or_default(),
            move_rank: None,
            end: None,
        });
    }

    fn close<W: Teachable>(&mut self, recursion: &W, call: &Closed<W::Frame>) {
        let end = CallEnd { solutions: call.solutions, value: recursion.style(&call.frame).value };
        self.calls[call.number as usize - 1].end = Some(end);
    }

    /// The calls that have ended without making any.
    pub fn leaves(&self) -> impl Iterator<Item = &CallEnd> {
        let childless = self.calls.iter().filter(|call| call.children.is_empty());
        childless.filter_map(|call| call.end.as_ref())
    }
}
