//! What the tab does off the window's thread: reading a file, running it, and judging a run.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::class::Terms;
use super::{Inputs, Outcome, ProgramTab};
use crate::app::AppContext;
use crate::app::kept::FileMonitor;
use crate::app::kept::file_name;
use crate::cancel::{CancelCheck, Cancelled};
use crate::document::SavedFile;
use crate::engine::Target;
use crate::error::Error;
use crate::i18n::Message;
use crate::io::{disk, own_files};
use crate::message;
use crate::program::checking::{Checked, RecordedRun};
use crate::program::examples::Example;
use crate::program::replay::Script;
use crate::program::running::Release;
use crate::program::{Analysis, Hints, Source};
use crate::watch::Seek;
use crate::widgets::Notice;
use crate::worker::task::{Task, TaskProgress};

#[derive(Clone, Copy, PartialEq, Eq)]
enum WorkKind {
    Opening,
    /// A file that has gone since the last time is simply forgotten.
    Restoring,
    /// An example is written to a file, which is then opened.
    Saving,
    Running,
    Judging,
    /// A row of the table opens at its first bad call.
    OpeningRow,
}

enum Arrival {
    Source(Source),
    Outcome(Outcome),
}

pub struct Work {
    task: Task<Arrival>,
    kind: WorkKind,
    /// Ends the run, but keeps what it has recorded.
    is_stopped: Arc<AtomicBool>,
}

impl Work {
    pub fn progress(&self) -> Arc<TaskProgress> {
        self.task.progress()
    }

    pub fn is_saving(&self) -> bool {
        self.kind == WorkKind::Saving
    }

    pub fn wait(&self) {
        self.task.wait();
    }
}

impl Arrival {
    fn judged(analysis: Analysis, run_by: Option<Release>) -> Self {
        let analysis = Arc::new(analysis);
        let script = Script::of(&analysis).map(Arc::new);
        Self::Outcome(Outcome { analysis, script, run_by })
    }

    fn of_run(run: &RecordedRun, hints: &Hints, cancel_check: CancelCheck) -> Result<Self, Error> {
        Ok(Self::judged(run.analyse(hints, cancel_check)?, Some(run.recording.made_by)))
    }
}

/// The checks of a piece of work: whether its result is still wanted, and whether it may go on.
struct Checks<'a> {
    cancel: CancelCheck<'a>,
    stop: CancelCheck<'a>,
}

type Labour = Box<dyn FnOnce(Checks) -> Result<Arrival, Error> + Send>;

impl ProgramTab {
    fn start(&mut self, kind: WorkKind, title: Message, app: &AppContext, labour: Labour) {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = is_stopped.clone();
        let task = Task::start(title, app.wake.clone(), move |progress| {
            let cancel = || progress.check_cancelled();
            let stop = || if flag.load(Ordering::Relaxed) { Err(Cancelled) } else { cancel() };
            labour(Checks { cancel: &cancel, stop: &stop })
        });
        self.work = Some(Work { task, kind, is_stopped });
    }

