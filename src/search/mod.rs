//! The generic recursions, and the running of any algorithm towards a goal. Knows no problem.

mod algorithm;
pub mod backtracking;
mod course;
mod crew;
mod estimate;
pub mod minimax;
mod pace;
mod report;
mod run;

pub use algorithm::{Algorithm, Collected, FAST};
pub use course::Course;
pub use crew::{Hand, count_in_parallel};
pub use estimate::{Estimate, Probe};
pub use pace::Pace;
pub use report::{Outcome, Report, Tally};
pub use run::{Audience, Ending, Glimpse, Goal, Halt, Pulse, Request, Run, Searched};
