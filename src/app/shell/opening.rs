//! Takes in the files and the pasted texts that have been read, and says what became of those that
//! were opened together.

use std::collections::{HashMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use super::App;
use crate::app::kept::WorkingCopy;
use crate::app::kept::file_name;
use crate::app::lessons::Stage;
use crate::app::program::ProgramCommand;
use crate::app::reading::{Opened, OpenedProgram};
use crate::app::{Command, reading};
use crate::error::Error;
use crate::i18n::{Message, joined, shortened};
use crate::lab::Lab;
use crate::lesson::PROGRAM;
use crate::message;
use crate::widgets::Notice;
use crate::worker::task::{Task, TaskProgress};

struct PendingRead {
    task: Task<Opened>,
    /// The file's name, or `None` for a pasted text.
    file_name: Option<String>,
}

/// The files and texts that have been asked for since there was last nothing to read.
#[derive(Default)]
pub struct Opening {
    /// The results are taken in the order in which the reads were asked for.
    waiting: VecDeque<PendingRead>,
    /// The name of the last file that has gone to each tab.
    shown: HashMap<&'static str, String>,
    /// The names of the files that a later one has replaced in their tab.
    replaced: Vec<String>,
    failures: Vec<Message>,
}

impl Opening {
    pub fn progress(&self) -> Option<Arc<TaskProgress>> {
        self.waiting.front().map(|reading| reading.task.progress())
    }

    fn note_shown(&mut self, tab: &'static str, file_name: Option<String>) {
        if let Some(name) = file_name {
            self.replaced.extend(self.shown.insert(tab, name));
        }
    }

    /// The status line holds one notice, so this one tells of every file that is not on screen.
    fn into_notice(self) -> Option<Notice> {
        const LONGEST_LIST: usize = 100;
        let replaced = (!self.replaced.is_empty()).then(|| {
            let files = shortened(&joined(&self.replaced, ", "), LONGEST_LIST);
            message!("several-files-replaced", count = self.replaced.len(), files = files)
        });
        let count = self.failures.len();
        let Some(mut failure) = self.failures.into_iter().next() else {
            return replaced.map(Notice::news);
        };
        if count > 1 {
            failure = message!("several-files-failed", count = count, cause = failure);
        }
        if let Some(replaced) = replaced {
            failure = message!("several-files-both", cause = failure, replaced = replaced);
        }
        Some(Notice::failure(failure))
    }
}

impl App {
    pub(super) fn open_file(&mut self, path: &Path) {
        let wake = self.shared.wake.clone();
        let task = reading::open(path.to_owned(), self.tabs.text_importer(), wake);
        self.opening.waiting.push_back(PendingRead { task, file_name: Some(file_name(path)) });
    }

    pub(super) fn open_pasted(&mut self, text: String) {
        let task = reading::paste(text, self.tabs.text_importer(), self.shared.wake.clone());
        self.opening.waiting.push_back(PendingRead { task, file_name: None });
    }

    pub(super) fn follow_readings(&mut self) {
        // The board that a dialog is about to save must not be replaced behind it.
        if self.is_asking() || self.is_choosing_export() {
            return;
        }
        while let Some(result) = self.opening.waiting.front().and_then(|first| first.task.poll()) {
            let file_name = self.opening.waiting.pop_front().and_then(|first| first.file_name);
            match result {
                Ok(opened) => {
                    self.opening.note_shown(opened.tab(), file_name);
                    self.take_opened(opened);
                }
                Err(Error::Failed(cause)) => self.opening.failures.push(cause),
                Err(Error::Cancelled) => {}
            }
        }
        if self.opening.waiting.is_empty()
            && let Some(notice) = std::mem::take(&mut self.opening).into_notice()
        {
            self.shared.notice = Some(notice);
        }
    }

    pub(super) fn open_program(&mut self, program: OpenedProgram) {
        if let Some(file) = &program.copy.file {
            self.settings.remember(&file.path);
        }
        self.turn_to(PROGRAM);
        if let Some(tab) = self.tabs.current_mut().program_mut() {
            tab.open(program, &mut self.shared);
        }
    }

    /// A lab always goes to the user's own tab, and not to a lesson's stand-in.
    pub(super) fn open_lab(&mut self, copy: WorkingCopy<Lab>) {
        self.turn_to(PROGRAM);
        self.tabs.own_program().open_lab(copy, &mut self.shared);
    }

    fn take_opened(&mut self, opened: Opened) {
        match opened {
            Opened::Lesson(copy) => {
                if let Some(file) = &copy.file {
                    self.settings.remember(&file.path);
                }
                let stage = &mut Stage { tabs: &mut self.tabs, app: &mut self.shared };
                self.lessons.take_opened(copy, stage);
            }
            Opened::Draft(draft) => {
                let stage = &mut Stage { tabs: &mut self.tabs, app: &mut self.shared };
                self.lessons.recover(draft, stage);
            }
            Opened::Program(program) => self.open_program(program),
            Opened::Lab(copy) => {
                if let Some(file) = &copy.file {
                    self.settings.remember(&file.path);
                }
                self.open_lab(copy);
            }
            Opened::Folder(path) => {
                self.turn_to(PROGRAM);
                let command = ProgramCommand::OpenFolder(path);
                let localizer = self.localizer();
                let tab = self.tabs.current_mut();
                tab.execute(Command::Program(command), localizer, &mut self.shared);
            }
            Opened::Boards { problem, path, boards } => {
                self.turn_to(problem);
                if let Some(tab) = self.tabs.current_mut().board_mut() {
                    tab.open(boards, &mut self.shared);
                }
                if let Some(path) = path {
                    self.settings.remember(&path);
                }
            }
        }
    }
}
