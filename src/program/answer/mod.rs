//! Gathers all that a program says of one search. Nothing here knows a problem.
//!
//! A [`Statement`] is all that comes out by one outlet, such as one `print` in a loop or one list
//! of solutions. The recorder tells which printed values depend on the search, so a banner or the
//! result of another exercise is in no statement.

mod kept;
mod printed;
mod words;

pub use self::kept::{changes_during, kept_by, raises_flag};
pub use self::printed::{PrintedLine, Printout};
pub use self::words::{Block, Words, are_labels, without_colour_codes};
use super::Call;
use super::language::Spelling;
use super::variable::Variable;

/// This character stands between two values of a statement's text.
pub const BETWEEN_VALUES: char = '\u{1f}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlet {
    PrintedDuring,
    PrintedAfter,
    /// The statement is printed after the search, from variables that no search has touched.
    PrintedAside,
    /// The first call returns or yields the value, or the function that made that call returns it.
    Returned,
    /// The search adds to this list or to this count.
    Collected(Variable),
    /// A variable holds the value in the end. It may be the board, or a mere leftover.
    Left,
}

pub struct Statement<'a> {
    pub spelling: &'static Spelling,
    pub outlet: Outlet,
    pub line: Option<u32>,
    /// The values that depend on the search. The text is blank if only fixed words were printed.
    pub values: String,
    /// All of a printed statement, with its fixed words.
    pub whole_text: String,
    /// Whether the statement is the same whatever the search has found.
    pub is_fixed: bool,
    /// How many times its outlet was used.
    pub times: usize,
    /// The calls that use its outlet, if it is used during the search.
    pub calls: Vec<Call<'a>>,
}

impl Statement<'_> {
    fn of_value(root: Call, outlet: Outlet, line: Option<u32>, values: String) -> Self {
        Self {
            spelling: root.language().spelling(),
            outlet,
            line,
            values,
            whole_text: String::new(),
            is_fixed: false,
            times: 1,
            calls: Vec::new(),
        }
    }

    pub fn words(&self) -> Words {
        Words::of(&self.values, self.spelling)
    }

    pub fn is_printed(&self) -> bool {
        matches!(self.outlet, Outlet::PrintedDuring | Outlet::PrintedAfter | Outlet::PrintedAside)
    }
}

/// `roots` are the first calls of one search, and are next to each other.
pub fn statements_of<'a>(roots: &[Call<'a>], printout: &Printout<'a>) -> Vec<Statement<'a>> {
    let mut statements = printout.statements(roots);
    statements.extend(kept_by(roots));
    statements
}
