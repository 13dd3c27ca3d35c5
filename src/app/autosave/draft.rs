//! A working copy in a file of Ariane's own. This is a released format.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::kept::{AnyCopy, Content, WorkingCopy};
use crate::document::{Fingerprint, SavedFile};
use crate::i18n::Message;
use crate::io::own_files;
use crate::io::own_files::Salvage;

#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    /// The text of the document, as a saved file would hold it.
    pub document: String,
    pub path: Option<PathBuf>,
    pub is_unsaved: bool,
    /// Drafts of version 1 have no fingerprint.
    #[serde(default)]
    pub fingerprint: Fingerprint,
}

impl Draft {
    /// `document` is the text of the copy's document.
    pub fn of<T>(copy: &WorkingCopy<T>, document: String) -> Self {
        // A document whose path cannot be kept comes back untitled.
        let file = copy.file.as_ref().filter(|file| own_files::can_hold(&file.path));
        Self {
            document,
            path: file.map(|file| file.path.clone()),
            is_unsaved: copy.is_unsaved,
            fingerprint: file.map_or(Fingerprint::Unknown, |file| file.fingerprint),
        }
    }

    /// `document` is what has been read from the draft's text.
    pub fn into_copy<T>(self, document: T) -> WorkingCopy<T> {
        let Self { path, is_unsaved, fingerprint, .. } = self;
        WorkingCopy { document, file: path.map(|path| SavedFile { path, fingerprint }), is_unsaved }
    }
}

/// Fails if the text could not be read back, so that the last one that can is not overwritten.
pub fn to_text<T: Content>(copy: &WorkingCopy<T>) -> Result<String, Message> {
    let draft = Draft::of(copy, copy.document.to_checked_text()?);
    Ok(ron::to_string(&draft).expect("a draft is plain data"))
}

/// The document comes back whole or not at all.
pub fn parse<T: Content>(text: &str) -> Option<Salvage<WorkingCopy<T>>> {
    let draft: Draft = ron::from_str(text).ok()?;
    let document = T::parse(&draft.document).ok()?;
    Some(Salvage::whole(draft.into_copy(document)))
}

pub fn any_to_text(copy: &AnyCopy) -> Result<String, Message> {
    match copy {
        AnyCopy::Board(copy) => to_text(copy),
        AnyCopy::Lesson(copy) => to_text(copy),
        AnyCopy::Program(copy) => to_text(copy),
        AnyCopy::Lab(copy) => to_text(copy),
    }
}

pub fn parse_any(text: &str) -> Option<Salvage<AnyCopy>> {
    let board = parse(text).map(|board| AnyCopy::Board(board.value));
    let copy = board.or_else(|| parse(text).map(|lesson| AnyCopy::Lesson(lesson.value)));
    let copy = copy.or_else(|| parse(text).map(|lab| AnyCopy::Lab(lab.value)));
    copy.or_else(|| parse(text).map(|program| AnyCopy::Program(program.value))).map(Salvage::whole)
}
