//! Saves a tab's document off the window's thread, and never over a change made by someone else.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::{BoardTab, View};
use crate::app::AppContext;
use crate::app::kept::file_name;
use crate::app::kept::{DiskChange, SharedOrigin};
use crate::document::{Document, Fingerprint, Inspection, SavedFile};
use crate::error::Error;
use crate::io::{cannot_save, disk};
use crate::message;
use crate::widgets::Notice;
use crate::worker::Wake;
use crate::worker::task::{Task, write_file};

#[derive(Clone)]
pub enum Destination {
    /// The document's own file, provided that it holds what Ariane last saw there.
    OwnFile,
    /// A path that the user has chosen, and agreed to replace.
    Chosen(PathBuf),
}

struct SaveRequest {
    /// As it was when the user asked.
    document: Document,
    origin: SharedOrigin,
    destination: Destination,
}

pub enum SaveOutcome {
    Saved {
        file: SavedFile,
        document: Document,
        /// The copy of an unreadable text that the file held.
        aside: Option<PathBuf>,
    },
    /// Nothing was written.
    FileHasChanged(DiskChange),
}

/// One save at a time, since each must know what the one before has left in the file.
#[derive(Default)]
pub struct Saves {
    /// The first is the one that the task is for.
    requests: VecDeque<SaveRequest>,
    pub task: Option<Task<SaveOutcome>>,
}

impl SaveRequest {
    /// Nothing if the document has no file of its own.
    fn start(&self, wake: Wake) -> Option<Task<SaveOutcome>> {
        let origin = self.origin.borrow();
        let (path, expected) = match &self.destination {
            Destination::Chosen(path) => (path.clone(), None),
            Destination::OwnFile => {
                let SavedFile { path, fingerprint } = origin.file.clone()?;
                (path, Some(fingerprint))
            }
        };
        let document = origin.with_comments(&self.document);
        let must_set_aside = origin.must_set_file_aside && origin.path() == Some(&path);
        Some(Task::start(message!("task-saving", file = file_name(&path)), wake, move |progress| {
            let text = document.to_checked_ron().map_err(cannot_save(&path))?;
            if let Some(expected) = expected {
                let now = Inspection::of(&path);
                if now.conflicts_with(expected) {
                    return Ok(SaveOutcome::FileHasChanged(now.into()));
                }
            }
            let aside = if must_set_aside && path.is_file() {
                Some(disk::copy_aside(&path)?)
            } else {
                None
            };
            write_file(&path, text.as_bytes(), progress)?;
            let file = SavedFile { path, fingerprint: Fingerprint::of(&text) };
            Ok(SaveOutcome::Saved { file, document, aside })
        }))
    }
}

impl BoardTab {
    pub fn save(&mut self, destination: Destination, app: &mut AppContext) {
        let mut document = self.document.draft.clone();
        document.played = self.moves_to_save();
        if matches!(self.view, View::Watch | View::Practise) && self.played_position.is_none() {
            document.watch = Some(self.watch.bookmark());
        } else if self.view == View::Play && document.played.is_some() {
            // The file must open on the game, and not on a moment that was saved before.
            document.watch = None;
        }
        let origin = self.document.shared_origin();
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
        request: SaveRequest,
        result: Result<SaveOutcome, Error>,
        app: &mut AppContext,
    ) {
        match result {
            Ok(SaveOutcome::Saved { file, document, aside }) => {
                match aside {
                    None if document.played.is_some() => {
                        let file = file.path.display().to_string();
                        app.notice = Some(Notice::done(message!("saved-with-moves", file = file)));
                    }
                    None => app.report_saved(&file.path),
                    Some(aside) => {
                        let file = file_name(&file.path);
                        let copy = file_name(&aside);
                        let news = message!("saved-over-unreadable", file = file, copy = copy);
                        app.notice = Some(Notice::news(news));
                    }
                }
                app.saved_paths.push(file.path.clone());
                self.document.mark_saved(&request.origin, file, document);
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

    fn meet_change_on_saving(
        &mut self,
        request: SaveRequest,
        change: DiskChange,
        app: &mut AppContext,
    ) {
        request.origin.borrow_mut().notice(change, &request.document);
        if request.origin.borrow().conflict().is_none() {
            // The change was harmless, and the origin now knows of it.
            self.saves.requests.push_front(request);
            return;
        }
        self.saves.requests.clear();
        let file = request.origin.borrow().path().map(file_name).unwrap_or_default();
        let has_followed = self.document.has_origin(&request.origin) && self.follow_file(app);
        if !has_followed {
            // The banner stays for as long as the conflict does, so the notice need not.
            app.notice = Some(Notice::failure(message!("save-refused", file = file)));
            app.has_write_failed = true;
        }
    }
}
