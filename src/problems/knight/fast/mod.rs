//! The `fast` solver. A tour is a Hamiltonian path, which no method finds quickly on every board, so
//! it tries four, from the cheapest:
//!
//! 1. `impossibility.rs` rules a board out by a theorem.
//! 2. `cycle_cover.rs` gives every square its two jumps. If it cannot, there is no tour.
//! 3. `merge_cycles.rs` joins the cycles of that cover into one tour. Its failure proves nothing.
//! 4. `exhaustive.rs` is exact. It takes small boards, lists and counts, and what step 3 gave up on.
//!
//! All work on the *spots* of a [`PaddedBoard`].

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

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::grid::Dimensions;
    use crate::search::Request;

    /// Small enough for exhaustive search, and let through by the theorems.
    fn edited_boards() -> impl Iterator<Item = Knight> {
        let mut rng = Pcg32::seed_from_u64(1);
        let any_board = move || {
            let dimensions = Dimensions { rows: rng.random_range(4..=6), columns: 6 };
            let mut any_square =
                || dimensions.at(rng.random_range(0..dimensions.area() as u32) as usize);
            let start = any_square();
            let blocked = (0..4).map(|_| any_square()).filter(|&square| square != start).collect();
            Knight { dimensions, start, blocked, closed: rng.random() }
        };
        std::iter::repeat_with(any_board)
            .filter(|board| impossibility::objection(board, &PaddedBoard::new(board)).is_none())
    }

    #[test]
    fn a_board_with_no_cover_has_no_tour_and_merging_finds_nearly_all_the_others() {
        let mut without_cover = 0;
        let mut with_tour = 0;
        let mut merged = 0;
        for board in edited_boards().take(200) {
            let padded = PaddedBoard::new(&board);
            let mut tours = Vec::new();
            exhaustive::search(
                &board,
                padded.clone(),
                &mut Run::new(Request::default(), &mut tours),
            )
            .ok();
            let mut unused = Vec::new();
            let mut run = Run::new(Request::default(), &mut unused);
            match Cover::find(&board, &padded, &mut run).unwrap() {
                None => {
                    assert!(tours.is_empty(), "{board:?}");
                    without_cover += 1;
                }
                Some(cover) if !tours.is_empty() => {
                    with_tour += 1;
                    if let Some(tour) = merge_cycles::tour(cover, &mut run).unwrap() {
                        assert_eq!(tour.len(), board.free_squares(), "{board:?}");
                        merged += 1;
                    }
                }
                Some(_) => {}
            }
        }
        assert!(without_cover >= 20 && with_tour >= 20, "{without_cover}, {with_tour}");
        assert!(merged * 10 >= with_tour * 9, "{merged} of {with_tour}");
    }
}
