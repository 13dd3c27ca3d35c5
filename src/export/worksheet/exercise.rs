//! The kinds of exercise, and which of them a board lends itself to.

use std::collections::BTreeSet;

use super::study::Study;
use super::{Choices, Plan};
use crate::i18n::Message;
use crate::message;
use crate::model::ProblemInfo;
use crate::watch::tree::TreeKind;

/// What can be done by hand: twenty chessboards to fill in, and this many refusals to count.
const MOST_SQUARES: f32 = 20.0 * 64.0;
const MOST_REFUSALS: u64 = 50;

/// The exercises, in the order of the sheet. The listing comes first, since the others need it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Exercise {
    /// A listing with lines to complete
    Listing,
    /// A game's tree to fill in and cut
    Minimax,
    /// A table with a row for each call
    Trace,
    /// The tree of the calls, to draw
    Tree,
    /// What the calls of a program return
    #[value(skip)]
    Results,
    /// A small board to fill in for each call
    Boards,
    /// Counts to find
    Counts,
    /// New Sudoku grids to solve
    Puzzles,
}

/// Why an exercise cannot be set.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// The exercise means nothing for this problem, whatever its board.
    NotForProblem,
    NotForBoard(Message),
}

impl Exercise {
    pub const ALL: [Self; 8] = [
        Self::Listing,
        Self::Minimax,
        Self::Trace,
        Self::Tree,
        Self::Results,
        Self::Boards,
        Self::Counts,
        Self::Puzzles,
    ];

    pub fn title(self) -> Message {
        match self {
            Self::Listing => message!("exercise-listing"),
            Self::Minimax => message!("exercise-minimax"),
            Self::Trace => message!("exercise-trace"),
            Self::Tree => message!("exercise-tree"),
            Self::Results => message!("exercise-results"),
            Self::Boards => message!("exercise-boards"),
            Self::Counts => message!("exercise-counts"),
            Self::Puzzles => message!("exercise-puzzles"),
        }
    }

    /// Whether the student runs the search by hand, and so must know where to stop.
    pub fn follows_calls(self) -> bool {
        matches!(self, Self::Trace | Self::Tree | Self::Results | Self::Boards | Self::Counts)
    }

    fn obstacle(self, problem: &ProblemInfo, study: Result<&Study, &Message>) -> Option<Obstacle> {
        let study = match (self, study) {
            (Self::Puzzles, _) => {
                return problem.generator.is_none().then_some(Obstacle::NotForProblem);
            }
            (Self::Results, _) => return Some(Obstacle::NotForProblem),
            (_, Err(cause)) => return Some(Obstacle::NotForBoard(cause.clone())),
            (_, Ok(study)) => study,
        };
        let kind = study.record.kind;
        let cause = match self {
            Self::Minimax if kind != TreeKind::Game => return Some(Obstacle::NotForProblem),
            Self::Minimax if study.game_tree.is_none() => message!("exercise-minimax-too-large"),
            Self::Tree if kind == TreeKind::Game && study.has_given_tree => {
                return Some(Obstacle::NotForProblem);
            }
            Self::Boards if kind != TreeKind::Search => return Some(Obstacle::NotForProblem),
            Self::Boards if study.record.small_board.is_none() => message!("exercise-no-boards"),
            Self::Boards if squares_to_fill(study) > MOST_SQUARES => {
                message!("exercise-too-many-boards")
            }
            _ => return None,
        };
        Some(Obstacle::NotForBoard(cause))
    }
}

fn squares_to_fill(study: &Study) -> f32 {
    let squares = study.record.small_board.map_or(0.0, |board| board.extent.area());
    squares * study.record.calls.len() as f32
}

/// Warns of a search that never goes back or never cuts, which would only be noticed in class.
fn advice(study: &Study, exercises: &BTreeSet<Exercise>) -> Option<Message> {
    let record = &study.record;
    let is_straight =
        record.kind == TreeKind::Search && record.level_names.len() == record.calls.len();
    let game_tree = study.game_tree.as_ref().filter(|_| exercises.contains(&Exercise::Minimax));
    if game_tree.is_some_and(|tree| !tree.has_cuts()) {
        Some(message!("export-advice-no-cut"))
    } else if is_straight && exercises.iter().any(|exercise| exercise.follows_calls()) {
        Some(message!("export-advice-straight"))
    } else {
        None
    }
}

/// `study` is an error if the board cannot be searched.
pub(super) fn plan(
    problem: &ProblemInfo,
    study: Result<&Study, &Message>,
    choices: &Choices,
) -> Plan {
    let mut plan = Plan::default();
    for exercise in Exercise::ALL {
        plan.obstacles
            .extend(exercise.obstacle(problem, study).map(|obstacle| (exercise, obstacle)));
    }
    let is_possible = |exercise: &Exercise| !plan.obstacles.contains_key(exercise);
    let usual = if is_possible(&Exercise::Minimax) {
        BTreeSet::from([Exercise::Minimax])
    } else {
        BTreeSet::from([Exercise::Trace, Exercise::Tree, Exercise::Counts])
    };
    let asked = choices.exercises.clone().unwrap_or(usual);
    plan.exercises = asked.into_iter().filter(is_possible).collect();
    if let Ok(study) = study {
        plan.calls = study.record.calls.len() as u16;
        plan.is_cut_short = !study.record.is_complete;
        plan.counts_refusals = study.record.counters.refusals <= MOST_REFUSALS;
        plan.advice = advice(study, &plan.exercises);
    }
    plan
}
