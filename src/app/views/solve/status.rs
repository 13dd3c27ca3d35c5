//! The result card: how a run is going, or how it has ended.

use egui::Ui;

use super::{DropReason, EndedRun, SolvePanel};
use crate::app::{AppContext, Command};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::Board;
use crate::search::{AnySolution, Goal, Tally};
use crate::widgets::projection::{Commentary, Projection};
use crate::widgets::{AnyEditor, Card, Searched, Tone, UiExt};
use crate::worker::solving::{Solving, Status};

impl SolvePanel {
    pub(super) fn show_card(
        &mut self,
        ui: &mut Ui,
        board: &Board,
        editor: &mut dyn AnyEditor,
        app: &mut AppContext,
    ) {
        let objection = board.can_start(&self.algorithm, self.goal).err();
        let Some(run) = &self.run else {
            match (&self.ended, objection) {
                (Some(ended), _) => {
                    if ended.card().show(ui) {
                        app.commands.push(Command::ClearSolution);
                    }
                }
                (None, Some(objection)) => {
                    Card::new(Tone::Bad, message!("cannot-solve")).saying(objection).show(ui);
                }
                (None, None) => editor.status(ui, board),
            }
            return;
        };
        match &run.status {
            Status::Failed(cause) => {
                Card::failed(cause).show(ui);
            }
            Status::Running | Status::Paused => {
                let is_long = run.elapsed.as_secs() > 0;
                let estimate =
                    self.live_estimate.of(ui, board, &self.algorithm, self.goal, is_long);
                if progress(ui, run).saying(estimate).show(ui) {
                    run.toggle_pause();
                }
            }
            Status::Done(_) => {
                let Some(searched) = self.searched() else { return };
                if self.result(ui, board, editor, &searched).with_time(run.elapsed).show(ui) {
                    app.commands.push(Command::ClearSolution);
                }
            }
        }
    }

    /// What the stage says of the run, given the words of its `card`. Before a run it says nothing,
    /// since the card may already hold the answer.
    pub fn commentary(&self, mut card: Commentary, projection: &Projection) -> Commentary {
        let Some(run) = &self.run else { return Commentary::default() };
        if !self.algorithm.is_fast() {
            card.details.retain(|it| !matches!(it.key(), "figures" | "count-nodes" | "count-rate"));
            let is_spoken_of = projection.speaks_of(&message!("word-for-nodes"));
            card.counters.extend(is_spoken_of.then(|| nodes(run.tally)));
        }
        card
    }

    fn result(
        &self,
        ui: &Ui,
        board: &Board,
        editor: &mut dyn AnyEditor,
        searched: &Searched<AnySolution>,
    ) -> Card {
        let report = searched.report;
        let card = editor.explain(ui, board, searched).unwrap_or_else(|| {
            let verdict = searched.first.and_then(|answer| board.verdict(answer));
            let found_first = searched.stopped_at().map(|_| message!("found-first"));
            searched.card(verdict.or(found_first).unwrap_or_else(|| report.explanation()))
        });
        // A fast solver does not walk the course's tree, so it has no such counts.
        let tests = report.tally.tests.filter(|_| !self.algorithm.is_fast());
        let effort = tests
            .map(|tests| side_by_side(nodes(report.tally), message!("count-tests", count = tests)));
        let has_solution = self.found().is_some();
        let clear =
            if has_solution { message!("clear-solution") } else { message!("clear-result") };
        card.saying(effort).with_button(clear)
    }
}

impl EndedRun {
    fn card(&self) -> Card {
        let cause = match self.cause {
            DropReason::Edited => message!("search-ended-edited"),
            DropReason::Undone => message!("search-ended-undone"),
            DropReason::Replaced => message!("search-ended-replaced"),
            DropReason::FileChanged => message!("search-ended-file"),
            DropReason::ChoiceChanged => message!("search-ended-choice"),
        };
        Card::new(Tone::Bad, message!("search-ended"))
            .saying(cause)
            .saying(side_by_side(nodes(self.tally), solutions(self.tally)))
            .with_time(self.elapsed)
            .with_button(message!("search-ended-close"))
    }
}

fn nodes(tally: Tally) -> Message {
    message!("count-nodes", count = tally.nodes)
}

fn solutions(tally: Tally) -> Message {
    message!("count-solutions", count = tally.solutions)
}

fn side_by_side(first: Message, second: Message) -> Message {
    message!("figures", first = first, second = second)
}

/// Forecasts the time left and the total of solutions for a count that is split into jobs, which
/// reports no depth. The jobs run in random order, so `share` grows evenly. A search of one tree
/// has its own estimate.
fn forecast(run: &Solving, share: f64, localizer: Localizer) -> Option<[Message; 2]> {
    let seconds = run.elapsed.as_secs_f64();
    if run.progress.depth > 0 || share == 0.0 || seconds < 1.0 {
        return None;
    }
    Some([
        message!("count-time-left", time = localizer.long_time(seconds * (1.0 - share) / share)),
        message!("count-expected", count = localizer.roughly(run.tally.solutions as f64 / share)),
    ])
}

fn progress(ui: &Ui, run: &Solving) -> Card {
    let localizer = ui.localizer();
    let is_paused = run.status == Status::Paused;
    let share = run.progress.share.filter(|_| run.request.goal != Goal::First);
    let mut headline = if is_paused { message!("paused") } else { message!("searching") };
    if let Some(share) = share {
        let percent = message!("percent", share = localizer.language.decimal(share * 100.0, 1));
        headline = side_by_side(headline, percent);
    }
    let rate = run.tally.nodes as f64 / run.elapsed.as_secs_f64().max(1e-3);
    let mut pace = message!("count-rate", count = rate as u64);
    // Not every solver tells its depth.
    if run.progress.depth > 0 {
        pace = side_by_side(pace, message!("count-depth", count = run.progress.depth));
    }
    // Side by side, two growing counts would soon wrap, and make the card jump.
    let mut card = Card::new(Tone::Plain, headline).saying(solutions(run.tally));
    // The card has room for two more lines, and a forecast tells more than the nodes do.
    let lines = share.and_then(|share| forecast(run, share, localizer));
    for line in lines.unwrap_or_else(|| [nodes(run.tally), pace]) {
        card = card.saying(line);
    }
    card.with_time(run.elapsed)
        .with_progress(share.map(|share| share as f32))
        .with_button(if is_paused { message!("resume") } else { message!("pause") })
}
