//! The sentence that tells the step, and the counters.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use crate::i18n::{Message, joined};
use crate::message;
use crate::widgets::style::bold;
use crate::widgets::tokens::text;
use crate::widgets::{Tone, UiExt};
use crate::worker::watching::{Activity, Snapshot};

pub fn show<S>(ui: &mut Ui, snapshot: &Snapshot<S>, estimate: Option<Message>) {
    const HEIGHT: f32 = 42.0;
    let step_view = &*snapshot.step_view;
    let counters = snapshot.step_view.counters();
    let line = |figures: &[Message]| joined(figures.iter().map(|figure| ui.tr(figure)), "  ·  ");
    let figures = [
        line(&[
            message!("count-nodes", count = counters.nodes),
            message!("count-solutions", count = counters.solutions),
            message!("count-depth", count = step_view.calls().saturating_sub(1)),
        ]),
        line(&[
            message!("count-tests", count = counters.tests()),
            message!("count-backtracks", count = counters.backtracks),
        ]),
    ];
    let (tone, sentence) = match snapshot.activity {
        Activity::Seeking(Some(share)) => {
            (Tone::Plain, message!("seeking-share", share = (share * 100.0) as u32))
        }
        Activity::Seeking(None) => (
            Tone::Plain,
            estimate.map_or(message!("seeking"), |estimate| {
                message!("seeking-estimate", estimate = estimate)
            }),
        ),
        _ => (Tone::of_step(step_view.event()), step_view.narrate()),
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_height(HEIGHT);
            ui.add(
                Label::new(RichText::new(figures.join("\n")).size(text::NOTE).weak())
                    .halign(Align::Max)
                    .extend(),
            );
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let text = tone.mark(&ui.tr(&sentence));
                // It may take two lines, less what is lost where the first one breaks.
                const LINES: f32 = 1.8;
                const LARGEST: f32 = text::LEAD;
                const SMALLEST: f32 = text::CAPTION;
                let room = LINES * ui.available_width();
                let width = ui.text_width(&text, bold(LARGEST));
                let size = (LARGEST * room / width).clamp(SMALLEST, LARGEST).floor();
                ui.add(
                    Label::new(RichText::new(text).font(bold(size)).color(ui.ink(tone.ink())))
                        .wrap(),
                );
            });
        },
    );
}
