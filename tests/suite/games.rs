//! Minimax's values, the exact solvers, and the computer as a player.

use std::time::Duration;

use ariane::problems::games::{
    Basis, ConnectFour, GameAnalysis, GameInfo, GameTree, Match, Nim, TicTacToe,
};
use ariane::search::minimax::{Game, Value};
use ariane::search::{Goal, Request};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::command_line::{answer, argument, refuses, run};
use crate::files::{open, survives};
use crate::support::*;

fn analysis<G: GameInfo>(board: &Match<G>, algorithm: &str) -> GameAnalysis<G> {
    solve(board, algorithm, Goal::All).solutions.remove(0)
}

fn reply<G: GameInfo>(game: &G) -> G {
    let board = Match { game: game.clone(), depth: None };
    let mut found = Vec::new();
    Match::opponent().solve(&board, Request::default(), &mut found).unwrap();
    game.at(game.play(&game.start(), found[0].best.unwrap()))
}

/// The result for the side to move, and how many moves the best play takes.
fn remoteness<G: Game>(game: &G, position: G::Position) -> (Value, i32) {
    let after = |index| remoteness(game, game.play(&position, index));
    let results = (0..game.moves(&position)).map(after).map(|(value, moves)| (-value, moves + 1));
    results
        .max_by_key(|&(value, moves)| (value, -value.0 * moves))
        .unwrap_or((game.evaluate(&position), 0))
}

#[test]
fn the_values_of_the_course() {
    for (setup, value, best, nodes) in [
        ("tictactoe", 0, 1, [549_946, 18_297]),
        ("tictactoe --moves 12", 1, 4, [8232, 749]),
        ("tree --tree [[3,12,8],[2,4,6],[14,5,2]]", 3, 0, [13, 11]),
    ] {
        for (algorithm, nodes) in ["minimax", "alphabeta"].into_iter().zip(nodes) {
            let said = answer(&format!("solve {setup} --algorithm {algorithm}"));
            assert_eq!(
                json!([said["value"], said["best"], said["nodes"]]),
                json!([value, best, nodes])
            );
        }
    }
    assert_eq!(answer("solve connect4 --depth 4")["nodes"], 2801);
    assert_eq!(answer("solve connect4 --depth 1")["value"], 0.007);
    assert_eq!(answer("solve tictactoe --depth 1")["value"], 0.4);
    assert_eq!(answer("solve nim --heaps 3,4,5")["best"], json!([0, 2]));
}

#[test]
fn impossible_positions_are_refused_with_the_reason() {
    refuses("solve tictactoe --moves 151", "move 3, “1”, is not an empty cell");
    refuses("solve tictactoe --moves 142536", "after the end");
    refuses("solve connect4 --moves 1111111", "move 7");
    refuses("solve tree --tree [1,[]]", "A leaf is a number");
    let fault = |rows: [&str; 2]| {
        let rows = json!([".......", ".......", ".......", ".......", rows[0], rows[1]]);
        let file = format!("(version: 1, board: ConnectFour(rows: {rows}))");
        english(&open::<Match<ConnectFour>>(&file).unwrap().board.check().unwrap_err())
    };
    assert!(fault(["..X....", "......."]).contains("floats in column 3"));
    assert!(fault([".......", "XX....."]).contains("Red has 2 and Yellow has 0"));
    assert!(fault(["X......", "O......"]).contains("no order"));
    assert!(fault(["OOO....", "XXXX..O"]).contains("after Red had won"));
}

#[test]
fn the_perfect_tic_tac_toe_player_loses_to_no_sequence_of_moves() {
    fn face(game: TicTacToe) {
        let after = |index| game.at(game.play(&game.start(), index));
        for game in (0..game.moves(&game.start())).map(after) {
            if game.moves(&game.start()) == 0 {
                assert_eq!(game.evaluate(&game.start()), Value::DRAW, "{}", game.drawing());
            } else {
                face(reply(&game));
            }
        }
    }
    face(TicTacToe::default());
    face(reply(&TicTacToe::default()));
}

#[test]
fn the_computer_takes_the_win_that_is_at_hand() {
    let game = |moves| board::<Match<TicTacToe>>(&format!("--moves {moves}")).game;
    assert_eq!(reply(&game("12357")), game("123578"));
}

#[test]
fn a_solver_out_of_patience_says_how_deep_it_saw() {
    let request = Request { patience: Some(Duration::from_millis(50)), ..Request::of(Goal::All) };
    let found = search(&board::<Match<ConnectFour>>(""), "fast", request).solutions.remove(0);
    assert!(matches!(found.basis, Basis::OutOfTime(1..)) && found.ratings.len() == 7);
}

