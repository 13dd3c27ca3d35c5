//! Reading within a limit, and writing that never leaves half a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::{Lines, cannot_save, io_cause};
use crate::cancel::{self, CancelCheck};
use crate::i18n::Message;
use crate::message;

/// The most plain text that is held in memory at once, from a file or a paste.
pub const LARGEST_TEXT: usize = 32 << 20;
/// A saved board may be larger: it holds a word list with quotes, commas and indentation.
pub const LARGEST_DOCUMENT: usize = 4 * LARGEST_TEXT;

/// What is added to the name of a file that is set aside, before a number.
pub(super) const UNREAD: &str = "unread";

/// The folder's entries, sorted by name. A folder that cannot be listed has none.
pub fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    paths
}

pub fn check_size(bytes: usize, limit: usize) -> Result<(), Message> {
    if bytes > limit {
        return Err(message!("error-too-large", megabytes = limit >> 20));
    }
    Ok(())
}

/// The path from the root, which still holds in another working folder. Links are left as they are.
pub fn absolute(path: &Path) -> PathBuf {
    // This fails only for an empty path, or with no working folder.
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether some system forbids the sign in the name of a file.
pub fn is_forbidden_in_name(sign: char) -> bool {
    sign.is_control() || r#"<>:"/\|?*"#.contains(sign)
}

/// The name to suggest for a file that has this title.
pub fn stem_for(title: &str) -> String {
    const LONGEST: usize = 60;
    let title = String::from_iter(title.replace(is_forbidden_in_name, " ").chars().take(LONGEST));
    Vec::from_iter(title.split_whitespace()).join(" ")
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    let in_real_folder = |path: &Path| {
        let path = absolute(path);
        Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    let real = |path: &Path| {
        fs::canonicalize(path).ok().or_else(|| in_real_folder(path)).unwrap_or(absolute(path))
    };
    real(first) == real(second)
}

pub fn lines(path: &Path) -> Result<Lines, Message> {
    Lines::new(File::open(path).map_err(|error| io_cause(&error))?)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(LARGEST_TEXT as u64 + 1).read_to_end(&mut bytes));
    check_size(read.map_err(|error| io_cause(&error))?, LARGEST_TEXT)?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String, Message> {
    lines(path)?.text_after(String::new())
}

/// Writes beside the file, then takes its place.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), Message> {
    write_unless_cancelled(path, contents, &cancel::never)
}

/// The file stays as it was if the write is cancelled before the new one is whole.
pub fn write_unless_cancelled(
    path: &Path,
    contents: &[u8],
    cancel_check: CancelCheck,
) -> Result<(), Message> {
    let make_ready = |file: &File| {
        unless_unsupported(file.sync_all())?;
        cancel_check().map_err(|_| ErrorKind::Interrupted.into())
    };
    replace(path, contents, make_ready).map_err(|error| cannot_save(path)(io_cause(&error)))
}

/// Some file systems, such as network shares on a Mac, cannot be asked to sync. They have the
/// data all the same. Any other failure to sync means that it may be lost.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    const UNSUPPORTED: &[i32] =
        &[libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::ENOTTY, libc::EINVAL];
    /// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(windows)]
    const UNSUPPORTED: &[i32] = &[1, 50];
    match synced {
        Err(error) if error.raw_os_error().is_some_and(|code| UNSUPPORTED.contains(&code)) => {
            Ok(())
        }
        other => other,
    }
}

fn replace(
    path: &Path,
    contents: &[u8],
    make_ready: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    // A link stays a link, and a device such as /dev/stdout is not replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&target).ok();
    match &existing {
        Some(file) if !file.is_file() => return fs::write(path, contents),
        Some(file) if file.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(contents)?;
    if let Some(file) = existing {
        // A USB stick's file system has no permissions to keep.
        draft.as_file().set_permissions(file.permissions()).ok();
    }
    make_ready(draft.as_file())?;
    // Unlike `persist`, this lets Windows replace a file that Ariane's own monitor is reading.
    let mut draft = draft.into_temp_path();
    fs::rename(&draft, &target).map_err(|refusal| true_cause(refusal, &target))?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Windows says "access is denied" when a file cannot be replaced because it is open elsewhere.
/// Asking for it alone tells the two apart.
#[cfg(windows)]
fn true_cause(refusal: io::Error, target: &Path) -> io::Error {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARED_WITH_NOBODY: u32 = 0;
    let alone = File::options().read(true).share_mode(SHARED_WITH_NOBODY).open(target);
    alone.err().filter(super::causes::is_in_use).unwrap_or(refusal)
}

#[cfg(not(windows))]
fn true_cause(refusal: io::Error, _: &Path) -> io::Error {
    refusal
}

/// Keeps a copy of a file that could not be read, beside it. Returns the copy's path.
pub fn copy_aside(path: &Path) -> Result<PathBuf, Message> {
    let aside = name_for_unread(path);
    fs::copy(path, &aside).map_err(|error| cannot_save(&aside)(io_cause(&error)))?;
    Ok(aside)
}

pub(super) fn name_for_unread(path: &Path) -> PathBuf {
    names_for_copies(path, UNREAD).find(|name| !name.exists()).unwrap_or_default()
}

/// `NAME.label-1`, `NAME.label-2` and so on, without end.
pub(super) fn names_for_copies(path: &Path, label: &str) -> impl Iterator<Item = PathBuf> {
    (1..).map(move |copy: u32| path.with_added_extension(format!("{label}-{copy}")))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// What a file holds after a save whose sync has failed with that code.
    fn after_failed_sync(code: i32) -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("grid.ron");
        fs::write(&path, "before").unwrap();
        let sync = |_: &File| unless_unsupported(Err(io::Error::from_raw_os_error(code)));
        let saved = replace(&path, b"after", sync);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(saved.is_ok(), text == "after");
        text
    }

    #[test]
    fn a_disk_that_cannot_sync_is_saved_to() {
        assert_eq!(after_failed_sync(libc::ENOTSUP), "after");
        assert_eq!(after_failed_sync(libc::EINVAL), "after");
    }

    #[test]
    fn a_disk_that_fails_to_sync_keeps_the_old_file() {
        assert_eq!(after_failed_sync(libc::EIO), "before");
        assert_eq!(after_failed_sync(libc::ENOSPC), "before");
    }
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_file_that_another_program_holds_is_called_that_and_is_left_as_it_was() {
        const OTHERS_MAY_READ: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sheet.pdf");
        fs::write(&path, "before").unwrap();
        let hold = |sharing| File::options().read(true).share_mode(sharing).open(&path).unwrap();

        let held = hold(OTHERS_MAY_READ);
        assert_eq!(write(&path, b"after"), Err(cannot_save(&path)(message!("error-in-use"))));
        assert_eq!(fs::read_to_string(&path).unwrap(), "before");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        drop(held);

        let held = hold(0);
        assert_eq!(read_text(&path), Err(message!("error-in-use")));
        drop(held);
        assert_eq!(write(&path, b"after"), Ok(()));
    }
}
