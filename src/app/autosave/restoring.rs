//! Reads back what the autosave wrote, as the window opens.
//!
//! Each window locks a folder of its own, so two at once never write over each other.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::draft;
use super::replaced::{self, ReplacedBoard};
use crate::app::attempts;
use crate::app::lessons::draft::Draft;
use crate::app::working_copy::AnyCopy;
use crate::i18n::Message;
use crate::io::own_files;
use crate::worker::{Wake, Worker};

pub struct Folder {
    pub path: PathBuf,
    _lock: Option<File>,
}

impl Folder {
    fn claim(own: &Path) -> Self {
        let mut window = 1;
        loop {
            let path = own.join(format!("window-{window}"));
            // If the folder cannot be made, the first write says why.
            let lock =
                fs::create_dir_all(&path).and_then(|()| File::create(path.join("lock"))).ok();
            let locked = lock.as_ref().map(File::try_lock);
            if !matches!(locked, Some(Err(TryLockError::WouldBlock))) {
                return Self { path, _lock: lock };
            }
            window += 1;
        }
    }
}

pub fn draft_path(folder: &Path, problem: &str) -> PathBuf {
    folder.join(problem).with_extension("draft")
}

pub fn attempts_path(folder: &Path, problem: &str) -> PathBuf {
    folder.join(problem).with_extension("play")
}

pub fn lessons_path(folder: &Path) -> PathBuf {
    folder.join("lessons.draft")
}

/// In the order in which they come.
pub enum Restored {
    Board(Arc<dyn AnyCopy>),
    Attempts {
        problem: &'static str,
        attempts: Box<dyn Any + Send>,
    },
    Lessons(Draft),
    /// Every tab has its board, so the window can be used.
    Ready {
        folder: Folder,
        last_replaced: u64,
    },
    Replaced(ReplacedBoard),
    Unreadable(Message),
    Finished,
}

pub fn start(own: PathBuf, problems: Vec<&'static str>, wake: Wake) -> Worker<(), Restored> {
    Worker::spawn(wake, move |link| {
        let folder = Folder::claim(&own);
        let path = folder.path.clone();
        for problem in problems {
            if let Some(read) = draft::read(&draft_path(&path, problem)).transpose() {
                link.report(read.map_or_else(Restored::Unreadable, Restored::Board));
            }
            let parse = |text: &str| attempts::parse(problem, text);
            match own_files::read(&attempts_path(&path, problem), parse) {
                Ok(Some(attempts)) => link.report(Restored::Attempts { problem, attempts }),
                Ok(None) => {}
                Err(cause) => link.report(Restored::Unreadable(cause)),
            }
        }
        if let Some(read) = own_files::read(&lessons_path(&path), Draft::parse).transpose() {
            link.report(read.map_or_else(Restored::Unreadable, Restored::Lessons));
        }
        let numbers = replaced::numbers(&path);
        let last_replaced = numbers.iter().copied().max().unwrap_or(0);
        link.report(Restored::Ready { folder, last_replaced });
        for number in numbers {
            if let Some(read) = replaced::read(&path, number).transpose() {
                link.report(read.map_or_else(Restored::Unreadable, Restored::Replaced));
            }
        }
        link.report(Restored::Finished);
    })
}
