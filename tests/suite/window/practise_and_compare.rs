//! The Practise and Compare views.

use egui::Key;

use super::Window;
use crate::support::*;

#[test]
fn four_queens_are_practised_to_the_end_with_mistakes() {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "4").click("Practise").shows("Question 1 of 13");
    window
        .click("Place 2")
        .shows("That one is allowed, but it is not the one that the algorithm takes first.")
        .click("Place 1")
        .shows("Question 1 is now right. (0, 0) is free");
    window.shows("Node of step 1").click("1").shows("(1, 1) is refused");
    window
        .click("Go back")
        .shows("still has something to try")
        .click("Hint")
        .shows("the first square that no queen attacks");
    window.click("2").shows("Question 3 of 13").click("Go back").shows("Question 4 of 13");
    let deadline = std::time::Instant::now() + super::PATIENCE;
    while !window.text().contains("Result:") {
        assert!(std::time::Instant::now() < deadline, "not over in:\n{}", window.text());
        window.click_if_there("Skip");
    }
    window.shows("1 of 13 right at the first try").shows("Mistakes: 3. Hints: 1. Skipped: 10.");
    window.click("Watch").shows("Solution 1, at node 9");
    window.click("Practise").shows("Question 1 of 13");
}

#[test]
fn a_round_that_a_move_in_watch_has_interrupted_can_be_resumed() {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "4").click("Practise").shows("Question 1 of 13");
    window.click("0").shows("Question 2 of 13").click("Watch").shows("step 1 of 31");
    window.press(Key::B).shows("the call fails").click("Practise").shows("Question 1 of 10");
    window.click("Go back to the unfinished round, at question 2").shows("Question 2 of 13");
    window.shows("Row 1:").click("2").shows("Question 2 was right").lacks("unfinished round");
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
    window.shows("visits 13 times fewer nodes").click("Watch “Column by column”");
    window.shows("The first call").press(Key::End);
    window.shows("Solution 1, at node 111");
}

#[test]
fn another_size_is_costed_without_a_change_to_the_board() {
    let mut window = Window::new();
    window.click("Permutations").fill("Size", "4").click("Compare").shows("5.2 times fewer nodes");
    window.fill("Another size", "6").shows("1,957 nodes").shows("341 nodes");
}

#[test]
fn the_map_leads_to_the_start_where_greedy_sticks() {
    let mut window = Window::new();
    window.click("Knight").click("Compare").click("Map of starts");
    window
        .shows("63 squares of 64")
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
