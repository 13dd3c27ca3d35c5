//! A bar that fills, or that sways for work whose end nobody knows.

use std::time::Duration;

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::UiExt;
use crate::i18n::Message;
use crate::scene::Ink;

const LONGEST: f32 = 260.0;

/// `share` goes from 0 to 1.
pub fn show(ui: &mut Ui, share: Option<f32>, elapsed: Duration, label: Message) {
    const RADIUS: u8 = 5;
    /// The share of the rail that a swaying bar covers.
    const SLUG: f32 = 0.25;
    let size = vec2(ui.available_width().min(LONGEST), 10.0);
    let (rail, response) = ui.allocate_exact_size(size, Sense::hover());
    let name = ui.tr(label);
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, &name));
    let sway = (1.0 - (elapsed.as_secs_f32() * 2.0).cos()) / 2.0;
    let start = if share.is_some() { 0.0 } else { sway * (1.0 - SLUG) };
    let end = share.map_or(start + SLUG, |share| share.min(1.0));
    let x_of = |share| egui::lerp(rail.x_range(), share);
    ui.painter().rect_filled(rail, RADIUS, ui.ink(Ink::Rule));
    ui.painter().rect_filled(
        rail.with_min_x(x_of(start)).with_max_x(x_of(end)),
        RADIUS,
        ui.ink(Ink::Path),
    );
}
