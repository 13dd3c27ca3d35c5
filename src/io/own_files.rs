//! The files that Ariane keeps for itself, and what becomes of one that it cannot read: it is set
//! aside under a name that is not taken, and never overwritten.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{cannot_open, cannot_save, disk, io_cause};
use crate::i18n::Message;
use crate::message;

/// The files that could be neither read nor moved, as when a backup program has them open.
fn stuck_files() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static STUCK: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    STUCK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// These files are text, which a path need not be.
pub fn can_hold(path: &Path) -> bool {
    path.to_str().is_some()
}

/// Nothing if the file is not there. `parse` gives nothing if the text makes no sense.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>, Message> {
    if !path.exists() {
        return Ok(None);
    }
    // What Ariane wrote for itself is read back whatever its size.
    let lines = disk::lines(path);
    let text = lines.and_then(|lines| lines.within(usize::MAX).text_after(String::new()));
    if let Some(parsed) = text.ok().and_then(|text| parse(&text)) {
        return Ok(Some(parsed));
    }
    match move_aside(path) {
        Ok(aside) => Err(message!("error-set-aside", file = aside.display().to_string())),
        Err(error) => {
            stuck_files().insert(path.to_owned());
            Err(cannot_open(path)(io_cause(&error)))
        }
    }
}

/// It makes the folder if need be.
pub fn write(path: &Path, text: &str) -> Result<(), Message> {
    let is_stuck = stuck_files().contains(path);
    if is_stuck {
        match move_aside(path) {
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

fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = disk::name_for_unread(path);
    fs::rename(path, &aside)?;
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
        assert!(read(&path, |_| Some(())).is_err() && write(&path, "today").is_err());
        drop(held);
        write(&path, "today").unwrap();
        write(&path, "later").unwrap();
        let texts =
            ["draft", "draft.unread-1"].map(|it| fs::read_to_string(path.with_extension(it)));
        assert_eq!(texts.map(Result::unwrap), ["later", "yesterday"]);
    }
}
