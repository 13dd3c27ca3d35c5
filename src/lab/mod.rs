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
pub use self::finding::{Aspect, Difference, Failure, Finding, Got, LabFault, QuestionStanding, QuestionVerdict, Report};
pub use self::review::Review;
pub use self::running::{Help, LabChecker};
pub use self::wording::FailureLine;
use crate::i18n::{Message, joined};
use crate::message;
use crate::program::ProgramText;
use crate::program::language::{AnyLanguage, USUAL};

#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    pub title: String,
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
    OnlyArguments,
    OnlyPrints,
    /// Every sign that is printed, but for spaces.
    ExactPrints,
}

impl Comparison {
    pub const ALL: [Self; 5] = [Self::Usual, Self::AnyOrder, Self::OnlyArguments, Self::OnlyPrints, Self::ExactPrints];

    fn is_usual(&self) -> bool {
        *self == Self::Usual
    }

    pub fn label(self) -> Message {
        match self {
            Self::Usual => message!("comparison-usual"),
            Self::AnyOrder => message!("comparison-any-order"),
            Self::OnlyArguments => message!("comparison-arguments"),
            Self::OnlyPrints => message!("comparison-prints"),
            Self::ExactPrints => message!("comparison-exact-prints"),
        }
    }
}

impl Lab {
    pub fn language(&self) -> AnyLanguage {
        USUAL
    }

    pub fn asked(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| question.is_asked)
    }

    pub fn solution(&self) -> Option<&str> {
        match &self.key {
            Key::Solution(solution) => Some(solution),
            Key::Cases(_) => None,
        }
    }

    /// The copy for students who should not be able to read the solution.
    #[must_use]
    pub fn with_cases_alone(&self, cases: Vec<QuestionCases>) -> Self {
        Self { questions: self.asked().cloned().collect(), key: Key::Cases(cases), ..self.clone() }
    }

    /// The file that a student starts from.
    pub fn starter(&self) -> ProgramText {
        let functions = self.asked().map(|it| self.language().placeholder(&it.heading));
        let given = Some(self.given_code.trim().to_owned()).filter(|code| !code.is_empty());
        ProgramText::new("", &(joined(given.into_iter().chain(functions), "\n\n\n") + "\n"))
    }
}
