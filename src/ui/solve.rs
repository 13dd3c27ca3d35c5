//! The Solve button, the choice of algorithm and goal, and the news of the run.

use egui::{Button, DragValue, ProgressBar, RichText, Role, ScrollArea, Ui, vec2};

use super::forecast::Forecast;
use super::style::bold;
use super::{Command, Desk, Tone, Widgets};
use crate::message;
use crate::problem::{Found, Problem};
use crate::scene::Ink;
use crate::search::{Algorithm, Goal, Outcome, Report, Request};
use crate::text::{Message, joined};
use crate::worker::Wake;
use crate::worker::solving::{Solving, Status};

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
            algorithm: P::algorithms().remove(0),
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

    pub fn is_busy(&self) -> bool {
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
        let busy = self.is_busy();
        let command = if busy { Command::Stop } else { Command::Solve };
        let button = ui.lit(RichText::new(ui.word(command.key())).font(bold(21.0)), true);
        let button = button.fill(ui.ink(if busy { Ink::Refused } else { Ink::Path }));
        if ui.add_sized([ui.available_width(), 52.0], button).clicked() {
            desk.commands.push(command);
        }
        self.choices(ui);
        ui.add_space(4.0);
        ui.vertical(|ui| {
            // The tools below stay put as the news changes.
            ui.set_min_height(74.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            match (self.algorithm.admits(board, &Request::of(self.goal)), &self.run) {
                (Err(objection), _) => ui.objection(&objection),
                (Ok(()), Some(run)) => {
                    news(ui, run, run.solutions.first().and_then(|answer| board.verdict(answer)))
                }
                (Ok(()), None) => idle(ui),
            }
        });
        let is_long = self.run.as_ref().is_some_and(|run| run.elapsed.as_secs() > 0);
        if busy && let Some(estimate) = self.forecast.of(ui, board, &self.algorithm, is_long) {
            ui.remark(&estimate);
        }
        self.pager(ui);
    }

    fn choices(&mut self, ui: &mut Ui) {
        let (voice, width, mut changed) = (ui.voice(), ui.available_width(), false);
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

    fn pager(&mut self, ui: &mut Ui) {
        let (Some(run), kept @ 1..) = (&self.run, self.listed().len()) else { return };
        let before = self.shown().map_or(0, |page| page + 1);
        let mut number = before;
        ui.horizontal(|ui| {
            number -= usize::from(ui.sign("◀", "previous-solution", number > 1));
            let field = DragValue::new(&mut number).range(usize::from(before > 0)..=kept);
            let response = ui.add(field);
            ui.name(response, Role::SpinButton, "solution-number");
            number += usize::from(ui.sign("▶", "next-solution", number < kept));
            let key = if run.tally.solutions > kept as u64 { "of-those-kept" } else { "of-all" };
            ui.remark(&message!(key, count = kept));
        });
        if number != before {
            (self.page, self.reveals_page) = (number.checked_sub(1), true);
        }
    }

    /// The solutions, if a list of them was asked for.
    pub fn listed(&self) -> &[P::Solution] {
        let run = self.run.as_ref().filter(|_| self.goal == Goal::All && !P::HAS_ONE_ANSWER);
        run.map_or(&[], |run| &run.solutions)
    }

    /// The solutions in as many columns as fit. A click puts one on the board.
    pub fn list(&mut self, ui: &mut Ui, board: &P, height: f32) {
        const LINE: f32 = 24.0;
        let reveals = std::mem::take(&mut self.reveals_page);
        let (solutions, shown) = (self.listed(), self.shown());
        let line = |rank: usize| {
            board.solution_line(&solutions[rank]).chars().take(80).collect::<String>()
        };
        let Some(last) = solutions.len().checked_sub(1) else { return };
        let width = (line(0).len().max(line(last).len()) as f32 * 9.1 + 26.0)
            .min(ui.available_width() - 8.0);
        let columns = (((ui.available_width() - 8.0) / width) as usize).max(1);
        let mut area = ScrollArea::vertical().max_height(height).auto_shrink([false, true]);
        if let Some(page) = shown.filter(|_| reveals) {
            area = area.vertical_scroll_offset(((page / columns) as f32 - 1.5).max(0.0) * LINE);
        }
        let mut clicked = None;
        ui.scope(|ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing, spacing.button_padding, spacing.interact_size.y) =
                (vec2(0.0, 0.0), vec2(6.0, 0.0), LINE);
            area.show_rows(ui, LINE, solutions.len().div_ceil(columns), |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| {
                        for rank in (row * columns..=last).take(columns) {
                            let entry = Button::selectable(
                                shown == Some(rank),
                                RichText::new(line(rank)).monospace(),
                            );
                            if ui.add_sized([width, LINE], entry.truncate()).clicked() {
                                clicked = Some(rank);
                            }
                        }
                    });
                }
            });
        });
        self.page = clicked.or(self.page);
    }
}

