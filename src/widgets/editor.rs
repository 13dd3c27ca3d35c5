//! What a problem's editor does.

use egui::Ui;

use super::{Canvas, EditorContext, UiExt};
use crate::i18n::{Language, Message};
use crate::message;
use crate::model::{Found, Instructions, Problem};
use crate::scene::{Scene, Switches};
use crate::search::Report;

/// Adds what a file holds to a board, and says what that was.
pub type Attachment<P> = Box<dyn FnOnce(&mut P) -> Message + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

/// What a problem supplies to get a tab.
pub trait Editable: Problem {
    type Editor: Editor<Self>;
}

/// Edits a board in place. The tab notices the change, records it for undo, and ends the run.
pub trait Editor<P: Problem>: Default {
    /// Whether it has a use for a plain text: see [`Self::attach`].
    const TAKES_ATTACHMENTS: bool = false;

    /// The board's main settings, offered in every view. They may be in a closed menu.
    fn toolbar(&mut self, ui: &mut Ui, board: &mut P, context: &mut EditorContext);

    /// The tools under Solve.
    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut P,
        context: &mut EditorContext,
        found: Option<Found<P::Solution>>,
    );

    /// Clicks and keys on the picture. Unlike the tools, it is there in a presentation too.
    fn input(&mut self, _canvas: &mut Canvas, _board: &mut P, _context: &mut EditorContext) {}

    /// Whether Enter on the picture asks for the solution. It must not where someone at the
    /// keyboard would mean something else by it, and be shown the answer.
    fn enter_solves(&self, _switches: &Switches) -> bool {
        true
    }

    /// Called at every change of the board, from whichever view, so that nothing that the editor
    /// remembers is ever shown on another board.
    fn follow(&mut self, _board: &P) {}

    /// Called after [`Self::follow`] when the board is another one, not an edit of the last.
    fn start_afresh(&mut self) {}

    /// Moves that are played by hand without changing the board. Undo and Redo go through them
    /// before they touch the board.
    fn can_travel(&self, _way: Travel) -> bool {
        false
    }

    fn travel(&mut self, _way: Travel) {}

    /// Whether the computer is to answer a move. Undo and Redo take the two moves together.
    fn is_between_turns(&self, _board: &P) -> bool {
        false
    }

    /// Whether an edit drops so much of the user's work that the board before it is kept with the
    /// replaced ones.
    fn drops_work(_before: &P, _after: &P) -> bool {
        false
    }

    /// The board that New gives.
    fn emptied(board: &P, _language: Language) -> P {
        board.emptied()
    }

    /// Reads a text that holds no board, or the file that it asked for with
    /// [`super::EditorRequest::LoadFile`]. This runs off the window's thread.
    fn attach(_text: &str) -> Result<Attachment<P>, Message> {
        Err(message!("error-no-board"))
    }

    /// Whether a pasted text is for [`Self::attach`], even if another problem could read it.
    fn claims(_text: &str) -> bool {
        false
    }

    fn instructions(_board: &P) -> Instructions {
        P::TEXTS.instructions
    }

    /// What to say about a board that is not being solved.
    fn status(&mut self, ui: &mut Ui, board: &P) {
        ui.label(ui.tr(&Self::instructions(board).about));
    }

    /// What it knows about a search's result that the search does not, in place of the usual
    /// sentence. `first` is the solution at which the search stopped, if it stopped at one.
    fn explain(
        &mut self,
        _ui: &Ui,
        _board: &P,
        _report: &Report,
        _first: Option<&P::Solution>,
    ) -> Option<Message> {
        None
    }

    /// Shows what [`Self::explain`] says of a first solution. It goes under the board's picture.
    fn draw_explanation(&self, _scene: &mut Scene, _first: &P::Solution) {}

    /// Whether something of its own is running, which Escape would stop.
    fn is_busy(&self) -> bool {
        false
    }

    fn stop(&mut self) {}

    /// The board has gone out of sight.
    fn hide(&mut self) {}

    /// The board as shown, without the cursor.
    fn print(&self, scene: &mut Scene, board: &P, found: Option<Found<P::Solution>>) {
        board.draw(scene, found);
    }

    fn draw(&self, scene: &mut Scene, board: &P, found: Option<Found<P::Solution>>) {
        self.print(scene, board, found);
    }
}
