//! A course algorithm made watchable: its steps told in words, its tree, its code and its stack.
//! Knows no problem, no thread and no toolkit.

mod listing;
mod narrate;
mod playback;
mod question;
mod quiz;
mod tree;
mod watchable;

pub use self::listing::literal::Literal;
pub use self::listing::{Dialect, Listing, Script};
pub use self::narrate::{Explain, Stage};
pub use self::playback::{Move, Reel, Tape, Timeline};
pub use self::question::{Answer, Question};
pub use self::tree::layout::LEVEL;
pub use self::tree::{Diagram, Framing, Kind, Node};
pub use self::watchable::{Call, Fan, Figure, Instant, Lesson, Look, Strip};
