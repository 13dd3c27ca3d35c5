//! Solve, Pause and Stop, and the list of solutions.

use std::time::Duration;

use egui::Key;

use super::Window;
use crate::support::*;

#[test]
fn a_start_square_is_chosen_by_a_click() {
    let mut window = Window::new();
    window.click("Knight").click("Square (4, 5)").click("Solve").shows("Solved");
    assert!(window.copy().starts_with("(4,5) "));
    window.click("Fast solver").click("Greedy").click("Solve").shows("Stuck").shows("60 nodes");
}

#[test]
fn solutions_are_paged_through() {
    let mut window = Window::new();
    window.click("Queens").click("Square (0, 0)").click("One solution").click("All solutions");
    window.click("Solve").shows("exactly 4 solutions");
    assert_eq!(window.click("Next solution").copy(), "0 5 7 2 6 3 1 4");
    window.click("New").fill("Size", "12").click("Solve").shows("exactly 14,200 solutions");
    window.shows("of the first 10,000");
}

#[test]
fn a_long_run_pauses_outlives_a_change_of_tab_and_stops() {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "30").click("One solution").click("Count them");
    window.click("Solve").shows("nodes/s").click("Pause").shows("Resume");
    window.click("Sudoku").click("Queens").click("Resume").shows("Pause");
    window.click("Stop").shows("Stopped");
    assert!(!window.text().contains("Impossible"));
}

#[test]
fn an_edit_ends_the_run_and_nothing_late_reaches_the_board() {
    let mut window = Window::new();
    window.paste(hard_grid("anti_brute_force")).click("Fast solver").click("Row by row");
    window
        .control(Key::Enter)
        .click("New")
        .click("9×9")
        .click("4×4")
        .click("Solve")
        .shows("Solved");
    std::thread::sleep(Duration::from_millis(100));
    assert_eq!(window.settle().copy(), "1234341221434321");
}

#[test]
fn the_window_rests_after_a_solve() {
    let mut window = Window::new();
    window.shows("Exactly one solution").click("Solve").shows("Solved").harness.run();
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn the_computer_replies_explains_and_takes_back() {
    let mut window = Window::new();
    window
        .click("Games")
        .click("New")
        .click("Play")
        .click("Move 1")
        .shows("O chose to play cell 5");
    window.click("Why this move?").shows("A draw, with best play").shows("Expected line: 5 → ");
    window.click("Watch this search").shows("A position of your game").shows("Node of step");
    window.click("Play").click("Back to the game").click("Take back").lacks("chose to");
    assert!(window.copy().matches("\"...\"").count() == 3);
    window
        .click("Tic-tac-toe")
        .click("Game tree")
        .shows("Your turn")
        .click("Set up")
        .click("Solve");
    window.shows("MAX gets 3").shows("Best for MAX: take branch no. 0 (");
}

#[test]
fn a_long_count_of_queens_tells_how_long_is_left() {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "20").click("One solution").click("Count them");
    window.click("Solve").shows("Time left: about").shows("Expected in all: about");
    window.lacks("nodes").click("Stop");
}
