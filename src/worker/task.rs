//! Work on files: it ends with one result or one error, shows its progress, and can be cancelled.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Wake, Worker};
use crate::cancel::Cancelled;
use crate::error::Error;
use crate::i18n::Message;
use crate::io::disk;

/// What the work and the window both see of a task.
pub struct TaskProgress {
    pub title: Message,
    started: Instant,
    share: Mutex<Option<f32>>,
    is_cancelled: AtomicBool,
}

impl TaskProgress {
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The share that is done, from 0 to 1, if the work can tell.
    pub fn share(&self) -> Option<f32> {
        *self.share.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_share(&self, share: f32) {
        *self.share.lock().unwrap_or_else(PoisonError::into_inner) = Some(share);
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Fails once the work is no longer wanted.
    pub fn check_cancelled(&self) -> Result<(), Cancelled> {
        if self.is_cancelled.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}

/// Dropping a task cancels it.
pub struct Task<T> {
    worker: Worker<(), Result<T, Error>>,
    progress: Arc<TaskProgress>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(
        title: Message,
        wake: Wake,
        work: impl FnOnce(&Arc<TaskProgress>) -> Result<T, Error> + Send + 'static,
    ) -> Self {
        let progress = Arc::new(TaskProgress {
            title,
            started: Instant::now(),
            share: Mutex::new(None),
            is_cancelled: AtomicBool::new(false),
        });
        let shared = progress.clone();
        let worker = Worker::spawn(wake, move |link| link.report(work(&shared)));
        Self { worker, progress }
    }

    pub fn progress(&self) -> Arc<TaskProgress> {
        self.progress.clone()
    }

    /// Returns the result once. A cancelled task ends at once, even if it is stuck on a disk.
    pub fn poll(&self) -> Option<Result<T, Error>> {
        match self.worker.reports().next() {
            Some(report) => Some(report.unwrap_or_else(|fault| Err(fault.into()))),
            None => self.progress.check_cancelled().err().map(|_| Err(Error::Cancelled)),
        }
    }

    /// Takes the task out of its slot once it is over.
    pub fn take_result(slot: &mut Option<Self>) -> Option<Result<T, Error>> {
        let result = slot.as_ref()?.poll()?;
        *slot = None;
        Some(result)
    }

    /// Blocks until the work ends, so it is only for when the window has gone.
    pub fn wait(&self) {
        self.worker.wait();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Writes a file, which stays as it was if the task is cancelled first.
pub fn write_file(path: &Path, contents: &[u8], progress: &TaskProgress) -> Result<(), Error> {
    disk::write_unless_cancelled(path, contents, &|| progress.check_cancelled()).map_err(|cause| {
        if progress.check_cancelled().is_ok() { Error::Failed(cause) } else { Error::Cancelled }
    })
}
