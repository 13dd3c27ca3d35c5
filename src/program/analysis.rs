//! All that Ariane makes of one run.

use std::sync::Arc;

use super::boards::Surveyed;
use super::call_graph::CallGraph;
use super::exercises::{Conclusion, Exercises};
use super::inference::Interpretation;
use super::recording::{Coverage, Ending};
use super::repeats::Repeats;
use super::{
    AnyCall, Call, CallTree, ProblemKind, Recording, Source, Standing, Suspects, Verdict, judge,
};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Message, joined};
use crate::message;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ReadAs {
    #[default]
    Inferred,
    NoBoard,
    Problem(ProblemKind),
}

/// What the user says in place of what would be inferred.
#[derive(Clone, Default, PartialEq)]
pub struct Hints {
    pub read_as: ReadAs,
    pub function: Option<String>,
    pub variable: Option<String>,
    /// Whether a lab has found this very call wrong, so that only the cause is sought.
    pub is_known_wrong: bool,
}

pub struct Analysis {
    pub source: Arc<Source>,
    pub recording: Arc<Recording>,
    /// The names of the recorded functions that were called, one for each family.
    pub functions: Vec<String>,
    /// The calls of the function that the verdict is most about, or `None` if none was called.
    pub tree: Option<CallTree>,
    pub reading: Interpretation,
    verdict: Verdict,
    pub suspects: Option<Suspects>,
    /// See [`judge::harmless_breach`].
    breach: Option<Message>,
    /// See [`Conclusion::also_right`].
    also_right: Vec<String>,
    /// Repeats are not sought on a shared board, where equal arguments do not make an equal call.
    pub repeats: Repeats,
    /// The title of the course's algorithm that makes the very same calls.
    pub course_algorithm: Option<Message>,
}

/// Whether the first call can see a collection that the file's own calls may have changed.
fn uses_global_list(tree: &CallTree) -> bool {
    tree.call(0).entry().shared.entries().any(|[_, value]| value.length().is_some())
}

