//! What the toolkit's menus leave out for the keyboard: opening one, and going from title to title.

use egui::containers::menu::MenuState;
use egui::{Key, Popup, Response, Ui};

use super::keys;

/// Opens a title's menu, with the keyboard on that title.
pub fn open(title: &Response) {
    title.request_focus();
    Popup::open_id(&title.ctx, Popup::default_response_id(title));
    title.ctx.request_repaint();
}

/// Left and Right go to the next title's menu, unless they lead out of a submenu or into one.
pub fn follow_titles(ui: &Ui, titles: &[Response]) {
    let is_open = |title| Popup::is_id_open(ui.ctx(), Popup::default_response_id(title));
    let Some(place) = titles.iter().position(is_open) else { return };
    // At Left, the toolkit gives the keyboard back to the title that has just been left.
    if titles.iter().any(Response::has_focus) && !titles[place].has_focus() {
        titles[place].request_focus();
    }
    let menu = Popup::default_response_id(&titles[place]);
    let is_in_submenu = keys::focused(ui)
        .is_some_and(|entry| entry.id != titles[place].id && entry.layer_id.id != menu);
    let has_submenu = MenuState::from_id(ui.ctx(), menu, |state| state.open_item.is_some());
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    if is_pressed(Key::ArrowRight) && !has_submenu {
        open(&titles[(place + 1) % titles.len()]);
    } else if is_pressed(Key::ArrowLeft) && !is_in_submenu {
        open(&titles[(place + titles.len() - 1) % titles.len()]);
    }
}
