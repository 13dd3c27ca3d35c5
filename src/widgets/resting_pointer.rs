//! Tells a pointer that has been left over a picture from one that points at it.
//!
//! A teacher who steps with a remote forgets the mouse. What it would bring up, such as a tooltip,
//! must not cover the tree meanwhile.

use egui::{Context, Event, Plugin, RawInput};

#[derive(Default)]
struct RestingPointer {
    /// Whether a key has been pressed since the pointer was last used.
    is_resting: bool,
}

impl Plugin for RestingPointer {
    fn debug_name(&self) -> &'static str {
        "resting pointer"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &input.events {
            match event {
                Event::Key { pressed: true, .. } => self.is_resting = true,
                Event::PointerMoved(_) | Event::PointerButton { .. } => self.is_resting = false,
                _ => {}
            }
        }
    }
}

pub fn install(context: &Context) {
    context.add_plugin(RestingPointer::default());
}

pub fn is_resting(context: &Context) -> bool {
    context.with_plugin(|pointer: &mut RestingPointer| pointer.is_resting).unwrap_or(false)
}
