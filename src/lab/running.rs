//! Has a student's file checked, by the checker of the lab's language.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::finding::WrongCall;
use super::review::{Prepared, Refusal, Scrutiny, prepare};
use super::table::CheckedCopy;
use super::{Finding, Key, Lab, Note, QuestionCases, QuestionStanding, QuestionVerdict, Report};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::io::disk;
use crate::message;
use crate::program::Source;
use crate::program::folder::ProgramFile;
use crate::program::language;
use crate::program::running::{Interpreter, Limits, RunOptions};

/// The checker limits each call and each question by itself. This only ends one that has failed to.
const LONGEST_TASK: Duration = Duration::from_secs(300);

/// A line that a checker writes, as `docs/recording.md` specifies it.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    Prepared(Prepared),
    Refused(Refusal),
    /// What is under way, in the checker's own terms.
    Trying(Value),
    Finding {
        function: String,
        verdict: QuestionVerdict,
        note: Option<Note>,
    },
    FirstWrong(String, WrongCall),
    Mend(String, u32),
    Done,
    /// An error of the checker itself.
    Failed(String),
}

pub(super) fn lines_of_task(
    interpreter: &Interpreter,
    source: &Source,
    task: Value,
    cancel_check: CancelCheck,
) -> Result<Vec<Line>, Error> {
    let limits = Limits { time: LONGEST_TASK, ..Limits::default() };
    let options = RunOptions { limits, ..RunOptions::default() };
    if source.language != interpreter.release.language {
        let (lab, program) = (interpreter.release.language.name(), source.language.name());
        return Err(message!("lab-other-language", lab = lab, program = program).into());
    }
    let output = interpreter.launch(source, &options, cancel_check, |launch| {
        source.language.do_lab_task(interpreter, launch, task)
    })?;
    cancel_check()?;
    Ok(output.with_lines(|lines| {
        let lines = BufReader::new(lines).split(b'\n').map_while(Result::ok);
        // OCaml's strings hold any bytes.
        lines
            .filter_map(|line| serde_json::from_str(&String::from_utf8_lossy(&line)).ok())
            .collect()
    })?)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Verdicts,
    /// The first wrong call and the line to mend too, which take longer to find.
    Hints,
}

/// A lab with its cases, ready to check any number of files.
#[derive(Clone)]
pub struct LabChecker {
    pub lab: Arc<Lab>,
    pub cases: Arc<Vec<QuestionCases>>,
    pub interpreter: Interpreter,
}

impl LabChecker {
    /// Runs the lab's solution, if it has one.
    pub fn new(
        lab: Arc<Lab>,
        interpreter: Interpreter,
        cancel_check: CancelCheck,
    ) -> Result<Self, Error> {
        let cases = match &lab.key {
            Key::Cases(cases) => cases.clone(),
            Key::Solution(code) => {
                prepare(code, Some(&lab), Scrutiny::CasesOnly, &interpreter, cancel_check)?.cases
            }
        };
        Ok(Self { lab, cases: Arc::new(cases), interpreter })
    }

    /// A call that ends the whole process, as by filling the memory, counts as too slow. The check
    /// then starts again, and leaves that call out.
    pub fn check(
        &self,
        source: &Source,
        help: Help,
        cancel_check: CancelCheck,
    ) -> Result<Report, Error> {
        let source = source.clone().in_scratch_folder();
        let mut fatal = Vec::new();
        loop {
            let task = json!({
                "task": "check",
                "cases": self.cases,
                "solution": self.lab.solution(),
                "wants_hints": help == Help::Hints,
                "fatal": fatal,
            });
            let mut report = Report::default();
            let mut under_way = None;
            for line in lines_of_task(&self.interpreter, &source, task, cancel_check)? {
                match line {
                    Line::Trying(what) => under_way = Some(what),
                    Line::Failed(cause) if report.findings.len() < self.cases.len() => {
                        return Err(message!("lab-checker-failed", cause = cause).into());
                    }
                    // The verdicts hold without their hints.
                    Line::Done | Line::Failed(_) => return Ok(report),
                    other => self.add_to(&mut report, other),
                }
            }
            // Each question may end it once with its own helpers, once with the solution's, and
            // once for its note or for each hint.
            let may_go_on = fatal.len() < 4 * self.cases.len();
            fatal.push(under_way.filter(|_| may_go_on).ok_or(message!("lab-checker-ended"))?);
        }
    }

    /// Checks a file of a class, with its hints.
    pub fn check_copy(
        &self,
        program: &ProgramFile,
        cancel_check: CancelCheck,
    ) -> Result<CheckedCopy, Error> {
        cancel_check()?;
        let source = Arc::new(program.read()?);
        let report = self.check(&source, Help::Hints, cancel_check)?;
        let is_blank = report.findings.iter().all(|it| it.standing() == QuestionStanding::Missing);
        // A student's own module must not count as a second student, who has done nothing.
        if is_blank && let Some(file) = importer_of(&program.path) {
            return Err(message!("class-module", file = file).into());
        }
        Ok(CheckedCopy { report, source })
    }

    fn add_to(&self, report: &mut Report, line: Line) {
        match line {
            Line::Finding { function, verdict, note } => {
                let of_question = self.cases.iter().find(|it| it.function == function);
                let cases = of_question.map_or(0, |it| it.cases.len());
                report.findings.push(Finding { function, cases, verdict, note });
            }
            Line::FirstWrong(function, call) if let Some(fault) = report.fault_mut(&function) => {
                fault.first_wrong = Some(call)
            }
            Line::Mend(function, line) if let Some(fault) = report.fault_mut(&function) => {
                fault.mend = Some(line)
            }
            _ => {}
        }
    }
}

/// The name of a program beside this one that imports it.
fn importer_of(module: &Path) -> Option<String> {
    let stem = module.file_stem()?.to_str()?;
    let mut others = disk::entries_of(module.parent()?);
    others.retain(|it| it != module && language::of_file(it).is_some());
    let mut sources = others.iter().filter_map(|it| Source::read(it).ok());
    sources.find(|it| it.language.imports(&it.text(), stem)).map(|it| it.name().to_owned())
}
