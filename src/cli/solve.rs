//! `ariane-cli solve`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::batch::Batch;
use super::input::{BoardCommand, Boards, Input};
use super::printer::Printer;
use super::search::SearchFlags;
use super::solver::Solver;
use super::{Failure, problems};
use crate::document::Document;
use crate::i18n::Localizer;
use crate::io::{cannot_save, disk};
use crate::model::{Board, CliProblem};
use crate::search::Goal;

/// Solve a problem, a saved file, or each grid of a text
#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    search: SearchFlags,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Save the board, without its solution
    #[arg(long, value_name = "FILE.ron")]
    save: Option<PathBuf>,
}

impl BoardCommand for Solve {
    fn run(&self, input: Input, localizer: Localizer) -> Result<(), Failure> {
        (problems::named(input.problem.name).solve)(self, input, localizer)
    }
}

impl Solve {
    pub(super) fn solve<P: CliProblem>(
        &self,
        input: Input,
        localizer: Localizer,
    ) -> Result<(), Failure> {
        let solver = self.search.solver(input.problem, localizer)?;
        self.search.warn_of_idle_limit(input.problem, localizer);
        let request = self.search.request();
        let algorithms = P::algorithms();
        let solve = |board: Board, out: &mut dyn Write| {
            let board: &P = board.of();
            let name = solver.algorithm_for(board.flags()).name;
            let algorithm = algorithms.iter().find(|algorithm| algorithm.name == name);
            let algorithm = algorithm.expect("the solver is of the same problem");
            let mut printer = Printer::new(board, request.goal, self.json, localizer, out);
            let report = algorithm.solve(board, request, &mut printer)?;
            Ok(printer.finish(&report)?)
        };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let boards = match &self.save {
            Some(path) => Boards::One(self.saved(input.only()?, &solver, path)?),
            None => input.boards,
        };
        let result = match boards {
            Boards::One(document) => solve(document.board, &mut out),
            Boards::Many(entries) => {
                let is_json = self.json;
                // A long list of solutions must stream, and so cannot wait for its turn in memory.
                let is_brief = request.goal == Goal::Count || request.enough() <= 100;
                Batch { threads: if is_brief { request.threads() } else { 1 }, is_json, localizer }
                    .run(entries, &mut out, solve)
            }
        };
        out.flush()?;
        result
    }

    /// Saves the document and returns it. A board that cannot be searched is an error.
    fn saved(&self, document: Document, solver: &Solver, path: &Path) -> Result<Document, Failure> {
        let algorithm = solver.algorithm_for(problems::flags_of(&document.board));
        document.board.can_start(algorithm, self.search.request().goal)?;
        let text = document.to_checked_ron().map_err(cannot_save(path))?;
        disk::write(path, text.as_bytes())?;
        Ok(document)
    }
}
