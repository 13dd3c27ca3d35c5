//! The algorithm's own data, under the board.

use egui::{Align2, FontId, Frame, Label, Margin, Panel, RichText, Sense, StrokeKind, Ui, vec2};

use crate::model::Problem;
use crate::scene::Ink;
use crate::search::Goal;
use crate::watch::ArrayView;
use crate::widgets::UiExt;
use crate::widgets::tokens::text;
use crate::worker::watching::Snapshot;

/// The arrays, and the list of solutions, along the foot of the pane.
pub fn show<P: Problem>(ui: &mut Ui, board: &P, snapshot: &Snapshot<P::Solution>, goal: Goal) {
    const ROW: f32 = 25.0;
    const LONGEST_LISTED: usize = 64;
    let arrays = snapshot.step_view.arrays();
    let lists =
        goal != Goal::First && !P::HAS_ONE_ANSWER && board.solution_bytes() <= LONGEST_LISTED;
    // A flat picture leaves room for a longer list.
    let extent = board.extent(&Default::default());
    let spare = ui.available_height() - ui.available_width() / extent.aspect_ratio();
    let list_height =
        if lists { (spare - ROW * (arrays.len() as f32 + 1.0)).clamp(ROW, 230.0) } else { 0.0 };
    let height = ROW * arrays.len() as f32 + list_height;
    if height == 0.0 {
        return;
    }
    let panel = Panel::bottom("data").exact_size(height + 8.0).show_separator_line(false);
    panel.frame(Frame::new().inner_margin(Margin::symmetric(12, 0))).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for array in &arrays {
            show_array(ui, array, ROW);
        }
        if lists {
            let lines =
                snapshot.latest_solutions.iter().map(|solution| board.solution_line(solution));
            let total = snapshot.step_view.counters().solutions;
            show_solutions(ui, &Vec::from_iter(lines), total, list_height);
        }
    });
}

/// As many of the latest solutions as fit in `height`. `total` is how many were found.
fn show_solutions(ui: &mut Ui, latest: &[String], total: u64, height: f32) {
    const LINE: f32 = 18.0;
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
    ui.add_space(4.0);
    ui.add(Label::new(RichText::new(text).font(font).color(ui.ink(Ink::Solution))).wrap());
}

fn show_array(ui: &mut Ui, array: &ArrayView, height: f32) {
    const NAME: f32 = 92.0;
    const PADDING: f32 = 18.0;
    const SMALLEST: f32 = 6.0;
    const LARGEST: f32 = 14.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let painter = ui.painter();
    let localizer = ui.localizer();
    let name = localizer.tr(&array.name);
    painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        name,
        FontId::monospace(text::SMALL),
        ui.ink(Ink::Muted),
    );
    let texts: Vec<String> = array.cells.iter().map(|cell| localizer.format_arg(cell)).collect();
    let widths = texts.iter().map(|text| ui.text_width(text, FontId::monospace(LARGEST)));
    let roomy = widths.fold(0.0, f32::max) + PADDING;
    let width = ((rect.width() - NAME) / texts.len() as f32).min(roomy);
    let font = ui.font_within(
        texts.iter().map(String::as_str),
        0.9 * width,
        FontId::monospace(LARGEST),
        SMALLEST,
    );
    for (index, text) in texts.into_iter().enumerate() {
        let corner = rect.min + vec2(NAME + width * index as f32, 2.0);
        let cell = egui::Rect::from_min_size(corner, vec2(width, height - 4.0));
        let fill = ui.ink(if array.lit == Some(index) { Ink::Trying } else { Ink::Paper });
        painter.rect(cell, 0, fill, (1.0, ui.ink(Ink::Rule)), StrokeKind::Middle);
        painter.text(cell.center(), Align2::CENTER_CENTER, text, font.clone(), ui.ink(Ink::Given));
    }
}
