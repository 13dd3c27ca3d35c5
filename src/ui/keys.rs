//! Who has the keyboard, and where its arrows lead.

use egui::{Context, Event, Id, Key, KeyboardShortcut, Pos2, Response, Ui};

use super::Widgets;
use super::style::RADIUS;
use crate::scene::Ink;

/// Who had the keyboard when the frame began. A control that lets go on a key has used that key.
#[derive(Clone, Copy, Default)]
pub struct Owner {
    pub control: Option<Id>,
    pub is_menu: bool,
    pub is_text_field: bool,
}

impl Owner {
    pub fn note(context: &Context) {
        let has_modal = context.memory(|memory| memory.top_modal_layer().is_some());
        let owner = Self {
            control: context.memory(egui::Memory::focused),
            is_menu: context.any_popup_open() || has_modal,
            is_text_field: context.text_edit_focused(),
        };
        context.data_mut(|data| data.insert_temp(Id::NULL, owner));
    }

    pub fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Whether the key is left for a board or for the search. Any control takes the arrows.
    fn leaves(self, key: Key) -> bool {
        let is_for_controls = direction(key).is_some() || matches!(key, Key::Space | Key::Enter);
        !(self.is_menu || self.is_text_field || is_for_controls && self.control.is_some())
    }
}

pub fn direction(key: Key) -> Option<egui::Vec2> {
    match key {
        Key::ArrowUp => Some(egui::Vec2::UP),
        Key::ArrowDown => Some(egui::Vec2::DOWN),
        Key::ArrowLeft => Some(egui::Vec2::LEFT),
        Key::ArrowRight => Some(egui::Vec2::RIGHT),
        _ => None,
    }
}

/// The keys pressed without Ctrl in this frame, in order.
pub fn pressed(ui: &Ui) -> Vec<Key> {
    let plain = |event: &Event| match event {
        Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => Some(*key),
        _ => None,
    };
    ui.input(|input| input.events.iter().filter_map(plain).collect())
}

/// Those of the keys pressed that no control or menu has taken.
pub fn unclaimed(ui: &Ui) -> Vec<Key> {
    let owner = Owner::of(ui.ctx());
    pressed(ui).into_iter().filter(|&key| owner.leaves(key)).collect()
}

/// The rank of the next place. Left and right follow the reading order, so they reach every
/// place; up and down go to the nearest of the next row.
pub fn neighbour(places: &[Pos2], from: Pos2, direction: egui::Vec2) -> Option<usize> {
    let distance = |place: Pos2| {
        let gap = (place - from) * (direction.x + direction.y);
        if direction.y == 0.0 {
            Some([gap.y, gap.x]).filter(|&gap| gap > [0.0, 0.0])
        } else {
            (gap.y > 0.0).then_some([gap.y, gap.x.abs()])
        }
    };
    let ahead = (0..places.len()).filter_map(|rank| Some((rank, distance(places[rank])?)));
    ahead.reduce(|best, other| if other.1 < best.1 { other } else { best }).map(|(rank, _)| rank)
}

pub fn focused(ui: &Ui) -> Option<Response> {
    ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id))
}

/// Shows which control has the keyboard, whatever its own colours.
pub fn ring_focus(ui: &Ui) {
    if let Some(focused) = focused(ui) {
        let painter = ui
            .ctx()
            .layer_painter(focused.layer_id)
            .with_clip_rect(focused.interact_rect.expand(4.0));
        painter.rect_stroke(
            focused.rect.expand(1.0),
            RADIUS,
            (2.0, ui.ink(Ink::Given)),
            egui::StrokeKind::Outside,
        );
    }
}

/// Ends the contents of a scrolling area: a control that gets the keyboard comes into sight.
pub fn scroll_to_focus(ui: &Ui) {
    let (memo, focused) = (ui.scope_id().with("focus"), focused(ui));
    let now = focused.as_ref().map(|control| control.id);
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memo), now));
    if let Some(control) = focused.filter(|_| now != before)
        && control.layer_id == ui.layer_id()
        && ui.min_rect().contains(control.rect.center())
    {
        ui.scroll_to_rect(control.rect.expand(24.0), None);
    }
}

/// For a scrolling area that holds text, which cannot take the focus.
pub fn scroll_by_arrows(ui: &Ui, keys: Vec<Key>) {
    for direction in keys.into_iter().filter_map(direction) {
        ui.scroll_with_delta(direction * -60.0);
    }
}

/// A shortcut as the user's keyboard names it.
pub fn spelt(ui: &Ui, keys: KeyboardShortcut) -> String {
    let local = |name: &str| match name {
        "Shift" | "Enter" | "Escape" | "Space" | "Home" | "End" | "PageUp" | "PageDown" => {
            ui.word(&format!("key-{}", name.to_lowercase()))
        }
        "Left" => "←".into(),
        "Right" => "→".into(),
        "Up" => "↑".into(),
        "Down" => "↓".into(),
        "Minus" => "−".into(),
        "Plus" => "+".into(),
        "Equals" => "=".into(),
        other => other.to_owned(),
    };
    crate::text::joined(ui.ctx().format_shortcut(&keys).split('+').map(local), "+")
}
