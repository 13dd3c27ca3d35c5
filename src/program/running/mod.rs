//! Runs a program in a process of its own, within its limits.

mod interpreter;
mod meter;
pub mod probing;
mod process;
mod recording_file;
mod scratch;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::interpreter::{Interpreter, Launch, Release, Version};
pub use self::process::{Process, last_line};
pub use self::recording_file::{Archive, RecordingFile};
pub use self::scratch::files_named_by;

/// How to run a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunOptions {
    /// An expression to evaluate once the file has run.
    pub call: Option<String>,
    /// A lab's case, which is then made in the place of that call.
    pub case: Option<CaseToWatch>,
    /// The answers to the program's questions, in order.
    pub answers: Vec<String>,
    /// A function to record even if it does not seem to be recursive.
    pub function: Option<String>,
    /// The recorded calls whose helpers are wanted, besides those of the first calls.
    pub inside: Vec<u32>,
    pub limits: Limits,
}

/// A call that a lab has checked. The texts are those of [`crate::lab::Case`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CaseToWatch {
    pub function: String,
    pub arguments: String,
    pub globals: String,
    pub setting: CaseSetting,
    /// All the functions that the lab asks for.
    pub questions: Vec<String>,
    /// It is not recorded, and so never shows.
    pub solution: Option<String>,
}

/// How a student's file was read for one question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CaseSetting {
    /// The lines of the definitions that do not count, of functions that have several.
    pub ignored_lines: Vec<u32>,
    /// Whether the file's own globals count, in place of the solution's.
    pub keeps_globals: bool,
    /// Whether top-level statements of any kind are run, and not only the usual ones.
    pub runs_all: bool,
    /// The other questions whose solutions stand in for the student's.
    pub lent: Vec<String>,
    /// The helper whose calls are to be watched, if it does all the recursion.
    #[serde(default)]
    pub watched: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub calls: u32,
    /// The limit on processor time.
    pub time: Duration,
}

impl Limits {
    pub const OUTPUT_BYTES: u64 = 4_000_000;
    /// The memory of the interpreter and all that it starts.
    pub const MEMORY_BYTES: u64 = 1_000_000_000;
    /// With more calls, the recording's identifiers could overflow.
    pub const MOST_CALLS: u32 = 2_000_000;

    /// How long a program may sleep, or wait for something, in all.
    fn waiting(self) -> Duration {
        self.time.saturating_mul(3)
    }

    /// A usual call takes about 300 bytes. One with large arguments takes far more.
    fn recording_bytes(self) -> u64 {
        const BYTES_FOR_A_CALL: u64 = 750;
        BYTES_FOR_A_CALL * u64::from(self.calls.max(Self::default().calls))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { calls: 200_000, time: Duration::from_secs(20) }
    }
}
