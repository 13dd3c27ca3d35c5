//! All the tests, as one program: linking the window's toolkit once is slow enough.

mod command_line;
mod comments;
mod comparing;
mod course_values;
mod damaged_files;
mod exporting;
mod fast_solvers;
mod files;
mod games;
mod golden;
mod knight_tours;
mod labs;
mod layers;
#[cfg(feature = "gui")]
mod lesson_figures;
#[cfg(feature = "gui")]
mod lesson_files;
mod listings;
mod messages;
mod playback;
mod practise;
mod programs;
mod sentences;
mod sudoku_files;
mod sudoku_text;
mod support;
mod trees;
mod twins;
mod twins_match;
mod typed_input;
mod warnings;
#[cfg(feature = "gui")]
mod window;
mod workers;
mod worksheets;
