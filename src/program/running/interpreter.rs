//! An interpreter that is on the PC, and one run of a program in it.

use std::path::PathBuf;
use std::process::Command;
use std::{fmt, io};

use serde::Deserialize;

use super::meter::Meter;
use super::scratch::Workplace;
use super::{Limits, Process, RecordingFile, RunOptions, last_line};
use crate::cancel::CancelCheck;
use crate::i18n::{Message, shortened};
use crate::io::io_cause;
use crate::message;
use crate::program::Source;
use crate::program::language::AnyLanguage;
use crate::program::recording::{Ending, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.major, self.minor)
    }
}

/// A language in one of its versions, such as Python 3.12.
#[derive(Clone, Copy)]
pub struct Release {
    pub language: AnyLanguage,
    pub version: Version,
}

impl fmt::Display for Release {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.language.name(), self.version)
    }
}

#[derive(Clone)]
pub struct Interpreter {
    pub path: PathBuf,
    pub release: Release,
    /// Another interpreter, for the programs that need a library which this one lacks.
    pub fallback: Option<Box<Interpreter>>,
}

impl Interpreter {
    /// A run that is cancelled ends as [`Ending::Stopped`], with all that it has recorded.
    pub fn run(
        &self,
        source: &Source,
        options: &RunOptions,
        cancel_check: CancelCheck,
    ) -> Result<RecordingFile, Message> {
        self.launch(source, options, cancel_check, |launch| self.release.language.run(self, launch))
    }

    /// Gives `start` the program in its working folder.
    pub fn launch(
        &self,
        source: &Source,
        options: &RunOptions,
        cancel_check: CancelCheck,
        start: impl FnOnce(&Launch) -> io::Result<RecordingFile>,
    ) -> Result<RecordingFile, Message> {
        let workplace = Workplace::for_program(source)
            .map_err(|error| message!("run-no-scratch", cause = io_cause(&error)))?;
        let launch = Launch { source, options, workplace: &workplace, cancel_check };
        start(&launch).map_err(|error| {
            let path = self.path.display().to_string();
            message!("run-cannot-start", path = path, cause = io_cause(&error))
        })
    }
}

/// A program that is ready to be run.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub source: &'a Source,
    pub options: &'a RunOptions,
    pub workplace: &'a Workplace,
    pub cancel_check: CancelCheck<'a>,
}

impl Launch<'_> {
    /// Runs a recorder within the limits. It gets `request` as a line on its standard input.
    pub fn record(
        &self,
        interpreter: &Interpreter,
        command: Command,
        request: String,
    ) -> io::Result<RecordingFile> {
        const LONGEST_LAST_WORDS: usize = 200;
        let mut process = Process::start(command, self.workplace.folder())?;
        process.feed(request)?;
        let interruption = supervise(&mut process, self.options.limits, self.cancel_check);
        let streams = process.finish()?;
        let ending = interruption.unwrap_or_else(|| {
            let last_words = last_line(&streams.errors).unwrap_or_default();
            Ending::Died(shortened(&last_words, LONGEST_LAST_WORDS))
        });
        RecordingFile::new(streams.output, ending, interpreter.release)
    }
}

/// Why the process must be ended, or `None` once it has ended by itself.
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
