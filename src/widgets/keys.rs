//! Who has the keyboard, and where its arrows lead.

use egui::{Context, Event, Id, Key, KeyboardShortcut, Popup, Pos2, Response, TextEdit, Ui};

use super::UiExt;
use super::tokens::size::RADIUS;
use crate::i18n::joined;
use crate::message;
use crate::scene::Ink;

/// Who had the keyboard when the frame began. A key goes to that owner alone, even if the key makes
/// it lose the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// The help, or the sign that a file dialog is open.
    Dialog,
    TextField(Id),
    Menu,
    /// A control, which takes the arrows, Space and Enter, and leaves other keys to the view.
    Control(Id),
    #[default]
    View,
}

#[derive(Clone, Copy, Default)]
struct LastFocus(Option<Id>);

impl Owner {
    /// Records the owner. Called at the start of a frame.
    pub fn note(context: &Context, has_dialog: bool) {
        // The toolkit drops the focus as soon as it sees Escape, before the frame begins.
        let focus = if context.input(|input| input.key_pressed(Key::Escape)) {
            context.data(|data| data.get_temp::<LastFocus>(Id::NULL)).unwrap_or_default().0
        } else {
            context.memory(egui::Memory::focused)
        };
        let owner = match focus {
            _ if has_dialog => Self::Dialog,
            Some(field) if TextEdit::load_state(context, field).is_some() => Self::TextField(field),
            _ if Popup::is_any_open(context) => Self::Menu,
            Some(control) => Self::Control(control),
            None => Self::View,
        };
        context.data_mut(|data| data.insert_temp(Id::NULL, owner));
    }

    /// Records the focus for the next [`Self::note`]. Called at the end of a frame.
    pub fn remember_focus(context: &Context) {
        let focus = LastFocus(context.memory(egui::Memory::focused));
        context.data_mut(|data| data.insert_temp(Id::NULL, focus));
    }

    pub fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn takes_every_key(self) -> bool {
        matches!(self, Self::Dialog | Self::TextField(_) | Self::Menu)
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

/// What is typed for the view or its controls in this frame, in order.
pub fn typed(ui: &Ui) -> Vec<Event> {
    if Owner::of(ui.ctx()).takes_every_key() {
        return Vec::new();
    }
    let is_typing = |event: &&Event| match event {
        Event::Key { pressed, modifiers, .. } => *pressed && !modifiers.command,
        other => matches!(other, Event::Text(_)),
    };
    ui.input(|input| input.events.iter().filter(is_typing).cloned().collect())
}

fn key_pressed(event: &Event) -> Option<Key> {
    match event {
        Event::Key { key, pressed: true, .. } => Some(*key),
        _ => None,
    }
}

/// The keys of [`typed`].
pub fn pressed(ui: &Ui) -> Vec<Key> {
    typed(ui).iter().filter_map(key_pressed).collect()
}

/// The `wanted` keys among [`pressed`]. They are consumed, so that only one thing acts on them.
pub fn take(ui: &Ui, wanted: &[Key]) -> Vec<Key> {
    let mut keys = pressed(ui);
    keys.retain(|key| wanted.contains(key));
    for &key in &keys {
        ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
    }
    keys
}

/// The two keys of a presenter's remote. Unlike others, they get past a text field: whoever holds
/// the remote is too far from the mouse to click out of it.
pub fn take_remote(ui: &Ui) -> Vec<Key> {
    let wanted = [Key::PageUp, Key::PageDown];
    let Owner::TextField(field) = Owner::of(ui.ctx()) else { return take(ui, &wanted) };
    let mut keys = pressed_for_dialog(ui);
    keys.retain(|key| wanted.contains(key));
    if !keys.is_empty() {
        ui.memory_mut(|memory| memory.surrender_focus(field));
    }
    keys
}

pub fn pressed_for_dialog(ui: &Ui) -> Vec<Key> {
    ui.input(|input| input.events.iter().filter_map(key_pressed).collect())
}

/// The pressed keys that no control has taken.
pub fn unclaimed(ui: &Ui) -> Vec<Key> {
    let mut keys = pressed(ui);
    if let Owner::Control(_) = Owner::of(ui.ctx()) {
        keys.retain(|&key| direction(key).is_none() && !matches!(key, Key::Space | Key::Enter));
    }
    keys
}

/// The index of the next place. Left and right follow the reading order, so they reach every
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
    let ahead = (0..places.len()).filter_map(|index| Some((index, distance(places[index])?)));
    ahead.reduce(|best, other| if other.1 < best.1 { other } else { best }).map(|(index, _)| index)
}

pub fn focused(ui: &Ui) -> Option<Response> {
    ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id))
}

