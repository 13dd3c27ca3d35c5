//! A menu under a button.

use egui::containers::menu::{MenuButton, MenuConfig, SubMenuButton, is_in_menu};
use egui::{Button, PopupCloseBehavior, Role, ScrollArea, Ui, WidgetInfo, WidgetText};

use super::{keys, style};

/// A menu closes by itself on a click, but not when a key chooses its entry.
fn close_if_chosen(ui: &Ui) {
    if keys::focused(ui).is_some_and(|entry| entry.layer_id == ui.layer_id() && entry.clicked()) {
        ui.close();
    }
}

/// A menu of the menu bar, with no menu inside it.
pub fn choices(ui: &mut Ui, label: impl Into<WidgetText>, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(label.into(), |ui| {
        contents(ui);
        close_if_chosen(ui);
    });
}

pub fn show(
    ui: &mut Ui,
    button: Button,
    name: &str,
    closing: PopupCloseBehavior,
    contents: impl FnOnce(&mut Ui),
) {
    let config = MenuConfig::new().style(style::menu).close_behavior(closing);
    let scrolling = |ui: &mut Ui| {
        let height = ui.ctx().content_rect().height() - 110.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            contents(ui);
            keys::scroll_to_focus(ui);
        });
        if closing == PopupCloseBehavior::CloseOnClick {
            close_if_chosen(ui);
        }
    };
    let (response, _) = if is_in_menu(ui) {
        SubMenuButton::from_button(button).config(config).ui(ui, scrolling)
    } else {
        MenuButton::from_button(button).config(config).ui(ui, scrolling)
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
}
