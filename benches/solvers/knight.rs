//! The knight's tours, on whole boards and on boards with blocked squares.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use ariane::cancel;
use ariane::grid::{Dimensions, Square};
use ariane::model::Algorithm;
use ariane::problems::knight::Knight;
use ariane::search::{Outcome, Request};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::race::{ours, race};
use crate::{Options, quantiles};

struct Decision {
    time: Duration,
    has_tour: bool,
}

fn timed(board: &Knight) -> Decision {
    let solver = Algorithm::<Knight>::named("fast").expect("a solver");
    let request = Request { timeout: Some(Duration::from_secs(3)), ..Request::default() };
    let start = Instant::now();
    let report = solver.collect(board, request, &cancel::never).expect("nothing stops it").report;
    let time = start.elapsed();
    if report.outcome == Outcome::Stopped {
        println!("    undecided: {board:?}");
    }
    Decision { time, has_tour: report.tally.solutions > 0 }
}

pub fn plain(options: &Options) {
    for setup in ["--closed", "--start 0,0", "--start 333,501", "--start 999,998"] {
        let command = ours(&format!("solve knight --json --goal count --limit 1 {setup} --size"));
        assert!(
            race(&format!("1,000×1,000 {setup}"), &command, &options.knight, "1000", 15)
                .out
                .contains("solved")
        );
    }
    let mut rng = Pcg32::seed_from_u64(1);
    let time = |board: Knight| timed(&board).time;
    let sizes = (1..=30).flat_map(|rows| (1..=30).map(move |columns| Dimensions { rows, columns }));
    let starts = sizes.flat_map(|size| size.squares().map(move |start| Knight::plain(size, start)));
    let boards = starts.flat_map(|open| [Knight { closed: true, ..open.clone() }, open]);
    println!("every start to 30×30, open and closed: {}", quantiles(boards.map(time).collect()));
    let mut sampled = |turn: u16| {
        let rows = if turn.is_multiple_of(2) {
            rng.random_range(3..8)
        } else {
            rng.random_range(8..=1000)
        };
        let size = Dimensions { rows, columns: rng.random_range(31..=1000) };
        let start = Square::new(rng.random_range(0..rows), rng.random_range(0..size.columns));
        Knight { closed: turn.is_multiple_of(3), ..Knight::plain(size, start) }
    };
    println!(
        "sampled to 1,000×1,000: {}",
        quantiles((0..400).map(&mut sampled).map(time).collect())
    );
}

/// A board with at least `count` blocked squares, whose colours allow a tour.
fn with_blocks(size: Dimensions, count: usize, closed: bool, rng: &mut Pcg32) -> Knight {
    let mut board = Knight { closed, ..Knight::plain(size, size.any_square(rng)) };
    let start = board.start;
    let weight = |square: Square| if square.is_light() == start.is_light() { 1 } else { -1 };
    let mut excess: i64 = size.squares().map(weight).sum();
    while board.blocked.len() < count || !(excess == 0 || (excess == 1 && !closed)) {
        let square = size.any_square(rng);
        if square != start && weight(square) * excess >= 0 && board.blocked.insert(square) {
            excess -= weight(square);
        }
    }
    board
}

pub fn blocked(_: &Options) {
    const BOARDS: usize = 20_000;
    let mut rng = Pcg32::seed_from_u64(1);
    let widths: [RangeInclusive<u16>; 3] = [3..=4, 5..=5, 6..=12];
    for width in widths {
        let time = |turn: usize| {
            let (rows, columns) = (rng.random_range(width.clone()), rng.random_range(8..=40));
            let size = Dimensions { rows, columns };
            let count = rng.random_range(1..=u32::from(rows * columns) / 10) as usize;
            timed(&with_blocks(size, count, turn.is_multiple_of(2), &mut rng)).time
        };
        let times = Vec::from_iter((0..BOARDS).map(time));
        let slow = times.iter().filter(|time| **time > Duration::from_secs(1)).count();
        println!("{width:?} by 8 to 40, up to a tenth blocked: {}", quantiles(times));
        assert!(slow * 1000 <= BOARDS, "{slow} of {BOARDS} took over a second");
    }
    let [small, large] = [316, 1000].map(|side| {
        let size = Dimensions::square(side);
        let boards = std::iter::repeat_with(|| with_blocks(size, size.area() / 50, true, &mut rng));
        let tours = boards.map(|board| timed(&board)).filter(|decision| decision.has_tour);
        let mut times = Vec::from_iter(tours.take(15).map(|decision| decision.time));
        times.sort();
        println!("closed {side}×{side}, 2% blocked: {}", quantiles(times.clone()));
        times[times.len() / 2]
    });
    let growth = large.div_duration_f64(small);
    println!("ten times the squares: {growth:.1} times as long");
    assert!(growth <= 15.0);
}
