//! The generic recursions, and the running of any algorithm towards a goal. Knows no problem.

pub mod backtracking;
mod batch_size;
mod estimate;
pub mod minimax;
mod parallel;
mod report;
mod run;
mod textbook;

pub use self::batch_size::Pace;
pub use self::estimate::{Estimate, Probe};
pub use self::parallel::{Hand, count_in_parallel};
pub use self::report::{Outcome, Report, Tally};
pub use self::run::{Audience, Ending, Glimpse, Goal, Halt, Request, Run, Searched};
pub use self::textbook::{Course, drive};
