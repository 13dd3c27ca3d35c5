//! A document as the window holds it, with the file that it belongs to. This is what passes
//! between the tabs, the readers of files, the autosave and the list of replaced versions.

use std::path::Path;

use crate::document::{Document, SavedFile};
use crate::lab::Lab;
use crate::lesson::Lesson;
use crate::model::ProblemInfo;
use crate::program::ProgramText;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

#[derive(Clone, PartialEq)]
pub struct WorkingCopy<T> {
    pub document: T,
    pub file: Option<SavedFile>,
    /// Whether the document holds work that no file does.
    pub is_unsaved: bool,
}

impl<T> WorkingCopy<T> {
    /// A copy of a document that can be had again, such as an empty one or an example.
    pub fn untitled(document: T) -> Self {
        Self { document, file: None, is_unsaved: false }
    }

    pub fn unsaved(document: T) -> Self {
        Self { document, file: None, is_unsaved: true }
    }

    /// A copy of a document that has just been read from `file`, or pasted if that is `None`.
    pub fn opened(document: T, file: Option<SavedFile>) -> Self {
        Self { document, is_unsaved: file.is_none(), file }
    }
}

impl WorkingCopy<Document> {
    pub fn problem(&self) -> &'static ProblemInfo {
        self.document.board.problem()
    }
}

#[derive(Clone, PartialEq)]
pub enum AnyCopy {
    Board(WorkingCopy<Document>),
    Lesson(WorkingCopy<Lesson>),
    Program(WorkingCopy<ProgramText>),
    Lab(WorkingCopy<Lab>),
}
