//! A document as the window holds it, with the file that it belongs to. This is what passes
//! between the tabs, the readers of files, the autosave and the list of replaced boards.

use std::path::Path;

use crate::document::{Document, Envelope, SavedFile};
use crate::i18n::Message;
use crate::model::ProblemInfo;
use crate::problems;
use crate::problems::editor::editor_of;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

#[derive(Clone, PartialEq)]
pub struct WorkingCopy {
    pub document: Document,
    pub file: Option<SavedFile>,
    /// Whether it holds work that no file does.
    pub is_unsaved: bool,
}

impl WorkingCopy {
    /// A board that can be had again: an empty one, an example, or a grid of a text file.
    pub fn untitled(document: Document) -> Self {
        Self { document, file: None, is_unsaved: false }
    }

    pub fn unsaved(document: Document) -> Self {
        Self { document, file: None, is_unsaved: true }
    }

    /// Reads the text of a RON file as a board of the problem that it names.
    pub fn parse(text: &str, file: Option<SavedFile>, is_unsaved: bool) -> Result<Self, Message> {
        let envelope = Envelope::new(text)?;
        let mut document = envelope.open(problems::ALL)?;
        if let Some(moves) = envelope.played() {
            let rules = editor_of(document.board.problem()).play;
            document.played = Some(rules.read(&document.board, moves)?.played());
        }
        Ok(Self { document, file, is_unsaved })
    }

    pub fn problem(&self) -> &'static ProblemInfo {
        self.document.board.problem()
    }
}
