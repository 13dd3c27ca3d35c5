//! Runs a program under the recorder, within its limits.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use include_dir::{Dir, include_dir};
use serde_json::json;

use super::process::Process;
use super::{Limits, Python, RunOptions};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::{Message, shortened};
use crate::io::io_cause;
use crate::message;
use crate::program::Source;
use crate::program::recording::{Ending, Limit, Recording};

static RECORDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/recorder");
const START: &str = include_str!("../../../assets/recorder/start.py");

/// A recording that waits on disk, in a file that goes when this does.
pub struct RecordingFile {
    file: Mutex<File>,
    /// It counts only if the recorder has written none.
    ending: Ending,
}

impl RecordingFile {
    pub fn read(&self, cancel_check: CancelCheck) -> Result<Recording, Error> {
        self.with_lines(|lines| Recording::read(BufReader::new(lines), cancel_check))?
    }

    /// The text that [`Recording::read`] takes.
    pub fn with_lines<T>(&self, work: impl FnOnce(&mut dyn Read) -> T) -> Result<T, Message> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.rewind().map_err(|error| io_cause(&error))?;
        Ok(work(&mut (&*file).chain(self.ending.line().as_bytes())))
    }
}

impl Python {
    /// A run that is cancelled ends as [`Ending::Stopped`], with all that it has recorded.
    pub fn run(
        &self,
        source: &Source,
        options: &RunOptions,
        cancel_check: CancelCheck,
    ) -> Result<RecordingFile, Message> {
        self.run_process(source, options, cancel_check).map_err(|error| {
            let path = self.path.display().to_string();
            message!("python-cannot-start", path = path, cause = io_cause(&error))
        })
    }

    fn run_process(
        &self,
        source: &Source,
        options: &RunOptions,
        cancel_check: CancelCheck,
    ) -> io::Result<RecordingFile> {
        const LONGEST_LAST_WORDS: usize = 200;
        let own_folder = source.path.as_deref().and_then(Path::parent).filter(|it| it.is_dir());
        let spare_folder = own_folder.is_none().then(tempfile::tempdir).transpose()?;
        let folder = own_folder.or(spare_folder.as_ref().map(|it| it.path()));
        let mut process = Process::start(&self.path, START, folder.unwrap_or(Path::new(".")))?;
        process.feed(request(source, options))?;
        let interruption = supervise(&mut process, options.limits, cancel_check);
        let streams = process.finish()?;
        let died = || Ending::Died(shortened(&streams.last_line_of_errors(), LONGEST_LAST_WORDS));
        let ending = interruption.unwrap_or_else(died);
        Ok(RecordingFile { file: Mutex::new(streams.output), ending })
    }
}

/// The text of each of the recorder's modules, by its name.
fn recorder_modules() -> BTreeMap<&'static str, &'static str> {
    let module = |file: &'static include_dir::File| {
        Some((file.path().to_str()?.strip_suffix(".py")?, file.contents_utf8()?))
    };
    RECORDER.files().filter_map(module).filter(|(name, _)| name.starts_with("ariane_")).collect()
}

fn request(source: &Source, options: &RunOptions) -> String {
    let file = source.path.as_deref().map_or(source.name.as_str().into(), Path::to_string_lossy);
    let request = json!({
        "modules": recorder_modules(),
        "source": source.text(),
        "file": file,
        "function": options.function,
        "call": options.call,
        "answers": options.answers,
        "most_calls": options.limits.calls,
        "most_output": Limits::OUTPUT_BYTES,
    });
    request.to_string()
}

/// Why the process must be ended, or nothing once it has ended by itself.
fn supervise(process: &mut Process, limits: Limits, cancel_check: CancelCheck) -> Option<Ending> {
    /// Listing the system's processes takes some milliseconds.
    const BETWEEN_WEIGHINGS: Duration = Duration::from_millis(100);
    let started = Instant::now();
    let mut weighed = started;
    while !process.wait_a_moment() {
        if cancel_check().is_err() {
            return Some(Ending::Stopped);
        }
        if started.elapsed() > limits.time {
            return Some(Ending::Limit(Limit::Time));
        }
        if process.output_bytes() > limits.recording_bytes() {
            return Some(Ending::Limit(Limit::Size));
        }
        if process.error_bytes() > Limits::OUTPUT_BYTES {
            return Some(Ending::Limit(Limit::Output));
        }
        if weighed.elapsed() > BETWEEN_WEIGHINGS {
            weighed = Instant::now();
            if process.memory_bytes() > Limits::MEMORY_BYTES {
                return Some(Ending::Limit(Limit::Memory));
            }
        }
    }
    None
}
