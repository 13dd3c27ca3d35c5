//! All that Ariane makes of one run.

use std::sync::Arc;

use super::boards::Surveyed;
use super::inference::{Inference, Interpretation};
use super::recording::Ending;
use super::repeats::Repeats;
use super::{Call, CallTree, ProblemKind, Recording, Source, Standing, Verdict, judge};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReadAs {
    #[default]
    Inferred,
    NoBoard,
    Problem(ProblemKind),
}

/// What the user says in place of what would be inferred.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hints {
    pub read_as: ReadAs,
    pub function: Option<String>,
    pub variable: Option<String>,
}

pub struct Analysis {
    pub source: Arc<Source>,
    pub recording: Arc<Recording>,
    /// The names of those that were called.
    pub functions: Vec<String>,
    /// Nothing if no recursive function was.
    pub tree: Option<CallTree>,
    pub reading: Interpretation,
    /// Not where the calls share a board, since equal arguments then do not make an equal call.
    pub repeats: Repeats,
    /// The title of the course's algorithm that makes the very same calls.
    pub course_algorithm: Option<Message>,
}

impl Analysis {
    pub fn of(
        source: Arc<Source>,
        recording: Arc<Recording>,
        hints: &Hints,
        cancel_check: CancelCheck,
    ) -> Result<Self, Cancelled> {
        let name_of = |function: u32| &recording.functions[function as usize].name;
        let called = recording.functions_called();
        let is_wanted = |&it: &u32| hints.function.as_ref().is_none_or(|name| name == name_of(it));
        let calls = &recording.calls[recording.passed_over..];
        let in_a_family = || calls.iter().map(|call| call.function).find(is_wanted);
        let function = called.iter().copied().find(is_wanted).or_else(in_a_family);
        let tree = function.map(|function| CallTree::of(recording.clone(), function));
        let reading = match &tree {
            Some(tree) => Inference { source: &source, tree, hints, cancel_check }.best()?,
            None => Interpretation {
                problem: None,
                variable: None,
                boards: Vec::new(),
                verdict: judge::without_calls(&recording, &source, hints.function.as_deref()),
                variables: Vec::new(),
            },
        };
        let has_state = |board: &Surveyed| !matches!(board, Surveyed::BuiltUp(_));
        let stateless = tree.as_ref().filter(|_| !reading.boards.iter().flatten().any(has_state));
        let repeats = stateless.map(Repeats::of).unwrap_or_default();
        let only_root =
            tree.as_ref().filter(|it| it.roots().len() == 1).and_then(CallTree::largest_root);
        let course_algorithm = match (only_root, &reading.boards[..]) {
            (Some(root), [Some(board)]) if reading.verdict.standing == Standing::Ok => {
                board.course_algorithm(root, cancel_check)?
            }
            _ => None,
        };
        let functions = called.into_iter().map(|function| name_of(function).clone()).collect();
        Ok(Self { source, recording, functions, tree, reading, repeats, course_algorithm })
    }

    pub fn verdict(&self) -> &Verdict {
        &self.reading.verdict
    }

    pub fn calls(&self) -> usize {
        self.tree.as_ref().map_or(0, CallTree::count)
    }

    pub fn board_of(&self, call: Call) -> Option<&Surveyed> {
        self.reading.boards.get(call.root_rank())?.as_ref()
    }

    /// That of the first call which has the most calls under it.
    pub fn main_board(&self) -> Option<&Surveyed> {
        let of_largest = self.tree.as_ref()?.largest_root().and_then(|root| self.board_of(root));
        of_largest.or(self.reading.boards.iter().flatten().next())
    }

    /// Whether the program may need a call to make, or answers to its questions.
    pub fn may_need_input(&self) -> bool {
        let is_idle = self.tree.is_none()
            && matches!(self.recording.ending, Ending::Finished | Ending::Idle { .. });
        self.verdict().standing == Standing::Unknown
            && (self.recording.ending == Ending::NeedsInput
                || is_idle && !self.recording.functions.is_empty())
    }

    /// What is worth knowing, and is no fault.
    pub fn remark(&self) -> Option<Message> {
        match &self.course_algorithm {
            Some(title) => Some(message!("remark-course", algorithm = title.clone())),
            // A verdict that points to a line has more to say than a count.
            None if self.repeats.count > 0
                && self.verdict().standing.fault().is_none()
                && self.verdict().line.is_none() =>
            {
                Some(message!("remark-repeats", count = self.repeats.count, calls = self.calls()))
            }
            None => None,
        }
    }

    /// The verdict, then the remark.
    pub fn sentences(&self) -> Vec<Message> {
        let Verdict { headline, detail, .. } = self.verdict().clone();
        [Some(headline), self.remark(), detail].into_iter().flatten().collect()
    }
}
