//! The cost of being watchable: seeks, memory and frames.
//! `docs/performance.md` has the figures.

mod frames;
mod labs;
mod ocaml;
mod programs;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use ariane::document::examples;
use ariane::engine::Target;
use ariane::grid::{Dimensions, Square};
use ariane::model::{Algorithm, Problem, ProblemInfo};
use ariane::problems::knight::Knight;
use ariane::problems::sudoku::Sudoku;
use ariane::search::Goal;
use ariane::watch::Seek;
use ariane::watch::tree::{NodeLook, TreeOptions};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

fn main() -> ExitCode {
    // Any argument picks the parts to run.
    let parts: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    if wanted("seek") {
        let knight = Knight::plain(Dimensions::square(8), Square::new(0, 0));
        seeks(&knight, "plain", |steps, _| steps >= 1_000_000_000);
        seeks(&example::<Sudoku>("hard-25"), "fewest", |_, time| time.as_secs() >= 60);
    }
    if wanted("program") && !programs::run() {
        println!("A program was recorded too slowly, or took too much memory.");
        return ExitCode::FAILURE;
    }
    if wanted("ocaml") && !ocaml::run() {
        println!("A program in OCaml was recorded too slowly.");
        return ExitCode::FAILURE;
    }
    if wanted("lab") && !labs::run() {
        println!("A lab was checked too slowly.");
        return ExitCode::FAILURE;
    }
    if wanted("frame") && !frames::run() {
        println!("A frame took too long.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn example<P: Problem>(name: &str) -> P {
    let mut examples = examples::of(ProblemInfo::of::<P>()).into_iter();
    let example = examples.find(|it| it.title.key().ends_with(name)).expect("a built-in example");
    example.document.board.of::<P>().clone()
}

fn seeks<P: Problem>(board: &P, name: &str, enough: fn(u64, Duration) -> bool) {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    let algorithm = Algorithm::<P>::named(name).expect("a course algorithm");
    let mut playback = algorithm.playback(board, Goal::All).expect("a board within reach");
    let start = Instant::now();
    while !enough(playback.now().counters().step, start.elapsed()) {
        assert!(!playback.now().is_finished());
        playback.go(Seek::Forward(100_000));
    }
    let steps = playback.now().counters().step;
    let took = start.elapsed();
    // A seek is over once its tree is ready to be drawn.
    let room = Some(egui::vec2(530.0, 430.0));
    let options = TreeOptions { room, look: Some(NodeLook::Boards), ..TreeOptions::default() };
    let seek = |turn: u64| {
        let start = Instant::now();
        playback.go(Seek::To(Target::Step(turn.wrapping_mul(0x9E37_79B9_7F4A_7C15) % steps)));
        std::hint::black_box(playback.diagram(options));
        start.elapsed()
    };
    let slowest = (0..500).map(seek).max().unwrap_or_default();
    let megabytes = (MEMORY.peak_usage() - before) as f64 / 1e6;
    println!(
        "{} {name}: {steps} steps in {took:.1?}; slowest of 500 seeks {slowest:.1?}; {megabytes:.1} MB at most",
        P::NAME
    );
}
