//! Opens and saves lessons, and follows the file of the open one as a text editor changes it.

use std::path::PathBuf;

use egui::Ui;

use super::shelf::{LessonId, OwnLesson};
use super::{LessonSource, Lessons, Stage, title_of};
use crate::app::AppContext;
use crate::app::kept::{Destination, DiskChange, FileEvent, WorkingCopy, file_name};
use crate::document::SavedFile;
use crate::i18n::Localizer;
use crate::io::disk;
use crate::lesson::Lesson;
use crate::message;
use crate::widgets::Notice;

impl Lessons {
    /// Gives a lesson that has been read from a file, or pasted.
    pub fn take_opened(&mut self, copy: WorkingCopy<Lesson>, stage: &mut Stage) {
        self.revision += 1;
        self.close(stage);
        let id = self.reopen(&copy, stage.app).unwrap_or_else(|| self.shelf.add_first(copy));
        self.give(LessonSource::Own(id), stage);
    }

    /// Returns the listed lesson that has the same file, once it knows what that file now holds.
    fn reopen(&mut self, copy: &WorkingCopy<Lesson>, app: &mut AppContext) -> Option<LessonId> {
        let SavedFile { path, fingerprint } = copy.file.clone()?;
        let mut listed = self.shelf.all_mut().iter_mut();
        let own = listed.find(|own| own.document.path().as_ref() == Some(&path))?;
        let on_disk = DiskChange { fingerprint, document: Ok(copy.document.clone()) };
        own.document.meet_change(on_disk, app);
        let news = message!("lesson-opened-with-edits", file = file_name(&path));
        app.notice = own.document.is_edited().then(|| Notice::news(news));
        Some(own.id)
    }

    /// Gives a replaced version, beside the one that has replaced it.
    pub fn bring_back(&mut self, copy: WorkingCopy<Lesson>, stage: &mut Stage) {
        self.take_opened(WorkingCopy::unsaved(copy.document), stage);
        stage.app.notice = Some(Notice::news(message!("lesson-brought-back")));
    }

    /// Whether Save is for the lesson, and not for the board.
    pub fn takes_save(&self) -> bool {
        self.is_under_way() && self.open_own().is_some()
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.open_own()?.path()
    }

    /// A name for the open lesson's file, without the characters that Windows forbids there.
    pub fn suggested_stem(&self, localizer: Localizer) -> String {
        let title = self.lesson().map(|lesson| title_of(lesson, localizer)).unwrap_or_default();
        disk::stem_for(&title)
    }

    pub fn save(&mut self, destination: Destination, app: &mut AppContext) {
        if let Some(own) = self.open_own_mut() {
            own.save(own.draft.clone(), destination, app);
        }
    }

    /// Takes in the results of work on files.
    pub fn poll(&mut self, stage: &mut Stage) {
        let shown = self.open.as_ref().filter(|_| self.is_under_way()).map(|open| open.source);
        for index in 0..self.shelf.all().len() {
            let OwnLesson { id, document } = &mut self.shelf.all_mut()[index];
            let is_shown = shown == Some(LessonSource::Own(*id));
            let revision_before = document.revision;
            document.poll(is_shown, stage.app);
            let events = document.take_events();
            if document.revision != revision_before || !events.is_empty() {
                self.revision += 1;
            }
            for event in events {
                if is_shown || matches!(event, FileEvent::LeftBehind(_)) {
                    self.follow_event(event, stage);
                }
            }
        }
    }

    fn follow_event(&mut self, event: FileEvent<Lesson>, stage: &mut Stage) {
        match event {
            FileEvent::Saved if self.is_writing() && self.has_left_scene(stage) => {
                stage.app.notice = Some(Notice::news(message!("lesson-saved-without-screen")));
            }
            // A lesson goes on undisturbed when its USB stick is taken out.
            FileEvent::Saved | FileEvent::Gone => {}
            FileEvent::LeftBehind(original) => {
                self.shelf.add_last(original);
            }
            FileEvent::OverwriteChosen => self.save(Destination::OwnFile, stage.app),
            FileEvent::Reloaded(last) => {
                let Some(open) = &mut self.open else { return };
                // The scenes that the class has worked on may be others now.
                open.progress.clear();
                open.met_questions.clear();
                if last.document.scenes.get(open.index) != self.scene() {
                    self.restart_scene(stage);
                }
            }
        }
    }

    /// Shows the banner of a conflict with the open lesson's file, if there is one.
    pub(super) fn show_conflict(&mut self, ui: &mut Ui, stage: &mut Stage) {
        let Some(own) = self.open_own_mut() else { return };
        let revision_before = own.revision;
        own.show_conflict(ui, stage.app);
        let is_answered = own.revision != revision_before;
        if is_answered {
            self.poll(stage);
        }
    }
}
