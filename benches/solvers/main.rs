//! The `fast` solvers, alone or beside peers. `docs/performance.md` has the figures.

mod knight;
mod listing;
mod race;
mod stopping;

use std::fmt::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ariane::cancel;
use ariane::grid::{Dimensions, Square};
use ariane::model::{Difficulty, Problem, Recipe, lines_of};
use ariane::problems::PLAIN_TEXT;
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::sudoku::Sudoku;
use ariane::search::{Goal, Request};
use clap::Parser;
use race::{ours, race, run};

/// A peer is a command, which is given one more argument.
#[derive(Parser)]
struct Options {
    /// sudoku, large, listing, generate, queens, knight, blocked, connect4 or stop [default: all]
    parts: Vec<String>,
    /// A folder with sudoku/ and connect4/; without it, puzzles are generated
    #[arg(long)]
    data: Option<PathBuf>,
    /// Counts up to 2 solutions of each line of a file
    #[arg(long)]
    sudoku: Vec<String>,
    /// Solves a DIMACS file
    #[arg(long)]
    sat: Vec<String>,
    /// Counts the placements for a size
    #[arg(long)]
    queens: Vec<String>,
    /// Builds a closed tour of a size
    #[arg(long)]
    knight: Vec<String>,
    /// Scores each line of a file
    #[arg(long)]
    connect4: Vec<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let options = Options::parse();
    let parts = [
        ("sudoku", classic as fn(&Options)),
        ("large", large),
        ("listing", listing::measure),
        ("generate", generate),
        ("queens", queens),
        ("knight", knight::plain),
        ("blocked", knight::blocked),
        ("connect4", connect_four),
        ("stop", stop),
    ];
    for (_, part) in parts
        .iter()
        .filter(|(name, _)| options.parts.is_empty() || options.parts.iter().any(|it| it == name))
    {
        part(&options);
    }
}

impl Options {
    /// Each named file of the data folder, or else one made-up set.
    fn sets(&self, files: &[&str], made_up: impl Fn() -> String) -> Vec<(String, String)> {
        let Some(folder) = &self.data else { return vec![("generated".into(), made_up())] };
        let read = |file: &&str| {
            (file.to_string(), std::fs::read_to_string(folder.join(file)).expect(file))
        };
        files.iter().map(read).collect()
    }
}

fn on_disk(text: &str) -> (tempfile::NamedTempFile, String) {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, text).expect("room for a file");
    let path = file.path().display().to_string();
    (file, path)
}

fn quantiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |hundredths: usize| times[(times.len() - 1) * hundredths / 100];
    format!(
        "median {:.1?}, 99th percentile {:.1?}, slowest {:.1?} of {}",
        at(50),
        at(99),
        at(100),
        times.len()
    )
}

