//! How long a list of solutions can keep a user waiting for the next one.

use std::time::{Duration, Instant};

use ariane::model::{Algorithm, lines_of};
use ariane::problems::PLAIN_TEXT;
use ariane::problems::sudoku::Sudoku;
use ariane::search::{Goal, Interrupt, Observer, Outcome, Request};

use crate::{Options, quantiles};

const SOLUTIONS: u64 = 500;

/// The moments at which the solutions came.
struct Arrivals(Vec<Instant>);

impl Observer<Sudoku> for Arrivals {
    fn solution(&mut self, _: Sudoku) -> Result<(), Interrupt> {
        self.0.push(Instant::now());
        Ok(())
    }
}

/// The wait for each solution, from the first.
fn waits(grid: &Sudoku) -> Vec<Duration> {
    let timeout = Some(Duration::from_secs(60));
    let request = Request { limit: Some(SOLUTIONS), timeout, ..Request::of(Goal::All) };
    let mut arrivals = Arrivals(vec![Instant::now()]);
    let solver = Algorithm::<Sudoku>::named("fast").expect("a solver");
    let report = solver.solve(grid, request, &mut arrivals).expect("a grid within reach");
    assert_ne!(report.outcome, Outcome::Stopped, "{}", grid.line());
    arrivals.0.array_windows().map(|[before, after]| *after - *before).collect()
}

pub fn measure(options: &Options) {
    let stalling = include_str!("../../tests/data/many_solutions_25x25.txt");
    let mut sets = vec![("many_solutions_25x25.txt".to_owned(), stalling.to_owned())];
    let files = ["sudoku/large/lloyd_25_40.txt", "sudoku/large/lloyd_25_45.txt"];
    sets.extend(options.sets(&files, || ".".repeat(625)));
    for (name, text) in sets {
        let grids = (PLAIN_TEXT.read)(lines_of(&text)).map(|entry| entry.board.expect("a grid"));
        let waits = Vec::from_iter(grids.map(|grid| waits(grid.of())));
        let longest_later = |waits: &Vec<Duration>| waits[1..].iter().copied().max();
        println!("{name}, up to {SOLUTIONS} solutions of each grid");
        println!("    the first: {}", quantiles(waits.iter().map(|waits| waits[0]).collect()));
        let longest = Vec::from_iter(waits.iter().filter_map(longest_later));
        println!("    the longest wait for another: {}", quantiles(longest.clone()));
        assert!(longest.iter().all(|wait| *wait < Duration::from_secs(2)));
    }
}
