//! Keeps each picture's motion from one frame to the next.

use egui::{Context, Id, Rect, Ui};

use crate::scene::{Motion, Scene};

#[derive(Clone, Copy)]
struct IsEnabled(bool);

#[derive(Clone)]
struct LastDrawn {
    motion: Motion,
    extent: Rect,
    pass: u64,
}

pub fn enable(context: &Context, is_enabled: bool) {
    context.data_mut(|data| data.insert_temp(Id::NULL, IsEnabled(is_enabled)));
}

/// Animates the scene, and asks for another frame only while something is moving.
pub fn animate(ui: &Ui, picture: Id, extent: Rect, scene: &mut Scene) {
    if let Some(IsEnabled(false)) = ui.data(|data| data.get_temp(Id::NULL)) {
        return;
    }
    let pass = ui.ctx().cumulative_pass_nr();
    let last =
        ui.data_mut(|data| data.get_temp_mut_or_default::<Option<LastDrawn>>(picture).take());
    // A picture that was out of sight, or that is of another size, has nowhere to come from.
    let last = last.filter(|last| last.extent == extent && last.pass + 1 == pass);
    let mut motion = last.map(|last| last.motion).unwrap_or_default();
    if motion.animate(scene, ui.input(|input| input.time)) {
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(picture, Some(LastDrawn { motion, extent, pass })));
}
