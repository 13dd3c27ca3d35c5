//! The trace table, which can take the place of the stack.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::engine::Target;
use crate::i18n::{Localizer, joined};
use crate::message;
use crate::scene::Ink;
use crate::watch::{Seek, Trace, TraceRow};
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, panel};

const ROW: f32 = 19.0;
/// In characters. The calls of a deeper tree are not indented, to leave room for their text.
const DEEPEST_INDENT: usize = 4;

type Cells = [String; 4];

#[derive(Default)]
pub struct TraceTable {
    /// The step at which the table was last scrolled to its end.
    followed: Option<u64>,
}

/// The left edge of each column, from that of the table.
struct Columns {
    font: FontId,
    lefts: [f32; 4],
}

impl TraceTable {
    /// Returns the move to a call that is clicked.
    pub fn show(&mut self, ui: &mut Ui, trace: &Trace, step: u64) -> Option<Seek> {
        let room = ui.available_rect_before_wrap().shrink2(vec2(space::GAP, 0.0));
        let ui = &mut panel::region(ui, "trace", room.with_max_y(room.bottom() - space::SNUG));
        ui.spacing_mut().item_spacing.y = 0.0;
        let localizer = ui.localizer();
        let is_shallow = trace.rows.iter().all(|row| row.depth <= DEEPEST_INDENT);
        let cells =
            |row: &TraceRow| cells_of(row, if is_shallow { row.depth } else { 0 }, localizer);
        let titles = [
            message!("sheet-number"),
            message!("trace-call"),
            message!("trace-choice"),
            message!("trace-result"),
        ]
        .map(|title| localizer.tr(title));
        let latest = trace.rows.iter().rev().take(30).map(cells);
        let columns = Columns::fitting(ui, &Vec::from_iter(latest.chain([titles.clone()])));
        columns.row(ui, &titles, Ink::Muted, Sense::hover());
        let has_earlier = usize::from(trace.earlier() > 0);
        let count = has_earlier + trace.rows.len();
        let mut area = panel::scroll_area().min_scrolled_height(0.0);
        if !trace.rows.is_empty() && self.followed.replace(step) != Some(step) {
            area =
                area.vertical_scroll_offset((count as f32 * ROW - ui.available_height()).max(0.0));
        }
        let mut asked = None;
        area.show_rows(ui, ROW, count, |ui, indices| {
            for index in indices {
                let Some(row) = index.checked_sub(has_earlier).map(|index| &trace.rows[index])
                else {
                    let earlier = ui.tr(message!("trace-earlier", count = trace.earlier()));
                    let cells = [earlier, String::new(), String::new(), String::new()];
                    columns.row(ui, &cells, Ink::Muted, Sense::hover());
                    continue;
                };
                let ink = if row.result.is_none() { Ink::Path } else { Ink::Given };
                if columns.row(ui, &cells(row), ink, Sense::CLICK) {
                    asked = Some(Seek::To(Target::Step(row.entered)));
                }
            }
        });
        asked
    }
}

fn cells_of(row: &TraceRow, indent: usize, localizer: Localizer) -> Cells {
    let code = Localizer { language: localizer.language, ..Localizer::default() };
    [
        localizer.number(row.number),
        " ".repeat(indent) + &code.tr(&row.heading),
        row.choice.as_ref().map(|choice| localizer.format_arg(choice)).unwrap_or_default(),
        localizer.tr(row.result.as_ref().unwrap_or(&message!("legend-open"))),
    ]
}

impl Columns {
    fn fitting(ui: &Ui, rows: &[Cells]) -> Self {
        /// In characters. The result has room for its longest words, so that it stays put.
        const LEAST: [usize; 4] = [2, 0, 0, 13];
        const SMALLEST: f32 = 7.0;
        let widths: [usize; 4] = std::array::from_fn(|column| {
            let lengths = rows.iter().map(|row| row[column].chars().count());
            lengths.fold(LEAST[column], usize::max) + 1
        });
        let line = "0".repeat(widths.iter().sum());
        let font =
            ui.font_within([&*line], ui.available_width(), FontId::monospace(text::NOTE), SMALLEST);
        let unit = ui.available_width() / line.len() as f32;
        let lefts =
            std::array::from_fn(|column| widths[..column].iter().sum::<usize>() as f32 * unit);
        Self { font, lefts }
    }

    /// True when it is clicked.
    fn row(&self, ui: &mut Ui, cells: &Cells, ink: Ink, sense: Sense) -> bool {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), sense);
        let name = joined(cells.iter().map(|cell| cell.trim()), " ");
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name.trim_end()));
        if response.hovered() && sense.senses_click() {
            ui.painter().rect_filled(rect, 0, ui.ink(Ink::PathTint));
        }
        let rule = Rect::from_min_max(rect.left_bottom() - vec2(0.0, 0.5), rect.max);
        ui.painter().rect_filled(rule, 0, ui.ink(Ink::Rule));
        for (cell, left) in cells.iter().zip(self.lefts) {
            let place = pos2(rect.left() + left, rect.center().y);
            ui.painter().text(place, Align2::LEFT_CENTER, cell, self.font.clone(), ui.ink(ink));
        }
        response.clicked()
    }
}
