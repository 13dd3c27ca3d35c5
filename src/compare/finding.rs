//! What a comparison shows, in one sentence.

use super::Trial;
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::search::{Goal, Outcome};

#[derive(Clone, Debug, PartialEq)]
pub struct Takeaway {
    pub sentence: Message,
    /// The part of the sentence that stands out.
    pub stress: Option<Message>,
}

/// An algorithm, with how it has done.
pub struct Runner<'a> {
    pub name: Message,
    pub trial: &'a Trial,
    pub comparisons: Option<u64>,
}

/// Below this ratio, "1.0 times fewer" would say nothing.
const LEAST_RATIO: f64 = 1.1;
/// Up to this difference, "2 nodes fewer" says more than "1.2 times fewer".
const FEW_NODES: u64 = 10;

fn ratio(more: u64, fewer: u64, localizer: Localizer) -> Option<String> {
    match more as f64 / fewer as f64 {
        _ if fewer == 0 => None,
        ..LEAST_RATIO => None,
        ratio @ ..9.95 => Some(localizer.language.decimal(ratio, 1)),
        ratio => Some(localizer.roughly(ratio)),
    }
}

impl Runner<'_> {
    fn nodes(&self) -> Message {
        message!("count-nodes", count = self.trial.nodes())
    }

    fn is_stuck(&self) -> bool {
        self.trial.report.outcome == Outcome::Stuck
    }

    /// What the runner's nodes were visited for, as the end of a sentence.
    fn purpose(&self, goal: Option<Goal>, is_shared: bool) -> Message {
        let count = self.trial.report.tally.solutions;
        match goal {
            None if is_shared => message!("finding-for-same-answer"),
            None => message!("finding-for-answer"),
            Some(_) if count == 0 => message!("finding-for-none"),
            Some(Goal::First) => message!("finding-for-first"),
            Some(_) if is_shared => message!("finding-for-same", count = count),
            Some(_) => message!("finding-for-some", count = count),
        }
    }
}

impl Takeaway {
    pub fn plain(sentence: Message) -> Self {
        Self { sentence, stress: None }
    }

    /// `goal` is `None` for a problem that has one answer.
    pub fn of_one(runner: &Runner, goal: Option<Goal>) -> Self {
        let name = runner.name.clone();
        let nodes = runner.nodes();
        if runner.trial.is_cut_short() {
            return Self::plain(message!("finding-unfinished", name = name, nodes = nodes));
        }
        if runner.is_stuck() {
            return Self::plain(message!("finding-stuck", name = name, nodes = nodes));
        }
        let purpose = runner.purpose(goal, false);
        let sentence =
            message!("finding-alone", name = name, nodes = nodes.clone(), purpose = purpose);
        Self { sentence, stress: Some(nodes) }
    }

    pub fn of_two(mut runners: [Runner; 2], goal: Option<Goal>, localizer: Localizer) -> Self {
        if let Some(stuck) = runners.iter().find(|runner| runner.is_stuck()) {
            return Self::of_one(stuck, goal);
        }
        runners.sort_by_key(|it| (it.trial.is_cut_short(), it.trial.nodes(), it.comparisons));
        let [better, worse] = &runners;
        if better.trial.is_cut_short() {
            return Self::plain(message!("finding-neither", nodes = better.nodes()));
        }
        let name = better.name.clone();
        let other = worse.name.clone();
        if worse.trial.is_cut_short() {
            let sentence = message!(
                "finding-only-one",
                name = name,
                nodes = better.nodes(),
                other = other,
                budget = worse.nodes()
            );
            return Self { sentence, stress: Some(better.nodes()) };
        }
        let [fewer, more] = [better, worse].map(|runner| runner.trial.nodes());
        if fewer == more {
            return Self::of_equals(better, worse, localizer);
        }
        let gain = match ratio(more, fewer, localizer).filter(|_| more - fewer > FEW_NODES) {
            Some(ratio) => message!("finding-times-fewer", ratio = ratio),
            None => message!("finding-fewer", count = more - fewer),
        };
        let [found, found_by_other] = [better, worse].map(|it| it.trial.report.tally.solutions);
        let purpose = if found == found_by_other {
            better.purpose(goal, true)
        } else {
            message!("finding-for-others", count = found, other = found_by_other)
        };
        let sentence = message!(
            "finding-gain",
            name = name,
            gain = gain.clone(),
            other = other,
            purpose = purpose
        );
        Self { sentence, stress: Some(gain) }
    }

    /// Compares two runners with as many nodes, of which one may still have the cheaper tests.
    fn of_equals(better: &Runner, worse: &Runner, localizer: Localizer) -> Self {
        let comparisons = worse.comparisons.zip(better.comparisons);
        let Some(ratio) = comparisons.and_then(|(more, fewer)| ratio(more, fewer, localizer))
        else {
            let sentence = message!("finding-equal", nodes = better.nodes());
            return Self { sentence, stress: Some(better.nodes()) };
        };
        let gain = message!("finding-fewer-comparisons", ratio = ratio);
        let sentence = message!(
            "finding-cheaper",
            nodes = better.nodes(),
            name = better.name.clone(),
            gain = gain.clone()
        );
        Self { sentence, stress: Some(gain) }
    }
}
