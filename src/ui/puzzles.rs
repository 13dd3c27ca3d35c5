//! The boards of a text: a list to page through, or one board that can be read in several ways.

use std::sync::Arc;

use egui::{DragValue, Role, Ui};

use super::{Desk, Widgets};
use crate::message;
use crate::problem::{Entry, Problem};
use crate::scene::Ink;
use crate::search::{Algorithm, Goal, Halt, Outcome, Request};
use crate::text::Message;
use crate::worker::job::{Job, Post};

pub struct Puzzles<P> {
    entries: Arc<[Entry<P>]>,
    page: usize,
    survey: Option<Job<Survey>>,
}

impl<P> Default for Puzzles<P> {
    fn default() -> Self {
        Self { entries: Arc::new([]), page: 0, survey: None }
    }
}

/// What "solve all" has found.
#[derive(Clone, Default)]
struct Survey {
    one: usize,
    several: usize,
    none: usize,
    faulty: usize,
    /// A line for each puzzle, once all are done.
    solutions: String,
}

fn survey<P: Problem>(entries: &[Entry<P>], post: &Post<Survey>) -> Result<Survey, Halt> {
    let solver = Algorithm::<P>::usual();
    let request = Request { limit: Some(2), ..Request::of(Goal::All) };
    let (mut survey, mut lines) = (Survey::default(), String::new());
    for entry in entries {
        let board = entry.board.as_ref().ok();
        let found =
            board.map(|board| solver.collect(board, request, &|| post.pulse())).transpose()?;
        *match found.as_ref().map(|found| &found.report.outcome) {
            Some(Outcome::Solved { exhaustive: true }) => &mut survey.one,
            Some(Outcome::Solved { .. }) => &mut survey.several,
            Some(Outcome::Impossible(_)) => &mut survey.none,
            _ => &mut survey.faulty,
        } += 1;
        lines.extend(
            board
                .zip(found)
                .and_then(|(board, found)| Some(board.solution_line(found.solutions.first()?))),
        );
        lines.push('\n');
        post.offer(|| survey.clone());
    }
    Ok(Survey { solutions: lines, ..survey })
}

impl<P: Problem> Puzzles<P> {
    /// Takes what a text holds, and returns the board to show, if one is sure.
    pub fn take(&mut self, entries: Vec<Entry<P>>) -> Result<Option<P>, Message> {
        let page =
            entries.iter().position(|entry| entry.board.is_ok() || !entry.readings.is_empty());
        let Entry { line, board, readings } = entries[page.unwrap_or(0)].clone();
        if page.is_none() {
            return board.map(Some).map_err(|cause| cause.at_line(line));
        }
        let is_settled = entries.len() == 1 && readings.is_empty();
        (self.page, self.survey) = (page.unwrap_or(0), None);
        self.entries = if is_settled { Arc::new([]) } else { entries.into() };
        Ok(board.ok())
    }

    /// Returns the board that the user turns to.
    pub fn browse(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<P> {
        let (entries, before) = (self.entries.clone(), self.page);
        let entry = entries.get(before)?;
        let frame = ui.card().fill(ui.ink(Ink::Desk)).inner_margin(8);
        let picked = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            self.pager(ui);
            if let Err(cause) = &entry.board {
                ui.objection(&cause.clone().at_line(entry.line));
            }
            let picked = entry
                .readings
                .iter()
                .filter(|reading| ui.button(ui.say(&reading.name)).clicked())
                .last();
            self.solve_all(ui, desk);
            picked.map(|reading| reading.board.clone())
        });
        picked
            .inner
            .or_else(|| entries[self.page].board.clone().ok().filter(|_| self.page != before))
    }

    fn pager(&mut self, ui: &mut Ui) {
        let (count, mut number) = (self.entries.len(), self.page + 1);
        ui.horizontal(|ui| {
            if count > 1 {
                number -= usize::from(ui.sign("◀", "previous-puzzle", number > 1));
                let field = ui.add(DragValue::new(&mut number).range(1..=count));
                ui.name(field, Role::SpinButton, "puzzle-number");
                number += usize::from(ui.sign("▶", "next-puzzle", number < count));
                ui.remark(&message!("of-all", count = count));
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if ui.sign("×", "close-list", true) {
                    (self.entries, self.survey) = (Arc::new([]), None);
                }
            });
        });
        self.page = number - 1;
    }

    fn solve_all(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.entries.len() < 2 {
            return;
        }
        if let Some(job) = &mut self.survey {
            match job.poll() {
                Ok(Some(&Survey { one, several, none, faulty, .. })) => {
                    ui.remark(&message!(
                        "survey",
                        one = one,
                        several = several,
                        none = none,
                        faulty = faulty
                    ));
                }
                Ok(None) => {}
                Err(cause) => ui.objection(cause),
            }
        }
        let solutions =
            self.survey.as_ref().and_then(Job::latest).map_or("", |done| &done.solutions);
        if !solutions.is_empty() {
            if ui.action("copy-solutions") {
                desk.copy(ui.ctx(), solutions.into());
            }
        } else if let Some(job) = self.survey.as_mut().filter(|job| job.is_running()) {
            if ui.action("stop") {
                job.stop();
            }
        } else if ui.action("solve-all") {
            let entries = self.entries.clone();
            self.survey = Some(Job::start(ui.wake(), move |post| survey(&entries, post)));
        }
    }
}
