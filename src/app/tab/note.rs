//! The board's note, above the views that have no other place for it.

use egui::{Rect, Ui};

use crate::app::title_and_note::LONGEST_NOTE;
use crate::i18n::{SharedText, shortened};
use crate::message;
use crate::scene::Ink;
use crate::widgets::banner::Banner;
use crate::widgets::tokens::{size, space};
use crate::widgets::{Action, Icon, banner, panel};

#[derive(Default)]
pub struct NoteBanner {
    /// The note whose banner the user has closed.
    closed: SharedText,
}

impl NoteBanner {
    /// Shows the note, and returns the room that is left.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, note: &SharedText) -> Rect {
        if note.is_empty() || *note == self.closed {
            return room;
        }
        let text = shortened(note, LONGEST_NOTE);
        let banner =
            Banner { icon: Icon::StickyNote, ink: Ink::Path, controls_width: size::CONTROL };
        let height = banner::text_height(ui, [&*text], banner.text_width(room), size::CONTROL);
        let parts = banner.paint(ui, room, height);
        banner::text(ui, parts.text, &text);
        let close = Action::new(Icon::X, message!("note-close"));
        if close.bare_icon(&mut panel::region(ui, "note", parts.controls)) {
            self.closed = note.clone();
        }
        room.with_min_y(parts.whole.bottom() + space::GAP)
    }
}
