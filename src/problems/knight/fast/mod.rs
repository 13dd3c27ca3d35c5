//! The `fast` solver. A tour is a Hamiltonian path, which no method finds quickly on every board,
//! so it tries four, from the cheapest:
//!
//! 1. `impossibility.rs` rules a board out by a theorem.
//! 2. `cycle_cover.rs` gives every square its two jumps. If it cannot, there is no tour. A
//!    large board with no blocked square has a short cut to its cover, in `blocks.rs`.
//! 3. `merge_cycles.rs` joins the cycles of that cover into a tour, and shakes it into others if
//!    more are wanted. Its failure proves nothing.
//! 4. An exact search takes small boards, the rest of a list or a count, and what step 3 gave up
//!    on: `narrow.rs` for a board up to four wide, and `exhaustive.rs` for any other.
//!
//! All but `narrow.rs` work on the *spots* of a [`PaddedBoard`].

mod blocks;
mod cycle_cover;
mod exhaustive;
mod given;
mod impossibility;
mod merge_cycles;
mod narrow;

use self::cycle_cover::Cover;
use self::given::GivenTours;
use self::merge_cycles::Merger;
use super::padded_board::PaddedBoard;
use super::{Knight, Tour};
use crate::message;
use crate::search::{Interrupt, Run, SearchEnd, SearchResult};

/// Up to this many squares, exhaustive search is over at once.
const SMALL: usize = 30;

pub fn solve(board: &Knight, run: &mut Run<Tour>) -> SearchResult {
    let padded = PaddedBoard::new(board);
    if let Some(reason) = impossibility::objection(board, &padded) {
        return Ok(SearchEnd::RuledOut(reason));
    }
    if board.free_squares() <= SMALL {
        return exhaustive::search(board, padded, &GivenTours::default(), run);
    }
    let cover = if let Some(cover) = blocks::try_cover(board, &padded, run)? {
        cover
    } else if let Some(cover) = Cover::find(board, &padded, run)? {
        cover
    } else {
        return Ok(SearchEnd::RuledOut(message!("knight-no-cover")));
    };
    let given = give_merged_tours(board, Merger::new(cover), run)?;
    if narrow::fits(board) {
        narrow::search(board, &given, run)
    } else {
        exhaustive::search(board, padded, &given, run)
    }
}

/// Gives the first tours by merging, since an exact search may take very long to find even one. The
/// exact search is much faster at listing them all, so it takes over in the end.
fn give_merged_tours(
    board: &Knight,
    mut merger: Merger,
    run: &mut Run<Tour>,
) -> Result<GivenTours, Interrupt> {
    /// How many tours are given when the request has no limit.
    const A_FEW: u64 = 20;
    const MOST_TOURS: u64 = 10_000;
    /// The tours are all kept, in 64 MB.
    const MOST_SQUARES: usize = 16_000_000;
    /// After this many tours in a row that were known, the board probably has few others.
    const MOST_REPEATS: usize = 100;
    let wanted = run.request.limit.unwrap_or(A_FEW).min(MOST_TOURS) as usize;
    let wanted = wanted.min(MOST_SQUARES / board.free_squares());
    let mut given = GivenTours::default();
    let mut repeats = 0;
    while given.count() < wanted && repeats < MOST_REPEATS {
        let Some(tour) = merger.next_tour(run)? else { break };
        if given.has(tour.iter().copied()) {
            repeats += 1;
            continue;
        }
        repeats = 0;
        run.found(|| tour.clone())?;
        given.add(tour);
    }
    Ok(given)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::grid::Dimensions;
    use crate::search::{Goal, Request};

    /// Random boards that are small enough for exhaustive search, and that no theorem rules out.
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
                &GivenTours::default(),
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
                    if let Some(tour) = Merger::new(cover).next_tour(&mut run).unwrap() {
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

    #[test]
    fn the_sweep_of_a_narrow_board_gives_the_same_tours_as_backtracking() {
        let mut rng = Pcg32::seed_from_u64(2);
        let none = GivenTours::default();
        let all = Request::of(Goal::All);
        let mut with_tours = 0;
        for turn in 0..600 {
            let (width, length) = if turn % 2 == 0 { (3, 10) } else { (4, 7) };
            let length = rng.random_range(length - 3..=length);
            let (rows, columns) = if rng.random() { (width, length) } else { (length, width) };
            let dimensions = Dimensions { rows, columns };
            let mut any_square =
                || dimensions.at(rng.random_range(0..dimensions.area() as u32) as usize);
            let start = any_square();
            let blocked = (0..turn % 5).map(|_| any_square()).filter(|&it| it != start).collect();
            let board = Knight { dimensions, start, blocked, closed: turn % 3 == 0 };
            let padded = PaddedBoard::new(&board);
            if impossibility::objection(&board, &padded).is_some() {
                continue;
            }
            let mut expected = Vec::new();
            exhaustive::search(&board, padded, &none, &mut Run::new(all, &mut expected)).unwrap();
            let mut swept = Vec::new();
            narrow::search(&board, &none, &mut Run::new(all, &mut swept)).unwrap();
            expected.sort();
            swept.sort();
            assert!(swept == expected, "{board:?}");
            with_tours += usize::from(!swept.is_empty());
        }
        assert!(with_tours >= 50, "{with_tours}");
    }
}
