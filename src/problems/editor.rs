//! The editors of all the problems.

use crate::each_problem;
use crate::model::ProblemInfo;
use crate::scene::Switch;
use crate::widgets::EditorInfo;

pub static EDITORS: &[EditorInfo] = &each_problem!(P => EditorInfo::of::<P>());

/// The switches that are on at the very first start.
pub static USUAL_SWITCHES: &[&Switch] = &[super::sudoku::editor::ADVANCE];

pub fn editor_of(problem: &ProblemInfo) -> &'static EditorInfo {
    EDITORS.iter().find(|editor| editor.problem == problem).expect("every problem has an editor")
}
