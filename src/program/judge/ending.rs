//! What to say of a run that does not come to its end, or that makes no call.

use crate::i18n::{Message, excerpt, joined};
use crate::message;
use crate::program::recording::{Cause, Ending, Exception, Function, Limit, Value};
use crate::program::running::Limits;
use crate::program::{Fault, Recording, Source, Standing, Verdict};

/// Quotes the interpreter's own words for an error.
fn quoted_error(error: &str, recording: &Recording) -> Message {
    message!("harm-error", language = recording.language().name(), error = error)
}

/// A verdict for an exception that is no fault of the program's logic.
pub fn excuse(exception: &Exception, recording: &Recording) -> Option<Verdict> {
    let language = recording.language().name();
    let error = exception.told(recording.language());
    let stops = Verdict::unknown(match exception.line {
        Some(line) => message!("unknown-stops", line = line, error = error.as_str()),
        None => message!("unknown-stops-somewhere", error = error.as_str()),
    });
    let verdict = match &exception.cause {
        Cause::Program => return None,
        Cause::Deliberate | Cause::Surroundings => stops,
        Cause::Language(cause) => recording.language().excuse(cause).unwrap_or(stops),
        Cause::OldVersion { needed, used } => {
            let advice = message!(
                "unknown-too-old-why",
                language = language,
                needed = needed.as_str(),
                error = error
            );
            Verdict::unknown(message!("unknown-too-old", language = language, used = used.as_str()))
                .because(advice)
        }
        Cause::NewVersion => {
            stops.because(message!("unknown-stops-new-version", language = language))
        }
        Cause::MissingModule => {
            Verdict::unknown(message!("unknown-module", language = language, error = error))
                .because(message!("unknown-module-why", language = language))
        }
        Cause::Clock => stops.because(message!("unknown-stops-clock")),
        Cause::Input => stops.because(message!("unknown-stops-input")),
        Cause::GivenCall => Verdict::unknown(message!("unknown-bad-call", error = error)),
        Cause::BeforeGivenCall => stops.because(message!("unknown-stops-before-call")),
        Cause::Recorder => stops.because(message!("unknown-stops-recorder")),
    };
    Some(verdict.at_line(exception.line))
}

/// The error's own words, and the values of the short variables that the line of the crash names.
pub fn error_with_values(exception: &Exception, source: &Source, recording: &Recording) -> Message {
    const LONGEST_VALUE: usize = 16;
    let language = recording.language().name();
    let line = exception.line.map_or("", |line| source.line(line));
    let names = Vec::from_iter(line.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let written = |[name, value]: [Value; 2]| {
        let name = name.as_text().filter(|name| names.contains(name))?;
        Some(format!("{name} = {}", value.whole_text(LONGEST_VALUE)?))
    };
    let scope = recording.crash.iter().map(|crash| recording.values.get(crash.variables));
    let values = joined(scope.flat_map(Value::entries).filter_map(written), ", ");
    let error = if values.is_empty() {
        quoted_error(&exception.told(recording.language()), recording)
    } else {
        message!(
            "harm-error-with",
            language = language,
            error = exception.told(recording.language()),
            values = values
        )
    };
    match recording.language().explain_exception(exception) {
        Some(explanation) => message!("error-explained", explanation = explanation, error = error),
        None => error,
    }
}

pub fn crash_outside_calls(
    exception: &Exception,
    source: &Source,
    recording: &Recording,
) -> Verdict {
    let headline = match exception.line {
        Some(line) => message!("fault-crash-outside", line = line),
        None => message!("fault-crash-thread"),
    };
    let error = error_with_values(exception, source, recording);
    Verdict::fault(Fault::Crash, headline).because(error).against_line(exception.line)
}

fn of_limit(limit: Limit, recording: &Recording) -> Message {
    const MEGABYTE: u64 = 1_000_000;
    match limit {
        Limit::Calls => message!("limit-calls", count = recording.calls.len()),
        Limit::Time => message!("limit-time"),
        Limit::Waiting => message!("limit-waiting"),
        Limit::Output => message!("limit-output", megabytes = Limits::OUTPUT_BYTES / MEGABYTE),
        Limit::Memory => message!("limit-memory", megabytes = Limits::MEMORY_BYTES / MEGABYTE),
        Limit::Size => message!("limit-size"),
    }
}

/// The verdict on a run that has neither raised an exception nor come to its end.
pub fn interrupted(recording: &Recording) -> Verdict {
    let language = recording.language().name();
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
                Some(question) => message!("unknown-asks", question = excerpt(question)),
                None => message!("unknown-waits"),
            };
            Verdict::unknown(headline).because(message!("unknown-asks-why"))
        }
        Ending::ProcessFailed => Verdict::unknown(message!("unknown-process-failed")),
        Ending::Died(last_words) if last_words.is_empty() => {
            Verdict::unknown(message!("unknown-died", language = language))
        }
        Ending::Died(last_words) => Verdict::unknown(message!("unknown-died", language = language))
            .because(quoted_error(last_words, recording)),
        _ => Verdict::new(Standing::Unfinished, message!("limit-stopped")).because(so_far),
    }
}

fn unreadable(exception: &Exception, source: &Source, recording: &Recording) -> Verdict {
    let language = recording.language().name();
    let headline =
        message!("unknown-syntax", language = language, line = exception.line.unwrap_or(1));
    let line = exception.line.map_or("", |line| source.line(line));
    let detail = message!(
        "error-explained",
        explanation = recording.language().explain_unreadable(&exception.message, line),
        error = quoted_error(&exception.told(recording.language()), recording)
    );
    Verdict::unknown(headline).because(detail).against_line(exception.line)
}

fn never_called(recording: &Recording, wanted: Option<&str>) -> Verdict {
    let is_wanted = |function: &&Function| wanted.is_none_or(|name| function.name == name);
    let Some(function) = recording.functions.iter().find(is_wanted) else {
        return Verdict::unknown(match wanted {
            Some(name) => message!("unknown-no-such-function", function = name),
            None => message!("unknown-no-recursion"),
        });
    };
    let name = function.name.as_str();
    let headline = match recording.ending {
        Ending::Idle { follows_given_call: true, .. } => {
            message!("unknown-call-misses", function = name)
        }
        // An inner function can only be reached through the one that holds it.
        _ => message!(
            "unknown-never-called",
            function = function.own_names.first().map_or(name, String::as_str)
        ),
    };
    if let Some(line) = function.indented_start.filter(|_| !recording.has_given_call) {
        let advice = message!("unknown-indented-start", line = line);
        return Verdict::unknown(headline).because(advice).against_line(Some(line));
    }
    let advice = match recording.ending.suggested_call() {
        Some(call) => message!("unknown-never-called-try", call = call),
        None => message!("unknown-never-called-why"),
    };
    Verdict::unknown(headline).because(advice)
}

/// `wanted` is the function that the user has asked for.
pub fn without_calls(recording: &Recording, source: &Source, wanted: Option<&str>) -> Verdict {
    match &recording.ending {
        Ending::Unreadable(exception) => {
            excuse(exception, recording).unwrap_or_else(|| unreadable(exception, source, recording))
        }
        Ending::Raised(exception) => excuse(exception, recording)
            .unwrap_or_else(|| crash_outside_calls(exception, source, recording)),
        Ending::Finished | Ending::Idle { .. } => never_called(recording, wanted),
        _ => interrupted(recording),
    }
}
