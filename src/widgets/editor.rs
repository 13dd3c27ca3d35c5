//! The traits that a problem implements to be set up in the window.

use egui::{Rect, Ui};

use super::{Canvas, Card, EditorContext, Icon, Notice, Player, Tone};
use crate::i18n::{Language, Message};
use crate::model::{AlgorithmInfo, Board, Found, Problem};
use crate::scene::{Scene, Switches};
use crate::search::{Goal, Outcome, Report};

/// Adds what a file holds to a board, and says what that was.
pub type Attachment = Box<dyn FnOnce(&mut Board) -> Notice + Send>;

/// How an editor takes a plain text that holds no board, such as a list of words.
#[derive(Clone, Copy)]
pub struct TextImport {
    /// Reads the text, off the window's thread. It also reads the file that the editor asks for
    /// with [`super::EditorRequest::LoadFile`].
    pub read: fn(&str) -> Result<Attachment, Message>,
    /// Whether a pasted text is for this editor, even if another problem could read it.
    pub claims: fn(&str) -> bool,
}

/// What a problem supplies to get a tab.
pub trait Editable: Problem {
    const ICON: Icon;

    type Editor: Editor<Self>;
    /// [`super::NoPlayer`] if there is nothing to try by hand.
    type Player: Player<Self>;
}

/// A search that is over.
pub struct Searched<'a, S> {
    pub algorithm: &'a AlgorithmInfo,
    pub report: &'a Report,
    /// The first and the last of the solutions that were kept.
    pub first: Option<&'a S>,
    pub last: Option<&'a S>,
    pub goal: Goal,
}

impl<'a, S> Searched<'a, S> {
    /// The solution that the search has stopped at, without looking for others.
    pub fn stopped_at(&self) -> Option<&'a S> {
        let has_stopped = self.report.outcome == Outcome::Solved { exhaustive: false };
        self.first.filter(|_| self.goal == Goal::First && has_stopped)
    }

    /// The usual card, with this explanation under its headline.
    pub fn card(&self, explanation: Message) -> Card {
        Card::new(Tone::of(&self.report.outcome), self.report.headline()).saying(explanation)
    }
}

/// What Solve has to show on the board.
pub struct Shown<'a, S> {
    pub found: Option<Found<'a, S>>,
    pub searched: Option<Searched<'a, S>>,
}

/// Edits a board in place. The tab notices the change, records it for undo, and ends the run.
pub trait Editor<P: Problem>: Default {
    const IMPORT: Option<TextImport> = None;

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

    /// Shows the controls that go with the course's switches, in their folded section.
    fn for_course(
        &mut self,
        _ui: &mut Ui,
        _board: &P,
        _switches: &Switches,
        _found: Option<Found<P::Solution>>,
    ) {
    }

    /// Handles clicks and keys on the picture.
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

    /// Shows the card of a board that is not being solved.
    fn status(&mut self, ui: &mut Ui, board: &P) {
        let text = board.caution().unwrap_or(board.instructions().about);
        Card::new(Tone::Plain, P::TEXTS.title).saying(text).show(ui);
    }

    /// A card to take the place of the usual one, if the editor knows more about the result than
    /// the search does.
    fn explain(&mut self, _ui: &Ui, _board: &P, _searched: &Searched<P::Solution>) -> Option<Card> {
        None
    }

    /// The room that a solution takes in the list of solutions.
    fn miniature_extent(board: &P) -> Rect {
        board.extent(&Switches::default())
    }

    fn draw_miniature(scene: &mut Scene, board: &P, solution: &P::Solution) {
        board.draw(scene, Some(Found { solution, whole: true }));
    }

    /// Whether work of the editor's own is running, which Escape would stop.
    fn is_busy(&self) -> bool {
        false
    }

    /// Stops the editor's own work. Also called when the board goes out of sight.
    fn stop(&mut self) {}

    /// Draws the board as shown, without the cursor.
    fn print(&self, scene: &mut Scene, board: &P, shown: Shown<P::Solution>) {
        board.draw(scene, shown.found);
    }

    fn draw(&self, scene: &mut Scene, board: &P, shown: Shown<P::Solution>) {
        self.print(scene, board, shown);
    }
}
