//! The Export menu, and the making of a file off the window's thread.

use std::path::PathBuf;

use egui::Ui;

use super::Command;
use super::tab::AnyTab;
use super::working_copy::file_name;
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::export::{Format, Page, Subject};
use crate::i18n::Message;
use crate::message;
use crate::model::Difficulty;
use crate::worker::Wake;
use crate::worker::task::{Task, write_file};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Export {
    pub subject: Subject,
    pub format: Format,
    pub difficulty: Difficulty,
}

/// What to print, as it was when the user asked.
pub type Pages = Box<dyn FnOnce(CancelCheck) -> Result<Vec<Page>, Error> + Send>;

impl Export {
    pub fn label(self) -> Message {
        let format = self.format.extension().to_uppercase();
        match self.subject {
            Subject::Board => message!("export-board", format = format),
            Subject::Tree => message!("export-tree", format = format),
            Subject::Worksheet => message!("export-worksheet", format = format),
            Subject::Puzzles => message!("export-puzzles", difficulty = self.difficulty.label()),
        }
    }

    /// The entries of a menu.
    pub fn entries(ui: &mut Ui, tab: &dyn AnyTab, commands: &mut Vec<Command>) {
        let mut entry = |ui: &mut Ui, subject, format, difficulty| {
            let command = Command::Export(Self { subject, format, difficulty });
            let obstacle = tab.obstacle(&command);
            command.entry(ui, obstacle, commands);
        };
        for subject in [Subject::Board, Subject::Tree] {
            for format in Format::ALL {
                entry(ui, subject, format, Difficulty::Medium);
            }
            ui.separator();
        }
        entry(ui, Subject::Worksheet, Format::Pdf, Difficulty::Medium);
        for difficulty in Difficulty::ALL.into_iter().filter(|_| tab.has_generator()) {
            entry(ui, Subject::Puzzles, Format::Pdf, difficulty);
        }
    }
}

/// The task gives the path back once the file is written.
pub fn start(pages: Pages, format: Format, path: PathBuf, wake: Wake) -> Task<PathBuf> {
    Task::start(message!("task-exporting", file = file_name(&path)), wake, move |progress| {
        let pages = pages(&|| progress.check_cancelled())?;
        write_file(&path, &format.encode(&pages)?, progress)?;
        Ok(path)
    })
}
