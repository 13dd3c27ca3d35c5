//! The values that students compare their programs with.

use ariane::grid::Dimensions;
use ariane::model::Problem;
use ariane::problems::hanoi::Hanoi;
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::sequences::{Permutations, Tuples};
use ariane::problems::words::Words;
use ariane::search::{Goal, Outcome};

use crate::support::*;

/// Nodes to the first solution, then of the whole tree.
fn nodes<P: Problem>(board: &P, algorithm: &str) -> [u64; 2] {
    [Goal::First, Goal::Count].map(|goal| solve(board, algorithm, goal).report.tally.nodes)
}

fn first<P: Problem>(board: &P, algorithm: &str) -> String {
    board.solution_line(&solve(board, algorithm, Goal::First).solutions[0])
}

fn count<P: Problem>(board: &P, algorithm: &str) -> u64 {
    solve(board, algorithm, Goal::Count).report.tally.solutions
}

#[test]
fn queens() {
    for (size, solutions, tree, line) in [
        (1, 1, [2, 2], "0"),
        (2, 0, [3, 3], ""),
        (3, 0, [6, 6], ""),
        (4, 2, [9, 17], "1 3 0 2"),
        (6, 4, [32, 153], "1 3 5 0 2 4"),
        (8, 92, [114, 2057], "0 4 7 5 2 6 1 3"),
        (10, 724, [103, 35_539], "0 2 5 7 9 4 8 1 3 6"),
    ] {
        let board = Queens::empty(size);
        assert_eq!(count(&board, "fast"), solutions);
        for algorithm in ["rows", "columns"] {
            assert_eq!((count(&board, algorithm), nodes(&board, algorithm)), (solutions, tree));
            assert!(solutions == 0 || first(&board, algorithm) == line);
        }
    }
    let tests = |size, goal| solve(&Queens::empty(size), "rows", goal).report.tally.tests.unwrap();
    assert_eq!([tests(4, Goal::First), tests(4, Goal::All)], [26, 60]);
    assert_eq!([tests(8, Goal::First), tests(8, Goal::All)], [876, 15_720]);
    assert_eq!(nodes(&Queens::empty(4), "filter")[1], 341);
}

#[test]
fn knight_plain() {
    let from = |flags: &str| board::<Knight>(flags);
    for (start, tree, tours) in
        [("0,0", [288, 1_735_079], 304), ("2,2", [9909, 641_577], 64), ("0,1", [1_829_421; 2], 0)]
    {
        let board = from(&format!("--size 5 --start {start}"));
        assert_eq!((nodes(&board, "plain"), count(&board, "plain")), (tree, tours));
    }
    for (flags, nodes) in [("--size 6 --start 0,1", 8039), ("--size 8 --start 7,0", 3_242_065)] {
        assert_eq!(solve(&from(flags), "plain", Goal::First).report.tally.nodes, nodes);
    }
    for (rows, columns, tours) in [(5, 5, 1728), (3, 4, 16), (4, 5, 164)] {
        let size = Dimensions { rows, columns };
        let counts = size.squares().map(|start| count(&Knight::plain(size, start), "fast"));
        assert_eq!(counts.sum::<u64>(), tours);
    }
}

#[test]
fn greedy_sticks_from_one_square_where_warnsdorff_does_not() {
    let size = Dimensions::square(8);
    for start in size.squares() {
        let report = solve(&Knight::plain(size, start), "greedy", Goal::First).report;
        let sticks = (start.row, start.column) == (4, 5);
        assert_eq!(
            (report.outcome == Outcome::Stuck, report.tally.nodes),
            (sticks, if sticks { 60 } else { 64 })
        );
    }
    for (flags, nodes) in [("--start 4,5", 110), ("--start 0,0", 64)] {
        assert_eq!(
            solve(&board::<Knight>(flags), "warnsdorff", Goal::First).report.tally.nodes,
            nodes
        );
    }
}

#[test]
fn sudoku() {
    let trees = |line| ["rows", "columns", "fewest"].map(|algorithm| nodes(&grid(line), algorithm));
    assert_eq!(trees(GRID_A), [[1243, 10_156], [12_361, 13_510], [224, 263]]);
    assert_eq!(trees(GRID_B), [[525, 571], [111, 215], [42, 42]]);
    for algorithm in ["fast", "rows", "columns", "fewest", "propagate"] {
        assert_eq!(first(&grid(GRID_A), algorithm), SOLVED_A);
        assert_eq!(count(&grid(&".".repeat(16)), algorithm), 288);
    }
    for algorithm in ["rows", "columns"] {
        assert_eq!(solve(&grid(&".".repeat(81)), algorithm, Goal::First).report.tally.nodes, 392);
    }
    assert_eq!(nodes(&grid(&".".repeat(16)), "rows")[1], 2753);
}

#[test]
fn sequences_towers_and_words() {
    fn whole<P: Problem>(board: &P, algorithm: &str) -> [u64; 2] {
        [count(board, algorithm), nodes(board, algorithm)[1]]
    }
    assert_eq!([3, 4].map(|size| whole(&Tuples { size }, "plain")), [[27, 40], [256, 341]]);
    assert_eq!(whole(&Permutations { size: 4 }, "filter"), [24, 341]);
    for algorithm in ["scan", "free"] {
        assert_eq!(
            [4, 6].map(|size| whole(&Permutations { size }, algorithm)),
            [[24, 65], [720, 1957]]
        );
    }
    assert_eq!(first(&board::<Hanoi>("--size 2"), "plain"), "0->1 0->2 1->2");
    assert_eq!(nodes(&board::<Hanoi>("--size 10"), "plain"), [1023; 2]);
    let words = Words::default();
    assert_eq!(["filter", "prefix"].map(|algorithm| whole(&words, algorithm)), [[2, 18], [2, 9]]);
    assert_eq!(first(&words, "prefix"), "abbé");
}
