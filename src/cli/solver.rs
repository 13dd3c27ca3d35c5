//! Chooses the algorithm that solves a board, for every command that solves one.

use std::sync::Once;

use super::idle_flags::no_effect;
use super::say;
use crate::i18n::Localizer;
use crate::model::{AlgorithmInfo, BoardFlags, ProblemInfo};

pub struct Solver {
    usual: AlgorithmInfo,
    /// The algorithm for a board with a flag that `fast` ignores.
    course_algorithm: AlgorithmInfo,
    localizer: Localizer,
    /// The warning about such a flag is given once, as a file may have thousands of boards.
    warning: Once,
}

impl Solver {
    /// An algorithm that was asked for solves every board.
    pub fn new(problem: &ProblemInfo, asked: Option<AlgorithmInfo>, localizer: Localizer) -> Self {
        Self {
            usual: asked.clone().unwrap_or_else(|| problem.usual_algorithm()),
            course_algorithm: asked.unwrap_or_else(|| problem.first_course_algorithm()),
            localizer,
            warning: Once::new(),
        }
    }

    pub fn algorithm_for(&self, flags: BoardFlags) -> &AlgorithmInfo {
        let Some(flag) = flags.for_course else { return &self.usual };
        if self.course_algorithm.is_fast() {
            self.warning.call_once(|| say(self.localizer, &no_effect(flag, "--algorithm fast")));
        }
        &self.course_algorithm
    }
}
