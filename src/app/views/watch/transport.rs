//! The controls that move through time.

use egui::{Align, Button, Key, KeyboardShortcut, Layout, Modifiers, Role, Ui, WidgetInfo, vec2};

use super::timeline::TimelineSlider;
use crate::engine::Target;
use crate::i18n::{Message, joined};
use crate::message;
use crate::scene::Ink;
use crate::watch::{Length, Seek, Timeline};
use crate::widgets::action::{Icon, glyph};
use crate::widgets::tokens::{size, space};
use crate::widgets::{UiExt, dropdown, keys, resting_pointer};
use crate::worker::watching::{Activity, Order, Snapshot, Speed};

pub struct Control {
    pub name: Message,
    /// Presenters' remotes send Page Up and Page Down.
    pub keys: &'static [Key],
    icon: Option<Icon>,
    action: Action,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Go(Seek),
    PlayOrPause,
    Slower,
    Faster,
}

const fn control(
    name: Message,
    keys: &'static [Key],
    icon: Option<Icon>,
    action: Action,
) -> Control {
    Control { name, keys, icon, action }
}

pub static CONTROLS: [Control; 11] = [
    control(
        message!("to-start"),
        &[Key::Home],
        Some(Icon::SkipBack),
        Action::Go(Seek::To(Target::Step(0))),
    ),
    control(
        message!("step-back"),
        &[Key::ArrowLeft, Key::PageUp],
        Some(Icon::StepBack),
        Action::Go(Seek::Back),
    ),
    control(message!("play-or-pause"), &[Key::Space], Some(Icon::Play), Action::PlayOrPause),
    control(
        message!("step-forward"),
        &[Key::ArrowRight, Key::PageDown],
        Some(Icon::StepForward),
        Action::Go(Seek::Forward(1)),
    ),
    control(
        message!("to-end"),
        &[Key::End],
        Some(Icon::SkipForward),
        Action::Go(Seek::To(Target::END)),
    ),
    control(message!("step-over"), &[Key::ArrowDown], None, Action::Go(Seek::Over)),
    control(message!("step-out"), &[Key::ArrowUp], None, Action::Go(Seek::Out)),
    control(message!("next-backtrack"), &[Key::B], None, Action::Go(Seek::NextBacktrack)),
    control(message!("next-solution"), &[Key::S], None, Action::Go(Seek::NextSolution)),
    control(message!("slower"), &[Key::Minus], None, Action::Slower),
    control(message!("faster"), &[Key::Plus, Key::Equals], None, Action::Faster),
];

const RATES: [u32; 11] = [1, 2, 4, 10, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000];
const SPEED_WIDTH: f32 = 132.0;

fn speed_of(gear: usize) -> Speed {
    RATES.get(gear).map_or(Speed::Full, |&rate| Speed::StepsASecond(rate))
}

/// The slowest gear, from the usual one, at which a run plays within a few minutes.
fn gear_for(timeline: &Timeline) -> usize {
    const USUAL: usize = 1;
    const PATIENCE_SECONDS: u64 = 180;
    // A run with no end in sight is played for its steps, which must still be seen.
    let Length::Steps(steps) = timeline.length else { return USUAL };
    let is_brisk = |&gear: &usize| steps / u64::from(RATES[gear]) <= PATIENCE_SECONDS;
    (USUAL..RATES.len()).find(is_brisk).unwrap_or(RATES.len())
}

fn name_of(speed: Speed) -> Message {
    match speed {
        Speed::StepsASecond(count @ ..1000) => message!("speed", count = count),
        Speed::StepsASecond(count) => message!("speed-short", count = count),
        Speed::Full => message!("speed-full"),
    }
}

impl Control {
    pub fn keys_text(&self, ui: &Ui) -> String {
        let spelt = |&key: &Key| keys::spelt(ui, KeyboardShortcut::new(Modifiers::NONE, key));
        joined(self.keys.iter().map(spelt), ", ")
    }

    fn clicked(&self, ui: &mut Ui, busy: bool) -> bool {
        let button = match self.icon {
            Some(icon) if self.action == Action::PlayOrPause => {
                let face = glyph(if busy { Icon::Pause } else { icon }, size::ICON);
                let button = Button::new(face.color(ui.ink(Ink::Paper))).fill(ui.ink(Ink::Path));
                button.min_size(vec2(size::LARGE_CONTROL, 0.0))
            }
            Some(icon) => Button::new(glyph(icon, size::ICON)),
            None => Button::new(ui.tr(&self.name)),
        };
        let response = ui.add(button);
        let name = ui.tr(&self.name);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), &name));
        // The tooltip lies over the sentence that tells the step.
        if resting_pointer::is_resting(ui.ctx()) {
            return response.clicked();
        }
        response.on_hover_text(format!("{name}  ({})", self.keys_text(ui))).clicked()
    }
}