impl Analysis {
    pub fn of(
        source: Arc<Source>,
        recording: Arc<Recording>,
        hints: &Hints,
        cancel_check: CancelCheck,
    ) -> Result<Self, Cancelled> {
        let graph = CallGraph::of(&recording);
        let finder =
            Exercises { source: &source, recording: &recording, graph: &graph, cancel_check };
        let (mut tree, reading, verdict, also_right) = match finder
            .conclusion(finder.all(hints)?, hints)
        {
            Some(Conclusion { shown, verdict, also_right }) => {
                (Some(shown.tree), shown.reading, verdict, also_right)
            }
            None => {
                let verdict = judge::without_calls(&recording, &source, hints.function.as_deref());
                (None, Interpretation::unread(None), verdict, Vec::new())
            }
        };
        let unchecked = tree.as_ref().filter(|_| verdict == judge::unchecked());
        let verdict = unchecked.and_then(judge::dropped_result).unwrap_or(verdict);
        let is_unblamed = matches!(verdict.standing, Standing::Ok | Standing::Unfinished);
        let breach =
            tree.iter().filter(|_| is_unblamed).flat_map(CallTree::roots).find_map(|root| {
                judge::harmless_breach(root, reading.boards.get(root.root_rank())?.as_ref()?)
            });
        let has_state = |board: &Surveyed| !matches!(board, Surveyed::BuiltUp(_));
        let mut repeats = Repeats::default();
        if let Some(tree) =
            tree.as_mut().filter(|_| !reading.boards.iter().flatten().any(has_state))
        {
            tree.memo = super::pictures::memo_of(tree);
            repeats = Repeats::of(tree);
        }
        let only_root =
            tree.as_ref().filter(|it| it.roots().len() == 1).and_then(CallTree::largest_root);
        let course_algorithm = match (only_root, &reading.boards[..]) {
            (Some(root), [Some(board)]) if verdict.standing == Standing::Ok => {
                board.course_algorithm(root, cancel_check)?
            }
            _ => None,
        };
        let suspects = tree.as_ref().and_then(|tree| {
            let (misstep, call) = (verdict.misstep?, tree.call(verdict.spot?.call()));
            Suspects::of(
                misstep,
                call,
                reading.boards.get(call.root_rank()).and_then(Option::as_ref),
            )
        });
        let name_of = |function: u32| recording.functions[function as usize].name.clone();
        let functions = graph.families().into_iter().map(name_of).collect();
        Ok(Self {
            source,
            recording,
            functions,
            tree,
            reading,
            verdict,
            suspects,
            breach,
            also_right,
            repeats,
            course_algorithm,
        })
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Whether a helper is named for the bad call, or could be once its helpers are recorded.
    pub fn may_blame_helper(&self) -> bool {
        let spot = self.verdict.misstep.and(self.verdict.spot);
        let call = self.tree.as_ref().zip(spot).map(|(tree, spot)| tree.call(spot.call()));
        let is_unrecorded = |call| AnyCall::of(call).coverage(&self.recording) != Coverage::All;
        self.suspects.is_some() || call.is_some_and(is_unrecorded)
    }

    pub fn calls(&self) -> usize {
        self.tree.as_ref().map_or(0, CallTree::count)
    }

    pub fn board_of(&self, call: Call) -> Option<&Surveyed> {
        self.reading.boards.get(call.root_rank())?.as_ref()
    }

    /// The board of the largest first call, or else the first board that was read.
    pub fn main_board(&self) -> Option<&Surveyed> {
        let of_largest = self.tree.as_ref()?.largest_root().and_then(|root| self.board_of(root));
        of_largest.or(self.reading.boards.iter().flatten().next())
    }

    /// Whether the program has stopped for want of answers to its questions.
    pub fn needs_answers(&self) -> bool {
        self.verdict().standing == Standing::Unknown && self.recording.ending == Ending::NeedsInput
    }

    /// Whether the program has run to its end, and is about no problem that Ariane can judge.
    pub fn is_unchecked(&self) -> bool {
        self.verdict == judge::unchecked()
    }

    /// A fact about the run that is worth knowing, and is no fault.
    pub fn remark(&self) -> Option<Message> {
        match &self.course_algorithm {
            Some(title) => Some(message!("remark-course", algorithm = title.clone())),
            // A verdict that points to a line has more to say than a count.
            None if self.repeats.count > 0
                && self.verdict().standing.fault().is_none()
                && self.verdict().line.is_none() =>
            {
                Some(self.remark_on_repeats())
            }
            None => None,
        }
    }

    pub fn remark_on_order(&self) -> Option<Message> {
        let line = self.tree.as_ref()?.largest_root()?.function().mirrored_line?;
        Some(message!("remark-mirrored", line = line))
    }

    fn remark_on_repeats(&self) -> Message {
        let (count, calls) = (self.repeats.count, self.calls());
        let all = self.tree.iter().flat_map(CallTree::calls);
        if all.filter(|&call| self.repeats.is_saved(call)).count() == count {
            message!("remark-saved", count = count, calls = calls)
        } else {
            message!("remark-repeats", count = count, calls = calls)
        }
    }

    /// The verdict, with any remark.
    pub fn sentences(&self) -> Vec<Message> {
        let Verdict { headline, detail, .. } = self.verdict().clone();
        let others = (!self.also_right.is_empty())
            .then(|| message!("remark-also-right", functions = joined(&self.also_right, ", ")));
        let suspects = self.suspects.iter().flat_map(|it| it.sentences(&self.recording));
        let first =
            [Some(headline), self.remark(), detail, self.breach.clone()].into_iter().flatten();
        let is_after_file =
            self.recording.has_given_call && self.verdict.standing.fault().is_some();
        let after_file = (is_after_file && self.tree.as_ref().is_some_and(uses_global_list))
            .then(|| message!("remark-after-file"));
        // It would be taken for a part of a fault's cause.
        let mirrored = self.remark_on_order().filter(|_| self.verdict.standing.fault().is_none());
        first.chain(suspects).chain(after_file).chain(mirrored).chain(others).collect()
    }
}
