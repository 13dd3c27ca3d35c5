//! `check --lab`: checks each question of students' files against a teacher's solution.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::cancel;
use crate::error::Error;
use crate::i18n::{Localizer, Message, joined};
use crate::lab::table::CheckedCopy;
use crate::lab::{Finding, Lab, LabChecker, QuestionStanding, Review, built_in};
use crate::message;
use crate::program::folder::ProgramFile;
use crate::program::language::AnyLanguage;
use crate::program::running::Interpreter;
use crate::program::{Source, language};

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    student: &'a str,
    verdict: &'static str,
    questions: Vec<QuestionRow<'a>>,
    /// Why the file has not been checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

#[derive(Serialize)]
struct QuestionRow<'a> {
    function: &'a str,
    verdict: &'static str,
    cases: usize,
    #[serde(flatten)]
    fault: Option<FaultFields<'a>>,
    text: String,
}

#[derive(Serialize)]
struct FaultFields<'a> {
    call: String,
    expected: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    got: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mend: Option<u32>,
}

impl<'a> QuestionRow<'a> {
    fn of(finding: &'a Finding, source: &Source, localizer: Localizer) -> Self {
        let function = &finding.function;
        let fault = finding.fault().map(|fault| FaultFields {
            call: fault.failure.call(function, source.language),
            expected: &fault.failure.expected,
            got: fault.failure.got_text(source.language),
            first_wrong: fault
                .first_wrong
                .as_ref()
                .map(|it| it.failure.call(function, source.language)),
            mend: fault.mend,
        });
        Self {
            function,
            verdict: finding.standing().name(),
            cases: finding.cases,
            fault,
            text: finding.text(source, localizer),
        }
    }
}

/// `name` is that of a solution's file, of a lab's file, or of a built-in lab.
pub fn checker(
    name: &Path,
    find: &dyn Fn(AnyLanguage) -> Result<Interpreter, Error>,
    localizer: Localizer,
) -> Result<LabChecker, Error> {
    if let Some(language) = language::of_file(name) {
        let interpreter = find(language)?;
        let review = Review::of_solution(&Source::read(name)?, &interpreter, &cancel::never)?;
        let caveats = review.cases.iter().filter_map(|it| it.caveat());
        for warning in review.warnings().into_iter().chain(caveats) {
            // The results matter more than a warning that cannot be shown.
            writeln!(io::stderr(), "{}", localizer.tr(warning)).ok();
        }
        return Ok(LabChecker {
            lab: Arc::new(review.lab),
            cases: Arc::new(review.cases),
            interpreter,
        });
    }
    let built_in = built_in::all(localizer.language);
    let lab = match built_in.iter().find(|it| Path::new(it.name) == name) {
        Some(found) => found.lab.clone(),
        None if name.extension().is_some() || name.is_file() => Lab::read(name)?,
        None => {
            let names = joined(built_in.iter().map(|it| it.name), ", ");
            return Err(message!(
                "lab-error-no-such",
                name = name.display().to_string(),
                names = names
            )
            .into());
        }
    };
    let interpreter = find(lab.language)?;
    LabChecker::new(Arc::new(lab), interpreter, &cancel::never)
}

pub fn as_json(
    program: &ProgramFile,
    copy: &Result<CheckedCopy, Message>,
    localizer: Localizer,
) -> String {
    let findings = copy.iter().flat_map(|copy| {
        copy.report.findings.iter().map(|it| QuestionRow::of(it, &copy.source, localizer))
    });
    let row = Row {
        file: &program.name,
        student: &program.title,
        verdict: copy.as_ref().map_or(QuestionStanding::Unknown, |it| it.report.standing()).name(),
        questions: findings.collect(),
        text: copy.as_ref().err().map(|cause| localizer.tr(cause)),
    };
    serde_json::to_string(&row).expect("a row is plain data")
}

pub fn as_text(
    program: &ProgramFile,
    copy: &Result<CheckedCopy, Message>,
    localizer: Localizer,
) -> String {
    let (summary, findings) = match copy {
        Err(cause) => (message!("class-not-checked", cause = cause.clone()), Vec::new()),
        Ok(CheckedCopy { source, report }) => {
            let tally = report.tally();
            (tally, report.findings.iter().map(|it| it.text(source, localizer)).collect())
        }
    };
    let first = format!("{}: {}", program.title, localizer.tr(summary));
    joined([first].into_iter().chain(findings), "\n  ")
}
