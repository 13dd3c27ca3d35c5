//! The Export menu, and the making of a file off the window's thread.

use std::path::PathBuf;

use egui::Ui;

use super::working_copy::file_name;
use super::{AppContext, Command};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::export::{Format, Page, Subject};
use crate::i18n::Message;
use crate::message;
use crate::model::Difficulty;
use crate::widgets::UiExt;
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
    fn label(self) -> Message {
        let format = self.format.extension().to_uppercase();
        match self.subject {
            Subject::Board => message!("export-board", format = format),
            Subject::Tree => message!("export-tree", format = format),
            Subject::Worksheet => message!("export-worksheet", format = format),
            Subject::Puzzles => message!("export-puzzles", difficulty = self.difficulty.label()),
        }
    }

    pub fn menu(ui: &mut Ui, has_tree: bool, has_puzzles: bool, app: &mut AppContext) {
        ui.dropdown(&ui.tr(message!("export")), 0.0, |ui| {
            let mut entry = |ui: &mut Ui, subject, format, difficulty| {
                let export = Self { subject, format, difficulty };
                if ui.tr_button(export.label()) {
                    app.commands.push(Command::Export(export));
                }
            };
            for (subject, enabled) in [(Subject::Board, true), (Subject::Tree, has_tree)] {
                ui.add_enabled_ui(enabled, |ui| {
                    Format::ALL.map(|format| entry(ui, subject, format, Difficulty::Medium))
                });
                ui.separator();
            }
            entry(ui, Subject::Worksheet, Format::Pdf, Difficulty::Medium);
            for difficulty in Difficulty::ALL.into_iter().filter(|_| has_puzzles) {
                entry(ui, Subject::Puzzles, Format::Pdf, difficulty);
            }
        });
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
