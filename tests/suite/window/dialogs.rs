//! Asking for a path, whatever the system's dialog does.

use std::fs;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use egui::Key;

use super::Window;
use crate::support::*;

/// Presses Save, and returns the way to answer the dialog, which stays open until then.
fn with_open_dialog(window: &mut Window) -> Sender<std::path::PathBuf> {
    let (answer, slow_answer) = channel();
    window.dialogs.lock().unwrap().slow_answer = Some(slow_answer);
    window.is_patient = false;
    window.click("Save").shows("A file dialog is open");
    answer
}

#[test]
fn without_a_dialog_a_field_asks_once_and_replaces_nothing_unasked() {
    let mut window = Window::new();
    window.click("Open").click("Open").click("Open").shows("no file dialog").click("Cancel");
    assert_eq!(window.dialogs.lock().unwrap().opened, 1);
    let path = window.folder.path().join("taken.ron");
    fs::write(&path, "precious").unwrap();
    window.control(Key::S).shows("Type the path").fill("Path", path.to_str().unwrap());
    window.shows("This file exists").press(Key::Enter).lacks("Saved as");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    window.click("Replace").shows("Saved as");
    assert!(fs::read_to_string(&path).unwrap().contains("79..4...."));
}

#[test]
fn an_open_dialog_is_announced_and_holds_the_window() {
    let mut window = Window::new();
    let answer = with_open_dialog(&mut window);
    window.click("New").press(Key::Delete).control(Key::O);
    let path = window.folder.path().join("grid.ron");
    answer.send(path.clone()).unwrap();
    window.shows("Saved as").lacks("A file dialog is open");
    assert_eq!(fs::read_to_string(path).unwrap(), saved_grid(GRID_A));
    assert_eq!(window.dialogs.lock().unwrap().opened, 1);
}

#[test]
fn a_buried_dialog_can_be_given_up_and_its_late_answer_is_not_ignored() {
    let mut window = Window::new();
    let answer = with_open_dialog(&mut window);
    window.click("Type the path instead").fill("Path", "typed").shows("Saved as");
    assert!(window.folder.path().join("Documents/typed.ron").exists());
    answer.send(window.folder.path().join("late.ron")).unwrap();
    window.shows("nothing was done with late.ron");
}

#[test]
fn a_dialog_that_fails_slowly_still_leaves_a_way_to_save() {
    let mut window = Window::new();
    let answer = with_open_dialog(&mut window);
    std::thread::sleep(Duration::from_millis(600));
    drop(answer);
    window.shows("you can type the path here").fill("Path", "typed").shows("Saved as");
}

#[test]
fn the_first_save_starts_in_documents_and_the_next_where_that_went() {
    let mut window = Window::new();
    let first = window.answer("first.ron");
    window.click("Save").shows("Saved as");
    let suggestion = |window: &Window| window.dialogs.lock().unwrap().suggestion.clone();
    assert_eq!(suggestion(&window), window.folder.path().join("Documents/sudoku.ron"));
    assert_eq!(
        suggestion(window.click("Queens").click("Save")),
        first.with_file_name("queens.ron")
    );
}

#[test]
fn a_new_file_is_named_in_the_language_of_the_window() {
    let mut window = Window::new();
    window.click("Queens").click("EN").click("Français").click("Enregistrer");
    assert!(window.dialogs.lock().unwrap().suggestion.ends_with("reines.ron"));
}
