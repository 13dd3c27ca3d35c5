//! `ariane-cli estimate`.

use std::io::{self, Write};

use super::Failure;
use super::input::{Input, Task};
use crate::i18n::Voice;
use crate::model::{Algorithm, Problem};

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

impl Task for Estimate {
    fn run<P: Problem>(&self, input: Input<P>, voice: Voice) -> Result<(), Failure> {
        let document = input.only()?;
        let algorithm = Algorithm::<P>::for_course(self.algorithm.as_deref(), &document)?;
        let Ok(estimate) = algorithm.estimate(&document.board, self.seed, &|| Ok(())) else {
            return Ok(());
        };
        let estimate = estimate?;
        let text = if self.json {
            serde_json::json!(estimate).to_string()
        } else {
            voice.say(&estimate.told(voice))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}
