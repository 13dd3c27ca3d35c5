//! All can be reached in a small window, by the keyboard alone, and in the presentation.

use egui::Key;
use egui_kittest::kittest::Queryable;

use super::Window;

#[test]
fn tools_that_do_not_fit_are_in_a_menu() {
    let mut window = Window::new();
    assert!(!window.text().contains("More tools"));
    window.resize(640.0, 480.0).click("More tools").click("Examples").click("4×4, easy");
    assert_eq!(window.copy().len(), 16);
}

#[test]
fn the_tree_and_the_timeline_take_the_arrows() {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "4").click("Watch").shows("The first call");
    window.press(Key::End).shows("9 nodes").focus("Search tree");
    window.press(Key::ArrowUp).press(Key::Space).shows("8 nodes");
    window.press(Key::Home).shows("The first call").focus("Timeline");
    window.press(Key::ArrowRight).shows("(0, 0) is free");
}

#[test]
fn a_heap_is_edited_by_keys() {
    let mut window = Window::new();
    window.click("Games").click("Tic-tac-toe").click("Nim").focus("Board");
    window.press(Key::ArrowDown).press(Key::Space).shows("3, 1, 5");
}

#[test]
fn the_computer_replies_in_the_presentation() {
    let mut window = Window::new();
    window.click("Games").click("New").click("Play").press(Key::F5).click("Move 1");
    window.shows("O chose to play cell 5").shows("Your turn, as X");
}

#[test]
fn a_control_that_gets_the_keyboard_is_scrolled_into_sight() {
    let mut window = Window::new();
    let bottom = |window: &Window| window.harness.get_by_label("Title and note").rect().bottom();
    assert!(bottom(window.resize(960.0, 540.0)) > 540.0);
    window.focus("Title and note").settle();
    assert!(bottom(&window) < 540.0);
}
