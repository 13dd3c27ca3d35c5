//! The `fast` solvers against independent checkers and against exhaustive search.

use std::collections::BTreeSet;
use std::num::NonZero;

use ariane::grid::{Dimensions, Square};
use ariane::model::Problem;
use ariane::problems::knight::{Knight, Tour};
use ariane::problems::queens::{Placement, Queens};
use ariane::problems::sudoku::{Shape, Sudoku};
use ariane::search::{Goal, Outcome, Request};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

pub fn fills(grid: &Sudoku, solution: &Sudoku) -> bool {
    let [height, width] = [grid.shape.box_height, grid.shape.box_width].map(usize::from);
    let side = height * width;
    let mut seen = BTreeSet::new();
    solution.cells.iter().enumerate().all(|(cell, &value)| {
        let row = cell / side;
        let column = cell % side;
        let units = [[0, row, 0], [1, column, 0], [2, row / height, column / width]];
        (1..=side).contains(&value.into())
            && [0, value].contains(&grid.cells[cell])
            && units.into_iter().all(|unit| seen.insert((unit, value)))
    })
}

fn is_peaceful(board: &Queens, placement: &Placement) -> bool {
    let queens: BTreeSet<Square> = placement.queens().collect();
    let all_differ = |line: fn(i32, i32) -> i32| {
        let lines: BTreeSet<i32> =
            queens.iter().map(|at| line(at.row.into(), at.column.into())).collect();
        lines.len() == usize::from(board.size)
    };
    queens.is_superset(&board.fixed)
        && queens.is_disjoint(&board.blocked)
        && all_differ(|_, column| column)
        && all_differ(|row, column| row + column)
        && all_differ(|row, column| row - column)
}

pub fn is_tour(board: &Knight, tour: &Tour) -> bool {
    let jump =
        |from: Square, to: Square| from.row.abs_diff(to.row) * from.column.abs_diff(to.column) == 2;
    let mut sorted = tour.clone();
    sorted.sort_unstable();
    tour[0] == board.start
        && sorted
            .into_iter()
            .eq(board.dimensions.squares().filter(|at| !board.blocked.contains(at)))
        && tour.windows(2).all(|pair| jump(pair[0], pair[1]))
        && (!board.closed || jump(tour[tour.len() - 1], tour[0]))
}

fn agrees<P: Problem>(board: &P, course: &str, is_right: fn(&P, &P::Solution) -> bool) {
    if board.check().is_err() {
        return;
    }
    let listed = |algorithm| {
        let solutions = solve(board, algorithm, Goal::All).solutions;
        assert!(solutions.iter().all(|solution| is_right(board, solution)));
        let mut lines: Vec<String> = solutions.iter().map(|it| json!(it).to_string()).collect();
        lines.sort();
        lines
    };
    let all = listed(course);
    assert_eq!(listed("fast"), all);
    assert_eq!(solve(board, "fast", Goal::Count).report.tally.solutions, all.len() as u64);
    let first = solve(board, "fast", Goal::First);
    assert_eq!(first.report.outcome.name(), if all.is_empty() { "impossible" } else { "solved" });
    assert!(first.solutions.iter().all(|solution| is_right(board, solution)));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn queens_agree(board in any_queens(9)) {
        agrees(&board, "rows", is_peaceful);
    }

    #[test]
    fn knights_agree(board in any_knight(4, 6)) {
        agrees(&board, "plain", is_tour);
    }

    #[test]
    fn grids_agree(grid in prop_oneof![any_sudoku(4, 6), any_sudoku(6, 30), any_sudoku(9, 110)]) {
        agrees(&grid, "propagate", fills);
    }

    /// Large enough for the cycle cover. `src/problems/knight/fast` checks its proofs exhaustively.
    #[test]
    fn larger_edited_boards_are_decided(board in any_knight(9, 9)) {
        let found = search(&board, "fast", Request { max_nodes: Some(200_000), ..Request::default() });
        match found.report.outcome {
            Outcome::Solved { .. } => prop_assert!(is_tour(&board, &found.solutions[0])),
            Outcome::Impossible(_) => {
                let request = Request { max_nodes: Some(20_000), ..Request::default() };
                prop_assert!(search(&board, "warnsdorff", request).solutions.is_empty());
            }
            undecided => prop_assert!(false, "{undecided:?}"),
        }
    }

    /// Large enough for min-conflicts.
    #[test]
    fn larger_boards_of_queens_are_placed(board in any_queens(60)) {
        if board.size >= 16 && board.check().is_ok() {
            prop_assert!(is_peaceful(&board, &solve(&board, "fast", Goal::First).solutions[0]));
        }
    }
}

