//! Bytes to text, and files that are read within a limit and never left half written.

pub mod disk;
mod lines;

pub use self::lines::Lines;
