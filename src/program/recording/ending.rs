//! How a run ended.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Finished,
    /// Python could not compile the file.
    Unreadable(Exception),
    Raised(Exception),
    /// It asked for an answer that was not given.
    NeedsInput,
    Limit(Limit),
    Stopped,
    /// Python ended with no word from the recorder. This is the last that it said.
    Died(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exception {
    pub kind: String,
    pub message: String,
    pub line: Option<u32>,
    /// The innermost recorded call that it went through.
    #[serde(default)]
    pub call: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Calls,
    Time,
    Output,
    Memory,
    /// That of the recording itself.
    Size,
}

impl Ending {
    /// The line of a recording that tells of it.
    pub fn line(&self) -> String {
        // Python may have been killed in the middle of a line.
        format!("\n{}\n", serde_json::json!({ "end": self }))
    }
}
