//! Setting up a tic-tac-toe position.

use egui::Ui;
use emath::Rect;

use super::{GRID, TicTacToe};
use crate::i18n::Message;
use crate::message;
use crate::problems::games::editor::{GameEditing, MarkTools};
use crate::widgets::{Canvas, EditorContext};

impl GameEditing for TicTacToe {
    type Tools = MarkTools;
    const HOW_TO_PLAY: Message = message!("tictactoe-how");
    const STARTS_EMPTY: bool = true;
    const NO_ROOM: Option<Message> = Some(message!("tictactoe-taken"));

    fn tools(&mut self, ui: &mut Ui, tools: &mut MarkTools, _: &mut EditorContext) {
        tools.show(ui);
    }

    fn edit(&mut self, canvas: &mut Canvas, tools: &mut MarkTools, context: &mut EditorContext) {
        tools.edit::<Self>(GRID, &mut self.0, canvas, context, |_, square| (GRID.bit)(square));
    }

    fn selection(&self, tools: &MarkTools) -> Option<Rect> {
        tools.selection()
    }
}
