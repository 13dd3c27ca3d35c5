//! The call stack, the current call on top.

use std::ops::RangeInclusive;

use egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::i18n::Localizer;
use crate::message;
use crate::scene::Ink;
use crate::watch::{Call, StepView};
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{UiExt, keys, panel};

const GAP: f32 = 2.0;
const TWO_LINES: f32 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum FrameStatus {
    /// The call has just left the stack, and is shown above it for this one step.
    Ended,
    /// The call has just been made by the one under it.
    Begun,
    /// The call has run the yellow lines of the code.
    Running,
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
    has_two_lines: bool,
    height: f32,
}

pub fn show(ui: &mut Ui, step_view: &dyn StepView, focus: &mut Option<usize>) {
    // The stack's numbers follow the code, which counts from 0.
    let localizer = Localizer { language: ui.localizer().language, ..Localizer::default() };
    let count = step_view.calls() + usize::from(step_view.ended().is_some());
    let row_at = |from_top: usize| Row::at(step_view, count - 1 - from_top, localizer);
    let room = ui.available_rect_before_wrap().shrink2(vec2(space::SNUG, 0.0));
    let ui = &mut panel::region(ui, "stack", room.with_max_y(room.bottom() - space::SNUG));
    let format = Format::fitting(ui, &Vec::from_iter((0..count.min(3)).map(row_at)), count);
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
    /// Chooses a format for `count` rows, of which `rows` are the topmost.
    fn fitting(ui: &Ui, rows: &[Row], count: usize) -> Self {
        let room = ui.available_width() - 2.0 * space::GAP;
        let lines =
            Vec::from_iter(rows.iter().map(|row| format!("{}  {}", row.heading, row.variables)));
        let largest = FontId::monospace(text::NOTE);
        let font = ui.font_within(lines.iter().map(String::as_str), room, largest, 1.0);
        if font.size >= 11.0 {
            let height = row_height(ui, count, 17.0..=25.0);
            return Self { font, has_two_lines: false, height };
        }
        let parts = rows.iter().flat_map(|row| [&*row.heading, &*row.variables]);
        let font = ui.font_within(parts, room, FontId::monospace(text::SMALL), text::TINY);
        let has_two_lines = rows.iter().any(|row| !row.variables.is_empty());
        let heights = if has_two_lines { 32.0..=36.0 } else { 17.0..=25.0 };
        Self { font, has_two_lines, height: row_height(ui, count, heights) }
    }
}

/// Rows get lower so that all of them are seen. Failing that, no row is cut in two.
fn row_height(ui: &Ui, count: usize, heights: RangeInclusive<f32>) -> f32 {
    let room = ui.available_height() + GAP;
    let most_rows = (room / (heights.start() + GAP)).floor();
    let rows = most_rows.min(count as f32).max(1.0);
    (room / rows - GAP - 0.1).clamp(*heights.start(), *heights.end())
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
            0 if step_view.begins_call() => FrameStatus::Begun,
            1 if step_view.begins_call() => FrameStatus::Running,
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
            FrameStatus::Ended | FrameStatus::Begun => Ink::PathShade,
            FrameStatus::Running => Ink::Trying,
            FrameStatus::Waiting => Ink::Backdrop,
        };
        let edge = match self.state {
            _ if is_picked => Stroke::new(2.0, ui.ink(Ink::Given)),
            FrameStatus::Ended => Stroke::new(1.0, ui.ink(Ink::Path)),
            _ if response.hovered() => Stroke::new(1.0, ui.ink(Ink::Path)),
            _ => Stroke::NONE,
        };
        ui.painter().rect(rect, size::RADIUS - 2, ui.ink(fill), edge, StrokeKind::Inside);
        let room =
            Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * space::GAP, TWO_LINES));
        self.write(ui, room, format);
        response.clicked()
    }

    fn write(&self, ui: &Ui, room: Rect, format: &Format) {
        let [first, second] = if format.has_two_lines {
            [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM]
        } else {
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER]
        };
        for (align, text) in [(first, &self.heading), (second, &self.variables)] {
            let place = align.pos_in_rect(&room);
            ui.painter().text(place, align, text, format.font.clone(), ui.ink(Ink::Given));
        }
    }
}
