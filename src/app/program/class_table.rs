//! The table of a class's programs, on screen and as the cells of a spreadsheet.

use egui::text::LayoutJob;
use egui::{Align2, CursorIcon, FontId, Key, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::class::Row;
use super::verdict_card::Look;
use crate::i18n::{Localizer, Message, joined};
use crate::message;
use crate::program::checking::Checked;
use crate::scene::Ink;
use crate::widgets::action::icon_font;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{UiExt, keys, panel};

const ROW_HEIGHT: f32 = 40.0;
const TITLES_HEIGHT: f32 = 30.0;
/// The widths of the middle columns, in points. The first and the last share what is left.
const FOR_VERDICT: f32 = 128.0;
const FOR_PROBLEM: f32 = 140.0;
const FOR_CALLS: f32 = 72.0;

fn titles() -> [Message; 5] {
    [
        message!("class-file"),
        message!("program-verdict"),
        message!("class-problem"),
        message!("class-calls"),
        message!("class-finding"),
    ]
}

fn cells(row: &Row, localizer: Localizer) -> [String; 5] {
    let name = row.program.title.clone();
    let Some(checked) = row.current() else {
        let (state, reason) = if row.is_edited {
            (message!("class-row-edited"), Some(message!("class-row-edited-why")))
        } else {
            (message!("class-not-run"), row.program.obstacle.clone())
        };
        let reason = reason.map(|reason| localizer.tr(reason)).unwrap_or_default();
        return [name, localizer.tr(state), String::new(), String::new(), reason];
    };
    let problem = checked.board.clone().or(checked.problem.map(|problem| problem.title()));
    [
        name,
        localizer.tr(checked.verdict.standing.label()),
        problem.map(|problem| localizer.tr(problem)).unwrap_or_default(),
        localizer.number(checked.calls as u64),
        checked.text(localizer),
    ]
}

/// The table for a spreadsheet, with the first bad call and its line in columns of their own.
pub fn as_cells(rows: &[Row], localizer: Localizer) -> Vec<Vec<String>> {
    let [file, verdict, problem, calls, finding] = titles();
    let titles = [
        file,
        verdict,
        problem,
        calls,
        message!("class-bad-call"),
        message!("class-line"),
        finding,
    ];
    let mut records = vec![titles.map(|title| localizer.tr(title)).to_vec()];
    for row in rows {
        let [file, verdict, problem, _, finding] = cells(row, localizer);
        let number = |of: fn(&Checked) -> Option<u32>| {
            row.current().and_then(of).map(|it| it.to_string()).unwrap_or_default()
        };
        let calls = number(|checked| Some(checked.calls as u32));
        let call = number(|checked| checked.verdict.bad_call());
        let line = number(|checked| checked.verdict.line);
        records.push(vec![file, verdict, problem, calls, call, line, finding]);
    }
    records
}

/// The room of each cell.
fn columns(row: Rect) -> [Rect; 5] {
    let row = row.shrink2(vec2(space::GAP, 0.0));
    let for_file = 0.3 * (row.width() - FOR_VERDICT - FOR_PROBLEM - FOR_CALLS);
    let mut left = row.left();
    [for_file, FOR_VERDICT, FOR_PROBLEM, FOR_CALLS, f32::INFINITY].map(|width| {
        let cell = row.with_min_x(left).with_max_x((left + width - space::GAP).min(row.right()));
        left += width;
        cell
    })
}

/// Writes a cell on two lines at most. The row's tooltip has the rest.
fn write(ui: &Ui, room: Rect, text: &str, font: FontId, ink: Ink) {
    let mut job = LayoutJob::simple(text.to_owned(), font, ui.ink(ink), room.width());
    job.wrap.max_rows = 2;
    let galley = ui.painter().layout_job(job);
    let corner = pos2(room.left(), room.center().y - galley.size().y / 2.0);
    ui.painter().galley(corner, galley, ui.ink(ink));
}

/// Moves the current row by the arrows. Returns the index of a row that Enter opens.
fn follow_keys(ui: &Ui, count: usize, current: &mut Option<usize>) -> Option<usize> {
    for key in keys::unclaimed(ui) {
        match key {
            Key::ArrowDown => *current = Some(current.map_or(0, |row| (row + 1).min(count - 1))),
            Key::ArrowUp => *current = Some(current.map_or(0, |row| row.saturating_sub(1))),
            Key::Enter => return *current,
            _ => {}
        }
    }
    None
}

/// Returns the index of a row to open, which becomes the `current` one.
pub fn show(ui: &mut Ui, rows: &[Row], current: &mut Option<usize>) -> Option<usize> {
    if rows.is_empty() {
        return None;
    }
    let room = ui.max_rect().shrink(space::SNUG);
    let width = room.width() - ui.spacing().scroll.allocated_width();
    let head = Rect::from_min_size(room.min, vec2(width, TITLES_HEIGHT));
    for (title, cell) in titles().into_iter().zip(columns(head)) {
        write(ui, cell, &ui.tr(title), bold(text::SMALL), Ink::Muted);
    }
    let ui = &mut panel::region(ui, "rows", room.with_min_y(head.bottom()));
    ui.spacing_mut().item_spacing.y = 0.0;
    let current_before = *current;
    let mut opened = follow_keys(ui, rows.len(), current);
    panel::scroll_area().min_scrolled_height(0.0).show_rows(
        ui,
        ROW_HEIGHT,
        rows.len(),
        |ui, indices| {
            if let Some(index) = current.filter(|_| *current != current_before) {
                panel::scroll_to_rows(ui, index..index + 1, &indices, ROW_HEIGHT);
            }
            for index in indices {
                if show_row(ui, width, &rows[index], *current == Some(index)) {
                    opened = Some(index);
                }
            }
            keys::scroll_to_focus(ui);
        },
    );
    *current = opened.or(*current);
    opened
}

fn show_row(ui: &mut Ui, width: f32, row: &Row, is_current: bool) -> bool {
    let can_open = row.current().is_some_and(|checked| checked.run.is_some());
    let sense = if can_open { Sense::click() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), sense);
    let texts = cells(row, ui.localizer());
    let name = joined(texts.iter().filter(|text| !text.is_empty()), " ");
    let role = if can_open { Role::Button } else { Role::Label };
    response.widget_info(|| WidgetInfo::labeled(role, true, &name));
    if is_current || (can_open && response.hovered()) {
        ui.painter().rect_filled(rect, size::RADIUS, ui.ink(Ink::PathTint));
    }
    ui.painter().hline(rect.x_range(), rect.top(), (1.0, ui.ink(Ink::Rule)));
    let [for_file, mut for_verdict, for_problem, for_calls, for_finding] = columns(rect);
    let [file, verdict, problem, calls, finding] = &texts;
    let look = row.current().map(|checked| Look::of(checked.verdict.standing));
    if let Some(Look { icon, ink, .. }) = look {
        let font = icon_font(size::ICON);
        let place = for_verdict.left_center();
        ui.painter().text(place, Align2::LEFT_CENTER, icon.unicode(), font, ui.ink(ink));
        for_verdict.min.x += size::ICON + space::SNUG;
    }
    let plain = FontId::proportional(text::SMALL);
    write(ui, for_file, file, bold(text::SMALL), Ink::Given);
    write(ui, for_verdict, verdict, bold(text::SMALL), look.map_or(Ink::Muted, |look| look.ink));
    for (room, text) in [(for_problem, problem), (for_calls, calls), (for_finding, finding)] {
        write(ui, room, text, plain.clone(), Ink::Given);
    }
    let response =
        if can_open { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
    let run_by = row.checked.as_ref().and_then(|checked| checked.run_by());
    let run_by = run_by.map(|release| release.to_string()).unwrap_or_default();
    response.on_hover_text(format!("{file}\n{finding}\n{run_by}").trim_end()).clicked()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::folder::ProgramFile;

    #[test]
    fn a_file_name_stays_one_cell_of_text() {
        let row = |name: &str| Row::new(ProgramFile::alone(name.as_ref()));
        let cells = crate::export::spreadsheet::for_clipboard(&as_cells(
            &["=1+1.py", "a\tb\n.py", "\"q\".py"].map(row),
            Localizer::default(),
        ));
        let firsts = Vec::from_iter(cells.lines().filter_map(|line| line.split('\t').next()));
        assert_eq!(firsts, ["File", "'=1+1.py", "a b .py", "\"\"\"q\"\".py\""]);
    }
}
