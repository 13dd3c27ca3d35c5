//! How fast a program is recorded, and how much memory it takes to watch. It needs Python.

use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ariane::cancel::never;
use ariane::engine::Target;
use ariane::program::checking::RecordedRun;
use ariane::program::language::USUAL;
use ariane::program::replay::Script;
use ariane::program::running::{Interpreter, Limits, RunOptions};
use ariane::program::{Analysis, Hints, Source, Standing};
use ariane::watch::Seek;
use ariane::watch::tree::TreeOptions;

use crate::MEMORY;

const FEWEST_CALLS_A_SECOND: f64 = 10_000.0;
const MOST_MEGABYTES: usize = 200;
const MOST_TIMES_PLAIN_PYTHON: f64 = 5.0;
const LONGEST_WAIT_FOR_SMALL_TREE: Duration = Duration::from_millis(300);

const FIBONACCI: &str = include_str!("../../assets/programs/en/fibonacci.py");
pub const FLOOD_FILL: &str = include_str!("flood_fill.py");
pub const TWIG: &str = include_str!("twig.py");
pub const DEEP_SUM: &str = include_str!("deep_sum.py");
const ELEVEN_QUEENS: &str = include_str!("queens_11.py");

/// Each is the text of a sample, with a larger input, so that it reaches the limit on calls. The
/// last two have the largest pictures instead.
fn programs() -> [(&'static str, String); 7] {
    let queens = include_str!("../../tests/data/programs/samples/queens_three_arrays.py");
    let matrix = include_str!("../../tests/data/programs/samples/queens_numpy_matrix.py");
    let knight = include_str!("../../tests/data/programs/samples/knight_border_and_exit.py");
    let sudoku = include_str!("../../tests/data/programs/samples/sudoku_flat_list.py");
    let against_brute_force =
        "000000000000003085001020000000507000004000100090000000500000073002010000000040009";
    let hard_grid = format!("jeu = [int(x) for x in '{against_brute_force}']\ndef interdits");
    [
        ("Fibonacci", FIBONACCI.replace("fib(5)", "fib(30)")),
        ("12 queens in three arrays", queens.replace("N = 7", "N = 12")),
        ("12 queens in a numpy matrix", matrix.replace("taille = 6", "taille = 12")),
        ("An 8×8 knight in a border", knight.replace("n = 5", "n = 8")),
        ("A 9×9 Sudoku", sudoku.replace("def interdits", &hard_grid)),
        ("A flood fill of 100×100 cells", FLOOD_FILL.to_owned()),
        ("A turtle's 20,000 strokes", TWIG.to_owned()),
    ]
}

/// False if a figure is missed.
pub fn run() -> bool {
    let python = USUAL.find(None, &never).expect("a Python with numpy");
    let limits = Limits { time: Duration::from_secs(120), ..Limits::default() };
    let options = RunOptions { limits, ..RunOptions::default() };
    let mut is_met = true;
    for (name, text) in programs() {
        let source = Arc::new(Source::new("program.py", &text));
        let started = Instant::now();
        let recording = python.run(&source, &options, &never).expect("Python starts");
        let running = started.elapsed();

        let before = MEMORY.current_usage();
        MEMORY.reset_peak_usage();
        let analysis = RecordedRun { source, recording }.analyse(&Hints::default(), &never);
        let analysis = Arc::new(analysis.expect("the recording can be read"));
        let script = Script::of(&analysis).expect("it makes calls");
        let judging = started.elapsed() - running;
        let slowest_seek = wind(Arc::new(script));
        let megabytes = MEMORY.peak_usage().saturating_sub(before) / 1_000_000;

        let calls = analysis.calls();
        let rate = calls as f64 / running.as_secs_f64();
        println!(
            "{name}: {calls} calls, {rate:.0} a second in Python {}; judged in {judging:.1?}; \
             slowest seek {slowest_seek:.1?}; {megabytes} MB at most",
            python.release.version
        );
        is_met &= rate >= FEWEST_CALLS_A_SECOND && megabytes <= MOST_MEGABYTES;
    }
    let ratio = times_plain_python(&python);
    println!("Checking 11 queens: {ratio:.1} times as long as Python alone");
    let small = Source::new("program.py", &FIBONACCI.replace("fib(5)", "fib(6)"));
    let wait = least_of_three(|| drop(Script::of(&Arc::new(checked(&python, small.clone())))));
    let finding = least_of_three(|| drop(USUAL.find(None, &never)));
    println!("From Run to the steps of fib(6): {wait:.0?}, and {finding:.0?} once to find Python");
    is_met && ratio <= MOST_TIMES_PLAIN_PYTHON && wait <= LONGEST_WAIT_FOR_SMALL_TREE
}

pub fn checked(interpreter: &Interpreter, source: Source) -> Analysis {
    let source = Arc::new(source);
    let recording = interpreter.run(&source, &RunOptions::default(), &never).expect("it starts");
    let analysis = RecordedRun { source, recording }.analyse(&Hints::default(), &never);
    analysis.expect("the recording can be read")
}

pub fn least_of_three(work: impl Fn()) -> Duration {
    let time = |_| {
        let started = Instant::now();
        work();
        started.elapsed()
    };
    (0..3).map(time).min().unwrap_or_default()
}

fn times_plain_python(python: &Interpreter) -> f64 {
    let alone = least_of_three(|| {
        let output = Command::new(&python.path).args(["-c", ELEVEN_QUEENS]).output();
        assert!(output.expect("Python starts").status.success());
    });
    let checking = least_of_three(|| {
        let source = Source::new("program.py", ELEVEN_QUEENS);
        assert_eq!(checked(python, source).verdict().standing, Standing::Ok);
    });
    checking.div_duration_f64(alone)
}

/// To the end, then back to a hundred places. Returns the longest that one took, with its tree.
fn wind(script: Arc<Script>) -> Duration {
    let steps = script.length() as u64;
    let mut playback = script.playback();
    playback.go(Seek::To(Target::END));
    let options = TreeOptions { room: Some(egui::vec2(500.0, 400.0)), ..TreeOptions::default() };
    let seek = |hundredths: u64| {
        let started = Instant::now();
        playback.go(Seek::To(Target::Step(steps * hundredths / 100)));
        std::hint::black_box(playback.diagram(options));
        started.elapsed()
    };
    (0..100).rev().map(seek).max().unwrap_or_default()
}
