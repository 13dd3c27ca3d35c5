//! The Solve button, and the choice of algorithm and goal.

mod list;
mod status;

use std::time::Duration;

use egui::Ui;

use super::estimate::LiveEstimate;
use crate::app::{AppContext, Command};
use crate::lesson::SolveState;
use crate::model::{AlgorithmInfo, Board, Found, ProblemInfo};
use crate::scene::Ink;
use crate::search::{AnySolution, Goal, Request, Tally};
use crate::widgets::tokens::text;
use crate::widgets::{Action, AnyEditor, Icon, Searched, Shown, UiExt, dropdown};
use crate::worker::Wake;
use crate::worker::solving::{Solving, Status};

/// Why a run has been dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DropReason {
    Edited,
    /// Undo or Redo has changed the board.
    Undone,
    Replaced,
    FileChanged,
    /// The user has chosen another algorithm or goal.
    ChoiceChanged,
}

/// A search that was under way, and that the user did not ask to stop.
struct EndedRun {
    cause: DropReason,
    tally: Tally,
    elapsed: Duration,
}

/// A result that an edit has taken off the board. A finger that points at a solution on a
/// whiteboard makes such an edit, and Undo must then bring all of it back.
struct Shelved {
    board: Board,
    run: Solving,
    page: Option<usize>,
}

pub struct SolvePanel {
    problem: &'static ProblemInfo,
    algorithm: AlgorithmInfo,
    goal: Goal,
    run: Option<Solving>,
    /// The run that Undo has taken off the board, for Redo.
    taken_back: Option<Solving>,
    /// The board that the run was started on.
    searched_board: Option<Board>,
    shelved: Option<Shelved>,
    ended: Option<EndedRun>,
    /// The solution that the user has turned to.
    page: Option<usize>,
    /// Whether the list must scroll to `page`.
    reveals_page: bool,
    live_estimate: LiveEstimate,
}

impl SolvePanel {
    pub fn new(problem: &'static ProblemInfo) -> Self {
        Self {
            problem,
            algorithm: problem.usual_algorithm(),
            goal: problem.goal,
            run: None,
            taken_back: None,
            searched_board: None,
            shelved: None,
            ended: None,
            page: None,
            reveals_page: false,
            live_estimate: LiveEstimate::default(),
        }
    }

    /// Starts a run. If the algorithm refuses the board, the result card already says why.
    pub fn start(&mut self, board: &Board, wake: Wake) {
        self.clear();
        let request = Request::in_class(self.goal);
        if board.can_start(&self.algorithm, self.goal).is_ok() {
            self.searched_board = Some(board.clone());
            self.run = Some(Solving::start(board.clone(), self.algorithm.clone(), request, wake));
        }
    }

    /// The state that a lesson's scene records.
    pub fn state(&self) -> SolveState {
        SolveState { algorithm: Some(self.algorithm.name.to_owned()), goal: Some(self.goal) }
    }

    pub fn of(problem: &'static ProblemInfo, state: &SolveState) -> Self {
        let named = state.algorithm.as_deref().and_then(|name| problem.algorithm(name).ok());
        Self {
            algorithm: named.unwrap_or_else(|| problem.usual_algorithm()),
            goal: state.goal.unwrap_or(problem.goal),
            ..Self::new(problem)
        }
    }

