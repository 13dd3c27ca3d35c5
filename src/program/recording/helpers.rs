//! The calls of the program's functions that do not recur, such as the one that tests a choice.

use std::collections::HashMap;
use std::ops::Range;

use serde::Deserialize;

use super::ValueId;

#[derive(Default)]
pub struct Helpers {
    /// The helpers, in the order in which they begin.
    pub calls: Vec<HelperCall>,
    /// The recorded calls that are missing here have had none of their helpers recorded.
    pub coverage: HashMap<u32, Coverage>,
}

/// How many of a call's helpers were recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    None,
    First,
    All,
}

pub struct HelperCall {
    /// The recorded call that the helper serves.
    pub call: u32,
    /// The helper that has called this one, or `None` if the call itself has.
    pub parent: Option<u32>,
    pub name: ValueId,
    /// The line at which the helper is defined.
    pub first_line: u32,
    /// The line that calls it.
    pub line: u32,
    pub usage: Option<HelperUse>,
    pub arguments: ValueId,
    /// This is `None` if the recording stops first.
    pub outcome: Option<Outcome>,
    /// The recorded calls that begin while the helper runs.
    pub calls_within: Range<u32>,
}

/// What a recursive function does with a helper's answer, as far as its text tells.
#[derive(Clone, Copy, Deserialize)]
pub struct HelperUse {
    pub role: HelperRole,
    /// Whether the function joins the answer to a test of its own, as in `free(j) and j != i`.
    pub has_own_test: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HelperRole {
    /// It loops over the answer.
    Candidates,
    /// It tests the answer in the loop that makes its calls, and so for the next candidate.
    Guard,
    /// It tests the answer in another loop, such as one that lists the candidates beforehand.
    Filter,
    /// It tests or returns the answer outside any loop, as a base case does.
    Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome<Id = ValueId> {
    Returned(Id),
    /// A generator counts as called again for each of its values.
    Yielded(Id),
    /// A generator has no more values.
    Exhausted(Id),
    /// The value is the name of the exception.
    Raised(Id),
}
