//! Setting up Nim's heaps.

use egui::Ui;
use emath::Rect;

use super::{MOST_HEAPS, Nim};
use crate::i18n::{Message, joined};
use crate::message;
use crate::problems::games::editor::GameEditing;
use crate::widgets::{Action, Canvas, Cursor, EditorContext, Icon, TextField};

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
        let limits = message!("nim-error-heaps", max = MOST_HEAPS);
        let add = Action::new(Icon::Plus, message!("nim-add"))
            .blocked_if(self.count == MOST_HEAPS, limits.clone());
        let remove =
            Action::new(Icon::Minus, message!("nim-remove")).blocked_if(self.count == 1, limits);
        let [is_added, is_removed] = Action::side_by_side(ui, [add, remove]);
        if is_added {
            self.now.sizes[self.count] = 1;
            self.count += 1;
        } else if is_removed {
            self.count -= 1;
            self.now.sizes[self.count] = 0;
        }
    }

    fn edit(&mut self, canvas: &mut Canvas, tools: &mut Tools, _: &mut EditorContext) {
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
