//! All that the recorder saw of one run. Nothing here knows a problem.

mod answers;
mod drawing;
mod ending;
mod expression;
mod helpers;
mod reading;
mod text;
mod value;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

pub use self::answers::{Answers, CallerResult, FunctionSet, Piece, Printing};
pub use self::drawing::{Drawing, Mark, Stroke};
pub use self::ending::{Cause, Ending, Exception, Limit};
pub use self::expression::Expression;
pub use self::helpers::{Coverage, HelperCall, HelperRole, HelperUse, Helpers, Outcome};
pub use self::value::{Atom, Content, Form, Group, Value, ValueId, Values};
use super::language::AnyLanguage;

pub struct Recording {
    /// The functions that may be recursive, and so were recorded.
    pub functions: Vec<Function>,
    /// The names of the functions that neither recur nor help one that does.
    pub other_functions: Vec<String>,
    pub expressions: Vec<Expression>,
    pub values: Values,
    /// The calls, in the order in which they begin.
    pub calls: Vec<RecordedCall>,
    pub helpers: Helpers,
    /// Whether the calls come from a call that the user gives. The file's own are then not
    /// recorded.
    pub has_given_call: bool,
    /// The acts, in the order in which they happen.
    pub acts: Vec<RecordedAct>,
    /// All that the program printed.
    pub output: String,
    pub drawing: Drawing,
    /// If the user has given a call, the answers of the file's own code are left out.
    pub answers: Answers,
    pub ending: Ending,
    /// This is `None` unless an exception that was raised in a function has ended the program.
    pub crash: Option<Crash>,
    /// The lines that it was read from, if they are few enough for a lesson to hold them.
    pub lines: Option<Arc<str>>,
}

impl Recording {
    pub const MOST_BYTES_KEPT: usize = 400_000;

    pub fn language(&self) -> AnyLanguage {
        self.values.language
    }

    /// The name and the value of each of a call's arguments, in the order of the parameters.
    pub fn arguments_of(&self, call: u32) -> impl Iterator<Item = (&str, Value<'_>)> {
        let call = &self.calls[call as usize];
        let own = self.values.get(call.entry.state.own);
        let parameters = self.functions[call.function as usize].parameters.iter();
        parameters.filter_map(move |parameter| Some((parameter.as_str(), own.named(parameter)?)))
    }

    pub fn coverage(&self, call: u32) -> Coverage {
        let function = &self.functions[self.calls[call as usize].function as usize];
        let unrecorded = if function.may_have_helpers { Coverage::None } else { Coverage::All };
        self.helpers.coverage.get(&call).copied().unwrap_or(unrecorded)
    }

    /// Whether this run has made the same calls as an earlier one, with the same values. A run
    /// that was interrupted may have gone further than the other, or less far.
    pub fn repeats(&self, earlier: &Self) -> bool {
        let is_cut = |run: &Self| matches!(run.ending, Ending::Limit(_) | Ending::Stopped);
        let is_as_long = self.calls.len() == earlier.calls.len() && self.ending == earlier.ending;
        let is_same = |(one, other): (&RecordedCall, &RecordedCall)| {
            let own = self.values.get(one.entry.state.own);
            (one.function, one.parent, one.entry.line)
                == (other.function, other.parent, other.entry.line)
                && own.is_like(earlier.values.get(other.entry.state.own))
        };
        (is_as_long || is_cut(earlier) && is_cut(self))
            && self.calls.iter().zip(&earlier.calls).all(is_same)
    }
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
    /// The functions and classes that it is defined in, from the outermost, and then itself.
    pub own_names: Vec<String>,
    /// The names that the function and its helpers use, and those of the code that starts it.
    pub names_around: Vec<String>,
    /// Whether the function surely calls itself. Others are recorded only for using their name.
    pub calls_itself: bool,
    /// Whether the program has any other function that this one could call.
    pub may_have_helpers: bool,
    /// The function's strings, and the items of the lists that it writes out.
    pub written_items: Vec<String>,
    /// Whether the function's choices are written out: it has no loop around its calls, or only
    /// one such as `for bit in (0, 1)`.
    pub has_fixed_choices: bool,
    /// Whether the function tests anything besides its base case.
    pub tests_choices: bool,
    /// Whether its only such test is that an item is not yet in one of its arguments.
    pub only_refuses_repeats: bool,
    /// Whether the function calls itself and tests nothing at all, so that it has no base case.
    pub always_recurs: bool,
    /// The function's last line, if that seems meant to start it from outside.
    pub indented_start: Option<u32>,
    /// The functions that this one's arguments depend on.
    pub fed_by: FunctionSet,
    /// For each list that the function adds to, the line that does so.
    pub additions: BTreeMap<String, u32>,
    /// Whether the function or a helper has the usual test of a column and two diagonals.
    #[serde(default)]
    pub tests_diagonals: bool,
    /// A line whose calls the language makes from right to left.
    pub mirrored_line: Option<u32>,
}

/// The variables that a call can see at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateIds {
    /// The call's parameters, and what it takes from an enclosing function.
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
    /// How many strokes have been drawn.
    pub strokes: u32,
}

pub struct RecordedCall {
    pub function: u32,
    pub parent: Option<u32>,
    /// The start of the call, whose line is the caller's.
    pub entry: Instant,
    pub caller_variables: ValueId,
    /// Its place in one of the [`Recording::expressions`], if it is known.
    pub site: Option<u32>,
    /// The end of the call, or `None` if the recording stops first. The instant has no line if the
    /// call runs off its function's end.
    pub exit: Option<(Exit, Instant)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit<Id = ValueId> {
    Returned(Id),
    /// The value is the name of the exception.
    Raised(Id),
}

/// What a call does that the outside can see.
pub struct RecordedAct {
    pub call: u32,
    /// How many calls have begun before the act.
    pub calls_before: u32,
    pub instant: Instant,
    pub kind: ActKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActKind {
    /// The output from the act's instant up to this byte.
    Print {
        end: u32,
    },
    Yield(ValueId),
}
