//! Asks for paths, starts the work on files there, and takes in its results.

use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Ui;

use super::App;
use crate::app::export::{self, Pages};
use crate::app::file_dialog::{Answer, PathQuestion};
use crate::app::reading::Opened;
use crate::app::tab::Destination;
use crate::app::working_copy::file_name;
use crate::app::{Command, Purpose};
use crate::error::Error;
use crate::export::Format;
use crate::i18n::Message;
use crate::message;
use crate::widgets::Notice;
use crate::worker::task::{Progress, Task};

/// What a path is being asked for.
pub enum Errand {
    Open,
    Attach,
    Save,
    /// With what to add to the file's name.
    SaveCopy(String),
    Export {
        pages: Pages,
        format: Format,
    },
}

pub struct Question {
    path: PathQuestion,
    errand: Errand,
    /// The tab that was in front. The question goes when it does.
    tab: usize,
}

impl Errand {
    fn purpose(&self) -> Purpose {
        match self {
            Self::Open | Self::Attach => Purpose::Open,
            Self::Save | Self::SaveCopy(_) => Purpose::Save { extension: "ron" },
            Self::Export { format, .. } => Purpose::Save { extension: format.extension() },
        }
    }

    fn title(&self) -> Message {
        match self {
            Self::Open | Self::Attach => message!("open"),
            Self::Save | Self::SaveCopy(_) => message!("save"),
            Self::Export { .. } => message!("export"),
        }
    }
}

impl App {
    pub(super) fn is_asking(&self) -> bool {
        self.question.as_ref().is_some_and(|question| question.path.is_modal())
    }

    pub(super) fn ask(&mut self, errand: Errand) {
        if self.is_asking() {
            return;
        }
        // Whatever went wrong with the last file, the user is now trying again.
        self.desk.notice = None;
        if let Some(question) = &mut self.question
            && discriminant(&question.errand) == discriminant(&errand)
            && question.path.insist(errand.purpose())
        {
            question.errand = errand;
            return;
        }
        let own_path = self.tabs.current().path();
        let files = own_path.iter().chain(self.settings.recent.first());
        let mut folders =
            Vec::from_iter(files.filter_map(|file| file.parent()).map(Path::to_owned));
        folders.extend_from_slice(&self.surroundings.user_folders);
        let name = self.suggested_name(&errand, own_path.as_deref());
        let wake = self.desk.wake.clone();
        let path = PathQuestion::ask(errand.purpose(), errand.title(), folders, name, wake);
        self.question = Some(Question { path, errand, tab: self.tabs.rank() });
    }

    fn suggested_name(&self, errand: &Errand, own_path: Option<&Path>) -> PathBuf {
        let stem = own_path.and_then(Path::file_stem);
        let mut name = stem.unwrap_or(self.tabs.current().name().as_ref()).to_owned();
        if let Errand::SaveCopy(suffix) = errand {
            name.push(format!(" ({suffix})"));
        }
        let extension = match errand {
            Errand::Attach => "txt",
            Errand::Export { format, .. } => format.extension(),
            _ => "ron",
        };
        PathBuf::from(name).with_added_extension(extension)
    }

    pub(super) fn follow_question(&mut self, ui: &mut Ui) {
        let Some(mut question) = self.question.take() else { return };
        if question.tab != self.tabs.rank() && !question.path.is_modal() {
            return;
        }
        let answer = question.path.show(ui, &self.surroundings.picker);
        self.abandoned_dialogs.extend(question.path.abandoned.take());
        match answer {
            None => self.question = Some(question),
            Some(Answer::Cancelled) => ui.ctx().request_repaint(),
            Some(Answer::Chosen(path)) => self.run_errand(question, path),
        }
    }

    fn run_errand(&mut self, question: Question, path: PathBuf) {
        let tab = &mut self.tabs.all[question.tab];
        match question.errand {
            Errand::Open => self.desk.commands.push(Command::OpenPath(path)),
            Errand::Attach => tab.attach(path, &self.desk),
            Errand::Save | Errand::SaveCopy(_) => {
                let path = std::path::absolute(&path).unwrap_or(path);
                tab.save(Destination::Chosen(path), &mut self.desk);
            }
            Errand::Export { pages, format } => {
                self.exporting.push(export::start(pages, format, path, self.desk.wake.clone()));
            }
        }
    }

    /// Someone who finds such a dialog again and presses Save must not think that it has saved.
    pub(super) fn follow_abandoned_dialogs(&mut self) {
        for dialog in std::mem::take(&mut self.abandoned_dialogs) {
            let Some(picked) = dialog.poll() else {
                self.abandoned_dialogs.push(dialog);
                continue;
            };
            if let Some(path) = picked.path {
                let cause = message!("dialog-abandoned", file = file_name(&path));
                self.desk.notice = Some(Notice::failed_write(cause));
            }
        }
    }

    pub(super) fn follow_readings(&mut self) {
        // The board that a dialog is about to save must not be replaced behind it.
        if self.is_asking() {
            return;
        }
        while let Some(result) = self.reading.front().and_then(Task::poll) {
            self.reading.pop_front();
            match result {
                Ok(Opened { problem, path, boards }) => {
                    self.tabs.turn(problem);
                    self.tabs.current_mut().open(boards, &mut self.desk);
                    if let Some(path) = path {
                        self.settings.remember(&path);
                    }
                }
                Err(Error::Failed(cause)) => self.desk.notice = Some(Notice::failure(cause)),
                Err(Error::Cancelled) => {}
            }
        }
    }

    pub(super) fn follow_exports(&mut self) {
        for export in std::mem::take(&mut self.exporting) {
            match export.poll() {
                None => self.exporting.push(export),
                Some(Ok(path)) => self.desk.report_saved(&path),
                Some(Err(Error::Failed(cause))) => self.desk.report_failed_write(cause),
                Some(Err(Error::Cancelled)) => {}
            }
        }
    }

    /// The saves and the exports under way.
    pub(super) fn writing(&self) -> Vec<Arc<Progress>> {
        let saves = self.tabs.all.iter().filter_map(|tab| tab.saving());
        saves.chain(self.exporting.iter().map(Task::progress)).collect()
    }

    pub(super) fn tasks(&self) -> Vec<Arc<Progress>> {
        let mut tasks = self.writing();
        tasks.extend(self.reading.front().map(Task::progress));
        tasks.extend(self.tabs.all.iter().flat_map(|tab| tab.other_tasks()));
        tasks
    }
}
