//! A program's lines, cut to the width of their pane, so that no line has to be scrolled to.

use std::ops::Range;

use super::wrapping::rows_of;
use crate::i18n::shortened;
use crate::program::Source;
use crate::program::language::AnyLanguage;
use crate::watch::{Token, TokenKind};

/// The most characters shown of a line. A longer line is data, and would slow the window down.
const LONGEST_LINE: usize = 500;
/// How much further in than its first row the rest of a line starts.
const HANGING_INDENT: usize = 6;

pub struct Row {
    /// The line's number, from 1.
    pub line: u32,
    /// The row's bytes within the line as it is shown.
    bytes: Range<usize>,
    /// The row's indent, in characters.
    pub indent: usize,
}

pub struct SourceRows {
    language: AnyLanguage,
    /// The lines as they are shown: shortened, and with spaces for tabs.
    lines: Vec<String>,
    pub rows: Vec<Row>,
    /// Whether a string is too long for a row, which must then be scrolled.
    pub overflows: bool,
}

fn as_shown(line: &str) -> String {
    shortened(line.trim_end(), LONGEST_LINE).replace('\t', "    ")
}

/// The bytes of each string of a line.
fn strings_in(code: &str, language: AnyLanguage) -> Vec<Range<usize>> {
    let mut strings = Vec::new();
    let mut start = 0;
    for token in language.tokens(code, "") {
        let end = start + token.text.len();
        strings.extend((token.kind == TokenKind::String).then_some(start..end));
        start = end;
    }
    strings
}

impl SourceRows {
    pub fn new(source: &Source, columns: usize) -> Self {
        let lines = Vec::from_iter(source.lines().iter().map(|line| as_shown(line)));
        let mut rows = Vec::new();
        for (line, code) in (1..).zip(&lines) {
            let hanging = (code.len() - code.trim_start().len() + HANGING_INDENT).min(columns / 2);
            let strings = strings_in(code, source.language);
            for bytes in rows_of(code, [columns, columns - hanging], &strings) {
                let indent = if bytes.start == 0 { 0 } else { hanging };
                rows.push(Row { line, bytes, indent });
            }
        }
        let length = |row: &Row| {
            row.indent + lines[row.line as usize - 1][row.bytes.clone()].chars().count()
        };
        let overflows = rows.iter().any(|row| length(row) > columns);
        Self { language: source.language, lines, rows, overflows }
    }

    /// The indices of a line's rows.
    pub fn of_line(&self, line: u32) -> Range<usize> {
        let first_from = |line| self.rows.partition_point(|row| row.line < line);
        first_from(line)..first_from(line + 1)
    }

    /// A row's tokens. They are cut from the whole line's, so a wrapped comment stays a comment.
    pub fn tokens(&self, row: &Row, function: &str) -> Vec<Token<'_>> {
        let mut start = 0;
        let mut tokens = self.language.tokens(&self.lines[row.line as usize - 1], function);
        for token in &mut tokens {
            let end = start + token.text.len();
            let [from, to] =
                [row.bytes.start, row.bytes.end].map(|it| it.clamp(start, end) - start);
            token.text = &token.text[from..to];
            start = end;
        }
        tokens.retain(|token| !token.text.is_empty());
        tokens
    }
}

impl Row {
    pub fn number(&self) -> Option<usize> {
        (self.bytes.start == 0).then_some(self.line as usize)
    }
}
