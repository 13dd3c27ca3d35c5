//! The calls on which a question is checked. Values are written as the lab's language writes them.

use serde::{Deserialize, Serialize};

use super::Comparison;
use crate::i18n::{Message, elided, joined};
use crate::message;
use crate::program::language::AnyLanguage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionCases {
    pub function: String,
    /// The type of its solution, in a language that has types.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signature: Option<String>,
    pub comparison: Comparison,
    /// The other questions that its solution uses.
    pub uses: Vec<String>,
    /// The globals that its solution uses.
    pub reads: Vec<String>,
    /// The globals whose changes are compared, as if they were arguments.
    pub changes: Vec<String>,
    pub unchecked: Option<Unchecked>,
    /// Whether the solution has a function that tells which results are right.
    pub has_judge: bool,
    /// Whether all that its solution does is to copy its argument.
    pub makes_copy: bool,
    pub is_recursive: bool,
    /// The smallest comes first.
    pub cases: Vec<Case>,
}

/// What a question's solution does that none of its cases compares.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unchecked {
    /// It changes its arguments, or a global.
    Changes,
    /// It prints words or signs that tell something.
    Signs,
}

/// One call, with what is compared of its outcome.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    /// What follows the function's name in the call, without Python's brackets.
    pub arguments: String,
    /// The solution's globals, such as `n=4, m=2`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub globals: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returns: Option<String>,
    /// The name of an exception.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raises: Option<String>,
    /// The arguments after the call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prints: Option<String>,
    /// How long the solution takes.
    #[serde(skip_serializing_if = "is_zero")]
    pub milliseconds: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Case {
    /// The call, and all that is expected of it.
    pub fn told(&self, function: &str, language: AnyLanguage) -> String {
        let expected =
            [&self.returns, &self.raises, &self.leaves, &self.prints].into_iter().flatten();
        let expected = joined(expected.map(|text| joined(text.lines(), " ⏎ ")), "; ");
        format!(
            "{} → {}",
            elided(&language.write_case(function, &self.arguments), 90),
            elided(&expected, 90)
        )
    }
}

impl QuestionCases {
    /// What a student could get wrong unseen, with the comparison that would see it.
    pub fn caveat(&self) -> Option<Message> {
        let function = self.function.as_str();
        Some(match self.unchecked? {
            Unchecked::Changes => message!(
                "unchecked-changes",
                function = function,
                comparison = Comparison::ResultAndChanges.label(),
                comment = "ariane: result and changes"
            ),
            Unchecked::Signs => message!(
                "unchecked-signs",
                function = function,
                comparison = Comparison::ExactPrints.label(),
                comment = "ariane: exact prints"
            ),
        })
    }

    /// How many cases there are, and what they compare.
    pub fn summary(&self) -> Message {
        let any =
            |part: fn(&Case) -> &Option<String>| self.cases.iter().any(|it| part(it).is_some());
        let compared = match (any(|it| &it.leaves), any(|it| &it.prints)) {
            _ if self.cases.is_empty() => return message!("lab-unknown-no-case"),
            _ if self.has_judge => "judge",
            (true, _) if self.comparison == Comparison::ResultAndChanges => "changes",
            (_, true) if self.comparison == Comparison::ExactPrints => "exact",
            (true, true) => "both",
            (true, false) => "arguments",
            (false, true) => "prints",
            (false, false) => "result",
        };
        message!(
            "lab-cases",
            function = self.function.as_str(),
            count = self.cases.len(),
            compared = compared
        )
    }
}
