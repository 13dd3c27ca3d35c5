//! Setting up a Connect Four position.

use egui::Ui;
use emath::Rect;

use super::{ConnectFour, GRID};
use crate::message;
use crate::problems::games::editor::GameEditing;
use crate::widgets::{Canvas, Cursor, EditorContext, UiExt};

impl GameEditing for ConnectFour {
    type Tools = Cursor;

    fn tools(&mut self, ui: &mut Ui, _: &mut Cursor, _: &mut EditorContext) {
        ui.hint_label(&message!("game-edit-cells"));
    }

    fn edit(&mut self, canvas: &mut Canvas, cursor: &mut Cursor) {
        GRID.edit(&mut self.0, canvas, cursor);
    }

    fn selection(&self, cursor: &Cursor) -> Option<Rect> {
        cursor.place()
    }
}
