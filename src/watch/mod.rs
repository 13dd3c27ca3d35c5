//! A course algorithm made watchable: its steps told in words, its tree, its code and its stack.
//! Knows no problem, no thread and no toolkit.

mod diagram;
mod explain;
mod layout;
mod lesson;
mod listing;
mod literal;
mod question;
mod quiz;
mod tape;
mod tree_picture;

pub use diagram::{Diagram, Framing, Kind, Node};
pub use explain::{Explain, Stage};
pub use layout::LEVEL;
pub use lesson::{Call, Fan, Figure, Instant, Lesson, Look, Strip};
pub use listing::{Dialect, Listing, Script};
pub use literal::Literal;
pub use question::{Answer, Question};
pub use tape::{Move, Reel, Tape, Timeline};