/// Shows which control has the keyboard, whatever its own colours.
pub fn ring_focus(ui: &Ui) {
    const TALLEST_RINGED_FIELD: f32 = 200.0;
    // An editor has its caret, and a ring would scroll away with its text.
    let is_editor = |control: &Response| {
        control.rect.height() > TALLEST_RINGED_FIELD
            && TextEdit::load_state(ui.ctx(), control.id).is_some()
    };
    if let Some(focused) = focused(ui).filter(|control| !is_editor(control)) {
        let painter = ui
            .ctx()
            .layer_painter(focused.layer_id)
            .with_clip_rect(focused.interact_rect.expand(4.0));
        painter.rect_stroke(
            focused.rect.expand(1.0),
            RADIUS,
            (2.0, ui.ink(Ink::Focus)),
            egui::StrokeKind::Outside,
        );
    }
}

/// Scrolls to a control that has just got the focus. Call it last in a scrolling area.
pub fn scroll_to_focus(ui: &Ui) {
    let memo = ui.scope_id().with("focus");
    let focused = focused(ui);
    let now = focused.as_ref().map(|control| control.id);
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memo), now));
    if let Some(control) = focused.filter(|_| now != before)
        && control.layer_id == ui.layer_id()
        && ui.min_rect().contains(control.rect.center())
    {
        ui.scroll_to_rect(control.rect.expand(24.0), None);
    }
}

/// Scrolls by `keys`, for an area that holds only text and so cannot take the focus.
pub fn scroll_by_arrows(ui: &Ui, keys: Vec<Key>) {
    let page = 0.9 * ui.clip_rect().height();
    for key in keys {
        let shift = match key {
            Key::PageUp | Key::Home => egui::Vec2::UP * page,
            Key::PageDown | Key::End => egui::Vec2::DOWN * page,
            _ => direction(key).unwrap_or_default() * 60.0,
        };
        ui.scroll_with_delta(-shift);
    }
}

/// A shortcut as the user's keyboard names it.
pub fn spelt(ui: &Ui, keys: KeyboardShortcut) -> String {
    let local = |name: &str| match name {
        "Shift" => ui.tr(message!("key-shift")),
        "Enter" => ui.tr(message!("key-enter")),
        "Escape" => ui.tr(message!("key-escape")),
        "Space" => ui.tr(message!("key-space")),
        "Home" => ui.tr(message!("key-home")),
        "End" => ui.tr(message!("key-end")),
        "PageUp" => ui.tr(message!("key-pageup")),
        "PageDown" => ui.tr(message!("key-pagedown")),
        "Left" => "←".into(),
        "Right" => "→".into(),
        "Up" => "↑".into(),
        "Down" => "↓".into(),
        "Minus" => "−".into(),
        "Plus" => "+".into(),
        "Equals" => "=".into(),
        other => other.to_owned(),
    };
    joined(ui.ctx().format_shortcut(&keys).split('+').map(local), "+")
}

#[cfg(test)]
mod tests {
    use egui::{Vec2, pos2};

    use super::*;

    #[test]
    fn arrows_follow_the_reading_order_and_the_nearest_of_a_row() {
        let places = [pos2(0.0, 0.0), pos2(5.0, 0.0), pos2(1.0, 1.0), pos2(4.0, 1.0)];
        let from = |index: usize, direction| neighbour(&places, places[index], direction);
        assert_eq!(from(1, Vec2::RIGHT), Some(2));
        assert_eq!(from(2, Vec2::LEFT), Some(1));
        assert_eq!(from(1, Vec2::DOWN), Some(3));
        assert_eq!(from(2, Vec2::UP), Some(0));
        assert_eq!(from(3, Vec2::DOWN), None);
    }
}