fn classic(options: &Options) {
    let made_up = || run(&ours("generate --difficulty hard --seed 1 --count"), "2000").out;
    for (name, text) in options.sets(
        &["sudoku/top1465.txt", "sudoku/hardest1106.txt", "sudoku/17clue_every5th.txt"],
        made_up,
    ) {
        let (_file, path) = on_disk(&text);
        let timed = race(
            &name,
            &ours("solve --json --goal count --limit 2 --threads 1"),
            &options.sudoku,
            &path,
            60,
        );
        assert_eq!(timed.out.matches(r#""count":1,"#).count(), text.lines().count());
    }
}

/// A variable for each candidate that the givens leave, and "exactly one" pair by pair.
fn dimacs(grid: &Sudoku) -> String {
    let shape = grid.shape;
    let side = usize::from(grid.shape.side());
    let variable = |cell: usize, value: u8| {
        let fits = if grid.cells[cell] == 0 {
            grid.candidates(cell).has(value)
        } else {
            grid.cells[cell] == value
        };
        fits.then_some(cell * side + usize::from(value))
    };
    let of_cells = (0..shape.area())
        .map(|cell| Vec::from_iter((1..=shape.side()).filter_map(|value| variable(cell, value))));
    let of_units = shape.units().flat_map(|unit| {
        (1..=shape.side()).map(move |value| {
            Vec::from_iter(shape.cells(unit).filter_map(|cell| variable(cell, value)))
        })
    });
    let mut clauses = String::new();
    for group in of_cells.chain(of_units) {
        writeln!(clauses, "{} 0", ariane::i18n::joined(&group, " ")).ok();
        for (index, first) in group.iter().enumerate() {
            clauses.extend(group[..index].iter().map(|second| format!("-{first} -{second} 0\n")));
        }
    }
    format!("p cnf {} {}\n{clauses}", shape.area() * side, clauses.lines().count())
}

fn large(options: &Options) {
    let made_up = || run(&ours("generate --size 25 --difficulty hard --seed 1 --count"), "10").out;
    for (name, text) in
        options.sets(&["sudoku/large/lloyd_25_45.txt", "sudoku/large/gecode_25.txt"], made_up)
    {
        let solve = |line| {
            let timed = run(&ours("solve sudoku --json --threads 1 --timeout 120 --grid"), line);
            assert!(timed.out.contains("solved"), "{line}");
            timed.cpu
        };
        println!("{name}: {}", quantiles(text.lines().map(solve).collect()));
        for peer in &options.sat {
            let grids = (PLAIN_TEXT.read)(lines_of(&text));
            let times = grids
                .map(|entry| run(peer, &on_disk(&dimacs(entry.board.expect("a grid").of())).1).cpu);
            println!("    {peer}: {}", quantiles(times.collect()));
        }
    }
}

fn generate(_: &Options) {
    for (size, count) in [(9, 200), (16, 30), (25, 10)] {
        let time = |seed| {
            let start = Instant::now();
            let make = Sudoku::GENERATOR.expect("a generator").make;
            make(Recipe { size, difficulty: Difficulty::Hard, seed }, &cancel::never)
                .expect("nothing stops it");
            start.elapsed()
        };
        println!("generating a hard {size}×{size}: {}", quantiles((0..count).map(time).collect()));
    }
}

fn queens(options: &Options) {
    let count =
        |threads| ours(&format!("solve queens --json --goal count --threads {threads} --size"));
    for (size, placements) in [("16", "14772512"), ("17", "95815104"), ("18", "666090624")] {
        let timed = race(&format!("counting {size} queens"), &count(1), &options.queens, size, 3);
        assert!(timed.out.contains(placements));
        println!("    {} MB", timed.peak_bytes / 1_000_000);
    }
    let wall = |threads| {
        let once = |_| {
            let start = Instant::now();
            run(&count(threads), "17");
            start.elapsed()
        };
        (0..2).map(once).min().unwrap_or_default()
    };
    println!("17 queens, two threads against one: {:.2}×", wall(1).div_duration_f64(wall(2)));
    let known: serde_json::Value =
        run(&ours("solve queens --json --size"), "1000").out.parse().expect("JSON");
    let complete = |turn: usize| {
        // Transposed, so that the solver does not start from the answer.
        let fixed = (0..10)
            .map(|index| (index * 97 + turn * 13) % 1000)
            .map(|row| format!("--queen {},{row} ", known["solutions"][0][row]));
        run(&ours(&format!("solve queens --json {} --size", fixed.collect::<String>())), "1000").cpu
    };
    println!("1,000 queens, ten fixed: {}", quantiles((0..30).map(complete).collect()));
}

fn connect_four(options: &Options) {
    let made_up = || "44443533\n12345671234567\n4455336621\n".to_owned();
    for (name, text) in options.sets(&["connect4/Test_L2_R2", "connect4/Test_L1_R2"], made_up) {
        let lines: Vec<&str> =
            text.lines().take(if name.contains("L1") { 100 } else { 1000 }).collect();
        let (_file, path) = on_disk(&lines.join("\n"));
        let timed = race(
            &name,
            &ours("solve connect4 --json --threads 1 --positions"),
            &options.connect4,
            &path,
            1,
        );
        for (line, said) in lines.iter().zip(timed.out.lines()) {
            let expected =
                line.split_once(' ').map(|(_, score)| format!(r#""value":{},"#, score.trim()));
            assert!(expected.is_none_or(|expected| said.contains(&expected)), "{line}: {said}");
        }
    }
}

/// Every solver, on work that it does not finish at once.
fn stop(options: &Options) {
    let all = Request::of(Goal::All);
    let count = Request::of(Goal::Count);
    for size in [18, 21, 32] {
        stopping::measure(&format!("counting {size} queens"), &Queens::empty(size), "fast", count);
    }
    let large = Knight::plain(Dimensions::square(1000), Square::new(333, 501));
    stopping::measure("the tours of 1,000×1,000", &large, "fast", all);
    let hardest = options.sets(&["sudoku/large/gecode_25.txt"], || ".".repeat(625));
    let mut entries = (PLAIN_TEXT.read)(lines_of(&hardest[0].1));
    let grid = entries.next().and_then(|entry| entry.board.ok()).expect("a grid");
    for algorithm in ["fast", "rows", "propagate"] {
        stopping::measure(
            &format!("a 25×25 by {algorithm}"),
            grid.of::<Sudoku>(),
            algorithm,
            count,
        );
    }
}
