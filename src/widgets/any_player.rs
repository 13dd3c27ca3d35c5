//! The player of any problem, and its attempts, as the tab sees them.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::{Canvas, Editable, Player, Table};
use crate::document::Played;
use crate::i18n::Message;
use crate::message;
use crate::model::Board;
use crate::ron_text::{Fragment, syntax};
use crate::scene::{Scene, Switch, Switches};

/// All that has been played by hand on a board of any problem. Clones share it.
#[derive(Clone)]
pub struct Attempt(Arc<dyn Moves>);

trait Moves: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
    fn played(&self) -> Played;
}

impl<A: Any + PartialEq + Send + Sync + Serialize> Moves for A {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn played(&self) -> Played {
        Played::of(self)
    }
}

impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.equals(&*other.0)
    }
}

impl Attempt {
    fn new(moves: impl Moves) -> Self {
        Self(Arc::new(moves))
    }

    fn of<A: Any>(&self) -> &A {
        (&*self.0 as &dyn Any).downcast_ref().expect("an attempt only goes back to its own player")
    }

    /// The moves as a file holds them.
    pub fn played(&self) -> Played {
        self.0.played()
    }
}

/// The part of a [`Player`] that has no state. That trait explains most of these methods.
pub trait PlayRules: Sync {
    fn exists(&self) -> bool;
    fn switches(&self) -> &'static [&'static Switch];
    fn new_player(&self) -> Box<dyn AnyPlayer>;
    fn no_moves(&self) -> Attempt;
    fn is_same_puzzle(&self, first: &Board, second: &Board) -> bool;
    fn is_correction(&self, before: &Board, after: &Board) -> bool;
    fn restarted(&self, attempt: &Attempt) -> Attempt;
    fn before_last_move(
        &self,
        board: &Board,
        attempt: &Attempt,
        switches: &Switches,
    ) -> Option<Attempt>;
    fn awaits_reply(&self, board: &Board, attempt: &Attempt, switches: &Switches) -> bool;

    /// Reads the moves of a file or of a scene, and refuses those that cannot be played.
    fn read(&self, board: &Board, moves: Fragment) -> Result<Attempt, Message>;
    /// Writes an entry of the autosave's `.play` file, which [`Self::read_entry`] reads.
    fn write_entry(&self, board: &Board, attempt: &Attempt) -> String;
    fn read_entry(&self, text: &str) -> Option<(Board, Attempt)>;
}

impl dyn PlayRules {
    /// Rebuilds an attempt from moves that [`PlayRules::read`] has already accepted.
    pub fn attempt_of(&self, board: &Board, played: &Played) -> Option<Attempt> {
        self.read(board, played.fragment()).ok()
    }
}

/// An entry of the list in a `.play` file. This is a released format.
#[derive(Serialize, Deserialize)]
struct SavedEntry<B, A> {
    board: B,
    attempt: A,
}

type AttemptOf<P> = <<P as Editable>::Player as Player<P>>::Attempt;

struct RulesOf<P>(PhantomData<P>);

pub(super) const fn rules_of<P: Editable>() -> &'static dyn PlayRules {
    &RulesOf::<P>(PhantomData)
}

impl<P: Editable> PlayRules for RulesOf<P> {
    fn exists(&self) -> bool {
        P::Player::EXISTS
    }

