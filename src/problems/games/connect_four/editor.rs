//! Setting up a Connect Four position.

use egui::Ui;
use emath::Rect;

use super::bitboard::{column, playable};
use super::{ConnectFour, GRID};
use crate::i18n::Message;
use crate::message;
use crate::problems::games::editor::{GameEditing, MarkTools};
use crate::widgets::{Canvas, EditorContext};

impl GameEditing for ConnectFour {
    type Tools = MarkTools;
    const HOW_TO_PLAY: Message = message!("connect4-how");
    const STARTS_EMPTY: bool = true;
    const NO_ROOM: Option<Message> = Some(message!("connect4-full"));

    fn tools(&mut self, ui: &mut Ui, tools: &mut MarkTools, _: &mut EditorContext) {
        tools.show(ui);
    }

    fn edit(&mut self, canvas: &mut Canvas, tools: &mut MarkTools, context: &mut EditorContext) {
        tools.edit::<Self>(GRID, &mut self.0, canvas, context, |marks, square| {
            playable(marks.all()) & column(square.column.into())
        });
    }

    fn selection(&self, tools: &MarkTools) -> Option<Rect> {
        tools.selection()
    }
}
