//! The board of variant B. Variant A has the teacher's own.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::Worksheet;
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Argument;
use crate::model::{AlgorithmInfo, Board};
use crate::watch::Record;
use crate::watch::tree::TreeKind;

/// How many boards are drawn, to take the fairest. With many more, every seed would give the same.
const CANDIDATES: usize = 8;
const MOST_DRAWS: usize = 200;

/// All that a student could copy from a neighbour.
fn answers(record: &Record) -> Vec<[Option<&Argument>; 2]> {
    let calls = record.calls.iter();
    calls
        .map(|call| [call.choice.as_ref(), call.end.as_ref().and_then(|it| it.value.as_ref())])
        .collect()
}

/// A search as a student would do it.
struct Workload {
    record: Record,
    /// For a game, the depth of each call of alpha-beta, which tells where it cuts. Minimax takes
    /// as long wherever the leaves are.
    pruned: Option<Vec<usize>>,
}

impl Workload {
    /// `calls` is the most calls that the student follows.
    fn of(worksheet: &Worksheet, board: &Board, calls: usize) -> Option<Self> {
        let record_by = |algorithm: &AlgorithmInfo| {
            Some(board.playback(algorithm, worksheet.goal).ok()?.record(calls))
        };
        let record = record_by(&worksheet.algorithm)?;
        let pruning =
            board.problem().course_algorithms().pop().filter(|_| record.kind == TreeKind::Game);
        let pruned = pruning.as_ref().and_then(record_by);
        let pruned = pruned.map(|it| it.calls.iter().map(|call| call.depth).collect());
        Some(Self { record, pruned })
    }

    fn length(&self) -> usize {
        self.pruned.as_ref().map_or(self.record.calls.len(), Vec::len)
    }

    fn value_of(&self, call: usize) -> Option<&Argument> {
        self.record.calls[call].end.as_ref()?.value.as_ref()
    }

    /// The best move of a game, or the choices that lead to the solutions.
    fn conclusion(&self) -> Vec<u16> {
        let calls = &self.record.calls;
        if self.record.kind == TreeKind::Game {
            let is_best = |&&child: &&usize| self.value_of(child) == self.value_of(0);
            return Vec::from_iter(
                calls[0].children.iter().find(is_best).map(|&it| calls[it].branch),
            );
        }
        let fruitful =
            calls.iter().filter(|it| it.end.as_ref().is_some_and(|end| end.solutions > 0));
        fruitful.map(|call| call.branch).collect()
    }

    /// Whether a student could copy one of the main figures from a neighbour.
    fn has_same_figures(&self, other: &Self) -> bool {
        let [one, another] = [&self.record, &other.record];
        match one.kind {
            TreeKind::Game => self.value_of(0) == other.value_of(0) || self.pruned == other.pruned,
            TreeKind::Search if one.is_complete && one.calls.len() == another.calls.len() => true,
            TreeKind::Search => one.counters.refusals == another.counters.refusals,
            // A tower takes as many moves between any two pegs.
            TreeKind::Calls => false,
        }
    }

    fn unfairness_beside(&self, first: &Self) -> Unfairness {
        let ending = |work: &Self| {
            let has_cut = work.length() < work.record.calls.len();
            [work.record.is_complete, work.record.counters.solutions > 0, has_cut]
        };
        let difference_in_calls = self.length().abs_diff(first.length());
        let conclusion = self.conclusion();
        let pairs = answers(&self.record).into_iter().zip(answers(&first.record));
        let shared_calls = pairs.take_while(|(own, other)| own == other).count();
        Unfairness {
            ends_otherwise: ending(self) != ending(first),
            starts_alike: 2 * shared_calls > first.record.calls.len(),
            has_same_figures: self.has_same_figures(first),
            is_of_other_length: 2 * difference_in_calls > first.length(),
            has_same_conclusion: !conclusion.is_empty() && conclusion == first.conclusion(),
            difference_in_calls,
        }
    }
}

/// What makes a board a poor variant B, from the worst fault to the least.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Unfairness {
    /// Only one of the two searches ends, finds a solution, or has something to cut.
    ends_otherwise: bool,
    /// Half of the calls, or more, could be copied from the other variant.
    starts_alike: bool,
    has_same_figures: bool,
    /// The lengths differ by more than half.
    is_of_other_length: bool,
    has_same_conclusion: bool,
    difference_in_calls: usize,
}

impl Unfairness {
    fn is_slight(self) -> bool {
        Self { difference_in_calls: 0, ..self } == Self::default()
    }
}

/// The fairest of some boards whose searches differ from A's, or `None` if the problem cannot vary.
/// `calls` is the most calls that the student follows.
pub fn second_board(
    worksheet: &Worksheet,
    calls: usize,
    cancel_check: CancelCheck,
) -> Result<Option<Board>, Cancelled> {
    let Some(first) = Workload::of(worksheet, &worksheet.board, calls) else { return Ok(None) };
    let mut rng = Pcg32::seed_from_u64(worksheet.choices.seed);
    let mut seen = vec![worksheet.board.clone()];
    let mut candidates: Vec<(Board, Unfairness)> = Vec::new();
    for _ in 0..MOST_DRAWS {
        cancel_check()?;
        let Some(board) = worksheet.board.varied(&mut rng) else { break };
        if seen.contains(&board) {
            continue;
        }
        seen.push(board.clone());
        let work = Workload::of(worksheet, &board, calls);
        if let Some(work) = work.filter(|work| answers(&work.record) != answers(&first.record)) {
            candidates.push((board, work.unfairness_beside(&first)));
        }
        if candidates.iter().filter(|(_, unfairness)| unfairness.is_slight()).count() == CANDIDATES
        {
            break;
        }
    }
    Ok(candidates.into_iter().min_by_key(|(_, unfairness)| *unfairness).map(|(board, _)| board))
}
