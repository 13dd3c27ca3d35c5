//! A lesson that the user has written or opened: its changes, and how it stands to its file.

use super::files::SaveOutcome;
use crate::app::kept::UndoStack;
use crate::document::{Fingerprint, SavedFile};
use crate::lesson::Lesson;
use crate::worker::task::Task;

#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq)]
pub struct LessonId(u64);

impl LessonId {
    pub fn advance(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

#[derive(Clone)]
struct State {
    lesson: Lesson,
    /// The scene that the change which led here was about, to show it again.
    index: usize,
}

pub struct OwnLesson {
    pub id: LessonId,
    history: UndoStack<State>,
    /// The text field of the last change, which further typing joins.
    typing_in: Option<egui::Id>,
    /// As it was made, opened or last saved. Nothing if it has never been anywhere but here.
    pub baseline: Option<Lesson>,
    pub file: Option<SavedFile>,
    /// What the file held at the last look, if that was not a lesson.
    pub unusable: Option<Fingerprint>,
    pub saving: Option<Task<SaveOutcome>>,
}

impl OwnLesson {
    pub fn new(id: LessonId, lesson: Lesson, file: Option<SavedFile>) -> Self {
        Self {
            id,
            baseline: Some(lesson.clone()),
            history: UndoStack::new(State { lesson, index: 0 }),
            typing_in: None,
            file,
            unusable: None,
            saving: None,
        }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.history.present.lesson
    }

    pub fn is_edited(&self) -> bool {
        self.baseline.as_ref() != Some(self.lesson())
    }

    /// Whether it would be lost if the window let go of it.
    pub fn is_unsaved(&self) -> bool {
        self.is_edited() || self.unusable.is_some()
    }

    /// Whether it is still the blank lesson, or the copy of a built-in one, that it began as.
    pub fn is_untouched(&self) -> bool {
        self.file.is_none() && self.saving.is_none() && !self.is_edited()
    }

    /// Makes a step of Undo, about the scene of that index.
    pub fn change(&mut self, lesson: Lesson, index: usize) {
        self.typing_in = None;
        if lesson != *self.lesson() {
            self.history.push(State { lesson, index });
        }
    }

    pub fn type_in(&mut self, field: egui::Id, lesson: Lesson, index: usize) {
        if self.typing_in == Some(field) {
            self.history.present.lesson = lesson;
        } else {
            self.change(lesson, index);
        }
        self.typing_in = Some(field);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Returns the index of the scene that has changed.
    pub fn undo(&mut self) -> usize {
        let index = self.history.present.index;
        self.history.undo();
        self.typing_in = None;
        index
    }

    /// Returns the index of the scene that has changed.
    pub fn redo(&mut self) -> usize {
        self.history.redo();
        self.typing_in = None;
        self.history.present.index
    }
}
