//! `check`: runs students' programs, and says what is wrong with each.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use serde::Serialize;

use super::search::seconds;
use super::{Failure, check_lab};
use crate::cancel;
use crate::cancel::Cancelled;
use crate::i18n::{Localizer, Message, joined};
use crate::message;
use crate::program::checking::{Checked, Checker, Interpreters, on_all_cores};
use crate::program::folder::ProgramFile;
use crate::program::handed_in::{HandedIn, is_zip};
use crate::program::language::{AnyLanguage, USUAL};
use crate::program::running::{Limits, RunOptions};
use crate::program::{Fault, Hints, ProblemKind, ReadAs};

/// Run Python or OCaml programs and find the first bad call of each
///
/// The programs run with all your rights: this is no sandbox.
#[derive(Args)]
pub struct Check {
    /// A .py or .ml file or a notebook, or a folder or a zip of them
    #[arg(value_name = "FILE|FOLDER|ZIP")]
    path: PathBuf,
    /// Check each question against a solution, a lab's file, or a built-in lab
    #[arg(long, value_name = "SOLUTION|LAB.ron|NAME")]
    #[arg(conflicts_with_all = ["problem", "function", "call", "input", "max_calls", "timeout"])]
    lab: Option<PathBuf>,
    /// The problem that they solve [default: inferred]
    #[arg(long, value_name = "NAME", value_parser = problems())]
    problem: Option<ProblemKind>,
    /// Judge only this function [default: every recursive one]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// A call to make once the file has run, such as "queens(6)"
    #[arg(long, value_name = "EXPRESSION")]
    call: Option<String>,
    /// An answer for input() or read_line; repeat it for each
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Vec<String>,
    /// The Python to use, 3.8 or later [default: the newest that is found]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    /// The OCaml toplevel to use, 4.13 or later [default: the newest that is found]
    #[arg(long, value_name = "PATH")]
    ocaml: Option<PathBuf>,
    /// Stop a program after this many calls
    #[arg(long, value_name = "N", default_value_t = Limits::default().calls)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(Limits::MOST_CALLS)))]
    max_calls: u32,
    /// Stop a program after this much processor time [default: 20]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_hyphen_values = true)]
    timeout: Option<Duration>,
    /// Print one JSON object for each program
    #[arg(long)]
    json: bool,
}

fn problems() -> impl TypedValueParser<Value = ProblemKind> {
    let names = BTreeSet::from_iter(ProblemKind::all()).into_iter().map(ProblemKind::name);
    let named = |name: String| ProblemKind::all().find(|problem| problem.name() == name);
    PossibleValuesParser::new(names)
        .map(move |name| named(name).expect("the name has been checked"))
}

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    function: Option<&'a str>,
    calls: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    python: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ocaml: Option<String>,
    text: String,
}

/// Rewords the one piece of advice that names a field of the window, which is a flag here.
fn for_terminal(sentence: &Message) -> Message {
    if *sentence == message!("unknown-asks-why") {
        message!("check-asks-why")
    } else {
        sentence.clone()
    }
}

impl Check {
    fn checker(&self, interpreters: Interpreters) -> Checker {
        let limits =
            Limits { calls: self.max_calls, time: self.timeout.unwrap_or(Limits::default().time) };
        Checker {
            interpreters,
            options: RunOptions {
                call: self.call.clone(),
                answers: self.input.clone(),
                function: self.function.clone(),
                limits,
                ..RunOptions::default()
            },
            hints: Hints {
                read_as: self.problem.map_or(ReadAs::Inferred, ReadAs::Problem),
                function: self.function.clone(),
                ..Hints::default()
            },
        }
    }

    fn line(&self, checked: &Checked, localizer: Localizer) -> String {
        let verdict = &checked.verdict;
        let text = joined(checked.sentences.iter().map(|it| localizer.tr(for_terminal(it))), " ");
        if !self.json {
            let place = verdict.line.map(|line| format!(":{line}")).unwrap_or_default();
            let standing = localizer.tr(verdict.standing.label());
            let board = checked.board.as_ref().map(|it| format!(" ({})", localizer.tr(it)));
            let run_by = checked.run_by().map(|release| format!(" [{release}]"));
            return format!(
                "{}{place}: {standing}{}. {text}{}",
                checked.name,
                board.unwrap_or_default(),
                run_by.unwrap_or_default()
            );
        }
        let version_of = |language: &str| {
            let release = checked.run_by().filter(|it| it.language.name() == language);
            release.map(|it| it.version.to_string())
        };
        let row = Row {
            file: &checked.name,
            verdict: verdict.standing.name(),
            problem: checked.problem.map(ProblemKind::name),
            function: checked.function.as_deref(),
            calls: checked.calls,
            fault: verdict.standing.fault().map(Fault::name),
            call: verdict.bad_call(),
            line: verdict.line,
            python: version_of("Python"),
            ocaml: version_of("OCaml"),
            text,
        };
        serde_json::to_string(&row).expect("a row is plain data")
    }

    pub(super) fn run(self, localizer: Localizer) -> Result<(), Failure> {
        let is_class = self.path.is_dir() || is_zip(&self.path);
        let class = is_class.then(|| HandedIn::open(&self.path)).transpose()?;
        let alone = [ProgramFile::alone(&self.path)];
        // An unreadable file is an error when given alone. In a class, it only gets a row.
        let programs = match &class {
            Some(class) => &class.programs[..],
            None => alone[0].read().map(|_| &alone)?,
        };
        let find = |language: AnyLanguage| {
            let chosen = if language == USUAL { &self.python } else { &self.ocaml };
            language.find(chosen.as_deref(), &cancel::never)
        };
        // Rows are printed in the order of the names, each as soon as those before it are.
        let mut ready = BTreeMap::new();
        let mut printed = 0;
        let mut outcome = Ok(());
        let is_unread = AtomicBool::new(false);
        let cancel_check =
            || if is_unread.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) };
        let mut print = |index: usize, row: String| {
            ready.insert(index, row);
            while let Some(row) = ready.remove(&printed) {
                printed += 1;
                if let Err(error) = writeln!(io::stdout(), "{row}") {
                    is_unread.store(true, Ordering::Relaxed);
                    outcome = Err(error);
                }
            }
        };
        if let Some(lab) = &self.lab {
            let checker = check_lab::checker(lab, &find, localizer)?;
            let row = if self.json { check_lab::as_json } else { check_lab::as_text };
            let check = |program: &ProgramFile| checker.check_copy(program, &cancel_check);
            on_all_cores(programs, &check, &mut |index, copy| {
                print(index, row(&programs[index], &copy, localizer))
            });
        } else {
            self.checker(Interpreters::of(programs, &find)?).check_all(
                programs,
                &cancel_check,
                &mut |index, checked| print(index, self.line(&checked, localizer)),
            );
        }
        Ok(outcome?)
    }
}
