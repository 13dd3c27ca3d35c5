//! What a problem's editor does.

use egui::{Rect, Ui};

use super::{Canvas, Card, EditorContext, Icon, Notice, Player, Tone};
use crate::i18n::{Language, Message};
use crate::message;
use crate::model::{Algorithm, Found, Instructions, Problem};
use crate::scene::{Scene, Switch, Switches};
use crate::search::Report;

/// Adds what a file holds to a board, and says what that was.
pub type Attachment<P> = Box<dyn FnOnce(&mut P) -> Notice + Send>;

/// What a problem supplies to get a tab.
pub trait Editable: Problem {
    const ICON: Icon;

    type Editor: Editor<Self>;
    /// [`super::NoPlayer`] if there is nothing to try by hand.
    type Player: Player<Self>;
}

/// A search that is over.
pub struct Searched<'a, P: Problem> {
    pub algorithm: &'a Algorithm<P>,
    pub report: &'a Report,
    /// Those that were kept.
    pub solutions: &'a [P::Solution],
}

/// Edits a board in place. The tab notices the change, records it for undo, and ends the run.
pub trait Editor<P: Problem>: Default {
    /// Whether it has a use for a plain text: see [`Self::attach`].
    const TAKES_ATTACHMENTS: bool = false;

    /// The switches that are on at the very first start.
    const USUAL_SWITCHES: &'static [&'static Switch] = &[];

    /// The label of a button that empties the board, where people often want that.
    const EMPTYING: Option<Message> = None;

    /// The board's main settings, offered above it. They may be in a closed menu.
    fn toolbar(&mut self, ui: &mut Ui, board: &mut P, context: &mut EditorContext);

    /// The sections of the side panel, under the result.
    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut P,
        context: &mut EditorContext,
        found: Option<Found<P::Solution>>,
    );

    /// What goes with the course's switches, which are folded away.
    fn for_course(
        &mut self,
        _ui: &mut Ui,
        _board: &P,
        _switches: &Switches,
        _found: Option<Found<P::Solution>>,
    ) {
    }

    /// Clicks and keys on the picture.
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
    fn status(&mut self, _ui: &Ui, board: &P) -> Card {
        Card::new(Tone::Plain, P::TEXTS.title).saying(Self::instructions(board).about)
    }

    /// The button of the card that [`Self::status`] gave has been clicked.
    fn answer_status(&mut self) {}

    /// Sums up a problem's one answer, in place of the usual card.
    fn sum_up(_answer: &P::Solution) -> Option<Card> {
        None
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

    /// Shows what [`Self::explain`] says of a first solution. It goes over the board's picture.
    fn draw_explanation(&self, _scene: &mut Scene, _first: &P::Solution) {}

    /// Marks, over the board's picture, what a search has met on its way.
    fn draw_search(_scene: &mut Scene, _board: &P, _searched: &Searched<P>) {}

    /// The room that a solution takes in the list of solutions.
    fn miniature_extent(board: &P) -> Rect {
        board.extent(&Switches::default())
    }

    fn draw_miniature(scene: &mut Scene, board: &P, solution: &P::Solution) {
        board.draw(scene, Some(Found { solution, whole: true }));
    }

    /// Whether something of its own is running, which Escape would stop.
    fn is_busy(&self) -> bool {
        false
    }

    fn stop(&mut self) {}

    /// The board has gone out of sight.
    fn hide(&mut self) {
        self.stop();
    }

    /// The board as shown, without the cursor.
    fn print(&self, scene: &mut Scene, board: &P, found: Option<Found<P::Solution>>) {
        board.draw(scene, found);
    }

    fn draw(&self, scene: &mut Scene, board: &P, found: Option<Found<P::Solution>>) {
        self.print(scene, board, found);
    }
}
