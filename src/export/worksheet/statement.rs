//! The top of a sheet: the problem, its board, and the algorithm.

use std::collections::BTreeSet;

use emath::{Rect, Vec2, vec2};

use super::listing::{self, CODE};
use super::study::{BoardPicture, Study};
use super::{Exercise, Writer};
use crate::export::flow::{BODY, Flow, REMARK, line_height};
use crate::message;
use crate::scene::board::RULER;
use crate::search::Goal;
use crate::watch::Dialect;

const GAP: f32 = 14.0;

pub fn write(writer: &mut Writer, study: &Study, exercises: &BTreeSet<Exercise>) {
    let algorithm = study.algorithm.clone();
    let search = match study.goal {
        None => message!("sheet-algorithm", algorithm = algorithm),
        Some(Goal::First) => message!("sheet-algorithm-first", algorithm = algorithm),
        Some(_) => message!("sheet-algorithm-all", algorithm = algorithm),
    };
    if writer.is_key() {
        return writer.flow.paragraph(&writer.tr(search), REMARK);
    }
    // The tree to fill in has its own rules, and needs no program.
    let needs_program = exercises.iter().any(|it| it.follows_calls() || *it == Exercise::Listing);
    let mut rules = Vec::from_iter(needs_program.then_some(search));
    rules.extend(study.record.briefing.iter().cloned());
    let mut paragraphs = vec![writer.tr(&study.about), writer.sentences(&rules)];
    // A real program makes its first call itself.
    if needs_program && study.listing.wording.dialect == Dialect::Pseudocode {
        let call = study.record.calls[0].heading.clone();
        paragraphs.push(writer.tr(message!("sheet-first-call", call = call)));
    }
    for paragraph in paragraphs {
        writer.flow.paragraph(&paragraph, BODY);
        writer.flow.skip(2.0);
    }

    let shows_board = !(study.has_given_tree && exercises.contains(&Exercise::Minimax));
    let board = shows_board.then_some(&study.board);
    if exercises.contains(&Exercise::Listing) || !needs_program {
        if let Some(board) = board {
            alone(&mut writer.flow, board);
        }
    } else {
        board_and_listing(&mut writer.flow, board, study);
    }
}

/// The size at which a board can be read and written on, with its rulers.
pub fn board_size(board: &BoardPicture, flow: &Flow) -> Vec2 {
    /// In points: the side of a small board, and the least for one square of a large one.
    const USUAL_SIDE: f32 = 150.0;
    const SMALLEST_UNIT: f32 = 21.0;
    const LARGEST_UNIT: f32 = 44.0;
    let size = board.extent.size();
    let unit = (USUAL_SIDE / size.max_elem()).clamp(SMALLEST_UNIT, LARGEST_UNIT);
    let rulers = Vec2::splat(1.25 * RULER);
    size * unit.min(((Vec2::splat(flow.width()) - rulers) / size).min_elem()) + rulers
}

pub fn draw(flow: &mut Flow, room: Rect, board: &BoardPicture) {
    flow.page().picture(room, board.extent, &board.switches, &board.draw);
}

pub fn alone(flow: &mut Flow, board: &BoardPicture) {
    let size = board_size(board, flow);
    let room = Rect::from_center_size(flow.take(size.y).center(), size);
    draw(flow, room, board);
}

/// Puts the board and the listing side by side if they fit so, and else one under the other.
fn board_and_listing(flow: &mut Flow, board: Option<&BoardPicture>, study: &Study) {
    let lines = Vec::from_iter(study.listing.lines.iter().map(|line| &line.code));
    let code_width = lines.iter().map(|line| CODE.width(line)).fold(0.0, f32::max);
    let is_pseudocode = study.listing.wording.dialect == Dialect::Pseudocode;
    let fits = |board: &&BoardPicture| board_size(board, flow).x + GAP + code_width <= flow.width();
    let Some(board) = board.filter(|board| is_pseudocode && fits(board)) else {
        board.inspect(|board| alone(flow, board));
        flow.skip(4.0);
        return listing::write(flow, &study.listing);
    };
    let size = board_size(board, flow);
    let code_height = lines.len() as f32 * line_height(CODE);
    let strip = flow.take(size.y.max(code_height + GAP));
    let spare = (strip.width() - size.x - code_width) / 3.0;
    let middle = strip.left_center() + vec2(spare + size.x / 2.0, 0.0);
    draw(flow, Rect::from_center_size(middle, size), board);
    let top = strip.right_center() - vec2(spare + code_width, code_height / 2.0);
    flow.lines_at(top, &lines, CODE);
}
