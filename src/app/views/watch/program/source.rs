//! A program's own code, whole, with the lines of the step in sight.

use egui::{ScrollArea, Shape, Stroke, Ui, vec2};

use super::super::code::{GUTTER, LINE_HEIGHT, coloured, font_size, show_line};
use super::super::header::header;
use super::super::layout::Need;
use super::super::needs::{self, letter_width};
use super::LineMark;
use super::source_rows::SourceRows;
use crate::document::Fingerprint;
use crate::message;
use crate::program::Source;
use crate::program::replay::Lines;
use crate::scene::Ink;
use crate::widgets::tokens::space;
use crate::widgets::{UiExt, panel};

/// The longest line, in characters, for which the pane asks for room. A longer line wraps.
const WIDEST_FITTED: usize = 80;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Highlights {
    pub lines: Lines,
    pub mark: Option<LineMark>,
    /// Whether that line is right, and one is missing after it.
    pub is_missing: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Followed {
    highlights: Highlights,
    height: f32,
    row_height: f32,
}

/// The wrapped rows, kept from frame to frame because a file may have thousands of lines.
struct Cut {
    source: Fingerprint,
    columns: usize,
    rows: SourceRows,
}

#[derive(Default)]
pub struct SourcePane {
    /// What the pane last scrolled itself for. The user may scroll until it changes.
    followed: Option<Followed>,
    offset: f32,
    cut: Option<Cut>,
}

impl Highlights {
    fn ink_of(self, line: u32) -> Option<Ink> {
        let mark = self.mark.filter(|mark| mark.line == line && !self.is_missing);
        match Some(line) {
            _ if mark.is_some() => mark.map(LineMark::ink),
            line if line == self.lines.running => Some(Ink::Trying),
            line if line == self.lines.calling => Some(Ink::PathShade),
            _ => None,
        }
    }
}

fn columns_of(source: &Source) -> usize {
    let length = |line: &String| line.trim_end().chars().count() + 3 * line.matches('\t').count();
    let lengths = source.lines().iter().map(length);
    lengths.filter(|&length| length <= WIDEST_FITTED).max().unwrap_or(WIDEST_FITTED) + 1
}

/// About how many rows the code takes, once its longest lines are wrapped.
fn rows_of(source: &Source, columns: usize) -> usize {
    source.lines().iter().map(|line| 1 + line.trim_end().chars().count() / columns).sum()
}

/// Draws a rule under the last row, with a wedge in the `gutter`, where a line is to be inserted.
fn mark_missing_line(ui: &Ui, gutter: f32) {
    let ink = ui.ink(Ink::Refused);
    let tip = ui.cursor().left_top() + vec2(gutter + space::PADDING, 0.0);
    let wedge = vec![tip, tip + vec2(-12.0, 6.0), tip + vec2(-12.0, -6.0)];
    ui.painter().add(Shape::convex_polygon(wedge, ink, Stroke::NONE));
    ui.painter().hline(tip.x..=ui.max_rect().right(), tip.y, (2.5, ink));
}

impl SourcePane {
    pub fn need(ui: &Ui, source: &Source) -> Need {
        /// A longer program scrolls in any pane, and must not take the others' room in trying.
        const MOST_LINES: usize = 30;
        let columns = columns_of(source);
        needs::code(ui, columns, rows_of(source, columns).min(MOST_LINES), 0.0)
    }

    /// `function` is the name to pick out.
    pub fn show(&mut self, ui: &mut Ui, source: &Source, function: &str, highlights: Highlights) {
        ui.shrink_clip_rect(ui.max_rect());
        header(ui, highlights.mark.map_or(message!("run-code"), LineMark::title), 0.0, |_| {});
        let height = ui.available_height() - space::TIGHT;
        let widest = columns_of(source);
        let size = font_size(ui, widest, rows_of(source, widest));
        let row_height = size * LINE_HEIGHT;
        let letter = letter_width(ui, size);
        let columns = ((ui.available_width() - space::GAP - GUTTER * size) / letter) as usize;
        self.cut.take_if(|cut| cut.source != source.fingerprint || cut.columns != columns);
        let Cut { rows, .. } = self.cut.get_or_insert_with(|| {
            self.followed = None;
            Cut { source: source.fingerprint, columns, rows: SourceRows::new(source, columns) }
        });

        let followed = Followed { highlights, height, row_height };
        let has_moved = self.followed.replace(followed) != Some(followed);
        if has_moved {
            ui.ctx().request_repaint();
            let furthest = (rows.rows.len() as f32 * row_height - height).max(0.0);
            self.offset = followed.offset_nearest(self.offset, rows).min(furthest);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::new([rows.overflows, true]).auto_shrink(false).max_height(height);
        let area = area.min_scrolled_height(0.0).vertical_scroll_offset(self.offset);
        let is_steered = panel::is_steered(ui);
        let shown = area.show_rows(ui, row_height, rows.rows.len(), |ui, in_sight| {
            for row in &rows.rows[in_sight] {
                let mut code = coloured(ui, rows.tokens(row, function), size);
                if let Some(first) = code.sections.first_mut() {
                    first.leading_space = row.indent as f32 * letter;
                }
                show_line(ui, code, row.number(), highlights.ink_of(row.line), size);
                if highlights.is_missing
                    && highlights.mark.is_some_and(|mark| mark.line == row.line)
                {
                    mark_missing_line(ui, GUTTER * size);
                }
            }
        });
        // For some frames after the pane has changed, egui pulls the offset back within its old
        // bounds. So only a move of the user's own is kept.
        if is_steered && !has_moved {
            self.offset = shown.state.clamped_offset().y;
        }
    }
}

impl Followed {
    /// The offset nearest to `present` that shows the lit lines, and as much of the function as
    /// fits. If the lit lines are far apart, the marked one wins, then the running line.
    fn offset_nearest(self, present: f32, rows: &SourceRows) -> f32 {
        let Self { highlights: Highlights { lines, mark, .. }, height, row_height } = self;
        let showing = |margin: f32| {
            move |offset: f32, line: u32| {
                let rows = rows.of_line(line);
                let [top, bottom] = [rows.start, rows.end].map(|row| row as f32 * row_height);
                offset.max(bottom + margin - height).min(top - margin).max(0.0)
            }
        };
        let offset = lines.function.into_iter().flatten().rev().fold(present, showing(0.0));
        let lit = [lines.running, lines.calling, mark.map(|mark| mark.line)].into_iter().flatten();
        lit.fold(offset, showing(row_height))
    }
}
