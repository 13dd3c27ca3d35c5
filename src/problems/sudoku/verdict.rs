//! Says after each edit whether the grid has no solution, one, or several.

use std::time::Duration;

use egui::Ui;

use super::{Sudoku, fast};
use crate::message;
use crate::search::{Algorithm, Goal, Outcome, Request};
use crate::ui::{Tone, Widgets};
use crate::worker::solving::{Solving, Status};

pub struct Verdict {
    pub grid: Sudoku,
    search: Solving<Sudoku>,
}

impl Verdict {
    const BUDGET: Duration = Duration::from_secs(2);

    pub fn on(grid: &Sudoku, ui: &Ui) -> Self {
        let request =
            Request { limit: Some(2), timeout: Some(Self::BUDGET), ..Request::of(Goal::All) };
        let search = Solving::start(grid.clone(), Algorithm::fast(fast::solve), request, ui.wake());
        Self { grid: grid.clone(), search }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.search.poll();
        let (tone, key) = match &self.search.status {
            Status::Running | Status::Paused => (Tone::Plain, "sudoku-checking"),
            Status::Failed(cause) => return ui.headline(Tone::Bad, cause),
            Status::Done(report) => match report.outcome {
                Outcome::Solved { exhaustive: true } => (Tone::Good, "sudoku-one-solution"),
                Outcome::Solved { exhaustive: false } => (Tone::Plain, "sudoku-several-solutions"),
                Outcome::Impossible(_) => (Tone::Bad, "sudoku-no-solution"),
                Outcome::Stuck | Outcome::Stopped => (Tone::Plain, "sudoku-undecided"),
            },
        };
        ui.headline(tone, &message!(key));
        let givens = self.grid.givens();
        ui.remark(&message!(
            "sudoku-givens",
            givens = givens,
            empty = self.grid.cells.len() - givens
        ));
    }
}
