//! A folder of programs: the list of them, and their check.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use egui::{Rect, Ui};

use super::class_monitor::{ClassMonitor, FolderChanges};
use super::finder::Finder;
use super::inputs::Inputs;
use super::lab::{ClassGrid, ClassResults, CopyResult, LabMemory, OpenLab};
use super::verdict_card::{Card, Look};
use super::{ProgramCommand, class_table};
use crate::app::kept::file_name;
use crate::app::{AppContext, Command};
use crate::document::SavedFile;
use crate::error::Error;
use crate::export::spreadsheet;
use crate::i18n::{Localizer, Message};
use crate::io::{disk, own_files};
use crate::lab::table::{self, CheckedCopy, StudentRow};
use crate::message;
use crate::program::checking::{Checked, Checker, Interpreters, on_all_cores};
use crate::program::folder::ProgramFile;
use crate::program::handed_in::HandedIn;
use crate::program::language::{self, AnyLanguage, USUAL};
use crate::program::{Hints, ReadAs, Standing};
use crate::widgets::{Action, Icon, Notice, panel};
use crate::worker::task::{Task, TaskProgress};

const OPACITY_WHEN_OUTDATED: f32 = 0.4;

pub struct Row {
    pub program: ProgramFile,
    /// The result of the check, or `None` until the program has been run.
    pub checked: Option<Arc<Checked>>,
    /// The files on which its result depends, as they were at its check.
    pub files: Vec<SavedFile>,
    /// Whether the program's file, or one that it uses, has changed since it was run.
    pub is_edited: bool,
}

impl Row {
    pub fn new(program: ProgramFile) -> Self {
        Self { program, checked: None, files: Vec::new(), is_edited: false }
    }

    /// The result of the check, unless the program has been edited since.
    pub fn current(&self) -> Option<&Checked> {
        self.checked.as_deref().filter(|_| !self.is_edited)
    }
}

struct Listing {
    class: HandedIn,
    results: ClassResults,
}

enum Ready {
    Judged(Box<Checked>),
    InLab(CopyResult),
}

/// What the user wants to open in the editor.
pub enum Chosen {
    Run(Arc<Checked>),
    Question { student: String, copy: Arc<CheckedCopy>, index: usize },
}

/// What the user sets for a whole class, and on which its verdicts depend.
#[derive(Clone, Default)]
pub struct CheckSettings {
    pub inputs: Inputs,
    pub read_as: ReadAs,
}

#[derive(Default)]
pub struct Class {
    /// Its check shares it, so that a zip stays unpacked for as long as that goes on.
    handed_in: Option<Arc<HandedIn>>,
    rows: Vec<Row>,
    in_lab: ClassResults,
    /// The index of the row that was last opened, or that the arrows have led to.
    current: Option<usize>,
    /// The settings of the next check.
    pub settings: CheckSettings,
    /// The settings under which the rows got their verdicts.
    pub checked_with: CheckSettings,
    /// Why the last check could not take place.
    pub failure: Option<Message>,
    listing: Option<Task<Listing>>,
    /// Whether the folder being listed is the last session's, which is forgotten if it has gone.
    is_restoring: bool,
    checking: Option<Task<()>>,
    monitor: Option<ClassMonitor>,
    /// How many files have come since the folder was listed.
    latecomers: usize,
    arrivals: Option<Receiver<(usize, Ready)>>,
}

impl Class {
    pub fn name(&self) -> Option<String> {
        self.handed_in.as_ref().map(|it| file_name(&it.path))
    }

    pub fn is_temporary(&self) -> bool {
        self.handed_in.as_ref().is_some_and(|it| it.is_temporary())
    }

    pub fn student_rows(&self, open: &OpenLab) -> Vec<StudentRow> {
        self.in_lab.rows(&self.rows, open)
    }

    /// That of its lab, or else of its first program.
    pub fn language(&self, lab: Option<&OpenLab>) -> AnyLanguage {
        let of_rows = self.rows.iter().find_map(|row| language::of_file(&row.program.path));
        lab.map(|open| open.lab.language).or(of_rows).unwrap_or(USUAL)
    }

