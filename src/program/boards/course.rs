//! What Ariane's own solvers say of a program's board.

use crate::cancel::{CancelCheck, Cancelled};
use crate::engine::Target;
use crate::i18n::Message;
use crate::model::{Algorithm, Problem};
use crate::program::Call;
use crate::search::{Goal, Outcome, Request};
use crate::watch::{CoursePlayback, Seek};

/// Counts the solutions no further than `most`. Returns `None` if that takes too long.
pub fn count_solutions<P: Problem>(
    board: &P,
    most: u64,
    cancel_check: CancelCheck,
) -> Result<Option<u64>, Cancelled> {
    /// The limit is not a time, so that a busy PC gives the same verdicts.
    const MOST_NODES: u64 = 20_000_000;
    let goal = if most == 1 { Goal::First } else { Goal::Count };
    let request = Request { limit: Some(most), max_nodes: Some(MOST_NODES), ..Request::of(goal) };
    let report = Algorithm::<P>::usual().collect(board, request, cancel_check)?.report;
    Ok(match report.outcome {
        Outcome::Solved { .. } => Some(report.tally.solutions.min(most)),
        Outcome::Impossible(_) => Some(0),
        Outcome::Stuck | Outcome::Stopped => None,
    })
}

/// The title of an algorithm of the course whose calls are those under `root`, one for one.
/// `is_same` tells whether a call has the position that the algorithm has.
pub fn matching_algorithm<P: Problem>(
    board: &P,
    root: Call,
    is_same: &dyn Fn(Call, P::Solution) -> bool,
    cancel_check: CancelCheck,
) -> Result<Option<Message>, Cancelled> {
    for algorithm in Algorithm::<P>::all_of_course() {
        for goal in [Goal::First, Goal::All] {
            let Ok(mut playback) = algorithm.playback(board, goal) else { continue };
            if follows(&mut *playback, root, is_same, cancel_check)? {
                return Ok(Some(algorithm.title.clone()));
            }
        }
    }
    Ok(None)
}

fn follows<S: Clone + 'static>(
    playback: &mut dyn CoursePlayback,
    root: Call,
    is_same: &dyn Fn(Call, S) -> bool,
    cancel_check: CancelCheck,
) -> Result<bool, Cancelled> {
    for (node, call) in (1..).zip(root.subtree()) {
        cancel_check()?;
        playback.go(Seek::To(Target::Node(node)));
        let now = playback.step();
        let is_in_step = now.counters().nodes == node && now.calls() == call.depth() + 1;
        if !is_in_step || !is_same(call, now.solution().of::<S>().clone()) {
            return Ok(false);
        }
    }
    let count = root.subtree().len() as u64;
    playback.go(Seek::To(Target::Node(count + 1)));
    Ok(playback.now().counters().nodes == count)
}
