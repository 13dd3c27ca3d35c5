//! The program on paper, and the exercise of completing it.

use std::collections::BTreeMap;

use emath::{Align, vec2};

use super::study::Study;
use super::{ANSWER, Exercise, RULED, Writer};
use crate::export::flow::{BODY, Flow, REMARK, line_height};
use crate::i18n::Message;
use crate::message;
use crate::scene::Lettering;
use crate::scene::fonts::Face;
use crate::watch::tree::TreeKind;
use crate::watch::{Line, Listing};

pub const CODE: Lettering = Lettering { size: 9.0, face: Face::Code, ..BODY };
/// Room for a line in handwriting.
const GAP_HEIGHT: f32 = 21.0;

fn indent_of(code: &str) -> f32 {
    CODE.width(code) - CODE.width(code.trim_start())
}

/// A line that is too long for the page goes on below, further indented.
pub fn write_line(flow: &mut Flow, code: &str) {
    let continuation = CODE.width("    ");
    let indent = indent_of(code).min(flow.width() / 2.0);
    let parts = CODE.wrap(code.trim(), flow.width() - indent - continuation);
    if parts.is_empty() {
        flow.skip(line_height(CODE) / 2.0);
    }
    for (index, part) in parts.iter().enumerate() {
        let indent = if index == 0 { indent } else { indent + continuation };
        let at = flow.take(line_height(CODE)).left_center() + vec2(indent, 0.0);
        flow.ink(|scene| scene.text(at, part.trim_end(), CODE));
    }
}

/// Writes the whole program. Its recursive function stays on one page.
pub fn write(flow: &mut Flow, listing: &Listing) {
    let function = listing.function();
    for (index, line) in listing.lines.iter().enumerate() {
        if index == function.start {
            flow.make_room(function.len() as f32 * line_height(CODE));
        }
        write_line(flow, &line.code);
    }
}

/// The lines to leave out, each with what it does: those that make the algorithm what it is.
fn gaps(listing: &Listing, kind: TreeKind) -> BTreeMap<usize, Message> {
    let runs = |line: &Line, anchor: &str| line.is_run_by(&[anchor]);
    let first = |is_meant: &dyn Fn(&Line) -> bool| {
        listing.function().find(|&index| is_meant(&listing.lines[index]))
    };
    let last = |is_meant: &dyn Fn(&Line) -> bool| {
        listing.function().rev().find(|&index| is_meant(&listing.lines[index]))
    };
    let recurses =
        |line: &Line| !runs(line, "enter") && line.code.contains(listing.function_name());
    let is_undoing =
        |line: &Line| kind == TreeKind::Search && runs(line, "resume") && !runs(line, "call");
    // The line after it also notes the best move, in a way that nobody could guess.
    let comparison = first(&|line| runs(line, "better")).map(|index| index - 1);
    [
        (first(&|line| runs(line, "base") && !runs(line, "deduce")), message!("gap-base")),
        (last(&|line| runs(line, "test")), message!("gap-test")),
        (first(&recurses), message!("gap-call")),
        (last(&recurses), message!("gap-call")),
        (first(&is_undoing), message!("gap-undo")),
        (comparison, message!("gap-better")),
        (last(&|line| runs(line, "check")), message!("gap-cut")),
    ]
    .into_iter()
    .filter_map(|(index, purpose)| Some((index?, purpose)))
    .collect()
}

pub fn exercise(writer: &mut Writer, study: &Study) {
    let listing = &study.listing;
    let gaps = gaps(listing, study.record.kind);
    let function = listing.function();
    let function_height =
        function.len() as f32 * line_height(CODE) + gaps.len() as f32 * GAP_HEIGHT;
    // The key has no need of the data and the helpers.
    let shown = if writer.is_key() { function.clone() } else { 0..listing.lines.len() };
    let room = if shown.start == function.start { function_height } else { 4.0 * GAP_HEIGHT };
    writer.begin(Exercise::Listing, &[message!("task-listing")], room);
    for index in shown {
        if index == function.start {
            writer.flow.make_room(function_height);
        }
        let code = &listing.lines[index].code;
        match gaps.get(&index) {
            None => write_line(&mut writer.flow, code),
            Some(purpose) => gap_line(writer, code, Some(purpose)),
        }
    }
    if writer.is_key() {
        writer.flow.paragraph(&writer.tr(message!("key-listing")), REMARK);
    }
}

/// A line to write on, with its purpose if that is known. The key has the answer on it.
pub fn gap_line(writer: &mut Writer, code: &str, purpose: Option<&Message>) {
    const FOR_PURPOSE: f32 = 130.0;
    let answer = if writer.is_key() { code.trim() } else { "" };
    let purpose = purpose.map(|it| writer.tr(it)).unwrap_or_default();
    let strip = writer.flow.take(GAP_HEIGHT);
    let from = strip.left_bottom() + vec2(indent_of(code), -3.0);
    let to = strip.right_bottom() - vec2(FOR_PURPOSE, 3.0);
    writer.flow.ink(|scene| {
        scene.line(from, to, RULED);
        let lettering = Lettering { ink: ANSWER.ink, ..CODE };
        scene.text_within(from - vec2(0.0, 6.0), answer, to.x - from.x, lettering);
        let at = to + vec2(8.0, -4.0);
        scene.text_within(at, &purpose, FOR_PURPOSE - 8.0, REMARK.aligned(Align::Min));
    });
}
