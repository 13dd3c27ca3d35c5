//! A run on another thread that dies, or is cancelled.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::Duration;

use ariane::cancel::Cancelled;
use ariane::model::{CliProblem, Difficulty, Problem, Recipe};
use ariane::problems::games::ConnectFourMatch;
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::sudoku::Sudoku;
use ariane::search::{Goal, Request};
use ariane::worker::solving::{Solving, Status};

use crate::support::*;

#[test]
fn a_dead_worker_leaves_a_message() {
    let (waker, woken) = channel();
    let wake = Arc::new(move || waker.send(()).unwrap_or_default());
    let mut solving = Solving::of(Request::default(), 1, wake, |_| panic!("a slip"));
    woken.recv_timeout(Duration::from_secs(20)).unwrap();
    solving.poll();
    let Status::Failed(cause) = &solving.status else { panic!("the run seems alive") };
    assert!(english(cause).contains("a slip"));
}

/// Counts of work stand for time here, so that the test does not depend on the machine.
#[test]
fn the_generator_asks_at_every_pair_of_cells_and_stops_at_once() {
    let recipe = Recipe { size: 25, difficulty: Difficulty::Easy, seed: 1 };
    let checks = Cell::new(0);
    let make_until = |last_check: u32| {
        checks.set(0);
        (Sudoku::GENERATOR.unwrap().make)(recipe, &|| {
            checks.set(checks.get() + 1);
            if checks.get() >= last_check { Err(Cancelled) } else { Ok(()) }
        })
    };
    assert!(make_until(u32::MAX).is_ok() && checks.get() >= 25 * 25 / 2);
    assert_eq!((make_until(200), checks.get()), (Err(Cancelled), 200));
}

#[test]
fn a_long_search_goes_on_asking_and_stops_when_told() {
    fn check<P: CliProblem>(flags: &str, goal: Goal) {
        const LAST_CHECK: u32 = 20;
        for algorithm in P::algorithms().into_iter().take(2) {
            let checks = Cell::new(0);
            let cancel_check = || {
                checks.set(checks.get() + 1);
                if checks.get() >= LAST_CHECK { Err(Cancelled) } else { Ok(()) }
            };
            assert!(algorithm.collect(&board(flags), Request::of(goal), &cancel_check).is_err());
            // `collect` itself asks once more, when the search has ended.
            assert_eq!(checks.get(), LAST_CHECK + 1, "{} {}", P::NAME, algorithm.name);
        }
    }
    check::<Sudoku>(&format!("--grid {}", ".".repeat(81)), Goal::Count);
    check::<Queens>("--size 18", Goal::Count);
    check::<Queens>("--size 24", Goal::Count);
    check::<Knight>("--size 8", Goal::Count);
    check::<ConnectFourMatch>("--moves 4", Goal::First);
}
