//! Keeps every tab's board on disk, so that it is back after a quit or a crash.
//!
//! Each window locks a folder of its own, so two at once never write over each other.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::Context;
use serde::{Deserialize, Serialize};

use super::tabs::Tabs;
use super::widgets::waker;
use crate::storage::{Envelope, disk};
use crate::text::Message;
use crate::worker::job::Job;

#[derive(Serialize, Deserialize)]
pub struct Draft {
    /// As in a saved file.
    pub document: String,
    pub path: Option<PathBuf>,
    pub is_unsaved: bool,
}

pub struct Autosave {
    folder: PathBuf,
    _lock: Option<File>,
    /// Each tab's revision when it was last written.
    written: Vec<u64>,
    due: Option<Instant>,
    writing: Option<Job<Result<(), Message>>>,
    has_complained: bool,
}

fn claim(own: &Path) -> (PathBuf, Option<File>) {
    let attempt = |window: u32| {
        let folder = own.join(format!("window-{window}"));
        let lock =
            fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock"))).ok();
        let is_taken = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then_some((folder, lock))
    };
    (1..).find_map(attempt).unwrap_or_default()
}

impl Autosave {
    const DELAY: Duration = Duration::from_millis(400);

    /// Gives each tab its board back. Also returns what went wrong, if anything did.
    pub fn restore(own: &Path, tabs: &mut Tabs) -> (Self, Result<(), Message>) {
        let ((folder, lock), mut result) = (claim(own), Ok(()));
        for tab in &mut tabs.all {
            let restored =
                disk::read_own(&folder.join(tab.name()).with_extension("draft"), |text| {
                    let draft: Draft = ron::from_str(text).ok()?;
                    tab.restore(&Envelope::new(&draft.document).ok()?, &draft)
                });
            result = result.and(restored.map(|_| ()));
        }
        let written = tabs.all.iter().map(|tab| tab.revision()).collect();
        (
            Self { folder, _lock: lock, written, due: None, writing: None, has_complained: false },
            result,
        )
    }

    fn take_changes(&mut self, tabs: &Tabs) -> impl FnOnce() -> Result<(), Message> + use<> {
        let changed = tabs.all.iter().zip(&mut self.written).filter_map(|(tab, written)| {
            let is_changed = std::mem::replace(written, tab.revision()) != tab.revision();
            is_changed.then(|| (self.folder.join(tab.name()).with_extension("draft"), tab.draft()))
        });
        let drafts: Vec<(PathBuf, Draft)> = changed.collect();
        move || {
            drafts.iter().try_for_each(|(path, draft)| {
                disk::write_own(path, &ron::to_string(draft).unwrap_or_default())
            })
        }
    }

    /// Called each frame. A failure is told once, until writing works again.
    pub fn tend(&mut self, tabs: &Tabs, context: &Context) -> Result<(), Message> {
        if let Some(job) = &mut self.writing {
            let Some(result) = job.poll().map_err(Message::clone).map(|it| it.cloned()).transpose()
            else {
                return Ok(());
            };
            self.writing = None;
            context.request_repaint();
            let result = result.flatten();
            return if std::mem::replace(&mut self.has_complained, result.is_err()) {
                Ok(())
            } else {
                result
            };
        }
        if tabs.all.iter().map(|tab| tab.revision()).ne(self.written.iter().copied()) {
            let due = *self.due.get_or_insert_with(|| Instant::now() + Self::DELAY);
            if let Some(wait) = due.checked_duration_since(Instant::now()) {
                context.request_repaint_after(wait);
            } else {
                self.forget_failures(tabs);
                let write = self.take_changes(tabs);
                self.writing = Some(Job::start(waker(context), move |_| Ok(write())));
                self.due = None;
            }
        }
        Ok(())
    }

    /// After a failure, nobody knows which edited tabs are on disk.
    fn forget_failures(&mut self, tabs: &Tabs) {
        let edited = self
            .written
            .iter_mut()
            .zip(&tabs.all)
            .filter(|(_, tab)| self.has_complained && tab.revision() > 0);
        edited.for_each(|(written, _)| *written = u64::MAX);
    }

    /// The last write, as the window closes.
    pub fn finish(&mut self, tabs: &Tabs) {
        while self.writing.as_mut().is_some_and(|job| matches!(job.poll(), Ok(None))) {
            std::thread::sleep(Duration::from_millis(2));
        }
        self.forget_failures(tabs);
        // There is no window left in which to tell of a failure.
        self.take_changes(tabs)().ok();
    }
}
