//! The knight's `fast` on boards too large for a course algorithm to check it.

use std::collections::BTreeSet;

use ariane::grid::{Dimensions, Square};
use ariane::problems::knight::Knight;
use ariane::search::{Goal, Outcome, Request};
use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::fast_solvers::is_tour;
use crate::support::*;

/// A search that hangs fails on this budget, on any machine.
const BUDGET: Request = Request {
    goal: Goal::First,
    limit: None,
    max_nodes: Some(2_000_000),
    timeout: None,
    patience: None,
    threads: None,
};

struct Edge {
    ends: [usize; 2],
    is_used: Lit,
}

/// Shares nothing with `fast`. A SAT solver picks two edges at each square, and is told of each
/// cycle that it makes, until it makes only one. An open tour is a cycle through one more vertex.
fn has_tour_by_sat(board: &Knight) -> bool {
    let squares =
        Vec::from_iter(board.dimensions.squares().filter(|it| !board.blocked.contains(it)));
    let mut solver = BasicSolver::default();
    let mut edges = Vec::new();
    for (from, here) in squares.iter().enumerate() {
        let is_jump = |&to: &usize| {
            here.row.abs_diff(squares[to].row) * here.column.abs_diff(squares[to].column) == 2
        };
        for to in (0..from).filter(is_jump).chain((!board.closed).then_some(squares.len())) {
            let is_used = Lit::new(solver.new_var_default(), true);
            if to == squares.len() && *here == board.start {
                solver.add_clause_reuse(&mut vec![is_used]);
            }
            edges.push(Edge { ends: [from, to], is_used });
        }
    }
    let vertices = squares.len() + usize::from(!board.closed);
    for vertex in 0..vertices {
        let around = edges.iter().filter(|edge| edge.ends.contains(&vertex));
        require_two_of(&mut solver, &Vec::from_iter(around.map(|edge| edge.is_used)));
    }
    while solver.solve_limited(&[]) == lbool::TRUE {
        let mut cycle_of = Vec::from_iter(0..vertices);
        for edge in edges.iter().filter(|edge| solver.value_lit(edge.is_used) == lbool::TRUE) {
            let [kept, merged] = edge.ends.map(|end| cycle_of[end]);
            for cycle in cycle_of.iter_mut().filter(|cycle| **cycle == merged) {
                *cycle = kept;
            }
        }
        let cycles = BTreeSet::from_iter(cycle_of.iter().copied());
        if cycles.len() == 1 {
            return true;
        }
        for cycle in cycles {
            let leaves =
                |edge: &&Edge| edge.ends.iter().filter(|&&end| cycle_of[end] == cycle).count() == 1;
            solver
                .add_clause_reuse(&mut edges.iter().filter(leaves).map(|it| it.is_used).collect());
        }
    }
    false
}

fn require_two_of(solver: &mut BasicSolver, literals: &[Lit]) {
    solver.add_clause_reuse(&mut literals.to_vec());
    for (first, &one) in literals.iter().enumerate() {
        solver.add_clause_reuse(&mut literals.iter().copied().filter(|&it| it != one).collect());
        for (second, &other) in literals[..first].iter().enumerate() {
            for &third in &literals[..second] {
                solver.add_clause_reuse(&mut vec![!one, !other, !third]);
            }
        }
    }
}

/// Its colours allow a tour, since a SAT solver is very slow at counting.
fn edited_board(rng: &mut Pcg32, dimensions: Dimensions) -> Knight {
    loop {
        let mut squares: Vec<Square> = (0..rng.random_range(2..=5))
            .map(|_| dimensions.at(rng.random_range(0..dimensions.area() as u32) as usize))
            .collect();
        let start = squares.remove(0);
        let blocked = BTreeSet::from_iter(squares.into_iter().filter(|&it| it != start));
        let closed = rng.random_ratio(1, 3);
        let free = Vec::from_iter(dimensions.squares().filter(|it| !blocked.contains(it)));
        let like_start = free.iter().filter(|it| it.is_light() == start.is_light()).count();
        if like_start == free.len().div_ceil(2) && !(closed && free.len() % 2 == 1) {
            return Knight { dimensions, start, closed, blocked };
        }
    }
}

