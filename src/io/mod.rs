//! Bytes to text, and files that are read within a limit and never left half written.

mod causes;
pub mod disk;
mod lines;
pub mod own_files;

pub use self::causes::{cannot_open, cannot_save, io_cause};
pub use self::lines::Lines;
