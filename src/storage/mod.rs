//! Files: the versioned RON format, the built-in examples, and safe reading and writing.
//! Knows no problem.

mod comments;
mod contents;
pub mod disk;
mod document;
mod encoding;
pub mod examples;
mod faults;
mod fingerprint;
mod spacing;
mod tokens;

pub use comments::Comments;
pub use contents::Contents;
pub use document::{Bookmark, Document, Envelope, VERSION};
pub use encoding::Lines;
pub use fingerprint::{Fingerprint, Inspection};
