//! The flags that describe a board, and its drawing in a terminal.

use super::{GameAnalysis, GameInfo, Match};
use crate::i18n::{Localizer, Message};
use crate::model::{BoardFlags, CliProblem, Described};

impl<G: GameInfo> CliProblem for Match<G> {
    type Setup = G::Setup;

    fn from_setup(setup: G::Setup) -> Result<Described, Message> {
        G::from_setup(setup)
    }

    fn flags(&self) -> BoardFlags {
        BoardFlags { for_course: self.depth.map(|_| "--depth"), for_printing: None }
    }

    fn drawing(&self, _: Option<&GameAnalysis<G>>, _: Localizer) -> String {
        self.game.drawing()
    }
}
