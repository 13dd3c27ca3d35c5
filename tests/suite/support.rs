//! Boards from flags, searches run to their end, and seeded random boards.

use ariane::grid::{Dimensions, Square};
use ariane::i18n::{Language, Localizer, Message};
use ariane::model::{Algorithm, CliProblem, Described, Problem};
use ariane::problems::games::{ConnectFour, GameTree, Match, Nim, TicTacToe};
use ariane::problems::hanoi::Hanoi;
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::sequences::{Permutations, Tuples};
use ariane::problems::sudoku::{Shape, Sudoku};
use ariane::problems::words::{Dictionary, WordSource, Words};
use ariane::search::{Goal, Report, Request};
use ariane::watch::{CoursePlayback, Dialect, Wording};
use clap::{Args, FromArgMatches};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const GRID_A: &str =
    "79..4......4.1.87......2.6..56..1..3....5....3..8..71..8.2......35.8.1......6..58";
pub const GRID_B: &str =
    "64523......7....5481945.23....92.16.....6......6781.29.583426.727....84.....7..92";
pub const SOLVED_A: &str =
    "792648531564913872813572964256791483178354296349826715981235647635487129427169358";

pub const FRENCH_TREE: &str = "a(a(b,c),b(b(d(e),é),c(a,è(s,t))),c(b(a)))";

/// The board that these flags of the command line describe.
pub fn board<P: CliProblem>(flags: &str) -> P {
    let command = P::Setup::augment_args(clap::Command::new(P::NAME).no_binary_name(true));
    let matches = command.try_get_matches_from(flags.split_whitespace()).unwrap();
    match P::from_setup(P::Setup::from_arg_matches(&matches).unwrap()).unwrap() {
        Described::One { board, .. } => board.of::<P>().clone(),
        Described::Many(_) => panic!("{flags} names a list"),
    }
}

pub fn grid(line: &str) -> Sudoku {
    board(&format!("--grid {line}"))
}

pub struct Found<P: Problem> {
    pub report: Report,
    pub solutions: Vec<P::Solution>,
}

pub fn search<P: Problem>(board: &P, algorithm: &str, request: Request) -> Found<P> {
    let mut solutions = Vec::new();
    let report = Algorithm::named(algorithm).unwrap().solve(board, request, &mut solutions);
    Found { report: report.unwrap(), solutions }
}

pub fn solve<P: Problem>(board: &P, algorithm: &str, goal: Goal) -> Found<P> {
    search(board, algorithm, Request::of(goal))
}

pub fn playback<P: CliProblem>(
    flags: &str,
    algorithm: &str,
    goal: Goal,
) -> Box<dyn CoursePlayback> {
    Algorithm::<P>::named(algorithm).unwrap().playback(&board(flags), goal).unwrap()
}

/// Every dialect, in every language.
pub fn wordings() -> impl Iterator<Item = Wording> {
    let of = |dialect| Language::ALL.map(|language| Wording { dialect, language });
    Dialect::ALL.into_iter().flat_map(of)
}

pub fn english(message: &Message) -> String {
    Localizer::default().tr(message).replace('\u{a0}', " ")
}

/// Work to be done on small boards of every problem, with each course algorithm.
pub trait Exercise {
    fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>);
}

