//! A button with an icon, which says why when it can do nothing.

use egui::{
    Atom, Button, FontFamily, FontId, Key, Response, RichText, Role, Ui, Vec2, WidgetInfo, vec2,
};
pub use lucide_icons::Icon;

use super::pointer::is_first_click;
use super::style::bold;
use super::tokens::{size, space, text};
use super::{UiExt, keys};
use crate::i18n::Message;
use crate::scene::Ink;

pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn glyph(icon: Icon, size: f32) -> RichText {
    RichText::new(icon.unicode()).font(icon_font(size))
}

/// A button. Each method that shows it returns true when it is clicked.
pub struct Action {
    icon: Icon,
    name: Message,
    obstacle: Option<Message>,
    keys: Option<String>,
}

impl Action {
    pub fn new(icon: Icon, name: Message) -> Self {
        Self { icon, name, obstacle: None, keys: None }
    }

    /// Dims the button if `is_blocked`, with `reason` in its tooltip.
    #[must_use]
    pub fn blocked_if(self, is_blocked: bool, reason: Message) -> Self {
        self.blocked_by(is_blocked.then_some(reason))
    }

    #[must_use]
    pub fn blocked_by(self, obstacle: Option<Message>) -> Self {
        Self { obstacle: self.obstacle.or(obstacle), ..self }
    }

    pub fn is_blocked(&self) -> bool {
        self.obstacle.is_some()
    }

    /// Adds a shortcut to the tooltip.
    #[must_use]
    pub fn with_keys(self, keys: Option<String>) -> Self {
        Self { keys, ..self }
    }

    /// The icon alone, in a frame.
    pub fn icon(self, ui: &mut Ui) -> bool {
        let button = Button::new(glyph(self.icon, size::ICON));
        self.add(ui, button, Vec2::splat(size::CONTROL)).clicked()
    }

    /// The icon alone, with a frame only under the pointer.
    pub fn bare_icon(self, ui: &mut Ui) -> bool {
        let button = Button::new(glyph(self.icon, size::ICON)).frame_when_inactive(false);
        self.add(ui, button, Vec2::splat(size::CONTROL)).clicked()
    }

    /// The icon alone, as a key of a keypad.
    pub fn key(self, ui: &mut Ui, size: Vec2) -> bool {
        let button = Button::new(glyph(self.icon, size::ICON)).fill(ui.ink(Ink::Backdrop));
        self.add(ui, button, size).clicked()
    }

    /// The icon and the name.
    pub fn labelled(self, ui: &mut Ui) -> bool {
        let width = self.natural_width(ui);
        self.wide(ui, vec2(width, size::CONTROL))
    }

    /// The width that [`Self::labelled`] takes.
    pub fn natural_width(&self, ui: &Ui) -> f32 {
        let name = ui.tr(&self.name);
        ui.text_width(&name, FontId::proportional(text::NOTE)) + size::ICON + 2.0 * space::PADDING
    }

    /// The icon and the name, in the middle of a given room.
    pub fn wide(self, ui: &mut Ui, size: Vec2) -> bool {
        let name = ui.tr(&self.name);
        let room = size.x - size::ICON - 2.0 * space::GAP;
        let font = ui.fitting_font([&*name], room, FontId::proportional(text::NOTE));
        let face = [glyph(self.icon, size::ICON), RichText::new(name).font(font)];
        self.add(ui, centred(face), size).clicked()
    }

    /// Shows two buttons that share the width. Returns, for each, whether it is clicked.
    pub fn side_by_side(ui: &mut Ui, actions: [Self; 2]) -> [bool; 2] {
        let width = ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor();
        ui.horizontal(|ui| actions.map(|action| action.wide(ui, vec2(width, size::CONTROL)))).inner
    }

    /// A smaller [`Self::main`], for a screen that has only a row of tools.
    pub fn solid(self, ui: &mut Ui) -> bool {
        const NARROWEST: f32 = 112.0;
        let size = vec2(self.natural_width(ui).max(NARROWEST) + space::SNUG, size::CONTROL);
        let name = RichText::new(ui.tr(&self.name)).font(bold(text::BODY));
        let face = [glyph(self.icon, size::ICON), name].map(|part| part.color(ui.ink(Ink::Paper)));
        let button = centred(face).fill(ui.ink(Ink::Path));
        is_first_click(&self.add(ui, button, size))
    }

    /// The one solid button of a screen. It may change its meaning under the pointer, so the
    /// second click of a double one does not count.
    pub fn main(self, ui: &mut Ui, fill: Ink) -> bool {
        let size = vec2(ui.available_width(), size::LARGE_CONTROL);
        let name = ui.tr(&self.name);
        let room = size.x - text::TITLE - 2.0 * space::PADDING;
        let font = ui.fitting_font([&*name], room, bold(text::TITLE));
        let face = [glyph(self.icon, text::TITLE), RichText::new(name).font(font)];
        let button = centred(face.map(|part| part.color(ui.ink(Ink::Paper)))).fill(ui.ink(fill));
        let response = self.add(ui, button, size);
        // F8 jumps here: the button is far down the Tab order, and the side panel follows it.
        if keys::pressed(ui).contains(&Key::F8) {
            response.request_focus();
        }
        is_first_click(&response)
    }

    fn add(self, ui: &mut Ui, button: Button, size: Vec2) -> Response {
        let is_enabled = self.obstacle.is_none();
        let scope = ui.add_enabled_ui(is_enabled, |ui| {
            ui.spacing_mut().button_padding = Vec2::ZERO;
            ui.spacing_mut().interact_size = Vec2::ZERO;
            ui.add_sized(size, button.wrap_mode(egui::TextWrapMode::Extend))
        });
        let name = ui.tr(&self.name);
        scope.inner.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, &name));
        match (self.obstacle, self.keys) {
            (Some(reason), _) => {
                scope.inner.on_disabled_hover_text(format!("{name}\n{}", ui.tr(reason)))
            }
            (None, Some(keys)) => scope.inner.on_hover_text(format!("{name}  ({keys})")),
            (None, None) => scope.inner.on_hover_text(name),
        }
    }
}

fn centred([icon, name]: [RichText; 2]) -> Button<'static> {
    Button::new((Atom::grow(), icon, name, Atom::grow())).gap(space::SNUG - 1.0)
}
