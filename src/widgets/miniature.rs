//! A picture drawn small and still, for a list or a preview.

use egui::emath::TSTransform;
use egui::{Rect, Ui};

use super::{UiExt, paint};
use crate::scene::{Scene, Switches};

/// Fits `extent` in `room`.
pub fn paint(ui: &Ui, room: Rect, extent: Rect, draw: impl FnOnce(&mut Scene)) {
    let scale = (room.size() / extent.size()).min_elem();
    let to_screen = TSTransform::new(room.center() - extent.center() * scale, scale);
    let switches = Switches::default();
    let mut scene = Scene::new(to_screen.inverse() * room, scale, ui.localizer(), &switches);
    scene.is_miniature = true;
    draw(&mut scene);
    paint::paint(&ui.painter_at(room.expand(2.0)), scene.shapes, to_screen, ui.palette());
}
