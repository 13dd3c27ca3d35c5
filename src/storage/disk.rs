//! Reading within a limit, and writing that never leaves half a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::Lines;
use crate::message;
use crate::text::Message;

/// The most text that is held in memory at once, from a file or a paste.
pub const LARGEST_TEXT: usize = 32 << 20;

pub fn too_large() -> Message {
    message!("error-too-large", megabytes = LARGEST_TEXT >> 20)
}

pub fn io_cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("error-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("error-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("error-disk-full"),
        ErrorKind::IsADirectory => message!("error-is-folder"),
        ErrorKind::FileTooLarge => too_large(),
        _ => message!("error-other", cause = error.to_string()),
    }
}

pub fn cannot_open(path: &Path) -> impl Fn(Message) -> Message {
    move |cause| message!("error-open", file = path.display().to_string(), cause = cause)
}

pub fn lines(path: &Path) -> Result<Lines, Message> {
    Lines::new(File::open(path).map_err(|error| io_cause(&error))?)
}

pub fn read_text(path: &Path) -> Result<String, Message> {
    if fs::metadata(path).is_ok_and(|file| file.len() > LARGEST_TEXT as u64) {
        return Err(too_large());
    }
    lines(path)?.text()
}

/// Writes beside the file, then takes its place.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), Message> {
    replace(path, contents).map_err(|error| {
        message!("error-save", file = path.display().to_string(), cause = io_cause(&error))
    })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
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
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// Reads a file that the program keeps for itself, if it is there. One that makes no sense is
/// set aside under a name that is not taken.
pub fn read_own<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Message> {
    if !path.exists() {
        return Ok(None);
    }
    read_text(path).ok().and_then(|text| parse(&text)).map(Some).ok_or_else(|| {
        let mut names = (1..).map(|copy: u32| path.with_added_extension(format!("unread-{copy}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        match fs::rename(path, &aside) {
            Ok(()) => message!("error-set-aside", file = aside.display().to_string()),
            Err(error) => cannot_open(path)(io_cause(&error)),
        }
    })
}

/// Writes a file that the program keeps for itself, making its folder if need be.
pub fn write_own(path: &Path, text: &str) -> Result<(), Message> {
    // If the folder cannot be made, the write says why.
    path.parent().map(fs::create_dir_all);
    write(path, text.as_bytes())
}
