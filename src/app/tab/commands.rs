//! The commands that a tab carries out itself.

use super::{BoardTab, View};
use crate::app::kept::WorkingCopy;
use crate::app::views::solve::DropReason;
use crate::app::{AppContext, Command};
use crate::document::Document;
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::problems::text_form;
use crate::widgets::Notice;
use crate::worker::task::Task;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Travel {
    Undo,
    Redo,
}

impl BoardTab {
    /// Why the command can do nothing now.
    pub(super) fn obstacle_to(&self, command: &Command) -> Option<Message> {
        let board = &self.document.draft.board;
        let (is_possible, obstacle) = match command {
            Command::Undo if self.undo_is_for_moves() => {
                (self.play.can_undo(board), message!("play-nothing-yet"))
            }
            Command::Redo if self.view == View::Play => {
                (self.play.can_redo(board), message!("nothing-to-redo"))
            }
            Command::Undo => (
                self.undo_takes_back_solve() || self.document.can_undo(),
                message!("nothing-to-undo"),
            ),
            Command::Redo => (
                self.redo_brings_back_solve() || self.document.can_redo(),
                message!("nothing-to-redo"),
            ),
            Command::Stop => (self.is_running(), message!("nothing-to-stop")),
            Command::ClearSolution => (
                self.view == View::SetUp && self.solve_panel.has_result(),
                message!("replay-needs-solution"),
            ),
            Command::Show(View::Play) => (self.info.play.exists(), message!("play-not-here")),
            _ => return None,
        };
        (!is_possible).then_some(obstacle)
    }

    pub(super) fn carry_out(
        &mut self,
        command: Command,
        localizer: Localizer,
        app: &mut AppContext,
    ) {
        app.forget_outdated_notice();
        let board = &self.document.draft.board;
        match command {
            Command::New => {
                let empty = Document::of(self.editor.emptied(board, localizer.language));
                self.replace(WorkingCopy::untitled(empty), None, app);
            }
            Command::Undo if self.undo_is_for_moves() => self.play.undo(board, &app.switches),
            Command::Redo if self.view == View::Play => self.play.redo(board),
            Command::Solve if self.view == View::Play => self.play.shortcut.is_pressed = true,
            // A student expects Undo to take back an answer, and a new board would wipe the score.
            Command::Undo | Command::Redo if self.view == View::Practise => {
                app.notice = Some(Notice::aside(message!("no-undo-in-practise")));
            }
            // In Watch, people take Undo for a step back, and a new board would lose their place.
            Command::Undo
                if self.watched().is_some_and(|now| now.step_view.counters().step > 0) =>
            {
                app.notice = Some(Notice::aside(message!("no-undo-in-watch")));
            }
            Command::Undo if self.undo_takes_back_solve() => self.solve_panel.take_back(),
            Command::Redo if self.redo_brings_back_solve() => self.solve_panel.bring_back(),
            Command::Undo => self.travel(Travel::Undo, app),
            Command::Redo => self.travel(Travel::Redo, app),
            Command::Solve => {
                if !self.solve_panel.is_busy() {
                    self.solve_panel.start(board, app.wake.clone());
                    self.is_solve_last = true;
                }
                self.set_view(View::SetUp);
            }
            Command::Stop => self.stop(),
            Command::ClearSolution => self.solve_panel.clear(),
            Command::Show(view) => self.set_view(view),
            Command::Copy(form) => self.copy(form, app),
            _ => {}
        }
    }

    /// Someone who has just asked for a new puzzle, and regrets it, wants the game before.
    fn undo_is_for_moves(&self) -> bool {
        let is_untouched = self.play.attempts.history(&self.document.draft.board).is_none();
        self.view == View::Play && !(self.is_new_puzzle && is_untouched)
    }

    fn undo_takes_back_solve(&self) -> bool {
        self.view == View::SetUp && self.is_solve_last && self.solve_panel.has_run()
    }

    fn redo_brings_back_solve(&self) -> bool {
        self.view == View::SetUp && self.is_solve_last && self.solve_panel.can_bring_back()
    }

    fn travel(&mut self, way: Travel, app: &mut AppContext) {
        self.is_solve_last = false;
        let board_before = self.document.draft.board.clone();
        let is_another_document = match way {
            Travel::Undo => self.document.undo(),
            Travel::Redo => self.document.redo(),
        };
        // A step that leaves the board as it is leaves its runs too.
        if self.document.draft.board != board_before {
            self.play.attempts.carry_over_to(&self.document.draft.board);
            self.forget_runs(DropReason::Undone);
            if way == Travel::Undo && self.view == View::Watch {
                app.notice = Some(Notice::news(message!("undone-in-watch")));
            }
        }
        if is_another_document {
            self.puzzles.follow(&self.document.draft.board);
        }
    }

    /// Whether anything that is in sight can be stopped.
    fn is_running(&self) -> bool {
        let in_view = match self.view {
            View::SetUp => {
                self.solve_panel.is_busy() || self.editor.is_busy() || self.puzzles.is_solving()
            }
            View::Play => self.play.player.is_busy(),
            View::Watch | View::Practise => self.watch.view.is_busy(),
            View::Compare => self.compare.is_busy(),
        };
        in_view || self.generating.is_busy()
    }

    fn stop(&mut self) {
        self.generating.stop();
        match self.view {
            View::SetUp => {
                self.solve_panel.stop();
                self.editor.stop();
                self.puzzles.stop();
            }
            View::Play => self.play.player.stop(),
            View::Watch | View::Practise => self.watch.view.pause(),
            View::Compare => self.compare.stop(),
        }
    }

    /// Copies on another thread, since a tour of a million squares takes a while to write out.
    fn copy(&mut self, form: usize, app: &AppContext) {
        let document = Document { played: None, ..self.document.working_copy().document };
        let solution = self.solve_panel.found().map(|found| found.solution.clone());
        self.copying = Some(Task::start(message!("task-copying"), app.wake.clone(), move |_| {
            Ok(match (text_form(document.board.problem()), solution) {
                (Some(text), Some(solution)) => (text.forms[form].write)(&(text.filled)(&solution)),
                (Some(text), None) => (text.forms[form].write)(&document.board),
                (None, Some(solution)) => document.board.solution_line(&solution),
                (None, None) => document.to_ron(),
            })
        }));
    }
}
