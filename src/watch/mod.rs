//! A textbook algorithm made watchable: its steps told in words, its tree, its code and its stack.
//! Knows no problem, no thread and no toolkit.

mod listing;
mod narrate;
mod playback;
mod question;
mod quiz;
mod tree;
mod watchable;

pub use self::listing::literal::Literal;
pub use self::listing::{Dialect, Listing, ListingParams};
pub use self::narrate::{Narrate, StepHighlight};
pub use self::playback::{MachinePlayback, Playback, Seek, Timeline};
pub use self::question::{Answer, Question};
pub use self::tree::layout::LEVEL;
pub use self::tree::{Diagram, Kind, Node, TreeOptions};
pub use self::watchable::{ArrayView, Branches, Call, NodeShape, NodeStyle, StepView, Watchable};
