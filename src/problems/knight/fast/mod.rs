//! The `fast` solver. A tour is a Hamiltonian path, which no method finds quickly on every board,
//! so it tries five, from the cheapest:
//!
//! 1. `impossibility.rs` rules a board out by a theorem.
//! 2. `matching.rs` gives every square its two jumps, which is a [`Cover`]. If it cannot, there is
//!    no tour. A large board with no blocked square has a short cut to its cover, in `blocks.rs`.
//! 3. `merge_cycles.rs` joins the cycles of that cover into a tour, and shakes it into others if
//!    more are wanted. Its failure proves nothing.
//! 4. `branching.rs` finds the tour that merging has missed, or proves that there is none.
//! 5. An exhaustive search takes small boards, and the rest of a list or a count: `narrow.rs` for a
//!    board up to four wide, and `exhaustive.rs` for any other.
//!
//! All but `narrow.rs` work on the *spots* of a [`PaddedBoard`].

mod blocks;
mod branching;
mod cycle_cover;
mod exhaustive;
mod given;
mod impossibility;
mod matching;
mod merge_cycles;
mod narrow;

use self::cycle_cover::Cover;
use self::given::GivenTours;
use self::merge_cycles::Merger;
use super::padded_board::PaddedBoard;
use super::{Knight, Tour};
use crate::message;
use crate::search::{Interrupt, Progress, Run, SearchEnd, SearchResult};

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
    let mut merger = Merger::new(cover);
    let first = match merger.merge(run)? {
        None => branching::find_tour(&mut merger.cover, run)?,
        merged => merged,
    };
    let Some(first) = first else { return Ok(SearchEnd::Exhausted) };
    let given = give_merged_tours(first, merger, run)?;
    if narrow::fits(board) {
        narrow::search(board, &given, run)
    } else {
        exhaustive::search(board, padded, &given, run)
    }
}

/// Gives the first tours by merging, since an exact search may take very long to find even one. The
/// exact search is much faster at listing them all, so it takes over in the end.
fn give_merged_tours(
    first: Tour,
    mut merger: Merger,
    run: &mut Run<Tour>,
) -> Result<GivenTours, Interrupt> {
    /// How many tours are given when the request has no limit.
    const A_FEW: u64 = 20;
    const MOST_TOURS: u64 = 10_000;
    /// The tours are all kept, in 64 MB.
    const MOST_SQUARES: usize = 16_000_000;
    /// After this many tries in a row with no new tour, the board probably has few others.
    const MOST_REPEATS: usize = 100;
    let wanted = run.request.limit.unwrap_or(A_FEW).min(MOST_TOURS) as usize;
    let wanted = wanted.min(MOST_SQUARES / first.len());
    let mut given = GivenTours::default();
    let mut repeats = 0;
    let mut next = Some(first);
    while given.count() < wanted && repeats < MOST_REPEATS {
        match next.filter(|tour| !given.has(tour.iter().copied())) {
            Some(tour) => {
                repeats = 0;
                run.found(|| tour.clone())?;
                given.add(tour);
            }
            None => repeats += 1,
        }
        run.poll(&Progress::default)?;
        merger.shake();
        next = merger.merge(run)?;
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
    fn matching_and_branching_agree_with_backtracking_and_merging_finds_nearly_every_tour() {
        let [mut without_cover, mut refuted, mut with_tour, mut merged] = [0; 4];
        for board in edited_boards().take(3000) {
            let padded = PaddedBoard::new(&board);
            let mut tours = Vec::new();
            let mut run = Run::new(Request::default(), &mut tours);
            exhaustive::search(&board, padded.clone(), &GivenTours::default(), &mut run).ok();
            let has_tour = run.tally.solutions > 0;
            let mut cover = || Cover::find(&board, &padded, &mut run).unwrap();
            let (Some(mut to_branch), Some(to_merge)) = (cover(), cover()) else {
                assert!(!has_tour, "{board:?}");
                without_cover += 1;
                continue;
            };
            let branched = branching::find_tour(&mut to_branch, &mut run).unwrap();
            let length = has_tour.then(|| board.free_squares());
            assert_eq!(branched.map(|tour| tour.len()), length, "{board:?}");
            refuted += usize::from(!has_tour);
            with_tour += usize::from(has_tour);
            merged += usize::from(Merger::new(to_merge).merge(&mut run).unwrap().is_some());
        }
        assert!(without_cover.min(refuted).min(with_tour) >= 20, "{without_cover}, {refuted}");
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
