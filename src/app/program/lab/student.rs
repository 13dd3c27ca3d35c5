//! A student at work on a lab: checking the program in the editor, and the hints that follow.

use std::sync::Arc;
use std::time::Duration;

use super::memory::LastCheck;
use super::{LabDesk, OpenLab};
use crate::app::AppContext;
use crate::app::program::finder::Finder;
use crate::app::program::workbench::Workbench;
use crate::app::views::watch::LineMark;
use crate::document::Fingerprint;
use crate::engine::Target;
use crate::error::Error;
use crate::i18n::{Localizer, Message};
use crate::lab::table::CheckedCopy;
use crate::lab::{Finding, Got, Help, Lab, LabFault, Question, QuestionStanding};
use crate::message;
use crate::program::running::{Limits, RunOptions};
use crate::program::{Analysis, Hints, LineRole, ProgramText, Source, Spot};
use crate::watch::Seek;
use crate::worker::task::{Task, TaskProgress};

/// A case that fails may never end, and its tree is wanted at once.
const LIMITS_OF_A_CASE: Limits = Limits { calls: 5000, time: Duration::from_secs(2) };

/// The hints, in the order in which they are given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    #[default]
    None,
    FirstWrongCall,
    Line,
}

struct Checking {
    help: Help,
    task: Task<CheckedCopy>,
}

/// How the program in the editor fares in the open lab.
#[derive(Default)]
pub struct LabTrial {
    /// The lab that all this is about.
    lab: Option<Fingerprint>,
    pub copy: Option<CheckedCopy>,
    /// The index of the question in sight, among those that are asked.
    pub current: usize,
    pub hint: Hint,
    /// Whether that hint has yet to be scrolled into sight.
    pub is_hint_new: bool,
    /// Whether the question's finding is shown, and not the outcome of a plain run.
    pub is_in_sight: bool,
    /// Why the last check could not take place.
    pub failure: Option<Message>,
    checking: Option<Checking>,
    /// Whether the editor's program is where the student has left off, even if it has changed since.
    pub is_resumed: bool,
}

impl LabTrial {
    pub fn is_open(&self) -> bool {
        self.lab.is_some()
    }

    pub fn is_checking(&self) -> bool {
        self.checking.as_ref().is_some_and(|it| it.help == Help::Verdicts)
    }

    pub fn is_seeking_hints(&self) -> bool {
        self.checking.as_ref().is_some_and(|it| it.help == Help::Hints)
    }

    pub fn task(&self) -> Option<Arc<TaskProgress>> {
        self.checking.as_ref().map(|it| it.task.progress())
    }

    pub fn stop(&mut self) {
        self.checking = None;
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.copy.as_ref()?.report.findings.get(self.current)
    }

    pub fn fault(&self) -> Option<&LabFault> {
        self.finding()?.fault()
    }

    pub fn is_outdated_by(&self, code: &str) -> bool {
        self.copy.as_ref().is_some_and(|copy| copy.source.written.code != code)
    }

    /// The hints that this fault has.
    pub fn hints(&self) -> Vec<Hint> {
        let Some(fault) = self.fault() else { return Vec::new() };
        let call =
            fault.first_wrong.as_ref().filter(|it| it.rank > 0).map(|_| Hint::FirstWrongCall);
        call.into_iter().chain(fault.mend.map(|_| Hint::Line)).collect()
    }

    /// The lines of an older check may have moved.
    pub fn mark(&self, code: &str) -> Option<LineMark> {
        let finding = self.finding().filter(|_| !self.is_outdated_by(code))?;
        let to_mend = finding.fault().and_then(|it| it.mend).filter(|_| self.hint == Hint::Line);
        let of_hint = to_mend.map(|line| LineMark { line, role: LineRole::ToMend });
        of_hint.or(finding.wrong_line().map(|line| LineMark { line, role: LineRole::Wrong }))
    }

    fn start(&mut self, help: Help, source: Arc<Source>, open: &OpenLab, app: &AppContext) {
        let (open, finder) = (open.clone(), Finder::of(app));
        let title = if help == Help::Hints {
            message!("lab-task-hints")
        } else {
            message!("lab-task-checking")
        };
        let task = Task::start(title, app.wake.clone(), move |progress| {
            let cancel_check = || progress.check_cancelled();
            let report =
                open.checker(&finder, &cancel_check)?.check(&source, help, &cancel_check)?;
            if report.standing() == QuestionStanding::Unknown {
                // The user may be about to install a module that the program lacks.
                finder.forget();
            }
            Ok(CheckedCopy { source, report })
        });
        self.checking = Some(Checking { help, task });
    }
}

