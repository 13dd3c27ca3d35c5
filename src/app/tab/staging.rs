//! A tab as a scene of a lesson records it, and a stand-in as it shows that scene.

use super::{BoardTab, View};
use crate::app::AppContext;
use crate::app::kept::WorkingCopy;
use crate::app::views::compare::Compare;
use crate::app::views::solve::SolvePanel;
use crate::app::views::watch::WatchSettings;
use crate::document::{Document, Played};
use crate::lesson::{SceneBoard, Screen, ViewState, switches_of};
use crate::model::Board;
use crate::scene::Switches;

/// The panes and the switches of a scene. They take the place of the user's own only while the
/// stand-in is at work, so that a lesson leaves the settings as they were.
pub struct Display {
    watch: WatchSettings,
    pub switches: Switches,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Staging {
    Afresh,
    /// Between a question and its answer: what the class has played on the board is kept.
    Continuing,
}

impl BoardTab {
    pub(super) fn take_screen(&self, app: &AppContext) -> Screen {
        let (watch, switches) = match &self.own_display {
            Some(display) => (&display.watch, &display.switches),
            None => (&app.watch, &app.switches),
        };
        let board = self.shown_board();
        let view = match self.view {
            View::SetUp if self.solve_panel.has_run() => {
                ViewState::Solved(self.solve_panel.state())
            }
            View::SetUp => ViewState::SetUp(self.solve_panel.state()),
            View::Play => ViewState::Play,
            View::Watch => ViewState::Watch(self.watch.state(watch)),
            View::Practise => ViewState::Practise(self.watch.state(watch)),
            View::Compare => ViewState::Compare(self.compare.state()),
        };
        let options = switches_of(self.problem()).filter(|switch| switches.is_on(switch));
        Screen {
            board: SceneBoard::Problem(board.clone()),
            view,
            played: self.played(board).filter(|_| self.view == View::Play),
            options: options.map(|switch| switch.name().to_owned()).collect(),
        }
    }

    fn played(&self, board: &Board) -> Option<Played> {
        let attempt = self.play.attempts.present(board);
        (attempt != self.info.play.no_moves()).then(|| attempt.played())
    }

    pub(super) fn put_screen(&mut self, screen: &Screen, staging: Staging, app: &AppContext) {
        let SceneBoard::Problem(board) = &screen.board else { return };
        let has_board = self.own_display.is_some()
            && self.played_position.is_none()
            && self.document.draft.board == *board;
        if staging == Staging::Afresh || !has_board {
            self.start_anew(board.clone());
        }
        // Whoever turns to Watch from another view of the scene finds every pane there.
        let watch = WatchSettings { code: app.watch.code, ..WatchSettings::default() };
        let mut display = Display { watch, switches: app.switches.clone() };
        for switch in switches_of(self.problem()) {
            display.switches.set(switch, screen.options.iter().any(|name| name == switch.name()));
        }
        let attempt = screen.played.as_ref().and_then(|it| self.info.play.attempt_of(board, it));
        if let Some(attempt) = attempt.filter(|it| *it != self.play.attempts.present(board)) {
            self.play.change(board, |history| history.push(attempt));
        }
        match &screen.view {
            ViewState::SetUp(state) | ViewState::Solved(state) => {
                self.set_view(View::SetUp);
                self.solve_panel = SolvePanel::of(self.problem(), state);
                if let ViewState::Solved(_) = screen.view {
                    self.solve_panel.start(board, app.wake.clone());
                    self.is_solve_last = true;
                }
            }
            ViewState::Play => self.set_view(View::Play),
            ViewState::Watch(state) => {
                self.set_view(View::Watch);
                self.watch.restore(state, &mut display.watch);
            }
            ViewState::Practise(state) => {
                self.set_view(View::Practise);
                self.watch.forget();
                self.watch.restore(state, &mut display.watch);
            }
            ViewState::Compare(state) => {
                self.set_view(View::Compare);
                self.compare = Compare::of(self.problem(), state);
            }
        }
        self.own_display = Some(display);
    }

    /// Drops all that the last scene has left, but for the user's work: a save goes on, and a
    /// board that they have edited goes to the replaced ones.
    pub(super) fn start_anew(&mut self, board: Board) {
        let document = self.document.hand_over_to(WorkingCopy::untitled(Document::of(board)));
        *self = Self::with(self.info, document);
    }

    /// Does some work with the scene's display in the place of the user's.
    pub(super) fn with_own_display(
        &mut self,
        app: &mut AppContext,
        work: impl FnOnce(&mut Self, &mut AppContext),
    ) {
        self.swap_display(app);
        let dialect_before = app.watch.code;
        work(self, app);
        let dialect = app.watch.code;
        self.swap_display(app);
        // A class keeps to one programming language, so that choice outlives the scene.
        if dialect != dialect_before {
            app.watch.code = dialect;
        }
    }

    fn swap_display(&mut self, app: &mut AppContext) {
        if let Some(display) = &mut self.own_display {
            std::mem::swap(&mut display.watch, &mut app.watch);
            std::mem::swap(&mut display.switches, &mut app.switches);
        }
    }
}
