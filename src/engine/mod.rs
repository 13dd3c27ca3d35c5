//! The search machine and its history. It knows no problem, no thread, no clock and no toolkit,
//! so the same steps always lead to the same state.

mod history;
mod machine;
mod outline;

pub use history::{History, Moment, Target};
pub use machine::{Counters, Event, Log, Machine, Next, Recursion, Refusals, Stop};
pub use outline::{Closed, Outline};
