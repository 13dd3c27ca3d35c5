//! The Play view: trying a problem by hand. It can only read the board that was set up.

use egui::{Rect, Ui};

use crate::app::attempts::Attempts;
use crate::app::undo::UndoStack;
use crate::app::{AppContext, Command};
use crate::message;
use crate::scene::{Scene, Switches};
use crate::widgets::canvas::Camera;
use crate::widgets::player::Attempt;
use crate::widgets::{Action, Card, Editable, Icon, MainShortcut, Player, Table, Tone, panel};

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
        // Any players will do to tell whether there is a move at all.
        let has_move = |history: &UndoStack<Attempt<P>>| {
            history.can_undo()
                || P::Player::before_last_move(&history.present, &Switches::default()).is_some()
        };
        self.player.is_mid_move() || self.attempts.history(board).is_some_and(has_move)
    }

    pub fn undo(&mut self, board: &P, switches: &Switches) {
        if self.player.is_mid_move() {
            return self.player.stop();
        }
        self.change(board, |history| {
            if history.can_undo() {
                history.undo();
            } else if let Some(before) = P::Player::before_last_move(&history.present, switches) {
                history.undo_to(before);
            }
        });
    }

    pub fn redo(&mut self, board: &P) {
        self.change(board, UndoStack::redo);
    }

    pub fn can_redo(&self, board: &P) -> bool {
        self.attempts.history(board).is_some_and(UndoStack::can_redo)
    }

    pub fn change(&mut self, board: &P, change: impl FnOnce(&mut UndoStack<Attempt<P>>)) {
        self.attempts.change(board, change);
        self.player.follow(&self.attempts.present(board));
    }

    /// Lets the player work on a copy of the attempt, and returns that if it has changed.
    fn at_table(
        &mut self,
        board: &P,
        app: &mut AppContext,
        work: impl FnOnce(&mut P::Player, &mut Table<P, Attempt<P>>),
    ) -> Option<Attempt<P>> {
        let before = self.attempts.present(board);
        let mut attempt = before.clone();
        let shortcut = self.shortcut.clone();
        let mut table = Table { board, attempt: &mut attempt, context: app.for_editor(), shortcut };
        work(&mut self.player, &mut table);
        let changed = (attempt != before).then_some(attempt)?;
        app.forget_outdated_notice();
        Some(changed)
    }

    pub fn board(&mut self, ui: &mut Ui, board: &P, camera: &mut Camera, app: &mut AppContext) {
        let mut canvas = camera.on_board(ui, board.extent(&app.switches));
        if board.check().is_ok()
            && let Some(played) =
                self.at_table(board, app, |player, table| player.input(&mut canvas, table))
        {
            self.change(board, |history| {
                if P::Player::awaits_reply(board, &history.present, &app.switches) {
                    history.present = played;
                } else {
                    history.push(played);
                }
            });
        }
        let attempt = self.attempts.present(board);
        canvas.draw(&app.switches, |scene| self.player.draw(scene, board, &attempt));
        canvas.finish();
    }

    pub fn print(&self, scene: &mut Scene, board: &P) {
        self.player.print(scene, board, &self.attempts.present(board));
    }

    pub fn side(&mut self, ui: &mut Ui, rect: Rect, board: &P, app: &mut AppContext) {
        self.shortcut.keys = Command::Solve.keys(ui);
        panel::side(ui, rect, |ui| {
            if let Err(objection) = board.check() {
                let card = Card::new(Tone::Bad, message!("play-mend-first")).saying(objection);
                card.show(ui);
                return;
            }
            let led = self.at_table(board, app, |player, table| player.lead(ui, table));
            let restarted = self.taking_back(ui, board, app);
            let controlled = self.at_table(board, app, |player, table| player.controls(ui, table));
            if let Some(changed) = led.or(restarted).or(controlled) {
                self.change(board, |history| history.push(changed));
                // The board was drawn before this panel.
                ui.ctx().request_repaint();
            }
        });
        self.shortcut.is_pressed = false;
    }

    /// Returns the attempt that Start again leaves, if that is clicked.
    fn taking_back(&mut self, ui: &mut Ui, board: &P, app: &mut AppContext) -> Option<Attempt<P>> {
        let present = self.attempts.present(board);
        let restarted = P::Player::restarted(&present);
        self.has_shown_moves = present != restarted;
        let take_back = Action::new(Icon::Undo2, message!("take-back"))
            .blocked_if(!self.can_undo(board), message!("play-nothing-yet"));
        let start_again = Action::new(Icon::RotateCcw, message!("start-again"))
            .blocked_if(!self.has_shown_moves, message!("play-nothing-yet"));
        let [is_taken_back, is_restarted] = Action::side_by_side(ui, [take_back, start_again]);
        if is_taken_back {
            app.commands.push(Command::Undo);
        }
        is_restarted.then_some(restarted)
    }
}
