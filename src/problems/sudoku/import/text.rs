//! A text that is read only as far as it needs to be, and the lines of places in it.

use std::iter;

use crate::io::disk::LARGEST_TEXT;
use crate::model::{TextLines, lines_of};

/// A text of which only the start has been read.
pub struct Text {
    start: String,
    /// The unread lines, or `None` once `start` is the whole text.
    rest: Option<TextLines>,
}

impl Text {
    pub fn new(lines: TextLines) -> Self {
        Self { start: String::new(), rest: Some(lines) }
    }

    /// The first lines, of that many bytes at least if the text has them.
    pub fn sample(&mut self, bytes: usize) -> &str {
        while self.start.len() < bytes
            && let Some(mut rest) = self.rest.take()
        {
            match rest.next() {
                Some(Ok(line)) => self.start.extend([&line, "\n"]),
                Some(Err(cause)) => {
                    self.rest = Some(Box::new(iter::once(Err(cause)).chain(rest)));
                    break;
                }
                None => break,
            }
            self.rest = Some(rest);
        }
        &self.start
    }

    /// The whole text, or `None` if it is too long to hold or a line cannot be read.
    pub fn whole(&mut self) -> Option<&str> {
        self.sample(LARGEST_TEXT);
        self.rest.is_none().then_some(&self.start)
    }

    pub fn into_lines(self) -> TextLines {
        Box::new(lines_of(&self.start).chain(self.rest.into_iter().flatten()))
    }
}

/// Tells the line of each place in a text, for places that come in order.
pub struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        if let Some(passed) = self.text.get(self.offset..offset) {
            self.line += memchr::memchr_iter(b'\n', passed).count();
            self.offset = offset;
        }
        self.line
    }
}
