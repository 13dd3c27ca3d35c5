//! The trace table, which can take the place of the stack.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::needs::letter_width;
use super::stack::abridged;
use crate::engine::Target;
use crate::i18n::{Localizer, joined};
use crate::message;
use crate::scene::Ink;
use crate::watch::without_names;
use crate::watch::{Seek, Trace, TraceRow};
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, panel};

/// The least height of a row.
const ROW: f32 = 18.0;
/// The greatest depth that is indented. A deeper tree has no indents, to leave room for its text.
const DEEPEST_INDENT: usize = 4;

const FONT: FontId = FontId::monospace(text::LEAST);

type Cells = [String; 4];

#[derive(Default)]
pub struct TraceTable {
    /// What the table last scrolled itself for. The user may scroll until it changes.
    followed: Option<Followed>,
}

#[derive(Clone, Copy, PartialEq)]
struct Followed {
    step: u64,
    offset: f32,
}

struct Columns {
    /// How many characters each column holds.
    widths: [usize; 4],
    letter_width: f32,
    row_height: f32,
}

#[derive(Clone, Copy)]
struct RowLook {
    ink: Ink,
    fill: Option<Ink>,
    sense: Sense,
}

impl RowLook {
    const REMARK: Self = Self { ink: Ink::Muted, fill: None, sense: Sense::HOVER };

    /// As on the stack, a call that ends is still yellow, and its caller blue.
    fn of_call(trace: &Trace, index: usize) -> Self {
        let fill = match Some(index) {
            row if row == trace.ended.or(trace.current) => Some(Ink::Trying),
            row if row == trace.current => Some(Ink::PathShade),
            _ => None,
        };
        let is_waiting = fill.is_none() && trace.rows[index].result.is_none();
        Self { ink: if is_waiting { Ink::Path } else { Ink::Given }, fill, sense: Sense::CLICK }
    }
}

impl TraceTable {
    /// Returns the move to a call that is clicked.
    pub fn show(&mut self, ui: &mut Ui, trace: &Trace, step: u64) -> Option<Seek> {
        let room = ui.available_rect_before_wrap().shrink2(vec2(space::GAP, 0.0));
        let ui = &mut panel::region(ui, "trace", room.with_max_y(room.bottom() - space::SNUG));
        ui.spacing_mut().item_spacing.y = 0.0;
        let localizer = ui.localizer();
        let titles = [
            message!("sheet-number"),
            message!("trace-call"),
            message!("trace-choice"),
            message!("trace-result"),
        ]
        .map(|title| localizer.tr(title));
        let is_shallow = trace.rows.iter().all(|row| row.depth <= DEEPEST_INDENT);
        let cells_of = |(index, row): (usize, &TraceRow)| {
            let indent = if is_shallow { row.depth } else { 0 };
            cells_of(row, indent, trace.current == Some(index), localizer)
        };
        let cells = Vec::from_iter(trace.rows.iter().enumerate().map(cells_of));
        let columns = Columns::fitting(ui, &titles, &cells);
        columns.row(ui, &titles, RowLook::REMARK);

        let remarks = usize::from(trace.earlier() > 0);
        let count = remarks + cells.len();
        // The latest rows are in view, unless the step is about an earlier one.
        let in_view = (ui.available_height() / columns.row_height).round() as usize;
        let subject = trace.ended.or(trace.current).map_or(count, |row| remarks + row);
        let offset = count.saturating_sub(in_view).min(subject) as f32 * columns.row_height;
        let mut area = panel::scroll_area().min_scrolled_height(0.0);
        let followed = Some(Followed { step, offset });
        if std::mem::replace(&mut self.followed, followed) != followed {
            area = area.vertical_scroll_offset(offset);
        }
        let mut asked = None;
        area.show_rows(ui, columns.row_height, count, |ui, indices| {
            for index in indices {
                let Some(index) = index.checked_sub(remarks) else {
                    let earlier = ui.tr(message!("trace-earlier", count = trace.earlier()));
                    let cells = [earlier, String::new(), String::new(), String::new()];
                    columns.row(ui, &cells, RowLook::REMARK);
                    continue;
                };
                if columns.row(ui, &cells[index], RowLook::of_call(trace, index)) {
                    asked = Some(Seek::To(Target::Step(trace.rows[index].entered)));
                }
            }
        });
        asked
    }
}

fn cells_of(row: &TraceRow, indent: usize, is_current: bool, localizer: Localizer) -> Cells {
    let state = if is_current { message!("legend-open") } else { message!("legend-waiting") };
    let code = Localizer::of(localizer.language);
    [
        localizer.number(row.number),
        " ".repeat(indent) + &without_names(&code.tr(&row.heading)),
        row.choice.as_ref().map(|choice| localizer.format_arg(choice)).unwrap_or_default(),
        localizer.tr(row.result.as_ref().unwrap_or(&state)),
    ]
}

impl Columns {
    fn fitting(ui: &Ui, titles: &Cells, rows: &[Cells]) -> Self {
        const NARROWEST: usize = 3;
        let mut widths: [usize; 4] = std::array::from_fn(|column| {
            let lengths = rows.iter().map(|row| row[column].chars().count());
            lengths.fold(titles[column].chars().count(), usize::max)
        });
        let letter_width = letter_width(ui, FONT.size);
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        let room = ((width / letter_width) as usize).saturating_sub(widths.len());
        let is_too_wide = |widths: &[usize; 4]| widths.iter().sum::<usize>() > room;
        // The choice is the first to go, since the tree has it. Then the widest column gives way.
        if is_too_wide(&widths) {
            widths[2] = 0;
        }
        while is_too_wide(&widths)
            && let Some(widest) = widths[1..].iter_mut().max().filter(|width| **width > NARROWEST)
        {
            *widest -= 1;
        }
        // A whole number of rows fills the pane, so that none is cut in two.
        let height = ui.available_height().max(ROW);
        Self { widths, letter_width, row_height: height / (height / ROW).floor() }
    }

    /// Returns true when the row is clicked.
    fn row(&self, ui: &mut Ui, cells: &Cells, RowLook { ink, fill, sense }: RowLook) -> bool {
        let size = vec2(ui.available_width(), self.row_height);
        let (rect, response) = ui.allocate_exact_size(size, sense);
        let name = joined(cells.iter().map(|cell| cell.trim()), " ");
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name.trim_end()));
        let is_pointed = response.hovered() && sense.senses_click();
        if let Some(fill) = fill.or(is_pointed.then_some(Ink::PathTint)) {
            ui.painter().rect_filled(rect, 0, ui.ink(fill));
        }
        let rule = Rect::from_min_max(rect.left_bottom() - vec2(0.0, 0.5), rect.max);
        ui.painter().rect_filled(rule, 0, ui.ink(Ink::Rule));
        // A remark is alone on its row, and has all of it.
        let is_alone = cells[1..].iter().all(String::is_empty);
        let mut left = rect.left() + space::TIGHT;
        for (cell, width) in cells.iter().zip(self.widths).filter(|(_, width)| *width > 0) {
            let cell = if is_alone { cell.clone() } else { abridged(cell, width) };
            let place = pos2(left, rect.center().y);
            ui.painter().text(place, Align2::LEFT_CENTER, cell, FONT, ui.ink(ink));
            left += (width + 1) as f32 * self.letter_width;
        }
        let is_abridged =
            cells.iter().zip(self.widths).any(|(cell, width)| cell.chars().count() > width);
        if is_abridged { response.on_hover_text(name) } else { response }.clicked()
    }
}