#[test]
fn positions_are_read_from_the_first_field_of_each_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("positions.txt");
    std::fs::write(&path, "4455 18\n\n449 0\n112233\n").unwrap();
    let ran = run(&format!("solve connect4 --positions {} --json", argument(&path)));
    let lines = ran.json();
    assert_eq!(
        json!([lines[0]["value"], lines[2]["value"], lines[2]["best"], ran.status]),
        json!([18, 18, 4, 2])
    );
    std::fs::write(&path, "\n").unwrap();
    refuses(&format!("solve connect4 --positions {}", argument(&path)), "no board");
    assert!(lines[1]["error"].as_str().unwrap().starts_with("line 3: move 3"));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn alpha_beta_equals_minimax(seed in any::<u64>(), levels in 0..5_u16) {
        let board = Match { game: GameTree::random(seed, levels), depth: None };
        let [plain, pruned] = ["minimax", "alphabeta"].map(|algorithm| analysis(&board, algorithm));
        prop_assert_eq!((plain.value, plain.best), (pruned.value, pruned.best));
        survives(board, "", "");
    }

    #[test]
    fn nim_is_won_soonest_and_lost_latest(heaps in vec(1..4_u16, 1..4)) {
        let board: Match<Nim> = board(&format!("--heaps {}", ariane::i18n::joined(&heaps, ",")));
        let (value, moves) = remoteness(&board.game, board.game.start());
        prop_assert_eq!(value == Value::WIN, heaps.iter().fold(0, |xor, size| xor ^ size) != 0);
        prop_assert_eq!(analysis(&board, "fast").ratings, analysis(&board, "minimax").ratings);
        prop_assert_eq!(remoteness(&board.game, reply(&board.game).start()), (-value, moves - 1));
    }

    #[test]
    fn connect_four_scores_are_those_of_a_full_search(choices in vec(any::<u16>(), 33)) {
        let mut game = ConnectFour::default();
        let mut stones = 0;
        for choice in choices {
            let next = (0..game.moves(&game.start())).map(|index| game.play(&game.start(), index));
            let quiet: Vec<_> = next.filter(|position| game.moves(position) > 0).collect();
            prop_assume!(!quiet.is_empty());
            game = game.at(quiet[usize::from(choice) % quiet.len()]);
            stones += 1;
        }
        let score = |position, stones: i32| {
            let (Value(result), moves) = remoteness(&game, position);
            Value(result * (22 - (stones + moves + 1) / 2))
        };
        let found = analysis(&Match { game, depth: None }, "fast");
        prop_assert_eq!(found.value, score(game.start(), stones));
        prop_assert_eq!(found.ratings[usize::from(found.best.unwrap())].value, found.value);
        for (index, rating) in (0..).zip(found.ratings) {
            prop_assert_eq!(rating.value, -score(game.play(&game.start(), index), stones + 1));
        }
        survives(Match { game, depth: Some(3) }, "", "");
    }
}

/// Connect Four's score by alpha-beta alone, with none of the solver's rules and no table.
fn plain_score(
    game: &ConnectFour,
    position: <ConnectFour as Game>::Position,
    stones: i32,
    window: std::ops::Range<i32>,
) -> i32 {
    let moves = 0..game.moves(&position);
    let children = || moves.clone().map(|index| game.play(&position, index));
    let win_now = (43 - stones) / 2;
    if children().any(|child| game.moves(&child) == 0 && game.evaluate(&child) == -Value::WIN) {
        return win_now;
    }
    if moves.is_empty() {
        return 0;
    }
    let mut alpha = window.start;
    let beta = window.end.min(win_now - 1);
    for child in children() {
        if alpha >= beta {
            return beta;
        }
        alpha = alpha.max(-plain_score(game, child, stones + 1, -beta..-alpha));
    }
    alpha.min(beta)
}

/// The solver uses its table only below 33 stones, and looks its children up only below 26.
#[test]
fn connect_four_scores_are_right_where_the_table_is_used() {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    const STONES: i32 = 24;
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    let rules = ConnectFour::default();
    let children = |position| (0..rules.moves(&position)).map(move |it| rules.play(&position, it));
    let is_open = |position: &_| rules.moves(position) > 0;
    let mut quiet_position = || {
        (0..STONES).try_fold(rules.start(), |position, _| {
            let is_quiet = |next: &_| is_open(next) && children(*next).all(|it| is_open(&it));
            Vec::from_iter(children(position).filter(is_quiet)).choose(&mut rng).copied()
        })
    };
    for position in std::iter::repeat_with(&mut quiet_position).flatten().take(60) {
        let game = rules.at(position);
        let expected = Value::whole(plain_score(&game, position, STONES, -22..22));
        assert_eq!(analysis(&Match { game, depth: None }, "fast").value, expected, "{game:?}");
    }
}
