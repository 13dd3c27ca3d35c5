//! A line or two under a tree, which say what its signs mean.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::tokens::{space, text};
use super::{UiExt, miniature};
use crate::i18n::joined;
use crate::scene::Ink;
use crate::watch::tree::LegendEntry;

/// The height of a legend of one line.
pub const HEIGHT: f32 = 22.0;
pub const TALL_HEIGHT: f32 = 2.0 * LINE;
const LINE: f32 = 17.0;
const SIGN: f32 = 17.0;
/// What an entry takes besides its name.
const SURROUND: f32 = SIGN + space::TIGHT + space::GAP;

/// The height at which nothing is left out.
pub fn height_for(ui: &Ui, width: f32, entries: &[LegendEntry]) -> f32 {
    let font = FontId::proportional(text::CAPTION);
    let widths = entries.iter().map(|entry| width_of(ui, *entry, &font));
    if widths.sum::<f32>() <= width + space::GAP { HEIGHT } else { TALL_HEIGHT }
}

fn width_of(ui: &Ui, entry: LegendEntry, font: &FontId) -> f32 {
    ui.text_width(&ui.tr(entry.name()), font.clone()) + SURROUND
}

pub fn show(ui: &Ui, room: Rect, entries: &[LegendEntry]) {
    let names = Vec::from_iter(entries.iter().map(|entry| ui.tr(entry.name())));
    let response = ui.interact(room, ui.scope_id().with("legend"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, joined(&names, ", ")));
    if room.height() < TALL_HEIGHT || height_for(ui, room.width(), entries) < TALL_HEIGHT {
        return show_line(ui, room, entries);
    }
    let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
    let (first, last) = entries.split_at(entries.len() / 2);
    show_line(ui, upper, first);
    show_line(ui, lower, last);
}

/// The entries that do not fit are the last ones, and are only named to a screen reader.
fn show_line(ui: &Ui, room: Rect, entries: &[LegendEntry]) {
    const SMALLEST: f32 = 11.0;
    let names = Vec::from_iter(entries.iter().map(|entry| ui.tr(entry.name())));
    let for_text = room.width() - SURROUND * entries.len() as f32;
    let font =
        ui.font_within([&*names.concat()], for_text, FontId::proportional(text::SMALL), SMALLEST);
    let mut widths = Vec::from_iter(entries.iter().map(|entry| width_of(ui, *entry, &font)));
    while widths.iter().sum::<f32>() > room.width() + space::GAP {
        widths.pop();
    }
    let mut left = room.center().x - (widths.iter().sum::<f32>() - space::GAP) / 2.0;
    for ((entry, name), width) in entries.iter().zip(names).zip(widths) {
        let sign =
            Rect::from_center_size(pos2(left + SIGN / 2.0, room.center().y), Vec2::splat(SIGN));
        miniature::paint(ui, sign, LegendEntry::EXTENT, |scene| entry.draw(scene));
        let place = sign.right_center() + vec2(space::TIGHT, 0.0);
        ui.painter().text(place, Align2::LEFT_CENTER, name, font.clone(), ui.ink(Ink::Muted));
        left += width;
    }
}
