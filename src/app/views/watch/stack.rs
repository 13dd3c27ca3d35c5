//! The call stack, the current call on top.

use egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::needs::letter_width;
use crate::i18n::{Localizer, shortened};
use crate::message;
use crate::scene::Ink;
use crate::watch::{Call, Measures, StepView, without_names};
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{UiExt, keys, panel, resting_pointer};

const GAP: f32 = 2.0;
const TWO_LINES: f32 = 32.0;
/// The least distance from one row to the next.
pub const LEAST_PITCH: f32 = 21.0;
/// The least number of spaces between a call and its variables.
pub const BETWEEN: usize = 2;
/// What the pane takes around its rows' text.
pub const SURROUND: Vec2 = vec2(2.0 * (space::SNUG + space::GAP), space::SNUG);

#[derive(Clone, Copy, PartialEq, Eq)]
enum FrameStatus {
    /// The call has just left the stack, and is shown above it for this one step.
    Ended,
    Running,
    /// The call above this one has just begun or ended.
    Calling,
    Waiting,
}

struct Row {
    depth: usize,
    state: FrameStatus,
    heading: String,
    variables: String,
}

/// How all the rows are written.
#[derive(Clone)]
struct Format {
    font: FontId,
    /// How many characters a line holds.
    columns: usize,
    has_two_lines: bool,
    height: f32,
}

pub fn show(ui: &mut Ui, step_view: &dyn StepView, measures: &Measures, focus: &mut Option<usize>) {
    // The stack's numbers follow the code, which counts from 0.
    let localizer = Localizer::of(ui.localizer().language);
    let count = step_view.calls() + usize::from(step_view.ended().is_some());
    let row_at = |from_top: usize| Row::at(step_view, count - 1 - from_top, localizer);
    let room = ui.available_rect_before_wrap().shrink2(vec2(space::SNUG, 0.0));
    let ui = &mut panel::region(ui, "stack", room.with_max_y(room.bottom() - space::SNUG));
    let format = Format::fitting(ui, measures);
    ui.spacing_mut().item_spacing.y = GAP;
    let area = panel::scroll_area().min_scrolled_height(0.0);
    area.show_rows(ui, format.height, count, |ui, rows| {
        for row in rows.map(row_at) {
            let is_picked = *focus == Some(row.depth);
            if row.clicked(ui, &format, is_picked) {
                *focus = (!is_picked).then_some(row.depth);
            }
        }
        keys::scroll_to_focus(ui);
    });
}

impl Format {
    /// The format for the whole run, so that no row changes size as calls come and go.
    fn fitting(ui: &Ui, measures: &Measures) -> Self {
        const ROOMY_PITCH: f32 = 27.0;
        let columns_at = |size: f32| {
            ((ui.available_width() - 2.0 * space::GAP) / letter_width(ui, size)) as usize
        };
        let longest = measures.heading + BETWEEN + measures.variables;
        let size = if columns_at(text::NOTE) >= longest { text::NOTE } else { text::LEAST };
        let room = ui.available_height() + GAP;
        let pitch = room / measures.stack_height as f32;
        let tall_pitch = TWO_LINES + 2.0 * GAP;
        let has_two_lines =
            measures.variables > 0 && columns_at(size) < longest && pitch >= tall_pitch;
        let pitch = if has_two_lines { tall_pitch } else { pitch.clamp(LEAST_PITCH, ROOMY_PITCH) };
        let font = FontId::monospace(size);
        Self { font, columns: columns_at(size), has_two_lines, height: pitch.floor() - GAP }
    }
}

/// A call in no more than `columns` characters. Its arguments lose their names before their values.
pub fn abridged(call: &str, columns: usize) -> String {
    let fits = |text: &str| text.chars().count() <= columns;
    if fits(call) {
        return call.to_owned();
    }
    let bare = without_names(call);
    if fits(&bare) { bare } else { shortened(&bare, columns.saturating_sub(1)) }
}

impl Row {
    fn at(step_view: &dyn StepView, depth: usize, localizer: Localizer) -> Self {
        if let Some(call) = step_view.ended().filter(|_| depth == step_view.calls()) {
            let variables = localizer.tr(message!("stack-ends", result = call.result));
            return Self {
                depth,
                state: FrameStatus::Ended,
                heading: localizer.tr(call.heading),
                variables,
            };
        }
        let Call { heading, variables } = step_view.call(depth);
        let variables = variables.map(|variables| localizer.tr(&variables)).unwrap_or_default();
        let state = match step_view.calls() - 1 - depth {
            0 if step_view.ended().is_some() => FrameStatus::Calling,
            1 if step_view.begins_call() => FrameStatus::Calling,
            0 => FrameStatus::Running,
            _ => FrameStatus::Waiting,
        };
        Self { depth, state, heading: localizer.tr(&heading), variables }
    }

    fn clicked(&self, ui: &mut Ui, format: &Format, is_picked: bool) -> bool {
        let has_ended = self.state == FrameStatus::Ended;
        let sense = if has_ended { Sense::hover() } else { Sense::click() };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), format.height), sense);
        let role = if has_ended { Role::Label } else { Role::Button };
        let name = format!("{} {}", self.heading, self.variables);
        response.widget_info(|| WidgetInfo::selected(role, true, is_picked, name.trim_end()));
        // A call has the colour of the lines of code that it has just run.
        let fill = match self.state {
            FrameStatus::Ended | FrameStatus::Running => Ink::Trying,
            FrameStatus::Calling => Ink::PathShade,
            FrameStatus::Waiting => Ink::Backdrop,
        };
        let edge = match self.state {
            _ if is_picked => Stroke::new(2.0, ui.ink(Ink::Given)),
            FrameStatus::Ended => Stroke::new(1.0, ui.ink(Ink::Path)),
            _ if response.hovered() && !resting_pointer::is_resting(ui.ctx()) => {
                Stroke::new(1.0, ui.ink(Ink::Path))
            }
            _ => Stroke::NONE,
        };
        ui.painter().rect(rect, size::RADIUS - 2, ui.ink(fill), edge, StrokeKind::Inside);
        let room =
            Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * space::GAP, TWO_LINES));
        let is_abridged = self.write(ui, room, format);
        if is_abridged { response.on_hover_text(name) } else { response }.clicked()
    }

    /// Returns true if the row had to be abridged.
    fn write(&self, ui: &Ui, room: Rect, format: &Format) -> bool {
        let columns = format.columns;
        let length = |text: &str| text.chars().count();
        let [heading, variables] = if format.has_two_lines || self.variables.is_empty() {
            [&self.heading, &self.variables].map(|text| abridged(text, columns))
        } else {
            let for_both = columns.saturating_sub(BETWEEN);
            let is_tight = length(&self.heading) + length(&self.variables) > for_both;
            let variables =
                if is_tight { self.variables.replace(" = ", "=") } else { self.variables.clone() };
            let heading = abridged(&self.heading, for_both - length(&variables).min(for_both / 2));
            let variables = abridged(&variables, for_both.saturating_sub(length(&heading)));
            [heading, variables]
        };
        let [first, second] = if format.has_two_lines {
            [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM]
        } else {
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER]
        };
        for (align, text) in [(first, &heading), (second, &variables)] {
            let place = align.pos_in_rect(&room);
            ui.painter().text(place, align, text, format.font.clone(), ui.ink(Ink::Given));
        }
        heading != self.heading || variables != self.variables
    }
}
