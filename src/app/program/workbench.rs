//! One program at a time: running it, and taking in the results.

use std::sync::Arc;

use super::class::CheckSettings;
use super::compare::Comparison;
use super::editor::CodeEditor;
use super::finder::Finder;
use super::trial::Trial;
use super::work::{Checks, JUDGING, JudgedRun, RunRequest, Work, WorkKind};
use crate::app::AppContext;
use crate::app::kept::{KeptDocument, WorkingCopy};
use crate::app::views::watch::{Blame, ProgramWatch, WatchSettings};
use crate::cancel::Cancelled;
use crate::document::SavedFile;
use crate::engine::Target;
use crate::error::Error;
use crate::i18n::{Language, Localizer};
use crate::message;
use crate::program::checking::{Checked, RecordedRun};
use crate::program::examples::Example;
use crate::program::recording::Coverage;
use crate::program::running::RunOptions;
use crate::program::stored::StoredProgram;
use crate::program::{Analysis, Call, Hints, ProgramText, Source};
use crate::watch::Seek;
use crate::widgets::Notice;

pub struct Workbench {
    pub document: KeptDocument<ProgramText>,
    pub editor: CodeEditor,
    pub trial: Trial,
    /// The language in which the examples are written.
    pub language: Language,
    pub work: Option<Work>,
    pub watch: ProgramWatch,
    pub comparison: Comparison,
    /// Whether the run has yet to be shown. Each view opens it at a step of its own.
    pub is_run_fresh: bool,
    /// Whether the user has yet to be told that unsaved code has gone to the replaced versions.
    pub has_set_work_aside: bool,
    /// The settings of a lesson's scene, which leave the user's own as they were.
    pub scene_settings: Option<WatchSettings>,
}

impl Default for Workbench {
    fn default() -> Self {
        Self::of(
            KeptDocument::new(WorkingCopy::untitled(ProgramText::default())),
            Language::default(),
        )
    }
}

impl Workbench {
    fn of(document: KeptDocument<ProgramText>, language: Language) -> Self {
        Self {
            document,
            editor: CodeEditor::default(),
            trial: Trial::default(),
            language,
            work: None,
            watch: ProgramWatch::default(),
            comparison: Comparison::default(),
            is_run_fresh: false,
            has_set_work_aside: false,
            scene_settings: None,
        }
    }

    /// Drops all but the user's work, which goes to the replaced versions.
    pub fn empty(&mut self) {
        let document = self.document.hand_over_to(WorkingCopy::untitled(ProgramText::default()));
        *self = Self::of(document, self.language);
    }

    pub fn judged_run(&self) -> Option<&JudgedRun> {
        self.trial.run.as_ref()
    }

    /// Whether the code has changed since the run that is shown.
    pub fn is_edited_since_run(&self) -> bool {
        self.judged_run().is_some_and(|run| run.analysis.source.written.code != self.code())
    }

    pub fn is_run_outdated(&self) -> bool {
        let is_of_inputs = self.judged_run().is_some() && self.trial.run_with.case.is_none();
        let has_other_inputs = is_of_inputs && self.trial.inputs.options() != self.trial.run_with;
        has_other_inputs || self.is_edited_since_run()
    }

    pub fn is_running(&self) -> bool {
        self.work.as_ref().is_some_and(|work| {
            matches!(work.kind, WorkKind::Running | WorkKind::LookingInside { .. })
        })
    }

    pub fn stop(&mut self) {
        self.work.iter().for_each(Work::stop);
        self.trial.lab.stop();
        self.comparison.stop();
        self.watch.view.pause();
    }

    pub fn blame(&self) -> Blame {
        match self.example().and_then(|example| example.bug) {
            Some(bug) if self.trial.shows_bug => Blame::Bug(bug),
            _ if self.trial.hides_verdict => Blame::Hidden,
            _ if self.trial.lab.is_in_sight && self.diagnosis().is_none() => Blame::Hidden,
            _ => Blame::Verdict,
        }
    }

