//! The generic recursions, and the running of any algorithm towards a goal. Knows no problem.

pub mod backtracking;
mod batch_size;
mod course;
mod estimate;
pub mod minimax;
mod parallel;
mod report;
mod run;
mod solution;
mod threads;

pub use self::batch_size::BatchSizer;
#[cfg(test)]
pub use self::course::assert_dashes_as_it_steps;
pub use self::course::{CourseRecursion, drive};
pub use self::estimate::{Estimate, Probe};
pub use self::parallel::{ThreadCounter, count_in_parallel};
pub use self::report::{Outcome, Report, Tally};
pub use self::run::{Goal, Interrupt, Observer, Progress, Request, Run, SearchEnd, SearchResult};
pub use self::solution::AnySolution;
pub use self::threads::{cores, solver_thread};
