//! A run's tree. With a board, a node is a choice or a position; with none, arguments and a result.

use super::{Frame, Node, Replay};
use crate::i18n::{Argument, Message};
use crate::program::Call;
use crate::program::boards::{Added, Surveyed};
use crate::program::recording::Content;
use crate::scene::{Ink, Scene};
use crate::watch::tree::{Branches, Branching, DrawSmall, NodeFlag, NodeStyle, SmallBoard};

impl Replay {
    pub(super) fn call_of(&self, node: Node) -> Option<Call<'_>> {
        node.map(|index| self.script.tree().call(index))
    }

    pub(super) fn child(&self, node: Node, rank: u16) -> Option<Call<'_>> {
        match self.call_of(node) {
            Some(call) => call.child(rank.into()),
            None => self.script.tree().root(rank.into()),
        }
    }

    fn label_of(&self, call: Call) -> Argument {
        match self.script.analysis.board_of(call) {
            Some(Surveyed::Search(search, survey)) => match survey.note(call).added {
                Added::One(choice) => search.label(choice),
                _ if call.parent().is_none() => "".into(),
                Added::Nothing => "·".into(),
                Added::Unclear => "…".into(),
            },
            _ => self.script.arguments_in_short(call).into(),
        }
    }
}

impl DrawSmall for Replay {
    /// Boards of several sizes could not share one size of node.
    fn small_board(&self) -> Option<SmallBoard> {
        let size_of = |board: &Option<Surveyed>| match board {
            Some(Surveyed::Search(search, _)) => search.small_board(),
            _ => None,
        };
        let mut sizes = self.script.analysis.reading.boards.iter().map(size_of);
        let first = sizes.next()??;
        sizes.all(|size| size == Some(first)).then_some(first)
    }

    fn draw_small(&self, scene: &mut Scene, _depth: usize, ink: Ink) {
        let Some(call) = self.call_of(self.cursor) else { return };
        if let Some(Surveyed::Search(search, survey)) = self.script.analysis.board_of(call) {
            let ink = if survey.note(call).is_illegal { Ink::Refused } else { ink };
            search.draw_small(scene, &search.position(call).unwrap_or_default(), ink);
        }
    }
}

impl Branching for Replay {
    fn seeks_solutions(&self) -> bool {
        self.script.seeks_solutions
    }

    fn knows_candidates(&self) -> bool {
        false
    }

    fn call_number(&self, node: u64) -> u64 {
        node - u64::from(self.script.root().is_none())
    }

    fn branches(&self, frame: &Frame) -> Branches {
        let shown = |calls: &mut dyn Iterator<Item = Call>| {
            calls.take_while(|&call| self.script.shows(call)).count()
        };
        let count = match self.call_of(frame.node) {
            Some(call) if call.children().next_back().is_some_and(|it| self.script.shows(it)) => {
                call.children().len()
            }
            Some(call) => shown(&mut call.children()),
            None => shown(&mut self.script.tree().roots()),
        };
        Branches { branches: count as u16, examined: frame.begun }
    }

    fn label(&self, frame: &Frame, branch: u16) -> Argument {
        self.child(frame.node, branch).map_or("".into(), |child| self.label_of(child))
    }

    fn root_label(&self) -> Option<Argument> {
        self.call_of(self.script.root()).map(|root| self.label_of(root))
    }

    fn level_name(&self, _depth: usize) -> Option<Message> {
        None
    }

    fn style(&self, frame: &Frame) -> NodeStyle {
        const LONGEST_RESULT: usize = 20;
        let Some(call) = self.call_of(frame.node) else { return NodeStyle::default() };
        let analysis = &self.script.analysis;
        if self.script.crashed == Some(call.index) {
            return NodeStyle { flag: Some(NodeFlag::Crashed), ..NodeStyle::default() };
        }
        if let Some(Surveyed::Search(_, survey)) = analysis.board_of(call) {
            let flag = survey.note(call).is_illegal.then_some(NodeFlag::Illegal);
            return NodeStyle { flag, ..NodeStyle::default() };
        }
        let result = call.returned().filter(|value| value.content() != Content::None);
        NodeStyle {
            result: result
                .filter(|_| !self.seeks_solutions())
                .map(|it| it.brief_text(LONGEST_RESULT)),
            flag: analysis.repeats.original_of(call).map(|_| {
                if analysis.repeats.is_saved(call) { NodeFlag::Saved } else { NodeFlag::Repeated }
            }),
            ..NodeStyle::default()
        }
    }

    fn descend(&mut self, _depth: usize, branch: u16) {
        self.cursor = self.child(self.cursor, branch).map(|child| child.index);
    }
}
