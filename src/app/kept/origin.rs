//! Where a document comes from, and how it stands to its file.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use super::working_copy::WorkingCopy;
use crate::document::{Comments, Document, Fingerprint, Inspection, SavedFile};
use crate::i18n::Message;

/// All the states of one document share it, so that undoing an Open brings back the right file.
pub type SharedOrigin = Rc<RefCell<Origin>>;

#[derive(Clone)]
pub struct Origin {
    pub file: Option<SavedFile>,
    /// The document as it was opened or last saved. Nothing if that is not known.
    baseline: Option<Document>,
    /// Only a text editor changes them, so Undo leaves them alone.
    comments: Comments,
    /// What the file holds now, if something else has changed it.
    pub change: Option<DiskChange>,
    pub source: Provenance,
    /// Whether the user has agreed to overwrite a text that could not be read. It may still hold
    /// their work, so the next save first sets a copy aside.
    pub must_set_file_aside: bool,
}

/// How the document came onto the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    /// It was made, opened or saved here.
    Window,
    /// It was taken from its file after a change outside.
    OutsideChange,
    ReplacedBoards,
}

#[derive(Clone)]
pub struct DiskChange {
    pub fingerprint: Fingerprint,
    pub document: Result<Document, Unusable>,
}

/// Why a changed file cannot be shown on its tab.
#[derive(Clone)]
pub enum Unusable {
    Unreadable(Message),
    AnotherProblem,
}

impl From<Inspection> for DiskChange {
    fn from(Inspection { fingerprint, text }: Inspection) -> Self {
        let document = match text.and_then(|text| WorkingCopy::parse(&text, None, false)) {
            Ok(copy) => Ok(copy.document),
            Err(cause) => Err(Unusable::Unreadable(cause)),
        };
        Self { fingerprint, document }
    }
}

impl Origin {
    pub fn of(copy: &WorkingCopy) -> Self {
        Self {
            file: copy.file.clone(),
            baseline: (!copy.is_unsaved).then(|| copy.document.clone()),
            comments: copy.document.comments.clone(),
            change: None,
            source: Provenance::Window,
            must_set_file_aside: false,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn is_edited(&self, document: &Document) -> bool {
        self.baseline.as_ref().is_none_or(|baseline| !baseline.says_the_same_as(document))
    }

    /// Whether the document would be lost if the window let go of it.
    pub fn is_unsaved(&self, document: &Document) -> bool {
        self.change.is_some() || self.is_edited(document)
    }

    pub fn with_comments(&self, document: &Document) -> Document {
        Document { comments: self.comments.clone(), ..document.clone() }
    }

    /// The file, with what it held at the last look.
    pub fn last_seen(&self) -> Option<SavedFile> {
        let mut file = self.file.clone()?;
        if let Some(change) = &self.change {
            file.fingerprint = change.fingerprint;
        }
        Some(file)
    }

    /// A change that saving would destroy. A file that has gone is simply written again.
    pub fn conflict(&self) -> Option<&DiskChange> {
        self.change.as_ref().filter(|change| change.fingerprint != Fingerprint::Missing)
    }

    /// Takes in what the file holds now. New spacing or comments are no change, nor is a file that
    /// has come to hold `document`, the one on screen.
    pub fn notice(&mut self, mut change: DiskChange, document: &Document) {
        if self.file.as_ref().is_some_and(|file| file.fingerprint == change.fingerprint) {
            self.change = None;
            return;
        }
        if change.document.as_ref().is_ok_and(|it| it.board.problem() != document.board.problem()) {
            change.document = Err(Unusable::AnotherProblem);
        }
        let is_harmless = change
            .document
            .as_ref()
            .is_ok_and(|on_disk| on_disk.says_the_same_as(document) || !self.is_edited(on_disk));
        self.change = Some(change);
        if is_harmless {
            self.accept_change();
        }
    }

    /// From now on, what the file holds is what the document is compared with. Returns that, if it
    /// could be read.
    pub fn accept_change(&mut self) -> Option<Document> {
        let change = self.change.take()?;
        self.file.as_mut()?.fingerprint = change.fingerprint;
        self.must_set_file_aside = change.document.is_err();
        self.baseline = change.document.ok();
        if let Some(on_disk) = &self.baseline {
            self.comments = on_disk.comments.clone();
        }
        self.baseline.clone()
    }
}
