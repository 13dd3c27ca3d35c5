//! Setting up Nim's heaps.

use egui::Ui;
use emath::Rect;

use super::{MOST_HEAPS, Nim};
use crate::i18n::joined;
use crate::message;
use crate::problems::games::editor::GameEditing;
use crate::widgets::{Canvas, Cursor, EditorContext, TextField, UiExt};

#[derive(Default)]
pub struct Tools {
    field: TextField,
    cursor: Cursor,
}

impl GameEditing for Nim {
    type Tools = Tools;

    fn tools(&mut self, ui: &mut Ui, Tools { field, .. }: &mut Tools, _: &mut EditorContext) {
        *self = field
            .show(ui, message!("nim-heaps"), joined(self.sizes(), ", "), Self::read)
            .unwrap_or(*self);
        ui.horizontal(|ui| {
            if ui.tr_button(message!("nim-add")) && self.count < MOST_HEAPS {
                self.now.sizes[self.count] = 1;
                self.count += 1;
            }
            if ui.tr_button(message!("nim-remove")) && self.count > 1 {
                self.count -= 1;
                self.now.sizes[self.count] = 0;
            }
        });
        ui.hint_label(&message!("nim-edit"));
    }

    fn edit(&mut self, canvas: &mut Canvas, tools: &mut Tools) {
        for (square, _) in tools.cursor.clicks(canvas, self.dimensions()) {
            let size = &mut self.now.sizes[usize::from(square.row)];
            let wanted = square.column + 1;
            *size = wanted - u16::from(*size == wanted);
        }
    }

    fn selection(&self, tools: &Tools) -> Option<Rect> {
        tools.cursor.place()
    }
}
