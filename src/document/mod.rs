//! Files: the versioned RON format, and the built-in examples. Knows no problem.

mod comments;
mod contents;
mod diagnostics;
pub mod examples;
mod file;
mod fingerprint;
mod spacing;
mod tokens;

pub use self::comments::Comments;
pub use self::contents::Contents;
pub use self::file::{Bookmark, Document, Envelope, VERSION};
pub use self::fingerprint::{Fingerprint, Inspection};
