//! The search machine. It knows no problem, no thread, no clock and no toolkit, so the same
//! steps always lead to the same state.

mod machine;

pub use machine::{Counters, Event, Log, Machine, Next, Recursion, Refusals, Stop};
