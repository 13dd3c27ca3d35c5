//! What the shell can ask of a problem's tab besides: all that has to do with its document.

use super::{BoardTab, View};
use crate::app::AppContext;
use crate::app::attempts::Attempts;
use crate::app::kept::{KeptDocument, WorkingCopy, file_name};
use crate::app::reading::{OpenedBoards, PlainText, TextImporter, cannot_paste};
use crate::document::Document;
use crate::i18n::Message;
use crate::io::{cannot_open, disk};
use crate::message;
use crate::problems::text_form;
use crate::widgets::TextImport;
use crate::worker::task::Task;

/// Each count grows with every change that the autosave must write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Revision {
    pub document: u64,
    pub attempts: u64,
}

impl BoardTab {
    /// The names of the forms that the board can be copied in.
    pub fn forms(&self) -> Vec<Message> {
        let Some(text) = text_form(self.problem()) else { return Vec::new() };
        text.forms.iter().map(|form| form.label.clone()).collect()
    }

    /// Puts what was opened or pasted on the board.
    pub fn open(&mut self, boards: OpenedBoards, app: &mut AppContext) {
        match boards {
            OpenedBoards::Document(copy) => self.replace(copy, None, app),
            OpenedBoards::Puzzles(list) => {
                self.set_view(View::SetUp);
                self.replace(list.board(), None, app);
                self.puzzles.open(list);
            }
            OpenedBoards::Attachment(text) => self.attach(text, app),
        }
    }

    /// Puts a replaced board back.
    pub fn bring_back(&mut self, copy: WorkingCopy<Document>, app: &mut AppContext) {
        self.replace(WorkingCopy { is_unsaved: true, ..copy }, None, app);
        self.document.mark_brought_back();
    }

    /// Starts from the last session's board, with nothing to undo.
    pub fn restore(&mut self, copy: WorkingCopy<Document>) {
        self.document = KeptDocument::new(copy);
        self.editor.follow(&self.document.draft.board);
    }

    pub fn text_importer(&self, is_in_front: bool) -> Option<TextImporter> {
        Some(TextImporter { problem: self.problem().name, import: self.info.import?, is_in_front })
    }

    /// Reads a text for the editor.
    pub fn attach(&mut self, text: PlainText, app: &AppContext) {
        let Some(TextImport { read, .. }) = self.info.import else { return };
        let title = match &text {
            PlainText::File(path) => message!("task-opening", file = file_name(path)),
            PlainText::Pasted(_) => message!("task-pasting"),
        };
        self.attaching = Some(Task::start(title, app.wake.clone(), move |_| {
            Ok(match text {
                PlainText::File(path) => disk::read_text(&path)
                    .and_then(|text| read(&text))
                    .map_err(cannot_open(&path))?,
                PlainText::Pasted(text) => read(&text).map_err(cannot_paste)?,
            })
        }));
    }

    /// Notes that a scene has taken the board, so that its edits are safe.
    pub fn mark_taken(&mut self) {
        self.document.mark_kept_elsewhere();
    }

    pub fn stop_solving(&mut self) {
        self.solve_panel.stop();
    }

    pub fn revision(&self) -> Revision {
        Revision { document: self.document.revision, attempts: self.play.attempts.revision }
    }

    pub fn attempts(&self) -> &Attempts {
        &self.play.attempts
    }

    pub fn restore_attempts(&mut self, attempts: Attempts) {
        self.play.attempts = attempts;
    }

    pub fn working_copy(&self) -> WorkingCopy<Document> {
        self.document.working_copy()
    }

    pub fn has_displaced(&self) -> bool {
        !self.document.displaced.is_empty()
    }

    pub(super) fn take_displaced_boards(&mut self) -> Vec<WorkingCopy<Document>> {
        std::mem::take(&mut self.document.displaced)
    }
}
