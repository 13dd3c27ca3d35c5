//! The algorithm's own data, under the board.

use egui::{Align2, FontId, Label, Rect, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::panes::PaneContext;
use crate::i18n::joined;
use crate::scene::Ink;
use crate::search::Goal;
use crate::watch::ArrayView;
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, panel};

const CELL: f32 = 23.0;
const INDEX: f32 = 16.0;
const LINE: f32 = 18.0;

impl PaneContext<'_, '_> {
    /// Shows the arrays, the rule and the list of solutions along the foot of a pane.
    /// Returns the room left for the picture above, which would like `picture_height`.
    pub(super) fn show_data(&self, ui: &mut Ui, picture_height: f32) -> Rect {
        const LONGEST_LISTED: usize = 64;
        const TALLEST_LIST: f32 = 9.0 * LINE;
        let Self { board, course, goal, .. } = *self;
        let snapshot = self.shared.snapshot;
        let step_view = &*course.step;
        let is_asking = snapshot.needs.tree.is_asking;
        let pane = ui.available_rect_before_wrap();
        let width = pane.width() - 2.0 * space::PADDING;
        let arrays = if is_asking { step_view.question_arrays() } else { step_view.arrays() };
        let mut height: f32 = arrays.iter().map(height_of).sum();

        let font = FontId::proportional(text::SMALL);
        let ink = ui.ink(if is_asking { Ink::Given } else { Ink::Muted });
        let clue = snapshot.question.as_ref().and_then(|question| question.clue.clone());
        let rule = joined(step_view.rule().into_iter().chain(clue).map(|it| ui.tr(it)), " ");
        let rule = (!rule.is_empty()).then(|| ui.painter().layout(rule, font, ink, width));
        // In a low window the board comes first, unless the rule is needed to answer.
        let rule = rule.filter(|rule| is_asking || height + rule.size().y < 0.42 * pane.height());
        height += rule.as_ref().map_or(0.0, |rule| rule.size().y + space::SNUG);

        let lists = goal != Goal::First
            && !board.problem().has_one_answer
            && board.solution_bytes() <= LONGEST_LISTED;
        let spare = pane.height() - picture_height - height - 2.0 * space::GAP;
        let list_height = if lists { spare.clamp(LINE, TALLEST_LIST) + space::SNUG } else { 0.0 };
        let top = pane.bottom() - space::GAP - height - list_height;
        let foot = pane.with_min_y(top).shrink2(vec2(space::PADDING, 0.0));
        let ui = &mut panel::region(ui, "data", foot);
        ui.spacing_mut().item_spacing.y = 0.0;
        show_arrays(ui, &arrays);
        if let Some(rule) = rule {
            ui.add_space(space::SNUG);
            ui.label(rule);
        }
        if lists {
            let lines = course.latest_solutions.iter().map(|it| board.solution_line(it));
            let total = step_view.counters().solutions;
            show_solutions(ui, &Vec::from_iter(lines), total, list_height - space::SNUG);
        }
        pane.with_max_y(top)
    }
}

/// Shows as many of the latest solutions as fit in `height`. `total` is how many were found.
fn show_solutions(ui: &mut Ui, latest: &[String], total: u64, height: f32) {
    const ELLIPSIS: &str = "… ";
    let font = FontId::monospace(text::NOTE);
    // No-break spaces keep each solution on one line.
    let entries =
        Vec::from_iter(latest.iter().map(|line| format!("[{}] ", line.replace(' ', "\u{a0}"))));
    let widest = entries.iter().map(|entry| ui.text_width(entry, font.clone())).fold(1.0, f32::max);
    let columns =
        ((ui.available_width() - ui.text_width(ELLIPSIS, font.clone())) / widest) as usize;
    let fitting = columns * (height / LINE) as usize;
    let shown = &entries[entries.len().saturating_sub(fitting)..];
    let start = if (shown.len() as u64) < total { ELLIPSIS } else { "" };
    let text = format!("{start}{}", shown.concat().trim_end());
    ui.add_space(space::SNUG);
    ui.add(Label::new(RichText::new(text).font(font).color(ui.ink(Ink::Solution))).wrap());
}

fn height_of(array: &ArrayView) -> f32 {
    if array.first_index.is_some() { INDEX + CELL } else { CELL }
}

fn show_arrays(ui: &mut Ui, arrays: &[ArrayView]) {
    const PADDING: f32 = 22.0;
    let name_width = |array: &ArrayView| ui.text_width(&ui.tr(&array.name), name_font());
    let margin = arrays.iter().map(name_width).fold(0.0, f32::max) + space::GAP;
    // All cells have one width, so that rows which share their indices line up.
    let cells = arrays.iter().flat_map(|array| &array.cells);
    let text_width =
        |cell| ui.text_width(&ui.localizer().format_arg(cell), FontId::monospace(text::BODY));
    let roomy = cells.map(text_width).fold(text::SMALL, f32::max) + PADDING;
    for array in arrays {
        let cell_width = ((ui.available_width() - margin) / array.cells.len() as f32).min(roomy);
        show_array(ui, array, margin, cell_width);
    }
}

fn name_font() -> FontId {
    FontId::monospace(text::NOTE)
}

fn show_array(ui: &mut Ui, array: &ArrayView, margin: f32, width: f32) {
    const SMALLEST: f32 = 5.0;
    let size = vec2(ui.available_width(), height_of(array));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let row = rect.with_min_y(rect.bottom() - CELL);
    let localizer = ui.localizer();
    let name = localizer.tr(&array.name);
    let texts = Vec::from_iter(array.cells.iter().map(|cell| localizer.format_arg(cell)));
    let spoken = format!("{name}: {}", joined(&texts, " "));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken.trim_end()));
    let painter = ui.painter();
    let place = row.left_center() + vec2(margin - space::GAP, 0.0);
    painter.text(place, Align2::RIGHT_CENTER, name, name_font(), ui.ink(Ink::Muted));
    let font_for = |texts: &[String], size| {
        ui.font_within(
            texts.iter().map(String::as_str),
            0.8 * width,
            FontId::monospace(size),
            SMALLEST,
        )
    };
    let font = font_for(&texts, text::BODY);
    let indices =
        array.first_index.map(|first| (0..texts.len()).map(move |at| first.saturating_add(at)));
    let indices = Vec::from_iter(indices.into_iter().flatten().map(|index| index.to_string()));
    let index_font = font_for(&indices, text::CAPTION);
    for (at, text) in texts.into_iter().enumerate() {
        let cell =
            Rect::from_min_size(row.min + vec2(margin + width * at as f32, 0.0), vec2(width, CELL));
        let fill = ui.ink(if array.lit == Some(at) { Ink::Trying } else { Ink::Paper });
        painter.rect(cell, 0, fill, (1.0, ui.ink(Ink::Rule)), StrokeKind::Middle);
        painter.text(cell.center(), Align2::CENTER_CENTER, text, font.clone(), ui.ink(Ink::Given));
        if let Some(index) = indices.get(at) {
            let muted = ui.ink(Ink::Muted);
            painter.text(
                cell.center_top(),
                Align2::CENTER_BOTTOM,
                index,
                index_font.clone(),
                muted,
            );
        }
    }
}