    pub fn open_example(&mut self, example: &'static Example, app: &AppContext) {
        let text = example.source(self.language).written;
        self.turn_to(WorkingCopy::untitled(text), Some(example), app);
    }

    pub(super) fn load_stored_run(&mut self, stored: StoredProgram, app: &AppContext) {
        self.trial.hides_verdict = self.example().is_some_and(|it| it.bug.is_some());
        self.trial.hints = stored.hints();
        self.trial.awaited = Some(stored.clone());
        self.work = Some(Work::loading(stored, self.language, app));
    }

    /// A program that comes out of a zip has no file to be saved into.
    pub fn open_handed_in(&mut self, source: &Source, is_temporary: bool, app: &AppContext) {
        let path = source.path.clone().filter(|_| !is_temporary);
        let file = path.map(|path| SavedFile { path, fingerprint: source.fingerprint });
        self.turn_to(
            WorkingCopy { document: source.written.clone(), file, is_unsaved: false },
            None,
            app,
        );
        self.trial.class_folder.clone_from(&source.class_folder);
    }

    /// The code as it is in the editor, saved or not.
    pub fn source(&self, localizer: Localizer) -> Source {
        let text = ProgramText { name: self.name(localizer), ..self.document.draft.clone() };
        Source::of(text, self.document.path().as_deref())
            .in_class(self.trial.class_folder.as_deref())
    }

    /// Opens a row of the class's table, from the recording that the check has made.
    pub fn open_row(
        &mut self,
        row: Arc<Checked>,
        settings: CheckSettings,
        is_temporary: bool,
        app: &AppContext,
    ) {
        let Some(RecordedRun { source, .. }) = &row.run else { return };
        self.open_handed_in(source, is_temporary, app);
        self.trial.run_with = settings.inputs.options();
        self.trial.inputs = settings.inputs;
        self.trial.hints.read_as = settings.read_as;
        let hints = self.trial.hints.clone();
        let job = move |checks: Checks| {
            JudgedRun::of_recorded(row.run.as_ref().ok_or(Cancelled)?, &hints, checks.cancel)
        };
        self.work = Some(Work::start(WorkKind::OpeningRow, JUDGING, app, job));
    }

    pub fn run(&mut self, localizer: Localizer, app: &AppContext) {
        if self.is_running() && !self.trial.lab.is_in_sight {
            return;
        }
        self.adopt_language_of_code();
        if self.is_edited_since_run() || self.trial.run_with.case.is_some() {
            // The function and the board may have been renamed.
            self.trial.hints = Hints { read_as: self.trial.hints.read_as, ..Hints::default() };
            self.trial.hides_verdict = false;
        }
        self.trial.lab.is_in_sight = false;
        self.start_run(Arc::new(self.source(localizer)), self.trial.inputs.options(), app);
    }

    pub fn start_run(&mut self, source: Arc<Source>, options: RunOptions, app: &AppContext) {
        self.trial.failure = None;
        self.trial.looked_inside.clear();
        self.trial.run_with = options;
        let title = message!("program-task-running", file = source.name());
        let request = self.request_for(source, app);
        let job = move |checks: Checks| request.carry_out(&checks);
        self.work = Some(Work::start(WorkKind::Running, title, app, job));
    }

    fn request_for(&self, source: Arc<Source>, app: &AppContext) -> RunRequest {
        RunRequest {
            source,
            options: self.trial.run_with.clone(),
            hints: self.trial.hints.clone(),
            finder: Finder::of(app),
        }
    }

