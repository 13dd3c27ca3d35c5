//! The calls on which a question is checked. Values are written as the lab's language writes them.

use serde::{Deserialize, Serialize};

use super::Comparison;
use crate::i18n::Message;
use crate::message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionCases {
    pub function: String,
    pub comparison: Comparison,
    /// The other questions that its solution uses.
    pub uses: Vec<String>,
    /// Whether the solution has a function that tells which results are right.
    pub has_judge: bool,
    /// The smallest comes first.
    pub cases: Vec<Case>,
}

/// One call, with what is compared of its outcome.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    /// What stands between the call's brackets.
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

impl QuestionCases {
    /// How many cases there are, and what they compare.
    pub fn summary(&self) -> Message {
        let any =
            |part: fn(&Case) -> &Option<String>| self.cases.iter().any(|it| part(it).is_some());
        let compared = match (any(|it| &it.leaves), any(|it| &it.prints)) {
            _ if self.cases.is_empty() => return message!("lab-unknown-no-case"),
            (true, true) => "both",
            (true, false) => "arguments",
            (false, true) => "prints",
            (false, false) if self.has_judge => "judge",
            (false, false) => "result",
        };
        message!("lab-cases", count = self.cases.len(), compared = compared)
    }
}
