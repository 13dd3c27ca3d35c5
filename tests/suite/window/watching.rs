//! The Watch view.

use egui::{Key, vec2};

use super::Window;
use super::layout::at_rest;

fn four_queens() -> Window {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "4").click("Watch").shows("The first call");
    window
}

#[test]
fn four_queens_go_forwards_and_backwards() {
    let mut window = four_queens();
    window.shows("of 31").press(Key::PageDown).click("Step forward");
    window
        .shows("step 2 of 31")
        .shows("(1, 0) is refused: the queen on (0, 0) attacks it along column 0.")
        .shows("if (i, j) is free");
    window.click("Python").shows("if free(i, j):").shows("t.pop()");
    window
        .click("Go to")
        .click_starting("Next solution")
        .shows("Solution 1, at node 9")
        .shows("place(i = 4)");
    window
        .press(Key::PageUp)
        .shows("(3, 2) is free")
        .click("Node of step 1")
        .shows("(0, 0) is free");
    window.press(Key::Home).shows("The first call");
}

/// A file notes a node and not a step, so it opens at the call that made the node.
#[test]
fn a_saved_moment_reopens_at_the_call_of_its_node() {
    let mut window = four_queens();
    let path = window.answer("moment.ron");
    window
        .press(Key::PageDown)
        .shows("(0, 0) is free")
        .press(Key::PageDown)
        .shows("(1, 0) is refused");
    window.control(Key::S).shows("Saved as");
    assert!(std::fs::read_to_string(path).unwrap().contains("node: 2"));
    window.answer("moment.ron");
    window.click("Set up").click("New").click("Open").shows("(0, 0) is free").shows("2 nodes");
}

#[test]
fn one_key_fills_the_window_with_the_tree_and_the_trace_takes_the_place_of_the_stack() {
    let mut window = four_queens();
    window.press(Key::End).click("Trace").shows("place(2) 2 dead end");
    window.shows("place(4) 2 solution");
    window.shows("Pseudo").press(Key::T).lacks("Pseudo").shows("Node of step 30");
    window.press(Key::T).click("Fit").shows("The whole tree: 9 nodes");
}

#[test]
fn the_trace_scrolls_back_to_the_call_that_ends() {
    let mut window = Window::new();
    window.click("Hanoi").click("Examples").click("Eight discs, as Édouard Lucas sold it");
    window.click("Watch").shows("A call to move 8 discs").click("Trace");
    window.press(Key::ArrowRight).shows("A call to move 7 discs").click("Step over");
    window.shows("2 hanoi(7, 0, 2, 1) 0→1 127 moves");
}

#[test]
fn a_whole_program_takes_the_room_of_the_tree_and_the_stack() {
    let mut window = four_queens();
    window.click("Python").lacks("def free").click("Show the whole program");
    window.shows("def free(i, j):").shows("t.pop()").lacks("Trace");
    window.click("Pseudo").shows("Trace");
}

#[test]
fn a_pointer_that_is_left_on_the_tree_covers_nothing_while_keys_are_used() {
    let mut window = four_queens();
    let root = at_rest(&mut window).rect_of("Node of step 0").center();
    window.harness.hover_at(root);
    window.shows("Zoom in").shows("Node 1: place(i = 0)");
    window.press(Key::ArrowRight).shows("2 nodes").lacks("Zoom in").lacks("Node 1:");
}

#[test]
fn an_endless_run_is_paused_and_stepped_back() {
    let mut window = Window::new();
    window
        .click("Knight")
        .click("Watch")
        .click("One solution")
        .click("All solutions")
        .shows("The first call");
    window.press(Key::End).shows("Running at full speed").press(Key::Space).press(Key::Home);
    window.shows("The first call").harness.run();
}

#[test]
fn a_long_search_starts_at_a_speed_that_suits_it() {
    four_queens().shows("2 steps/s");
    let mut window = Window::new();
    window.press(Key::F3).shows("100 steps/s").press(Key::Minus).shows("30 steps/s");
    window.click("30 steps/s").shows("2 steps/s");
}

#[test]
fn the_gap_between_two_panes_can_be_dragged_and_stays_there() {
    let mut window = four_queens();
    let before = window.rect_of("Search tree");
    let gap = before.left_center() - vec2(5.0, 0.0);
    window.harness.drag_at(gap);
    window.settle().harness.hover_at(gap + vec2(60.0, 0.0));
    window.settle().harness.drop_at(gap + vec2(60.0, 0.0));
    let after = window.settle().press(Key::End).rect_of("Search tree");
    assert!((after.left() - before.left() - 60.0).abs() < 3.0, "{before} {after}");
}
