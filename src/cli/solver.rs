//! Chooses the algorithm that solves a board, for every command that solves one.

use std::sync::Once;

use super::idle_flags::no_effect;
use super::say;
use crate::i18n::Localizer;
use crate::model::{Algorithm, CliProblem};

pub struct Solver<P: CliProblem> {
    usual: Algorithm<P>,
    /// For a board that asks for something that `fast` does not heed.
    textbook: Algorithm<P>,
    localizer: Localizer,
    /// A file may have thousands of such boards.
    warning: Once,
}

impl<P: CliProblem> Solver<P> {
    /// An algorithm that was asked for solves every board.
    pub fn new(asked: Option<Algorithm<P>>, localizer: Localizer) -> Self {
        Self {
            usual: asked.clone().unwrap_or_else(Algorithm::usual),
            textbook: asked.unwrap_or_else(Algorithm::first_textbook),
            localizer,
            warning: Once::new(),
        }
    }

    pub fn algorithm_for(&self, board: &P) -> &Algorithm<P> {
        let Some(flag) = board.flag_ignored_by_fast() else { return &self.usual };
        if self.textbook.is_fast() {
            self.warning.call_once(|| say(self.localizer, &no_effect(flag, "--algorithm fast")));
        }
        &self.textbook
    }
}
