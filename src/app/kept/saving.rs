//! Saves a document off the window's thread, and never over a change made by someone else.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::origin::{Origin, Overwritten};
use super::{Content, FileEvent, KeptDocument, WorkingCopy};
use crate::app::AppContext;
use crate::app::kept::{DiskChange, SharedOrigin, file_name};
use crate::document::{Fingerprint, SavedFile};
use crate::error::Error;
use crate::io::{cannot_save, disk};
use crate::message;
use crate::widgets::Notice;
use crate::worker::Wake;
use crate::worker::task::{Task, TaskProgress, write_file};

#[derive(Clone)]
pub enum Destination {
    /// The document's own file, provided that it holds what Ariane last saw there.
    OwnFile,
    /// A path that the user has chosen, and agreed to replace.
    Chosen(PathBuf),
}

struct SaveRequest<T> {
    /// The document as it was when the user asked.
    document: T,
    origin: SharedOrigin<T>,
    destination: Destination,
}

enum SaveOutcome<T> {
    Saved {
        file: SavedFile,
        document: T,
        /// The copy of an unreadable text that the file held.
        aside: Option<PathBuf>,
    },
    /// Nothing was written.
    FileHasChanged(DiskChange<T>),
}

/// Saves run one at a time, since each must know what the one before has left in the file.
pub struct Saves<T> {
    /// The task is for the first request.
    requests: VecDeque<SaveRequest<T>>,
    task: Option<Task<SaveOutcome<T>>>,
}

impl<T> Default for Saves<T> {
    fn default() -> Self {
        Self { requests: VecDeque::new(), task: None }
    }
}

impl<T: Content> SaveRequest<T> {
    /// Returns `None` if the save is to the document's own file, and it has none.
    fn start(&self, wake: Wake) -> Option<Task<SaveOutcome<T>>> {
        let origin = self.origin.borrow();
        let (path, expected) = match &self.destination {
            Destination::Chosen(path) => (path.clone(), None),
            Destination::OwnFile => {
                let SavedFile { path, fingerprint } = origin.file.clone()?;
                (path, Some(fingerprint))
            }
        };
        let document = origin.copy_of(&self.document).document;
        let must_set_aside = origin.overwritten_at(&path) == Some(Overwritten::UnreadableText);
        Some(Task::start(message!("task-saving", file = file_name(&path)), wake, move |progress| {
            let bytes = document.to_file(&path).map_err(cannot_save(&path))?;
            if let Some(expected) = expected {
                let now = T::inspect(&path);
                if now.conflicts_with(expected) {
                    return Ok(SaveOutcome::FileHasChanged(now.into()));
                }
            }
            let aside = if must_set_aside && path.is_file() {
                Some(disk::copy_aside(&path)?)
            } else {
                None
            };
            write_file(&path, &bytes, progress)?;
            let file = SavedFile { path, fingerprint: Fingerprint::of(&bytes) };
            Ok(SaveOutcome::Saved { file, document, aside })
        }))
    }
}

impl<T: Content> KeptDocument<T> {
    /// Whether Save can write the document's file, and so need not ask for a path.
    pub fn has_own_file(&self) -> bool {
        self.path().is_some_and(|path| T::can_be_saved_as(&path))
    }

    /// The save under way.
    pub fn saving(&self) -> Option<Arc<TaskProgress>> {
        self.saves.task.as_ref().map(Task::progress)
    }

    pub fn wait_for_save(&self) {
        self.saves.task.iter().for_each(Task::wait);
    }

    /// `document` is the draft, with any [notes](Content::with_notes_of) that its owner adds.
    pub fn save(&mut self, document: T, destination: Destination, app: &mut AppContext) {
        let origin = self.steps.present.origin.clone();
        self.saves.requests.push_back(SaveRequest { document, origin, destination });
        self.follow_saves(app);
    }

    pub(super) fn follow_saves(&mut self, app: &mut AppContext) {
        if let Some(result) = Task::take_result(&mut self.saves.task)
            && let Some(request) = self.saves.requests.pop_front()
        {
            self.conclude_save(request, result, app);
        }
        while self.saves.task.is_none()
            && let Some(request) = self.saves.requests.front()
        {
            self.saves.task = request.start(app.wake.clone());
            if self.saves.task.is_none() {
                self.saves.requests.pop_front();
            }
        }
    }

    fn conclude_save(
        &mut self,
        request: SaveRequest<T>,
        result: Result<SaveOutcome<T>, Error>,
        app: &mut AppContext,
    ) {
        match result {
            Ok(SaveOutcome::Saved { file, document, aside }) => {
                let overwritten = request.origin.borrow().overwritten_at(&file.path);
                app.notice = Some(match aside {
                    None if overwritten == Some(Overwritten::Version) => {
                        Notice::news(message!("saved-over-version", file = file_name(&file.path)))
                    }
                    None => Notice::done(document.saved_as(file.path.display().to_string())),
                    Some(aside) => {
                        let file = file_name(&file.path);
                        let copy = file_name(&aside);
                        Notice::news(message!("saved-over-unreadable", file = file, copy = copy))
                    }
                });
                app.saved_paths.push(file.path.clone());
                self.mark_saved(&request.origin, file, document);
            }
            Ok(SaveOutcome::FileHasChanged(change)) => {
                self.meet_change_on_saving(request, change, app)
            }
            Err(Error::Cancelled) => {
                self.saves.requests.clear();
                app.notice = Some(Notice::news(message!("save-cancelled")));
            }
            Err(Error::Failed(cause)) => app.report_failed_write(cause),
        }
    }

    /// `origin` is the document's origin at the time when the save was asked for.
    fn mark_saved(&mut self, origin: &SharedOrigin<T>, file: SavedFile, document: T) {
        let as_saved = self.draft.with_notes_of(&document);
        if self.has_origin(origin) && as_saved.says_the_same_as(&document) {
            self.steps.present.content = as_saved.clone();
            self.draft = as_saved;
        }
        let is_elsewhere = origin.borrow().path() != Some(&file.path);
        let before = origin.replace(Origin::of(&WorkingCopy::opened(document, Some(file))));
        if is_elsewhere {
            self.events.extend(before.on_disk().map(FileEvent::LeftBehind));
        }
        self.share_with_namesakes(origin);
        self.typing_in = None;
        self.revision += 1;
        self.events.push(FileEvent::Saved);
    }

    fn meet_change_on_saving(
        &mut self,
        request: SaveRequest<T>,
        change: DiskChange<T>,
        app: &mut AppContext,
    ) {
        request.origin.borrow_mut().take_in(change, &request.document);
        if request.origin.borrow().conflict().is_none() {
            // The change was harmless, and the origin now knows of it.
            self.saves.requests.push_front(request);
            return;
        }
        self.saves.requests.clear();
        let file = request.origin.borrow().path().map(file_name).unwrap_or_default();
        let has_followed = self.has_origin(&request.origin) && self.follow_file(app);
        if !has_followed {
            // The banner stays for as long as the conflict does, so the notice need not.
            app.notice = Some(Notice::failure(message!("save-refused", file = file)));
            app.has_write_failed = true;
        }
    }
}
