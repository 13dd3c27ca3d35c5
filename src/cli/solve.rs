//! `ariane-cli solve`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use super::batch::Batch;
use super::input::{BoardCommand, Input};
use super::printer::Printer;
use super::search::Search;
use super::solver::Solver;
use crate::document::Document;
use crate::i18n::Localizer;
use crate::io::{cannot_save, disk};
use crate::model::CliProblem;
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

impl BoardCommand for Solve {
    fn run<P: CliProblem>(&self, input: Input<P>, localizer: Localizer) -> Result<(), Failure> {
        let solver = self.search.solver(localizer)?;
        self.search.warn_of_idle_limit::<P>(localizer);
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let input = match &self.save {
            Some(path) => Input::One(self.saved(input.only()?, &solver, path)?),
            None => input,
        };
        let result = match input {
            Input::One(document) => self.one(&document.board, &solver, localizer, &mut out),
            Input::Many(entries) => {
                let request = self.search.request();
                let is_json = self.json;
                let solve = |board, out: &mut dyn Write| self.one(&board, &solver, localizer, out);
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
    /// A board that cannot be searched is not saved.
    fn saved<P: CliProblem>(
        &self,
        document: Document<P>,
        solver: &Solver<P>,
        path: &Path,
    ) -> Result<Document<P>, Failure> {
        solver.algorithm_for(&document.board).can_start(&document.board, &self.search.request())?;
        let text = document.to_checked_ron().map_err(cannot_save(path))?;
        disk::write(path, text.as_bytes())?;
        Ok(document)
    }

    fn one<P: CliProblem>(
        &self,
        board: &P,
        solver: &Solver<P>,
        localizer: Localizer,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let request = self.search.request();
        let mut printer = Printer::new(board, request.goal, self.json, localizer, out);
        let report = solver.algorithm_for(board).solve(board, request, &mut printer)?;
        Ok(printer.finish(&report)?)
    }
}