    /// Runs the program as it was run, and records the helpers of one call and of its caller. The
    /// new run takes the place of the old one only if it has made the same calls.
    pub fn look_inside(&mut self, call: u32, step: usize, app: &mut AppContext) {
        let Some(run) = self.judged_run().filter(|_| self.work.is_none()) else { return };
        let earlier = run.analysis.clone();
        let Some(call) = earlier.tree.as_ref().map(|tree| tree.call(call)) else { return };
        let wanted = call.recorded_index();
        if self.trial.looked_inside.contains(&wanted)
            && earlier.recording.coverage(wanted) != Coverage::None
        {
            app.notice = Some(Notice::failure(message!("inside-too-many")));
            return;
        }
        self.trial.looked_inside.extend(call.ancestry().take(2).flat_map(Call::recorded_within));
        let mut request = self.request_for(earlier.source.clone(), app);
        request.options.inside.clone_from(&self.trial.looked_inside);
        let title = message!("program-task-running", file = earlier.source.name());
        let job = move |checks: Checks| {
            let run = request.carry_out(&checks)?;
            (checks.stop)()?;
            let recording = &run.analysis.recording;
            if !recording.repeats(&earlier.recording) || recording.calls.len() <= wanted as usize {
                return Err(message!("inside-not-repeated").into());
            }
            Ok(run)
        };
        self.work = Some(Work::start(WorkKind::LookingInside { step }, title, app, job));
    }

    /// Reads the same recording in the way that the user has just asked for.
    pub fn judge_again(&mut self, hints: Hints, app: &AppContext) {
        self.trial.hints = hints.clone();
        let Some(run) = self.judged_run().filter(|_| !self.is_running()) else { return };
        let source = run.analysis.source.clone();
        let recording = run.analysis.recording.clone();
        let run_by = run.run_by;
        let job = move |checks: Checks| {
            Ok(JudgedRun::of(
                Analysis::of(source, recording, &hints, checks.cancel)?,
                &hints,
                run_by,
            ))
        };
        self.work = Some(Work::start(WorkKind::Judging, JUDGING, app, job));
    }

    pub fn follow_work(&mut self, app: &mut AppContext) {
        self.comparison.follow_work(app);
        self.name_run_after_file();
        let Some(work) = &self.work else { return };
        let Some(result) = work.task.poll() else { return };
        let kind = work.kind;
        self.work = None;
        match result {
            Ok(run) => self.take_run(run, kind),
            Err(Error::Failed(cause)) if kind == WorkKind::Running => {
                self.trial.run = None;
                self.watch.forget_run();
                self.trial.failure = Some(cause);
            }
            Err(Error::Failed(cause)) => app.notice = Some(Notice::failure(cause)),
            Err(Error::Cancelled) => {}
        }
    }

    /// A program is often saved only once it has run. Compare and lessons then use its new name.
    fn name_run_after_file(&mut self) -> Option<()> {
        let name = self.document.file_name().filter(|_| !self.is_edited_since_run())?;
        let run = self.trial.run.as_mut().filter(|_| self.trial.run_with.case.is_none())?;
        run.stored = Some(run.stored.as_ref()?.renamed(&name)?);
        self.comparison.note_run(run);
        Some(())
    }

    fn take_run(&mut self, run: JudgedRun, kind: WorkKind) {
        self.trial.inputs.shows_answers |= run.analysis.needs_answers();
        if self.trial.run_with.case.is_none() {
            self.comparison.note_run(&run);
        }
        // A scene may have said where to go while its example was on its way.
        if self.trial.run.replace(run).is_some() {
            self.watch.forget_run();
        }
        if let WorkKind::LookingInside { step } = kind {
            self.watch.view.go(Seek::To(Target::Step(step as u64)));
            self.watch.show_helpers();
            return;
        }
        self.is_run_fresh = true;
        if kind == WorkKind::OpeningRow {
            self.go_to_fault();
        }
    }

    /// Returns false if the run has no fault to show.
    pub fn go_to_fault(&mut self) -> bool {
        let script = self.judged_run().and_then(|run| run.script.as_ref());
        let step = script
            .and_then(|script| script.fault_step())
            .filter(|_| matches!(self.blame(), Blame::Verdict));
        if let Some(step) = step {
            self.watch.view.go(Seek::To(Target::Step(step as u64)));
        }
        step.is_some()
    }
}
