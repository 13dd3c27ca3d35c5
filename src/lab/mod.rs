//! Labs: a sheet of functions to write, which are checked against the teacher's solution.
//!
//! The language's own checker makes and compares the calls. Nothing here runs until
//! [`LabChecker`] or [`Review`] is asked to.

pub mod built_in;
mod cases;
mod file;
mod finding;
mod review;
mod running;
pub mod sheets;
pub mod table;
mod wording;

use serde::{Deserialize, Serialize};

pub use self::cases::{Case, QuestionCases};
pub use self::finding::{
    Aspect, Difference, Failure, Finding, Got, LabFault, Note, QuestionStanding, QuestionVerdict,
    Report, WrongCall,
};
pub use self::review::Review;
pub use self::running::{Help, LabChecker};
pub use self::wording::FailureLine;
use crate::document::Fingerprint;
use crate::i18n::{Message, joined};
use crate::message;
use crate::program::ProgramText;
use crate::program::language::{AnyLanguage, USUAL};
use crate::program::running::CaseToWatch;

#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    pub language: AnyLanguage,
    pub title: String,
    /// What holds for all the questions. The starter file has it as a comment.
    pub introduction: String,
    /// What the starter file begins with: imports, classes and globals.
    pub given_code: String,
    pub questions: Vec<Question>,
    pub key: Key,
}

/// What the students' functions are checked against.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    /// The teacher's file. The cases are those that it makes when it is run.
    Solution(String),
    /// The cases alone, which do not show how to solve the questions.
    Cases(Vec<QuestionCases>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub function: String,
    /// The line that defines the function.
    pub heading: String,
    #[serde(default)]
    pub statement: String,
    #[serde(default, skip_serializing_if = "Comparison::is_usual")]
    pub comparison: Comparison,
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub is_asked: bool,
}

fn yes() -> bool {
    true
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Comparison {
    /// The result, or else the arguments and the prints.
    #[default]
    Usual,
    AnyOrder,
    /// The items of the items too, as for subsets.
    AnyOrderAtEveryLevel,
    OnlyArguments,
    OnlyPrints,
    /// Every sign that is printed, but for the spaces at the end of a line.
    ExactPrints,
    /// The result, the arguments, and the globals that the solution changes.
    ResultAndChanges,
}

impl Comparison {
    pub const ALL: [Self; 7] = [
        Self::Usual,
        Self::AnyOrder,
        Self::AnyOrderAtEveryLevel,
        Self::ResultAndChanges,
        Self::OnlyArguments,
        Self::OnlyPrints,
        Self::ExactPrints,
    ];

    fn is_usual(&self) -> bool {
        *self == Self::Usual
    }

    pub fn label(self) -> Message {
        match self {
            Self::Usual => message!("comparison-usual"),
            Self::AnyOrder => message!("comparison-any-order"),
            Self::AnyOrderAtEveryLevel => message!("comparison-any-order-inside"),
            Self::ResultAndChanges => message!("comparison-changes"),
            Self::OnlyArguments => message!("comparison-arguments"),
            Self::OnlyPrints => message!("comparison-prints"),
            Self::ExactPrints => message!("comparison-exact-prints"),
        }
    }
}

/// A lab with no question stands for none.
impl Default for Lab {
    fn default() -> Self {
        Self {
            language: USUAL,
            title: String::new(),
            introduction: String::new(),
            given_code: String::new(),
            questions: Vec::new(),
            key: Key::Cases(Vec::new()),
        }
    }
}

impl Lab {
    pub fn asked(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| question.is_asked)
    }

    pub fn solution(&self) -> Option<&str> {
        match &self.key {
            Key::Solution(solution) => Some(solution),
            Key::Cases(_) => None,
        }
    }

    /// Changes with all that a verdict depends on, and not with the statements.
    pub fn checking_fingerprint(&self) -> Fingerprint {
        let asked = Vec::from_iter(self.asked().map(|it| (&it.function, it.comparison)));
        let text = match &self.key {
            Key::Solution(solution) => serde_json::to_string(&(asked, solution)),
            Key::Cases(cases) => serde_json::to_string(cases),
        };
        Fingerprint::of(text.expect("a lab is plain data"))
    }

    /// The line of the code that defines the function, from 1.
    pub fn line_of(&self, function: &str, code: &str) -> Option<u32> {
        let defines = |line: &str| self.language.defined_by(line) == Some(function);
        code.lines().position(defines).map(|index| index as u32 + 1)
    }

    pub fn has_for_solution(&self, code: &str) -> bool {
        self.solution().map(str::trim) == Some(code.trim())
    }

    /// Whether the code defines a function that the lab asks for.
    pub fn is_begun_in(&self, code: &str) -> bool {
        self.asked().any(|question| self.line_of(&question.function, code).is_some())
    }

    /// This lab with a `newer` version of its solution. What its teacher has edited stays: that is
    /// all that differs from the lab that the `earlier` solution gave.
    #[must_use]
    pub fn updated(&self, earlier: &Self, newer: &Self) -> Self {
        fn merged<T: PartialEq + Clone>(own: &T, earlier: &T, newer: &T) -> T {
            if own == earlier { newer.clone() } else { own.clone() }
        }
        let question = |new: &Question| {
            let [own, old] = [self, earlier]
                .map(|lab| lab.questions.iter().find(|it| it.function == new.function));
            let (own, old) = (own.unwrap_or(new), old.unwrap_or(new));
            Question {
                statement: merged(&own.statement, &old.statement, &new.statement),
                comparison: merged(&own.comparison, &old.comparison, &new.comparison),
                is_asked: merged(&own.is_asked, &old.is_asked, &new.is_asked),
                ..new.clone()
            }
        };
        Self {
            language: newer.language,
            title: merged(&self.title, &earlier.title, &newer.title),
            introduction: merged(&self.introduction, &earlier.introduction, &newer.introduction),
            given_code: merged(&self.given_code, &earlier.given_code, &newer.given_code),
            questions: newer.questions.iter().map(question).collect(),
            key: newer.key.clone(),
        }
    }

    /// The copy for students who should not be able to read the solution.
    #[must_use]
    pub fn with_cases_alone(&self, cases: Vec<QuestionCases>) -> Self {
        Self { questions: self.asked().cloned().collect(), key: Key::Cases(cases), ..self.clone() }
    }

    /// The case of the fault, for the recorder to make as it was checked.
    pub fn case_to_watch(&self, function: &str, fault: &LabFault) -> CaseToWatch {
        CaseToWatch {
            function: function.to_owned(),
            arguments: fault.failure.arguments.clone(),
            globals: fault.failure.globals.clone(),
            setting: fault.setting.clone(),
            questions: self.asked().map(|it| it.function.clone()).collect(),
            solution: self.solution().map(str::to_owned),
        }
    }

    /// The file that a student starts from.
    pub fn starter(&self) -> ProgramText {
        let functions = self.asked().map(|it| self.language.placeholder(&it.heading));
        let signs = &self.language.editing().comment;
        let comments = self.introduction.lines().map(|line| signs.around(line) + "\n");
        let given = String::from_iter(comments) + self.given_code.trim();
        let given = Some(given.trim_end().to_owned()).filter(|code| !code.is_empty());
        let code = joined(given.into_iter().chain(functions), "\n\n\n") + "\n";
        let mut starter = ProgramText::new("", &code);
        starter.set_language(self.language);
        starter
    }
}
