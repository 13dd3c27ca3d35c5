//! The few widgets that every panel is made of, speaking the user's language.

use std::borrow::BorrowMut;
use std::sync::{Arc, Weak};

use egui::{
    Button, Color32, Context, FontId, Frame, Id, PopupCloseBehavior, Response, RichText, Role,
    Sense, Slider, Ui, WidgetInfo, WidgetText, vec2,
};

use super::segmented::{self, Segment};
use super::tokens::size::{self, RADIUS};
use super::tokens::text;
use super::{Tone, dropdown, stepper, style};
use crate::i18n::{Localizer, Message, joined};
use crate::scene::{Ink, Switch, Switches, Theme};
use crate::validate::SizeRange;
use crate::worker::Wake;

pub fn set_localizer(context: &Context, localizer: Localizer) {
    context.data_mut(|data| data.insert_temp(Id::NULL, localizer));
}

pub fn localizer_of(context: &Context) -> Localizer {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Makes the one waker that all of a window's workers share.
pub fn install_waker(context: &Context) -> Wake {
    let woken = context.clone();
    let wake: Wake = Arc::new(move || woken.request_repaint());
    // The waker holds the context, which would never be freed if it held the waker in turn.
    context.data_mut(|data| data.insert_temp(Id::NULL, Arc::downgrade(&wake)));
    wake
}

pub trait UiExt: BorrowMut<Ui> {
    fn localizer(&self) -> Localizer {
        localizer_of(self.borrow().ctx())
    }

    fn tr(&self, message: impl std::borrow::Borrow<Message>) -> String {
        self.localizer().tr(message)
    }

    /// Translates a message about a place in a file, and adds where that is on the board.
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

    /// The font, made smaller if the widest of the texts would not fit in `room`, but never
    /// smaller than a caption.
    fn fitting_font<'a>(
        &self,
        texts: impl IntoIterator<Item = &'a str>,
        room: f32,
        font: FontId,
    ) -> FontId {
        self.font_within(texts, room, font, text::CAPTION)
    }

    /// Like [`Self::fitting_font`], down to the size `smallest`.
    fn font_within<'a>(
        &self,
        texts: impl IntoIterator<Item = &'a str>,
        room: f32,
        font: FontId,
        smallest: f32,
    ) -> FontId {
        let widths = texts.into_iter().map(|text| self.text_width(text, font.clone()));
        let widest = widths.fold(1.0, f32::max);
        let size = (font.size * room / widest).floor().clamp(smallest, font.size);
        FontId::new(size, font.family)
    }

    /// A text that is only for the eye, such as an icon beside its name.
    fn decoration(&mut self, text: RichText) {
        let ui: &mut Ui = self.borrow_mut();
        let galley =
            WidgetText::from(text).into_galley(ui, None, f32::INFINITY, egui::TextStyle::Body);
        let (rect, _) = ui.allocate_exact_size(galley.size(), Sense::hover());
        ui.painter().galley(rect.min, galley, ui.visuals().text_color());
    }

    /// Names a control that has no label of its own, for the pointer and for screen readers.
    fn name(&self, response: Response, role: Role, label: Message) -> Response {
        let name = self.tr(label);
        response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), &name));
        response.on_hover_text(name)
    }

    fn hint_label(&mut self, message: &Message) {
        let text = RichText::new(self.tr(message)).size(text::NOTE).weak();
        self.borrow_mut().label(text);
    }

    fn headline(&mut self, tone: Tone, message: &Message) {
        let text = RichText::new(tone.mark(&self.tr(message))).color(self.ink(tone.ink()));
        self.borrow_mut().label(text.font(style::bold(text::LEAD)));
    }

    fn error_label(&mut self, message: &Message) {
        let text = RichText::new(Tone::Bad.mark(&self.tr(message))).color(self.ink(Ink::Refused));
        self.borrow_mut().label(text);
    }

    /// Returns true when the button is clicked.
    fn tr_button(&mut self, label: Message) -> bool {
        let label = self.tr(label);
        self.borrow_mut().button(label).clicked()
    }

    fn tr_button_with_tooltip(&mut self, label: Message, explanation: Message) -> bool {
        let label = self.tr(label);
        let explanation = self.tr(explanation);
        self.borrow_mut().button(label).on_hover_text(explanation).clicked()
    }

    /// Returns true when the value changes.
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

    /// A menu that closes once something is chosen in it.
    fn dropdown(&mut self, label: &str, contents: impl FnOnce(&mut Ui)) {
        let closing = PopupCloseBehavior::CloseOnClick;
        dropdown::labelled(self.borrow_mut(), label, closing, Box::new(contents));
    }

    /// A menu that stays open while its boxes are ticked.
    fn checklist(&mut self, label: Message, contents: impl FnOnce(&mut Ui)) {
        let label = self.tr(label);
        let closing = PopupCloseBehavior::CloseOnClickOutside;
        dropdown::labelled(self.borrow_mut(), &label, closing, Box::new(contents));
    }

    fn slider(&mut self, slider: Slider, label: Message) -> Response {
        let name = self.tr(label);
        let ink = self.ink(Ink::Path);
        let scope = self.borrow_mut().scope(|ui| {
            // This height gives the handle its size.
            ui.spacing_mut().interact_size.y = size::LARGE_ICON;
            ui.visuals_mut().selection.bg_fill = ink;
            ui.visuals_mut().widgets.inactive.fg_stroke.color = ink;
            ui.add(slider.show_value(false))
        });
        scope.inner.widget_info(|| WidgetInfo::labeled(Role::Slider, true, &name));
        scope.inner
    }

    /// A menu of values, as wide as its widest label. Returns true when the value changes.
    fn choose<T: PartialEq + Clone>(
        &mut self,
        value: &mut T,
        options: impl IntoIterator<Item = T>,
        label: impl Fn(&T) -> String,
    ) -> bool {
        let options = Vec::from_iter(options);
        let width = dropdown::natural_width(self.borrow(), options.iter().map(&label), text::NOTE);
        self.choose_within(width, value, options, label)
    }

    /// Like [`Self::choose`], with a given width.
    fn choose_within<T: PartialEq + Clone>(
        &mut self,
        width: f32,
        value: &mut T,
        options: impl IntoIterator<Item = T>,
        label: impl Fn(&T) -> String,
    ) -> bool {
        let before = value.clone();
        let entries = |ui: &mut Ui| {
            for option in options {
                ui.selectable_value(value, option.clone(), label(&option));
            }
        };
        dropdown::of_width(self.borrow_mut(), &label(&before), width, Box::new(entries));
        *value != before
    }

    /// A few values, side by side across the width. Returns true when the value changes.
    fn segments<T: PartialEq + Copy>(&mut self, value: &mut T, options: &[(T, Message)]) -> bool {
        let segment = |(value, label): &(T, Message)| Segment::new(*value, label.clone());
        let ui: &mut Ui = self.borrow_mut();
        let segments = Vec::from_iter(options.iter().map(segment));
        segmented::show(ui, value, &segments, ui.available_width())
    }

    /// A key of a keypad.
    fn key(&mut self, face: char, size: egui::Vec2) -> Response {
        let ui: &mut Ui = self.borrow_mut();
        let font_size = if size.y > 36.0 { text::TITLE } else { text::BODY };
        let button = Button::new(RichText::new(face).size(font_size)).fill(ui.ink(Ink::Backdrop));
        let scope = ui.scope(|ui| {
            ui.spacing_mut().button_padding = egui::Vec2::ZERO;
            ui.spacing_mut().interact_size = egui::Vec2::ZERO;
            ui.add_sized(size, button)
        });
        scope.inner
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

    /// A number after its name. Returns true when the number changes.
    fn stepper(&mut self, label: Message, value: &mut u16, bounds: SizeRange) -> bool {
        self.hint_label(&label);
        stepper::show(self.borrow_mut(), label, value, bounds)
    }
}

impl UiExt for Ui {}
