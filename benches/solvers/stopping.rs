//! How long a user can wait for a search to stop.

use std::time::{Duration, Instant};

use ariane::model::{Algorithm, Problem};
use ariane::search::{Interrupt, Observer, Progress, Request, Tally};

const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Notes the longest time for which it is not asked whether to go on.
struct Stopwatch {
    stop_at: Instant,
    last_asked: Instant,
    longest: Duration,
}

impl<S> Observer<S> for Stopwatch {
    fn solution(&mut self, _: S) -> Result<(), Interrupt> {
        Ok(())
    }

    fn progress(&mut self, _: Tally, _: &dyn Fn() -> Progress<S>) -> Result<(), Interrupt> {
        let now = Instant::now();
        self.longest = self.longest.max(now - self.last_asked);
        self.last_asked = now;
        if now < self.stop_at { Ok(()) } else { Err(Interrupt::Stopped) }
    }
}

/// The wait is at worst the longest time between two polls, and then the time to wind up.
pub fn measure<P: Problem>(name: &str, board: &P, algorithm: &str, request: Request) {
    let algorithm = Algorithm::<P>::named(algorithm).expect("an algorithm");
    let now = Instant::now();
    let mut stopwatch = Stopwatch {
        stop_at: now + Duration::from_secs(3),
        last_asked: now,
        longest: Duration::ZERO,
    };
    algorithm.solve(board, request, &mut stopwatch).expect("a board within reach");
    let wait = stopwatch.longest + stopwatch.last_asked.elapsed();
    println!("{name}: stops within {wait:.1?}");
    assert!(wait < LONGEST_WAIT, "{name} is too slow to stop");
}
