//! All that the recorder saw of one run. Nothing here knows a problem.

mod ending;
mod reading;
mod text;
mod value;

use serde::Deserialize;

pub use self::ending::{Cause, Ending, Exception, Limit};
pub use self::value::{Atom, Content, Group, Value, ValueId, Values};

pub struct Recording {
    /// Those that may be recursive, and so were recorded.
    pub functions: Vec<Function>,
    pub values: Values,
    /// In the order in which they begin.
    pub calls: Vec<RecordedCall>,
    /// How many of them are left out of the tree: the file's own, if the user has given a call.
    pub passed_over: usize,
    /// In the order in which they happen.
    pub acts: Vec<RecordedAct>,
    /// All that the program printed.
    pub output: String,
    pub ending: Ending,
    /// Nothing unless an exception that was raised in a function has ended the program.
    pub crash: Option<Crash>,
}

/// The innermost of the program's functions, as the exception left it. It need not be recursive.
pub struct Crash {
    pub function: String,
    pub variables: ValueId,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Function {
    pub name: String,
    pub first_line: u32,
    pub last_line: u32,
    pub parameters: Vec<String>,
}

/// The variables that a call can see at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateIds {
    /// Its parameters, and what it takes from an enclosing function.
    pub own: ValueId,
    /// The globals, and the variables of the functions that led to the first call.
    pub shared: ValueId,
}

/// An instant of the run.
#[derive(Clone, Copy, Debug)]
pub struct Instant {
    pub line: Option<u32>,
    pub state: StateIds,
    /// How many bytes have been printed.
    pub printed: u32,
}

pub struct RecordedCall {
    pub function: u32,
    pub parent: Option<u32>,
    /// Its line is that of the caller.
    pub entry: Instant,
    pub caller_variables: ValueId,
    /// Nothing if the recording stops first. It has no line if it runs off its function's end.
    pub exit: Option<(Exit, Instant)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit<Id = ValueId> {
    Returned(Id),
    /// With the name of the exception.
    Raised(Id),
}

/// What a call does that the outside can see.
pub struct RecordedAct {
    pub call: u32,
    /// How many calls have begun before it.
    pub calls_before: u32,
    pub instant: Instant,
    pub kind: ActKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActKind {
    /// The output from its instant up to this byte.
    Print {
        end: u32,
    },
    Yield(ValueId),
}
