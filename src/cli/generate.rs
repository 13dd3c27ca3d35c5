//! `ariane-cli generate`.

use std::io::{self, Write};

use super::Failure;
use crate::cancel;
use crate::each_problem;
use crate::i18n::{excerpt, joined};
use crate::message;
use crate::model::{CliProblem, Difficulty, Recipe};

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
        // The first problem that has a generator does the work.
        let printers = each_problem!(P => Self::print::<P> as fn(&Self) -> _);
        printers.into_iter().find_map(|print| print(&self)).unwrap_or(Ok(()))
    }

    fn print<P: CliProblem>(&self) -> Option<Result<(), Failure>> {
        let generator = P::GENERATOR?;
        let form = P::TEXT?.forms.first()?;
        let Some(&size) = generator.sizes.iter().find(|size| size.to_string() == self.size) else {
            return Some(Err(message!(
                "error-sizes",
                size = excerpt(&self.size),
                sizes = joined(generator.sizes, ", ")
            )
            .into()));
        };
        let first = self.seed.unwrap_or_else(Recipe::any_seed);
        let recipes = (0..self.count).map(|index| Recipe {
            size,
            difficulty: self.difficulty,
            seed: first.wrapping_add(index),
        });
        let mut boards = recipes.filter_map(|recipe| (generator.make)(recipe, &cancel::never).ok());
        Some(boards.try_for_each(|board| Ok(writeln!(io::stdout(), "{}", (form.write)(&board))?)))
    }
}
