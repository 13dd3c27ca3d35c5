//! The title and the note of a board. Laying out a text takes time and memory, so both have a
//! limit. A longer one that comes from a file is kept whole, and shown in part.

use egui::{Response, Role, TextEdit, Ui};

use super::AppContext;
use crate::document::Document;
use crate::i18n::{Message, SharedText, shortened};
use crate::message;
use crate::widgets::text_field::is_entered;
use crate::widgets::{Notice, UiExt, panel};

/// Both limits are in characters.
pub const LONGEST_TITLE: usize = 200;
pub const LONGEST_NOTE: usize = 10_000;

struct LimitedText {
    name: Message,
    longest: usize,
    is_multiline: bool,
}

const TITLE: LimitedText =
    LimitedText { name: message!("title"), longest: LONGEST_TITLE, is_multiline: false };
const NOTE: LimitedText =
    LimitedText { name: message!("note"), longest: LONGEST_NOTE, is_multiline: true };

pub fn fields(ui: &mut Ui, document: &mut Document, app: &mut AppContext) {
    panel::fold(ui, message!("title-and-note"), |ui| {
        let title = TITLE.show(ui, &mut document.title, app);
        let note = NOTE.show(ui, &mut document.note, app);
        // People go on typing after Enter, and their keys must not fall on the board.
        if let (Some(title), Some(note)) = (title, note)
            && is_entered(ui, &title)
        {
            note.request_focus();
        }
    });
}

pub fn show_note(ui: &mut Ui, note: &str) {
    if !note.is_empty() {
        ui.label(shortened(note, LONGEST_NOTE));
    }
}

impl LimitedText {
    /// Shows the field, or returns `None` if the text is too long to be edited.
    fn show(&self, ui: &mut Ui, text: &mut SharedText, app: &mut AppContext) -> Option<Response> {
        let what = self.name.clone();
        if self.is_too_long(text) {
            ui.hint_label(&message!("text-shown-in-part", what = what, longest = self.longest));
            return None;
        }
        let mut typed = text.to_string();
        let field = if self.is_multiline {
            TextEdit::multiline(&mut typed)
        } else {
            TextEdit::singleline(&mut typed)
        };
        let field = field
            .id_salt(self.name.key())
            .hint_text(ui.tr(&self.name))
            .desired_width(f32::INFINITY);
        let response = ui.add(field.margin(6));
        let response = ui.name(response, Role::TextInput, self.name.clone());
        if !response.changed() {
            return Some(response);
        }
        if self.is_too_long(&typed) {
            let refusal = message!("text-too-long", what = what, longest = self.longest);
            app.notice = Some(Notice::failure(refusal));
        } else {
            *text = typed.into();
        }
        Some(response)
    }

    fn is_too_long(&self, text: &str) -> bool {
        text.chars().nth(self.longest).is_some()
    }
}
