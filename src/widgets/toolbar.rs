//! One row of tools. Those that do not fit go into a menu at its end.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align, Button, PopupCloseBehavior, Ui};

use super::action::{Icon, glyph};
use super::tokens::size;
use super::{UiExt, dropdown};
use crate::message;

const MENU_WIDTH: f32 = 44.0;

/// Shows `tools` in order. When room runs short, the greatest by `Ord` goes to the menu first.
/// Returns the width that is left free.
pub fn show<T: Copy + Debug + Hash + Ord + Send + Sync + 'static>(
    ui: &mut Ui,
    tools: &[T],
    align: Align,
    mut add: impl FnMut(&mut Ui, T),
) -> f32 {
    // A tool's width is only known once it has been shown.
    let id = ui.scope_id().with((tools, ui.localizer().language.code()));
    let mut widths: BTreeMap<T, f32> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let room = ui.available_width();
    let gap = ui.spacing().item_spacing.x;
    let hidden = overflowing(&widths, room);
    let free = free_width(&widths, room);
    // The tools are added from the left, which is the order in which Tab goes through them.
    ui.horizontal(|ui| {
        ui.add_space(align.to_factor() * free);
        for &tool in tools.iter().filter(|tool| !hidden.contains(tool)) {
            let taken = ui.push_id(tool, |ui| add(ui, tool)).response.rect;
            widths.insert(tool, taken.width() + gap);
        }
        if !hidden.is_empty() {
            let name = ui.tr(message!("more-tools"));
            let closing = PopupCloseBehavior::CloseOnClickOutside;
            let button = Button::new(glyph(Icon::Ellipsis, size::ICON));
            let menu = |ui: &mut Ui| {
                for &tool in tools.iter().filter(|tool| hidden.contains(tool)) {
                    add(ui, tool);
                }
            };
            dropdown::show(ui, button, &name, closing, Box::new(menu)).on_hover_text(&name);
        }
    });
    if (free_width(&widths, room) - free).abs() > 1.0 || overflowing(&widths, room) != hidden {
        ui.ctx().request_discard("a toolbar's contents have been measured");
    }
    ui.data_mut(|data| data.insert_temp(id, widths));
    free
}

fn free_width<T: Copy + PartialEq>(widths: &BTreeMap<T, f32>, room: f32) -> f32 {
    let hidden = overflowing(widths, room);
    let shown = widths.iter().filter(|(tool, _)| !hidden.contains(tool)).map(|(_, width)| width);
    let menu = if hidden.is_empty() { 0.0 } else { MENU_WIDTH };
    (room - shown.sum::<f32>() - menu).max(0.0).round()
}

fn overflowing<T: Copy>(widths: &BTreeMap<T, f32>, room: f32) -> Vec<T> {
    let mut left = if widths.values().sum::<f32>() <= room { room } else { room - MENU_WIDTH };
    let too_wide = |(&tool, width): (&T, &f32)| {
        left -= width;
        (left < 0.0).then_some(tool)
    };
    widths.iter().filter_map(too_wide).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_tools_make_way_and_leave_room_for_their_menu() {
        let widths = BTreeMap::from([('a', 100.0), ('b', 100.0), ('c', 10.0)]);
        assert!(overflowing(&widths, 210.0).is_empty());
        assert_eq!(overflowing(&widths, 209.0), ['b', 'c']);
        assert_eq!(overflowing(&widths, 99.0 + MENU_WIDTH), ['a', 'b', 'c']);
    }
}
