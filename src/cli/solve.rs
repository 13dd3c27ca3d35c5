//! `ariane-cli solve`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::input::{Input, Task};
use super::printer::Printer;
use super::search::Search;
use super::{Failure, complain};
use crate::message;
use crate::problem::{Entry, Problem};
use crate::search::Algorithm;
use crate::storage::{Document, disk};
use crate::text::Voice;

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

/// Both are the algorithm that was asked for, if one was.
struct Choice<P: Problem> {
    usual: Algorithm<P>,
    of_course: Algorithm<P>,
}

impl Task for Solve {
    fn run<P: Problem>(&self, input: Input<P>, voice: Voice) -> Result<(), Failure> {
        let algorithm = self.search.algorithm()?;
        let algorithms = Choice {
            usual: algorithm.clone().unwrap_or_else(|| P::algorithms().remove(0)),
            of_course: algorithm.unwrap_or_else(|| Algorithm::of_course().remove(0)),
        };
        let mut out = BufWriter::new(io::stdout().lock());
        let result = match input {
            Input::One(document) => self.one(&document, &algorithms, voice, &mut out),
            Input::Many(entries) => self.many(entries, &algorithms, voice, &mut out),
        };
        out.flush()?;
        result
    }
}

impl Solve {
    fn one<P: Problem>(
        &self,
        document: &Document<P>,
        algorithms: &Choice<P>,
        voice: Voice,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let (board, request) = (&document.board, self.search.request());
        let algorithm =
            if board.calls_for_course() { &algorithms.of_course } else { &algorithms.usual };
        algorithm.admits(board, &request)?;
        if let Some(path) = &self.save {
            disk::write(path, document.to_ron().as_bytes())?;
        }
        let mut printer = Printer::new(board, request.goal, self.json, voice, out);
        let report = algorithm.solve(board, request, &mut printer)?;
        Ok(printer.finish(&report)?)
    }

    fn many<P: Problem>(
        &self,
        entries: impl Iterator<Item = Entry<P>>,
        algorithms: &Choice<P>,
        voice: Voice,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let (mut entries, mut result) = (entries.peekable(), Ok(()));
        while let Some(Entry { line, board }) = entries.next() {
            if self.save.is_some() && entries.peek().is_some() {
                return Err(message!("error-several").into());
            }
            let solve = |board| self.one(&Document::of(board), algorithms, voice, out);
            match board.map_err(Failure::from).and_then(solve) {
                Err(Failure::Input(cause)) => {
                    let error = message!("error-at-line", line = line, cause = cause);
                    complain(voice, &error);
                    if self.json {
                        writeln!(out, "{}", serde_json::json!({ "error": voice.say(&error) }))?;
                    }
                    result = Err(Failure::Reported);
                }
                other => other?,
            }
        }
        result
    }
}
