//! An unsaved board that another replaces can be had back, and a file is not emptied by accident.

use std::fs;

use egui::Key;

use super::{Gesture, Window};
use crate::support::*;

pub fn replaced_count(window: &mut Window) -> usize {
    window.click("File").click_starting("Recently replaced");
    let count = window.text().matches("just now").count();
    window.press(Key::Escape);
    count
}

#[test]
fn a_typed_grid_outlives_an_open_and_a_restart() {
    let mut window = Window::new();
    let typed = window.click("New").click("Square (4, 4)").press(Key::Num5).copy();
    window.open("other.ron", &saved_grid(GRID_B));
    let mut window = window.restart();
    assert_eq!(window.click("Knight").bring_back("Sudoku, untitled").copy(), typed);
    assert_eq!(window.title(), "* Sudoku – Ariane");
    let mut window = window.restart();
    assert_eq!(window.copy(), typed);
    assert_eq!(replaced_count(&mut window), 0);
}

#[test]
fn every_way_of_replacing_a_board_keeps_it() {
    let ways: [Gesture; 5] = [
        |window| window.click("New"),
        |window| window.click("9×9").click("4×4"),
        |window| window.click("Examples").click("Empty 4×4: 288 solutions"),
        |window| window.click("Generate").click("Easy").shows("Easy · seed"),
        |window| window.paste(GRID_A),
    ];
    for replace in ways {
        let mut window = Window::new();
        assert_ne!(replace(window.paste(GRID_B)).copy(), GRID_B);
        assert_eq!(window.bring_back("Sudoku, untitled").copy(), GRID_B);
    }
}

#[test]
fn a_board_that_only_redo_holds_is_kept_too() {
    let mut window = Window::new();
    window.paste(GRID_B).click("Undo");
    assert_eq!(window.restart().bring_back("Sudoku, untitled").copy(), GRID_B);
}

#[test]
fn the_last_twenty_are_kept_once_each() {
    let mut window = Window::new();
    window.click("Knight");
    for square in 1..=22 {
        window.click(&format!("Square ({}, {})", square / 8, square % 8)).control(Key::N);
    }
    window.control(Key::Z).control(Key::N);
    let mut window = window.restart();
    assert_eq!(replaced_count(&mut window), 20);
    assert_eq!(fs::read_dir(window.folder.path().join("own/window-1")).unwrap().count(), 20 + 2);
    // The oldest, which is the last in the menu.
    assert!(window.bring_back("Knight, untitled").copy().contains("start: (0, 3)"));
}

#[test]
fn boards_that_can_be_had_again_do_not_fill_the_list() {
    let mut window = Window::new();
    window.click("Examples").click("Grid B of the course").click("New");
    window.paste(&format!("{GRID_A}\n{GRID_B}")).click("Next puzzle");
    for difficulty in ["Easy", "Medium", "Hard"] {
        window.click("Generate").click(difficulty).shows(&format!("{difficulty} · seed"));
    }
    assert_eq!(replaced_count(&mut window), 0);
    assert_eq!(replaced_count(window.click("New")), 1);
}

#[test]
fn a_change_that_empties_the_board_starts_an_untitled_one() {
    let cases: [(&str, Gesture); 5] = [
        (
            r#"Sudoku(box_height: 2, box_width: 2, rows: ["1...", "....", "....", "...."])"#,
            |window| window.click("4×4").click("6×6"),
        ),
        ("Queens(size: 8, queens: [(7, 7)])", |window| window.fill("Size", "4")),
        ("Knight(rows: 8, columns: 8, start: (0, 0), blocked: [(7, 7)])", |window| {
            window.fill("Rows", "4")
        }),
        (r#"Words(tree: "a(b)", dictionary: French)"#, |window| {
            window.click("Letter tree").click("Anagrams")
        }),
        (r#"GameTree(tree: "[1,2]")"#, |window| window.click("Seed: one more")),
    ];
    for (board, empty_it) in cases {
        let mut window = Window::new();
        let text = format!("(version: 1, title: \"For Monday\", board: {board})");
        let path = window.open("monday.ron", &text);
        empty_it(&mut window)
            .lacks("For Monday")
            .shows("monday.ron is left as it was")
            .control(Key::S)
            .shows("Type the path")
            .click("Cancel");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
        assert_eq!(window.click("Undo").title(), "monday.ron – Ariane");
    }
}

#[test]
fn a_change_of_size_that_keeps_the_pieces_is_an_edit() {
    let mut window = Window::new();
    window.open("monday.ron", "(version: 1, board: Queens(size: 8, queens: [(0, 1)]))");
    assert_eq!(window.fill("Size", "4").title(), "* monday.ron – Ariane");
}

#[test]
fn a_board_that_a_change_of_size_replaces_or_crops_is_spoken_of() {
    let mut window = Window::new();
    window.paste(GRID_B).click("9×9").click("4×4").shows("is in File › Recently replaced");
    window.paste("(version: 1, board: Queens(size: 8, queens: [(0, 1), (7, 7)]))");
    window
        .click("Size: one less")
        .shows("did not fit")
        .click("Size: one less")
        .lacks("did not fit");
    window.paste("(version: 1, board: Knight(rows: 8, columns: 8, start: (7, 7)))");
    window.click("Rows: one less").shows("did not fit");
}

#[test]
fn a_word_list_opens_in_its_tab_and_stays_on_offer() {
    let mut window = Window::new();
    window.click("Words").open("list.txt", "chat\nchien\n");
    window.shows("Your list is in use: 2 words").click("Own list: 2 words");
    window.click_starting("French: ").click_starting("French: ").click("Own list: 2 words");
    assert!(window.copy().contains("chien"));
    window.open("grid.txt", GRID_B);
    assert_eq!(window.copy(), GRID_B);
}

#[test]
fn an_own_list_that_gives_way_outlives_a_save_and_a_restart() {
    let mut window = Window::new();
    window
        .open("own.ron", r#"(version: 1, board: Words(tree: "a", dictionary: List(["tinsel"])))"#);
    window.click("Own list: 1 word").click_starting("French: ").control(Key::S).shows("Saved as");
    window.restart().bring_back("Words: own.ron").shows("Own list: 1 word");
}
