//! Chooses the next candidate, and whether to place it or to strike it out.
//!
//! A candidate's *activity* grows with each conflict that it has a part in, and recent conflicts
//! count for more. That is the rule VSIDS of the solver Chaff, and it keeps the search on the hard
//! part of the grid. Here it is weighed by how small the candidate's groups are, as a person
//! guesses between two values sooner than among five.
//!
//! No one way to choose is best on every very hard grid, so the search takes turns between two
//! [`Style`]s. Each has its own activities, and both learn from the same clauses.

use super::literal::Literal;
use super::trail::{Trail, Truth};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// This style always places the candidate, which has the more consequences, and has a long
    /// memory. So it works through the grid's cases one by one, and is the quicker to prove that
    /// none is left.
    Thorough,
    /// This style gives the candidate the state that it had on the longest trail with no conflict
    /// since the last restart, which Armin Biere calls its *target phase*. So it is drawn back to
    /// the fullest grid that it has reached, and may come upon the solution long before the cases
    /// are worked through.
    Hopeful,
}

impl Style {
    /// The weight of a conflict, relative to the next one.
    fn decay(self) -> f64 {
        match self {
            Self::Thorough => 0.9995,
            Self::Hopeful => 0.98,
        }
    }
}

const LARGEST_REWARD: f64 = 1e100;

pub struct Branching {
    style: Style,
    activities: Vec<f64>,
    /// What a conflict adds to an activity. It grows each time, so older activity decays.
    reward: f64,
    /// For each candidate, the literal to choose.
    targets: Vec<Literal>,
    longest_trail: usize,
}

impl Branching {
    pub fn new(style: Style, candidates: usize) -> Self {
        let targets = (0..candidates).map(Literal::placed).collect();
        Self { style, activities: vec![1.0; candidates], reward: 1.0, targets, longest_trail: 0 }
    }

    /// Takes a trail that has no conflict as the target, if it is the longest.
    pub fn aim_at(&mut self, literals: &[Literal]) {
        if self.style == Style::Hopeful && literals.len() > self.longest_trail {
            self.longest_trail = literals.len();
            for &literal in literals {
                self.targets[literal.candidate()] = literal;
            }
        }
    }

    /// Lets any trail replace the targets, which stay until one does.
    pub fn restart(&mut self) {
        self.longest_trail = 0;
    }

    /// Raises the activity of the candidates that had a part in one conflict.
    pub fn reward(&mut self, involved: &[Literal]) {
        for literal in involved {
            self.activities[literal.candidate()] += self.reward;
        }
        self.reward /= self.style.decay();
        if self.reward > LARGEST_REWARD {
            self.activities.iter_mut().for_each(|activity| *activity /= LARGEST_REWARD);
            self.reward /= LARGEST_REWARD;
        }
    }

    /// The next literal to try, or `None` once every candidate is placed or struck out.
    pub fn choose(&self, trail: &Trail) -> Option<Literal> {
        let mut best = None;
        let mut best_score = -1.0;
        for (candidate, &activity) in self.activities.iter().enumerate() {
            // A group has two members or more, so a score is no more than its activity.
            if activity > best_score && trail.truth(Literal::placed(candidate)) == Truth::Unknown {
                let shares = trail.group_sizes(candidate).map(|size| 0.5 / f64::from(size));
                let score = activity * shares.iter().sum::<f64>();
                if score > best_score {
                    best = Some(self.targets[candidate]);
                    best_score = score;
                }
            }
        }
        best
    }
}
