//! The flags that describe a board, and its drawing in a terminal.

use super::{Analysis, GameInfo, Match};
use crate::i18n::{Localizer, Message};
use crate::model::{CliProblem, Entries};

impl<G: GameInfo> CliProblem for Match<G> {
    type Setup = G::Setup;

    fn from_setup(setup: G::Setup) -> Result<Self, Message> {
        G::from_setup(setup)
    }

    fn listed_by(setup: &G::Setup) -> Option<Result<Entries<Self>, Message>> {
        G::listed_by(setup)
    }

    fn doubt_about(setup: &G::Setup) -> Option<Message> {
        G::doubt_about(setup)
    }

    fn flag_ignored_by_fast(&self) -> Option<&'static str> {
        self.depth.map(|_| "--depth")
    }

    fn drawing(&self, _: Option<&Analysis<G>>, _: Localizer) -> String {
        self.game.drawing()
    }
}
