//! A document that Ariane keeps for the user, be it a board, a lesson, a program or a lab: its
//! steps of Undo, its saves, what happens when its file is changed outside, and the versions that
//! it lets go of.
//!
//! Invariant: work that no file holds is never dropped. It goes to the replaced versions.

mod content;
mod file_monitor;
mod origin;
mod outside_change;
mod saving;
mod undo;
mod working_copy;

use std::cell::{Ref, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

pub use self::content::{Content, DocumentKind};
use self::file_monitor::FileMonitor;
pub use self::file_monitor::MonitoredFile;
pub use self::origin::DiskChange;
use self::origin::{Origin, Provenance, SharedOrigin};
pub use self::saving::Destination;
use self::saving::Saves;
pub use self::undo::UndoStack;
pub use self::working_copy::{AnyCopy, WorkingCopy, file_name};
use super::AppContext;

/// One step of Undo.
struct Step<T: Content> {
    content: T,
    origin: SharedOrigin<T>,
    label: T::Label,
    /// Whether this step took the file's version after a change outside.
    is_reloaded: bool,
}

impl<T: Content> Step<T> {
    fn first(copy: WorkingCopy<T>, label: T::Label) -> Self {
        let origin = Rc::new(RefCell::new(Origin::of(&copy)));
        Self { content: copy.document, origin, label, is_reloaded: false }
    }
}

/// What has happened to a document that its owner may have to act on.
pub enum FileEvent<T> {
    Saved,
    /// The document has been saved under another name, and its former file holds this.
    LeftBehind(WorkingCopy<T>),
    /// The file's version has taken the place of this one.
    Reloaded(WorkingCopy<T>),
    /// The file has been moved or deleted, or its drive is unplugged.
    Gone,
    /// The user has chosen to overwrite the changed file, and the owner must now save.
    OverwriteChosen,
}

pub struct KeptDocument<T: Content> {
    /// Editors change this in place. [`Self::commit`] then makes a step of Undo.
    pub draft: T,
    steps: UndoStack<Step<T>>,
    /// The text field of the last step, which further typing there joins.
    typing_in: Option<egui::Id>,
    saves: Saves<T>,
    monitor: Option<FileMonitor<T>>,
    events: Vec<FileEvent<T>>,
    /// This count grows with each change that the autosave must write.
    pub revision: u64,
    /// The unsaved versions that have been replaced, until the autosave takes them.
    pub displaced: Vec<WorkingCopy<T>>,
}

impl<T: Content> KeptDocument<T> {
    pub fn new(copy: WorkingCopy<T>) -> Self {
        Self {
            draft: copy.document.clone(),
            steps: UndoStack::new(Step::first(copy, T::Label::default())),
            typing_in: None,
            saves: Saves::default(),
            monitor: None,
            events: Vec::new(),
            revision: 0,
            displaced: Vec::new(),
        }
    }

    /// Returns a document with nothing to undo. It takes over this one's saves and unsaved work.
    pub fn hand_over_to(&mut self, copy: WorkingCopy<T>) -> Self {
        self.replace(copy.clone(), T::Label::default());
        let displaced = std::mem::take(&mut self.displaced);
        let saves = std::mem::take(&mut self.saves);
        Self { displaced, saves, revision: self.revision, ..Self::new(copy) }
    }

    /// Whether an unsaved version is on its way to the replaced ones.
    pub fn has_displaced(&self) -> bool {
        !self.displaced.is_empty()
    }

    /// The document as it was before the changes to the draft.
    pub fn committed(&self) -> &T {
        &self.steps.present.content
    }

    /// Records any change to the draft. `field` is the text field that it was typed in, if any.
    pub fn commit(&mut self, label: T::Label, field: Option<egui::Id>) {
        if self.draft == *self.committed() {
            return;
        }
        let content = self.draft.clone();
        if field.is_some() && field == self.typing_in {
            self.steps.present.content = content;
        } else {
            let origin = self.steps.present.origin.clone();
            self.steps.push(Step { content, origin, label, is_reloaded: false });
        }
        self.typing_in = field;
        self.revision += 1;
    }

    /// Takes back the changes to the draft, and returns what they had made.
    pub fn revert_draft(&mut self) -> T {
        std::mem::replace(&mut self.draft, self.steps.present.content.clone())
    }

    /// Turns to another document, as a step of Undo.
    pub fn replace(&mut self, copy: WorkingCopy<T>, label: T::Label) {
        // The same document again would make a step of Undo in which nothing is seen to change.
        if copy == self.working_copy() && label == *self.label() {
            return;
        }
        let is_as_on_disk = !copy.is_unsaved;
        self.travel(|steps| steps.push(Step::first(copy, label)));
        if is_as_on_disk {
            self.share_with_namesakes(&self.steps.present.origin);
        }
    }

    /// Notes that the document has been brought back from the replaced versions.
    pub fn mark_brought_back(&mut self) {
        self.steps.present.origin.borrow_mut().provenance = Provenance::ReplacedVersions;
    }

    /// Notes that a document with no file is now held by another, such as a board by a lesson.
    pub fn mark_kept_elsewhere(&mut self) {
        if self.path().is_none() {
            let origin = Origin::of(&WorkingCopy::untitled(self.draft.clone()));
            self.steps.present.origin.replace(origin);
        }
    }

    /// Adds a version of this document to the replaced ones.
    pub fn displace(&mut self, content: &T) {
        let copy = self.origin().copy_of(content);
        self.displaced.push(WorkingCopy { is_unsaved: true, ..copy });
    }

    /// Returns true if that turns to another document, as when Open is undone.
    pub fn undo(&mut self) -> bool {
        // The next save would replace the text editor's version, which only Redo would then hold.
        if self.steps.present.is_reloaded && self.can_undo() {
            self.displace(&self.draft.clone());
        }
        self.travel(UndoStack::undo)
    }

    /// Returns true if that turns to another document.
    pub fn redo(&mut self) -> bool {
        self.travel(UndoStack::redo)
    }

    /// Every way of leaving a document comes through here, so that none loses unsaved work.
    fn travel(&mut self, go: impl FnOnce(&mut UndoStack<Step<T>>)) -> bool {
        let origin_before = self.steps.present.origin.clone();
        let before = WorkingCopy { is_unsaved: self.is_unsaved(), ..self.working_copy() };
        go(&mut self.steps);
        let is_another = !self.has_origin(&origin_before);
        if before.is_unsaved && is_another {
            self.displaced.push(before);
        }
        self.draft = self.committed().clone();
        self.typing_in = None;
        self.revision += 1;
        is_another
    }

    pub fn can_undo(&self) -> bool {
        self.steps.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.steps.can_redo()
    }

    /// The label of the present step.
    pub fn label(&self) -> &T::Label {
        &self.steps.present.label
    }

    fn origin(&self) -> Ref<'_, Origin<T>> {
        self.steps.present.origin.borrow()
    }

    fn has_origin(&self, origin: &SharedOrigin<T>) -> bool {
        Rc::ptr_eq(origin, &self.steps.present.origin)
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.origin().path().map(PathBuf::from)
    }

    pub fn file_name(&self) -> Option<String> {
        self.origin().path().map(file_name)
    }

    /// Whether the document differs from what was opened or last saved.
    pub fn is_edited(&self) -> bool {
        self.origin().is_edited(&self.draft)
    }

    /// Whether the document would be lost if the window let go of it.
    pub fn is_unsaved(&self) -> bool {
        self.origin().change.is_some() || self.is_edited()
    }

    /// A change on the disk does not make the copy unsaved: it is found again on the next use.
    pub fn working_copy(&self) -> WorkingCopy<T> {
        self.origin().copy_of(&self.draft)
    }

    /// A file that was opened twice has two origins. Both must know what it holds now, or Undo
    /// would take Ariane's own save for someone else's change.
    fn share_with_namesakes(&self, origin: &SharedOrigin<T>) {
        let known = origin.borrow().clone();
        for step in self.steps.states() {
            let is_namesake = known.path().is_some() && step.origin.borrow().path() == known.path();
            if is_namesake {
                step.origin.replace(known.clone());
            }
        }
    }

    /// Takes in the results of work on the file. The file is only looked at while `is_shown`.
    pub fn poll(&mut self, is_shown: bool, app: &mut AppContext) {
        self.follow_saves(app);
        self.monitor_file(is_shown, app);
    }

    pub fn take_events(&mut self) -> Vec<FileEvent<T>> {
        std::mem::take(&mut self.events)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;
    use crate::problems::queens::Queens;

    fn of_size(size: u16) -> WorkingCopy<Document> {
        WorkingCopy::untitled(Document::of(Queens::empty(size)))
    }

    #[test]
    fn typing_a_title_is_one_step_of_undo() {
        let mut document = KeptDocument::new(of_size(4));
        for title in ["M", "Mo", "Mon"] {
            document.draft.title = title.into();
            document.commit(None, Some(egui::Id::unique("title")));
            assert_eq!(&*document.committed().title, title);
        }
        document.undo();
        assert!(document.draft.title.is_empty() && !document.can_undo());
    }

    #[test]
    fn only_a_board_with_unsaved_edits_is_kept_when_replaced() {
        let mut document = KeptDocument::new(of_size(4));
        document.replace(of_size(5), None);
        document.draft.board.of_mut::<Queens>().size = 6;
        document.commit(None, None);
        document.replace(of_size(7), None);
        let kept = Vec::from_iter(
            document.displaced.iter().map(|copy| copy.document.board.of::<Queens>().size),
        );
        assert_eq!(kept, [6]);
    }
}
