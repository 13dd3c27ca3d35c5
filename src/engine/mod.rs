//! The search machine and its history. It knows no problem, no thread, no clock and no toolkit,
//! so the same steps always lead to the same state.

mod dash;
mod history;
mod machine;
mod outline;

pub use self::dash::{Dash, Halt};
pub use self::history::{Checkpoint, History, Target};
pub use self::machine::{Counters, Event, Log, Machine, Next, Recursion, Refusals, Stop};
pub use self::outline::{Closed, Outline};
