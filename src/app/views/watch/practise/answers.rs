//! How a question is answered: by its buttons, or by a key.

use egui::scroll_area::ScrollSource;
use egui::{Button, Event, FontId, Key, Rect, RichText, ScrollArea, Ui, vec2};

use crate::message;
use crate::scene::Ink;
use crate::watch::Answer;
use crate::widgets::pointer::is_first_click;
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, keys, panel};

/// The height of a row of answers.
pub const ANSWERS: f32 = 38.0;

/// Shows the answers in one row, which scrolls if it cannot be tightened enough. Returns the one
/// that is clicked.
pub fn answer_buttons<'a>(ui: &mut Ui, answers: &'a [Answer]) -> Option<&'a Answer> {
    const ROOMY: f32 = 30.0;
    const TIGHT: f32 = 4.0;
    let labels = Vec::from_iter(answers.iter().map(|answer| ui.tr(&answer.label)));
    let count = labels.len() as f32;
    let gap = if count > 12.0 { space::TIGHT } else { space::SNUG };
    let room = ui.available_width() - count * gap;
    let largest = FontId::proportional(text::LEAD);
    let font =
        ui.font_within([&*labels.concat()], room - 2.0 * count * TIGHT, largest, text::LEAST);
    let widths = Vec::from_iter(labels.iter().map(|label| ui.text_width(label, font.clone())));
    let padding = ((room - widths.iter().sum::<f32>()) / count).clamp(2.0 * TIGHT, ROOMY);
    ui.spacing_mut().item_spacing.x = gap;
    ui.spacing_mut().button_padding = egui::Vec2::ZERO;
    ui.spacing_mut().interact_size = egui::Vec2::ZERO;
    let mut chosen = None;
    ScrollArea::horizontal().scroll_source(ScrollSource::ALL).show(ui, |ui| {
        for ((answer, label), width) in answers.iter().zip(labels).zip(widths) {
            let button = Button::new(RichText::new(label).font(font.clone()));
            let button = button.fill(ui.ink(Ink::PathTint)).wrap_mode(egui::TextWrapMode::Extend);
            let size = [(width + padding).floor(), ANSWERS - space::TIGHT];
            if is_first_click(&ui.add_sized(size, button)) {
                chosen = Some(answer);
            }
        }
        keys::scroll_to_focus(ui);
    });
    chosen
}

/// Gives each kind of answer a row of its own, from `row` down.
pub fn answer_rows<'a>(ui: &mut Ui, mut row: Rect, answers: &'a [Answer]) -> Option<&'a Answer> {
    let mut chosen = None;
    for kind in answers.chunk_by(|one, next| one.label.key() == next.label.key()) {
        chosen = answer_buttons(&mut panel::line(ui, kind[0].label.key(), row), kind).or(chosen);
        row = row.translate(vec2(0.0, row.height()));
    }
    chosen
}

/// An answer of one character is given by its key, and going back by Backspace.
pub fn typed_answer<'a>(ui: &Ui, answers: &'a [Answer]) -> Option<&'a Answer> {
    if keys::unclaimed(ui).contains(&Key::Backspace) {
        return answers.iter().find(|answer| answer.label == message!("practise-go-back"));
    }
    keys::typed(ui).iter().find_map(|event| {
        let Event::Text(typed) = event else { return None };
        let is_typed =
            |answer: &&Answer| ui.tr(&answer.label).to_lowercase() == typed.to_lowercase();
        answers.iter().find(is_typed)
    })
}
