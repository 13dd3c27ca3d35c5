//! Several algorithms on one board.

use super::{Terms, Trial};
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::ignoring_failure;
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{AlgorithmInfo, Board};
use crate::search::{Estimate, Goal};

#[derive(Clone, Default)]
pub struct RaceResult {
    pub trial: Option<Trial>,
    /// The size of the tree, only for a trial that was cut short and whose goal is the whole tree.
    pub estimate: Option<Estimate>,
    pub comparisons: Option<u64>,
}

impl RaceResult {
    /// What it takes to reach the goal: in nodes, and then in time or in a remark.
    pub fn cost(&self, localizer: Localizer) -> Option<[Message; 2]> {
        let trial = self.trial.as_ref()?;
        Some(match self.estimate {
            Some(estimate) => estimate.in_short(localizer),
            // Nothing tells where in a tree its first solution is.
            None if trial.is_cut_short() => {
                [message!("cost-more", nodes = trial.nodes()), message!("cost-unfinished")]
            }
            None => {
                let time = localizer.duration(trial.time);
                let remark =
                    message!("cost-counted", outcome = trial.report.headline(), time = time);
                [message!("count-nodes", count = trial.nodes()), remark]
            }
        })
    }
}

/// Returns one result for each algorithm. `show` gets the results so far after each trial.
pub fn race(
    board: &Board,
    algorithms: &[AlgorithmInfo],
    terms: Terms,
    cancel_check: CancelCheck,
    show: impl Fn(Vec<RaceResult>),
) -> Result<Vec<RaceResult>, Cancelled> {
    let has_whole_tree = terms.goal != Goal::First || board.problem().has_one_answer;
    let mut results = vec![RaceResult::default(); algorithms.len()];
    for (index, algorithm) in algorithms.iter().enumerate() {
        let trial = Trial::of(board, algorithm, terms, cancel_check)?;
        if trial.is_cut_short() && has_whole_tree {
            let estimate = board.estimate(algorithm, 0, cancel_check);
            results[index].estimate = ignoring_failure(estimate)?;
        }
        results[index].trial = Some(trial);
        show(results.clone());
    }
    Ok(results)
}

/// Counts in a second run of each trial, so that the counting plays no part in the trial's time.
pub fn count_comparisons(
    board: &Board,
    algorithms: &[AlgorithmInfo],
    goal: Goal,
    results: &mut [RaceResult],
    cancel_check: CancelCheck,
) -> Result<(), Cancelled> {
    for (algorithm, result) in algorithms.iter().zip(results) {
        if let (Some(trial), Ok(playback)) = (&result.trial, board.playback(algorithm, goal)) {
            result.comparisons = playback.comparisons(trial.nodes(), cancel_check)?;
        }
    }
    Ok(())
}
