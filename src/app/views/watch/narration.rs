//! The sentence that tells the step, and the counters.

use egui::{Align, Label, Layout, RichText, Sense, Ui, UiBuilder, vec2};

use crate::engine::Counters;
use crate::i18n::{Message, joined};
use crate::message;
use crate::watch::StepView;
use crate::widgets::projection::{Commentary, Projection};
use crate::widgets::style::bold;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Tone, UiExt, fitted};
use crate::worker::watching::{Activity, Snapshot};

/// The counters that apply to the problem, in two lines.
pub fn counters(step_view: &dyn StepView) -> [Vec<Message>; 2] {
    let counters = step_view.counters();
    let nodes = message!("count-nodes", count = counters.nodes);
    let depth = message!("count-depth", count = step_view.depth());
    if !step_view.seeks_solutions() {
        // At the end, "depth 0" would be read as the depth of the tree.
        return [vec![nodes], Vec::from_iter((!step_view.is_finished()).then_some(depth))];
    }
    let solutions = message!("count-solutions", count = counters.solutions);
    let tests = message!("count-tests", count = counters.tests());
    let backtracks = message!("count-backtracks", count = counters.backtracks);
    [vec![nodes, solutions], vec![tests, backtracks, depth]]
}

/// The counters that the scene speaks of.
pub fn spoken_counters(snapshot: &Snapshot, projection: &Projection) -> Vec<Message> {
    // A program's sentence already has the number of its call.
    if snapshot.course.is_none() {
        return Vec::new();
    }
    let Counters { nodes, solutions, .. } = snapshot.step_view.counters();
    let mut counters = vec![(message!("word-for-nodes"), message!("count-nodes", count = nodes))];
    if snapshot.step_view.seeks_solutions() {
        let found = message!("count-solutions", count = solutions);
        counters.push((message!("word-for-solutions"), found));
    }
    counters.retain(|(word, _)| projection.speaks_of(word));
    counters.into_iter().map(|(_, counter)| counter).collect()
}

/// What the stage says of the step. A search that has not begun has nothing to tell.
pub fn commentary(snapshot: &Snapshot, projection: &Projection) -> Commentary {
    let (tone, sentence) = sentence(snapshot, None);
    let step_view = &snapshot.step_view;
    if step_view.counters().step == 0 {
        let is_telling = snapshot.course.is_none() || !step_view.seeks_solutions();
        return Commentary::of(tone, is_telling.then_some(sentence));
    }
    // Beside an open question, a count that is still growing would pass for the answer.
    let is_asking = !projection.is_revealed && !projection.answer.is_empty();
    let shows_counters = !is_asking || step_view.is_finished();
    let counters = if shows_counters { spoken_counters(snapshot, projection) } else { Vec::new() };
    Commentary { counters, ..Commentary::of(tone, Some(sentence)) }
}

fn sentence(snapshot: &Snapshot, estimate: Option<Message>) -> (Tone, Message) {
    let step_view = &*snapshot.step_view;
    match (snapshot.activity, estimate) {
        (Activity::Seeking(Some(share)), _) => {
            (Tone::Plain, message!("seeking-share", share = (share * 100.0) as u32))
        }
        (Activity::Seeking(None), Some(estimate)) => {
            (Tone::Plain, message!("seeking-estimate", estimate = estimate))
        }
        (Activity::Seeking(None), None) => (Tone::Plain, message!("seeking")),
        _ => (Tone::of_step(step_view.event()), step_view.narrate()),
    }
}

pub fn show(
    ui: &mut Ui,
    snapshot: &Snapshot,
    estimate: Option<Message>,
    counters: [Vec<Message>; 2],
) {
    const HEIGHT: f32 = 40.0;
    let (tone, sentence) = sentence(snapshot, estimate);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let line = |figures: Vec<Message>| joined(figures.iter().map(|figure| ui.tr(figure)), " · ");
    let figures = RichText::new(joined(counters.map(line), "\n")).size(text::NOTE).weak();
    let right = UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center));
    let figures = ui.new_child(right).add(Label::new(figures).halign(Align::Max).extend());
    let room =
        row.with_min_x(row.left() + space::TIGHT).with_max_x(figures.rect.left() - space::PADDING);
    let text = tone.mark(&ui.tr(&sentence));
    fitted::write(ui, room, &text, bold(text::TITLE), tone.ink());
}
