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

struct Span {
    bytes: Range<usize>,
    kind: TokenKind,
}

pub struct SourceRows {
    /// The lines as they are shown: shortened, and with spaces for tabs.
    lines: Vec<String>,
    /// The tokens of each line, by their bytes in it.
    spans: Vec<Vec<Span>>,
    pub rows: Vec<Row>,
    /// Whether a string is too long for a row, which must then be scrolled.
    pub overflows: bool,
}

fn as_shown(line: &str) -> String {
    shortened(line.trim_end(), LONGEST_LINE).replace('\t', "    ")
}

/// The lines are coloured together, since a string may run over several.
fn spans_of(lines: &[String], language: AnyLanguage) -> Vec<Vec<Span>> {
    let mut spans: Vec<Vec<Span>> = vec![Vec::new()];
    for token in language.tokens(&lines.join("\n"), "") {
        for (rank, part) in token.text.split('\n').enumerate() {
            spans.extend((rank > 0).then(Vec::new));
            let Some(line) = spans.last_mut() else { continue };
            let start = line.last().map_or(0, |span| span.bytes.end);
            line.push(Span { bytes: start..start + part.len(), kind: token.kind });
        }
    }
    spans
}

impl SourceRows {
    pub fn new(source: &Source, columns: usize) -> Self {
        let lines = Vec::from_iter(source.lines().iter().map(|line| as_shown(line)));
        let mut rows = Vec::new();
        let spans = spans_of(&lines, source.language);
        for (line, (code, spans)) in (1..).zip(lines.iter().zip(&spans)) {
            let hanging = (code.len() - code.trim_start().len() + HANGING_INDENT).min(columns / 2);
            let strings = spans.iter().filter(|span| span.kind == TokenKind::String);
            // A line that is all string is prose, which may be cut between its words.
            let is_prose = |span: &&Span| code[span.bytes.clone()].trim() == code.trim();
            let strings = Vec::from_iter(
                strings.filter(|span| !is_prose(span)).map(|span| span.bytes.clone()),
            );
            for bytes in rows_of(code, [columns, columns - hanging], &strings) {
                let indent = if bytes.start == 0 { 0 } else { hanging };
                rows.push(Row { line, bytes, indent });
            }
        }
        let length = |row: &Row| {
            row.indent + lines[row.line as usize - 1][row.bytes.clone()].chars().count()
        };
        let overflows = rows.iter().any(|row| length(row) > columns);
        Self { lines, spans, rows, overflows }
    }

    /// The indices of a line's rows.
    pub fn of_line(&self, line: u32) -> Range<usize> {
        let first_from = |line| self.rows.partition_point(|row| row.line < line);
        first_from(line)..first_from(line + 1)
    }

    /// `function` is the name to pick out.
    pub fn tokens(&self, row: &Row, function: &str) -> Vec<Token<'_>> {
        let index = row.line as usize - 1;
        let line = &self.lines[index];
        let token = |span: &Span| {
            let [from, to] = [row.bytes.start, row.bytes.end]
                .map(|it| it.clamp(span.bytes.start, span.bytes.end));
            let is_function =
                span.kind == TokenKind::Plain && line[span.bytes.clone()] == *function;
            Token {
                text: &line[from..to],
                kind: if is_function { TokenKind::Function } else { span.kind },
            }
        };
        self.spans[index].iter().map(token).filter(|token| !token.text.is_empty()).collect()
    }
}

impl Row {
    pub fn number(&self) -> Option<usize> {
        (self.bytes.start == 0).then_some(self.line as usize)
    }
}
