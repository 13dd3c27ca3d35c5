//! What a second window has left is offered at the next start.

use egui::Key;

use super::Window;
use crate::support::*;

/// Opens two windows, works in the second, closes both, and starts one.
fn after_work_in_second(work: impl FnOnce(&mut Window)) -> Window {
    let first = Window::new();
    let mut second = Window::sharing(first.folder.clone());
    work(&mut second);
    first.restart_after(|| drop(second))
}

fn bring_over<'a>(window: &'a mut Window, name: &str) -> &'a mut Window {
    window.click("File").click_starting("From another window").click_starting(name)
}

#[test]
fn its_boards_and_moves_are_announced_once_and_stay_on_offer() {
    let mut window = after_work_in_second(|second| {
        second.paste(GRID_B).click("Queens").click("Play").click("Square (0, 0)");
    });
    window.shows("2 unsaved versions that were left in another window");
    let mut window = window.restart();
    window.lacks("left in another window");
    assert_eq!(bring_over(&mut window, "Sudoku, untitled").copy(), GRID_B);
    bring_over(&mut window, "Queens, untitled, with moves").shows("1 of 8 queens");
}

#[test]
fn its_replaced_boards_are_offered_too() {
    let mut window = after_work_in_second(|second| {
        second.paste(GRID_B).click("New");
    });
    assert_eq!(
        bring_over(window.shows("An unsaved version that was left"), "Sudoku").copy(),
        GRID_B
    );
}

#[test]
fn its_lessons_join_the_list_for_good() {
    let mut window = after_work_in_second(|second| {
        second.add_scene("From the second window");
    });
    window.shows("A lesson has been recovered");
    let mut window = window.restart();
    window.press(Key::F9).click("Untitled lesson").shows("From the second window");
}

#[test]
fn nothing_is_taken_from_a_window_that_is_open() {
    let first = Window::new();
    let mut second = Window::sharing(first.folder.clone());
    second.paste(GRID_B).add_scene("Still mine");
    let draft = second.own_file("window-2/lessons.draft");
    second.wait_until(|_| draft.exists());
    first.restart().click("File").lacks("another window");
    assert!(draft.exists());
}
