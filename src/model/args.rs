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

    /// Why flags that can be read may not give the board that was meant.
    fn doubt_about(_setup: &Self::Setup) -> Option<Message> {
        None
    }

    /// What to say of a file that the flags have named, once it is read.
    fn summary_of_setup(&self) -> Option<Message> {
        None
    }

    /// A flag of this board that only a course algorithm heeds.
    fn flag_ignored_by_fast(&self) -> Option<&'static str> {
        None
    }

    /// A flag of this board that only changes how its solution is printed.
    fn flag_for_printing(&self) -> Option<&'static str> {
        None
    }

    /// The board drawn for a terminal.
    fn drawing(&self, solution: Option<&Self::Solution>, localizer: Localizer) -> String;
}
