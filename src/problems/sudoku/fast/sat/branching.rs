//! Chooses the next candidate to place.
//!
//! A candidate's *activity* grows with each conflict that it has a part in, and recent conflicts count
//! for more. That is the rule VSIDS of the solver Chaff, and it keeps the search on the hard part of
//! the grid. Here it is weighed by how small the candidate's groups are, as a person guesses between
//! two values sooner than among five.
//!
//! The choice is always to place the candidate. Striking it out would have few consequences.

use super::literal::Literal;
use super::trail::{Trail, Truth};

/// What a conflict counts for beside the next. The hard part of a grid moves slowly.
const DECAY: f64 = 0.995;
const LARGEST_REWARD: f64 = 1e100;

pub struct Branching {
    activities: Vec<f64>,
    /// It grows at each conflict, which is the same as making every activity decay.
    reward: f64,
}

impl Branching {
    pub fn new(candidates: usize) -> Self {
        Self { activities: vec![1.0; candidates], reward: 1.0 }
    }

    /// For those that had a part in one conflict.
    pub fn reward(&mut self, involved: &[Literal]) {
        for literal in involved {
            self.activities[literal.candidate()] += self.reward;
        }
        self.reward /= DECAY;
        if self.reward > LARGEST_REWARD {
            self.activities.iter_mut().for_each(|activity| *activity /= LARGEST_REWARD);
            self.reward /= LARGEST_REWARD;
        }
    }

    /// Nothing once every candidate is placed or struck out.
    pub fn choose(&self, trail: &Trail) -> Option<Literal> {
        let mut best = None;
        let mut best_score = -1.0;
        for (candidate, &activity) in self.activities.iter().enumerate() {
            // A group has two members or more, so a score is no more than its activity.
            if activity > best_score && trail.truth(Literal::placed(candidate)) == Truth::Unknown {
                let shares = trail.group_sizes(candidate).map(|size| 0.5 / f64::from(size));
                let score = activity * shares.iter().sum::<f64>();
                if score > best_score {
                    best = Some(Literal::placed(candidate));
                    best_score = score;
                }
            }
        }
        best
    }
}
