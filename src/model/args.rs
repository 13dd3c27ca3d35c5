//! What a problem supplies to get a command line.

use super::{Entries, Problem};
use crate::i18n::{Localizer, Message};

pub trait CliProblem: Problem {
    /// The flags that describe a board.
    type Setup: clap::Args;

    fn from_setup(setup: Self::Setup) -> Result<Self, Message>;

    /// The boards of a file, if the flags name one.
    fn listed_by(_setup: &Self::Setup) -> Option<Result<Entries<Self>, Message>> {
        None
    }

    /// Whether something was asked that only a course algorithm heeds.
    fn needs_textbook(&self) -> bool {
        false
    }

    /// The board drawn for a terminal.
    fn drawing(&self, solution: Option<&Self::Solution>, localizer: Localizer) -> String;
}
