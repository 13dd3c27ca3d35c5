//! A menu under a button.

use egui::containers::menu::{MenuButton, MenuConfig, SubMenuButton, is_in_menu};
use egui::{
    Area, Button, Context, FontId, Id, Order, Popup, PopupCloseBehavior, Rect, Response, RichText,
    Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use super::action::{Icon, glyph};
use super::tokens::text;
use super::{UiExt, keys, style};

/// What a button's arrow and margins add to the width of its label.
const SURROUND: f32 = 46.0;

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
pub fn choices(ui: &mut Ui, title: String, contents: MenuContents) {
    ui.menu_button(title, |ui| {
        scrolling(ui, contents);
        close_if_chosen(ui);
    });
}

/// A menu whose button is as wide as its label.
pub fn labelled(ui: &mut Ui, label: &str, closing: PopupCloseBehavior, contents: MenuContents) {
    let button = with_arrow(RichText::new(label).size(text::NOTE));
    show(ui, button, label, closing, contents);
}

fn with_arrow(label: RichText) -> Button<'static> {
    Button::new(label).right_text(glyph(Icon::ChevronDown, text::NOTE)).gap(4.0)
}

/// The width of a button that can show any of these labels at this size.
pub fn natural_width(ui: &Ui, labels: impl Iterator<Item = String>, size: f32) -> f32 {
    let widths = labels.map(|label| ui.text_width(&label, FontId::proportional(size)));
    (widths.fold(0.0, f32::max) + SURROUND + 1.0).ceil()
}

/// A menu whose button keeps its width, whatever its label.
pub fn of_width(ui: &mut Ui, label: &str, width: f32, contents: MenuContents) {
    let font = ui.fitting_font([label], width - SURROUND, FontId::proportional(text::NOTE));
    let button = with_arrow(RichText::new(label).font(font)).min_size(vec2(width, 0.0));
    show(ui, button, label, PopupCloseBehavior::CloseOnClick, contents);
}

pub fn show(
    ui: &mut Ui,
    button: Button,
    name: &str,
    closing: PopupCloseBehavior,
    contents: MenuContents,
) -> Response {
    let config = MenuConfig::new().style(style::menu).close_behavior(closing);
    let menu = |ui: &mut Ui| {
        scrolling(ui, contents);
        if closing == PopupCloseBehavior::CloseOnClick {
            close_if_chosen(ui);
        }
        keys::focused(ui).is_some_and(|entry| entry.layer_id == ui.layer_id())
    };
    let is_inner = is_in_menu(ui);
    let (response, shown) = if is_inner {
        SubMenuButton::from_button(button).config(config).ui(ui, menu)
    } else {
        MenuButton::from_button(button).config(config).ui(ui, menu)
    };
    let has_keyboard = shown.is_some_and(|shown| shown.inner);
    if has_keyboard
        && !is_inner
        && !Popup::is_id_open(ui.ctx(), Popup::default_response_id(&response))
    {
        // The entry that had the keyboard has gone, and Tab would start again from the top.
        response.request_focus();
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), name));
    response
}

/// While a menu is open, covers the window under it, so that the click that dismisses the menu
/// does nothing else. The titles of the menu bar stay in reach, to go from one menu to the next.
pub fn shield(context: &Context, menu_titles: Rect) {
    if !Popup::is_any_open(context) {
        return;
    }
    let window = context.content_rect();
    let level = window.with_max_y(menu_titles.bottom());
    for (name, part) in [
        ("shield on the left", level.with_max_x(menu_titles.left())),
        ("shield on the right", level.with_min_x(menu_titles.right())),
        ("shield below", window.with_min_y(menu_titles.bottom())),
    ] {
        let area = Area::new(Id::unique(name)).order(Order::Middle).sense(Sense::hover());
        area.fixed_pos(part.min).default_size(part.size()).constrain(false).show(context, |ui| {
            // A press that wanders is no click, and would leave the menu open.
            if ui.allocate_rect(part, Sense::CLICK | Sense::DRAG).drag_started() {
                Popup::close_all(context);
            }
        });
    }
}
