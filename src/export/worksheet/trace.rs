//! A table with a row for each call: the call, the choice that led to it, and its result.

use emath::{Align, Rect, Vec2, pos2, vec2};

use super::study::Study;
use super::{ANSWER, Exercise, RULED, Writer};
use crate::export::flow::{BODY, REMARK};
use crate::i18n::{Localizer, Message, Notation};
use crate::message;
use crate::scene::{Ink, Lettering, Shape};
use crate::search::Goal;
use crate::watch::RecordedCall;
use crate::watch::tree::TreeKind;
use crate::watch::without_names;

const ROW: f32 = 18.0;
/// The table is in two halves, side by side.
const BETWEEN_HALVES: f32 = 12.0;

type Row = [String; 4];

fn has_notes(study: &Study) -> bool {
    !study.record.calls[0].notes.is_empty()
}

/// The share of its half of the table that each column takes.
fn columns(study: &Study) -> [f32; 4] {
    if has_notes(study) { [0.08, 0.53, 0.19, 0.2] } else { [0.09, 0.39, 0.29, 0.23] }
}

/// How many rows or boards a student is given. Just enough would tell how long the search is.
pub fn with_spares(study: &Study, multiple_of: usize) -> usize {
    let calls = study.record.calls.len();
    if study.record.is_complete { (calls + 2).next_multiple_of(multiple_of) } else { calls }
}

/// How many calls are filled in as an example.
pub fn examples(study: &Study) -> usize {
    study.record.calls.len().min(2)
}

fn result(study: &Study, call: &RecordedCall, localizer: Localizer) -> String {
    let unknown = || localizer.tr(message!("legend-open"));
    match (study.record.kind, &call.end) {
        (TreeKind::Calls, _) => call.move_rank.map_or_else(|| "–".into(), |rank| rank.to_string()),
        (_, None) => unknown(),
        (TreeKind::Game, Some(end)) => {
            end.value.as_ref().map_or_else(unknown, |it| localizer.format_arg(it))
        }
        (TreeKind::Search, Some(end)) => match study.goal {
            Some(Goal::First) if end.solutions > 0 => localizer.tr(message!("sheet-true")),
            Some(Goal::First) => localizer.tr(message!("sheet-false")),
            _ => end.solutions.to_string(),
        },
    }
}

fn row(study: &Study, index: usize, localizer: Localizer) -> Row {
    let number = (index + 1).to_string();
    let Some(call) = study.record.calls.get(index) else {
        return [number, String::new(), String::new(), String::new()];
    };
    let code = Localizer { notation: Notation::FromZero, ..localizer };
    let choice = call.choice.as_ref().map_or("–".into(), |choice| localizer.format_arg(choice));
    let notes = String::from_iter(call.notes.iter().map(|note| format!(", {}", code.tr(note))));
    let heading = code.tr(&call.heading);
    let heading = heading.strip_suffix(')').map_or(heading.clone(), |it| format!("{it}{notes})"));
    [number, without_names(&heading), choice, result(study, call, localizer)]
}

fn task(study: &Study) -> Vec<Message> {
    let mut task = vec![match (study.record.kind, study.goal) {
        (TreeKind::Calls, _) => message!("task-trace-moves"),
        (TreeKind::Game, _) => message!("task-trace-values"),
        (TreeKind::Search, Some(Goal::First)) => message!("task-trace-first"),
        (TreeKind::Search, _) => message!("task-trace-all"),
    }];
    task.extend(has_notes(study).then_some(message!("task-trace-window")));
    task.extend(study.where_to_stop());
    task.push(match study.record.kind {
        _ if study.record.is_complete => message!("task-trace-spare"),
        TreeKind::Calls => message!("task-trace-no-move"),
        _ => message!("task-trace-open"),
    });
    task
}

fn titles(study: &Study) -> [Message; 4] {
    let (choice, result) = match (study.record.kind, study.goal) {
        (TreeKind::Calls, _) => (message!("sheet-move"), message!("sheet-rank")),
        (TreeKind::Game, _) => (message!("sheet-move"), message!("trace-result")),
        (TreeKind::Search, Some(Goal::First)) => {
            (message!("trace-choice"), message!("trace-result"))
        }
        (TreeKind::Search, _) => (message!("trace-choice"), message!("column-solutions")),
    };
    [message!("sheet-number"), message!("trace-call"), choice, result]
}

pub fn exercise(writer: &mut Writer, study: &Study) {
    /// A table that is no higher than this stays on one page.
    const SHORT: f32 = 15.0 * ROW;
    let localizer = writer.flow.localizer;
    let count = if writer.is_key() { study.record.calls.len() } else { with_spares(study, 4) };
    let height = (count.div_ceil(2) + 1) as f32 * ROW;
    writer.begin(Exercise::Trace, &task(study), height.min(SHORT));
    let titles = titles(study).map(|title| localizer.tr(title));
    let half_width = (writer.flow.width() - BETWEEN_HALVES) / 2.0;
    let mut next = 0;
    while next < count {
        writer.flow.make_room(3.0 * ROW);
        let lines = ((writer.flow.remaining() / ROW) as usize - 1).min((count - next).div_ceil(2));
        let strip = writer.flow.take((lines + 1) as f32 * ROW);
        for left in [strip.left(), strip.right() - half_width] {
            let place = |line: usize| {
                let corner = pos2(left, strip.top() + line as f32 * ROW);
                Rect::from_min_size(corner, vec2(half_width, ROW))
            };
            let indices = next..count.min(next + lines);
            next = indices.end;
            if !indices.is_empty() {
                write_row(writer, study, place(0), &titles, Ink::Backdrop, [BODY.bold(); 4]);
            }
            for (line, index) in (1..).zip(indices) {
                write_call(writer, place(line), study, index);
            }
        }
    }
    let is_bound = |call| result(study, call, localizer).starts_with(['≤', '≥']);
    let has_bounds = study.record.kind == TreeKind::Game && study.record.calls.iter().any(is_bound);
    if writer.is_key() && has_bounds {
        writer.flow.skip(3.0);
        writer.flow.paragraph(&writer.tr(message!("key-bounds")), REMARK);
    }
}

fn write_call(writer: &mut Writer, place: Rect, study: &Study, index: usize) {
    let mut cells = row(study, index, writer.flow.localizer);
    // An example has no result, which is only known once the call has ended.
    let given = if index < examples(study) { 3 } else { 1 };
    if !writer.is_key() {
        cells[given..].fill(String::new());
    }
    let letterings = std::array::from_fn(|column| if column < given { BODY } else { ANSWER });
    write_row(writer, study, place, &cells, Ink::Paper, letterings);
}

fn write_row(
    writer: &mut Writer,
    study: &Study,
    place: Rect,
    cells: &Row,
    fill: Ink,
    letterings: [Lettering; 4],
) {
    let mut corner = place.min;
    writer.flow.ink(|scene| {
        for ((text, share), lettering) in cells.iter().zip(columns(study)).zip(letterings) {
            let cell = Rect::from_min_size(corner, place.size() * Vec2::new(share, 1.0));
            scene.tile(cell, 0.0, fill, RULED);
            let lettering = Lettering { size: 9.0, ..lettering }.aligned(Align::Center);
            // Not `scene.text`, which would leave out a text that had to be made very small.
            let lettering = lettering.fitting(text, cell.width() - 4.0);
            if !text.is_empty() {
                scene.shapes.push(Shape::Text { at: cell.center(), text: text.clone(), lettering });
            }
            corner = cell.right_top();
        }
    });
}
