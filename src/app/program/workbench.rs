//! One program at a time: opening it, running it, and taking in the results.

use std::path::PathBuf;
use std::sync::Arc;

use super::class::CheckSettings;
use super::open_program::OpenProgram;
use super::work::{Checks, JudgedRun, Work, WorkKind, WorkResult};
use crate::app::AppContext;
use crate::app::kept::file_name;
use crate::app::views::watch::{ProgramWatch, WatchSettings};
use crate::cancel::Cancelled;
use crate::engine::Target;
use crate::error::Error;
use crate::i18n::{Language, Message};
use crate::io::{disk, own_files};
use crate::message;
use crate::program::checking::{Checked, RecordedRun};
use crate::program::examples::Example;
use crate::program::{Analysis, Hints, Source};
use crate::watch::Seek;
use crate::widgets::Notice;
use crate::worker::task::Task;

const JUDGING: Message = message!("program-task-judging");

#[derive(Default)]
pub struct Workbench {
    pub program: Option<OpenProgram>,
    /// The language in which the examples are written.
    pub language: Language,
    pub work: Option<Work>,
    /// The examples that are being written to files. Other work must not cancel them.
    pub saves: Vec<Task<PathBuf>>,
    pub watch: ProgramWatch,
    /// The settings of a lesson's scene, which leave the user's own as they were.
    pub scene_settings: Option<WatchSettings>,
}

impl Workbench {
    pub fn emptied(&self) -> Self {
        Self { language: self.language, ..Self::default() }
    }

    pub fn source(&self) -> Option<&Source> {
        Some(&self.program.as_ref()?.source)
    }

