//! The Play view: trying a problem by hand. It can only read the board that was set up.

use egui::{Rect, Ui};

use crate::app::attempts::Attempts;
use crate::app::kept::UndoStack;
use crate::app::{AppContext, Command};
use crate::message;
use crate::model::Board;
use crate::scene::{Scene, Switches};
use crate::widgets::canvas::Camera;
use crate::widgets::{
    Action, AnyPlayer, AnyTable, Attempt, Card, Icon, MainShortcut, PlayRules, Table, Tone, panel,
};

pub struct Play {
    rules: &'static dyn PlayRules,
    pub attempts: Attempts,
    pub player: Box<dyn AnyPlayer>,
    pub shortcut: MainShortcut,
    /// Whether moves have been seen on the board as it is.
    has_shown_moves: bool,
}

impl Play {
    pub fn new(rules: &'static dyn PlayRules) -> Self {
        Self {
            rules,
            attempts: Attempts::new(rules),
            player: rules.new_player(),
            shortcut: MainShortcut::default(),
            has_shown_moves: false,
        }
    }

    /// Resets the player after a change of the board.
    pub fn forget(&mut self) {
        self.player = self.rules.new_player();
        self.has_shown_moves = false;
    }

    /// Whether an edit that has led to this board takes the user's moves out of sight.
    pub fn is_left_behind_by(&self, edited: &Board) -> bool {
        self.has_shown_moves && self.attempts.history(edited).is_none()
    }

    pub fn can_undo(&self, board: &Board) -> bool {
        // The switches say who plays, which does not affect whether there is a move at all.
        let has_move = |history: &UndoStack<Attempt>| {
            history.can_undo()
                || self
                    .rules
                    .before_last_move(board, &history.present, &Switches::default())
                    .is_some()
        };
        self.player.is_mid_move() || self.attempts.history(board).is_some_and(has_move)
    }

    pub fn undo(&mut self, board: &Board, switches: &Switches) {
        if self.player.is_mid_move() {
            return self.player.stop();
        }
        let rules = self.rules;
        self.change(board, |history| {
            if history.can_undo() {
                history.undo();
            } else if let Some(before) = rules.before_last_move(board, &history.present, switches) {
                history.undo_to(before);
            }
        });
    }

    pub fn redo(&mut self, board: &Board) {
        self.change(board, UndoStack::redo);
    }

    pub fn can_redo(&self, board: &Board) -> bool {
        self.attempts.history(board).is_some_and(UndoStack::can_redo)
    }

    pub fn change(&mut self, board: &Board, change: impl FnOnce(&mut UndoStack<Attempt>)) {
        self.attempts.change(board, change);
        self.player.follow(&self.attempts.present(board));
    }

    /// Lets the player work on a copy of the attempt, and returns that if it has changed.
    fn at_table(
        &mut self,
        board: &Board,
        app: &mut AppContext,
        work: impl FnOnce(&mut dyn AnyPlayer, &mut AnyTable),
    ) -> Option<Attempt> {
        let before = self.attempts.present(board);
        let mut attempt = before.clone();
        let shortcut = self.shortcut.clone();
        let mut table = Table { board, attempt: &mut attempt, context: app.for_editor(), shortcut };
        work(&mut *self.player, &mut table);
        let changed = (attempt != before).then_some(attempt)?;
        app.forget_outdated_notice();
        Some(changed)
    }

    pub fn board(&mut self, ui: &mut Ui, board: &Board, camera: &mut Camera, app: &mut AppContext) {
        let mut canvas = camera.on_board(ui, board.extent(&app.switches));
        if board.check().is_ok()
            && let Some(played) =
                self.at_table(board, app, |player, table| player.input(&mut canvas, table))
        {
            let rules = self.rules;
            self.change(board, |history| {
                if rules.awaits_reply(board, &history.present, &app.switches) {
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

    pub fn print(&self, scene: &mut Scene, board: &Board) {
        self.player.print(scene, board, &self.attempts.present(board));
    }

    pub fn side(&mut self, ui: &mut Ui, rect: Rect, board: &Board, app: &mut AppContext) {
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
    fn taking_back(&mut self, ui: &mut Ui, board: &Board, app: &mut AppContext) -> Option<Attempt> {
        let present = self.attempts.present(board);
        let restarted = self.rules.restarted(&present);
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