    pub(super) fn is_running(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.kind == WorkKind::Running)
    }

    pub(super) fn stop(&mut self) {
        if let Some(work) = &self.work {
            work.is_stopped.store(true, Ordering::Relaxed);
        }
    }

    pub(super) fn open(&mut self, path: PathBuf, app: &AppContext) {
        let title = message!("task-opening", file = file_name(&path));
        self.start(
            WorkKind::Opening,
            title,
            app,
            Box::new(move |_| Ok(Arrival::Source(Source::read(&path)?))),
        );
    }

    pub(super) fn restore(&mut self, app: &AppContext) {
        let is_empty =
            self.source.is_none() && self.work.is_none() && self.scene_settings.is_none();
        let is_first_time = !std::mem::replace(&mut self.has_restored, true);
        if is_first_time && self.scene_settings.is_none() {
            self.class.restore(app);
        }
        if let Some(path) = app.program.file.clone().filter(|_| is_empty && is_first_time) {
            self.open(path, app);
            self.work.iter_mut().for_each(|work| work.kind = WorkKind::Restoring);
        }
    }

    pub(super) fn save_example(&mut self, path: PathBuf, app: &AppContext) {
        let Some(text) = self.source.as_ref().map(|source| source.text()) else { return };
        let title = message!("task-exporting", file = file_name(&path));
        let labour = move |checks: Checks| {
            disk::write_unless_cancelled(&path, text.as_bytes(), checks.cancel)?;
            Ok(Arrival::Source(Source::read(&path)?))
        };
        self.start(WorkKind::Saving, title, app, Box::new(labour));
    }

    /// From its stored recording.
    pub(super) fn open_example(&mut self, example: &'static Example, app: &AppContext) {
        let language = self.language;
        let source = Arc::new(example.source(language));
        self.turn_to(source.clone());
        self.example = Some(example);
        self.hides_verdict = example.has_bug;
        let labour = move |checks: Checks| {
            let recording = Arc::new(example.recording(language, checks.cancel)?);
            let analysis = Analysis::of(source, recording, &Hints::default(), checks.cancel)?;
            Ok(Arrival::judged(analysis, None))
        };
        self.start(WorkKind::Judging, message!("program-task-judging"), app, Box::new(labour));
    }

    /// From the recording that the check has made.
    pub(super) fn open_row(&mut self, row: Arc<Checked>, terms: Terms, app: &AppContext) {
        let Some(run) = &row.run else { return };
        self.turn_to(run.source.clone());
        self.inputs = terms.inputs;
        self.hints.read_as = terms.read_as;
        let hints = self.hints.clone();
        let labour = move |checks: Checks| {
            let run = row.run.as_ref().ok_or(Cancelled)?;
            Arrival::of_run(run, &hints, checks.cancel)
        };
        self.start(WorkKind::OpeningRow, message!("program-task-judging"), app, Box::new(labour));
    }

    /// Runs the file as it now is on disk.
    pub(super) fn run(&mut self, app: &AppContext) {
        let Some(source) = self.source.clone() else { return };
        let chosen = app.program.interpreter.clone();
        let options = self.inputs.options();
        // The function and the board may have been renamed since.
        if self.has_changed_on_disk {
            self.hints = Hints { read_as: self.hints.read_as, ..Hints::default() };
        }
        let hints = self.hints.clone();
        let title = message!("program-task-running", file = source.name.as_str());
        let labour = move |checks: Checks| {
            let source = match &source.path {
                Some(path) => {
                    Arc::new(Source::read(path)?.in_class(source.class_folder.as_deref()))
                }
                None => source,
            };
            let interpreter = source.language.find(chosen.as_deref(), checks.stop)?;
            let run =
                RecordedRun { recording: interpreter.run(&source, &options, checks.stop)?, source };
            Arrival::of_run(&run, &hints, checks.cancel)
        };
        self.failure = None;
        self.start(WorkKind::Running, title, app, Box::new(labour));
    }

    /// Reads the same recording in the way that the user has just asked for.
    pub(super) fn judge_again(&mut self, app: &AppContext) {
        let Some(outcome) = self.outcome.as_ref().filter(|_| !self.is_running()) else { return };
        let source = outcome.analysis.source.clone();
        let recording = outcome.analysis.recording.clone();
        let run_by = outcome.run_by;
        let hints = self.hints.clone();
        let labour = move |checks: Checks| {
            Ok(Arrival::judged(Analysis::of(source, recording, &hints, checks.cancel)?, run_by))
        };
        self.start(WorkKind::Judging, message!("program-task-judging"), app, Box::new(labour));
    }

    /// Drops all that was about the last program.
    fn turn_to(&mut self, source: Arc<Source>) {
        self.take_source(source);
        self.example = None;
        self.inputs = Inputs::default();
        self.hints = Hints::default();
        self.outcome = None;
        self.failure = None;
        self.hides_verdict = false;
        self.watch.forget_program();
    }

    fn take_source(&mut self, source: Arc<Source>) {
        self.source = Some(source);
        self.monitor = None;
        self.has_changed_on_disk = false;
        self.bare_source = Default::default();
    }

    pub(super) fn follow_work(&mut self, app: &mut AppContext) {
        let Some(result) = self.work.as_ref().and_then(|work| work.task.poll()) else { return };
        let kind = self.work.take().map(|work| work.kind);
        match (result, kind) {
            (Ok(Arrival::Source(source)), _) => {
                app.program.file = source.path.clone().filter(|path| own_files::can_hold(path));
                self.turn_to(Arc::new(source));
            }
            (Ok(Arrival::Outcome(outcome)), _) => self.take_outcome(outcome, kind),
            (Err(Error::Failed(_)), Some(WorkKind::Restoring)) => app.program.file = None,
            (Err(Error::Failed(cause)), Some(WorkKind::Running)) => self.failure = Some(cause),
            (Err(Error::Failed(cause)), Some(WorkKind::Saving)) => app.report_failed_write(cause),
            (Err(Error::Failed(cause)), _) => app.notice = Some(Notice::failure(cause)),
            (Err(Error::Cancelled), _) => {}
        }
    }

    fn take_outcome(&mut self, outcome: Outcome, kind: Option<WorkKind>) {
        if kind == Some(WorkKind::Running) {
            self.take_source(outcome.analysis.source.clone());
        }
        self.inputs.is_shown |= outcome.analysis.may_need_input();
        // A scene may have said where to go while its example was on its way.
        if self.outcome.replace(outcome).is_some() {
            self.watch.forget_run();
        }
        if kind == Some(WorkKind::OpeningRow) {
            self.go_to_fault();
        }
    }

    pub(super) fn go_to_fault(&mut self) {
        let script = self.outcome.as_ref().and_then(|it| it.script.as_ref());
        if let Some(step) = script.and_then(|script| script.fault_step()) {
            self.watch.view.go(Seek::To(Target::Step(step as u64)));
        }
    }

    /// The file is only looked at while the tab is in sight.
    pub(super) fn monitor_file(&mut self, is_shown: bool, app: &AppContext) {
        let file = self.source.as_ref().and_then(|source| {
            Some(SavedFile { path: source.path.clone()?, fingerprint: source.fingerprint })
        });
        let Some(file) = file.filter(|_| is_shown && !self.has_changed_on_disk) else {
            self.monitor = None;
            return;
        };
        let monitor =
            self.monitor.get_or_insert_with(|| FileMonitor::start(file, app.wake.clone()));
        self.has_changed_on_disk = monitor.poll().is_some();
    }
}
