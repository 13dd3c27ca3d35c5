//! Tells when the controls of the stage are asked for.

use std::time::Duration;

use egui::{Context, Event, Key, Popup, Rect, Vec2};

use crate::widgets::projection::Controls;
use crate::widgets::resting_pointer;

/// How long the controls stay once the pointer is still, in seconds.
const PATIENCE: f64 = 4.0;

/// Holds controls back for a moment. A tap on a whiteboard moves the pointer and clicks at once, and
/// must not press a button that nobody has seen.
#[derive(Default)]
struct Delay {
    wanted_since: Option<f64>,
    is_over: bool,
}

impl Delay {
    const SECONDS: f64 = 0.3;

    fn is_over(&mut self, context: &Context, is_wanted: bool) -> bool {
        let (now, is_pressed) = context.input(|input| (input.time, input.pointer.any_down()));
        if !is_wanted {
            *self = Self::default();
        } else if now - *self.wanted_since.get_or_insert(now) < Self::SECONDS {
            context.request_repaint_after(Duration::from_secs_f64(Self::SECONDS));
        } else if !is_pressed {
            self.is_over = true;
        }
        self.is_over
    }
}

/// All of this is forgotten at a press of the remote.
#[derive(Default)]
pub struct Summons {
    /// When the pointer was last used, by the window's clock.
    pointer_time: Option<f64>,
    has_tabbed: bool,
    /// Whether the pointer has brought the controls.
    has_pointed: bool,
    of_bar: Delay,
    of_row: Delay,
    is_row_shown: bool,
}

fn points_at(context: &Context, place: Rect) -> bool {
    let pointer = context.input(|input| input.pointer.latest_pos());
    !resting_pointer::is_resting(context) && pointer.is_some_and(|at| place.contains(at))
}

impl Summons {
    pub fn follow(&mut self, context: &Context) {
        let (now, events) = context.input(|input| (input.time, input.events.clone()));
        for event in events {
            match event {
                Event::PointerButton { .. } => self.pointer_time = Some(now),
                Event::Key { key: Key::Tab, pressed: true, .. } => self.has_tabbed = true,
                Event::Key { key: Key::PageDown | Key::PageUp, pressed: true, .. } => {
                    context.memory_mut(|memory| memory.stop_text_input());
                    *self = Self::default();
                }
                _ => {}
            }
        }
        // A pointer that has only come into the window, as when that fills the screen, has no speed.
        if context.input(|input| input.pointer.delta() != Vec2::ZERO) {
            self.pointer_time = Some(now);
        }
        self.pointer_time.take_if(|time| now - *time >= PATIENCE);
        if let Some(time) = self.pointer_time {
            context.request_repaint_after(Duration::from_secs_f64(time + PATIENCE - now));
        }
    }

    pub fn controls(&mut self, context: &Context, bar: Rect) -> Controls {
        let is_pointing =
            self.pointer_time.is_some() || points_at(context, bar) || Popup::is_any_open(context);
        let is_pointed_for = self.of_bar.is_over(context, is_pointing);
        self.has_pointed |= is_pointed_for;
        if self.has_tabbed {
            Controls::ForKeyboard
        } else if is_pointed_for {
            Controls::ForPointer
        } else if self.has_pointed {
            Controls::Lapsed
        } else {
            Controls::Hidden
        }
    }

    /// Whether the views and their tools take the place of the question, in `row`.
    pub fn wants_row(&mut self, context: &Context, row: Rect, has_keyboard: bool) -> bool {
        let has_menu = self.is_row_shown && Popup::is_any_open(context);
        let is_pointed_at = self.pointer_time.is_some() && points_at(context, row);
        let is_pointed_for = self.of_row.is_over(context, is_pointed_at || has_menu);
        self.is_row_shown = is_pointed_for || has_menu || (has_keyboard && self.has_tabbed);
        self.is_row_shown
    }
}
