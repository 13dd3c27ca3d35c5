//! `ariane-cli generate`.

use std::io::{self, Write};

use super::Failure;
use crate::cancel;
use crate::i18n::{excerpt, joined};
use crate::message;
use crate::model::{Difficulty, Recipe};
use crate::problems::PLAIN_TEXT;

/// Print new grids, each with exactly one solution
#[derive(clap::Args)]
pub struct Generate {
    /// The side of the grids
    #[arg(long, default_value = "9", allow_hyphen_values = true)]
    size: String,
    /// How many; each takes the next seed
    #[arg(long, value_name = "N", default_value = "1")]
    count: u64,
    #[arg(long, default_value = "medium")]
    difficulty: Difficulty,
    /// The same seed gives the same grid on every machine [default: any]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Generate {
    pub fn run(self) -> Result<(), Failure> {
        let generator = PLAIN_TEXT.problem.generator.as_ref();
        let generator = generator.ok_or(message!("error-no-generator"))?;
        let Some(&size) = generator.sizes.iter().find(|size| size.to_string() == self.size) else {
            let sizes = joined(generator.sizes, ", ");
            return Err(message!("error-sizes", size = excerpt(&self.size), sizes = sizes).into());
        };
        let form = &PLAIN_TEXT.forms[0];
        let first = self.seed.unwrap_or_else(Recipe::any_seed);
        let recipes = (0..self.count).map(|index| Recipe {
            size,
            difficulty: self.difficulty,
            seed: first.wrapping_add(index),
        });
        let mut boards = recipes.filter_map(|recipe| (generator.make)(recipe, &cancel::never).ok());
        boards.try_for_each(|board| Ok(writeln!(io::stdout(), "{}", (form.write)(&board))?))
    }
}
