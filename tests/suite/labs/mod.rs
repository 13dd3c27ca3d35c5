//! Labs: their files, their classes, and their verdicts.

mod files;
pub mod handed_in;
mod ocaml;
mod solutions;
mod verdicts;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ariane::cancel::never;
use ariane::error::Error;
use ariane::i18n::Localizer;
use ariane::lab::{Help, LabChecker, Report, Review};
use ariane::program::Source;
use ariane::program::running::Interpreter;

use crate::programs::running::python;

pub fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/labs").join(path)
}

/// The review, or the words of the refusal.
fn review(solution: &str) -> Result<Review, String> {
    review_in(&python(), solution)
}

fn source_for(interpreter: &Interpreter, stem: &str, code: &str) -> Source {
    Source::new(&format!("{stem}.{}", interpreter.release.language.files().extensions[0]), code)
}

fn review_in(interpreter: &Interpreter, solution: &str) -> Result<Review, String> {
    let solution = source_for(interpreter, "solution", solution);
    Review::of_solution(&solution, interpreter, &never).map_err(|error| match error {
        Error::Failed(cause) => Localizer::default().tr(cause),
        Error::Cancelled => unreachable!(),
    })
}

fn checker(solution: &str) -> LabChecker {
    checker_in(python(), solution)
}

fn checker_in(interpreter: Interpreter, solution: &str) -> LabChecker {
    let Review { lab, cases, .. } = review_in(&interpreter, solution).unwrap();
    LabChecker { lab: Arc::new(lab), cases: Arc::new(cases), interpreter }
}

fn report(checker: &LabChecker, student: &str) -> Report {
    checker
        .check(&source_for(&checker.interpreter, "student", student), Help::Hints, &never)
        .unwrap()
}

/// The verdict of each question, with a space between them.
fn verdicts(checker: &LabChecker, student: &str) -> String {
    let report = checker
        .check(&source_for(&checker.interpreter, "student", student), Help::Verdicts, &never)
        .unwrap();
    Vec::from_iter(report.findings.iter().map(|it| it.standing().name())).join(" ")
}

/// All that is said of the last question.
fn said(checker: &LabChecker, student: &str) -> String {
    let finding = report(checker, student).findings.pop().unwrap();
    finding.text(&source_for(&checker.interpreter, "student", student), Localizer::default())
}
