//! The title and the note of a board. Laying out a text takes time and memory, so both have a
//! limit. A longer one that comes from a file is kept whole, and shown in part.

use egui::{Role, TextEdit, Ui};

use super::{Desk, Notice, Widgets};
use crate::message;
use crate::storage::Document;
use crate::text::{SharedText, shortened};

/// In characters.
pub const LONGEST_TITLE: usize = 200;
pub const LONGEST_NOTE: usize = 10_000;

struct TextField {
    key: &'static str,
    longest: usize,
    is_multiline: bool,
}

const TITLE: TextField = TextField { key: "title", longest: LONGEST_TITLE, is_multiline: false };
const NOTE: TextField = TextField { key: "note", longest: LONGEST_NOTE, is_multiline: true };

pub fn fields<P>(ui: &mut Ui, document: &mut Document<P>, desk: &mut Desk) {
    ui.collapsing(ui.word("title-and-note"), |ui| {
        TITLE.show(ui, &mut document.title, desk);
        NOTE.show(ui, &mut document.note, desk);
    });
}

pub fn show_note(ui: &mut Ui, note: &str) {
    ui.label(shortened(note, LONGEST_NOTE));
}

impl TextField {
    fn show(&self, ui: &mut Ui, text: &mut SharedText, desk: &mut Desk) {
        let what = message!(self.key);
        if self.is_too_long(text) {
            ui.remark(&message!("text-shown-in-part", what = what, longest = self.longest));
            return;
        }
        let mut typed = text.to_string();
        let field = if self.is_multiline {
            TextEdit::multiline(&mut typed)
        } else {
            TextEdit::singleline(&mut typed)
        };
        let field =
            field.id_salt(self.key).hint_text(ui.word(self.key)).desired_width(f32::INFINITY);
        let response = ui.add(field.margin(6));
        if !ui.name(response, Role::TextInput, self.key).changed() {
            return;
        }
        if self.is_too_long(&typed) {
            let refusal = message!("text-too-long", what = what, longest = self.longest);
            desk.notice = Some(Notice::failure(refusal));
        } else {
            *text = typed.into();
        }
    }

    fn is_too_long(&self, text: &str) -> bool {
        text.chars().nth(self.longest).is_some()
    }
}
