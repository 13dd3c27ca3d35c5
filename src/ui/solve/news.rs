//! How a run is going, or how it has ended.

use egui::{ProgressBar, RichText, Role, Ui, vec2};

use crate::message;
use crate::scene::Ink;
use crate::search::Goal;
use crate::text::{Message, joined};
use crate::ui::{Tone, Widgets};
use crate::worker::solving::{Solving, Status};

pub fn show<S: Send + 'static>(ui: &mut Ui, run: &Solving<S>, verdict: Option<Message>) {
    let tally = run.tally;
    let mut figures = Vec::new();
    match &run.status {
        Status::Failed(cause) => return ui.objection(cause),
        Status::Done(report) => {
            ui.headline(Tone::of(&report.outcome), &report.headline());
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
                let bar = ProgressBar::new(share as f32)
                    .desired_width(bar_width(ui))
                    .desired_height(10.0)
                    .fill(ui.ink(Ink::Path));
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

fn bar_width(ui: &Ui) -> f32 {
    ui.available_width().min(260.0)
}

/// A bar that sways, for work whose end nobody knows.
fn open_ended_bar(ui: &mut Ui, seconds: f32) {
    let (rail, _) = ui.allocate_exact_size(vec2(bar_width(ui), 10.0), egui::Sense::hover());
    let left = rail.left() + rail.width() * 0.375 * (1.0 - (seconds * 2.0).cos());
    ui.painter().rect_filled(rail, 5, ui.ink(Ink::Desk));
    let slug = rail.with_min_x(left).with_max_x(left + rail.width() / 4.0);
    ui.painter().rect_filled(slug, 5, ui.ink(Ink::Path));
}
