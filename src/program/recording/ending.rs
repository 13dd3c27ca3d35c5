//! How a run ended.

use serde::{Deserialize, Serialize};

use crate::i18n::joined;
use crate::program::language::AnyLanguage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Finished,
    /// The program has come to its end without making any recorded call.
    Idle {
        /// A call that leads to its recursive function, and can be typed as it is.
        suggested_call: Option<String>,
        follows_given_call: bool,
    },
    /// The file does not compile.
    Unreadable(Exception),
    /// An uncaught exception, in any of the program's threads.
    Raised(Exception),
    /// A process that the program has started has ended with an error.
    ProcessFailed,
    /// The program asked for an answer that was not given.
    NeedsInput,
    Limit(Limit),
    Stopped,
    /// The interpreter ended with no word from the recorder. The text is its last error line.
    Died(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exception {
    pub kind: String,
    pub message: String,
    pub line: Option<u32>,
    /// The innermost recorded call that the exception went through.
    #[serde(default)]
    pub call: Option<u32>,
    pub cause: Cause,
}

impl Exception {
    /// The interpreter's own words.
    pub fn told(&self, language: AnyLanguage) -> String {
        let parts = [&self.kind, &self.message].into_iter().filter(|part| !part.is_empty());
        joined(parts, language.spelling().before_message)
    }
}

/// Where an exception comes from, as the recorder tells. Only `Program` is a crash of which the
/// program can be accused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The program would do the same without the recorder, on any PC.
    Program,
    /// The program's own `raise` statement.
    Deliberate,
    /// A cause that only this language has, and that it explains itself.
    Language(String),
    /// The program uses something that a later version has brought.
    OldVersion {
        needed: String,
        used: String,
    },
    /// The program uses something that this version no longer allows.
    NewVersion,
    MissingModule,
    /// The PC: its files, its screen, its memory or its system.
    Surroundings,
    /// The time that the program has taken, which the recorder lengthens.
    Clock,
    /// An answer to one of its questions, or the lack of an argument on the command line.
    Input,
    /// The user's call itself, before it reaches any line of the program.
    GivenCall,
    /// The file, as it ran before the user's call. That call has then come to its end.
    BeforeGivenCall,
    /// The recorder's own code.
    Recorder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Calls,
    /// Processor time.
    Time,
    /// The time spent asleep, or waiting for something.
    Waiting,
    Output,
    Memory,
    /// The size of the recording itself.
    Size,
}

impl Ending {
    pub fn suggested_call(&self) -> Option<&str> {
        match self {
            Self::Idle { suggested_call, .. } => suggested_call.as_deref(),
            _ => None,
        }
    }

    /// The line of a recording that tells of this ending.
    pub fn line(&self) -> String {
        // The recorder may have been killed in the middle of a line.
        format!("\n{}\n", serde_json::json!({ "end": self }))
    }
}
