//! How a view stands in a scene. These types are a released format: see `docs/files.md`.
//!
//! A field that has its usual value is left out of the file, to keep it short.

use serde::{Deserialize, Serialize};

use crate::compare::{Page, Terms};
use crate::i18n::Message;
use crate::message;
use crate::model::{Board, ProblemInfo};
use crate::problems::editor::editor_of;
use crate::program::pictures::Offer;
use crate::search::Goal;
use crate::watch::{Dialect, Moment, Pane, TreeStyle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ViewState {
    SetUp(SolveState),
    /// Set up, once Solve is pressed.
    Solved(SolveState),
    Play,
    Watch(WatchState),
    Practise(WatchState),
    Compare(CompareState),
}

/// The choices of Solve. A field that is left out is as on a new tab.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SolveState {
    #[serde(skip_serializing_if = "is_default")]
    pub algorithm: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Option<Goal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WatchState {
    pub algorithm: String,
    #[serde(default)]
    pub goal: Goal,
    #[serde(default = "root")]
    pub node: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub steps: u64,
    #[serde(default = "all_panes")]
    pub panes: Vec<Pane>,
    /// The style of the tree, or `None` for whichever reads better.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tree: Option<TreeStyle>,
    /// The dialect of the code, or `None` for the user's own choice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub code: Option<Dialect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub whole_program: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trace: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hide_refusals: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hide_numbers: bool,
    /// A program's picture, or `None` for its best.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<Offer>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CompareState {
    pub page: Page,
    /// The two algorithms that are side by side, or the one of the map.
    #[serde(skip_serializing_if = "is_default")]
    pub algorithms: Vec<String>,
    pub goal: Goal,
    /// The budget, in nodes.
    #[serde(skip_serializing_if = "is_default")]
    pub budget: Option<u64>,
    /// The size in the field "And with n =".
    #[serde(skip_serializing_if = "is_default")]
    pub size: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub logarithmic: bool,
    /// Whether the table leaves out the other algorithms, which later scenes may ask about.
    #[serde(skip_serializing_if = "is_default")]
    pub hide_others: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn root() -> u64 {
    Moment::START.node
}

fn all_panes() -> Vec<Pane> {
    Pane::ALL.into()
}

impl WatchState {
    pub(super) fn is_same_search(&self, other: &Self) -> bool {
        self.algorithm == other.algorithm && self.goal == other.goal
    }

    pub fn moment(&self) -> Moment {
        Moment { node: self.node, steps: self.steps }
    }
}

impl CompareState {
    pub fn terms(&self) -> Terms {
        Terms { goal: self.goal, max_nodes: self.budget.unwrap_or(Terms::USUAL_BUDGET) }
    }

    fn check(&self, board: &Board) -> Result<(), Message> {
        let problem = board.problem();
        self.algorithms.iter().try_for_each(|name| check_for_course(problem, name))?;
        if self.algorithms.len() > 2 {
            return Err(message!("lesson-error-rivals"));
        }
        if self.budget == Some(0) {
            return Err(message!("error-number-range"));
        }
        // The page may stay chosen on a board that has grown too large for its map.
        if self.page == Page::Map && (problem.example)().starts().is_none() {
            return Err(message!("lesson-error-no-map"));
        }
        if let Some(size) = self.size {
            let scaling = board.scaling().ok_or(message!("lesson-error-no-size"))?;
            scaling.sizes.validate(i64::from(size))?;
        }
        Ok(())
    }
}

impl ViewState {
    /// Refuses what the problem does not have. A board that cannot be searched is no fault of the
    /// lesson: the view says why, and that may be the point of the scene.
    pub(super) fn check(&self, board: &Board) -> Result<(), Message> {
        let problem = board.problem();
        match self {
            Self::SetUp(solve) | Self::Solved(solve) => {
                solve.algorithm.as_deref().map(|name| problem.algorithm(name)).transpose().map(drop)
            }
            Self::Play if editor_of(problem).play.exists() => Ok(()),
            Self::Play => Err(message!("play-not-here")),
            Self::Watch(watch) | Self::Practise(watch) => {
                if watch.node < Moment::START.node {
                    return Err(message!("lesson-error-node"));
                }
                check_for_course(problem, &watch.algorithm)
            }
            Self::Compare(compare) => compare.check(board),
        }
    }
}

fn check_for_course(problem: &ProblemInfo, name: &str) -> Result<(), Message> {
    if problem.algorithm(name)?.is_fast() {
        return Err(message!("error-fast-has-no-steps"));
    }
    Ok(())
}
