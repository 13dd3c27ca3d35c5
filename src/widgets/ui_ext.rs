//! The few widgets that every panel is made of, speaking the user's language.

use std::borrow::BorrowMut;
use std::ops::RangeInclusive;
use std::sync::{Arc, Weak};

use egui::{
    Button, Color32, Context, DragValue, FontId, Frame, Id, PopupCloseBehavior, Response, RichText,
    Role, Slider, Ui, WidgetInfo, vec2,
};

use super::style::{self, RADIUS};
use super::{Tone, dropdown, keys};
use crate::i18n::{Localizer, Message, joined};
use crate::message;
use crate::scene::{Ink, Switch, Switches, Theme};
use crate::validate::SizeRange;
use crate::worker::Wake;

pub fn set_localizer(context: &Context, localizer: Localizer) {
    context.data_mut(|data| data.insert_temp(Id::NULL, localizer));
}

/// Makes the one waker that all of a window's workers share.
pub fn install_waker(context: &Context) -> Wake {
    let woken = context.clone();
    let wake: Wake = Arc::new(move || woken.request_repaint());
    // The waker holds the context, which would never be freed if it held the waker in turn.
    context.data_mut(|data| data.insert_temp(Id::NULL, Arc::downgrade(&wake)));
    wake
}

/// Gives a control whose face is a sign its name, for the pointer and for screen readers.
fn named(response: Response, role: Role, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), name));
    response.on_hover_text(name)
}

/// The scrolling card on the right of a view.
pub fn side_panel<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let width = (ui.available_width() * 0.3).clamp(310.0, 440.0);
    let frame =
        ui.card().outer_margin(egui::Margin { left: style::GAP as i8, ..Default::default() });
    let panel =
        egui::Panel::right("side").resizable(false).show_separator_line(false).exact_size(width);
    let padded = |ui: &mut Ui| {
        let result = Frame::new().inner_margin(14).show(ui, contents).inner;
        keys::scroll_to_focus(ui);
        result
    };
    panel
        .frame(frame.inner_margin(2))
        .show(ui, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, padded).inner)
        .inner
}

pub trait UiExt: BorrowMut<Ui> {
    fn localizer(&self) -> Localizer {
        self.borrow().data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    fn tr(&self, message: impl std::borrow::Borrow<Message>) -> String {
        self.localizer().tr(message)
    }

    /// Also says where on the board a place in a file is.
    fn tr_beside_board(&self, message: &Message) -> String {
        let sentences = std::iter::once(message).chain(message.place_on_board());
        joined(sentences.map(|sentence| self.tr(sentence)), " ")
    }

    fn wake(&self) -> Wake {
        let wake =
            self.borrow().data(|data| data.get_temp::<Weak<dyn Fn() + Send + Sync>>(Id::NULL));
        wake.and_then(|wake| wake.upgrade()).expect("the app holds its waker while it draws")
    }

    fn palette(&self) -> Theme {
        if self.borrow().visuals().dark_mode { Theme::Dark } else { Theme::Light }
    }

    fn ink(&self, ink: Ink) -> Color32 {
        style::colour(ink, self.palette())
    }

    fn card(&self) -> Frame {
        let frame = Frame::new().fill(self.ink(Ink::Paper)).stroke((1.0, self.ink(Ink::Rule)));
        frame.corner_radius(RADIUS)
    }

    /// The width of a text on one line.
    fn text_width(&self, text: &str, font: FontId) -> f32 {
        self.borrow().painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
    }

    /// The largest of some whole sizes at which the widest of the texts fits in `room`, or else
    /// the smallest.
    fn fitting_monospace<'a>(
        &self,
        texts: impl IntoIterator<Item = &'a str>,
        room: f32,
        sizes: RangeInclusive<f32>,
    ) -> FontId {
        let largest = FontId::monospace(*sizes.end());
        let widths = texts.into_iter().map(|text| self.text_width(text, largest.clone()));
        let widest = widths.fold(1.0, f32::max);
        FontId::monospace(
            (largest.size * room / widest).floor().clamp(*sizes.start(), *sizes.end()),
        )
    }

    /// Names a control that has no label of its own.
    fn name(&self, response: Response, role: Role, label: Message) -> Response {
        named(response, role, &self.tr(label))
    }

    fn hint_label(&mut self, message: &Message) {
        let text = RichText::new(self.tr(message)).size(14.0).weak();
        self.borrow_mut().label(text);
    }

    fn headline(&mut self, tone: Tone, message: &Message) {
        let text = RichText::new(tone.mark(&self.tr(message))).color(self.ink(tone.ink()));
        self.borrow_mut().label(text.font(style::bold(17.0)));
    }

    /// A headline with a small button beside it. True when that is clicked.
    fn headline_with_button(&mut self, tone: Tone, message: &Message, label: Message) -> bool {
        let row = self.borrow_mut().horizontal_wrapped(|ui| {
            ui.headline(tone, message);
            ui.add_space(4.0);
            ui.spacing_mut().button_padding = vec2(8.0, 3.0);
            ui.spacing_mut().interact_size.y = 26.0;
            let button = Button::new(RichText::new(ui.tr(label)).size(14.0));
            ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked()
        });
        row.inner
    }

    fn error_label(&mut self, message: &Message) {
        let text = RichText::new(Tone::Bad.mark(&self.tr(message))).color(self.ink(Ink::Refused));
        self.borrow_mut().label(text);
    }

    /// True when clicked.
    fn tr_button(&mut self, label: Message) -> bool {
        let label = self.tr(label);
        self.borrow_mut().button(label).clicked()
    }

