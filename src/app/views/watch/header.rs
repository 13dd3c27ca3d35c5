//! The line at the top of a pane.

use egui::{Align, Layout, RichText, Sense, Ui, UiBuilder, vec2};

use crate::i18n::Message;
use crate::widgets::UiExt;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};

pub const HEIGHT: f32 = 36.0;
/// What an icon adds to the width of the controls.
pub const ICON: f32 = size::CONTROL + space::TIGHT;

/// Shows a pane's name, and at its right the `controls`, which take `width`.
pub fn header(ui: &mut Ui, label: Message, width: f32, controls: impl FnOnce(&mut Ui)) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    ui.add_space(-ui.spacing().item_spacing.y);
    let row = row.with_min_x(row.left() + space::PADDING).with_max_x(row.right() - 4.0);
    let (for_name, for_controls) = row.split_left_right_at_x(row.right() - width);
    let part = |rect| UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
    let name = ui.tr(label);
    // A narrow pane does without its name, which its contents tell anyway.
    if ui.text_width(&name, bold(text::NOTE)) + space::SNUG <= for_name.width() {
        ui.new_child(part(for_name)).label(RichText::new(name).font(bold(text::NOTE)).weak());
    }
    let mut ui = ui.new_child(part(for_controls).scope_id(ui.scope_id().with("header")));
    ui.spacing_mut().item_spacing.x = space::TIGHT;
    controls(&mut ui);
}
