//! A small board for each call, on which to draw what that call finds.

use emath::{Rect, Vec2, vec2};

use super::study::Study;
use super::{Exercise, Writer, trace};
use crate::export::flow::REMARK;
use crate::message;
use crate::scene::{Ink, Pen};

const CAPTION: f32 = 14.0;
const GAP: f32 = 10.0;

pub fn exercise(writer: &mut Writer, study: &Study) {
    /// The side of a square, in points: large enough to write a digit in.
    const SQUARE: f32 = 17.0;
    let Some(board) = study.record.small_board else { return };
    let calls = &study.record.calls;
    let width = writer.flow.width();
    let size = board.extent.size() * SQUARE;
    let across = (((width + GAP) / (size.x + GAP)) as usize).clamp(1, 8);
    let pitch = vec2((width + GAP) / across as f32, CAPTION + size.y + GAP / 2.0);
    let count = if writer.is_key() { calls.len() } else { trace::with_spares(study, across) };

    let mut task = vec![message!("task-boards")];
    task.push(study.where_to_stop().unwrap_or(message!("task-boards-spare")));
    writer.begin(Exercise::Boards, &task, pitch.y);
    for first in (0..count).step_by(across) {
        let strip = writer.flow.take(pitch.y);
        for index in first..count.min(first + across) {
            let corner = strip.min + Vec2::X * pitch.x * (index - first) as f32;
            let caption = writer.tr(message!("sheet-call", number = index + 1));
            let is_filled_in = writer.is_key() || index < trace::examples(study);
            // The first call finds the board as it was given.
            let shapes = &calls[if is_filled_in { index } else { 0 }].board;
            let room = Rect::from_min_size(corner + vec2(0.0, CAPTION), size);
            writer
                .flow
                .page()
                .figure(room, board.extent, |scene| scene.shapes.extend_from_slice(shapes));
            writer.flow.ink(|scene| {
                scene.text(corner + vec2(0.0, CAPTION / 2.0), caption, REMARK);
                scene.outline(room, Pen::new(Ink::Muted, 0.6));
            });
        }
    }
}
