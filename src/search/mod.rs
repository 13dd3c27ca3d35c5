//! The generic recursions, and the running of any algorithm towards a goal. Knows no problem.

pub mod backtracking;
mod batch_size;
mod estimate;
pub mod minimax;
mod parallel;
mod report;
mod run;
mod solution;
mod textbook;
mod threads;

pub use self::batch_size::BatchSizer;
pub use self::estimate::{Estimate, Probe};
pub use self::parallel::{ThreadCounter, count_in_parallel};
pub use self::report::{Outcome, Report, Tally};
pub use self::run::{Ending, Goal, Interrupt, Observer, Progress, Request, Run, SearchResult};
pub use self::solution::AnySolution;
#[cfg(test)]
pub use self::textbook::assert_dashes_as_it_steps;
pub use self::textbook::{Textbook, drive};
pub use self::threads::{cores, solver_thread};
