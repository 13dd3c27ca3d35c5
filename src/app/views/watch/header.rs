//! The line at the top of a pane.

use egui::{Align, Frame, Layout, Margin, RichText, Ui};

use crate::i18n::Message;
use crate::widgets::UiExt;
use crate::widgets::style::bold;
use crate::widgets::tokens::text;

/// A pane's name, with its small controls from the right.
pub fn header(ui: &mut Ui, label: Message, controls: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin { left: 12, right: 6, top: 4, bottom: 0 }).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls(ui);
                let name = ui.tr(label);
                // A narrow pane does without its name, which its contents tell anyway.
                if ui.text_width(&name, bold(text::NOTE)) <= ui.available_width() {
                    let name = RichText::new(name).font(bold(text::NOTE)).weak();
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(name));
                }
            });
        });
    });
}

/// A control of a header. True when clicked.
pub fn small(ui: &mut Ui, label: Message, selected: bool) -> bool {
    ui.selectable_label(selected, RichText::new(ui.tr(label)).size(text::SMALL)).clicked()
}
