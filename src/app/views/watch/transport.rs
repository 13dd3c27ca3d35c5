//! The controls that move through time.

use egui::{
    Align, Button, Key, KeyboardShortcut, Label, Layout, Modifiers, RichText, Role, Sense, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::engine::Target;
use crate::i18n::{Message, joined};
use crate::message;
use crate::scene::Ink;
use crate::watch::Seek;
use crate::widgets::action::{Icon, glyph};
use crate::widgets::tokens::{size, text};
use crate::widgets::{UiExt, keys};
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

pub const CONTROLS: [Control; 11] = [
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
    control(message!("slower"), &[Key::Minus], Some(Icon::Minus), Action::Slower),
    control(message!("faster"), &[Key::Plus, Key::Equals], Some(Icon::Plus), Action::Faster),
];

const RATES: [u32; 10] = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];

impl Control {
    pub fn keys_text(&self, ui: &Ui) -> String {
        joined(
            self.keys
                .iter()
                .map(|&key| keys::spelt(ui, KeyboardShortcut::new(Modifiers::NONE, key))),
            ", ",
        )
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
        ui.name(response, Role::Button, self.name.clone())
            .on_hover_text(self.keys_text(ui))
            .clicked()
    }
}

pub struct Transport {
    /// An index in [`RATES`], or just past them for full speed.
    gear: usize,
    /// The timeline's length when its handle was taken.
    held_length: Option<u64>,
}

impl Default for Transport {
    fn default() -> Self {
        Self { gear: 1, held_length: None }
    }
}

impl Transport {
    pub fn show<S>(&mut self, ui: &mut Ui, snapshot: &Snapshot<S>, orders: &mut Vec<Order>) {
        let busy = snapshot.activity != Activity::Idle;
        let mut actions = Vec::new();
        for key in keys::unclaimed(ui) {
            actions.extend(
                CONTROLS
                    .iter()
                    .filter(|control| control.keys.contains(&key))
                    .map(|control| control.action),
            );
        }
        let mut offer = |ui: &mut Ui, controls: &[Control]| {
            actions.extend(
                controls
                    .iter()
                    .filter(|control| control.clicked(ui, busy))
                    .map(|control| control.action),
            );
        };

        ui.horizontal(|ui| {
            let is_wide = ui.available_width() > 1120.0;
            ui.spacing_mut().item_spacing.x = 4.0;
            offer(ui, &CONTROLS[..5]);
            ui.add_space(6.0);
            if is_wide {
                offer(ui, &CONTROLS[5..9]);
            } else {
                ui.dropdown(&ui.tr(message!("jump")), |ui| offer(ui, &CONTROLS[5..9]));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                offer(ui, &CONTROLS[10..]);
                let speed = match self.speed() {
                    Speed::StepsASecond(rate) => message!("speed", count = rate),
                    Speed::Full => message!("speed-full"),
                };
                ui.add_sized(
                    [104.0, 30.0],
                    Label::new(RichText::new(ui.tr(&speed)).size(text::SMALL)).truncate(),
                );
                offer(ui, &CONTROLS[9..10]);
                ui.add_space(6.0);
                orders.extend(self.timeline(ui, snapshot));
            });
        });
        for action in actions {
            orders.extend(self.order(action, snapshot.activity));
        }
    }

    fn speed(&self) -> Speed {
        RATES.get(self.gear).map_or(Speed::Full, |&rate| Speed::StepsASecond(rate))
    }

    fn order(&mut self, action: Action, activity: Activity) -> Option<Order> {
        match action {
            Action::Go(order) => return Some(Order::Go(order)),
            Action::PlayOrPause if activity == Activity::Idle => {
                return Some(Order::Play(self.speed()));
            }
            Action::PlayOrPause => return Some(Order::Pause),
            Action::Slower => self.gear = self.gear.saturating_sub(1),
            Action::Faster => self.gear = (self.gear + 1).min(RATES.len()),
        }
        (activity == Activity::Playing).then(|| Order::Play(self.speed()))
    }

    fn timeline<S>(&mut self, ui: &mut Ui, snapshot: &Snapshot<S>) -> Option<Order> {
        let length = self.held_length.unwrap_or(snapshot.timeline.last_step).max(1);
        let step = snapshot.step_view.counters().step.min(length);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::click_and_drag());
        let name = ui.tr(message!("timeline"));
        response.widget_info(|| WidgetInfo::slider(true, step as f64, &name));
        self.held_length = response.is_pointer_button_down_on().then_some(length);
        let rail = rect.shrink2(vec2(12.0, 12.0));
        let painter = ui.painter();
        let x_of = |step: u64| egui::lerp(rail.x_range(), step as f32 / length as f32);
        painter.rect_filled(rail, 3, ui.ink(Ink::Rule));
        painter.rect_filled(rail.with_max_x(x_of(step)), 3, ui.ink(Ink::Path));
        for &mark in snapshot.timeline.solutions.iter().filter(|&&mark| mark <= length) {
            painter.vline(x_of(mark), rect.top()..=rail.top() - 2.0, (2.5, ui.ink(Ink::Solution)));
        }
        painter.circle(
            pos2(x_of(step), rail.center().y),
            8.0,
            ui.ink(Ink::Paper),
            (3.0, ui.ink(Ink::Path)),
        );
        if response.has_focus() {
            let arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
            let notches: f32 = keys::pressed(ui)
                .into_iter()
                .filter_map(keys::direction)
                .map(|direction| direction.x)
                .sum();
            let wanted = step.saturating_add_signed(notches as i64 * length.div_ceil(50) as i64);
            if wanted != step {
                return Some(Order::Go(Seek::To(Target::Step(wanted.min(length)))));
            }
        }
        let moved = response.clicked() || response.drag_started() || response.drag_delta().x != 0.0;
        let pointer = response.interact_pointer_pos().filter(|_| moved)?;
        let share = f64::from(egui::remap_clamp(pointer.x, rail.x_range(), 0.0..=1.0));
        Some(Order::Go(Seek::To(Target::Step((share * length as f64).round() as u64))))
    }
}
