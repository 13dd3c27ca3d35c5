//! The flags that describe a board, and its drawing in a terminal.

use super::{Placement, Queens, SIZES, Saved};
use crate::i18n::{Localizer, Message};
use crate::model::{CliProblem, Described, Problem};
use crate::validate::RawSquare;

#[derive(clap::Args)]
pub struct Setup {
    /// The side of the board, from 1 to 1000
    #[arg(long, value_name = "N", default_value = "8", allow_hyphen_values = true)]
    size: String,
    /// A queen fixed in advance; may be repeated
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    queen: Vec<RawSquare>,
    /// A square where no queen may stand; may be repeated
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    block: Vec<RawSquare>,
}

impl CliProblem for Queens {
    type Setup = Setup;

    fn from_setup(Setup { size, queen, block }: Setup) -> Result<Described, Message> {
        let size = SIZES.parse(&size)?.into();
        Ok(Self::from_saved(Saved { size, queens: queen, blocked: block })?.into())
    }

    fn drawing(&self, solution: Option<&Placement>, _: Localizer) -> String {
        let queens = solution.map_or_else(|| self.fixed.clone(), |found| found.queens().collect());
        let drawn = self.dimensions().drawn(|square| match square {
            _ if queens.contains(&square) => 'Q',
            _ if self.blocked.contains(&square) => '#',
            _ => '.',
        });
        drawn + &solution.map_or_else(String::new, |found| self.solution_line(found) + "\n")
    }
}
