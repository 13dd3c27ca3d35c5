//! The algorithm's own data, under the board.

use std::ops::Range;

use egui::{Align2, FontId, Label, Rect, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::super::needs::is_crowded;
use super::panes::PaneContext;
use crate::i18n::joined;
use crate::scene::Ink;
use crate::search::Goal;
use crate::watch::{ArrayView, Pane};
use crate::widgets::projection::Projection;
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, panel};

const CELL: f32 = 23.0;
const INDEX: f32 = 16.0;
const LINE: f32 = 18.0;

impl PaneContext<'_, '_> {
    /// On the stage, a board that is crowded or alone has all the height, unless a question needs
    /// the arrays.
    fn arrays(&self, ui: &Ui) -> Vec<ArrayView> {
        let is_alone =
            [Pane::Tree, Pane::Code].iter().all(|it| self.app.watch.hidden_panes.contains(it));
        match self.practice {
            Some(_) => self.course.step.question_arrays(),
            None if Projection::is_on(ui) && (is_alone || is_crowded(self.extent())) => Vec::new(),
            None => self.course.step.arrays(),
        }
    }

    /// The rule, and the clue of Practise. The stage has those in its caption, and leaves the rule
    /// to the teacher unless it tells what a hand-made tree means.
    fn rule(&self, ui: &Ui) -> String {
        let snapshot = self.shared.snapshot;
        let is_projected = Projection::is_on(ui);
        let is_told = !is_projected || (snapshot.has_given_tree && self.practice.is_none());
        let rule = self.course.step.rule().filter(|_| is_told);
        let clue =
            snapshot.question.as_ref().and_then(|it| it.clue.clone()).filter(|_| !is_projected);
        joined(rule.into_iter().chain(clue).map(|it| ui.tr(it)), " ")
    }

    fn lists_solutions(&self) -> bool {
        const LONGEST_LISTED: usize = 64;
        self.goal != Goal::First
            && !self.board.problem().has_one_answer
            && self.board.solution_bytes() <= LONGEST_LISTED
    }

    /// About how high the data is, whatever the step.
    pub(super) fn data_height(&self, ui: &Ui) -> f32 {
        let rule_lines = match self.practice {
            _ if self.rule(ui).is_empty() => 0.0,
            Some(_) => 4.0,
            None if self.shared.snapshot.has_given_tree => 1.0,
            None => 2.0,
        };
        let list_lines = if self.lists_solutions() { 1.3 } else { 0.0 };
        let arrays: f32 = self.arrays(ui).iter().map(height_of).sum();
        arrays + (rule_lines + list_lines) * LINE + space::GAP
    }

    /// Shows the arrays, the rule and the list of solutions along the foot of a pane.
    /// Returns the room left for the picture above, which would like `picture_height`.
    pub(super) fn show_data(&self, ui: &mut Ui, picture_height: f32) -> Rect {
        const TALLEST_LIST: f32 = 9.0 * LINE;
        let Self { board, course, .. } = *self;
        let snapshot = self.shared.snapshot;
        let step_view = &*course.step;
        let is_asking = snapshot.needs.tree.is_asking;
        let pane = ui.available_rect_before_wrap();
        let width = pane.width() - 2.0 * space::PADDING;
        let arrays = self.arrays(ui);
        let mut height: f32 = arrays.iter().map(height_of).sum();

        let font = FontId::proportional(text::SMALL);
        let ink = ui.ink(if is_asking { Ink::Given } else { Ink::Muted });
        let rule = self.rule(ui);
        let rule = (!rule.is_empty()).then(|| ui.painter().layout(rule, font, ink, width));
        // In a low window the board comes first, unless the rule is needed to answer.
        let rule = rule.filter(|rule| is_asking || height + rule.size().y < 0.42 * pane.height());
        height += rule.as_ref().map_or(0.0, |rule| rule.size().y + space::SNUG);

        let lists = self.lists_solutions();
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
    const ROOMY: f32 = 22.0;
    const TIGHT: f32 = 5.0;
    let name_width = |array: &ArrayView| ui.text_width(&ui.tr(&array.name), name_font());
    let margin = arrays.iter().map(name_width).fold(0.0, f32::max) + space::GAP;
    // All cells have one width, so that rows which share their indices line up.
    let texts =
        arrays.iter().flat_map(|array| &array.cells).map(|it| ui.localizer().format_arg(it));
    let last_index =
        |array: &ArrayView| array.first_index?.checked_add(array.cells.len().checked_sub(1)?);
    let indices = arrays.iter().filter_map(last_index).map(|index| index.to_string());
    let widths = texts.chain(indices).map(|text| ui.text_width(&text, name_font()));
    let widest = widths.fold(text::LEAST, f32::max);
    let room = ui.available_width() - margin;
    let lit = arrays.iter().find_map(|array| array.lit);
    for array in arrays {
        let count = array.cells.len();
        let width = (room / count as f32).clamp(widest + TIGHT, widest + ROOMY);
        // An array that is too long shows the cells around the one that the step is about.
        let fitting = ((room / width + 0.01) as usize).min(count);
        let middle = array.lit.or(lit).unwrap_or(0);
        let first = middle.saturating_sub(fitting / 2).min(count - fitting);
        show_array(ui, array, margin, width, first..first + fitting);
    }
}

fn name_font() -> FontId {
    FontId::monospace(text::NOTE)
}

fn show_array(ui: &mut Ui, array: &ArrayView, margin: f32, width: f32, shown: Range<usize>) {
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
    for (column, at) in shown.clone().enumerate() {
        let corner = row.min + vec2(margin + width * column as f32, 0.0);
        let cell = Rect::from_min_size(corner, vec2(width, CELL));
        let goes_on =
            (at == shown.start && at > 0) || (at + 1 == shown.end && at + 1 < texts.len());
        if goes_on {
            painter.text(
                cell.center(),
                Align2::CENTER_CENTER,
                '…',
                name_font(),
                ui.ink(Ink::Muted),
            );
            continue;
        }
        let fill = ui.ink(if array.lit == Some(at) { Ink::Trying } else { Ink::Paper });
        painter.rect(cell, 0, fill, (1.0, ui.ink(Ink::Rule)), StrokeKind::Middle);
        painter.text(
            cell.center(),
            Align2::CENTER_CENTER,
            &texts[at],
            name_font(),
            ui.ink(Ink::Given),
        );
        if let Some(first) = array.first_index {
            let font = FontId::monospace(text::LEAST);
            let index = first.saturating_add(at);
            painter.text(cell.center_top(), Align2::CENTER_BOTTOM, index, font, ui.ink(Ink::Muted));
        }
    }
}
