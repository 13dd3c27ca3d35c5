//! Plays a solution again, move by move, at a speed that the user chooses.

use std::time::Duration;

use egui::{Align, FontId, Key, Label, Layout, RichText, Slider, Ui};

use super::tokens::text;
use super::{Action, Icon, UiExt, keys};
use crate::i18n::Message;
use crate::message;

/// The speeds on offer, in moves a second.
const SPEEDS: [u32; 8] = [1, 3, 10, 30, 100, 1000, 10_000, 100_000];

#[derive(Default)]
pub struct MoveReplay {
    made: Option<u64>,
    /// The time, in seconds, up to which the moves have been made, or `None` while paused.
    played_until: Option<f64>,
    /// The speed that the user has chosen, if any.
    speed: Option<u32>,
}

impl MoveReplay {
    /// How many moves are on the board, or `None` when all are.
    pub fn made(&self) -> Option<u64> {
        self.made
    }

    pub fn is_playing(&self) -> bool {
        self.played_until.is_some()
    }

    pub fn pause(&mut self) {
        self.played_until = None;
    }

    pub fn go_to_end(&mut self) {
        self.made = None;
        self.pause();
    }

    pub fn go_to(&mut self, made: u64, total: u64) {
        self.made = Some(made).filter(|&made| made < total);
        self.pause();
    }

    /// Unless the user has chosen, a replay takes forty seconds at most.
    fn speed(&self, total: u64) -> u32 {
        let is_brisk = |&speed: &u32| total / u64::from(speed) <= 40;
        self.speed.or(SPEEDS.into_iter().find(is_brisk)).unwrap_or(SPEEDS[SPEEDS.len() - 1])
    }

    fn toggle(&mut self, ui: &Ui, total: u64) {
        if self.is_playing() {
            self.pause();
        } else {
            self.go_to(self.made.unwrap_or(0), total);
            self.played_until = Some(ui.input(|input| input.time));
        }
    }

    /// A presenter's remote sends Page Up and Page Down.
    fn follow_keys(&mut self, ui: &Ui, total: u64) {
        for key in keys::pressed(ui) {
            let made = self.made.unwrap_or(total);
            match key {
                Key::PageUp => self.go_to(made.saturating_sub(1), total),
                Key::PageDown => self.go_to(made.saturating_add(1), total),
                Key::Home => self.go_to(0, total),
                Key::End => self.go_to_end(),
                Key::R => self.toggle(ui, total),
                _ => {}
            }
        }
    }

    fn advance(&mut self, ui: &Ui, total: u64) {
        let Some(until) = self.played_until else { return };
        let speed = f64::from(self.speed(total));
        let due = ((ui.input(|input| input.time) - until) * speed).floor();
        self.go_to(self.made.unwrap_or(total).saturating_add(due as u64), total);
        if self.made.is_some() {
            let until = until + due / speed;
            self.played_until = Some(until);
            let wait = until + 1.0 / speed - ui.input(|input| input.time);
            ui.ctx().request_repaint_after(Duration::from_secs_f64(wait.max(0.0)));
        }
        if due > 0.0 {
            // The board was drawn before this panel.
            ui.ctx().request_repaint();
        }
    }

    /// `total` is the number of moves of the solution. Without one, the controls are dimmed.
    /// `counter` words how many have been made, and of how many.
    pub fn show(&mut self, ui: &mut Ui, total: Option<u64>, counter: fn(u64, u64) -> Message) {
        let obstacle = total.is_none().then_some(message!("replay-needs-solution"));
        match total {
            Some(total) => {
                self.follow_keys(ui, total);
                self.advance(ui, total);
            }
            None => self.go_to_end(),
        }
        let is_enabled = total.is_some();
        let total = total.unwrap_or(0);
        ui.horizontal(|ui| {
            self.buttons(ui, total, obstacle);
            ui.add_enabled_ui(is_enabled, |ui| self.slider(ui, total));
        });
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add_enabled_ui(is_enabled, |ui| self.choose_speed(ui, total));
                let counter = if is_enabled {
                    counter(self.made.unwrap_or(total), total)
                } else {
                    message!("replay-idle")
                };
                let counter = ui.tr(counter);
                let font = FontId::proportional(text::NOTE);
                let font = ui.fitting_font([&*counter], ui.available_width(), font);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(counter).font(font)).wrap())
                });
            });
        });
    }

    fn buttons(&mut self, ui: &mut Ui, total: u64, obstacle: Option<Message>) {
        let made = self.made.unwrap_or(total);
        let action = |icon, name| Action::new(icon, name).blocked_by(obstacle.clone());
        let previous = action(Icon::StepBack, message!("replay-previous"));
        if previous.blocked_if(made == 0, message!("at-the-first")).icon(ui) {
            self.go_to(made - 1, total);
        }
        let toggle = if self.is_playing() {
            action(Icon::Pause, message!("pause"))
        } else {
            action(Icon::Play, message!("replay"))
        };
        if toggle.with_keys(Some(Key::R.name().into())).icon(ui) {
            self.toggle(ui, total);
        }
        let next = action(Icon::StepForward, message!("replay-next"));
        if next.blocked_if(made == total, message!("at-the-last")).icon(ui) {
            self.go_to(made + 1, total);
        }
    }

    fn slider(&mut self, ui: &mut Ui, total: u64) {
        ui.spacing_mut().slider_width = ui.available_width();
        // A slider works in floats, which would round an exact number that it had not changed.
        let mut rough = self.made.unwrap_or(total);
        let slider = Slider::new(&mut rough, 0..=total.max(1)).smart_aim(false);
        if ui.slider(slider, message!("replay-moves-shown")).changed() {
            self.go_to(rough, total);
        }
    }

    fn choose_speed(&mut self, ui: &mut Ui, total: u64) {
        let localizer = ui.localizer();
        let mut speed = self.speed(total);
        let label = |&speed: &u32| localizer.tr(message!("replay-speed", count = speed));
        if ui.choose(&mut speed, SPEEDS, label) {
            self.speed = Some(speed);
        }
    }
}
