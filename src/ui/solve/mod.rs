//! The Solve button, and the choice of algorithm and goal.

mod list;
mod news;

use egui::{RichText, Ui, Vec2, vec2};

use super::forecast::Forecast;
use super::style::bold;
use super::{Command, Desk, Widgets};
use crate::problem::{Found, Problem};
use crate::scene::Ink;
use crate::search::{Algorithm, Goal, Request};
use crate::worker::Wake;
use crate::worker::solving::Solving;

pub struct Solver<P: Problem> {
    algorithm: Algorithm<P>,
    goal: Goal,
    run: Option<Solving<P::Solution>>,
    /// The solution that the user has turned to.
    page: Option<usize>,
    /// Whether the list must scroll to it.
    reveals_page: bool,
    forecast: Forecast,
}

impl<P: Problem> Default for Solver<P> {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::<P>::usual(),
            goal: P::GOAL,
            run: None,
            page: None,
            reveals_page: false,
            forecast: Forecast::default(),
        }
    }
}

impl<P: Problem> Solver<P> {
    pub fn start(&mut self, board: &P, wake: Wake) {
        let request = Request::in_class(self.goal);
        self.run = Some(Solving::start(board.clone(), self.algorithm.clone(), request, wake));
        (self.page, self.forecast) = Default::default();
    }

    /// Stops a run; a second time, takes its result off the board.
    pub fn stop(&mut self) {
        match &self.run {
            Some(run) if run.is_under_way() => run.stop(),
            _ => self.forget(),
        }
    }

    fn is_busy(&self) -> bool {
        self.run.as_ref().is_some_and(Solving::is_under_way)
    }

    pub fn forget(&mut self) {
        (self.run, self.page) = (None, None);
    }

    pub fn poll(&mut self) {
        if let Some(run) = &mut self.run {
            run.poll();
        }
    }

    /// The solution on the board. Listing them all by a course algorithm leaves none there.
    fn shown(&self) -> Option<usize> {
        let run = self.run.as_ref().filter(|run| !run.solutions.is_empty())?;
        let leaves_one = self.algorithm.is_fast() || self.goal == Goal::First || P::HAS_ONE_ANSWER;
        self.page.or((leaves_one && !run.is_under_way()).then_some(0))
    }

    pub fn found(&self) -> Option<Found<'_, P::Solution>> {
        let run = self.run.as_ref()?;
        match self.shown() {
            Some(page) => Some(Found { solution: run.solutions.get(page)?, whole: true }),
            None => Some(Found { solution: run.glimpse.partial.as_ref()?, whole: false }),
        }
    }

    /// `idle` says what there is to say when nothing has been run.
    pub fn show(&mut self, ui: &mut Ui, board: &P, desk: &mut Desk, idle: impl FnOnce(&mut Ui)) {
        self.button(ui, vec2(ui.available_width(), 52.0), desk);
        self.choices(ui);
        ui.add_space(4.0);
        ui.vertical(|ui| {
            // The tools below stay put as the news changes.
            ui.set_min_height(74.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            self.tell(ui, board, idle);
        });
        let is_long = self.run.as_ref().is_some_and(|run| run.elapsed.as_secs() > 0);
        if self.is_busy()
            && let Some(estimate) = self.forecast.of(ui, board, &self.algorithm, is_long)
        {
            ui.remark(&estimate);
        }
        self.pager(ui);
    }

    /// The button and the news alone, for a presentation.
    pub fn show_in_a_line(
        &self,
        ui: &mut Ui,
        board: &P,
        desk: &mut Desk,
        idle: impl FnOnce(&mut Ui),
    ) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            self.button(ui, vec2(150.0, 40.0), desk);
            self.tell(ui, board, idle);
        });
    }

    fn button(&self, ui: &mut Ui, size: Vec2, desk: &mut Desk) {
        let (command, fill) = if self.is_busy() {
            (Command::Stop, Ink::Refused)
        } else {
            (Command::Solve, Ink::Path)
        };
        let button = ui.lit(RichText::new(ui.word(command.key())).font(bold(21.0)), true);
        if ui.add_sized(size, button.fill(ui.ink(fill))).clicked() {
            desk.commands.push(command);
        }
    }

    fn tell(&self, ui: &mut Ui, board: &P, idle: impl FnOnce(&mut Ui)) {
        match (self.algorithm.admits(board, &Request::of(self.goal)), &self.run) {
            (Err(objection), _) => ui.objection(&objection),
            (Ok(()), Some(run)) => {
                news::show(ui, run, run.solutions.first().and_then(|answer| board.verdict(answer)))
            }
            (Ok(()), None) => idle(ui),
        }
    }

    fn choices(&mut self, ui: &mut Ui) {
        let voice = ui.voice();
        let width = ui.available_width();
        let mut changed = false;
        let is_shared = !P::HAS_ONE_ANSWER && width > 320.0;
        let [first, second] =
            if is_shared { [0.56, 0.44].map(|share| share * (width - 7.0)) } else { [width; 2] };
        let menus = |ui: &mut Ui| {
            changed |=
                ui.choose(&mut self.algorithm, P::algorithms(), first, |it| voice.say(&it.title()));
            changed |= !P::HAS_ONE_ANSWER
                && ui.choose(&mut self.goal, Goal::ALL, second, |it| voice.word(it.key()));
        };
        if is_shared {
            ui.horizontal(menus)
        } else {
            ui.vertical(menus)
        };
        if changed {
            self.forget();
        }
    }
}