    pub fn has_programs(&self) -> bool {
        !self.rows.is_empty()
    }

    fn count_done(&self, lab: Option<&OpenLab>) -> usize {
        match lab {
            Some(open) => self.in_lab.count_done(open),
            None => self.rows.iter().filter(|row| row.checked.is_some()).count(),
        }
    }

    /// Why the table cannot be copied or saved.
    pub fn obstacle_to_table(&self, lab: Option<&OpenLab>) -> Option<Message> {
        if lab.is_none() && self.is_outdated() {
            return Some(message!("class-outdated"));
        }
        (self.count_done(lab) == 0).then(|| message!("class-needs-check"))
    }

    /// Whether the verdicts were given under other settings than those in sight.
    fn is_outdated(&self) -> bool {
        let is_same = self.settings.read_as == self.checked_with.read_as
            && self.settings.inputs.options() == self.checked_with.inputs.options();
        self.count_done(None) > 0 && !is_same
    }

    /// The versions of the interpreters that have run the programs.
    pub fn versions(&self) -> BTreeSet<String> {
        let releases = self.rows.iter().filter_map(|row| row.checked.as_ref()?.run_by());
        releases.map(|release| release.to_string()).collect()
    }

    pub fn is_checking(&self) -> bool {
        self.checking.is_some()
    }

    pub fn tasks(&self) -> impl Iterator<Item = Arc<TaskProgress>> {
        self.listing.iter().map(Task::progress).chain(self.checking.iter().map(Task::progress))
    }

    pub fn as_cells(&self, lab: Option<&OpenLab>, localizer: Localizer) -> String {
        spreadsheet::for_clipboard(&match lab {
            Some(open) => table::cells(&open.lab, &self.student_rows(open), localizer),
            None => class_table::as_cells(&self.rows, localizer),
        })
    }

    /// Lists the programs of a folder or of a zip, and runs none.
    pub fn open(&mut self, path: PathBuf, memory: &LabMemory, app: &AppContext) {
        let title = message!("task-opening", file = file_name(&path));
        let kept = memory.table().filter(|it| it.path == disk::absolute(&path)).cloned();
        self.listing = Some(Task::start(title, app.wake.clone(), move |_| {
            let class = HandedIn::open(&path)?;
            let results =
                kept.map(|kept| ClassResults::restored(&class, &kept)).unwrap_or_default();
            Ok(Listing { class, results })
        }));
        self.is_restoring = false;
    }

    pub fn restore(&mut self, memory: &LabMemory, app: &AppContext) {
        let is_empty = self.handed_in.is_none() && self.listing.is_none();
        if let Some(path) = app.program.folder.clone().filter(|_| is_empty) {
            self.open(path, memory, app);
            self.is_restoring = true;
        }
    }

    /// Runs the programs that are listed, and no file that has come since.
    pub fn check(&mut self, lab: Option<&OpenLab>, app: &AppContext) {
        let Some(class) = self.handed_in.clone() else { return };
        let (lab, finder) = (lab.cloned(), Finder::of(app));
        self.checked_with = self.settings.clone();
        let options = self.settings.inputs.options();
        let hints = Hints { read_as: self.settings.read_as, ..Hints::default() };
        let (sender, arrivals) = channel();
        let wake = app.wake.clone();
        self.rows = class.programs.iter().cloned().map(Row::new).collect();
        let fingerprint = lab.as_ref().map(|it| it.fingerprint).unwrap_or_default();
        self.in_lab = ClassResults::awaiting(self.rows.len(), fingerprint);
        self.monitor = None;
        self.failure = None;
        self.arrivals = Some(arrivals);
        self.checking =
            Some(Task::start(message!("class-task"), app.wake.clone(), move |progress| {
                let cancel_check = || progress.check_cancelled();
                let programs = &class.programs;
                let mut done = 0;
                let mut send = |index, ready| {
                    done += 1;
                    progress.set_share(done as f32 / programs.len() as f32);
                    // The table is gone if another folder has been opened.
                    sender.send((index, ready)).ok();
                    wake();
                };
                // Some of the programs may need a module that has only just been installed.
                finder.forget();
                if let Some(lab) = lab {
                    let checker = lab.checker(&finder, &cancel_check)?;
                    let check = |program: &ProgramFile| {
                        checker.check_copy(program, &cancel_check).map(Arc::new)
                    };
                    on_all_cores(programs, &check, &mut |index, copy| {
                        send(index, Ready::InLab(copy))
                    });
                } else {
                    let checker = Checker {
                        interpreters: Interpreters::of(programs, &|it| {
                            finder.find(it, &cancel_check)
                        })?,
                        options,
                        hints,
                    };
                    checker.check_all(programs, &cancel_check, &mut |index, checked| {
                        send(index, Ready::Judged(Box::new(checked)))
                    });
                }
                Ok(())
            }));
    }

