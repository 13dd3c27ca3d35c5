//! `ariane-cli estimate`.

use std::io::{self, Write};

use super::input::{BoardCommand, Input};
use super::search::course_algorithm;
use super::{Failure, idle_flags, problems};
use crate::cancel;
use crate::i18n::Localizer;

/// Estimate the size of the whole tree, and the time that it would take
#[derive(clap::Args)]
pub struct Estimate {
    /// One of the problem's course algorithms
    #[arg(long, value_name = "NAME")]
    algorithm: Option<String>,
    /// The same seed gives the same number of nodes
    #[arg(long, value_name = "S", default_value = "0")]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl BoardCommand for Estimate {
    fn run(&self, input: Input, localizer: Localizer) -> Result<(), Failure> {
        let document = input.only()?;
        let algorithm = course_algorithm(self.algorithm.as_deref(), &document)?;
        idle_flags::warn(
            localizer,
            &[problems::flags_of(&document.board).for_printing],
            "estimate",
        );
        let estimate = document.board.estimate(&algorithm, self.seed, &cancel::never)?;
        let text = if self.json {
            serde_json::json!(estimate).to_string()
        } else {
            localizer.tr(estimate.told(localizer))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}