#[derive(Default)]
pub struct Transport {
    /// The user's choice: an index in [`RATES`], or just past them for full speed.
    gear: Option<usize>,
    timeline: TimelineSlider,
}

impl Transport {
    /// The next run gets the speed that suits it.
    pub fn forget_speed(&mut self) {
        self.gear = None;
    }

    fn gear(&self, snapshot: &Snapshot) -> usize {
        self.gear.unwrap_or_else(|| gear_for(&snapshot.timeline))
    }

    /// Each speed of the menu says how long the whole run would take.
    fn choose_speed(&mut self, ui: &mut Ui, snapshot: &Snapshot, is_in_lesson: bool) {
        let gear = self.gear(snapshot);
        let entries = |ui: &mut Ui| {
            for offered in 0..=RATES.len() {
                let mut entry =
                    Button::selectable(offered == gear, ui.tr(name_of(speed_of(offered))));
                if let (Length::Steps(steps), Some(&rate)) =
                    (snapshot.timeline.length, RATES.get(offered))
                    && steps >= u64::from(rate)
                    && !is_in_lesson
                {
                    entry = entry
                        .shortcut_text(ui.localizer().long_time(steps as f64 / f64::from(rate)));
                }
                if ui.add(entry).clicked() {
                    self.gear = Some(offered);
                }
            }
        };
        dropdown::of_width(ui, &ui.tr(name_of(speed_of(gear))), SPEED_WIDTH, Box::new(entries));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        snapshot: &Snapshot,
        is_in_lesson: bool,
        orders: &mut Vec<Order>,
    ) {
        let busy = snapshot.activity != Activity::Idle;
        let mut actions = Vec::new();
        for key in keys::unclaimed(ui) {
            let bound = CONTROLS.iter().filter(|control| control.keys.contains(&key));
            actions.extend(bound.map(|control| control.action));
        }
        let mut offer = |ui: &mut Ui, controls: &[Control]| {
            for control in controls {
                if control.clicked(ui, busy) {
                    actions.push(control.action);
                }
            }
        };

        let gear = self.gear;
        ui.horizontal(|ui| {
            // The last two jumps mean nothing where no solution is looked for.
            let count = if snapshot.step_view.seeks_solutions() { 9 } else { 7 };
            let (steps, jumps) = CONTROLS[..count].split_at(5);
            // The jumps that there is no room for are in a menu.
            let (in_sight, in_menu) = jumps.split_at(match ui.available_width() {
                1500.0.. => jumps.len(),
                860.0.. => 1,
                _ => 0,
            });
            ui.spacing_mut().item_spacing.x = 4.0;
            offer(ui, steps);
            ui.add_space(space::SNUG);
            offer(ui, in_sight);
            if !in_menu.is_empty() {
                ui.dropdown(&ui.tr(message!("jump")), |ui| offer(ui, in_menu));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.choose_speed(ui, snapshot, is_in_lesson);
                let step = snapshot.step_view.counters().step;
                let wanted = self.timeline.show(ui, &snapshot.timeline, step, is_in_lesson);
                orders.extend(wanted.map(|step| Order::Go(Seek::To(Target::Step(step)))));
            });
        });
        if self.gear != gear && snapshot.activity == Activity::Playing {
            orders.push(Order::Play(speed_of(self.gear(snapshot))));
        }
        for action in actions {
            orders.extend(self.order(action, snapshot));
        }
    }

    fn order(&mut self, action: Action, snapshot: &Snapshot) -> Option<Order> {
        let activity = snapshot.activity;
        match action {
            Action::Go(order) => return Some(Order::Go(order)),
            Action::PlayOrPause if activity == Activity::Idle => {
                return Some(Order::Play(speed_of(self.gear(snapshot))));
            }
            Action::PlayOrPause => return Some(Order::Pause),
            Action::Slower => self.gear = Some(self.gear(snapshot).saturating_sub(1)),
            Action::Faster => self.gear = Some((self.gear(snapshot) + 1).min(RATES.len())),
        }
        (activity == Activity::Playing).then(|| Order::Play(speed_of(self.gear(snapshot))))
    }
}
