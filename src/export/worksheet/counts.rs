//! Figures to find, each with a box for its answer.

use emath::{Align, Rect, pos2, vec2};

use super::study::Study;
use super::{ANSWER, Exercise, Plan, RULED, Writer};
use crate::export::flow::BODY;
use crate::i18n::Message;
use crate::message;
use crate::watch::tree::TreeKind;

const ROW: f32 = 20.0;

pub struct Count {
    question: Message,
    answer: String,
}

impl Count {
    pub fn of(question: Message, answer: impl ToString) -> Self {
        Self { question, answer: answer.to_string() }
    }
}

fn counts(study: &Study, plan: &Plan) -> Vec<Count> {
    let record = &study.record;
    let mut counts = Vec::new();
    // Where the search is cut short, the task gives the number of calls.
    if record.is_complete {
        counts.push(Count::of(message!("count-calls"), record.calls.len()));
    } else {
        let ended = record.calls.iter().filter(|call| call.end.is_some()).count();
        counts.push(Count::of(message!("count-ended"), ended));
    }
    match record.kind {
        TreeKind::Search => {
            let dead_ends = record.leaves().filter(|end| end.solutions == 0).count();
            counts.push(Count::of(message!("count-printed"), record.counters.solutions));
            counts.push(Count::of(message!("count-dead-ends"), dead_ends));
            let has_test = study.listing.lines.iter().any(|line| line.is_run_by(&["test"]));
            if has_test && plan.counts_refusals {
                counts.push(Count::of(message!("count-refusals"), record.counters.refusals));
            }
        }
        TreeKind::Game => counts.push(Count::of(message!("count-leaves"), record.leaves().count())),
        TreeKind::Calls => {
            let moves = record.calls.iter().filter(|call| call.move_rank.is_some()).count();
            counts.push(Count::of(message!("count-base-cases"), record.leaves().count()));
            counts.push(Count::of(message!("count-moves"), moves));
        }
    }
    counts.push(Count::of(message!("count-deepest"), record.level_names.len() - 1));
    counts
}

pub fn exercise(writer: &mut Writer, study: &Study, plan: &Plan) {
    let counts = counts(study, plan);
    let task =
        Vec::from_iter(study.where_to_stop().map(|stop| message!("task-counts", stop = stop)));
    ask(writer, Exercise::Counts, &task, &counts);
}

pub fn ask(writer: &mut Writer, exercise: Exercise, task: &[Message], counts: &[Count]) {
    writer.begin(exercise, task, counts.len() as f32 * ROW);
    write(writer, counts);
}

pub fn write(writer: &mut Writer, counts: &[Count]) {
    const NARROWEST_BOX: f32 = 76.0;
    // Handwriting takes about twice the room of print.
    let widths = counts.iter().map(|count| 2.0 * ANSWER.width(&count.answer));
    let box_width = widths.fold(NARROWEST_BOX, f32::max).min(writer.flow.width() / 2.0);
    writer.flow.make_room(counts.len() as f32 * ROW);
    for (letter, count) in ('a'..).zip(counts) {
        let question = format!("{letter}) {}", writer.tr(&count.question));
        let answer = if writer.is_key() { count.answer.as_str() } else { "" };
        let strip = writer.flow.take(ROW);
        let frame = Rect::from_min_max(pos2(strip.right() - box_width, strip.top()), strip.max);
        let frame = frame.shrink2(vec2(0.0, 1.5));
        writer.flow.ink(|scene| {
            let for_question = strip.width() - box_width - 6.0;
            scene.text_within(strip.left_center(), &question, for_question, BODY);
            scene.outline(frame, RULED);
            let centred = ANSWER.aligned(Align::Center);
            scene.text_within(frame.center(), answer, box_width - 4.0, centred);
        });
    }
}