    /// Stops the check, and keeps the rows that are ready.
    pub fn stop(&mut self) {
        self.checking = None;
    }

    pub fn poll(&mut self, memory: &mut LabMemory, app: &mut AppContext) {
        if let Some(Err(Error::Failed(cause))) = Task::take_result(&mut self.checking) {
            self.failure = Some(cause);
        }
        for (index, ready) in Vec::from_iter(self.arrivals.iter().flat_map(Receiver::try_iter)) {
            match ready {
                Ready::Judged(checked) => {
                    self.rows[index].files.clone_from(&checked.files);
                    self.rows[index].checked = Some(checked.into());
                }
                Ready::InLab(copy) => {
                    self.in_lab.add(index, copy);
                    self.note_file_of_copy(index);
                    let class = self.handed_in.iter().filter(|it| own_files::can_hold(&it.path));
                    class.for_each(|class| memory.note_table(self.in_lab.to_keep(class)));
                }
            }
            // The monitor does not know the files of this row's check, so it starts again.
            self.monitor = None;
        }
        match Task::take_result(&mut self.listing) {
            Some(Ok(Listing { class, results })) => {
                app.program.folder = own_files::can_hold(&class.path).then(|| class.path.clone());
                let rows = class.programs.iter().cloned().map(Row::new).collect();
                let inputs = std::mem::take(&mut self.settings.inputs);
                let settings = CheckSettings { inputs, read_as: ReadAs::default() };
                *self = Self {
                    handed_in: Some(Arc::new(class)),
                    rows,
                    in_lab: results,
                    settings,
                    ..Self::default()
                };
                (0..self.rows.len()).for_each(|index| self.note_file_of_copy(index));
            }
            Some(Err(Error::Failed(_))) if self.is_restoring => app.program.folder = None,
            Some(Err(Error::Failed(cause))) => app.notice = Some(Notice::failure(cause)),
            Some(Err(Error::Cancelled)) | None => {}
        }
    }

    fn note_file_of_copy(&mut self, index: usize) {
        let row = &mut self.rows[index];
        let fingerprint = self.in_lab.copy(index).map(|copy| copy.source.fingerprint);
        row.files.extend(
            fingerprint
                .map(|fingerprint| SavedFile { path: row.program.path.clone(), fingerprint }),
        );
    }

    /// The folder is only looked at while its table is in sight.
    pub fn monitor_folder(&mut self, is_shown: bool, app: &AppContext) {
        let is_wanted = is_shown && !self.is_checking() && !self.is_temporary();
        let Some(class) = self.handed_in.as_ref().filter(|_| is_wanted) else {
            self.monitor = None;
            return;
        };
        let start = || ClassMonitor::start(class.path.clone(), &self.rows, app.wake.clone());
        let monitor = self.monitor.get_or_insert_with(start);
        if let Some(FolderChanges { edited, latecomers }) = monitor.poll() {
            self.latecomers = latecomers;
            self.in_lab.note_change();
            for (index, row) in self.rows.iter_mut().enumerate() {
                row.is_edited = edited.contains(&index);
            }
        }
    }

