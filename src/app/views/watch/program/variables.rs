//! The variables that one call can see, in full.

use egui::{FontId, RichText, Ui, vec2};

use crate::message;
use crate::program::replay::{Binding, Owner};
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, panel};

/// Shows the bindings grouped by owner. A leading group of the call's own has no heading.
pub fn show(ui: &mut Ui, bindings: &[Binding]) {
    let room = ui.available_rect_before_wrap().shrink2(vec2(space::PADDING, 0.0));
    let ui = &mut panel::region(ui, "variables", room.with_max_y(room.bottom() - space::SNUG));
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    panel::scroll_area().min_scrolled_height(0.0).show(ui, |ui| {
        for (rank, group) in bindings.chunk_by(|one, next| one.owner == next.owner).enumerate() {
            let heading = match &group[0].owner {
                Owner::Crashed(name) => Some(message!("run-crashed", function = name.as_str())),
                Owner::Call => (rank > 0).then(|| message!("run-own")),
                Owner::Program => Some(message!("run-globals")),
            };
            if let Some(heading) = heading {
                ui.hint_label(&heading);
            }
            for Binding { name, value, .. } in group {
                ui.label(
                    RichText::new(format!("{name} = {value}")).font(FontId::monospace(text::SMALL)),
                );
            }
        }
    });
}
