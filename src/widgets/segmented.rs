//! One of a few values, side by side in a trough.

use egui::{
    Button, Color32, Direction, FontId, Layout, Rect, RichText, Role, Sense, Stroke, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

use super::UiExt;
use super::style::bold;
use super::tokens::{size, space, text};
use crate::i18n::Message;
use crate::scene::Ink;

const RIM: f32 = 3.0;
pub const HEIGHT: f32 = size::CONTROL + 2.0 * RIM - 2.0;

pub struct Segment<T> {
    pub value: T,
    pub label: Message,
    /// Why the segment cannot be chosen.
    pub obstacle: Option<Message>,
}

impl<T> Segment<T> {
    pub fn new(value: T, label: Message) -> Self {
        Self { value, label, obstacle: None }
    }
}

/// The height of a row of segments, and the size of its labels.
#[derive(Clone, Copy)]
struct Measure {
    height: f32,
    font_size: f32,
    padding: f32,
}

const USUAL: Measure = Measure { height: HEIGHT, font_size: text::BODY, padding: space::PADDING };
const SMALL: Measure = Measure { height: 28.0, font_size: text::SMALL, padding: space::GAP };

impl Measure {
    fn natural_width<T>(self, ui: &Ui, segments: &[Segment<T>]) -> f32 {
        let width =
            |segment: &Segment<T>| ui.text_width(&ui.tr(&segment.label), bold(self.font_size));
        segments.iter().map(|segment| width(segment) + 2.0 * self.padding).sum::<f32>() + 2.0 * RIM
    }
}

pub fn small_width<T>(ui: &Ui, segments: &[Segment<T>]) -> f32 {
    SMALL.natural_width(ui, segments)
}

/// Shows small segments, as for a pane's header. Returns true when the value changes.
pub fn small<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, segments: &[Segment<T>]) -> bool {
    show_at(ui, value, segments, small_width(ui, segments), SMALL)
}

/// Shows the same choice where the segments have no room. Returns true when one is chosen.
pub fn as_menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    segments: &[Segment<T>],
    width: f32,
) -> bool {
    let present = segments.iter().find(|segment| segment.value == *value);
    let label = present.map(|segment| ui.tr(&segment.label)).unwrap_or_default();
    let mut is_chosen = false;
    let entries = |ui: &mut Ui| {
        for segment in segments {
            is_chosen |= ui.selectable_value(value, segment.value, ui.tr(&segment.label)).clicked();
        }
    };
    super::dropdown::of_width(ui, &label, width, Box::new(entries));
    is_chosen
}

/// The width at which the labels have their usual size, and room around them.
pub fn natural_width<T>(ui: &Ui, segments: &[Segment<T>]) -> f32 {
    USUAL.natural_width(ui, segments)
}

/// Returns true when the value changes. Each segment has the width of its label in bold, so that
/// choosing one moves none.
pub fn show<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    segments: &[Segment<T>],
    width: f32,
) -> bool {
    show_at(ui, value, segments, width, USUAL)
}

fn show_at<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    segments: &[Segment<T>],
    width: f32,
    measure: Measure,
) -> bool {
    let before = *value;
    let (trough, response) = ui.allocate_exact_size(vec2(width, measure.height), Sense::hover());
    ui.painter().rect_filled(trough, size::RADIUS + 1, ui.ink(Ink::Well));
    let room = trough.shrink(RIM);
    let count = segments.len() as f32;
    let labels = Vec::from_iter(segments.iter().map(|segment| ui.tr(&segment.label)));
    let for_text = room.width() - count * space::GAP;
    let font = ui.fitting_font([&*labels.concat()], for_text, bold(measure.font_size));
    let widths = Vec::from_iter(labels.iter().map(|label| ui.text_width(label, font.clone())));
    let padding = (room.width() - widths.iter().sum::<f32>()) / count;
    let mut corner = room.min;
    for (index, segment) in segments.iter().enumerate() {
        let rect = Rect::from_min_size(corner, vec2(widths[index] + padding, room.height()));
        corner = rect.right_top();
        let place = UiBuilder::new().scope_id(response.id.with(index)).max_rect(rect);
        let layout = Layout::centered_and_justified(Direction::TopDown);
        let mut ui = ui.new_child(place.layout(layout));
        if segment.clicked(&mut ui, segment.value == before, font.size) {
            *value = segment.value;
        }
    }
    *value != before
}

impl<T> Segment<T> {
    fn clicked(&self, ui: &mut Ui, is_chosen: bool, size: f32) -> bool {
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.spacing_mut().interact_size = Vec2::ZERO;
        let name = ui.tr(&self.label);
        let face = RichText::new(&name);
        let button = if is_chosen {
            Button::new(face.font(bold(size)).color(ui.ink(Ink::Path)))
        } else {
            let resting = &mut ui.visuals_mut().widgets.inactive;
            resting.weak_bg_fill = Color32::TRANSPARENT;
            resting.bg_stroke = Stroke::new(1.0, Color32::TRANSPARENT);
            Button::new(face.font(FontId::proportional(size)))
        };
        let is_enabled = self.obstacle.is_none();
        let response = ui.add_enabled(is_enabled, button.wrap_mode(egui::TextWrapMode::Extend));
        response.widget_info(|| WidgetInfo::selected(Role::Button, is_enabled, is_chosen, &name));
        match &self.obstacle {
            Some(reason) => response.on_disabled_hover_text(ui.tr(reason)).clicked(),
            None => response.clicked(),
        }
    }
}
