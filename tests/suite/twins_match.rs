//! Each course algorithm does what its recursive twin does.

use ariane::engine::Event;
use ariane::model::Problem;
use ariane::problems::games::{ConnectFour, GameTree, Match, Nim, TicTacToe};
use ariane::problems::hanoi::Hanoi;
use ariane::problems::sequences::{Permutations, Tuples};
use ariane::search::Goal;
use ariane::watch::Seek;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;
use crate::twins::{self, Witness};

#[derive(Default)]
pub struct Record {
    events: Vec<Event>,
    solutions: Vec<Value>,
}

impl Witness for Record {
    fn sees(&mut self, event: Event) {
        self.events.push(event);
    }

    fn finds(&mut self, solution: impl FnOnce() -> Value) {
        self.events.push(Event::Solution);
        self.solutions.push(solution());
    }
}

fn holds_to<P: Problem>(twin: fn(&P, &str, &mut Record), board: &P) {
    for algorithm in P::algorithms().iter().filter(|it| !it.is_fast() && board.check().is_ok()) {
        let mut record = Record::default();
        twin(board, algorithm.name, &mut record);
        if algorithm.name == "greedy" {
            let is_leaf = |event: &Event| matches!(event, Event::Solution | Event::DeadEnd);
            record.events.truncate(record.events.iter().position(is_leaf).unwrap() + 1);
            record.solutions.truncate(usize::from(record.events.contains(&Event::Solution)));
        }
        let mut playback = algorithm.playback(board, Goal::All).unwrap();
        for (step, &event) in (0..).zip(&record.events) {
            assert_eq!(
                (playback.now().counters().step, playback.now().event()),
                (step, event),
                "{}",
                algorithm.name
            );
            playback.go(Seek::Forward(1));
        }
        assert_eq!(playback.now().counters().step + 1, record.events.len() as u64);
        let count = |wanted| record.events.iter().filter(|&&event| event == wanted).count() as u64;
        let found = solve(board, algorithm.name, Goal::All);
        let tally = found.report.tally;
        let name = algorithm.name;
        assert_eq!(json!(found.solutions), json!(record.solutions), "{name}");
        assert_eq!(tally.nodes, count(Event::Call), "{name}");
        assert_eq!(tally.tests, Some(count(Event::Call) + count(Event::Refuse) - 1), "{name}");
        // A count does not halt at each solution, as a list does.
        assert_eq!(solve(board, name, Goal::Count).report.tally, tally, "{name}");
    }
}

#[test]
fn on_the_grids_of_the_course() {
    for line in [GRID_A, GRID_B, "................"] {
        holds_to(twins::sudoku, &grid(line));
    }
}

#[test]
fn on_sequences_and_towers() {
    for size in 1..=5 {
        holds_to(twins::sequences, &Tuples { size });
        holds_to(twins::sequences, &Permutations { size });
        holds_to(twins::hanoi, &board::<Hanoi>(&format!("--size {size}")));
        holds_to(twins::hanoi, &board::<Hanoi>(&format!("--size {} --pegs 1,2,0", size + 4)));
    }
}

#[test]
fn on_games() {
    holds_to(twins::minimax, &board::<Match<TicTacToe>>("--moves 12"));
    holds_to(twins::minimax, &board::<Match<Nim>>("--heaps 2,3,1"));
    holds_to(twins::minimax, &board::<Match<ConnectFour>>("--moves 4455 --depth 4"));
    for seed in 0..20 {
        holds_to(twins::minimax, &Match { game: GameTree::random(seed, 4), depth: None });
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_edited_queens_boards(board in any_queens(6)) {
        holds_to(twins::queens, &board);
    }

    #[test]
    fn on_edited_knight_boards(board in any_knight(4, 5)) {
        holds_to(twins::knight, &board);
    }

    #[test]
    fn on_random_letters(board in any_words()) {
        holds_to(twins::words, &board);
    }

    #[test]
    fn on_random_grids(grid in prop_oneof![any_sudoku(4, 6), any_sudoku(6, 36)]) {
        holds_to(twins::sudoku, &grid);
    }
}
