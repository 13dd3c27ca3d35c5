//! Notices that something else has changed a file.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::Content;
use crate::document::{Fingerprint, Inspection, SavedFile};
use crate::i18n::Message;
use crate::worker::{Wake, Worker};

/// Looks at a file now and then, and reports once its text is no longer the known one. The system's
/// notifications would miss network shares, and keep a USB stick from ejecting.
pub struct FileMonitor<T> {
    pub file: SavedFile,
    worker: Worker<(), Inspection<T>>,
}

#[derive(PartialEq, Eq)]
struct Stamp {
    modified: Option<SystemTime>,
    bytes: u64,
}

/// A file that is only read again when its date or its size has changed.
pub struct MonitoredFile {
    known: SavedFile,
    /// The file's stamp when it was last found to hold the known text.
    unchanged_at: Option<Stamp>,
}

impl MonitoredFile {
    pub fn new(known: SavedFile) -> Self {
        Self { known, unchanged_at: None }
    }

    /// What the file holds, if that is not the known text.
    pub fn change<T>(&mut self, inspect: fn(&Path) -> Inspection<T>) -> Option<Inspection<T>> {
        let SavedFile { path, fingerprint } = &self.known;
        let stamp = fs::metadata(path)
            .ok()
            .map(|file| Stamp { modified: file.modified().ok(), bytes: file.len() });
        // A file that another program has locked becomes readable with no change of date.
        let is_unreadable = *fingerprint == Fingerprint::Unreadable;
        if stamp.is_some() && stamp == self.unchanged_at && !is_unreadable {
            return None;
        }
        let inspection = inspect(path);
        if inspection.fingerprint != *fingerprint {
            return Some(inspection);
        }
        self.unchanged_at = stamp;
        None
    }
}

impl<T: Content> FileMonitor<T> {
    const PAUSE: Duration = Duration::from_millis(500);
    /// An unreadable file is read again at each look, and so less often.
    const PAUSE_WHILE_UNREADABLE: Duration = Duration::from_secs(3);

    pub fn start(file: SavedFile, wake: Wake) -> Self {
        let is_unreadable = file.fingerprint == Fingerprint::Unreadable;
        let pause = if is_unreadable { Self::PAUSE_WHILE_UNREADABLE } else { Self::PAUSE };
        let mut monitored = MonitoredFile::new(file.clone());
        let worker = Worker::spawn(wake, move |link| {
            loop {
                if let Some(inspection) = monitored.change(T::inspect) {
                    return link.report(inspection);
                }
                if link.command(pause).is_err() {
                    return;
                }
            }
        });
        Self { file, worker }
    }

    /// Returns the change once. Nothing more is reported after it.
    pub fn poll(&self) -> Option<Result<Inspection<T>, Message>> {
        self.worker.reports().next()
    }
}
