//! What a lesson gives the stage when it is presented: its texts, its controls and its progress.

use egui::{Rect, Ui};

use super::{LessonCommand, Lessons, Stage};
use crate::message;
use crate::scene::Ink;
use crate::widgets::projection::{Controls, Projection};
use crate::widgets::tokens::{space, text};
use crate::widgets::{Icon, UiExt, fitted};

impl Lessons {
    /// Takes the remote's presses, and returns the room that a conflict's banner leaves.
    pub fn follow_on_stage(&mut self, ui: &mut Ui, stage: &mut Stage) -> Rect {
        self.show_conflict(ui, stage);
        self.follow_remote(ui, stage);
        ui.available_rect_before_wrap()
    }

    /// The shell has yet to give the projection its bar.
    pub fn projection(&self, controls: Controls, stage: &Stage) -> Projection {
        let [question, answer] = self.plain_texts(stage);
        Projection {
            question,
            answer,
            is_revealed: self.open.as_ref().is_some_and(|open| open.is_revealed),
            controls,
            bar: Rect::NOTHING,
            is_bar_taken: false,
        }
    }

    /// Draws a line along the foot of the window, and the scene's number in `corner` if it is free.
    pub fn show_progress(&self, ui: &Ui, window: Rect, corner: Rect, is_corner_free: bool) {
        const THICKNESS: f32 = 4.0;
        let (Some(open), Some(lesson)) = (&self.open, self.lesson()) else { return };
        let [number, count] = [open.index + 1, lesson.scenes.len()];
        let end = window.lerp_inside(egui::vec2(number as f32 / count as f32, 1.0));
        let line = window.with_min_y(end.y - THICKNESS).with_max_x(end.x);
        ui.painter().rect_filled(line, 0, ui.ink(Ink::Path));
        if is_corner_free {
            let place = ui.tr(message!("lesson-place", number = number, count = count));
            let room = corner.with_min_x(corner.left() + space::GAP);
            fitted::write(ui, room, &place, egui::FontId::proportional(text::BODY), Ink::Muted);
        }
    }

    pub fn controls_on_stage(&self, ui: &mut Ui) -> Option<LessonCommand> {
        let lesson = self.lesson()?;
        let of_scene = self.scene_controls(ui, lesson);
        let chosen = self.choose_scene(ui, lesson);
        let restart = LessonCommand::RestartScene;
        let restarts = self.action(Icon::RotateCcw, restart).bare_icon(ui);
        of_scene.or(chosen).or(restarts.then_some(restart))
    }
}
