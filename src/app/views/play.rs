//! The Play view: trying a problem by hand. It can only read the board that was set up.

use egui::{Rect, Ui};

use crate::app::attempts::{Attempt, Attempts};
use crate::app::undo::UndoStack;
use crate::app::{AppContext, Command};
use crate::message;
use crate::scene::Scene;
use crate::widgets::canvas::Camera;
use crate::widgets::tokens::size;
use crate::widgets::{
    Action, Card, Editable, Icon, MainShortcut, Player, Table, Tone, UiExt, keys, panel,
};

pub struct Play<P: Editable> {
    pub attempts: Attempts<P>,
    pub player: P::Player,
    pub shortcut: MainShortcut,
    /// Whether moves have been seen on the board as it is.
    has_shown_moves: bool,
}

impl<P: Editable> Default for Play<P> {
    fn default() -> Self {
        Self {
            attempts: Attempts::default(),
            player: P::Player::default(),
            shortcut: MainShortcut::default(),
            has_shown_moves: false,
        }
    }
}

impl<P: Editable> Play<P> {
    /// The board has changed.
    pub fn forget(&mut self) {
        self.player = P::Player::default();
        self.has_shown_moves = false;
    }

    /// Whether an edit that has led to this board takes the user's moves out of sight.
    pub fn is_left_behind_by(&self, edited: &P) -> bool {
        self.has_shown_moves && self.attempts.history(edited).is_none()
    }

    pub fn can_undo(&self, board: &P) -> bool {
        self.player.is_mid_move() || self.attempts.history(board).is_some_and(UndoStack::can_undo)
    }

    pub fn undo(&mut self, board: &P) {
        if self.player.is_mid_move() {
            self.player.stop();
        } else {
            self.change(board, UndoStack::undo);
        }
    }

    pub fn redo(&mut self, board: &P) {
        self.change(board, UndoStack::redo);
    }

    pub fn can_redo(&self, board: &P) -> bool {
        self.attempts.history(board).is_some_and(UndoStack::can_redo)
    }

    fn change(&mut self, board: &P, change: impl FnOnce(&mut UndoStack<Attempt<P>>)) {
        self.attempts.change(board, change);
        self.player.follow(&self.attempts.present(board));
    }

    /// Lets the player work on the attempt, and records what it has changed. True if it has.
    fn at_table(
        &mut self,
        board: &P,
        app: &mut AppContext,
        work: impl FnOnce(&mut P::Player, &mut Table<P, Attempt<P>>),
    ) -> bool {
        let before = self.attempts.present(board);
        let mut attempt = before.clone();
        let shortcut = self.shortcut.clone();
        let mut table = Table { board, attempt: &mut attempt, context: app.for_editor(), shortcut };
        work(&mut self.player, &mut table);
        let has_changed = attempt != before;
        if has_changed {
            app.forget_outdated_notice();
            let is_reply = P::Player::awaits_reply(board, &before, &app.switches);
            self.change(board, |history| {
                if is_reply { history.present = attempt } else { history.push(attempt) }
            });
        }
        has_changed
    }

    pub fn board(&mut self, ui: &mut Ui, board: &P, camera: &mut Camera, app: &mut AppContext) {
        let mut canvas = camera.on_board(ui, board.extent(&app.switches));
        if board.check().is_ok() {
            self.at_table(board, app, |player, table| player.input(&mut canvas, table));
        }
        canvas.draw(&app.switches, |scene| self.draw(scene, board));
        canvas.finish();
    }

    pub fn draw(&self, scene: &mut Scene, board: &P) {
        self.player.draw(scene, board, &self.attempts.present(board));
    }

    pub fn side(&mut self, ui: &mut Ui, rect: Rect, board: &P, app: &mut AppContext) {
        self.shortcut.keys = Command::Solve.shortcut().map(|shortcut| keys::spelt(ui, shortcut));
        panel::side(ui, rect, |ui| {
            if let Err(objection) = board.check() {
                let card = Card::new(Tone::Bad, message!("play-mend-first")).saying(objection);
                card.show(ui);
                return;
            }
            let mut has_changed = self.at_table(board, app, |player, table| player.lead(ui, table));
            self.taking_back(ui, board, app);
            has_changed |= self.at_table(board, app, |player, table| player.controls(ui, table));
            if has_changed {
                ui.ctx().request_repaint();
            }
        });
        self.shortcut.is_pressed = false;
    }

    fn taking_back(&mut self, ui: &mut Ui, board: &P, app: &mut AppContext) {
        let present = self.attempts.present(board);
        let restarted = P::Player::restarted(&present);
        self.has_shown_moves = present != restarted;
        ui.row_of(2, size::CONTROL, |ui, index, size| {
            let nothing_played = message!("play-nothing-yet");
            if index == 0 {
                let action = Action::new(Icon::Undo2, message!("take-back"));
                if action.blocked_if(!self.can_undo(board), nothing_played).wide(ui, size) {
                    app.commands.push(Command::Undo);
                }
            } else {
                let action = Action::new(Icon::RotateCcw, message!("start-again"));
                if action.blocked_if(present == restarted, nothing_played).wide(ui, size) {
                    self.change(board, |history| history.push(restarted.clone()));
                }
            }
        });
    }
}
