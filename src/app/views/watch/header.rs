//! The line at the top of a pane. On the stage it takes no room, and its controls only come when the
//! pointer goes to the top of the pane, or with Tab.

use egui::{Align, Area, Layout, Rect, RichText, Sense, Ui, UiBuilder, pos2, vec2};

use crate::i18n::Message;
use crate::widgets::UiExt;
use crate::widgets::projection::{Controls, Projection};
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};

const HEIGHT: f32 = 36.0;
/// The height of a pane's name on the stage.
const TITLE_HEIGHT: f32 = 24.0;
/// What an icon adds to the width of the controls.
pub const ICON: f32 = size::CONTROL + space::TIGHT;

pub fn height(ui: &Ui) -> f32 {
    if Projection::is_on(ui) { space::SNUG } else { HEIGHT }
}

pub fn titled_height(ui: &Ui) -> f32 {
    if Projection::is_on(ui) { TITLE_HEIGHT } else { HEIGHT }
}

/// Shows a pane's name, and at its right the `controls`, which take `width`.
pub fn header(ui: &mut Ui, label: Message, width: f32, controls: impl FnOnce(&mut Ui)) {
    show(ui, height(ui), label, width, controls);
}

/// Like [`header`], for a pane that a class would not know without its name.
pub fn titled(ui: &mut Ui, label: Message, width: f32, controls: impl FnOnce(&mut Ui)) {
    show(ui, titled_height(ui), label, width, controls);
}

fn show(ui: &mut Ui, height: f32, label: Message, width: f32, controls: impl FnOnce(&mut Ui)) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.add_space(-ui.spacing().item_spacing.y);
    let row = row.with_min_x(row.left() + space::PADDING).with_max_x(row.right() - 4.0);
    let for_controls =
        Rect::from_min_size(pos2(row.right() - width, row.top()), vec2(width, HEIGHT));
    let projection = Projection::of(ui);
    let for_name = if projection.is_some() { row } else { row.with_max_x(for_controls.left()) };
    let part = |rect| UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
    let name = ui.tr(label);
    // A narrow pane does without its name, which its contents tell anyway.
    let has_room = ui.text_width(&name, bold(text::NOTE)) + space::SNUG <= for_name.width();
    if has_room && height >= TITLE_HEIGHT {
        let mut ui = ui.new_child(part(for_name));
        ui.spacing_mut().interact_size.y = 0.0;
        ui.label(RichText::new(name).font(bold(text::NOTE)).weak());
    }
    let id = ui.scope_id().with("header");
    let show_controls = |ui: &mut Ui| {
        let mut line = ui.new_child(part(for_controls).scope_id(id));
        line.spacing_mut().item_spacing.x = space::TIGHT;
        controls(&mut line);
    };
    let Some(projection) = projection else { return show_controls(ui) };
    let top_of_pane = row.union(for_controls);
    let is_pointed_at =
        ui.input(|it| it.pointer.hover_pos()).is_some_and(|at| top_of_pane.contains(at));
    let is_wanted = match projection.controls {
        Controls::ForKeyboard => true,
        Controls::ForPointer => is_pointed_at,
        Controls::Hidden | Controls::Lapsed => false,
    };
    if is_wanted && width > 0.0 {
        Area::new(id.with("area")).fixed_pos(for_controls.min).show(ui.ctx(), |ui| {
            ui.allocate_rect(for_controls, Sense::hover());
            ui.painter().add(ui.card().paint(for_controls));
            show_controls(ui);
        });
    }
}
