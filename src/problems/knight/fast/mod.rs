//! The `fast` solver: theorems first, then a tour woven from loops, then exhaustive search.

mod cycle_cover;
mod exhaustive;
mod impossibility;
mod merge_cycles;

use self::cycle_cover::Cover;
use super::padded_board::PaddedBoard;
use super::{Knight, Tour};
use crate::message;
use crate::search::{Ending, Run, SearchResult};

/// Up to this many squares, exhaustive search is over at once.
const SMALL: usize = 30;

pub fn solve(board: &Knight, run: &mut Run<Tour>) -> SearchResult {
    let padded = PaddedBoard::new(board);
    if let Some(reason) = impossibility::objection(board, &padded) {
        return Ok(Ending::RuledOut(reason));
    }
    if board.free_squares() > SMALL {
        let Some(cover) = Cover::find(board, &padded, run)? else {
            return Ok(Ending::RuledOut(message!("knight-no-cover")));
        };
        if run.request.enough() == 1
            && let Some(tour) = merge_cycles::tour(cover, run)?
        {
            return run.found(|| tour).map(|()| Ending::GaveUp);
        }
    }
    exhaustive::search(board, padded, run)
}