pub fn tone(report: &Report) -> Tone {
    match report.outcome {
        Outcome::Solved { .. } => Tone::Good,
        Outcome::Impossible(_) => Tone::Bad,
        Outcome::Stuck | Outcome::Stopped => Tone::Plain,
    }
}

fn news<S: Send + 'static>(ui: &mut Ui, run: &Solving<S>, verdict: Option<Message>) {
    let tally = run.tally;
    let mut figures = Vec::new();
    match &run.status {
        Status::Failed(cause) => return ui.objection(cause),
        Status::Done(report) => {
            ui.headline(tone(report), &report.headline());
            ui.label(ui.say(&verdict.unwrap_or_else(|| report.explanation())));
            if let Some(tests) = tally.tests {
                figures.push(message!("count-nodes", count = tally.nodes));
                figures.push(message!("count-tests", count = tests));
            }
        }
        Status::Running | Status::Paused => {
            progress(ui, run);
            let rate = tally.nodes as f64 / run.elapsed.as_secs_f64().max(1e-3);
            figures.extend([
                message!("count-nodes", count = tally.nodes),
                message!("count-rate", count = rate as u64),
                message!("count-depth", count = run.glimpse.depth),
                message!("count-solutions", count = tally.solutions),
            ]);
        }
    }
    let figures = figures.iter().map(|figure| ui.say(figure).replace(' ', "\u{a0}"));
    let figures = joined(figures.chain([ui.voice().duration(run.elapsed)]), "  ·  ");
    ui.label(RichText::new(figures).size(14.0).weak());
}

fn progress<S: Send + 'static>(ui: &mut Ui, run: &Solving<S>) {
    let paused = run.status == Status::Paused;
    ui.horizontal(|ui| {
        if ui.action(if paused { "resume" } else { "pause" }) {
            run.toggle_pause();
        }
        match run.glimpse.share.filter(|_| run.request.goal != Goal::First) {
            Some(share) => {
                ui.label(ui.say(&message!(
                    "percent",
                    share = ui.voice().language.decimal(share * 100.0, 1)
                )));
                let bar =
                    ProgressBar::new(share as f32).desired_height(10.0).fill(ui.ink(Ink::Path));
                let response = ui.add(bar);
                ui.name(response, Role::ProgressIndicator, "searching");
            }
            None => {
                ui.label(ui.word(if paused { "paused" } else { "searching" }));
                open_ended_bar(ui, run.elapsed.as_secs_f32());
            }
        }
    });
}

/// A bar that sways, for work whose end nobody knows.
fn open_ended_bar(ui: &mut Ui, seconds: f32) {
    let (rail, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), egui::Sense::hover());
    let left = rail.left() + rail.width() * 0.375 * (1.0 - (seconds * 2.0).cos());
    ui.painter().rect_filled(rail, 5, ui.ink(Ink::Desk));
    let slug = rail.with_min_x(left).with_max_x(left + rail.width() / 4.0);
    ui.painter().rect_filled(slug, 5, ui.ink(Ink::Path));
}
