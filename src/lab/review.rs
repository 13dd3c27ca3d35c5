//! Runs a teacher's solution, to find its questions and their cases.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::running::{Line, lines_of_task};
use super::{Key, Lab, Question, QuestionCases};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::{Message, elided};
use crate::message;
use crate::program::Source;
use crate::program::language::AnyLanguage;
use crate::program::recording::Exception;
use crate::program::running::Interpreter;

/// A solution as a lab, with what its teacher should know.
#[derive(Clone)]
pub struct Review {
    pub lab: Lab,
    pub cases: Vec<QuestionCases>,
    /// The lines of the questions that no case runs.
    pub unreached_lines: Vec<u32>,
    /// The lines of the solution's own calls whose arguments no case can hold.
    left_out_lines: Vec<u32>,
    /// See [`Outline::withheld`].
    withheld: Vec<Message>,
}

#[derive(Deserialize)]
pub(super) struct Prepared {
    outline: Outline,
    pub cases: Vec<QuestionCases>,
    unreached_lines: Vec<u32>,
    #[serde(default)]
    left_out_lines: Vec<u32>,
}

/// What the text of a solution says.
#[derive(Deserialize)]
struct Outline {
    title: String,
    introduction: String,
    given_code: String,
    questions: Vec<Question>,
    #[serde(default)]
    emptied_classes: Vec<String>,
    #[serde(default)]
    withheld_modules: Vec<String>,
}

/// Why a solution makes no lab.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Refusal {
    Unreadable(Exception),
    Crashed(Exception),
    Endless {
        line: Option<u32>,
    },
    NoFunction,
    /// The line is the file's last.
    NoCall {
        line: u32,
    },
    DefinedTwice {
        function: String,
        line: u32,
    },
    UnknownDirective {
        words: String,
        line: u32,
    },
    /// The call is not made, or does not come out the same, at every run.
    Unsteady {
        function: String,
        arguments: String,
        line: u32,
    },
    /// The solution's own result is refused by its judge, which is at that line.
    Rejected {
        function: String,
        arguments: String,
        line: u32,
    },
    /// The lab asks for a function that its solution lacks.
    LacksFunction {
        function: String,
    },
}

impl Refusal {
    fn told(self, solution: &Source) -> Message {
        let call = |function: String, arguments: String| {
            elided(&solution.language.write_case(&function, &arguments), 80)
        };
        let cause = match self {
            Self::Unreadable(error) => {
                let line = error.line.unwrap_or(1);
                let why = solution.language.explain_unreadable(&error.message, solution.line(line));
                message!(
                    "refusal-unreadable",
                    line = line,
                    why = why,
                    error = error.told(solution.language)
                )
            }
            Self::Crashed(error) => {
                message!(
                    "refusal-crashed",
                    line = error.line.unwrap_or(1),
                    error = error.told(solution.language)
                )
            }
            Self::Endless { line } => message!("refusal-endless", line = line.unwrap_or(1)),
            Self::NoFunction => message!("refusal-no-function"),
            Self::NoCall { line } => message!("refusal-no-call", line = line),
            Self::DefinedTwice { function, line } => {
                message!("refusal-twice", function = function, line = line)
            }
            Self::UnknownDirective { words, line } => {
                message!("refusal-directive", words = words, line = line)
            }
            Self::Unsteady { function, arguments, line } => {
                message!("refusal-unsteady", call = call(function, arguments), line = line)
            }
            Self::Rejected { function, arguments, line } => {
                message!("refusal-rejected", call = call(function, arguments), line = line)
            }
            Self::LacksFunction { function } => message!("refusal-lacks", function = function),
        };
        message!("refusal", cause = cause)
    }
}

/// How closely a solution is looked at.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Scrutiny {
    /// It is not run.
    TextOnly,
    CasesOnly,
    /// It is run a second time, and the lines that its cases run are noted.
    Review,
}

