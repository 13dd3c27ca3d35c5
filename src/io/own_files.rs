//! The files that Ariane keeps for itself, and what becomes of one that it cannot read: it is set
//! aside under a name that is not taken, and never overwritten. One that it can read only in part
//! is copied first.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{cannot_open, cannot_save, disk, io_cause};
use crate::i18n::Message;
use crate::message;

/// The files that could be neither read whole nor kept, as when a backup program has them open.
fn stuck_files() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static STUCK: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    STUCK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether Ariane's own files can record this path: they are text, which a path need not be.
pub fn can_hold(path: &Path) -> bool {
    path.to_str().is_some()
}

/// What could be read of a file.
pub struct Salvage<T> {
    pub value: T,
    /// One message for each part that could not be read.
    pub losses: Vec<Message>,
}

impl<T> Salvage<T> {
    pub fn whole(value: T) -> Self {
        Self { value, losses: Vec::new() }
    }

    /// Keeps a copy of the file if a part of it is lost, and returns what to tell the user. A file
    /// that already has its copy was told of at an earlier start.
    pub fn keep_original(&self, path: &Path) -> Option<Message> {
        let first = self.losses.first()?.clone();
        let original = fs::read(path).ok();
        let mut names = disk::names_for_copies(path, "original");
        let copy = names.find(|name| !name.exists() || fs::read(name).ok() == original)?;
        if copy.exists() {
            return None;
        }
        if let Err(error) = fs::copy(path, &copy) {
            // On a full disk, the copy is there but empty.
            fs::remove_file(&copy).ok();
            stuck_files().insert(path.to_owned());
            let cause = cannot_save(&copy)(io_cause(&error));
            return Some(message!("two-sentences", first = first, second = cause));
        }
        let others = self.losses.len() - 1;
        let file = copy.display().to_string();
        Some(message!("lost-in-part", first = first, others = others, file = file))
    }
}

/// Reads a file, and leaves it as it is even if it makes no sense.
pub fn peek<T>(path: &Path, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    // What Ariane wrote for itself is read back whatever its size.
    let lines = disk::lines(path).ok()?.within(usize::MAX);
    parse(&lines.text_after(String::new()).ok()?)
}

/// Returns `None` if the file is not there. If `parse` gives `None`, the file is set aside.
fn read<T>(
    path: &Path,
    loss: Message,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Message> {
    if !path.exists() {
        return Ok(None);
    }
    if let Some(parsed) = peek(path, parse) {
        return Ok(Some(parsed));
    }
    match move_among_unread(path, path) {
        Ok(aside) => {
            Err(message!("error-set-aside", loss = loss, file = aside.display().to_string()))
        }
        Err(error) => {
            stuck_files().insert(path.to_owned());
            Err(cannot_open(path)(io_cause(&error)))
        }
    }
}

/// Reads what it can of a file, and adds to `news` what the user must be told of the rest. `loss`
/// says what is lost if none of it can be read.
pub fn salvage<T>(
    path: &Path,
    loss: Message,
    parse: impl FnOnce(&str) -> Option<Salvage<T>>,
    news: &mut Vec<Message>,
) -> Option<T> {
    let salvage = read(path, loss, parse).map_err(|cause| news.push(cause)).ok()??;
    news.extend(salvage.keep_original(path));
    Some(salvage.value)
}

/// Writes a file, and makes its folder if need be. A stuck file is first set aside.
pub fn write(path: &Path, text: &str) -> Result<(), Message> {
    let is_stuck = stuck_files().contains(path);
    if is_stuck {
        match move_among_unread(path, path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(cannot_save(path)(io_cause(&error)));
            }
            _ => stuck_files().remove(path),
        };
    }
    // If the folder cannot be made, the write says why.
    path.parent().map(fs::create_dir_all);
    disk::write(path, text.as_bytes())
}

/// Removes a file, unless it is stuck: it may then hold the only copy of something.
pub fn remove(path: &Path) {
    if !stuck_files().contains(path) {
        // It may never have been written. At worst, what it holds is listed once too often.
        fs::remove_file(path).ok();
    }
}

/// The files that have been set aside from that path, by this release or an earlier one.
pub fn unread_copies(path: &Path) -> Vec<PathBuf> {
    let start = path.with_added_extension(disk::UNREAD).into_os_string();
    let is_copy = |file: &PathBuf| {
        let rest = file.as_os_str().as_encoded_bytes().strip_prefix(start.as_encoded_bytes());
        rest.is_some_and(|rest| !rest.contains(&b'.'))
    };
    let files = path.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut copies = Vec::from_iter(files.map(|file| file.path()).filter(is_copy));
    copies.sort();
    copies
}

/// Moves `file` among the [`unread_copies`] of `path`, and returns its new path.
pub fn move_among_unread(file: &Path, path: &Path) -> io::Result<PathBuf> {
    let aside = disk::name_for_unread(path);
    fs::rename(file, &aside)?;
    Ok(aside)
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_draft_that_was_held_open_at_the_start_is_kept_beside_the_next_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sudoku.draft");
        fs::write(&path, "yesterday").unwrap();
        let held = fs::File::options().read(true).share_mode(0).open(&path).unwrap();
        assert!(
            read(&path, message!("lost-settings"), |_| Some(())).is_err()
                && write(&path, "today").is_err()
        );
        drop(held);
        write(&path, "today").unwrap();
        write(&path, "later").unwrap();
        let texts =
            ["draft", "draft.unread-1"].map(|it| fs::read_to_string(path.with_extension(it)));
        assert_eq!(texts.map(Result::unwrap), ["later", "yesterday"]);
    }
}
