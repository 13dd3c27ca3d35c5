//! A number to type, drag or nudge, in one frame with its two buttons.

use egui::{DragValue, Role, Stroke, Ui, WidgetInfo};

use super::tokens::size;
use super::{Action, Icon, UiExt};
use crate::i18n::Message;
use crate::message;
use crate::validate::SizeRange;

/// Wide enough for four digits, so that nothing moves as the number grows.
const FIELD_WIDTH: f32 = 42.0;

/// Returns true when the number changes.
pub fn show(ui: &mut Ui, label: Message, value: &mut u16, bounds: SizeRange) -> bool {
    let before = *value;
    let name = ui.tr(label);
    let range = message!("range", min = bounds.min, max = bounds.max);
    let less = Action::new(Icon::Minus, message!("less", what = name.as_str()));
    let more = Action::new(Icon::Plus, message!("more", what = name.as_str()));
    let frame = ui.card().corner_radius(size::RADIUS - 1).outer_margin(-1);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 0.0;
        ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::NONE;
        if less.blocked_if(before <= bounds.min, range.clone()).bare_icon(ui) {
            *value -= 1;
        }
        let field = DragValue::new(value).range(bounds.range()).speed(0.05);
        let response =
            ui.add_sized([FIELD_WIDTH, size::CONTROL], field.update_while_editing(false));
        response.widget_info(|| WidgetInfo::labeled(Role::SpinButton, true, &name));
        response.on_hover_text(format!("{name}\n{}", ui.tr(&range)));
        if more.blocked_if(*value >= bounds.max, range).bare_icon(ui) {
            *value += 1;
        }
    });
    *value != before
}
