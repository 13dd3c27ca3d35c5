//! A board's file holds the moves made in Play.

use std::fs;

use egui::Key;
use serde_json::Value;

use super::{Gesture, Window};
use crate::command_line::{answer, argument, run};

const GAME: &str = "(version: 3, board: Queens(size: 4),\nplayed: [(0, 1), // first\n(1, 3)])";

#[test]
fn the_moves_of_each_problem_are_saved_and_open_in_play_on_another_computer() {
    let games: [(Gesture, &str); 5] = [
        (|window| window.click("Play").click("Square (0, 2)").click("2"), "53 cells left"),
        (|window| window.click("Queens").click("Play").click("Square (0, 0)"), "1 of 8 queens"),
        (|window| window.click("Knight").click("Play").click("Square (5, 1)"), "2 of 64"),
        (|window| window.click("Hanoi").click("Play").drag("Peg 0", "Peg 1"), "1 move"),
        (|window| window.click("Games").click("Play").press(Key::Num2), "Move 2: O"),
    ];
    for (play, state) in games {
        let mut window = Window::new();
        let path = window.answer("game.ron");
        play(&mut window).shows(state).control(Key::S).shows("with the moves made in Play");
        window.lacks("not saved");
        let text = fs::read_to_string(path).unwrap();
        assert!(text.contains("version: 3"), "{text}");
        let mut elsewhere = Window::new();
        elsewhere.open("game.ron", &text);
        elsewhere.shows(state).lacks("not saved");
    }
}

/// These texts are never edited: they are the moves as the manual gives them.
#[test]
fn the_moves_of_version_3_open_as_they_were_written() {
    let small_grid =
        r#"Sudoku(box_height: 2, box_width: 2, rows: ["12..", "34..", "..21", "...."])"#;
    for (board, played, state) in [
        (small_grid, "(values: {2: 4}, marks: {3: 6}, ruled_out: {3: 8})", "9 cells left"),
        ("Knight(rows: 8, columns: 8, start: (7, 0))", "[(5, 1), (3, 0)]", "3 of 64"),
        ("Hanoi(discs: 3, from: 0, via: 1, to: 2)", "[(from: 0, to: 2)]", "1 move"),
        (
            r#"TicTacToe(rows: ["...", "...", "..."])"#,
            "(start: SetUp, moves: [1, 0])",
            "O chose to play cell 1",
        ),
    ] {
        let mut window = Window::new();
        window.open("game.ron", &format!("(version: 3, board: {board}, played: {played})"));
        window.shows(state).lacks("not saved");
    }
}

#[test]
fn a_later_move_is_unsaved_and_a_board_with_none_is_version_1_again() {
    let mut window = Window::new();
    let path = window.open("game.ron", GAME);
    window.shows("2 of 4").click("Square (2, 0)").shows("not saved");
    let mut window = window.restart();
    window.shows("3 of 4").shows("not saved").click("Set up").control(Key::S).lacks("not saved");
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("played: [(0, 1), (1, 3), (2, 0)], // first"), "{text}");
    window.click("Play").click("Start again").control(Key::S).lacks("not saved");
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("version: 1") && !text.contains("played"), "{text}");
}

#[test]
fn opening_a_game_keeps_the_moves_that_it_replaces() {
    let mut window = Window::new();
    window.open("game.ron", GAME);
    window.click("Square (2, 0)").open("game.ron", GAME);
    window.shows("2 of 4").shows("You had played other moves");
    window.restart().bring_back("Queens: game.ron, with moves").shows("3 of 4").shows("game.ron");
}

#[test]
fn the_moves_of_a_file_follow_a_board_that_a_text_editor_has_changed() {
    let mut window = Window::new();
    let path = window.open("game.ron", GAME);
    window.shows("2 of 4");
    fs::write(path, GAME.replace("size: 4", "size: 5")).unwrap();
    window.shows("2 of 5").lacks("not saved");
}

#[test]
fn a_file_keeps_the_moves_that_play_has_forgotten() {
    let mut window = Window::new();
    let path = window.open("game.ron", GAME);
    let attempts = window.shows("2 of 4").own_file("window-1/queens.play");
    let mut window = window.restart_after(|| fs::remove_file(attempts).unwrap());
    window.control(Key::S).shows("Saved as");
    assert!(fs::read_to_string(path).unwrap().contains("played: [(0, 1), (1, 3)]"));
}

#[test]
fn an_edit_that_the_moves_do_not_fit_is_kept_without_them() {
    let mut window = Window::new();
    window.open("game.ron", GAME);
    window.click("Set up").click("Size: one less");
    assert!(window.restart().lacks("could not be read").copy().contains("size: 3"));
}

#[test]
fn moves_that_cannot_be_played_are_refused_with_their_line() {
    for (right, wrong, cause) in [
        ("(1, 3)", "(9, 3)", "line 2: these moves cannot be played"),
        ("(1, 3)", "true", "line 3: "),
        ("version: 3", "version: 1", "line 2: a board with the field “played” must have version 3"),
    ] {
        let mut window = Window::new();
        window.open("game.ron", &GAME.replace(right, wrong));
        window.shows(cause);
    }
}

#[test]
fn the_command_line_solves_the_board_and_keeps_the_moves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    fs::write(&path, GAME).unwrap();
    let file = argument(&path);
    assert_eq!(answer(&format!("solve {file} --goal count"))["count"], Value::from(2));
    let converted = run(&format!("convert {file} --to ron")).out;
    assert!(converted.contains("played: [(0, 1), (1, 3)], // first"), "{converted}");
}
