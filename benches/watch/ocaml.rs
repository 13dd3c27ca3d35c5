//! How fast a program in OCaml is recorded, alone and in a class.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ariane::cancel::never;
use ariane::program::Source;
use ariane::program::checking::on_all_cores;
use ariane::program::folder::ProgramFile;
use ariane::program::language::ProgramLanguage;
use ariane::program::ocaml::OCaml;
use ariane::program::replay::Script;
use ariane::program::running::RunOptions;

use crate::programs::{checked, least_of_three};

const FEWEST_CALLS_A_SECOND: f64 = 15_000.0;
const LONGEST_WAIT_FOR_SMALL_TREE: Duration = Duration::from_secs(1);
const LONGEST_FOR_CLASS: Duration = Duration::from_secs(60);
const STUDENTS: usize = 30;

fn fibonacci(n: u32) -> Source {
    let function = "let rec fib n = if n < 2 then n else fib (n - 1) + fib (n - 2)";
    Source::new("a.ml", &format!("{function};; fib {n}"))
}

/// False if a figure is missed.
pub fn run() -> bool {
    let ocaml = OCaml.find(None, &never).expect("an OCaml");
    let queens = include_str!("../../assets/programs/en/queens_ocaml.ml");
    let queens = Source::new("a.ml", &queens.replace("place [] 4", "place [] 12"));
    let small_tree = || drop(Script::of(&Arc::new(checked(&ocaml, fibonacci(6)))));
    let started = Instant::now();
    small_tree();
    println!("The first run, which compiles the recorder: {:.2?}", started.elapsed());
    let mut is_met = true;
    for (name, source) in [("Fibonacci", fibonacci(30)), ("12 queens in a list", queens)] {
        let started = Instant::now();
        let file = ocaml.run(&source, &RunOptions::default(), &never).expect("OCaml starts");
        let seconds = started.elapsed().as_secs_f64();
        let calls = file.read(&never).expect("the recording can be read").calls.len();
        let rate = calls as f64 / seconds;
        println!("{name}: {calls} calls, {rate:.0} a second in OCaml {}", ocaml.release.version);
        is_met &= rate >= FEWEST_CALLS_A_SECOND;
    }
    let wait = least_of_three(small_tree);
    println!("From Run to the steps of fib 6: {wait:.2?}");

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/programs/ocaml");
    let files = fs::read_dir(folder).expect("the samples are there").flatten();
    let mut paths = Vec::from_iter(files.map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == "ml"));
    paths.sort();
    let class =
        Vec::from_iter(paths.iter().cycle().take(STUDENTS).map(|it| ProgramFile::alone(it)));
    let started = Instant::now();
    let check = |program: &ProgramFile| Ok(checked(&ocaml, program.read()?).calls());
    on_all_cores(&class, &check, &mut |_, calls| assert!(calls.is_ok_and(|it| it > 0)));
    let checking = started.elapsed();
    println!("A class of {STUDENTS}: {checking:.1?}");
    is_met && wait <= LONGEST_WAIT_FOR_SMALL_TREE && checking <= LONGEST_FOR_CLASS
}
