//! The flags that describe a board, and its drawing in a terminal.

use super::Sequences;
use crate::i18n::{Localizer, Message};
use crate::model::{CliProblem, Described, Problem};

#[derive(clap::Args)]
pub struct Setup {
    /// The length, and the largest value: up to 12 for tuples, 20 for permutations
    #[arg(long, value_name = "N", default_value = "4", allow_hyphen_values = true)]
    size: String,
}

impl<const DISTINCT: bool> CliProblem for Sequences<DISTINCT> {
    type Setup = Setup;

    fn from_setup(setup: Setup) -> Result<Described, Message> {
        Ok(Self { size: Self::SIZES.parse(&setup.size)? }.into())
    }

    fn drawing(&self, values: Option<&Vec<u8>>, _: Localizer) -> String {
        values.map_or_else(String::new, |values| self.solution_line(values) + "\n")
    }
}
