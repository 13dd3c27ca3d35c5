//! The end of a key: how the whole search ends, and what the program prints.

use std::num::NonZero;
use std::time::Duration;

use emath::{Rect, vec2};

use super::study::{BoardPicture, Study};
use super::{ANSWER, Writer, statement};
use crate::cancel::{CancelCheck, Cancelled};
use crate::export::flow::{Flow, line_height};
use crate::i18n::Message;
use crate::message;
use crate::model::{AlgorithmInfo, Board, Collected};
use crate::scene::Lettering;
use crate::scene::fonts::Face;
use crate::search::{Goal, Outcome, Request};

/// The key does not wait for a longer search: a preview is made at every change of an option.
const MOST_NODES: u64 = 4_000_000;
/// The most solutions that are printed: enough for eight queens.
const MOST_SOLUTIONS: u64 = 120;
/// The time that the fast solver gets to find a solution when the course algorithm finds none.
const PATIENCE: Duration = Duration::from_secs(3);
const BETWEEN: f32 = 22.0;
const PRINTED: Lettering = Lettering { face: Face::Code, ..ANSWER };

pub struct Output {
    sentences: Vec<Message>,
    /// What the Python program prints for each solution.
    printed: Vec<String>,
    /// The board with the first solution on it.
    board: Option<BoardPicture>,
}

impl Output {
    pub fn of(
        board: &Board,
        algorithm: &AlgorithmInfo,
        goal: Goal,
        cancel_check: CancelCheck,
    ) -> Result<Self, Cancelled> {
        let within_budget = |goal| Request { max_nodes: Some(MOST_NODES), ..Request::of(goal) };
        let request = Request { limit: Some(MOST_SOLUTIONS), ..within_budget(goal) };
        let Collected { mut report, mut solutions } =
            board.collect(algorithm, request, cancel_check)?;
        if solutions.len() as u64 == MOST_SOLUTIONS {
            report = board.collect(algorithm, within_budget(Goal::Count), cancel_check)?.report;
        }
        let nodes = report.tally.nodes;
        let count = report.tally.solutions;
        let mut sentences = vec![match report.outcome {
            Outcome::Stopped => message!("key-too-long", nodes = MOST_NODES),
            Outcome::Stuck => message!("key-stuck", nodes = nodes),
            Outcome::Impossible(_) => message!("key-impossible", nodes = nodes),
            _ if board.problem().has_one_answer || goal == Goal::First => {
                message!("key-calls", nodes = nodes)
            }
            _ => message!("key-solutions", nodes = nodes, count = count),
        }];
        let is_stopped = report.outcome == Outcome::Stopped;
        let usual = board.problem().usual_algorithm();
        if is_stopped && solutions.is_empty() && usual.is_fast() {
            let request = Request { timeout: Some(PATIENCE), ..Request::of(Goal::First) };
            let request = Request { threads: NonZero::new(1), ..request };
            solutions = board.collect(&usual, request, cancel_check)?.solutions;
            if !solutions.is_empty() {
                sentences.push(message!("key-other-solution"));
            }
        } else if !solutions.is_empty() && (is_stopped || count > solutions.len() as u64) {
            sentences.push(message!("key-first-solutions", count = solutions.len()));
        }
        sentences.extend(solutions.first().and_then(|answer| board.verdict(answer)));
        let printed = solutions.iter().map(|solution| board.printed(solution)).collect();
        let shows_board = goal == Goal::First && !board.problem().has_one_answer;
        let shown = solutions.into_iter().next().filter(|_| shows_board);
        let board = shown.map(|solution| BoardPicture::with_solution(board, Some(solution)));
        Ok(Self { sentences, printed, board })
    }
}

pub fn write(writer: &mut Writer, study: &Study) {
    let Output { sentences, printed, board } = &study.output;
    let text = writer.sentences(sentences);
    let dialect = study.listing.wording.dialect;
    let printed = &Vec::from_iter(printed.iter().map(|solution| dialect.prints(solution)));
    let size = board.as_ref().map(|board| statement::board_size(board, &writer.flow));
    let room = size.map_or(3.0 * line_height(PRINTED), |size| size.y);
    writer.section(&writer.tr(message!("key-output")), &text, room);
    let flow = &mut writer.flow;
    let Some((board, size)) = board.as_ref().zip(size) else {
        return write_in_columns(flow, printed);
    };
    let lines = PRINTED.wrap(&printed[0], (flow.width() - size.x - BETWEEN).max(1.0));
    let height = lines.len() as f32 * line_height(PRINTED);
    if height > size.y {
        statement::alone(flow, board);
        return flow.paragraph(&printed[0], PRINTED);
    }
    let strip = flow.take(size.y);
    statement::draw(flow, Rect::from_min_size(strip.min, size), board);
    let corner = strip.left_center() + vec2(size.x + BETWEEN, -height / 2.0);
    flow.lines_at(corner, &lines, PRINTED);
}

/// Each column is read from the top, as the program's output is.
fn write_in_columns(flow: &mut Flow, printed: &[String]) {
    /// The height of a column, in lines. A grid is never parted, but a long list of moves is.
    const TALLEST_COLUMN: usize = 25;
    const USUAL_COLUMN: usize = 16;
    let lines = Vec::from_iter(printed.iter().flat_map(|solution| solution.lines()));
    let widest = lines.iter().map(|line| PRINTED.width(line)).fold(0.0, f32::max);
    if lines.is_empty() || widest > flow.width() {
        return printed.iter().for_each(|solution| flow.paragraph(solution, PRINTED));
    }
    let across = ((flow.width() + BETWEEN) / (widest + BETWEEN)) as usize;
    let of_one = lines.len() / printed.len();
    let is_grid = (2..=TALLEST_COLUMN).contains(&of_one);
    let down = if is_grid { of_one } else { lines.len().div_ceil(across).clamp(8, USUAL_COLUMN) };
    for band in lines.chunks(across * down) {
        let strip = flow.take(down.min(band.len()) as f32 * line_height(PRINTED));
        for (index, column) in band.chunks(down).enumerate() {
            let corner = strip.min + vec2(index as f32 * (widest + BETWEEN), 0.0);
            flow.lines_at(corner, column, PRINTED);
        }
        flow.skip(line_height(PRINTED));
    }
}
