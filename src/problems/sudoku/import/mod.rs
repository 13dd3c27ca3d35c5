//! Reads grids as people bring them.
//!
//! The reader first tells what [`sort`] of text it has, then looks for grids the way that sort
//! holds them:
//!
//! | Sort | Read by | Where its grids are |
//! |---|---|---|
//! | JSON | [`json`] | In arrays and strings |
//! | XML, HTML | [`xml`] | In attributes, text and tables |
//! | A program | [`program`], then [`lines`] for what is left | In lists and strings |
//! | Prose, a table | The same, with no language's comments or strings | In rows, or one to a line |
//!
//! Whatever is nested goes through [`lists`], and every run of rows through [`rows`]. What comes
//! out is a [`finding`]: a grid, or the reason why something like one is not. [`selection`] then
//! keeps those that were meant as puzzles, and [`passed_over`] names the doubtful ones.
//!
//! JSON and XML are held whole, up to the limit for a text. Everything else streams.
//! `tests/data/grids` and `tests/data/inputs` have a sample of each kind of file.

mod alphabet;
mod cell;
mod finding;
mod json;
mod lines;
mod lists;
mod passed_over;
mod program;
mod rows;
mod selection;
mod sort;
mod text;
mod xml;

use self::finding::FoundGrid;
use self::sort::Sort;
use self::text::Text;
use super::Sudoku;
use crate::i18n::Message;
use crate::message;
use crate::model::{Entries, TextLines, lines_of};

type FoundGrids = Box<dyn Iterator<Item = FoundGrid> + Send>;

pub fn read(lines: TextLines) -> Entries<Sudoku> {
    selection::puzzles(find(lines, Nesting::default()))
}

/// The grid of `--grid`.
pub fn read_one(text: &str) -> Result<Sudoku, Message> {
    let mut entries = read(lines_of(text));
    let first = entries.next().ok_or(message!("sudoku-error-no-grid"))?.board?;
    if entries.next().is_some() { Err(message!("error-several")) } else { Ok(first) }
}

/// How many texts this one is quoted in. A string in a program in a notebook is in two.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Nesting(u8);

impl Nesting {
    /// One level more, or `None` past a depth that no real file has, so that the stack is safe.
    fn deeper(self) -> Option<Self> {
        const DEEPEST: u8 = 6;
        (self.0 < DEEPEST).then_some(Self(self.0 + 1))
    }
}

fn find(lines: TextLines, nesting: Nesting) -> FoundGrids {
    let mut text = Text::new(lines);
    let sort = Sort::of(text.sample(sort::SAMPLE));
    let parsed = match sort {
        Sort::Json | Sort::JsonLists => text.whole().and_then(|all| json::find(all, nesting)),
        Sort::Xml => text.whole().and_then(|all| xml::find(all, nesting)),
        Sort::Program(_) | Sort::Prose | Sort::Table => None,
    };
    // What its parser refuses, such as JSON with a comma too many, is still read as prose.
    let findings: FoundGrids = match parsed {
        Some(findings) => Box::new(findings.into_iter()),
        None => lines::find(text.into_lines(), sort, nesting),
    };
    if sort.holds_only_grids() && nesting == Nesting::default() {
        Box::new(findings.map(FoundGrid::meant_as_grid))
    } else {
        findings
    }
}