    /// Stops the run, and leaves the counts so far on show.
    pub fn stop(&self) {
        if let Some(run) = &self.run {
            run.stop();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.run.as_ref().is_some_and(Solving::is_under_way)
    }

    pub fn has_run(&self) -> bool {
        self.run.is_some()
    }

    /// Whether there is something for [`Self::clear`] to take away.
    pub fn has_result(&self) -> bool {
        self.ended.is_some() || self.has_run() && !self.is_busy()
    }

    pub fn clear(&mut self) {
        self.run = None;
        self.taken_back = None;
        self.shelved = None;
        self.ended = None;
        self.page = None;
        self.live_estimate = LiveEstimate::default();
    }

    /// Drops the run after a change of the board, or restores a result that Undo has come back to.
    pub fn follow(&mut self, board: &Board, cause: DropReason) {
        self.poll();
        let finished = self.run.take_if(|run| !run.is_under_way()).zip(self.searched_board.take());
        let shelved = match finished {
            Some((run, board)) => Some(Shelved { board, run, page: self.page }),
            None => self.shelved.take(),
        };
        self.end(cause);
        self.shelved = shelved.filter(|_| matches!(cause, DropReason::Edited | DropReason::Undone));
        let is_back =
            |shelved: &mut Shelved| cause == DropReason::Undone && shelved.board == *board;
        if let Some(Shelved { board, run, page }) = self.shelved.take_if(is_back) {
            self.searched_board = Some(board);
            self.run = Some(run);
            self.page = page;
            self.reveals_page = true;
        }
    }

    /// Drops the run, and says why if it was still searching.
    fn end(&mut self, cause: DropReason) {
        let ended = match self.run.as_ref().filter(|run| run.is_under_way()) {
            Some(run) => Some(EndedRun { cause, tally: run.tally, elapsed: run.elapsed }),
            // A double click makes two edits, and the second must not hide what the first did.
            None => self.ended.take().filter(|_| cause == DropReason::Edited),
        };
        self.clear();
        self.ended = ended;
    }

    /// Undoes Solve: stops the search, or takes its result off the board.
    pub fn take_back(&mut self) {
        if self.is_busy() {
            self.stop();
        } else {
            self.taken_back = self.run.take();
        }
    }

    pub fn can_bring_back(&self) -> bool {
        self.taken_back.is_some()
    }

    pub fn bring_back(&mut self) {
        self.run = self.taken_back.take();
    }

    pub fn poll(&mut self) {
        if let Some(run) = &mut self.run {
            run.poll();
        }
    }

    /// The solution on the board: the first, once the search is over, until the user turns to
    /// another.
    fn shown(&self) -> Option<usize> {
        let run = self.run.as_ref().filter(|run| !run.solutions.is_empty())?;
        self.page.or((!run.is_under_way()).then_some(0))
    }

    fn searched(&self) -> Option<Searched<'_, AnySolution>> {
        let run = self.run.as_ref()?;
        let Status::Done(report) = &run.status else { return None };
        Some(Searched {
            algorithm: &self.algorithm,
            report,
            first: run.solutions.first(),
            last: run.solutions.last(),
            goal: self.goal,
        })
    }

    pub fn found(&self) -> Option<Found<'_, AnySolution>> {
        let run = self.run.as_ref()?;
        match self.shown() {
            Some(page) => Some(Found { solution: run.solutions.get(page)?, whole: true }),
            None => Some(Found { solution: run.progress.partial.as_ref()?, whole: false }),
        }
    }

    pub fn on_board(&self) -> Shown<'_, AnySolution> {
        Shown { found: self.found(), searched: self.searched() }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        board: &Board,
        editor: &mut dyn AnyEditor,
        app: &mut AppContext,
    ) {
        self.button(ui, board, app);
        self.choices(ui);
        self.show_card(ui, board, editor, app);
    }

    fn button(&self, ui: &mut Ui, board: &Board, app: &mut AppContext) {
        let (command, icon, fill) = if self.is_busy() {
            (Command::Stop, Icon::Square, Ink::Refused)
        } else {
            (Command::Solve, Icon::Play, Ink::Path)
        };
        let action = Action::new(icon, command.label())
            .blocked_by(board.can_start(&self.algorithm, self.goal).err())
            .with_keys(command.keys(ui));
        if action.main(ui, fill) {
            app.commands.push(command);
        }
    }

    fn choices(&mut self, ui: &mut Ui) {
        let localizer = ui.localizer();
        let algorithms = (self.problem.algorithms)();
        let algorithm_name = |algorithm: &AlgorithmInfo| localizer.tr(&algorithm.title);
        let goal_name = |goal: &Goal| localizer.tr(goal.label());
        let mut for_algorithm = ui.available_width();
        let mut for_goal = 0.0;
        if !self.problem.has_one_answer {
            // The two share the row in the ratio of their longest labels.
            let first =
                dropdown::natural_width(ui, algorithms.iter().map(algorithm_name), text::SMALL);
            let second = dropdown::natural_width(ui, Goal::ALL.iter().map(goal_name), text::SMALL);
            let room = ui.available_width() - ui.spacing().item_spacing.x;
            for_algorithm = (room * first / (first + second)).round();
            for_goal = room - for_algorithm;
        }
        let row = ui.horizontal(|ui| {
            let mut has_changed =
                ui.choose_within(for_algorithm, &mut self.algorithm, algorithms, algorithm_name);
            if !self.problem.has_one_answer {
                has_changed |= ui.choose_within(for_goal, &mut self.goal, Goal::ALL, goal_name);
            }
            has_changed
        });
        if row.inner {
            self.end(DropReason::ChoiceChanged);
        }
    }
}
