//! The text as the toolkit's field changes it. Enter, Tab and Backspace mind the indentation here,
//! so that they keep their order among the letters of a fast typist.

use std::any::TypeId;
use std::ops::Range;

use egui::TextBuffer;
use egui::text::{CCursor, CharIndex};

use super::lines::{
    LineEdit, indent_after, indent_of, indent_unit, is_stuck_in_block, outdented, start_of_line,
};
use crate::program::language::AnyLanguage;
use crate::program::with_line_feeds;

pub struct Typing<'a> {
    pub code: &'a mut String,
    pub language: AnyLanguage,
}

pub fn byte_at(code: &str, cursor: CCursor) -> usize {
    code.char_indices().nth(cursor.index.0).map_or(code.len(), |(at, _)| at)
}

pub fn cursor_at(code: &str, byte: usize) -> CCursor {
    CCursor::new(code[..byte].chars().count())
}

impl Typing<'_> {
    /// The part of the cursor's line that is before it.
    fn before(&self, cursor: CCursor) -> &str {
        let at = byte_at(self.code, cursor);
        &self.code[start_of_line(self.code, at)..at]
    }

    fn unit(&self) -> String {
        indent_unit(self.code, self.language)
    }
}

impl TextBuffer for Typing<'_> {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        self.code
    }

    fn insert_text(&mut self, text: &str, at: CharIndex) -> usize {
        self.code.insert_text(text, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.code.delete_char_range(range);
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Typing<'static>>()
    }

    fn insert_text_at(&mut self, cursor: &mut CCursor, text: &str, _limit: usize) {
        let opens_block = text == self.language.editing().block_openers[0];
        if opens_block
            && is_stuck_in_block(&self.code[..byte_at(self.code, *cursor)], self.language)
        {
            self.decrease_indentation(cursor);
        }
        let before = self.before(*cursor);
        let text = match text {
            "\n" => {
                let indent = indent_after(before, &self.unit(), self.language);
                // What goes down to the new line starts at its indentation.
                if !before.trim().is_empty() {
                    let spaces = indent_of(&self.code[byte_at(self.code, *cursor)..]).len();
                    self.delete_char_range(cursor.index..cursor.index + spaces);
                }
                format!("\n{indent}")
            }
            "\t" => {
                let unit = self.unit();
                unit[before.chars().count() % unit.len()..].to_owned()
            }
            pasted => with_line_feeds(pasted),
        };
        cursor.index += self.insert_text(&text, cursor.index);
    }

    fn decrease_indentation(&mut self, cursor: &mut CCursor) {
        let at = byte_at(self.code, *cursor);
        let kept = LineEdit::Outdent.apply(self.code, at..at, self.language);
        *cursor = cursor_at(self.code, kept.start);
    }

    fn delete_previous_char(&mut self, cursor: CCursor) -> CCursor {
        let before = self.before(cursor);
        let is_indent = !before.is_empty() && indent_of(before) == before;
        let count =
            if is_indent { before.len() - outdented(before, &self.unit()).len() } else { 1 };
        self.delete_selected_ccursor_range([cursor - count.min(cursor.index.0), cursor])
    }
}
