//! One tab's document: its edits, its undo list, and the boards that it lets go of unsaved.

mod file_monitor;
mod origin;
mod undo;
mod working_copy;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

pub use self::file_monitor::{FileMonitor, MonitoredFile};
use self::origin::Origin;
pub use self::origin::{DiskChange, Provenance, SharedOrigin, Unusable};
pub use self::undo::UndoStack;
pub use self::working_copy::{WorkingCopy, file_name};
use crate::document::{Document, SavedFile};
use crate::i18n::Message;
use crate::model::Board;
use crate::problems::editor::editor_of;

struct State {
    document: Document,
    origin: SharedOrigin,
    /// The title of the example, until it is edited.
    example: Option<Message>,
    /// Whether it was taken from its file after a change outside.
    is_reloaded: bool,
}

impl State {
    fn new(copy: WorkingCopy, example: Option<Message>) -> Self {
        let origin = Rc::new(RefCell::new(Origin::of(&copy)));
        Self { document: copy.document, origin, example, is_reloaded: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Board,
    /// The title or the note.
    Text,
}

pub struct OpenDocument {
    /// What panels edit. [`Self::commit`] makes it a step of the history.
    pub draft: Document,
    undo_stack: UndoStack<State>,
    /// Whether the last step was typing in the title or the note, which further typing joins.
    is_typing: bool,
    /// Grows with each change that the autosave must hear of.
    pub revision: u64,
    /// Unsaved boards that have been replaced, until the autosave takes them.
    pub displaced: Vec<WorkingCopy>,
}

impl OpenDocument {
    pub fn new(copy: WorkingCopy) -> Self {
        Self {
            draft: copy.document.clone(),
            undo_stack: UndoStack::new(State::new(copy, None)),
            is_typing: false,
            revision: 0,
            displaced: Vec::new(),
        }
    }

    /// Records any change to the draft.
    pub fn commit(&mut self) -> Option<Edit> {
        if self.draft == self.undo_stack.present.document {
            return None;
        }
        let before = &self.undo_stack.present.document;
        if (editor_of(before.board.problem()).drops_work)(&before.board, &self.draft.board) {
            let document = self.origin().with_comments(before);
            let file = self.origin().file.clone();
            self.displaced.push(WorkingCopy { document, file, is_unsaved: true });
        }
        let present = &mut self.undo_stack.present;
        self.revision += 1;
        let edit =
            if self.draft.board == present.document.board { Edit::Text } else { Edit::Board };
        if edit == Edit::Board {
            self.draft.played = None;
            self.draft.watch = None;
        }
        let document = self.draft.clone();
        if edit == Edit::Text && self.is_typing {
            present.document = document;
        } else {
            let origin = present.origin.clone();
            self.undo_stack.push(State { document, origin, example: None, is_reloaded: false });
        }
        self.is_typing = edit == Edit::Text;
        Some(edit)
    }

    /// Takes back the changes to the draft, and returns the board that they had made.
    pub fn revert_draft(&mut self) -> Board {
        std::mem::replace(&mut self.draft, self.undo_stack.present.document.clone()).board
    }

    pub fn replace(&mut self, copy: WorkingCopy, example: Option<Message>) {
        // That would be a step of Undo in which nothing is seen to change.
        if copy == self.working_copy() && example.as_ref() == self.example() {
            return;
        }
        let is_as_on_disk = !copy.is_unsaved;
        self.travel(|undo_stack| undo_stack.push(State::new(copy, example)));
        if is_as_on_disk {
            self.share_with_namesakes(&self.shared_origin());
        }
    }

    pub fn undo(&mut self) {
        // The next save would replace the text editor's version, which only Redo would then hold.
        if self.undo_stack.present.is_reloaded && self.can_undo() {
            self.displaced.push(WorkingCopy { is_unsaved: true, ..self.working_copy() });
        }
        self.travel(UndoStack::undo);
    }

    pub fn redo(&mut self) {
        self.travel(UndoStack::redo);
    }

    /// Every way of leaving a document comes through here, so that none loses unsaved work.
    fn travel(&mut self, go: impl FnOnce(&mut UndoStack<State>)) {
        let origin_before = self.shared_origin();
        let before = WorkingCopy { is_unsaved: self.is_unsaved(), ..self.working_copy() };
        go(&mut self.undo_stack);
        if before.is_unsaved && !self.has_origin(&origin_before) {
            self.displaced.push(before);
        }
        self.draft = self.undo_stack.present.document.clone();
        self.is_typing = false;
        self.revision += 1;
    }

    pub fn can_undo(&self) -> bool {
        self.undo_stack.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo_stack.can_redo()
    }

    pub fn example(&self) -> Option<&Message> {
        self.undo_stack.present.example.as_ref()
    }

    pub fn origin(&self) -> Ref<'_, Origin> {
        self.undo_stack.present.origin.borrow()
    }

    pub fn shared_origin(&self) -> SharedOrigin {
        self.undo_stack.present.origin.clone()
    }

    pub fn has_origin(&self, origin: &SharedOrigin) -> bool {
        Rc::ptr_eq(origin, &self.undo_stack.present.origin)
    }

    pub fn is_edited(&self) -> bool {
        self.origin().is_edited(&self.draft)
    }

    pub fn is_unsaved(&self) -> bool {
        self.origin().is_unsaved(&self.draft)
    }

    /// A change on the disk does not count as unsaved here: it is found again when the copy is used.
    pub fn working_copy(&self) -> WorkingCopy {
        let origin = self.origin();
        WorkingCopy {
            document: origin.with_comments(&self.draft),
            file: origin.file.clone(),
            is_unsaved: origin.is_edited(&self.draft),
        }
    }

    /// `origin` is that of the document when it was given to be saved.
    pub fn mark_saved(&mut self, origin: &SharedOrigin, file: SavedFile, document: Document) {
        // Saving notes the moves, and the moment of Watch. That is no edit, and no step of Undo.
        let Document { played, watch, .. } = document.clone();
        let as_saved = Document { played, watch, ..self.draft.clone() };
        if self.has_origin(origin) && as_saved.says_the_same_as(&document) {
            self.undo_stack.present.document = as_saved.clone();
            self.draft = as_saved;
        }
        origin.replace(Origin::of(&WorkingCopy { document, file: Some(file), is_unsaved: false }));
        self.share_with_namesakes(origin);
        self.is_typing = false;
        self.revision += 1;
    }

    /// For a board with no file, that a lesson now holds.
    pub fn mark_kept_elsewhere(&mut self) {
        if self.origin().file.is_none() {
            self.shared_origin().replace(Origin::of(&WorkingCopy::untitled(self.draft.clone())));
        }
    }

    /// A file that was opened twice has two origins. Both must know what it holds now, or Undo
    /// would take Ariane's own save for someone else's change.
    fn share_with_namesakes(&self, origin: &SharedOrigin) {
        let known = origin.borrow().clone();
        for state in self.undo_stack.states() {
            let is_namesake =
                known.path().is_some() && state.origin.borrow().path() == known.path();
            if is_namesake {
                state.origin.replace(known.clone());
            }
        }
    }

    pub fn notice_change(&mut self, change: DiskChange) {
        self.undo_stack.present.origin.borrow_mut().notice(change, &self.draft);
        self.revision += 1;
    }

    /// Puts what the file now holds on the board, as a step of Undo.
    pub fn reload(&mut self) {
        let ours = self.working_copy();
        let origin = self.shared_origin();
        let Some(document) = origin.borrow_mut().accept_change() else { return };
        let source = std::mem::replace(&mut origin.borrow_mut().source, Provenance::OutsideChange);
        // The file no longer holds our version, even if we saved it. Those that a text editor
        // then saves one after the other would only push real work out of the replaced boards.
        if ours.is_unsaved || source != Provenance::OutsideChange {
            self.displaced.push(WorkingCopy { is_unsaved: true, ..ours });
        }
        self.travel(|undo_stack| {
            undo_stack.push(State { document, origin, example: None, is_reloaded: true })
        });
    }

    /// Lets the next save replace what the file now holds, which is kept with the replaced boards.
    pub fn allow_overwrite(&mut self) {
        let theirs = self.undo_stack.present.origin.borrow_mut().accept_change();
        if let Some(document) = theirs {
            let file = self.origin().file.clone();
            self.displaced.push(WorkingCopy { document, file, is_unsaved: true });
        }
        self.revision += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::queens::Queens;

    fn of_size(size: u16) -> WorkingCopy {
        WorkingCopy::untitled(Document::of(Queens::empty(size)))
    }

    #[test]
    fn typing_a_title_is_one_step_of_undo() {
        let mut document = OpenDocument::new(of_size(4));
        for title in ["M", "Mo", "Mon"] {
            document.draft.title = title.into();
            assert!(document.commit() == Some(Edit::Text));
        }
        document.undo();
        assert!(document.draft.title.is_empty() && !document.can_undo());
    }

    #[test]
    fn only_a_board_with_unsaved_edits_is_kept_when_replaced() {
        let mut document = OpenDocument::new(of_size(4));
        document.replace(of_size(5), None);
        document.draft.board.of_mut::<Queens>().size = 6;
        document.commit();
        document.replace(of_size(7), None);
        let kept = Vec::from_iter(
            document.displaced.iter().map(|copy| copy.document.board.of::<Queens>().size),
        );
        assert_eq!(kept, [6]);
    }
}
