//! Opens and saves lessons, and follows the file of the open one as a text editor changes it.

use std::path::PathBuf;
use std::sync::Arc;

use super::own::OwnLesson;
use super::{Lessons, Source, Stage, title_of};
use crate::app::AppContext;
use crate::app::kept::FileMonitor;
use crate::app::kept::file_name;
use crate::app::tab::Destination;
use crate::document::{Fingerprint, Inspection, SavedFile};
use crate::error::Error;
use crate::i18n::{Localizer, Message};
use crate::io::cannot_save;
use crate::lesson::Lesson;
use crate::message;
use crate::widgets::Notice;
use crate::worker::task::{Task, TaskProgress, write_file};

/// What a lesson's file holds now.
pub struct OnDisk {
    fingerprint: Fingerprint,
    lesson: Result<Lesson, Message>,
}

impl From<Inspection> for OnDisk {
    fn from(Inspection { fingerprint, text }: Inspection) -> Self {
        Self { fingerprint, lesson: text.and_then(|text| Lesson::from_ron(&text)) }
    }
}

pub struct SaveOutcome {
    file: SavedFile,
    lesson: Lesson,
}

impl OwnLesson {
    /// Takes in what its file holds. False if that would lose edits: it then lets go of the file.
    fn follow(&mut self, lesson: Lesson, fingerprint: Fingerprint, index: usize) -> bool {
        let is_as_before = self.file.as_ref().is_some_and(|file| file.fingerprint == fingerprint);
        self.unusable = None;
        if is_as_before {
            return true;
        }
        if self.is_edited() && *self.lesson() != lesson {
            self.file = None;
            self.baseline = None;
            return false;
        }
        self.baseline = Some(lesson.clone());
        self.change(lesson, index);
        if let Some(file) = &mut self.file {
            file.fingerprint = fingerprint;
        }
        true
    }

    fn start_saving(&mut self, path: PathBuf, expected: Option<Fingerprint>, app: &AppContext) {
        let lesson = self.lesson().clone();
        let title = message!("task-saving", file = file_name(&path));
        self.saving = Some(Task::start(title, app.wake.clone(), move |progress| {
            let text = lesson.to_checked_ron().map_err(cannot_save(&path))?;
            if expected.is_some_and(|expected| Inspection::of(&path).conflicts_with(expected)) {
                return Err(message!("lesson-save-refused", file = file_name(&path)).into());
            }
            write_file(&path, text.as_bytes(), progress)?;
            Ok(SaveOutcome {
                file: SavedFile { path, fingerprint: Fingerprint::of(&text) },
                lesson,
            })
        }));
    }

    /// Once a save is over, whether it has succeeded.
    fn follow_save(&mut self, app: &mut AppContext) -> Option<bool> {
        let result = Task::take_result(&mut self.saving)?;
        let is_saved = result.is_ok();
        match result {
            Ok(SaveOutcome { file, lesson }) => {
                app.report_saved(&file.path);
                app.saved_paths.push(file.path.clone());
                self.file = Some(file);
                self.baseline = Some(lesson);
                self.unusable = None;
            }
            Err(Error::Failed(cause)) => app.report_failed_write(cause),
            Err(Error::Cancelled) => app.notice = Some(Notice::news(message!("save-cancelled"))),
        }
        Some(is_saved)
    }
}

impl Lessons {
    /// Gives a lesson that has been read from a file, or pasted.
    pub fn take_opened(&mut self, lesson: Lesson, file: Option<SavedFile>, stage: &mut Stage) {
        self.revision += 1;
        self.close(stage);
        let mut listed = None;
        if let Some(file) = &file {
            let has_file =
                |own: &&mut OwnLesson| own.file.as_ref().is_some_and(|it| it.path == file.path);
            if let Some(own) = self.own.iter_mut().find(has_file) {
                let name = file_name(&file.path);
                if own.follow(lesson.clone(), file.fingerprint, 0) {
                    listed = Some(own.id);
                    let news = message!("lesson-opened-with-edits", file = name);
                    stage.app.notice = own.is_edited().then(|| Notice::news(news));
                } else {
                    let news = message!("lesson-changed-and-edited", file = name);
                    stage.app.notice = Some(Notice::news(news));
                }
            }
        }
        let id = listed.unwrap_or_else(|| {
            let own = self.shelve(lesson, file);
            if own.file.is_none() {
                own.baseline = None;
            }
            own.id
        });
        self.give(Source::Own(id), stage);
    }

