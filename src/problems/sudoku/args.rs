//! The flags that describe a board, and its drawing in a terminal.

use super::{Sudoku, import, writing};
use crate::i18n::{Localizer, Message};
use crate::model::{CliProblem, Described};

#[derive(clap::Args)]
pub struct Setup {
    /// The rows in order, with symbols 1-9 then A-P, and . or 0 for an empty cell
    #[arg(long, value_name = "LINE")]
    grid: String,
}

impl CliProblem for Sudoku {
    type Setup = Setup;

    fn from_setup(setup: Setup) -> Result<Described, Message> {
        import::read_one(&setup.grid).map(Described::from)
    }

    fn drawing(&self, solution: Option<&Self>, _: Localizer) -> String {
        writing::for_terminal(solution.unwrap_or(self))
    }
}
