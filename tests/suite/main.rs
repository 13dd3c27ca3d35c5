//! All the tests, as one program: linking the window's toolkit once is slow enough.

mod command_line;
mod comments;
mod course_values;
mod fast_solvers;
mod files;
mod games;
mod golden;
mod languages;
mod layers;
mod listings;
mod puzzles;
mod support;
mod teaching;
mod twins;
mod twins_match;
mod watching;
#[cfg(feature = "gui")]
mod window;
mod workers;
