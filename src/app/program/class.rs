//! A folder of programs: the list of them, and their check.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use egui::{Rect, Ui};

use super::class_monitor::{ClassMonitor, FolderChanges};
use super::inputs::Inputs;
use super::verdict_card::{Card, Look};
use super::{ProgramCommand, class_table};
use crate::app::kept::file_name;
use crate::app::{AppContext, Command};
use crate::error::Error;
use crate::i18n::{Localizer, Message};
use crate::io::{disk, own_files};
use crate::message;
use crate::program::checking::{Checked, Checker};
use crate::program::folder::{ProgramFile, programs_in};
use crate::program::language::USUAL;
use crate::program::running::Version;
use crate::program::{Hints, ReadAs, Standing};
use crate::widgets::{Action, Icon, Notice, panel};
use crate::worker::task::{Task, TaskProgress};

const OPACITY_WHEN_OUTDATED: f32 = 0.4;

pub struct Row {
    pub program: ProgramFile,
    /// The result of the check, or `None` until the program has been run.
    pub checked: Option<Arc<Checked>>,
    /// Whether the program's file, or one that it uses, has changed since it was run.
    pub is_edited: bool,
}

impl Row {
    pub fn new(program: ProgramFile) -> Self {
        Self { program, checked: None, is_edited: false }
    }

    /// The result of the check, unless the program has been edited since.
    pub fn current(&self) -> Option<&Checked> {
        self.checked.as_deref().filter(|_| !self.is_edited)
    }
}

struct FolderContents {
    folder: PathBuf,
    programs: Vec<ProgramFile>,
}

/// A row that is ready, with its index.
type Ready = (usize, Checked);

/// What the user sets for a whole class, and on which its verdicts depend.
#[derive(Clone, Default)]
pub struct CheckSettings {
    pub inputs: Inputs,
    pub read_as: ReadAs,
}

#[derive(Default)]
pub struct Class {
    folder: Option<PathBuf>,
    rows: Vec<Row>,
    /// The index of the row that was last opened, or that the arrows have led to.
    current: Option<usize>,
    /// The settings of the next check.
    pub settings: CheckSettings,
    /// The settings under which the rows got their verdicts.
    pub checked_with: CheckSettings,
    /// Why the last check could not take place.
    pub failure: Option<Message>,
    listing: Option<Task<FolderContents>>,
    /// Whether the folder being listed is the last session's, which is forgotten if it has gone.
    is_restoring: bool,
    checking: Option<Task<()>>,
    monitor: Option<ClassMonitor>,
    /// How many files have come since the folder was listed.
    latecomers: usize,
    arrivals: Option<Receiver<Ready>>,
}

impl Class {
    pub fn name(&self) -> Option<String> {
        self.folder.as_deref().map(file_name)
    }

    pub fn has_programs(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        self.rows.iter().any(|row| row.checked.is_some())
    }

    /// Whether the verdicts were given under other settings than those in sight.
    pub fn is_outdated(&self) -> bool {
        let is_same = self.settings.read_as == self.checked_with.read_as
            && self.settings.inputs.options() == self.checked_with.inputs.options();
        self.has_rows() && !is_same
    }

    /// The versions of the interpreters that have run the programs.
    pub fn versions(&self) -> BTreeSet<Version> {
        let releases = self.rows.iter().filter_map(|row| row.checked.as_ref()?.run_by());
        releases.map(|release| release.version).collect()
    }

    pub fn is_checking(&self) -> bool {
        self.checking.is_some()
    }

    pub fn tasks(&self) -> impl Iterator<Item = Arc<TaskProgress>> {
        self.listing.iter().map(Task::progress).chain(self.checking.iter().map(Task::progress))
    }

    pub fn as_cells(&self, localizer: Localizer) -> String {
        class_table::as_cells(&self.rows, localizer)
    }

    /// Lists the folder's programs, and runs none.
    pub fn open(&mut self, folder: PathBuf, app: &AppContext) {
        let title = message!("task-opening", file = file_name(&folder));
        self.listing = Some(Task::start(title, app.wake.clone(), move |_| {
            Ok(FolderContents { programs: programs_in(&folder, &folder)?, folder: disk::absolute(&folder) })
        }));
        self.is_restoring = false;
    }

    pub fn restore(&mut self, app: &AppContext) {
        let is_empty = self.folder.is_none() && self.listing.is_none();
        if let Some(folder) = app.program.folder.clone().filter(|_| is_empty) {
            self.open(folder, app);
            self.is_restoring = true;
        }
    }

    /// Runs the programs that are listed, and no file that has come since.
    pub fn check(&mut self, app: &AppContext) {
        let programs = Vec::from_iter(self.rows.iter().map(|row| row.program.clone()));
        let chosen = app.program.interpreter.clone();
        self.checked_with = self.settings.clone();
        let options = self.settings.inputs.options();
        let hints = Hints { read_as: self.settings.read_as, ..Hints::default() };
        let (sender, arrivals) = channel();
        let wake = app.wake.clone();
        self.rows = programs.iter().cloned().map(Row::new).collect();
        self.monitor = None;
        self.failure = None;
        self.arrivals = Some(arrivals);
        self.checking =
            Some(Task::start(message!("class-task"), app.wake.clone(), move |progress| {
                let cancel_check = || progress.check_cancelled();
                let interpreter = USUAL.find(chosen.as_deref(), &cancel_check)?;
                let mut done = 0;
                Checker { interpreter, options, hints }.check_all(
                    &programs,
                    &cancel_check,
                    &mut |index, checked| {
                        done += 1;
                        progress.set_share(done as f32 / programs.len() as f32);
                        // The table is gone if another folder has been opened.
                        sender.send((index, checked)).ok();
                        wake();
                    },
                );
                Ok(())
            }));
    }

