//! Pages for paper, made of the same scenes as the screen. Knows no problem and no toolkit.

mod formats;
mod glyphs;
mod page;
mod pdf;
mod png;
mod svg;
mod worksheet;

pub use self::formats::Format;
pub use self::page::Page;
pub use self::worksheet::{Heading, puzzles, worksheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Subject {
    Board,
    Tree,
    /// The board, a trace to fill in, and the answer key
    Worksheet,
    /// New grids, and their solutions
    Puzzles,
}
