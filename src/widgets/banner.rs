//! A tinted strip above a view, with a text that is read from the back of a room.

use egui::{Align2, Color32, Rect, StrokeKind, Ui, vec2};

use super::action::{Icon, icon_font};
use super::style::bold;
use super::tokens::{size, space, text};
use super::{UiExt, fitted};
use crate::scene::Ink;

const MARGIN: f32 = 5.0;
const FOR_ICON: f32 = size::LARGE_ICON + 2.0 * space::GAP + space::TIGHT;

pub struct Banner {
    pub icon: Icon,
    /// [`Ink::Path`], or [`Ink::Solution`] for an answer.
    pub ink: Ink,
    pub controls_width: f32,
}

pub struct Parts {
    pub whole: Rect,
    pub text: Rect,
    pub controls: Rect,
}

impl Banner {
    pub fn text_width(&self, room: Rect) -> f32 {
        (room.width() - FOR_ICON - self.controls_width - space::PADDING - MARGIN).max(1.0)
    }

    /// Paints the strip at the top of `room`, for contents of `height`.
    pub fn paint(&self, ui: &Ui, room: Rect, height: f32) -> Parts {
        let whole = room.with_max_y(room.top() + height + 2.0 * MARGIN);
        let tint = if self.ink == Ink::Solution { Ink::SolutionTint } else { Ink::PathTint };
        let edge = (1.0, ui.ink(self.ink).gamma_multiply(0.45));
        ui.painter().rect(whole, size::RADIUS, ui.ink(tint), edge, StrokeKind::Inside);
        let inner = whole.shrink(MARGIN);
        ui.painter().text(
            whole.left_top() + vec2(FOR_ICON / 2.0, MARGIN + size::CONTROL / 2.0),
            Align2::CENTER_CENTER,
            self.icon.unicode(),
            icon_font(size::LARGE_ICON),
            ui.ink(self.ink),
        );
        let left = whole.left() + FOR_ICON;
        Parts {
            whole,
            text: inner.with_min_x(left).with_max_x(left + self.text_width(room)),
            controls: inner.with_min_x(inner.right() - self.controls_width),
        }
    }
}

/// The scale of a banner's text. A larger window is read from further away.
pub fn enlargement(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() / 720.0).clamp(1.0, 1.6)
}

fn smallest_height(ui: &Ui, text: &str, width: f32) -> f32 {
    let font = bold((text::BODY * enlargement(ui)).floor());
    ui.painter().layout(text.to_owned(), font, Color32::PLACEHOLDER, width).size().y
}

/// The height that holds any of these texts: `usual`, unless one is long.
pub fn text_height<'a>(
    ui: &Ui,
    texts: impl IntoIterator<Item = &'a str>,
    width: f32,
    usual: f32,
) -> f32 {
    let most = 0.2 * ui.ctx().content_rect().height();
    let heights = texts.into_iter().map(|text| smallest_height(ui, text, width).min(most));
    heights.fold(usual * enlargement(ui), f32::max).ceil()
}

/// Shows the text as large as `room` allows. A text that is too long scrolls.
pub fn text(ui: &mut Ui, room: Rect, text: &str) {
    if smallest_height(ui, text, room.width()) <= room.height() {
        fitted::write(ui, room, text, bold(text::TITLE * enlargement(ui)), Ink::Given);
    } else {
        fitted::write_whole(
            ui,
            room,
            text,
            bold((text::BODY * enlargement(ui)).floor()),
            Ink::Given,
        );
    }
}
