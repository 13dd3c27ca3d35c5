//! Work on another thread, commanded and heard through channels. Knows no problem and no toolkit.
//!
//! Each run has its own thread and its own channels. Dropping the [`Worker`] ends the run, and a
//! late report has nowhere to go.

pub mod job;
pub mod solving;
pub mod task;
pub mod watching;

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use crate::cancel::Cancelled;
use crate::i18n::Message;
use crate::message;
use crate::search::solver_thread;

/// Asks the window to look at its channels.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub fn cause_of(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

/// The window's end of the channels.
pub struct Worker<Command, Reply> {
    commands: Sender<Command>,
    reports: Receiver<Result<Reply, Message>>,
    has_unread: Arc<AtomicBool>,
}

impl<Command: Send + 'static, Reply: Send + 'static> Worker<Command, Reply> {
    pub fn spawn(wake: Wake, job: impl FnOnce(&mut Link<Command, Reply>) + Send + 'static) -> Self {
        let (commands, inbox) = channel();
        let (outbox, reports) = channel();
        let has_unread = Arc::new(AtomicBool::new(false));
        let failures = outbox.clone();
        let mut link =
            Link { inbox, outbox, has_unread: has_unread.clone(), wake, last_sent: Instant::now() };
        // The closure is boxed, so that the code that starts a thread is compiled only once.
        let run: Box<dyn FnOnce() + Send> = Box::new(move || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| job(&mut link))) {
                link.outbox.send(Err(message!("error-worker", cause = cause_of(&*panic)))).ok();
                (link.wake)();
            }
        });
        if let Err(error) = solver_thread().spawn(run) {
            failures.send(Err(message!("error-worker", cause = error.to_string()))).ok();
        }
        Self { commands, reports, has_unread }
    }

    pub fn send(&self, command: Command) {
        // A job that has ended needs no command.
        self.commands.send(command).ok();
    }

    /// The reports that have come, without waiting. An error is the job's last word.
    pub fn reports(&self) -> impl Iterator<Item = Result<Reply, Message>> {
        self.has_unread.store(false, Ordering::Relaxed);
        self.reports.try_iter()
    }

    /// Waits for the job to end by itself, and drops its reports.
    pub fn wait(&self) {
        self.reports.iter().for_each(drop);
    }

    /// Closes the job's commands, and waits for it to end.
    pub fn finish(self) {
        drop(self.commands);
        self.reports.iter().for_each(drop);
    }
}

/// The job's end of the channels.
pub struct Link<Command, Reply> {
    inbox: Receiver<Command>,
    outbox: Sender<Result<Reply, Message>>,
    has_unread: Arc<AtomicBool>,
    wake: Wake,
    last_sent: Instant,
}

impl<Command: 'static, Reply: Send + 'static> Link<Command, Reply> {
    const FRAME: Duration = Duration::from_millis(25);

    /// The next command, waited for at most `patience`. Fails once the window has let go.
    pub fn command(&self, patience: Duration) -> Result<Option<Command>, Cancelled> {
        match self.inbox.recv_timeout(patience) {
            Ok(command) => Ok(Some(command)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Cancelled),
        }
    }

    /// Whether a passing snapshot is worth making: a frame has gone by and the last was read.
    /// Nothing piles up while the window is minimised.
    pub fn snapshot_is_due(&self) -> bool {
        self.snapshot_is_due_after(Self::FRAME)
    }

    /// Like [`Self::snapshot_is_due`], for snapshots that are further apart than frames.
    pub fn snapshot_is_due_after(&self, interval: Duration) -> bool {
        self.last_sent.elapsed() >= interval && !self.has_unread.load(Ordering::Relaxed)
    }

    pub fn report(&mut self, report: Reply) {
        self.has_unread.store(true, Ordering::Relaxed);
        self.last_sent = Instant::now();
        if self.outbox.send(Ok(report)).is_ok() {
            (self.wake)();
        }
    }
}
