//! `check`: runs students' programs, and says what is wrong with each.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use serde::Serialize;

use super::Failure;
use super::search::seconds;
use crate::cancel;
use crate::cancel::Cancelled;
use crate::i18n::{Localizer, Message, joined};
use crate::message;
use crate::program::checking::{Checked, Checker};
use crate::program::folder::{ProgramFile, programs_in};
use crate::program::language::USUAL;
use crate::program::running::{Limits, RunOptions};
use crate::program::{Fault, Hints, ProblemKind, ReadAs};

/// Run Python programs and find the first bad call of each
///
/// The programs run with all your rights: this is no sandbox.
#[derive(Args)]
pub struct Check {
    /// A Python file or a notebook, or a folder of them
    #[arg(value_name = "FILE|FOLDER")]
    path: PathBuf,
    /// The problem that they solve [default: inferred]
    #[arg(long, value_name = "NAME", value_parser = problems())]
    problem: Option<ProblemKind>,
    /// The function to follow [default: the recursive one that is called most]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// A call to make once the file has run, such as "queens(6)"
    #[arg(long, value_name = "EXPRESSION")]
    call: Option<String>,
    /// An answer for input(); repeat it for each
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Vec<String>,
    /// The Python to use, 3.8 or later [default: the newest that is found]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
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
    fn programs(&self) -> Result<Vec<ProgramFile>, Message> {
        if self.path.is_dir() {
            return programs_in(&self.path);
        }
        // An unreadable file is an error when given alone. In a folder, it only gets a row.
        let program = ProgramFile::alone(&self.path);
        program.read()?;
        Ok(vec![program])
    }

    fn checker(&self) -> Result<Checker, Failure> {
        let limits =
            Limits { calls: self.max_calls, time: self.timeout.unwrap_or(Limits::default().time) };
        Ok(Checker {
            interpreter: USUAL.find(self.python.as_deref(), &cancel::never)?,
            options: RunOptions {
                call: self.call.clone(),
                answers: self.input.clone(),
                function: self.function.clone(),
                inside: Vec::new(),
                limits,
            },
            hints: Hints {
                read_as: self.problem.map_or(ReadAs::Inferred, ReadAs::Problem),
                function: self.function.clone(),
                variable: None,
            },
        })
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
        let row = Row {
            file: &checked.name,
            verdict: verdict.standing.name(),
            problem: checked.problem.map(ProblemKind::name),
            function: checked.function.as_deref(),
            calls: checked.calls,
            fault: verdict.standing.fault().map(Fault::name),
            call: verdict.bad_call(),
            line: verdict.line,
            python: checked.run_by().map(|release| release.version.to_string()),
            text,
        };
        serde_json::to_string(&row).expect("a row is plain data")
    }

    pub(super) fn run(self, localizer: Localizer) -> Result<(), Failure> {
        let programs = self.programs()?;
        let checker = self.checker()?;
        // Rows are printed in the order of the names, each as soon as those before it are.
        let mut ready = BTreeMap::new();
        let mut printed = 0;
        let mut outcome = Ok(());
        let is_unread = AtomicBool::new(false);
        let cancel_check =
            || if is_unread.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) };
        checker.check_all(&programs, &cancel_check, &mut |index, checked| {
            ready.insert(index, self.line(&checked, localizer));
            while let Some(line) = ready.remove(&printed) {
                printed += 1;
                if let Err(error) = writeln!(io::stdout(), "{line}") {
                    is_unread.store(true, Ordering::Relaxed);
                    outcome = Err(error);
                }
            }
        });
        Ok(outcome?)
    }
}