/// With no `lab`, the solution's own comments say what is asked and how it is compared.
pub(super) fn prepare(
    solution: &str,
    lab: Option<&Lab>,
    scrutiny: Scrutiny,
    interpreter: &Interpreter,
    cancel_check: CancelCheck,
) -> Result<Prepared, Error> {
    let extension = interpreter.release.language.files().extensions[0];
    let source = Source::new(&format!("solution.{extension}"), solution);
    let asked =
        lab.map(|lab| BTreeMap::from_iter(lab.asked().map(|it| (&it.function, it.comparison))));
    let task = json!({ "task": "prepare", "asked": asked, "scrutiny": scrutiny });
    for line in lines_of_task(interpreter, &source, task, cancel_check)? {
        match line {
            Line::Prepared(prepared) => return Ok(prepared),
            Line::Refused(refusal) => return Err(refusal.told(&source).into()),
            Line::Failed(cause) => return Err(message!("lab-checker-failed", cause = cause).into()),
            _ => {}
        }
    }
    Err(message!("refusal", cause = message!("refusal-killed")).into())
}

impl Outline {
    /// Tells of the methods and the modules that are left out of a new lab's given code.
    fn withheld(&self) -> Vec<Message> {
        let of_class = |name: &String| message!("lab-emptied-class", name = name.as_str());
        let of_module = |name: &String| message!("lab-withheld-module", name = name.as_str());
        let classes = self.emptied_classes.iter().map(of_class);
        classes.chain(self.withheld_modules.iter().map(of_module)).collect()
    }

    fn into_lab(self, solution: String, language: AnyLanguage) -> Lab {
        let Self { title, introduction, given_code, questions, .. } = self;
        Lab { language, title, introduction, given_code, questions, key: Key::Solution(solution) }
    }
}

impl Lab {
    /// The lab as the text of its solution gives it, without its teacher's edits. Nothing is run.
    pub fn unedited(
        &self,
        interpreter: &Interpreter,
        cancel_check: CancelCheck,
    ) -> Result<Self, Error> {
        let solution = self.solution().filter(|_| self.language == interpreter.release.language);
        let Some(code) = solution else { return Ok(Self::default()) };
        let prepared = prepare(code, None, Scrutiny::TextOnly, interpreter, cancel_check)?;
        Ok(prepared.outline.into_lab(code.to_owned(), self.language))
    }
}

impl Review {
    /// A new lab. It is named after the solution's file unless that has a title.
    pub fn of_solution(
        solution: &Source,
        interpreter: &Interpreter,
        cancel_check: CancelCheck,
    ) -> Result<Self, Error> {
        let code = solution.text();
        let Prepared { outline, cases, unreached_lines, left_out_lines } =
            prepare(&code, None, Scrutiny::Review, interpreter, cancel_check)?;
        let withheld = outline.withheld();
        let mut lab = outline.into_lab(code, solution.language);
        if lab.title.is_empty() {
            solution.name().split('.').next().unwrap_or_default().clone_into(&mut lab.title);
        }
        Ok(Self { lab, cases, unreached_lines, left_out_lines, withheld })
    }

    /// The cases of a lab as it has been edited.
    pub fn of_lab(
        lab: Lab,
        interpreter: &Interpreter,
        cancel_check: CancelCheck,
    ) -> Result<Self, Error> {
        let (cases, unreached_lines, left_out_lines) = match &lab.key {
            Key::Cases(cases) => (cases.clone(), Vec::new(), Vec::new()),
            Key::Solution(code) => {
                let prepared =
                    prepare(code, Some(&lab), Scrutiny::Review, interpreter, cancel_check)?;
                (prepared.cases, prepared.unreached_lines, prepared.left_out_lines)
            }
        };
        Ok(Self { lab, cases, unreached_lines, left_out_lines, withheld: Vec::new() })
    }

    /// What the teacher should know, and may well have meant.
    pub fn remarks(&self) -> Vec<Message> {
        let caveats = self.cases.iter().filter_map(QuestionCases::caveat);
        self.withheld.iter().cloned().chain(caveats).collect()
    }

    /// What the cases leave unchecked.
    pub fn warnings(&self) -> Vec<Message> {
        let code = Vec::from_iter(self.lab.solution().unwrap_or_default().lines());
        let unreached = self.unreached_lines.iter().map(|&line| {
            let text = code.get(line as usize - 1).map_or("", |it| it.trim());
            message!("lab-unreached", line = line, code = elided(text, 60))
        });
        let empty = self.cases.iter().filter(|it| it.cases.is_empty());
        empty
            .map(|it| message!("lab-no-case-for", function = it.function.as_str()))
            .chain(self.left_out_lines.iter().map(|&line| message!("lab-left-out", line = line)))
            .chain(unreached)
            .collect()
    }
}
