//! The lessons that the user has written or opened.

use std::sync::Arc;

use crate::app::kept::{KeptDocument, WorkingCopy};
use crate::lesson::Lesson;
use crate::worker::task::TaskProgress;

#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq)]
pub struct LessonId(u64);

pub struct OwnLesson {
    pub id: LessonId,
    pub document: KeptDocument<Lesson>,
}

#[derive(Default)]
pub struct Shelf {
    /// The latest lesson comes first.
    lessons: Vec<OwnLesson>,
    last_id: u64,
}

impl Shelf {
    pub fn all(&self) -> &[OwnLesson] {
        &self.lessons
    }

    pub fn all_mut(&mut self) -> &mut [OwnLesson] {
        &mut self.lessons
    }

    pub fn get(&self, id: LessonId) -> Option<&KeptDocument<Lesson>> {
        Some(&self.lessons.iter().find(|own| own.id == id)?.document)
    }

    pub fn get_mut(&mut self, id: LessonId) -> Option<&mut KeptDocument<Lesson>> {
        Some(&mut self.lessons.iter_mut().find(|own| own.id == id)?.document)
    }

    pub fn add_last(&mut self, copy: WorkingCopy<Lesson>) -> LessonId {
        self.last_id += 1;
        let id = LessonId(self.last_id);
        self.lessons.push(OwnLesson { id, document: KeptDocument::new(copy) });
        id
    }

    pub fn add_first(&mut self, copy: WorkingCopy<Lesson>) -> LessonId {
        /// Past this many, a lesson that is safe in its file leaves the list.
        const MOST_LISTED: usize = 12;
        let mut place = 0;
        self.lessons.retain(|OwnLesson { document, .. }| {
            place += 1;
            place < MOST_LISTED || document.is_unsaved() || document.saving().is_some()
        });
        let id = self.add_last(copy);
        self.lessons.rotate_right(1);
        id
    }

    pub fn remove(&mut self, id: LessonId) {
        self.lessons.retain(|own| own.id != id);
    }

    /// Removes a lesson that is still as it began: blank, or a copy of a built-in one.
    pub fn remove_if_untouched(&mut self, id: LessonId) {
        let Some(document) = self.get(id) else { return };
        if document.path().is_none() && document.saving().is_none() && !document.is_edited() {
            self.remove(id);
        }
    }

    pub fn saving(&self) -> impl Iterator<Item = Arc<TaskProgress>> {
        self.lessons.iter().filter_map(|own| own.document.saving())
    }

    pub fn wait_for_saves(&self) {
        self.lessons.iter().for_each(|own| own.document.wait_for_save());
    }

    pub fn take_displaced(&mut self) -> Vec<WorkingCopy<Lesson>> {
        self.lessons.iter_mut().flat_map(|own| own.document.displaced.drain(..)).collect()
    }
}
