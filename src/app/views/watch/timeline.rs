//! The timeline: to scale where the end of the search is known, and plainly open where it is not.

use egui::{
    Align2, EventFilter, FontId, Rect, Response, Role, Sense, Shape, Ui, WidgetInfo, pos2, vec2,
};

use crate::i18n::Message;
use crate::message;
use crate::scene::Ink;
use crate::watch::{Length, Timeline};
use crate::widgets::projection::Projection;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{UiExt, keys};

/// The room for the dashes and the arrow after a rail that has no end.
const TAIL: f32 = 44.0;
const HANDLE: f32 = 8.0;

#[derive(Default)]
pub struct TimelineSlider {
    /// The horizon when the handle was grabbed, so that the scale holds still during a drag.
    held_horizon: Option<u64>,
}

/// The step, and what it is out of.
fn caption(timeline: &Timeline, step: u64) -> [Message; 2] {
    let whole = match timeline.length {
        Length::Steps(last) => message!("timeline-of", count = last),
        Length::Measuring => message!("timeline-measuring"),
        Length::OpenEnded => message!("timeline-open"),
    };
    [message!("timeline-step", step = step), whole]
}

impl TimelineSlider {
    /// Takes the rest of the row. Returns the step that the user asks for. In a lesson, the number
    /// of steps and the solutions ahead are hidden, since they would answer its questions.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        timeline: &Timeline,
        step: u64,
        is_in_lesson: bool,
    ) -> Option<u64> {
        let horizon = self.held_horizon.unwrap_or(timeline.horizon()).max(1);
        let (row, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), size::CONTROL), Sense::hover());
        let room = row.with_max_x(Self::write_caption(ui, row, timeline, step, is_in_lesson));
        if room.width() < 2.0 * TAIL {
            return None;
        }
        let response = ui.interact(room, ui.scope_id().with("timeline"), Sense::click_and_drag());
        let name = ui.tr(message!("timeline"));
        response.widget_info(|| WidgetInfo::slider(true, step as f64, &name));
        self.held_horizon = response.is_pointer_button_down_on().then_some(horizon);
        let has_end = matches!(timeline.length, Length::Steps(_));
        let mut rail = room.shrink2(vec2(HANDLE + space::GAP, 12.0));
        if !has_end {
            rail.max.x -= TAIL;
            paint_tail(ui, rail, horizon);
        }
        let step = step.min(horizon);
        let last_marked = if is_in_lesson { step } else { horizon };
        mark_solutions(ui, rail, timeline, last_marked, horizon);
        paint_rail(ui, rail, step, horizon);
        let response = match timeline.length {
            Length::OpenEnded => response
                .on_hover_text(ui.tr(message!("timeline-why-open", count = timeline.explored))),
            _ => response,
        };
        by_keys(ui, &response, step, horizon).or_else(|| by_pointer(&response, rail, horizon))
    }

    /// Writes the caption at the right of the row, in room that does not depend on the step.
    /// Returns the left edge of that room.
    fn write_caption(
        ui: &Ui,
        row: Rect,
        timeline: &Timeline,
        step: u64,
        is_in_lesson: bool,
    ) -> f32 {
        const LEAST: f32 = 112.0;
        if Projection::is_on(ui) {
            return row.right();
        }
        let font = FontId::proportional(text::SMALL);
        let widest = caption(timeline, timeline.horizon())
            .map(|line| ui.text_width(&ui.tr(line), font.clone()));
        let room = row.with_min_x(row.right() - widest[0].max(widest[1]).max(LEAST) - space::GAP);
        let [first, mut second] = caption(timeline, step).map(|line| ui.tr(line));
        if is_in_lesson {
            second.clear();
        }
        let line = format!("{first} {second}");
        let response = ui.interact(room, ui.scope_id().with("step"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &line));
        let has_one_line = second.is_empty() || matches!(timeline.length, Length::Steps(..100));
        let text = if has_one_line { line.clone() } else { format!("{first}\n{second}") };
        ui.painter().text(room.left_center(), Align2::LEFT_CENTER, text, font, ui.ink(Ink::Muted));
        room.left()
    }
}

fn mark_solutions(ui: &Ui, rail: Rect, timeline: &Timeline, last_marked: u64, horizon: u64) {
    for &mark in timeline.solutions.iter().filter(|&&mark| mark <= last_marked) {
        let tick = rail.top() - 10.0..=rail.top() - 2.0;
        ui.painter().vline(x_of(rail, mark, horizon), tick, (2.5, ui.ink(Ink::Solution)));
    }
}

fn x_of(rail: Rect, step: u64, horizon: u64) -> f32 {
    egui::lerp(rail.x_range(), step as f32 / horizon as f32)
}

fn paint_rail(ui: &Ui, rail: Rect, step: u64, horizon: u64) {
    let painter = ui.painter();
    let x = x_of(rail, step, horizon);
    painter.rect_filled(rail, 3, ui.ink(Ink::Rule));
    painter.rect_filled(rail.with_max_x(x), 3, ui.ink(Ink::Path));
    let handle = pos2(x, rail.center().y);
    painter.circle(handle, HANDLE, ui.ink(Ink::Paper), (3.0, ui.ink(Ink::Path)));
}

/// Numbers the end of the rail, and shows that the search goes on past it.
fn paint_tail(ui: &Ui, rail: Rect, horizon: u64) {
    let painter = ui.painter();
    let muted = ui.ink(Ink::Muted);
    let from = rail.right_center();
    let tip = from + vec2(TAIL, 0.0);
    painter.extend(Shape::dashed_line(
        &[from + vec2(4.0, 0.0), tip - vec2(6.0, 0.0)],
        (2.0, muted),
        5.0,
        4.0,
    ));
    painter.line(vec![tip + vec2(-6.0, -5.0), tip, tip + vec2(-6.0, 5.0)], (2.0, muted));
    let number = ui.localizer().number(horizon);
    painter.text(rail.max, Align2::RIGHT_TOP, number, FontId::proportional(text::CAPTION), muted);
}

fn by_keys(ui: &Ui, response: &Response, step: u64, horizon: u64) -> Option<u64> {
    const NOTCHES: u64 = 50;
    if !response.has_focus() {
        return None;
    }
    let arrows = EventFilter { horizontal_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let directions = keys::pressed(ui).into_iter().filter_map(keys::direction);
    let notches: f32 = directions.map(|direction| direction.x).sum();
    let wanted = step.saturating_add_signed(notches as i64 * horizon.div_ceil(NOTCHES) as i64);
    (wanted != step).then_some(wanted.min(horizon))
}

fn by_pointer(response: &Response, rail: Rect, horizon: u64) -> Option<u64> {
    let moved = response.clicked() || response.drag_started() || response.drag_delta().x != 0.0;
    let pointer = response.interact_pointer_pos().filter(|_| moved)?;
    let share = f64::from(egui::remap_clamp(pointer.x, rail.x_range(), 0.0..=1.0));
    Some((share * horizon as f64).round() as u64)
}