pub fn exercise_all(exercise: &mut impl Exercise) {
    fn of<P: CliProblem>(exercise: &mut impl Exercise, setups: &[&str]) {
        for algorithm in Algorithm::<P>::all_of_course() {
            for flags in setups.iter() {
                exercise.on(&board(flags), &algorithm);
            }
        }
    }
    of::<Queens>(
        exercise,
        &[
            "--size 4",
            "--size 5 --queen 1,2 --block 0,0 --block 3,1",
            "--size 4 --queen 1,3",
            "--size 4 --block 0,1",
        ],
    );
    of::<Knight>(
        exercise,
        &[
            "--size 3x4",
            "--size 4x5 --block 0,4",
            "--size 4 --closed --start 0,1 --block 0,0 --block 0,3",
        ],
    );
    of::<Tuples>(exercise, &["--size 1", "--size 3"]);
    of::<Permutations>(exercise, &["--size 4"]);
    of::<Hanoi>(exercise, &["--size 1", "--size 3 --pegs 2,0,1", "--size 7"]);
    of::<Words>(
        exercise,
        &[&format!("--tree {FRENCH_TREE}"), "--letters étée", "--letters stop --dictionary en"],
    );
    of::<Match<TicTacToe>>(exercise, &["--moves 1259", "--moves 5 --depth 2"]);
    of::<Match<GameTree>>(
        exercise,
        &["--tree [[3,12,8],[2,4,6],[14,5,2]]", "--tree [-1.5,[[-2,0],-7]]"],
    );
    // No flag gives the move to MIN.
    let min_first = r#"(version: 1, board: GameTree(tree: "[[[1,4],[6,2]],3]", at: 1))"#;
    let min_first = crate::files::open::<Match<GameTree>>(min_first).unwrap().board;
    for algorithm in Algorithm::all_of_course() {
        exercise.on(min_first.of::<Match<GameTree>>(), &algorithm);
    }
    of::<Match<Nim>>(exercise, &["--heaps 1,3", "--heaps 2,2,3 --depth 2"]);
    of::<Match<ConnectFour>>(exercise, &["--moves 44553 --depth 2"]);
    let six = "--grid .621..45...6.3.52...5.1.......62....";
    of::<Sudoku>(exercise, &[&format!("--grid {GRID_B}"), "--grid 1.....2.........", six]);
}

pub struct HardGrid {
    pub name: &'static str,
    pub line: &'static str,
    pub solutions: &'static str,
}

pub fn hard_grids() -> impl Iterator<Item = HardGrid> {
    include_str!("../data/hard-grids.tsv").lines().skip(1).map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        HardGrid { name: fields[0], line: fields[1], solutions: fields[2] }
    })
}

pub fn hard_grid(name: &str) -> &'static str {
    hard_grids().find(|grid| grid.name == name).unwrap().line
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Default::default()
    }
}

fn square_of(board: Dimensions) -> impl Strategy<Value = Square> {
    (0..board.area()).prop_map(move |index| board.at(index))
}

pub fn any_queens(largest: u16) -> impl Strategy<Value = Queens> {
    (1..=largest).prop_flat_map(|size| {
        let squares = |max: u16| {
            btree_set(square_of(Dimensions::square(size)), 0..=usize::from(max.min(size)))
        };
        (squares(2), squares(5)).prop_map(move |(fixed, blocked)| Queens { size, fixed, blocked })
    })
}

pub fn any_knight(rows: u16, columns: u16) -> impl Strategy<Value = Knight> {
    (1..=rows, 1..=columns, any::<bool>()).prop_flat_map(|(rows, columns, closed)| {
        let dimensions = Dimensions { rows, columns };
        (square_of(dimensions), vec(square_of(dimensions), 0..4)).prop_map(
            move |(start, blocked)| {
                let blocked = blocked.into_iter().filter(|&square| square != start).collect();
                Knight { dimensions, start, closed, blocked }
            },
        )
    })
}

/// Random values, less those that would conflict.
pub fn any_sudoku(side: usize, tries: usize) -> impl Strategy<Value = Sudoku> {
    vec((0..side * side, 1..=side as u8), tries / 2..tries).prop_map(move |entries| {
        let mut grid = Sudoku::empty(Shape::of_side(side).unwrap());
        for (cell, value) in entries {
            if grid.candidates(cell).has(value) {
                grid.cells[cell] = value;
            }
        }
        grid
    })
}

pub fn any_words() -> impl Strategy<Value = Words> {
    let branch = "[aeé]".prop_recursive(4, 24, 3, |inner| {
        ("[aeé]", vec(inner, 1..4))
            .prop_map(|(letter, below)| format!("{letter}({})", below.join(",")))
    });
    let tree =
        vec(branch, 0..4).prop_map(|branches| WordSource::read_tree(&branches.join(",")).unwrap());
    let letters = "[aeéf]{0,5}".prop_map(|letters| WordSource::read_letters(&letters).unwrap());
    (prop_oneof![tree, letters], vec("[aeéf]{1,4}", 0..60)).prop_map(|(source, words)| Words {
        source,
        dictionary: Dictionary::own(words.iter().map(String::as_str)),
    })
}

/// A grid as its file holds it.
pub fn saved_grid(line: &str) -> String {
    ariane::document::Document::of(grid(line)).to_ron()
}
