//! Files: the versioned RON format, and the built-in examples. Knows no problem.

mod comments;
mod contents;
pub mod examples;
mod file;
mod fingerprint;
mod played;

pub use self::comments::Comments;
pub use self::contents::Contents;
pub use self::file::{Bookmark, Document, Envelope};
pub use self::fingerprint::{Fingerprint, Inspection, SavedFile};
pub use self::played::Played;