    fn switches(&self) -> &'static [&'static Switch] {
        P::Player::SWITCHES
    }

    fn new_player(&self) -> Box<dyn AnyPlayer> {
        Box::new(Typed::<P>(P::Player::default()))
    }

    fn no_moves(&self) -> Attempt {
        Attempt::new(AttemptOf::<P>::default())
    }

    fn is_same_puzzle(&self, first: &Board, second: &Board) -> bool {
        P::Player::is_same_puzzle(first.of(), second.of())
    }

    fn is_correction(&self, before: &Board, after: &Board) -> bool {
        P::Player::is_correction(before.of(), after.of())
    }

    fn restarted(&self, attempt: &Attempt) -> Attempt {
        Attempt::new(P::Player::restarted(attempt.of()))
    }

    fn before_last_move(
        &self,
        board: &Board,
        attempt: &Attempt,
        switches: &Switches,
    ) -> Option<Attempt> {
        P::Player::before_last_move(board.of(), attempt.of(), switches).map(Attempt::new)
    }

    fn awaits_reply(&self, board: &Board, attempt: &Attempt, switches: &Switches) -> bool {
        P::Player::awaits_reply(board.of(), attempt.of(), switches)
    }

    fn read(&self, board: &Board, moves: Fragment) -> Result<Attempt, Message> {
        let attempt = moves.parse(&syntax::options())?;
        if !P::Player::is_legal(board.of(), &attempt) {
            return Err(moves.refusal(message!("lesson-error-played")));
        }
        Ok(Attempt::new(attempt))
    }

    fn write_entry(&self, board: &Board, attempt: &Attempt) -> String {
        let board = board.of::<P>().to_saved();
        let entry = SavedEntry { board, attempt: attempt.of::<AttemptOf<P>>() };
        ron::to_string(&entry).expect("attempts are plain data")
    }

    fn read_entry(&self, text: &str) -> Option<(Board, Attempt)> {
        let SavedEntry { board, attempt } = ron::from_str(text).ok()?;
        let board = P::from_saved(board).ok()?;
        P::Player::is_legal(&board, &attempt).then(|| (board.into(), Attempt::new(attempt)))
    }
}

pub type AnyTable<'a> = Table<'a, Board, Attempt>;

/// [`Player`] explains these methods.
pub trait AnyPlayer {
    fn follow(&mut self, attempt: &Attempt);
    fn input(&mut self, canvas: &mut Canvas, table: &mut AnyTable);
    fn lead(&mut self, ui: &mut Ui, table: &mut AnyTable);
    fn controls(&mut self, ui: &mut Ui, table: &mut AnyTable);
    fn draw(&self, scene: &mut Scene, board: &Board, attempt: &Attempt);
    fn print(&self, scene: &mut Scene, board: &Board, attempt: &Attempt);
    fn take_position_to_watch(&mut self) -> Option<Board>;
    fn is_mid_move(&self) -> bool;
    fn is_busy(&self) -> bool;
    fn stop(&mut self);
}

struct Typed<P: Editable>(P::Player);

/// Lets a player work on a copy of the attempt, which then takes its place.
fn at_table<P: Editable>(table: &mut AnyTable, work: impl FnOnce(&mut Table<P, AttemptOf<P>>)) {
    let mut attempt = table.attempt.of::<AttemptOf<P>>().clone();
    work(&mut Table {
        board: table.board.of(),
        attempt: &mut attempt,
        context: table.context.reborrow(),
        shortcut: table.shortcut.clone(),
    });
    *table.attempt = Attempt::new(attempt);
}

impl<P: Editable> AnyPlayer for Typed<P> {
    fn follow(&mut self, attempt: &Attempt) {
        self.0.follow(attempt.of());
    }

    fn input(&mut self, canvas: &mut Canvas, table: &mut AnyTable) {
        at_table::<P>(table, |table| self.0.input(canvas, table));
    }

    fn lead(&mut self, ui: &mut Ui, table: &mut AnyTable) {
        at_table::<P>(table, |table| self.0.lead(ui, table));
    }

    fn controls(&mut self, ui: &mut Ui, table: &mut AnyTable) {
        at_table::<P>(table, |table| self.0.controls(ui, table));
    }

    fn draw(&self, scene: &mut Scene, board: &Board, attempt: &Attempt) {
        self.0.draw(scene, board.of(), attempt.of());
    }

    fn print(&self, scene: &mut Scene, board: &Board, attempt: &Attempt) {
        self.0.print(scene, board.of(), attempt.of());
    }

    fn take_position_to_watch(&mut self) -> Option<Board> {
        self.0.take_position_to_watch().map(Board::from)
    }

    fn is_mid_move(&self) -> bool {
        self.0.is_mid_move()
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn stop(&mut self) {
        self.0.stop();
    }
}
