//! Pages for paper, made of the same scenes as the screen. Knows no problem and no toolkit.

pub mod flow;
mod formats;
mod glyphs;
mod greys;
mod page;
mod paper;
mod pdf;
mod picture;
mod png;
pub mod spreadsheet;
mod svg;
pub mod tree;
pub mod worksheet;

pub use self::formats::Format;
pub use self::page::Page;
pub use self::paper::{Paper, Print};
pub use self::picture::Picture;
