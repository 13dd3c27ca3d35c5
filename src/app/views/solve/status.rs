//! How a run is going, or how it has ended.

use std::time::Duration;

use egui::{RichText, Ui};

use super::{DropReason, EndedRun, SolvePanel};
use crate::app::{AppContext, Command};
use crate::i18n::{Message, joined};
use crate::message;
use crate::search::{Goal, Report, Request};
use crate::widgets::{Editable, Editor, Tone, UiExt, progress_bar};
use crate::worker::solving::{Solving, Status};

impl<P: Editable> SolvePanel<P> {
    pub(super) fn tell(
        &self,
        ui: &mut Ui,
        board: &P,
        editor: &mut P::Editor,
        app: &mut AppContext,
    ) {
        if let Some(ended) = &self.ended {
            ended.show(ui, app);
        }
        if let Err(objection) = self.algorithm.can_start(board, &Request::of(self.goal)) {
            return ui.error_label(&objection);
        }
        let Some(run) = &self.run else { return editor.status(ui, board) };
        match &run.status {
            Status::Failed(cause) => ui.error_label(cause),
            Status::Running | Status::Paused => progress(ui, run),
            Status::Done(report) => {
                let clear = if self.found().is_some() {
                    message!("clear-solution")
                } else {
                    message!("clear-result")
                };
                if ui.headline_with_button(Tone::of(&report.outcome), &report.headline(), clear) {
                    app.commands.push(Command::ClearSolution);
                }
                let explanation = editor.explain(ui, board, report, self.first_solution());
                let explanation = explanation.unwrap_or_else(|| self.explain(board, report));
                ui.label(ui.tr(&explanation));
                // A fast solver does not walk the course's tree, so it has no such counts.
                let tests = report.tally.tests.filter(|_| !self.algorithm.is_fast());
                let counts = tests.map(|tests| {
                    [
                        message!("count-nodes", count = report.tally.nodes),
                        message!("count-tests", count = tests),
                    ]
                });
                figures(ui, counts.as_ref().map_or(&[], |counts| counts), run.elapsed);
            }
        }
    }

    fn explain(&self, board: &P, report: &Report) -> Message {
        let answer = self.run.as_ref().and_then(|run| run.solutions.first());
        match answer.and_then(|answer| board.verdict(answer)) {
            Some(verdict) => verdict,
            None if self.first_solution().is_some() => message!("found-first"),
            None => report.explanation(),
        }
    }
}

impl EndedRun {
    fn show(&self, ui: &mut Ui, app: &mut AppContext) {
        if ui.headline_with_button(
            Tone::Bad,
            &message!("search-ended"),
            message!("search-ended-close"),
        ) {
            app.commands.push(Command::ClearSolution);
        }
        ui.label(ui.tr(match self.cause {
            DropReason::Edited => message!("search-ended-edited"),
            DropReason::Undone => message!("search-ended-undone"),
            DropReason::Replaced => message!("search-ended-replaced"),
            DropReason::FileChanged => message!("search-ended-file"),
            DropReason::ChoiceChanged => message!("search-ended-choice"),
            DropReason::PlayedByHand => message!("search-ended-by-hand"),
        }));
        let counts = [
            message!("count-nodes", count = self.tally.nodes),
            message!("count-solutions", count = self.tally.solutions),
        ];
        figures(ui, &counts, self.elapsed);
        ui.add_space(6.0);
    }
}

fn figures(ui: &mut Ui, counts: &[Message], elapsed: Duration) {
    let counts = counts.iter().map(|count| ui.tr(count).replace(' ', "\u{a0}"));
    let line = joined(counts.chain([ui.localizer().duration(elapsed)]), "  ·  ");
    ui.label(RichText::new(line).size(14.0).weak());
}

fn progress<S: Send + 'static>(ui: &mut Ui, run: &Solving<S>) {
    let is_paused = run.status == Status::Paused;
    let share = run.progress.share.filter(|_| run.request.goal != Goal::First);
    ui.horizontal(|ui| {
        if ui.tr_button(if is_paused { message!("resume") } else { message!("pause") }) {
            run.toggle_pause();
        }
        let state = match share {
            Some(share) => {
                message!("percent", share = ui.localizer().language.decimal(share * 100.0, 1))
            }
            None if is_paused => message!("paused"),
            None => message!("searching"),
        };
        ui.label(ui.tr(&state));
        progress_bar::show(ui, share.map(|share| share as f32), run.elapsed, message!("searching"));
    });
    let rate = run.tally.nodes as f64 / run.elapsed.as_secs_f64().max(1e-3);
    let mut counts = vec![
        message!("count-nodes", count = run.tally.nodes),
        message!("count-rate", count = rate as u64),
    ];
    // Not every solver tells its depth.
    if run.progress.depth > 0 {
        counts.push(message!("count-depth", count = run.progress.depth));
    }
    counts.push(message!("count-solutions", count = run.tally.solutions));
    figures(ui, &counts, run.elapsed);
}