    fn count(&self, is_counted: impl Fn(Standing) -> bool) -> usize {
        let checked = self.rows.iter().filter_map(Row::current);
        checked.filter(|checked| is_counted(checked.verdict.standing)).count()
    }

    /// The card, and what its button asks for.
    fn card(&self, lab: Option<&OpenLab>) -> Option<(Card, ProgramCommand)> {
        let count = self.rows.len();
        let programs = self.rows.iter().filter(|row| row.program.is_program()).count();
        let done = self.count_done(lab);
        let edited = self.rows.iter().filter(|row| row.is_edited).count();
        let card = |look, sentences| Card { look, sentences, action: None };
        if let Some(cause) = &self.failure {
            return Some((
                Card::not_run(cause, self.language(lab)),
                ProgramCommand::AskForInterpreter(self.language(lab)),
            ));
        }
        let tally = message!(
            "class-tally",
            right = self.count(|standing| standing == Standing::Ok),
            faults = self.count(|standing| standing.fault().is_some()),
            unfinished = self.count(|standing| standing == Standing::Unfinished),
            unknown = self.count(|standing| standing == Standing::Unknown)
        );
        let tally = if lab.is_some() {
            message!("class-progress", done = done, count = count)
        } else {
            tally
        };
        let card = match &self.handed_in {
            None => card(
                Look::plain(Icon::Users),
                vec![message!("class-welcome"), message!("class-welcome-why")],
            ),
            _ if self.is_checking() => card(
                Look::plain(Icon::Hourglass),
                [message!("class-progress", done = done, count = count)]
                    .into_iter()
                    .chain(lab.is_none().then_some(tally))
                    .collect(),
            ),
            _ if done == 0 => card(
                Look::warning(Icon::ShieldAlert),
                vec![message!("class-warning", count = programs), message!("class-warning-why")],
            ),
            _ if lab.is_none() && self.is_outdated() => card(
                Look::warning(Icon::RotateCw),
                vec![message!("class-outdated"), message!("class-outdated-why")],
            ),
            Some(class) if self.latecomers > 0 => {
                let sentences = vec![tally, message!("class-latecomers", count = self.latecomers)];
                let action = Some(Action::new(Icon::RotateCw, message!("class-reopen")));
                let card = Card { look: Look::warning(Icon::Users), sentences, action };
                return Some((card, ProgramCommand::OpenFolder(class.path.clone())));
            }
            _ if edited > 0 => card(
                Look::warning(Icon::RotateCw),
                vec![tally, message!("class-edited", count = edited)],
            ),
            _ if done < count => card(
                Look::plain(Icon::Users),
                vec![tally, message!("class-stopped", count = count - done)],
            ),
            // The table says it all.
            _ if lab.is_some() => return None,
            _ => card(Look::plain(Icon::Users), vec![tally, message!("class-done-why")]),
        };
        Some((card, ProgramCommand::AskForFolder))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        lab: Option<&OpenLab>,
        app: &mut AppContext,
    ) -> Option<Chosen> {
        if lab.is_none() {
            self.settings.inputs.show_answers(ui, &mut room, &mut app.commands);
        }
        if let Some((card, command)) = self.card(lab)
            && card.show(ui, &mut room)
        {
            app.commands.push(Command::Program(command));
        }
        if let Some(open) = lab.filter(|_| self.has_programs()) {
            let (shown, current) = self.in_lab.shown(&self.rows, open);
            let cell =
                ClassGrid { lab: &open.lab, rows: &shown.rows, topics: &shown.topics, current }
                    .show(ui, room)?;
            let row = shown.rows.get(cell.row)?;
            return Some(Chosen::Question {
                student: row.name.clone(),
                copy: row.copy.clone().ok()?,
                index: cell.question,
            });
        }
        panel::paint_card(ui, room);
        let table = &mut panel::region(ui, "table", room);
        if self.is_outdated() {
            table.multiply_opacity(OPACITY_WHEN_OUTDATED);
        }
        let clicked = class_table::show(table, &self.rows, &mut self.current)?;
        self.rows[clicked].checked.clone().filter(|checked| checked.run.is_some()).map(Chosen::Run)
    }
}
