//! What a problem supplies to be played by hand.

use egui::Ui;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Action, Canvas, EditorContext};
use crate::model::Problem;
use crate::scene::{Ink, Scene, Switch, Switches};

/// What a player is given. It can only read the board. The view notices a change to the attempt,
/// records it for Undo, and has it autosaved.
pub struct Table<'a, P, A> {
    pub board: &'a P,
    pub attempt: &'a mut A,
    pub context: EditorContext<'a>,
    pub shortcut: MainShortcut,
}

/// The keys that press the main button, which in Set up is Solve.
#[derive(Clone, Default)]
pub struct MainShortcut {
    pub keys: Option<String>,
    pub is_pressed: bool,
}

impl<P, A> Table<'_, P, A> {
    /// Shows the main button. Returns true when it is clicked or its shortcut is pressed.
    pub fn main_button(&self, ui: &mut Ui, action: Action) -> bool {
        let is_pressed = self.shortcut.is_pressed && !action.is_blocked();
        action.with_keys(self.shortcut.keys.clone()).main(ui, Ink::Path) || is_pressed
    }
}

pub trait Player<P: Problem>: Default {
    const EXISTS: bool = true;

    /// The switches that hold the player's options, which a lesson's scene records.
    const SWITCHES: &'static [&'static Switch] = &[];

    /// All that has been played. It is autosaved, so it is a released format.
    type Attempt: Clone + Default + PartialEq + Send + Sync + Serialize + DeserializeOwned + 'static;

    /// Whether an attempt that was read from the disk could have been played on this board.
    fn is_legal(board: &P, attempt: &Self::Attempt) -> bool;

    /// Whether an attempt on one board goes on unchanged on the other.
    fn is_same_puzzle(first: &P, second: &P) -> bool {
        first == second
    }

    /// Whether an edit only corrects a slip in the board, so that an attempt goes along with it.
    fn is_correction(_before: &P, _after: &P) -> bool {
        false
    }

    /// What Start again leaves.
    fn restarted(_attempt: &Self::Attempt) -> Self::Attempt {
        Self::Attempt::default()
    }

    /// The attempt without its last move. It serves once Undo has nothing left, as after a restart.
    fn before_last_move(
        _board: &P,
        _attempt: &Self::Attempt,
        _switches: &Switches,
    ) -> Option<Self::Attempt> {
        None
    }

    /// Whether the computer is to answer. Undo takes its move back together with the user's.
    fn awaits_reply(_board: &P, _attempt: &Self::Attempt, _switches: &Switches) -> bool {
        false
    }

    /// Called at every change of the attempt, so that no advice is shown on another position.
    fn follow(&mut self, attempt: &Self::Attempt);

    /// Handles clicks and keys on the picture.
    fn input(&mut self, canvas: &mut Canvas, table: &mut Table<P, Self::Attempt>);

    /// The top of the side panel: the main button, and the card under it.
    fn lead(&mut self, ui: &mut Ui, table: &mut Table<P, Self::Attempt>);

    /// The sections of the side panel.
    fn controls(&mut self, ui: &mut Ui, table: &mut Table<P, Self::Attempt>);

    fn draw(&self, scene: &mut Scene, board: &P, attempt: &Self::Attempt);

    /// Draws the attempt for paper, without a cursor.
    fn print(&self, scene: &mut Scene, board: &P, attempt: &Self::Attempt) {
        self.draw(scene, board, attempt);
    }

    /// A position whose search the user has just asked to watch.
    fn take_position_to_watch(&mut self) -> Option<P> {
        None
    }

    /// Whether a move has been begun. Undo then only calls it off, by [`Self::stop`].
    fn is_mid_move(&self) -> bool {
        false
    }

    /// Whether something is going on that Escape would stop.
    fn is_busy(&self) -> bool {
        false
    }

    fn stop(&mut self) {}
}

/// The player of a problem that has nothing to try by hand. Its Play view cannot be opened.
#[derive(Default)]
pub struct NoPlayer;

impl<P: Problem> Player<P> for NoPlayer {
    const EXISTS: bool = false;

    type Attempt = ();

    fn is_legal(_: &P, (): &()) -> bool {
        false
    }

    fn follow(&mut self, (): &()) {}
    fn input(&mut self, _: &mut Canvas, _: &mut Table<P, ()>) {}
    fn lead(&mut self, _: &mut Ui, _: &mut Table<P, ()>) {}
    fn controls(&mut self, _: &mut Ui, _: &mut Table<P, ()>) {}
    fn draw(&self, _: &mut Scene, _: &P, (): &()) {}
}
