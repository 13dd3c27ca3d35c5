//! Runs a program under the recorder, within its limits.

use std::collections::BTreeMap;
use std::io;

use include_dir::{Dir, include_dir};
use serde_json::json;

use super::Python;
use crate::cancel::CancelCheck;
use crate::i18n::{Message, shortened};
use crate::io::io_cause;
use crate::message;
use crate::program::Source;
use crate::program::recording::{Ending, Limit};
use crate::program::running::meter::Meter;
use crate::program::running::process::Process;
use crate::program::running::scratch::Workplace;
use crate::program::running::{Limits, RecordingFile, RunOptions};

static RECORDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/recorder");
const START: &str = include_str!("../../../assets/recorder/start.py");
/// The recorder's last line, if it leaves the program to another Python without running any of it.
const NEEDS_NUMPY: &str = "\"needs_numpy\"";

impl Python {
    /// A run that is cancelled ends as [`Ending::Stopped`], with all that it has recorded.
    pub fn run(
        &self,
        source: &Source,
        options: &RunOptions,
        cancel_check: CancelCheck,
    ) -> Result<RecordingFile, Message> {
        let workplace = Workplace::for_program(source)
            .map_err(|error| message!("python-no-scratch", cause = io_cause(&error)))?;
        self.run_in(&workplace, source, options, cancel_check).map_err(|error| {
            let path = self.path.display().to_string();
            message!("python-cannot-start", path = path, cause = io_cause(&error))
        })
    }

    fn run_in(
        &self,
        workplace: &Workplace,
        source: &Source,
        options: &RunOptions,
        cancel_check: CancelCheck,
    ) -> io::Result<RecordingFile> {
        const LONGEST_LAST_WORDS: usize = 200;
        let mut process = Process::start(&self.path, START, workplace.folder())?;
        process.feed(self.request(workplace, source, options))?;
        let interruption = supervise(&mut process, options.limits, cancel_check);
        let streams = process.finish()?;
        if let Some(other) = &self.for_numpy
            && streams.last_line_of_output() == NEEDS_NUMPY
        {
            return other.run_in(workplace, source, options, cancel_check);
        }
        let died = || Ending::Died(shortened(&streams.last_line_of_errors(), LONGEST_LAST_WORDS));
        let ending = interruption.unwrap_or_else(died);
        RecordingFile::new(streams.output, ending, self.version)
    }

    fn request(&self, workplace: &Workplace, source: &Source, options: &RunOptions) -> String {
        let request = json!({
            "modules": recorder_modules(),
            "source": source.text(),
            "file": workplace.file.to_string_lossy(),
            "is_notebook": source.is_notebook(),
            "leaves_numpy_to_another": self.for_numpy.is_some(),
            "function": options.function,
            "call": options.call,
            "answers": options.answers,
            "most_calls": options.limits.calls,
            "most_output": Limits::OUTPUT_BYTES,
        });
        request.to_string()
    }
}

/// The text of each of the recorder's modules, by its name.
fn recorder_modules() -> BTreeMap<&'static str, &'static str> {
    let module = |file: &'static include_dir::File| {
        Some((file.path().to_str()?.strip_suffix(".py")?, file.contents_utf8()?))
    };
    RECORDER.files().filter_map(module).filter(|(name, _)| name.starts_with("ariane_")).collect()
}

/// Why the process must be ended, or nothing once it has ended by itself.
fn supervise(process: &mut Process, limits: Limits, cancel_check: CancelCheck) -> Option<Ending> {
    let mut meter = Meter::start();
    while !process.wait_a_moment() {
        if cancel_check().is_err() {
            return Some(Ending::Stopped);
        }
        let usage = meter.usage(process);
        if usage.working > limits.time {
            return Some(Ending::Limit(Limit::Time));
        }
        if usage.waiting > limits.waiting() {
            return Some(Ending::Limit(Limit::Waiting));
        }
        if usage.memory_bytes > Limits::MEMORY_BYTES {
            return Some(Ending::Limit(Limit::Memory));
        }
        if process.output_bytes() > limits.recording_bytes() {
            return Some(Ending::Limit(Limit::Size));
        }
        if process.error_bytes() > Limits::OUTPUT_BYTES {
            return Some(Ending::Limit(Limit::Output));
        }
    }
    None
}
