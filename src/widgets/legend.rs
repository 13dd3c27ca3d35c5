//! A few lines under a tree, which say what its signs mean.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::tokens::{space, text};
use super::{UiExt, miniature};
use crate::i18n::joined;
use crate::scene::Ink;
use crate::watch::tree::LegendEntry;

const LINE: f32 = 18.0;
const SIGN: f32 = 18.0;
const AFTER_SIGN: f32 = 4.0;
const FONT: FontId = FontId::proportional(text::LEAST);

/// The height that a pane of this width keeps for a diagram's legend. Its entries come and go with
/// the steps, and must not move the tree.
pub fn usual_height(width: f32) -> f32 {
    let lines = match width {
        900.0.. => 1.0,
        440.0.. => 2.0,
        _ => 3.0,
    };
    lines * LINE
}

/// The left edge and the line of each entry.
fn places(ui: &Ui, width: f32, entries: &[LegendEntry]) -> Vec<Vec2> {
    let mut next = Vec2::ZERO;
    let place = |entry: &LegendEntry| {
        let length = SIGN + AFTER_SIGN + ui.text_width(&ui.tr(entry.name()), FONT);
        if next.x > 0.0 && next.x + length > width {
            next = vec2(0.0, next.y + LINE);
        }
        let place = next;
        next.x += length + space::GAP;
        place
    };
    entries.iter().map(place).collect()
}

/// The height at which nothing is left out.
pub fn height_for(ui: &Ui, width: f32, entries: &[LegendEntry]) -> f32 {
    places(ui, width, entries).last().map_or(0.0, |place| place.y + LINE)
}

pub fn show(ui: &Ui, room: Rect, entries: &[LegendEntry]) {
    let names = Vec::from_iter(entries.iter().map(|entry| ui.tr(entry.name())));
    let response = ui.interact(room, ui.scope_id().with("legend"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, joined(&names, ", ")));
    let corner = pos2(room.left(), room.bottom() - height_for(ui, room.width(), entries));
    for ((entry, name), place) in entries.iter().zip(names).zip(places(ui, room.width(), entries)) {
        let sign = Rect::from_min_size(corner + place, Vec2::splat(SIGN));
        miniature::paint(ui, sign, LegendEntry::EXTENT, |scene| entry.draw(scene));
        let place = sign.right_center() + vec2(AFTER_SIGN, 0.0);
        ui.painter().text(place, Align2::LEFT_CENTER, name, FONT, ui.ink(Ink::Muted));
    }
}
