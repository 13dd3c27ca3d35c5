//! Work on another thread, commanded and heard through channels. Knows no problem and no toolkit.
//!
//! Each run has its own thread and its own channels. Dropping the [`Worker`] ends the run, and a
//! late report has nowhere to go.

pub mod job;
pub mod solving;
pub mod task;
pub mod watching;

use std::any::Any;
use std::marker::PhantomData;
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

/// A command or a report on its way. The channels and the thread know nothing of its type, so that
/// their code is compiled once, and not for each job of each problem.
type Parcel = Box<dyn Any + Send>;

fn unpack<T: 'static>(parcel: Parcel) -> T {
    *parcel.downcast().expect("both ends of a channel have the same type")
}

/// The window's end of the channels.
pub struct Worker<Command, Reply> {
    channels: WindowEnd,
    types: PhantomData<fn(Command) -> Reply>,
}

struct WindowEnd {
    commands: Sender<Parcel>,
    reports: Receiver<Result<Parcel, Message>>,
    has_unread: Arc<AtomicBool>,
}

impl<Command: Send + 'static, Reply: Send + 'static> Worker<Command, Reply> {
    pub fn spawn(wake: Wake, job: impl FnOnce(&mut Link<Command, Reply>) + Send + 'static) -> Self {
        let job = move |channels| job(&mut Link { channels, types: PhantomData });
        Self { channels: spawn_thread(wake, Box::new(job)), types: PhantomData }
    }

    pub fn send(&self, command: Command) {
        // A job that has ended needs no command.
        self.channels.commands.send(Box::new(command)).ok();
    }

    /// The reports that have come, without waiting. An error is the job's last word.
    pub fn reports(&self) -> impl Iterator<Item = Result<Reply, Message>> {
        self.channels.has_unread.store(false, Ordering::Relaxed);
        self.channels.reports.try_iter().map(|report| report.map(unpack))
    }

    /// Waits for the job to end by itself, and drops its reports.
    pub fn wait(&self) {
        self.channels.reports.iter().for_each(drop);
    }

    /// Closes the job's commands, and waits for it to end.
    pub fn finish(self) {
        drop(self.channels.commands);
        self.channels.reports.iter().for_each(drop);
    }
}

fn spawn_thread(wake: Wake, job: Box<dyn FnOnce(JobEnd) + Send>) -> WindowEnd {
    let (commands, inbox) = channel();
    let (outbox, reports) = channel();
    let has_unread = Arc::new(AtomicBool::new(false));
    let failures = outbox.clone();
    let wake = Arc::new(wake);
    let job_end =
        JobEnd { inbox, outbox, has_unread: has_unread.clone(), wake, last_sent: Instant::now() };
    let spawned = solver_thread().spawn(move || {
        let outbox = job_end.outbox.clone();
        let wake = job_end.wake.clone();
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| job(job_end))) {
            outbox.send(Err(message!("error-worker", cause = cause_of(&*panic)))).ok();
            wake();
        }
    });
    if let Err(error) = spawned {
        failures.send(Err(message!("error-worker", cause = error.to_string()))).ok();
    }
    WindowEnd { commands, reports, has_unread }
}

/// The job's end of the channels.
pub struct Link<Command, Reply> {
    channels: JobEnd,
    types: PhantomData<fn(Reply) -> Command>,
}

struct JobEnd {
    inbox: Receiver<Parcel>,
    outbox: Sender<Result<Parcel, Message>>,
    has_unread: Arc<AtomicBool>,
    /// One clone of the waker for the thread, because the window counts its threads by the clones.
    wake: Arc<Wake>,
    last_sent: Instant,
}

impl<Command: 'static, Reply: Send + 'static> Link<Command, Reply> {
    const FRAME: Duration = Duration::from_millis(25);

    /// The next command, waited for at most `patience`. Fails once the window has let go.
    pub fn command(&self, patience: Duration) -> Result<Option<Command>, Cancelled> {
        match self.channels.inbox.recv_timeout(patience) {
            Ok(command) => Ok(Some(unpack(command))),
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
        let JobEnd { last_sent, has_unread, .. } = &self.channels;
        last_sent.elapsed() >= interval && !has_unread.load(Ordering::Relaxed)
    }

    pub fn report(&mut self, report: Reply) {
        self.channels.post(Box::new(report));
    }
}

impl JobEnd {
    fn post(&mut self, report: Parcel) {
        self.has_unread.store(true, Ordering::Relaxed);
        self.last_sent = Instant::now();
        if self.outbox.send(Ok(report)).is_ok() {
            (self.wake)();
        }
    }
}
