//! The flags that describe a board, and its drawing in a terminal.

use super::tower::{Route, Transfer};
use super::{Hanoi, SIZES};
use crate::i18n::{Localizer, Message};
use crate::model::{BoardFlags, CliProblem, Described};

#[derive(clap::Args)]
pub struct Setup {
    /// The number of discs, from 1 to 64
    #[arg(long, value_name = "N", default_value = "3", allow_hyphen_values = true)]
    size: String,
    /// The pegs 0, 1 and 2, in some order
    #[arg(long, value_name = "FROM,VIA,TO", default_value = "0,1,2", allow_hyphen_values = true)]
    pegs: String,
    /// Give only this move; the first is 1
    #[arg(long = "move", value_name = "K", allow_hyphen_values = true)]
    only_move: Option<String>,
}

impl CliProblem for Hanoi {
    type Setup = Setup;

    fn from_setup(setup: Setup) -> Result<Described, Message> {
        let board = Self {
            discs: SIZES.parse(&setup.size)?,
            route: Route::parse(&setup.pegs)?,
            only_move: None,
        };
        let only_move = setup.only_move.map(|text| board.parse_move(&text)).transpose()?;
        Ok(Self { only_move, ..board }.into())
    }

    fn flags(&self) -> BoardFlags {
        BoardFlags { for_course: None, for_printing: self.only_move.map(|_| "--move") }
    }

    fn drawing(&self, transfer: Option<&Transfer>, localizer: Localizer) -> String {
        let moves = transfer.and_then(|transfer| transfer.listed()).into_iter().flatten();
        moves.map(|(number, shift)| localizer.tr(shift.told(number)) + "\n").collect()
    }
}
