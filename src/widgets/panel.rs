//! A view's two cards, and the sections of the side one.

use std::ops::Range;

use egui::collapsing_header::CollapsingState;
use egui::scroll_area::ScrollSource;
use egui::{
    Align, Atom, Button, Frame, Layout, Rect, RichText, Role, ScrollArea, Separator, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::action::{Icon, glyph};
use super::style::bold;
use super::tokens::{size, space, text};
use super::{UiExt, keys};
use crate::i18n::Message;
use crate::scene::Ink;

pub struct Columns {
    pub main: Rect,
    pub side: Rect,
}

impl Columns {
    pub fn of(room: Rect) -> Self {
        let width = (room.width() * 0.29).clamp(310.0, 440.0).min(room.width() / 2.0).round();
        let (main, side) = room.split_left_right_at_x(room.right() - width);
        Self { main: main.with_max_x(main.right() - space::GAP), side }
    }

    /// A figure of this shape takes what it can use, and leaves the side all the rest.
    pub fn beside_figure(room: Rect, aspect_ratio: f32) -> Self {
        let widest = Self::of(room);
        let end = (room.left() + room.height() * aspect_ratio).min(widest.main.right()).round();
        Self { main: room.with_max_x(end), side: room.with_min_x(end + space::GAP) }
    }
}

/// A part of the window whose controls keep their identities, whatever comes and goes around it.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect))
}

/// A [`region`] for a line of controls, from left to right.
pub fn line(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let place = UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect);
    ui.new_child(place.layout(Layout::left_to_right(Align::Center)))
}

pub fn paint_card(ui: &Ui, rect: Rect) {
    ui.painter().add(ui.card().paint(rect.shrink(1.0)));
}

/// The scrolling card on the right of a view.
pub fn side<T>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    paint_card(ui, rect);
    let padded = |ui: &mut Ui| {
        let result = Frame::new().inner_margin(space::PADDING).show(ui, contents).inner;
        keys::scroll_to_focus(ui);
        result
    };
    let mut ui = region(ui, "side", rect.shrink(space::TIGHT));
    scroll_area().show(&mut ui, padded).inner
}

/// A vertical scrolling area that can also be dragged, since a whiteboard has no wheel.
pub fn scroll_area() -> ScrollArea {
    ScrollArea::vertical().auto_shrink(false).scroll_source(ScrollSource::ALL)
}

/// Brings the `wanted` rows into sight, from within `show_rows`, which only lays out the `shown` ones.
pub fn scroll_to_rows(ui: &Ui, wanted: Range<usize>, shown: &Range<usize>, row_height: f32) {
    let top_of = |row: usize| ui.cursor().top() + (row as f32 - shown.start as f32) * row_height;
    let heights = top_of(wanted.start)..=top_of(wanted.end);
    ui.scroll_to_rect(Rect::from_x_y_ranges(ui.clip_rect().x_range(), heights), None);
}

/// Whether the user may be scrolling, by the wheel or by a drag.
pub fn is_steered(ui: &Ui) -> bool {
    ui.input(|input| input.pointer.any_down() || input.smooth_scroll_delta().y != 0.0)
}

fn title_text(ui: &Ui, title: &Message) -> RichText {
    let capitals = RichText::new(ui.tr(title).to_uppercase()).font(bold(text::CAPTION));
    capitals.extra_letter_spacing(0.6).color(ui.ink(Ink::Muted))
}

/// Starts a section.
pub fn section(ui: &mut Ui, title: Message) {
    ui.add(Separator::default().spacing(space::TIGHT));
    ui.label(title_text(ui, &title));
}

/// Starts a section with what the user is to do there.
pub fn instruction(ui: &mut Ui, title: Message, instruction: &Message) {
    section(ui, title);
    ui.label(RichText::new(ui.tr(instruction)).size(text::NOTE));
}

/// A section that is closed until the user opens it.
pub fn fold(ui: &mut Ui, title: Message, contents: impl FnOnce(&mut Ui)) {
    ui.add(Separator::default().spacing(space::TIGHT));
    let id = ui.scope_id().with(title.key());
    let mut state = CollapsingState::load_with_default_open(ui.ctx(), id, false);
    let arrow = if state.is_open() { Icon::ChevronDown } else { Icon::ChevronRight };
    let face = (glyph(arrow, text::NOTE).weak(), title_text(ui, &title), Atom::grow());
    let button = Button::new(face).frame_when_inactive(false).gap(space::TIGHT);
    let header = ui.push_id(id, |ui| {
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        ui.spacing_mut().interact_size.y = 0.0;
        ui.add(button.min_size(vec2(ui.available_width(), size::CONTROL - space::GAP)))
    });
    let name = ui.tr(title);
    header.inner.widget_info(|| WidgetInfo::selected(Role::Button, true, state.is_open(), &name));
    if header.inner.clicked() {
        state.toggle(ui);
        state.store(ui.ctx());
    }
    if state.is_open() {
        let body = ui.push_id(id.with("body"), contents).response;
        if header.inner.clicked() {
            ui.scroll_to_rect(body.rect.union(header.inner.rect), None);
        }
    }
}
