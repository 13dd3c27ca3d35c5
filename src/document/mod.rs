//! Files: the versioned RON format, and the built-in examples. Knows no problem.

mod comments;
mod contents;
mod diagnostics;
pub mod examples;
mod file;
mod fingerprint;
mod fragment;
mod played;
mod sound_fields;
mod spacing;
pub mod syntax;
pub mod tokens;

pub use self::comments::Comments;
pub use self::contents::Contents;
pub use self::file::{Bookmark, Document, Envelope};
pub use self::fingerprint::{Fingerprint, Inspection, SavedFile};
pub use self::fragment::{Fragment, board_to_ron};
pub use self::played::Played;
pub use self::sound_fields::{SoundFields, items_of};