impl Workbench {
    pub fn question<'a>(&self, lab: &'a Lab) -> Option<&'a Question> {
        lab.asked().nth(self.trial.lab.current)
    }

    pub fn check_lab(&mut self, open: &OpenLab, localizer: Localizer, app: &AppContext) {
        if !self.trial.lab.is_checking() {
            let source = Arc::new(self.source(localizer));
            self.trial.lab.failure = None;
            self.trial.lab.is_in_sight = true;
            self.trial.lab.start(Help::Verdicts, source, open, app);
        }
    }

    /// Shows a copy of the class with all its hints, as the class's check has found it.
    pub fn show_copy(
        &mut self,
        copy: CheckedCopy,
        question: usize,
        open: &OpenLab,
        app: &AppContext,
    ) {
        self.trial.lab =
            LabTrial { lab: Some(open.fingerprint), copy: Some(copy), ..LabTrial::default() };
        self.turn_to_question(question);
        self.trial.lab.hint = Hint::Line;
        let definition =
            self.question(&open.lab).and_then(|it| open.lab.line_of(&it.function, self.code()));
        if let Some(line) = self.trial.lab.mark(self.code()).map(|it| it.line).or(definition) {
            self.editor.scroll_to(line);
        }
        self.watch_case(&open.lab, app);
    }

    /// Shows the question's finding. Nothing is run.
    fn turn_to_question(&mut self, index: usize) {
        self.trial.lab.current = index;
        self.trial.lab.hint = Hint::None;
        self.trial.lab.is_in_sight = true;
        self.forget_run();
    }

    pub fn choose_question(&mut self, index: usize, lab: &Lab, app: &AppContext) {
        self.turn_to_question(index);
        if let Some(line) = self.question(lab).and_then(|it| lab.line_of(&it.function, self.code()))
        {
            self.editor.go_to_start(line + 1);
        }
        // Only a call that the check has made is made again, in the very same program.
        if !self.trial.lab.is_outdated_by(self.code()) {
            self.watch_case(lab, app);
        }
    }

    fn forget_run(&mut self) {
        self.work = None;
        self.trial.run = None;
        self.trial.failure = None;
        self.watch.forget_run();
    }

    /// Records the calls of the case that fails, in the program as it was checked.
    pub fn watch_case(&mut self, lab: &Lab, app: &AppContext) {
        let trial = &self.trial.lab;
        let (Some(copy), Some(finding), Some(fault)) =
            (&trial.copy, trial.finding(), trial.fault())
        else {
            return;
        };
        let function = finding.function.clone();
        let watched = fault.setting.watched.as_ref().unwrap_or(&function).clone();
        let options = RunOptions {
            call: Some(fault.failure.call(&function, lab.language)),
            case: Some(lab.case_to_watch(&function, fault)),
            function: Some(watched.clone()),
            limits: LIMITS_OF_A_CASE,
            ..RunOptions::default()
        };
        let source = Arc::new(Source::clone(&copy.source).in_scratch_folder());
        self.trial.hints =
            Hints { function: Some(watched), is_known_wrong: true, ..Hints::default() };
        self.start_run(source, options, app);
    }

    /// What the board of the case that fails shows, if it is of one of Ariane's own problems.
    pub fn diagnosis(&self) -> Option<&Analysis> {
        let analysis = &*self.judged_run()?.analysis;
        let is_telling =
            analysis.main_board().is_some() && analysis.verdict().standing.fault().is_some();
        is_telling.then_some(analysis)
    }

    /// What the calls of the case that fails tell of its cause.
    pub fn remarks_on_case(&self) -> Vec<Message> {
        let is_slow = self.trial.lab.fault().is_some_and(|it| it.failure.got == Got::TooSlow);
        match (self.diagnosis(), self.judged_run().map(|run| &run.analysis)) {
            (Some(analysis), _) => analysis.sentences(),
            (None, Some(analysis)) if is_slow && analysis.repeats.count > 0 => {
                vec![message!(
                    "lab-repeats",
                    count = analysis.repeats.count,
                    calls = analysis.calls()
                )]
            }
            (None, _) => Vec::new(),
        }
    }

    /// Returns false unless that hint has been given, and the run has that call.
    pub fn go_to_first_wrong_call(&mut self) -> bool {
        let trial = &self.trial.lab;
        let wrong = trial.fault().and_then(|it| it.first_wrong.as_ref());
        let wrong = wrong.filter(|it| trial.is_in_sight && trial.hint > Hint::None && it.rank > 0);
        let step = wrong.zip(trial.finding()).and_then(|(wrong, finding)| {
            let script = self.judged_run()?.script.as_ref()?;
            let mut calls =
                script.tree().calls().filter(|it| it.function().name == finding.function);
            let call = calls.nth(wrong.rank as usize)?;
            script.step_of(Spot::Exit(call.index)).or(script.step_of(Spot::Entry(call.index)))
        });
        if let Some(step) = step {
            self.watch.view.go(Seek::To(Target::Step(step as u64)));
        }
        step.is_some()
    }

    pub fn give_hint(&mut self, hint: Hint) {
        self.trial.lab.hint = hint;
        self.trial.lab.is_hint_new = true;
        self.go_to_first_wrong_call();
        if let Some(mark) = self.trial.lab.mark(self.code()) {
            self.editor.scroll_to(mark.line);
        }
    }

    /// Whether the program is the user's own answer to the lab.
    pub fn is_own_work_on(&self, lab: &Lab) -> bool {
        let is_solution = lab.has_for_solution(self.code());
        self.trial.class_folder.is_none() && !is_solution && lab.is_begun_in(self.code())
    }

    pub fn follow_lab(&mut self, labs: &mut LabDesk, app: &mut AppContext) {
        let Some(open) = labs.open().cloned() else {
            self.trial.lab =
                LabTrial { is_resumed: self.trial.lab.is_resumed, ..LabTrial::default() };
            return;
        };
        if self.trial.lab.lab != Some(open.fingerprint) {
            self.take_up_lab(&open, labs);
        }
        let Some(Checking { help, task }) = &self.trial.lab.checking else { return };
        let (help, Some(result)) = (*help, task.poll()) else { return };
        self.trial.lab.checking = None;
        match result {
            Ok(copy) => self.take_report(copy, help, &open, labs, app),
            Err(Error::Failed(cause)) if help == Help::Verdicts => {
                self.trial.lab.failure = Some(cause)
            }
            // The verdicts hold without their hints.
            Err(_) => {}
        }
    }

    /// The lab, or the program, is another.
    fn take_up_lab(&mut self, open: &OpenLab, labs: &LabDesk) {
        let is_resumed = self.trial.lab.is_resumed && self.is_own_work_on(&open.lab);
        let last = labs.memory.last_check_of(&open.lab).filter(|it| it.lab == open.fingerprint);
        let copy = last.filter(|it| is_resumed || it.code == self.code()).map(|last| {
            let text = ProgramText { code: last.code.clone(), ..self.document.draft.clone() };
            let name = self.name(Localizer::of(self.language));
            let source = Source::of(ProgramText { name, ..text }, self.document.path().as_deref());
            CheckedCopy { source: Arc::new(source), report: last.report.clone() }
        });
        let mut findings = copy.iter().flat_map(|it| &it.report.findings);
        let current = findings.position(|it| it.standing() != QuestionStanding::Ok).unwrap_or(0);
        self.trial.lab = LabTrial {
            lab: Some(open.fingerprint),
            copy,
            current,
            is_in_sight: self.example().is_none(),
            ..LabTrial::default()
        };
        if self.trial.lab.is_in_sight {
            self.forget_run();
        }
    }

    fn take_report(
        &mut self,
        copy: CheckedCopy,
        help: Help,
        open: &OpenLab,
        labs: &mut LabDesk,
        app: &AppContext,
    ) {
        if self.is_own_work_on(&open.lab) {
            let code = copy.source.written.code.clone();
            let check = LastCheck { lab: open.fingerprint, code, report: copy.report.clone() };
            labs.memory.note_progress(&open.lab, &self.document.working_copy(), Some(check));
        }
        let before = self.trial.lab.copy.replace(copy.clone());
        if help == Help::Hints {
            return;
        }
        // A student often goes on to the next function without choosing its question.
        let findings = &copy.report.findings;
        let has_changed = |index: &usize| {
            let earlier = before.as_ref().and_then(|it| it.report.findings.get(*index));
            findings[*index].standing()
                != earlier.map_or(QuestionStanding::Missing, Finding::standing)
        };
        let current = self.trial.lab.current;
        let needs_work = |index: &usize| {
            findings.get(*index).is_some_and(|it| {
                it.standing() > QuestionStanding::Blocked || it.has_catch() && *index == current
            })
        };
        let all =
            || std::iter::once(current).chain(0..findings.len()).filter(|&it| it < findings.len());
        let shown = all().find(needs_work).or_else(|| all().find(has_changed));
        self.trial.lab.current = shown.unwrap_or(current);
        self.trial.lab.hint = Hint::None;
        self.forget_run();
        self.watch_case(&open.lab, app);
        if let Some(mark) = self.trial.lab.mark(self.code()) {
            self.editor.scroll_to(mark.line);
        }
        if copy.report.standing() == QuestionStanding::Fault {
            self.trial.lab.start(Help::Hints, copy.source, open, app);
        }
    }
}
