//! A menu under a button.

use egui::containers::menu::{MenuButton, MenuConfig, SubMenuButton, is_in_menu};
use egui::{
    Area, Button, Context, Id, Order, Popup, PopupCloseBehavior, Rect, Role, ScrollArea, Sense, Ui,
    WidgetInfo, WidgetText,
};

use super::{keys, style};

/// The toolkit's menu code is large, and is compiled anew for each type of closure that it is
/// given. Behind a box, there is one such type and not one for each menu of each problem.
type MenuContents<'a> = Box<dyn FnOnce(&mut Ui) + 'a>;

/// A menu closes by itself on a click, but not when a key chooses its entry.
fn close_if_chosen(ui: &Ui) {
    if keys::focused(ui).is_some_and(|entry| entry.layer_id == ui.layer_id() && entry.clicked()) {
        ui.close();
    }
}

fn scrolling(ui: &mut Ui, contents: MenuContents) {
    let height = ui.ctx().content_rect().height() - 110.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        contents(ui);
        keys::scroll_to_focus(ui);
    });
}

/// A menu of the menu bar, with no menu inside it.
pub fn choices(ui: &mut Ui, label: WidgetText, contents: MenuContents) {
    ui.menu_button(label, |ui| {
        scrolling(ui, contents);
        close_if_chosen(ui);
    });
}

pub fn show(
    ui: &mut Ui,
    button: Button,
    name: &str,
    closing: PopupCloseBehavior,
    contents: MenuContents,
) {
    let config = MenuConfig::new().style(style::menu).close_behavior(closing);
    let menu = |ui: &mut Ui| {
        scrolling(ui, contents);
        if closing == PopupCloseBehavior::CloseOnClick {
            close_if_chosen(ui);
        }
    };
    let (response, _) = if is_in_menu(ui) {
        SubMenuButton::from_button(button).config(config).ui(ui, menu)
    } else {
        MenuButton::from_button(button).config(config).ui(ui, menu)
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
}

/// While a menu is open, covers the window under it, so that the click that dismisses the menu
/// does nothing else. The titles of the menu bar stay in reach, to go from one menu to the next.
pub fn shield(context: &Context, menu_titles: Rect) {
    if !Popup::is_any_open(context) {
        return;
    }
    let window = context.content_rect();
    let beside = window.with_min_x(menu_titles.right()).with_max_y(menu_titles.bottom());
    let below = window.with_min_y(menu_titles.bottom());
    for (name, part) in [("shield beside", beside), ("shield below", below)] {
        let area = Area::new(Id::unique(name)).order(Order::Middle).sense(Sense::hover());
        area.fixed_pos(part.min).default_size(part.size()).constrain(false).show(context, |ui| {
            // A press that wanders is no click, and would leave the menu open.
            if ui.allocate_rect(part, Sense::CLICK | Sense::DRAG).drag_started() {
                Popup::close_all(context);
            }
        });
    }
}
