//! What the workbench does off the window's thread: running a program, and judging a run.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::finder::Finder;
use crate::app::AppContext;
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::Error;
use crate::i18n::{Language, Message};
use crate::message;
use crate::program::checking::RecordedRun;
use crate::program::recording::{Cause, Ending};
use crate::program::replay::Script;
use crate::program::running::{Release, RunOptions};
use crate::program::stored::{OwnProgram, StoredProgram};
use crate::program::{Analysis, Hints, Source};
use crate::worker::task::Task;

pub const JUDGING: Message = message!("program-task-judging");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WorkKind {
    Running,
    /// Running it again for the helpers of a call, after which it is shown at the same step.
    LookingInside {
        step: usize,
    },
    Judging,
    /// Judging a row of the class's table, which then opens at its first bad call.
    OpeningRow,
}

/// A run, ready to be watched.
#[derive(Clone)]
pub struct JudgedRun {
    pub analysis: Arc<Analysis>,
    /// The steps to watch, if the program has made a call.
    pub script: Option<Arc<Script>>,
    /// The interpreter that ran it. An example's stored recording does not tell.
    pub run_by: Option<Release>,
    /// The run as a lesson would hold it, unless it is too long.
    pub stored: Option<StoredProgram>,
}

impl JudgedRun {
    pub fn of(analysis: Analysis, hints: &Hints, run_by: Option<Release>) -> Self {
        let stored = OwnProgram::of(&analysis, hints).map(|it| StoredProgram::Own(Arc::new(it)));
        let analysis = Arc::new(analysis);
        let script = Script::of(&analysis).map(Arc::new);
        Self { analysis, script, run_by, stored }
    }

    pub fn of_recorded(
        run: &RecordedRun,
        hints: &Hints,
        cancel: CancelCheck,
    ) -> Result<Self, Error> {
        Ok(Self::of(run.analyse(hints, cancel)?, hints, Some(run.recording.made_by)))
    }
}

/// All that a worker needs in order to run a program and judge it.
pub struct RunRequest {
    pub source: Arc<Source>,
    pub options: RunOptions,
    pub hints: Hints,
    pub finder: Finder,
}

impl RunRequest {
    pub fn carry_out(self, checks: &Checks) -> Result<JudgedRun, Error> {
        let Self { source, options, hints, finder } = self;
        let interpreter = finder.find(source.language, checks.stop)?;
        let recording = interpreter.run(&source, &options, checks.stop)?;
        let run =
            JudgedRun::of_recorded(&RecordedRun { recording, source }, &hints, checks.cancel)?;
        if let Ending::Raised(exception) | Ending::Unreadable(exception) =
            &run.analysis.recording.ending
            && matches!(exception.cause, Cause::MissingModule | Cause::OldVersion { .. })
        {
            finder.forget();
        }
        Ok(run)
    }
}

pub struct Checks<'a> {
    /// This check fails once the result is no longer wanted.
    pub cancel: CancelCheck<'a>,
    /// This check fails at Stop too, which ends a run but keeps what it has recorded.
    pub stop: CancelCheck<'a>,
}

pub struct Work {
    pub task: Task<JudgedRun>,
    pub kind: WorkKind,
    is_stopped: Arc<AtomicBool>,
}

impl Work {
    pub fn start(
        kind: WorkKind,
        title: Message,
        app: &AppContext,
        job: impl FnOnce(Checks) -> Result<JudgedRun, Error> + Send + 'static,
    ) -> Self {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = is_stopped.clone();
        let task = Task::start(title, app.wake.clone(), move |progress| {
            let cancel = || progress.check_cancelled();
            let stop = || if flag.load(Ordering::Relaxed) { Err(Cancelled) } else { cancel() };
            job(Checks { cancel: &cancel, stop: &stop })
        });
        Self { task, kind, is_stopped }
    }

    /// Reads a program's stored recording, so that nothing is run.
    pub fn loading(stored: StoredProgram, language: Language, app: &AppContext) -> Self {
        Self::start(WorkKind::Judging, JUDGING, app, move |checks| {
            let run =
                JudgedRun::of(stored.analyse(language, checks.cancel)?, &stored.hints(), None);
            Ok(JudgedRun { stored: Some(stored), ..run })
        })
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}
