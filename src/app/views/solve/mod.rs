//! The Solve button, and the choice of algorithm and goal.

mod list;
mod status;

use std::time::Duration;

use egui::{RichText, Ui, Vec2, vec2};

use super::estimate::LiveEstimate;
use crate::app::{AppContext, Command};
use crate::model::{Algorithm, Found};
use crate::scene::Ink;
use crate::search::{Goal, Outcome, Request, Tally};
use crate::widgets::pointer::is_first_click;
use crate::widgets::style::bold;
use crate::widgets::{Editable, UiExt};
use crate::worker::Wake;
use crate::worker::solving::{Solving, Status};

/// Why a run has been dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DropReason {
    Edited,
    /// By Undo or Redo.
    Undone,
    Replaced,
    FileChanged,
    /// That of the algorithm or of the goal.
    ChoiceChanged,
    PlayedByHand,
}

/// A search that was under way, and that the user did not ask to stop.
struct EndedRun {
    cause: DropReason,
    tally: Tally,
    elapsed: Duration,
}

pub struct SolvePanel<P: Editable> {
    algorithm: Algorithm<P>,
    goal: Goal,
    run: Option<Solving<P::Solution>>,
    /// The run that Undo has taken off the board, for Redo.
    taken_back: Option<Solving<P::Solution>>,
    ended: Option<EndedRun>,
    /// The solution that the user has turned to.
    page: Option<usize>,
    /// Whether the list must scroll to it.
    reveals_page: bool,
    live_estimate: LiveEstimate,
}

impl<P: Editable> Default for SolvePanel<P> {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::<P>::usual(),
            goal: P::GOAL,
            run: None,
            taken_back: None,
            ended: None,
            page: None,
            reveals_page: false,
            live_estimate: LiveEstimate::default(),
        }
    }
}

impl<P: Editable> SolvePanel<P> {
    /// A board that the algorithm cannot start on is already saying why.
    pub fn start(&mut self, board: &P, wake: Wake) {
        self.clear();
        let request = Request::in_class(self.goal);
        if self.algorithm.can_start(board, &request).is_ok() {
            self.run = Some(Solving::start(board.clone(), self.algorithm.clone(), request, wake));
        }
    }

    /// Leaves the counts so far on show.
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
        self.ended = None;
        self.page = None;
        self.live_estimate = LiveEstimate::default();
    }

    /// Drops the run, and says why if it was still searching.
    pub fn end(&mut self, cause: DropReason) {
        self.poll();
        let ended = match self.run.as_ref().filter(|run| run.is_under_way()) {
            Some(run) => Some(EndedRun { cause, tally: run.tally, elapsed: run.elapsed }),
            // A double click makes two edits, and the second must not hide what the first did.
            None => self.ended.take().filter(|_| cause == DropReason::Edited),
        };
        self.clear();
        self.ended = ended;
    }

    /// Undo, just after Solve: stops a search, or takes its result off the board.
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

    /// The solution on the board. Listing them all by a textbook algorithm leaves none there.
    fn shown(&self) -> Option<usize> {
        let run = self.run.as_ref().filter(|run| !run.solutions.is_empty())?;
        let leaves_one = self.algorithm.is_fast() || self.goal == Goal::First || P::HAS_ONE_ANSWER;
        self.page.or((leaves_one && !run.is_under_way()).then_some(0))
    }

    pub fn found(&self) -> Option<Found<'_, P::Solution>> {
        let run = self.run.as_ref()?;
        match self.shown() {
            Some(page) => Some(Found { solution: run.solutions.get(page)?, whole: true }),
            None => Some(Found { solution: run.progress.partial.as_ref()?, whole: false }),
        }
    }

    /// The solution that the search stopped at, without looking for others.
    pub fn first_solution(&self) -> Option<&P::Solution> {
        let run = self.run.as_ref().filter(|_| self.goal == Goal::First)?;
        let Status::Done(report) = &run.status else { return None };
        run.solutions.first().filter(|_| report.outcome == Outcome::Solved { exhaustive: false })
    }

    pub fn show(&mut self, ui: &mut Ui, board: &P, editor: &mut P::Editor, app: &mut AppContext) {
        self.button(ui, vec2(ui.available_width(), 52.0), app);
        self.choices(ui);
        ui.vertical(|ui| {
            // The tools below stay put as the news changes.
            ui.set_min_height(92.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            self.tell(ui, board, editor, app);
        });
        let is_long = self.run.as_ref().is_some_and(|run| run.elapsed.as_secs() > 0);
        if self.is_busy()
            && let Some(estimate) = self.live_estimate.of(ui, board, &self.algorithm, is_long)
        {
            ui.hint_label(&estimate);
        }
        self.pager(ui);
    }

    /// The button, the pager and the news alone, for a presentation.
    pub fn show_in_a_line(
        &mut self,
        ui: &mut Ui,
        board: &P,
        editor: &mut P::Editor,
        app: &mut AppContext,
    ) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            self.button(ui, vec2(150.0, 40.0), app);
            self.pager(ui);
            self.tell(ui, board, editor, app);
        });
    }

    fn button(&self, ui: &mut Ui, size: Vec2, app: &mut AppContext) {
        let (command, fill) = if self.is_busy() {
            (Command::Stop, Ink::Refused)
        } else {
            (Command::Solve, Ink::Path)
        };
        let button =
            ui.primary_button(RichText::new(ui.tr(command.label())).font(bold(21.0)), true);
        let response = ui.add_sized(size, button.fill(ui.ink(fill)));
        // The button changes its meaning under the pointer: a double click on Stop would restart.
        if is_first_click(&response) {
            app.commands.push(command);
        }
    }

    fn choices(&mut self, ui: &mut Ui) {
        let localizer = ui.localizer();
        let width = ui.available_width();
        let mut changed = false;
        let is_shared = !P::HAS_ONE_ANSWER && width > 320.0;
        let [first, second] =
            if is_shared { [0.56, 0.44].map(|share| share * (width - 7.0)) } else { [width; 2] };
        let menus = |ui: &mut Ui| {
            changed |= ui.choose(&mut self.algorithm, P::algorithms(), first, |algorithm| {
                localizer.tr(algorithm.title())
            });
            changed |= !P::HAS_ONE_ANSWER
                && ui.choose(&mut self.goal, Goal::ALL, second, |goal| localizer.tr(goal.label()));
        };
        if is_shared {
            ui.horizontal(menus)
        } else {
            ui.vertical(menus)
        };
        if changed {
            self.end(DropReason::ChoiceChanged);
        }
    }
}
