//! A run on another thread that dies, or is cancelled.

use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::Duration;

use ariane::cancel::Cancelled;
use ariane::model::{Algorithm, Difficulty, Problem, Recipe};
use ariane::problems::queens::Queens;
use ariane::problems::sudoku::Sudoku;
use ariane::search::Request;
use ariane::worker::solving::{Solving, Status};

use crate::support::*;

#[test]
fn a_dead_worker_leaves_a_message() {
    let (waker, woken) = channel();
    let wake = Arc::new(move || waker.send(()).unwrap_or_default());
    let broken = Algorithm::fast(|_: &Queens, _| panic!("a slip"));
    let mut solving = Solving::start(Queens::default(), broken, Request::default(), wake);
    woken.recv_timeout(Duration::from_secs(20)).unwrap();
    solving.poll();
    let Status::Failed(cause) = &solving.status else { panic!("the run seems alive") };
    assert!(english(cause).contains("a slip"));
}

#[test]
fn the_largest_grid_can_be_cancelled_while_it_is_made() {
    let recipe = Recipe { size: 25, difficulty: Difficulty::Hard, seed: 1 };
    let made = (Sudoku::GENERATOR.unwrap().make)(recipe, &|| Err(Cancelled));
    assert!(matches!(made, Err(Cancelled)));
}