    /// A button with a tooltip. True when clicked.
    fn tr_button_with_tooltip(&mut self, label: Message, explanation: Message) -> bool {
        let label = self.tr(label);
        let explanation = self.tr(explanation);
        self.borrow_mut().button(label).on_hover_text(explanation).clicked()
    }

    /// A button whose face is a sign. True when clicked.
    fn icon_button(&mut self, sign: &str, label: Message, enabled: bool) -> bool {
        let name = self.tr(label);
        let response = self.borrow_mut().add_enabled(enabled, Button::new(sign));
        named(response, Role::Button, &name).clicked()
    }

    /// A button that is filled while it is the chosen one, or the main one.
    fn primary_button<'a>(&self, text: impl Into<RichText>, lit: bool) -> Button<'a> {
        let text: RichText = text.into();
        if lit {
            Button::new(text.color(self.ink(Ink::Paper))).fill(self.ink(Ink::Path))
        } else {
            Button::new(text)
        }
    }

    fn tr_checkbox(&mut self, on: &mut bool, label: Message) -> bool {
        let label = self.tr(label);
        let paper = self.ink(Ink::Paper);
        let edge = self.ink(Ink::Muted);
        let scope = self.borrow_mut().scope(|ui| {
            ui.spacing_mut().interact_size.y = 24.0;
            let look = &mut ui.visuals_mut().widgets.inactive;
            look.bg_fill = paper;
            look.bg_stroke.color = edge;
            ui.checkbox(on, label).changed()
        });
        scope.inner
    }

    /// A check box for an option that is remembered.
    fn switch(&mut self, switches: &mut Switches, switch: &Switch) {
        if self.tr_checkbox(&mut switches.is_on(switch), switch.label.clone()) {
            switches.toggle(switch);
        }
    }

    fn dropdown(&mut self, label: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
        let mut button = Button::new(label).right_text("▾").min_size(vec2(width, 0.0));
        if width > 0.0 {
            button = button.truncate();
        }
        dropdown::show(
            self.borrow_mut(),
            button,
            label,
            PopupCloseBehavior::CloseOnClick,
            Box::new(contents),
        );
    }

    /// A menu that stays open while its boxes are ticked.
    fn checklist(&mut self, label: Message, contents: impl FnOnce(&mut Ui)) {
        let label = self.tr(label);
        let closing = PopupCloseBehavior::CloseOnClickOutside;
        dropdown::show(
            self.borrow_mut(),
            Button::new(&label).right_text("▾"),
            &label,
            closing,
            Box::new(contents),
        );
    }

    fn slider(&mut self, slider: Slider, label: Message) -> Response {
        let name = self.tr(label);
        let ink = self.ink(Ink::Path);
        let scope = self.borrow_mut().scope(|ui| {
            ui.visuals_mut().selection.bg_fill = ink;
            ui.visuals_mut().widgets.inactive.fg_stroke.color = ink;
            ui.add(slider.show_value(false))
        });
        scope.inner.widget_info(|| WidgetInfo::labeled(Role::Slider, true, &name));
        scope.inner
    }

    /// One of several values, from a menu. True when it changes.
    fn choose<T: PartialEq + Clone>(
        &mut self,
        value: &mut T,
        options: impl IntoIterator<Item = T>,
        width: f32,
        label: impl Fn(&T) -> String,
    ) -> bool {
        let before = value.clone();
        self.dropdown(&label(&before), width, |ui| {
            for option in options {
                ui.selectable_value(value, option.clone(), label(&option));
            }
        });
        *value != before
    }

    /// One of a few values, side by side across the width.
    fn segments<T: PartialEq + Copy>(&mut self, value: &mut T, options: &[(T, Message)]) {
        self.row_of(options.len(), 30.0, |ui, index, size| {
            let (option, ref label) = options[index];
            // Its width is given, so padding would only cut its label short.
            ui.spacing_mut().button_padding.x = 3.0;
            if ui
                .add_sized(size, ui.primary_button(ui.tr(label), option == *value).truncate())
                .clicked()
            {
                *value = option;
            }
        });
    }

    /// Shares the width between `count` widgets.
    fn row_of(
        &mut self,
        count: usize,
        height: f32,
        mut add: impl FnMut(&mut Ui, usize, egui::Vec2),
    ) {
        self.borrow_mut().horizontal(|ui| {
            let gap = ui.spacing().item_spacing.x;
            let width = ((ui.available_width() + gap) / count as f32 - gap).floor();
            (0..count).for_each(|index| add(ui, index, vec2(width, height)));
        });
    }

    /// A number to type, drag or nudge. True when it changes.
    fn stepper(&mut self, label: Message, value: &mut u16, bounds: SizeRange) -> bool {
        let before = *value;
        let name = self.tr(label);
        let ui: &mut Ui = self.borrow_mut();
        ui.weak(&name);
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
        *value -= u16::from(ui.icon_button(
            "−",
            message!("less", what = name.as_str()),
            before > bounds.min,
        ));
        let field = DragValue::new(value).range(bounds.range()).speed(0.05);
        let response = ui.add(field.update_while_editing(false));
        response.widget_info(|| WidgetInfo::labeled(Role::SpinButton, true, &name));
        response.on_hover_text(ui.tr(&message!("range", min = bounds.min, max = bounds.max)));
        ui.spacing_mut().item_spacing.x = gap;
        *value += u16::from(ui.icon_button(
            "+",
            message!("more", what = name.as_str()),
            *value < bounds.max,
        ));
        *value != before
    }
}

impl UiExt for Ui {}
