//! The expressions in which a function waits for its own calls.

use std::ops::Range;

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Expression {
    pub span: Span,
    /// Whether its value is what the function returns.
    pub is_result: bool,
    pub calls: Vec<CallSite>,
    /// The variables that it reads.
    pub variables: Vec<Span>,
}

#[derive(Deserialize)]
pub struct CallSite {
    pub site: u32,
    pub span: Span,
}

/// A part of the code. Lines count from 1, and columns are bytes.
#[derive(Clone, Copy, Deserialize)]
pub struct Span {
    first_line: usize,
    first_column: usize,
    last_line: usize,
    end_column: usize,
}

impl Span {
    /// Its bytes in the code, if the code has such a part.
    pub fn within(self, code: &str) -> Option<Range<usize>> {
        let offset = |line: usize, column: usize| {
            let before = code.split_inclusive('\n').take(line.checked_sub(1)?);
            before.map(str::len).sum::<usize>().checked_add(column)
        };
        let start = offset(self.first_line, self.first_column)?;
        let end = offset(self.last_line, self.end_column)?;
        code.get(start..end).map(|_| start..end)
    }
}
