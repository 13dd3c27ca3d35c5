//! Recordings that wait on disk, in temporary files that have no name and so outlive nothing.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Release, process};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::Message;
use crate::io::io_cause;
use crate::program::recording::{Ending, Recording};

/// One file for many recordings, because a process may only hold so many files open.
#[derive(Clone)]
pub struct Archive(Arc<Mutex<File>>);

impl Archive {
    pub fn new() -> io::Result<Self> {
        Ok(Self::in_file(tempfile::tempfile()?))
    }

    fn in_file(file: File) -> Self {
        Self(Arc::new(Mutex::new(file)))
    }

    fn with_file<T>(&self, work: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub struct RecordingFile {
    pub made_by: Release,
    archive: Archive,
    bytes: Range<u64>,
    /// The ending that counts if the recorder has written none.
    ending: Ending,
}

impl RecordingFile {
    pub(super) fn new(file: File, ending: Ending, made_by: Release) -> io::Result<Self> {
        let bytes = 0..file.metadata()?.len();
        Ok(Self { made_by, archive: Archive::in_file(file), bytes, ending })
    }

    pub fn read(&self, cancel_check: CancelCheck) -> Result<Recording, Error> {
        let language = self.made_by.language;
        self.with_lines(|lines| Recording::read(language, BufReader::new(lines), cancel_check))?
    }

    /// Gives `work` the text that [`Recording::read`] takes.
    pub fn with_lines<T>(&self, work: impl FnOnce(&mut dyn Read) -> T) -> Result<T, Message> {
        let ending = self.ending.line();
        let outcome = self.with_bytes(|bytes| Ok(work(&mut bytes.chain(ending.as_bytes()))));
        outcome.map_err(|error| io_cause(&error))
    }

    /// The last line that the recorder has written, until the recording is moved to an archive.
    pub fn last_line(&self) -> String {
        self.archive.with_file(|file| process::last_line(file)).unwrap_or_default()
    }

    /// Copies the recording to the end of the archive, and closes its own file.
    pub fn moved_to(self, archive: &Archive) -> io::Result<Self> {
        let bytes = archive.with_file(|destination| {
            let start = destination.seek(SeekFrom::End(0))?;
            let length = self.with_bytes(|bytes| io::copy(bytes, destination))?;
            Ok(start..start + length)
        })?;
        Ok(Self { archive: archive.clone(), bytes, ..self })
    }

    fn with_bytes<T>(&self, work: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        self.archive.with_file(|file| {
            file.seek(SeekFrom::Start(self.bytes.start))?;
            work(&mut file.take(self.bytes.end - self.bytes.start))
        })
    }
}
