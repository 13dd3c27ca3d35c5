//! A student's own program: run under a recorder, read as one of the course's problems, judged, and
//! replayed for Watch. `docs/programs.md` says what it promises.
//!
//! A `language` runs a [`Source`] and gives a [`Recording`]. A [`CallTree`] is the calls of one of
//! its functions. `inference` finds the problem and the `boards` of those calls, `answer` gathers
//! what the program says of them, and `judge` gives that a [`Verdict`]. An [`Analysis`] is all
//! this, for every search in the file.

mod analysis;
mod answer;
pub mod boards;
mod call_graph;
mod call_tree;
pub mod checking;
pub mod examples;
mod exercises;
pub mod folder;
pub mod growth;
pub mod handed_in;
mod inference;
mod inside;
mod judge;
pub mod language;
pub mod ocaml;
pub mod pictures;
mod python;
pub mod recording;
mod repeats;
pub mod replay;
pub mod running;
mod source;
mod spot;
pub mod stored;
mod suspects;
mod text;
mod variable;
mod verdict;

pub use self::analysis::{Analysis, Hints, ReadAs};
pub use self::boards::ProblemKind;
pub use self::call_tree::{Call, CallTree};
pub use self::inside::AnyCall;
pub use self::recording::Recording;
pub use self::source::Source;
pub use self::spot::Spot;
pub use self::suspects::Suspects;
pub use self::text::{ProgramText, with_line_feeds};
pub use self::verdict::{Fault, LineRole, Standing, Verdict};
