//! `ariane-cli solve`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::Failure;
use super::batch::Batch;
use super::input::{BoardCommand, Input};
use super::printer::Printer;
use super::search::Search;
use crate::document::Document;
use crate::i18n::Localizer;
use crate::io::disk;
use crate::model::{Algorithm, CliProblem};
use crate::search::Goal;

/// Solve a problem, a saved file, or each grid of a text
#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    search: Search,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Save the board, without its solution
    #[arg(long, value_name = "FILE.ron")]
    save: Option<PathBuf>,
}

/// What solves a board, by whether it needs a textbook algorithm. Both are the algorithm that was
/// asked for, if one was.
struct Choice<P: CliProblem> {
    usual: Algorithm<P>,
    textbook: Algorithm<P>,
}

impl BoardCommand for Solve {
    fn run<P: CliProblem>(&self, input: Input<P>, localizer: Localizer) -> Result<(), Failure> {
        let algorithm = self.search.algorithm()?;
        let algorithms = Choice {
            usual: algorithm.clone().unwrap_or_else(Algorithm::usual),
            textbook: algorithm.unwrap_or_else(Algorithm::first_textbook),
        };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let input = if self.save.is_some() { Input::One(input.only()?) } else { input };
        let result = match input {
            Input::One(document) => self.one(&document, &algorithms, localizer, &mut out),
            Input::Many(entries) => {
                let request = self.search.request();
                let is_json = self.json;
                let solve = |board, out: &mut dyn Write| {
                    self.one(&Document::of(board), &algorithms, localizer, out)
                };
                // A long list of solutions must stream, and so cannot wait for its turn in memory.
                let is_brief = request.goal == Goal::Count || request.enough() <= 100;
                Batch { threads: if is_brief { request.threads() } else { 1 }, is_json, localizer }
                    .run(entries, &mut out, solve)
            }
        };
        out.flush()?;
        result
    }
}

impl Solve {
    fn one<P: CliProblem>(
        &self,
        document: &Document<P>,
        algorithms: &Choice<P>,
        localizer: Localizer,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let board = &document.board;
        let request = self.search.request();
        let algorithm =
            if board.needs_textbook() { &algorithms.textbook } else { &algorithms.usual };
        if let Some(path) = &self.save {
            algorithm.can_start(board, &request)?;
            let text = document.to_checked_ron().map_err(disk::cannot_save(path))?;
            disk::write(path, text.as_bytes())?;
        }
        let mut printer = Printer::new(board, request.goal, self.json, localizer, out);
        let report = algorithm.solve(board, request, &mut printer)?;
        Ok(printer.finish(&report)?)
    }
}
