//! Says in the user's words why a file cannot be read or written.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::i18n::Message;
use crate::message;

pub fn io_cause(error: &io::Error) -> Message {
    match error.kind() {
        _ if is_in_use(error) => message!("error-in-use"),
        ErrorKind::NotFound => message!("error-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("error-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("error-disk-full"),
        ErrorKind::IsADirectory => message!("error-is-folder"),
        _ => message!("error-other", cause = error.to_string()),
    }
}

/// Only Windows lets a program, such as a PDF reader or a spreadsheet, keep others from its file.
pub(super) fn is_in_use(error: &io::Error) -> bool {
    /// `ERROR_SHARING_VIOLATION`, `ERROR_LOCK_VIOLATION` and `ERROR_USER_MAPPED_FILE`.
    const IN_USE: [i32; 3] = [32, 33, 1224];
    cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE.contains(&code))
}

pub fn cannot_open(path: &Path) -> impl Fn(Message) -> Message {
    move |cause| message!("error-open", file = path.display().to_string(), cause = cause)
}

pub fn cannot_save(path: &Path) -> impl Fn(Message) -> Message {
    move |cause| message!("error-save", file = path.display().to_string(), cause = cause)
}
