//! One algorithm from every start.

use super::{Takeaway, Terms, Trial};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::message;
use crate::model::{AlgorithmInfo, Variant};
use crate::search::Outcome;

/// An outcome, without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Solved,
    Impossible,
    Stuck,
    Stopped,
}

impl Fate {
    pub const ALL: [Self; 4] = [Self::Solved, Self::Impossible, Self::Stuck, Self::Stopped];

    pub fn of(trial: &Trial) -> Self {
        match trial.report.outcome {
            Outcome::Solved { .. } => Self::Solved,
            Outcome::Impossible(_) => Self::Impossible,
            Outcome::Stuck => Self::Stuck,
            Outcome::Stopped => Self::Stopped,
        }
    }
}

/// How many starts have met one fate, by the colour of their square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub light: usize,
    pub dark: usize,
}

impl Census {
    pub fn of(fate: Fate, variants: &[Variant], trials: &[Option<Trial>]) -> Self {
        let mut census = Self::default();
        for (variant, trial) in variants.iter().zip(trials) {
            if trial.as_ref().map(Fate::of) == Some(fate) {
                let count = if variant.is_light { &mut census.light } else { &mut census.dark };
                *count += 1;
            }
        }
        census
    }

    fn total(self) -> usize {
        self.light + self.dark
    }
}

impl Takeaway {
    pub fn of_map(name: Message, variants: &[Variant], trials: &[Option<Trial>]) -> Self {
        let [solved, impossible, stuck, _] = Fate::ALL.map(|it| Census::of(it, variants, trials));
        if impossible.total() == variants.len() {
            return Self::plain(message!("finding-map-none"));
        }
        let share = message!("finding-map-share", count = solved.total(), total = variants.len());
        let remark = match solved {
            Census { light: 2.., dark: 0 } => message!("finding-map-light"),
            Census { light: 0, dark: 2.. } => message!("finding-map-dark"),
            _ if stuck.total() > 0 => message!("finding-map-stuck", count = stuck.total()),
            _ => {
                let sentence = message!("finding-map", name = name, share = share.clone());
                return Self { sentence, stress: Some(share) };
            }
        };
        // What stands out is green, which a failure must not be.
        let stress = if stuck.total() > 0 { share.clone() } else { remark.clone() };
        let sentence = message!("finding-map-remark", name = name, share = share, remark = remark);
        Self { sentence, stress: Some(stress) }
    }
}

/// A trial for each variant. Passes with ever larger budgets give the whole map at once, then
/// refine it.
pub fn map(
    variants: &[Variant],
    algorithm: &AlgorithmInfo,
    terms: Terms,
    cancel_check: CancelCheck,
    show: impl Fn(&[Option<Trial>]),
) -> Result<Vec<Option<Trial>>, Cancelled> {
    let mut trials: Vec<Option<Trial>> = vec![None; variants.len()];
    let budgets = [100_000, 10_000_000].into_iter().filter(|&nodes| nodes < terms.max_nodes);
    for max_nodes in budgets.chain([terms.max_nodes]) {
        let terms = Terms { max_nodes, ..terms };
        for (index, variant) in variants.iter().enumerate() {
            if trials[index].as_ref().is_none_or(Trial::is_cut_short) {
                let cancel_check = || cancel_check().map(|()| show(&trials));
                trials[index] = Some(Trial::of(&variant.board, algorithm, terms, &cancel_check)?);
            }
        }
    }
    Ok(trials)
}