    pub fn example(&self) -> Option<&'static Example> {
        self.program.as_ref()?.example
    }

    pub fn judged_run(&self) -> Option<&JudgedRun> {
        self.program.as_ref()?.run.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.kind == WorkKind::Running)
    }

    pub fn stop(&mut self) {
        self.work.iter().for_each(Work::stop);
        self.watch.view.pause();
    }

    pub fn forget_failure(&mut self) {
        if let Some(program) = &mut self.program {
            program.failure = None;
        }
    }

    pub fn open(&mut self, path: PathBuf, app: &AppContext) {
        self.read(path, WorkKind::Opening, app);
    }

    /// Opens the last session's file, unless another has come first.
    pub fn restore(&mut self, app: &AppContext) {
        let is_empty = self.program.is_none() && self.work.is_none();
        if is_empty && let Some(path) = app.program.file.clone() {
            self.read(path, WorkKind::Restoring, app);
        }
    }

    fn read(&mut self, path: PathBuf, kind: WorkKind, app: &AppContext) {
        let title = message!("task-opening", file = file_name(&path));
        let job = move |_: Checks| Ok(WorkResult::Read(Source::read(&path)?));
        self.work = Some(Work::start(kind, title, app, job));
    }

    pub fn save_example(&mut self, path: PathBuf, app: &AppContext) {
        let Some(text) = self.source().map(Source::text) else { return };
        let title = message!("task-exporting", file = file_name(&path));
        self.saves.push(Task::start(title, app.wake.clone(), move |progress| {
            disk::write_unless_cancelled(&path, text.as_bytes(), &|| progress.check_cancelled())?;
            Ok(path)
        }));
    }

    /// A saved example gives way to its file, unless the user has gone on to something else.
    fn follow_saves(&mut self, app: &mut AppContext) {
        for save in std::mem::take(&mut self.saves) {
            match save.poll() {
                None => self.saves.push(save),
                Some(Ok(path)) => {
                    app.report_saved(&path);
                    if self.example().is_some() && !self.is_running() {
                        self.open(path, app);
                    }
                }
                Some(Err(Error::Failed(cause))) => app.report_failed_write(cause),
                Some(Err(Error::Cancelled)) => {}
            }
        }
    }

    /// Opens an example from its stored recording, so that nothing is run.
    pub fn open_example(&mut self, example: &'static Example, app: &AppContext) {
        let language = self.language;
        let source = Arc::new(example.source(language));
        let program = self.turn_to(source.clone());
        program.example = Some(example);
        program.hides_verdict = example.bug.is_some();
        let job = move |checks: Checks| {
            let recording = Arc::new(example.recording(language, checks.cancel)?);
            let analysis = Analysis::of(source, recording, &Hints::default(), checks.cancel)?;
            Ok(WorkResult::judged(analysis, None))
        };
        self.work = Some(Work::start(WorkKind::Judging, JUDGING, app, job));
    }

    /// Opens a row of the class's table, from the recording that the check has made.
    pub fn open_row(&mut self, row: Arc<Checked>, settings: CheckSettings, app: &AppContext) {
        let Some(run) = &row.run else { return };
        let program = self.turn_to(run.source.clone());
        program.inputs = settings.inputs;
        program.hints.read_as = settings.read_as;
        let hints = program.hints.clone();
        let job = move |checks: Checks| {
            let run = row.run.as_ref().ok_or(Cancelled)?;
            WorkResult::of_run(run, &hints, checks.cancel)
        };
        self.work = Some(Work::start(WorkKind::OpeningRow, JUDGING, app, job));
    }

    /// Runs the file as it now is on disk.
    pub fn run(&mut self, app: &AppContext) {
        let is_running = self.is_running();
        let Some(program) = self.program.as_mut().filter(|_| !is_running) else { return };
        program.failure = None;
        // The function and the board may have been renamed since.
        if program.has_changed_on_disk {
            program.hints = Hints { read_as: program.hints.read_as, ..Hints::default() };
        }
        let source = program.source.clone();
        let hints = program.hints.clone();
        let options = program.inputs.options();
        let chosen = app.program.interpreter.clone();
        let title = message!("program-task-running", file = source.name.as_str());
        let job = move |checks: Checks| {
            let source = match &source.path {
                Some(path) => {
                    Arc::new(Source::read(path)?.in_class(source.class_folder.as_deref()))
                }
                None => source,
            };
            let interpreter = source.language.find(chosen.as_deref(), checks.stop)?;
            let recording = interpreter.run(&source, &options, checks.stop)?;
            WorkResult::of_run(&RecordedRun { recording, source }, &hints, checks.cancel)
        };
        self.work = Some(Work::start(WorkKind::Running, title, app, job));
    }

    /// Reads the same recording in the way that the user has just asked for.
    pub fn judge_again(&mut self, hints: Hints, app: &AppContext) {
        let is_running = self.is_running();
        let Some(program) = &mut self.program else { return };
        program.hints = hints.clone();
        let Some(run) = program.run.as_ref().filter(|_| !is_running) else { return };
        let source = run.analysis.source.clone();
        let recording = run.analysis.recording.clone();
        let run_by = run.run_by;
        let job = move |checks: Checks| {
            Ok(WorkResult::judged(Analysis::of(source, recording, &hints, checks.cancel)?, run_by))
        };
        self.work = Some(Work::start(WorkKind::Judging, JUDGING, app, job));
    }

    fn turn_to(&mut self, source: Arc<Source>) -> &mut OpenProgram {
        self.watch.forget_program();
        self.program.insert(OpenProgram::new(source))
    }

    pub fn poll(&mut self, is_shown: bool, app: &mut AppContext) {
        self.follow_saves(app);
        self.follow_work(app);
        if let Some(program) = &mut self.program {
            program.monitor_file(is_shown, app);
        }
    }

    fn follow_work(&mut self, app: &mut AppContext) {
        let Some(work) = &self.work else { return };
        let Some(result) = work.task.poll() else { return };
        let kind = work.kind;
        self.work = None;
        match result {
            Ok(WorkResult::Read(source)) => {
                app.program.file = source.path.clone().filter(|path| own_files::can_hold(path));
                self.turn_to(Arc::new(source));
            }
            Ok(WorkResult::Judged(run)) => self.take_run(run, kind),
            Err(Error::Failed(cause)) => match (kind, &mut self.program) {
                (WorkKind::Restoring, _) => app.program.file = None,
                (WorkKind::Running, Some(program)) => program.failure = Some(cause),
                _ => app.notice = Some(Notice::failure(cause)),
            },
            Err(Error::Cancelled) => {}
        }
    }

    fn take_run(&mut self, run: JudgedRun, kind: WorkKind) {
        let Some(program) = &mut self.program else { return };
        if kind == WorkKind::Running {
            program.renew_source(run.analysis.source.clone());
        }
        program.inputs.is_shown |= run.analysis.may_need_input();
        // A scene may have said where to go while its example was on its way.
        if program.run.replace(run).is_some() {
            self.watch.forget_run();
        }
        if kind == WorkKind::OpeningRow {
            self.go_to_fault();
        }
    }

    pub fn go_to_fault(&mut self) {
        let script = self.judged_run().and_then(|run| run.script.as_ref());
        if let Some(step) = script.and_then(|script| script.fault_step()) {
            self.watch.view.go(Seek::To(Target::Step(step as u64)));
        }
    }
}
