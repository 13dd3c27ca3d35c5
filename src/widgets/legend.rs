//! One line under a tree, which says what its signs mean.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::tokens::{space, text};
use super::{UiExt, miniature};
use crate::i18n::joined;
use crate::scene::Ink;
use crate::watch::tree::LegendEntry;

pub const HEIGHT: f32 = 22.0;
const SIGN: f32 = 17.0;

/// The entries that do not fit are the last ones, and are only named to a screen reader.
pub fn show(ui: &Ui, room: Rect, entries: &[LegendEntry]) {
    let names = Vec::from_iter(entries.iter().map(|entry| ui.tr(entry.name())));
    let response = ui.interact(room, ui.scope_id().with("legend"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, joined(&names, ", ")));
    let surround = SIGN + space::TIGHT + space::GAP;
    let for_text = room.width() - surround * entries.len() as f32;
    let font =
        ui.font_within([&*names.concat()], for_text, FontId::proportional(text::SMALL), 11.0);
    let mut widths =
        Vec::from_iter(names.iter().map(|name| ui.text_width(name, font.clone()) + surround));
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
