//! Each window locks a folder of its own, so two at once never write over each other.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// The names of the drafts that hold the open lab, and what has been done in labs.
pub const LAB: &str = "lab";
pub const LAB_MEMORY: &str = "lab-memory";

const NAME_START: &str = "window-";

pub struct Folder {
    pub path: PathBuf,
    lock: Option<File>,
}

impl Folder {
    /// Locks the first folder that no open window has.
    pub fn claim(own: &Path) -> Self {
        let mut paths = (1_u64..).map(|window| own.join(format!("{NAME_START}{window}")));
        paths.find_map(Self::lock).expect("only so many windows are open")
    }

    /// Locks the folders of the windows that have been closed.
    pub fn of_closed_windows(own: &Path) -> Vec<Self> {
        let is_of_window = |entry: &fs::DirEntry| {
            entry.file_name().to_str().is_some_and(|name| name.starts_with(NAME_START))
        };
        let entries = fs::read_dir(own).into_iter().flatten().flatten().filter(is_of_window);
        let folders = entries.filter_map(|entry| Self::lock(entry.path()));
        // Where nothing can be locked, an open window cannot be told from a closed one.
        folders.filter(|folder| folder.lock.is_some()).collect()
    }

    /// Returns `None` if an open window has the folder.
    fn lock(path: PathBuf) -> Option<Self> {
        // If the folder cannot be made, the first write says why.
        let file = fs::create_dir_all(&path).and_then(|()| File::create(path.join("lock")));
        let Ok(file) = file else { return Some(Self { path, lock: None }) };
        match file.try_lock() {
            Ok(()) => Some(Self { path, lock: Some(file) }),
            Err(TryLockError::Error(_)) => Some(Self { path, lock: None }),
            Err(TryLockError::WouldBlock) => None,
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
