//! Files: the versioned RON format, the built-in examples, and safe reading and writing.
//! Knows no problem.

pub mod disk;
mod document;
mod encoding;
pub mod examples;
mod faults;
mod spacing;

pub use document::{Bookmark, Document, Envelope, VERSION};
pub use encoding::Lines;
