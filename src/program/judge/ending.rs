//! What to say of a run that does not come to its end, or that makes no call.

use crate::i18n::{Message, excerpt, joined};
use crate::message;
use crate::program::python::Limits;
use crate::program::recording::{Ending, Exception, Limit, Value};
use crate::program::{Fault, Recording, Source, Standing, Verdict};

/// These tell of the PC that the program runs on, and not of the program.
const OF_SURROUNDINGS: [&str; 10] = [
    "FileNotFoundError",
    "PermissionError",
    "OSError",
    "EOFError",
    "MemoryError",
    "KeyboardInterrupt",
    "UnicodeDecodeError",
    "UnsupportedOperation",
    "TclError",
    "Terminator",
];

pub fn told(exception: &Exception) -> String {
    let parts = [&exception.kind, &exception.message];
    joined(parts.into_iter().filter(|part| !part.is_empty()), ": ")
}

pub fn is_deliberate(exception: &Exception, source: &Source) -> bool {
    let line = exception.line.map_or("", |line| source.line(line));
    exception.kind != "RecursionError" && line.split_whitespace().any(|word| word == "raise")
}

fn is_python_2(exception: &Exception, source: &Source) -> bool {
    let is_old_name = |name: &&str| exception.message.starts_with(&format!("name '{name}'"));
    let line = exception.line.map_or("", |line| source.line(line)).trim_start();
    let printed = line.strip_prefix("print ").map(str::trim_start);
    let is_old_print = printed.is_some_and(|it| !it.starts_with('('))
        || exception.message.starts_with("Missing parentheses");
    (exception.kind == "SyntaxError" && is_old_print)
        || ["xrange", "raw_input", "unicode"].iter().any(is_old_name)
}

/// A verdict for an exception that is no fault of the program's logic.
pub fn excuse(exception: &Exception, source: &Source, recording: &Recording) -> Option<Verdict> {
    let error = told(exception);
    let is_outside_calls = exception.call.is_none();
    let takes_input = source.mentions(&["input", "stdin", "argv"]);
    let verdict = match (exception.kind.as_str(), exception.line) {
        _ if is_python_2(exception, source) => python_2(),
        ("ModuleNotFoundError" | "ImportError", _) => {
            Verdict::unknown(message!("unknown-module", error = error))
                .because(message!("unknown-module-why"))
        }
        (_, None) => Verdict::unknown(message!("unknown-bad-call", error = error)),
        (kind, Some(line))
            if OF_SURROUNDINGS.contains(&kind) || is_deliberate(exception, source) =>
        {
            Verdict::unknown(message!("unknown-stops", line = line, error = error))
        }
        ("ValueError" | "IndexError", Some(line))
            if is_outside_calls && takes_input && recording.calls.is_empty() =>
        {
            let headline = message!("unknown-stops", line = line, error = error);
            Verdict::unknown(headline).because(message!("unknown-stops-input"))
        }
        _ => return None,
    };
    Some(Verdict { line: exception.line, ..verdict })
}

fn python_2() -> Verdict {
    Verdict::unknown(message!("unknown-python-2")).because(message!("unknown-python-2-why"))
}

/// Python's words, and the values of the short variables that the line of the crash names.
pub fn error_with_values(exception: &Exception, source: &Source, recording: &Recording) -> Message {
    const LONGEST_VALUE: usize = 16;
    let line = exception.line.map_or("", |line| source.line(line));
    let names = Vec::from_iter(line.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let written = |[name, value]: [Value; 2]| {
        let name = name.as_text().filter(|name| names.contains(name))?;
        Some(format!("{name} = {}", value.whole_text(LONGEST_VALUE)?))
    };
    let scope = recording.crash.iter().map(|crash| recording.values.get(crash.variables));
    let values = joined(scope.flat_map(Value::entries).filter_map(written), ", ");
    if values.is_empty() {
        message!("harm-error", error = told(exception))
    } else {
        message!("harm-error-with", error = told(exception), values = values)
    }
}

pub fn crash_outside_calls(
    exception: &Exception,
    source: &Source,
    recording: &Recording,
) -> Verdict {
    let headline = message!("fault-crash-outside", line = exception.line.unwrap_or_default());
    let verdict = Verdict::fault(Fault::Crash, headline)
        .because(error_with_values(exception, source, recording));
    Verdict { line: exception.line, ..verdict }
}

fn of_limit(limit: Limit, recording: &Recording) -> Message {
    const MEGABYTE: u64 = 1_000_000;
    match limit {
        Limit::Calls => message!("limit-calls", count = recording.calls.len()),
        Limit::Time => message!("limit-time"),
        Limit::Output => message!("limit-output", megabytes = Limits::OUTPUT_BYTES / MEGABYTE),
        Limit::Memory => message!("limit-memory", megabytes = Limits::MEMORY_BYTES / MEGABYTE),
        Limit::Size => message!("limit-size"),
    }
}

/// For any ending but an exception or the program's own.
pub fn interrupted(recording: &Recording) -> Verdict {
    let so_far = if recording.calls.is_empty() {
        message!("limit-no-call")
    } else {
        message!("limit-so-far")
    };
    match &recording.ending {
        Ending::Limit(limit) => {
            Verdict::new(Standing::Unfinished, of_limit(*limit, recording)).because(so_far)
        }
        Ending::NeedsInput => {
            let question =
                recording.output.lines().last().filter(|_| !recording.output.ends_with('\n'));
            let headline = match question.map(str::trim).filter(|question| !question.is_empty()) {
                Some(question) => {
                    message!("unknown-asks", question = excerpt(question))
                }
                None => message!("unknown-waits"),
            };
            Verdict::unknown(headline).because(message!("unknown-asks-why"))
        }
        Ending::Died(last_words) if last_words.is_empty() => {
            Verdict::unknown(message!("unknown-died"))
        }
        Ending::Died(last_words) => Verdict::unknown(message!("unknown-died"))
            .because(message!("harm-error", error = last_words.as_str())),
        _ => Verdict::new(Standing::Unfinished, message!("limit-stopped")).because(so_far),
    }
}

/// `wanted` is the function that the user has asked for.
pub fn without_calls(recording: &Recording, source: &Source, wanted: Option<&str>) -> Verdict {
    match &recording.ending {
        Ending::Unreadable(exception) if is_python_2(exception, source) => {
            Verdict { line: exception.line, ..python_2() }
        }
        Ending::Unreadable(exception) => {
            let headline = message!("unknown-syntax", line = exception.line.unwrap_or(1));
            let verdict =
                Verdict::unknown(headline).because(message!("harm-error", error = told(exception)));
            Verdict { line: exception.line, ..verdict }
        }
        Ending::Raised(exception) => excuse(exception, source, recording)
            .unwrap_or_else(|| crash_outside_calls(exception, source, recording)),
        Ending::Finished => {
            let mut functions = recording.functions.iter();
            match (functions.find(|it| wanted.is_none_or(|name| it.name == name)), wanted) {
                (Some(function), _) => {
                    let call = function.signature();
                    Verdict::unknown(message!(
                        "unknown-never-called",
                        function = function.name.as_str()
                    ))
                    .because(message!("unknown-never-called-why", call = call))
                }
                (None, Some(name)) => {
                    Verdict::unknown(message!("unknown-no-such-function", function = name))
                }
                (None, None) => Verdict::unknown(message!("unknown-no-recursion")),
            }
        }
        _ => interrupted(recording),
    }
}
