//! A recursion made watchable: its steps told in words, its tree, its code and its stack.
//! Knows no problem, no thread and no toolkit.

mod anchors;
mod listing;
mod measures;
mod moment;
mod narrate;
mod pane;
mod playback;
mod question;
mod quiz;
mod record;
mod step_view;
mod timeline;
mod trace;
pub mod tree;
mod watchable;

pub use self::anchors::LAST_OF_A_CALL;
pub use self::listing::literal::Literal;
pub use self::listing::syntax::{
    OCAML_KEYWORDS, PYTHON_KEYWORDS, Token, TokenKind, program_tokens,
};
pub use self::listing::{Dialect, Line, Listing, ListingParams, Wording};
pub use self::measures::Measures;
pub use self::moment::Moment;
pub use self::narrate::{Narrate, StepHighlight};
pub use self::pane::{Pane, TreeStyle};
pub use self::playback::{CoursePlayback, CourseStep, MachinePlayback, Playback, Seek};
pub use self::question::{Answer, Question};
pub use self::record::{Record, RecordedCall};
pub use self::step_view::{Ended, StepView};
pub use self::timeline::{Length, Timeline};
pub use self::trace::{Trace, TraceRow, without_names};
pub use self::watchable::{Anchors, ArrayView, Call, Teachable, Watchable};
