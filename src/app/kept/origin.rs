//! Where a document comes from, and how it stands to its file.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use super::Content;
use super::working_copy::WorkingCopy;
use crate::document::{Fingerprint, Inspection, SavedFile};
use crate::i18n::Message;

/// All the steps of a document share its origin, so that undoing an Open brings back its file.
pub type SharedOrigin<T> = Rc<RefCell<Origin<T>>>;

#[derive(Clone)]
pub struct Origin<T> {
    pub file: Option<SavedFile>,
    /// The document as it was last read or saved.
    baseline: T,
    /// False if no file is known to hold the baseline, and it cannot be had again.
    is_baseline_safe: bool,
    /// What the file holds now, if something else has changed it.
    pub change: Option<DiskChange<T>>,
    pub provenance: Provenance,
    /// What the user has agreed to let the next save replace.
    pub overwritten: Option<Overwritten>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwritten {
    /// Another version of the document, which has gone to the replaced ones.
    Version,
    /// A text that could not be read. It may still hold work, so the save first sets a copy aside.
    UnreadableText,
}

/// How the document came into the window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    /// The document was made, opened or saved here.
    Window,
    /// The document was taken from its file after a change outside.
    OutsideChange,
    ReplacedVersions,
}

#[derive(Clone)]
pub struct DiskChange<T> {
    pub fingerprint: Fingerprint,
    pub document: Result<T, Unusable>,
}

/// Why a changed file cannot be shown in the document's place.
#[derive(Clone)]
pub enum Unusable {
    Unreadable(Message),
    AnotherProblem,
}

impl<T> From<Inspection<T>> for DiskChange<T> {
    fn from(Inspection { fingerprint, contents }: Inspection<T>) -> Self {
        Self { fingerprint, document: contents.map_err(Unusable::Unreadable) }
    }
}

impl<T: Content> Origin<T> {
    pub fn of(copy: &WorkingCopy<T>) -> Self {
        Self {
            file: copy.file.clone(),
            baseline: copy.document.clone(),
            is_baseline_safe: !copy.is_unsaved,
            change: None,
            provenance: Provenance::Window,
            overwritten: None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn overwritten_at(&self, path: &Path) -> Option<Overwritten> {
        self.overwritten.filter(|_| self.path() == Some(path))
    }

    pub fn is_edited(&self, document: &T) -> bool {
        !self.is_baseline_safe || !self.baseline.says_the_same_as(document)
    }

    pub fn copy_of(&self, document: &T) -> WorkingCopy<T> {
        WorkingCopy {
            document: document.with_comments_of(&self.baseline),
            file: self.file.clone(),
            is_unsaved: self.is_edited(document),
        }
    }

    /// The file, with what it held at the last look.
    pub fn last_seen(&self) -> Option<SavedFile> {
        let mut file = self.file.clone()?;
        if let Some(change) = &self.change {
            file.fingerprint = change.fingerprint;
        }
        Some(file)
    }

    /// What the file holds, if that is known and can be read.
    pub fn on_disk(&self) -> Option<WorkingCopy<T>> {
        let document = match &self.change {
            Some(change) => change.document.as_ref().ok()?,
            None if self.is_baseline_safe => &self.baseline,
            None => return None,
        };
        Some(WorkingCopy::opened(document.clone(), Some(self.last_seen()?)))
    }

    /// A change that saving would destroy. A file that has gone is simply written again.
    pub fn conflict(&self) -> Option<&DiskChange<T>> {
        self.change.as_ref().filter(|change| change.fingerprint != Fingerprint::Missing)
    }

    /// Takes in what the file holds now. New spacing or comments are no change, nor is a file that
    /// has come to hold `document`, the one on screen.
    pub fn take_in(&mut self, mut change: DiskChange<T>, document: &T) {
        if self.file.as_ref().is_some_and(|file| file.fingerprint == change.fingerprint) {
            self.change = None;
            return;
        }
        if change.document.as_ref().is_ok_and(|on_disk| !document.is_replaceable_by(on_disk)) {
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

    /// Makes what the file holds the baseline, and returns it if it could be read.
    pub fn accept_change(&mut self) -> Option<T> {
        let change = self.change.take()?;
        self.file.as_mut()?.fingerprint = change.fingerprint;
        self.overwritten = None;
        self.is_baseline_safe = change.document.is_ok();
        self.baseline = change.document.ok()?;
        Some(self.baseline.clone())
    }
}
