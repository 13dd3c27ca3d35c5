//! Setting up Nim's heaps.

use egui::Ui;
use emath::Rect;

use super::{MOST_HEAPS, Nim};
use crate::i18n::{Message, joined};
use crate::message;
use crate::problems::games::editor::GameEditing;
use crate::widgets::tokens::size;
use crate::widgets::{Action, Canvas, Cursor, EditorContext, Icon, TextField, UiExt};

#[derive(Default)]
pub struct Tools {
    field: TextField,
    cursor: Cursor,
}

impl GameEditing for Nim {
    type Tools = Tools;
    const HOW_TO_PLAY: Message = message!("nim-how");

    fn tools(&mut self, ui: &mut Ui, Tools { field, .. }: &mut Tools, _: &mut EditorContext) {
        *self = field
            .show(ui, message!("nim-heaps"), joined(self.sizes(), ", "), Self::read)
            .unwrap_or(*self);
        ui.row_of(2, size::CONTROL, |ui, index, size| {
            let limits = message!("nim-error-heaps", max = MOST_HEAPS);
            if index == 0 {
                let add = Action::new(Icon::Plus, message!("nim-add"));
                if add.blocked_if(self.count == MOST_HEAPS, limits).wide(ui, size) {
                    self.now.sizes[self.count] = 1;
                    self.count += 1;
                }
            } else {
                let remove = Action::new(Icon::Minus, message!("nim-remove"));
                if remove.blocked_if(self.count == 1, limits).wide(ui, size) {
                    self.count -= 1;
                    self.now.sizes[self.count] = 0;
                }
            }
        });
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
