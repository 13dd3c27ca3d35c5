//! The steppable engine with nobody watching, beside plain recursions that are written for speed.
//! `docs/performance.md` has the figures.
//!
//! Each recursion walks the same tree as its course algorithm, which the counts confirm. It uses bit
//! masks or flat arrays, allocates nothing as it goes, and takes only the kind of board that it is
//! given here. It cannot pause, and keeps no count but the nodes and the solutions.

mod games;
mod knight;
mod queens;
mod sequences;
mod sudoku;
mod words;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use ariane::document::examples;
use ariane::grid::{Dimensions, Square};
use ariane::model::{Algorithm, Problem, ProblemInfo};
use ariane::problems::games::{Match, TicTacToe};
use ariane::problems::hanoi::Hanoi;
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::sequences::{Permutations, Tuples};
use ariane::problems::sudoku::Sudoku;
use ariane::problems::words::{Dictionary, WordSource, Words};
use ariane::search::{Goal, Request};

/// The engine must have this share of a recursion's speed.
const LOWEST_RATIO: f64 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Counts {
    nodes: u64,
    solutions: u64,
}

impl Counts {
    /// The solution is shown to the compiler as used, or it could count without searching.
    #[inline(always)]
    fn found<S>(&mut self, solution: &S) {
        black_box(solution);
        self.solutions += 1;
    }
}

struct Races {
    /// The problems to run, or none for all.
    wanted: Vec<String>,
    lowest_ratio: f64,
}

fn main() -> ExitCode {
    let wanted = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let mut races = Races { wanted, lowest_ratio: f64::INFINITY };

    races.all(&Queens::empty(13), "rows", queens::pruned);
    races.all(&Queens::empty(13), "columns", queens::pruned);
    races.all(&Queens::empty(8), "filter", queens::filtered);
    races.all(&Tuples { size: 8 }, "plain", sequences::tuples);
    races.all(&Permutations { size: 10 }, "free", sequences::permutations);
    races.all(&Permutations { size: 10 }, "scan", sequences::permutations);
    races.all(&Permutations { size: 8 }, "filter", sequences::filtered_permutations);

    let mut tower = Hanoi::default();
    tower.discs = 24;
    races.all(&tower, "plain", sequences::hanoi);

    let spelling = |letters| Words {
        source: WordSource::read_letters(letters).expect("letters"),
        dictionary: Dictionary::french(),
    };
    races.all(&spelling("aceinrsst"), "filter", words::search::<false>);
    races.all(&spelling("aaceeiilnnorssttu"), "prefix", words::search::<true>);

    let game = Match { game: TicTacToe::default(), depth: None };
    races.all(&game, "minimax", games::search::<false>);
    races.all(&game, "alphabeta", games::search::<true>);

    let board = |side, start| Knight::plain(Dimensions::square(side), start);
    races.run(&board(6, Square::new(4, 2)), "plain", Goal::First, knight::plain);
    // The engine takes any board, so it is not held to a recursion that is compiled for one.
    races.ratio(&board(6, Square::new(4, 2)), "plain", Goal::First, knight::plain_on_6x6);
    races.run(&board(100, Square::new(0, 0)), "greedy", Goal::First, knight::greedy);
    races.all(&board(5, Square::new(0, 0)), "warnsdorff", knight::warnsdorff);

    let is_inkala = |example: &examples::Example| example.title.key().ends_with("inkala");
    let grid = examples::of(ProblemInfo::of::<Sudoku>()).into_iter().find(is_inkala);
    let grid = grid.expect("an example").document.board.of::<Sudoku>().clone();
    races.all(&grid, "rows", sudoku::in_order::<false>);
    races.all(&grid, "columns", sudoku::in_order::<true>);
    races.all(&grid, "fewest", sudoku::fewest::<false>);
    races.all(&grid, "propagate", sudoku::fewest::<true>);

    if races.lowest_ratio < LOWEST_RATIO {
        println!("An algorithm ran at less than {LOWEST_RATIO}× its recursion.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

impl Races {
    fn all<P: Problem>(&mut self, board: &P, name: &str, recursion: fn(&P) -> Counts) {
        self.run(board, name, Goal::Count, recursion);
    }

    fn run<P: Problem>(&mut self, board: &P, name: &str, goal: Goal, recursion: fn(&P) -> Counts) {
        if let Some(ratio) = self.ratio(board, name, goal, recursion) {
            self.lowest_ratio = self.lowest_ratio.min(ratio);
        }
    }

    /// The two take turns, and each keeps its best time. Returns `None` for an unwanted problem.
    fn ratio<P: Problem>(
        &self,
        board: &P,
        name: &str,
        goal: Goal,
        recursion: fn(&P) -> Counts,
    ) -> Option<f64> {
        const FEWEST_TURNS: usize = 5;
        const SHORTEST_RACE: Duration = Duration::from_secs(1);
        if !self.wanted.is_empty() && !self.wanted.iter().any(|it| it == P::NAME) {
            return None;
        }
        let algorithm = Algorithm::<P>::named(name).expect("a course algorithm");
        let mut ours = Duration::MAX;
        let mut theirs = Duration::MAX;
        let mut expected = Counts::default();
        let began = Instant::now();
        for _ in (0..).take_while(|&turn| turn < FEWEST_TURNS || began.elapsed() < SHORTEST_RACE) {
            let start = Instant::now();
            expected = recursion(black_box(board));
            theirs = theirs.min(start.elapsed());

            let start = Instant::now();
            let report = algorithm.solve(board, Request::of(goal), &mut Vec::new());
            ours = ours.min(start.elapsed());

            let tally = report.expect("a board within reach").tally;
            assert_eq!(
                Counts { nodes: tally.nodes, solutions: tally.solutions },
                expected,
                "{name}"
            );
        }
        let rate = |time: Duration| expected.nodes as f64 / time.as_secs_f64() / 1e6;
        let ratio = theirs.div_duration_f64(ours);
        println!(
            "{} {name}: {:.1} million nodes/s, {ratio:.2}× the recursion's {:.1}",
            P::NAME,
            rate(ours),
            rate(theirs)
        );
        Some(ratio)
    }
}
