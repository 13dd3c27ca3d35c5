//! The Practise and Compare views.

use egui::Key;

use super::Window;
use crate::support::*;

#[test]
fn four_queens_are_practised_to_the_end_with_mistakes() {
    let mut window = Window::new();
    window
        .click("Queens")
        .fill("Size", "4")
        .click("Practise")
        .shows("What does the algorithm accept next?");
    window
        .click("Place 2")
        .shows("That is legal, but the algorithm tries 0 first.")
        .click("Place 1")
        .shows("Right: 0");
    window.shows("Node of step 1").click("1").shows("That breaks a rule. (1, 1) is refused");
    window.click("Go back").shows("Not yet").click("Hint").shows("2 candidates are refused first");
    let deadline = std::time::Instant::now() + super::PATIENCE;
    while !window.text().contains("The search is over") {
        assert!(std::time::Instant::now() < deadline, "not over in:\n{}", window.text());
        window.click_if_there("Skip");
    }
    window
        .shows("Solution 1, at node 9")
        .shows("Right first time: 0. Mistakes: 3. Hints: 1. Skipped: 11.");
}

#[test]
fn a_race_shows_each_algorithm_and_opens_one_in_watch() {
    let mut window = Window::new();
    window
        .click("Compare")
        .shows("12,361")
        .shows("1,243")
        .paste(GRID_B)
        .click("Compare")
        .shows("525")
        .shows("111");
    window
        .shows("With deductions. Whole tree")
        .click("Column by column")
        .shows("The first call")
        .press(Key::End);
    window.shows("Solution 1, at node 111");
}

#[test]
fn the_map_leads_to_the_start_where_greedy_sticks() {
    let mut window = Window::new();
    window
        .click("Knight")
        .click("Compare")
        .click("Map of starts")
        .click("Plain backtracking")
        .click("Greedy");
    window
        .shows("Run again")
        .click("Square (4, 5)")
        .shows("The first call")
        .press(Key::End)
        .shows("Stuck on");
    window
        .click("Greedy")
        .click("Warnsdorff")
        .shows("The first call")
        .press(Key::End)
        .shows("at node 110");
}

#[test]
fn the_board_on_screen_is_exported() {
    let mut window = Window::new();
    let path = window.folder.path().join("grid.svg");
    window.dialogs.lock().unwrap().answers.push_back(path.clone());
    window
        .click("Solve")
        .shows("Solved")
        .click("Export")
        .click("The board, as SVG")
        .shows("Saved as");
    assert_eq!(std::fs::read_to_string(path).unwrap().matches("</text>").count(), 81 + 18);
}