    /// Stops the check, and keeps the rows that are ready.
    pub fn stop(&mut self) {
        self.checking = None;
    }

    pub fn poll(&mut self, app: &mut AppContext) {
        if let Some(Err(Error::Failed(cause))) = Task::take_result(&mut self.checking) {
            self.failure = Some(cause);
        }
        for (index, checked) in self.arrivals.iter().flat_map(Receiver::try_iter) {
            self.rows[index].checked = Some(Arc::new(checked));
            // The monitor does not know the files of this row's check, so it starts again.
            self.monitor = None;
        }
        match Task::take_result(&mut self.listing) {
            Some(Ok(FolderContents { folder, programs })) => {
                app.program.folder = own_files::can_hold(&folder).then(|| folder.clone());
                let rows = programs.into_iter().map(Row::new).collect();
                let inputs = std::mem::take(&mut self.settings.inputs);
                let settings = CheckSettings { inputs, read_as: ReadAs::default() };
                *self = Self { folder: Some(folder), rows, settings, ..Self::default() };
            }
            Some(Err(Error::Failed(_))) if self.is_restoring => app.program.folder = None,
            Some(Err(Error::Failed(cause))) => app.notice = Some(Notice::failure(cause)),
            Some(Err(Error::Cancelled)) | None => {}
        }
    }

    /// The folder is only looked at while its table is in sight.
    pub fn monitor_folder(&mut self, is_shown: bool, app: &AppContext) {
        let Some(folder) = self.folder.as_ref().filter(|_| is_shown && !self.is_checking()) else {
            self.monitor = None;
            return;
        };
        let start = || ClassMonitor::start(folder.clone(), &self.rows, app.wake.clone());
        let monitor = self.monitor.get_or_insert_with(start);
        if let Some(FolderChanges { edited, latecomers }) = monitor.poll() {
            self.latecomers = latecomers;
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
    fn card(&self) -> (Card, ProgramCommand) {
        let count = self.rows.len();
        let programs = self.rows.iter().filter(|row| row.program.is_program()).count();
        let done = self.rows.iter().filter(|row| row.checked.is_some()).count();
        let edited = self.rows.iter().filter(|row| row.is_edited).count();
        let card = |look, sentences| Card { look, sentences, action: None };
        if let Some(cause) = &self.failure {
            return (Card::not_run(cause), ProgramCommand::AskForInterpreter);
        }
        let tally = message!(
            "class-tally",
            right = self.count(|standing| standing == Standing::Ok),
            faults = self.count(|standing| standing.fault().is_some()),
            unfinished = self.count(|standing| standing == Standing::Unfinished),
            unknown = self.count(|standing| standing == Standing::Unknown)
        );
        let card = match &self.folder {
            None => card(
                Look::plain(Icon::Users),
                vec![message!("class-welcome"), message!("class-welcome-why")],
            ),
            _ if self.is_checking() => card(
                Look::plain(Icon::Hourglass),
                vec![message!("class-progress", done = done, count = count), tally],
            ),
            _ if done == 0 => card(
                Look::warning(Icon::ShieldAlert),
                vec![message!("class-warning", count = programs), message!("class-warning-why")],
            ),
            _ if self.is_outdated() => card(
                Look::warning(Icon::RotateCw),
                vec![message!("class-outdated"), message!("class-outdated-why")],
            ),
            Some(folder) if self.latecomers > 0 => {
                let sentences = vec![tally, message!("class-latecomers", count = self.latecomers)];
                let action = Some(Action::new(Icon::RotateCw, message!("class-reopen")));
                let card = Card { look: Look::warning(Icon::Users), sentences, action };
                return (card, ProgramCommand::OpenFolder(folder.clone()));
            }
            _ if edited > 0 => card(
                Look::warning(Icon::RotateCw),
                vec![tally, message!("class-edited", count = edited)],
            ),
            _ if done < count => card(
                Look::plain(Icon::Users),
                vec![tally, message!("class-stopped", count = count - done)],
            ),
            _ => card(Look::plain(Icon::Users), vec![tally, message!("class-done-why")]),
        };
        (card, ProgramCommand::AskForFolder)
    }

    /// Returns the row that the user wants to watch.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        app: &mut AppContext,
    ) -> Option<Arc<Checked>> {
        self.settings.inputs.show_answers(ui, &mut room, &mut app.commands);
        let (card, command) = self.card();
        if card.show(ui, &mut room) {
            app.commands.push(Command::Program(command));
        }
        panel::paint_card(ui, room);
        let table = &mut panel::region(ui, "table", room);
        if self.is_outdated() {
            table.multiply_opacity(OPACITY_WHEN_OUTDATED);
        }
        let clicked = class_table::show(table, &self.rows, &mut self.current)?;
        self.rows[clicked].checked.clone().filter(|checked| checked.run.is_some())
    }
}