    /// Whether Save is for the lesson, and not for the board.
    pub fn takes_save(&self) -> bool {
        self.is_under_way() && self.open_own().is_some()
    }

    pub fn path(&self) -> Option<PathBuf> {
        Some(self.open_own()?.file.as_ref()?.path.clone())
    }

    /// For a file of the open lesson, without the characters that Windows forbids there.
    pub fn suggested_stem(&self, localizer: Localizer) -> String {
        let title = self.lesson().map(|lesson| title_of(lesson, localizer)).unwrap_or_default();
        let is_forbidden = |symbol: char| symbol.is_control() || r#"<>:"/\|?*"#.contains(symbol);
        let title = String::from_iter(title.replace(is_forbidden, " ").chars().take(60));
        Vec::from_iter(title.split_whitespace()).join(" ")
    }

    pub fn save(&mut self, destination: Destination, app: &mut AppContext) {
        let Some(own) = self.open_own_mut() else { return };
        match (destination, own.file.clone()) {
            _ if own.saving.is_some() => {
                app.notice = Some(Notice::failure(message!("lesson-still-saving")));
            }
            (Destination::Chosen(path), _) => own.start_saving(path, None, app),
            (Destination::OwnFile, Some(file)) => {
                own.start_saving(file.path, Some(file.fingerprint), app);
            }
            (Destination::OwnFile, None) => {}
        }
    }

    pub fn saving(&self) -> impl Iterator<Item = Arc<TaskProgress>> {
        self.own.iter().filter_map(|own| own.saving.as_ref()).map(Task::progress)
    }

    pub fn wait_for_saves(&self) {
        self.own.iter().filter_map(|own| own.saving.as_ref()).for_each(Task::wait);
    }

    /// Takes in the results of work on files.
    pub fn poll(&mut self, stage: &mut Stage) {
        for index in 0..self.own.len() {
            let Some(is_saved) = self.own[index].follow_save(stage.app) else { continue };
            self.revision += 1;
            if is_saved && self.is_writing() && self.has_left_scene(stage) {
                stage.app.notice = Some(Notice::news(message!("lesson-saved-without-screen")));
            }
        }
        // Our own save would look like a change.
        let own = self.open_own().filter(|own| own.saving.is_none() && self.is_under_way());
        let last_seen = own.and_then(|own| {
            let file = own.file.clone()?;
            Some(SavedFile { fingerprint: own.unusable.unwrap_or(file.fingerprint), ..file })
        });
        self.monitor.take_if(|monitor| Some(&monitor.file) != last_seen.as_ref());
        let Some(file) = last_seen else { return };
        let name = file_name(&file.path);
        let monitor =
            self.monitor.get_or_insert_with(|| FileMonitor::start(file, stage.app.wake.clone()));
        match monitor.poll() {
            None => {}
            Some(Err(fault)) => stage.app.notice = Some(Notice::failure(fault)),
            Some(Ok(on_disk)) => {
                self.monitor = None;
                self.follow_file(on_disk, &name, stage);
                self.poll(stage);
            }
        }
    }

    fn follow_file(&mut self, on_disk: OnDisk, file: &str, stage: &mut Stage) {
        self.revision += 1;
        let index = self.open.as_ref().map_or(0, |open| open.index);
        let scene_before = self.scene().cloned();
        if let Some(open) = &mut self.open {
            // Its scenes may be others now.
            open.progress.clear();
        }
        let Some(own) = self.open_own_mut() else { return };
        let lesson_before = own.lesson().clone();
        if own.unusable.is_some_and(|fingerprint| fingerprint != Fingerprint::Missing) {
            // It told of a fault that the file may no longer have.
            stage.app.notice = None;
        }
        let lesson = match on_disk.lesson {
            Ok(lesson) => lesson,
            Err(cause) => {
                own.unusable = Some(on_disk.fingerprint);
                // A lesson goes on undisturbed when its USB stick is taken out.
                if on_disk.fingerprint != Fingerprint::Missing {
                    let news = message!("changed-unreadable", file = file, cause = cause);
                    stage.app.notice = Some(Notice::failed_write(news));
                }
                return;
            }
        };
        if !own.follow(lesson, on_disk.fingerprint, index) {
            let news = message!("lesson-changed-and-edited", file = file);
            stage.app.notice = Some(Notice::failed_write(news));
        } else if *own.lesson() != lesson_before {
            stage.app.notice = Some(Notice::news(message!("lesson-changed", file = file)));
            if self.scene() != scene_before.as_ref() {
                self.restart_scene(stage);
            }
        }
    }
}