#[test]
fn a_sat_solver_agrees_on_which_edited_boards_are_impossible() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut proved_by_search = 0;
    let mut solved = 0;
    for (rows, columns) in [(3, 12), (16, 3), (3, 24), (4, 9), (10, 4), (5, 7), (5, 10), (6, 6)] {
        for _ in 0..60 {
            let board = edited_board(&mut rng, Dimensions { rows, columns });
            let found = search(&board, "fast", BUDGET);
            match found.report.outcome {
                Outcome::Impossible(reason) => {
                    assert!(!has_tour_by_sat(&board), "{board:?}");
                    proved_by_search += usize::from(reason == ariane::message!("found-none"));
                }
                outcome => {
                    assert_eq!(outcome.name(), "solved", "{board:?}");
                    assert!(is_tour(&board, &found.solutions[0]), "{board:?}");
                    // The check itself must be able to say yes.
                    assert!(solved % 10 != 0 || has_tour_by_sat(&board), "{board:?}");
                    solved += 1;
                }
            }
        }
    }
    assert!(proved_by_search >= 20 && solved >= 100, "{proved_by_search}, {solved}");
}

#[test]
fn long_boards_with_no_tour_are_decided() {
    for flags in [
        "--size 4x15 --start 3,10 --block 1,1",
        "--size 3x28 --start 1,6 --closed --block 1,3 --block 1,8",
        "--size 60x4 --start 10,3 --block 1,1",
        "--size 5x25 --start 4,23 --closed --block 0,1 --block 4,1 --block 0,12 --block 4,18 \
         --block 4,8 --block 0,5 --block 1,3",
    ] {
        for goal in Goal::ALL {
            let found = search(&board::<Knight>(flags), "fast", Request { goal, ..BUDGET });
            assert_eq!(found.report.outcome.name(), "impossible", "{flags}");
        }
    }
}

/// Sides of both parities, with the start anywhere among the blocks.
#[test]
fn boards_that_are_cut_into_blocks_get_whole_tours() {
    let mut rng = Pcg32::seed_from_u64(3);
    let mut tours = 0;
    for turn in 0..120 {
        let size =
            Dimensions { rows: rng.random_range(24..=80), columns: rng.random_range(48..=100) };
        let board =
            Knight { closed: turn % 2 == 0, ..Knight::plain(size, size.any_square(&mut rng)) };
        let is_possible =
            size.area().is_multiple_of(2) || (!board.closed && board.start.is_light());
        let found = search(&board, "fast", BUDGET);
        assert_eq!(found.solutions.len(), usize::from(is_possible), "{board:?}");
        assert!(found.solutions.iter().all(|tour| is_tour(&board, tour)), "{board:?}");
        tours += found.solutions.len();
    }
    assert!(tours >= 80, "{tours}");
}

#[test]
fn asking_for_more_tours_gives_the_same_first_one_and_then_others() {
    for flags in ["--size 10 --closed", "--size 3x40 --closed", "--size 4x30", "--size 60 --closed"]
    {
        let board = board::<Knight>(flags);
        let one = search(&board, "fast", BUDGET);
        let max_nodes = Some(one.report.tally.nodes);
        let unlimited = search(&board, "fast", Request { goal: Goal::All, max_nodes, ..BUDGET });
        assert_eq!(unlimited.solutions.first(), one.solutions.first(), "{flags}");
        let many = search(&board, "fast", Request { goal: Goal::All, limit: Some(50), ..BUDGET });
        assert!(many.solutions.iter().all(|tour| is_tour(&board, tour)), "{flags}");
        assert_eq!(BTreeSet::from_iter(many.solutions).len(), 50, "{flags}");
    }
}

/// Knuth counts 176 closed tours of 3×12, and 9,862 of 6×6 are well known. Each has two directions.
#[test]
fn tours_that_merging_gave_are_not_counted_twice() {
    for (flags, tours) in [("--size 3x12 --closed", 2 * 176), ("--size 6 --closed", 2 * 9862)] {
        for limit in [None, Some(100_000)] {
            let request = Request { limit, ..Request::of(Goal::All) };
            let found = search(&board::<Knight>(flags), "fast", request);
            assert_eq!(found.report.outcome, Outcome::Solved { exhaustive: true });
            assert_eq!(found.solutions.len(), tours, "{flags}");
            assert_eq!(BTreeSet::from_iter(found.solutions).len(), tours, "{flags}");
            let counted =
                search(&board::<Knight>(flags), "fast", Request { goal: Goal::Count, ..request });
            assert_eq!(counted.report.tally.solutions, tours as u64, "{flags}");
        }
    }
}