#[test]
fn a_long_list_of_solutions_of_a_large_grid_does_not_stall() {
    let puzzle = grid(include_str!("../data/many_solutions_25x25.txt").trim());
    let request =
        Request { limit: Some(150), max_nodes: Some(1_000_000), ..Request::of(Goal::All) };
    let solutions = search(&puzzle, "fast", request).solutions;
    assert!(solutions.iter().all(|solution| fills(&puzzle, solution)));
    assert_eq!(BTreeSet::from_iter(solutions.iter().map(Sudoku::line)).len(), 150);
}

#[test]
fn hard_grids_are_answered_in_few_nodes() {
    for HardGrid { name, line, solutions } in hard_grids() {
        let grid = grid(line);
        if let Err(conflict) = grid.check() {
            assert_eq!(
                english(&conflict),
                "The value 1 is repeated in row 0: at (0, 0) and (0, 1)."
            );
            continue;
        }
        let request =
            Request { limit: Some(3), max_nodes: Some(100_000), ..Request::of(Goal::All) };
        let found = search(&grid, "fast", request);
        assert_ne!(found.report.outcome, Outcome::Stopped, "{name}");
        assert_eq!(found.solutions.len(), solutions.parse().unwrap_or(3), "{name}");
        assert!(found.solutions.iter().all(|solution| fills(&grid, solution)), "{name}");
    }
}

/// The counts are those of OEIS A000170. From 12 on, a half of the board has two strips.
#[test]
fn bare_boards_have_their_known_counts_on_any_number_of_threads() {
    for (size, count) in [(12, 14_200), (13, 73_712), (14, 365_596), (15, 2_279_184)] {
        let threads = NonZero::new(usize::from(size % 2) + 1);
        let request = Request { threads, ..Request::of(Goal::Count) };
        assert_eq!(search(&Queens::empty(size), "fast", request).report.tally.solutions, count);
    }
}

#[test]
fn edited_boards_of_two_strips_are_counted_as_the_course_does() {
    for flags in ["--size 12 --queen 0,4", "--size 13 --queen 6,2 --block 0,0 --block 12,5"] {
        let count = |algorithm| {
            solve(&board::<Queens>(flags), algorithm, Goal::Count).report.tally.solutions
        };
        assert_eq!(count("fast"), count("rows"), "{flags}");
    }
}

#[test]
fn a_blocked_column_is_seen_before_any_search() {
    let blocked = (0..20).map(|row| Square::new(row, 7)).collect();
    let found = solve(&Queens { blocked, ..Queens::empty(20) }, "fast", Goal::Count);
    assert_eq!((found.report.outcome.name(), found.report.tally.nodes), ("impossible", 0));
}

#[test]
fn the_largest_boards_overflow_no_stack() {
    for grid in Shape::ALL.map(Sudoku::empty) {
        assert!(fills(&grid, &solve(&grid, "fast", Goal::First).solutions[0]));
    }
    let queens = board::<Queens>("--size 1000 --queen 3,7 --block 0,0");
    assert!(is_peaceful(&queens, &solve(&queens, "fast", Goal::First).solutions[0]));
    let knight = board::<Knight>("--size 1000 --start 500,333");
    assert!(is_tour(&knight, &solve(&knight, "fast", Goal::First).solutions[0]));
    let greedy = solve(&board::<Knight>("--size 100"), "greedy", Goal::First);
    assert!(greedy.report.tally.nodes > 1000);
    let deepest = Request { max_nodes: Some(50_000), ..Request::default() };
    let warnsdorff = search(&board::<Knight>("--size 100"), "warnsdorff", deepest);
    assert!(warnsdorff.report.tally.nodes >= 10_000);
}

#[test]
fn knight_starts_are_those_of_the_table() {
    for line in include_str!("../data/knight-starts.txt").lines() {
        let (size, marks) = line.split_once(' ').unwrap();
        let size: Dimensions = board::<Knight>(&format!("--size {size}")).dimensions;
        for (start, mark) in size.squares().zip(marks.replace(' ', "").chars()) {
            let board = Knight::plain(size, start);
            let found = solve(&board, "fast", Goal::First);
            let expected = if mark == 'o' { "solved" } else { "impossible" };
            assert_eq!(found.report.outcome.name(), expected, "{board:?}");
            assert!(found.solutions.iter().all(|tour| is_tour(&board, tour)), "{board:?}");
        }
    }
}

#[test]
fn a_start_that_is_ruled_out_names_its_theorem() {
    for (flags, reason) in [
        (
            "--size 5 --start 0,1",
            "13 light squares, 12 dark: each jump changes colour, so a tour must start on a light one",
        ),
        ("--size 7 --closed", "a closed tour needs as many of each"),
        ("--size 4x9 --start 1,0", "one of the two outer rows"),
        ("--size 9x4 --start 0,2", "one of the two outer columns"),
        ("--size 3x8 --closed", "Schwenk"),
        ("--size 3", "from the start to (1, 1)"),
    ] {
        let report = solve(&board::<Knight>(flags), "fast", Goal::First).report;
        assert!(english(&report.explanation()).contains(reason), "{flags}: {report:?}");
    }
}
