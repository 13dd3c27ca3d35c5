//! A file that something else changes is never overwritten unasked.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::support::*;

const CONFLICT: &str = "and you have unsaved edits here";

fn with_monday() -> (Window, PathBuf) {
    let mut window = Window::new();
    let path = window.open("monday.ron", &saved_grid(GRID_A));
    (window, path)
}

/// Grid A with a 2 in (0, 2) on screen, and grid B in its file.
fn in_conflict() -> (Window, PathBuf, String) {
    let (mut window, path) = with_monday();
    let edited = window.click("Square (0, 2)").press(Key::Num2).copy();
    fs::write(&path, saved_grid(GRID_B)).unwrap();
    window.shows(CONFLICT);
    (window, path, edited)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn with_no_edits_the_board_follows_the_file_and_undo_goes_back() {
    let (mut window, path) = with_monday();
    fs::write(&path, saved_grid(GRID_B)).unwrap();
    assert_eq!(window.shows("now shows the new version").copy(), GRID_B);
    assert_eq!(window.title(), "monday.ron – Ariane");
    assert_eq!(window.click("Undo").copy(), GRID_A);
    assert_eq!(window.title(), "* monday.ron – Ariane");
}

/// The same length and the same date: only the text tells.
#[test]
fn saving_looks_at_the_file_itself() {
    let (mut window, path) = with_monday();
    window.click("Square (0, 2)").press(Key::Num2);
    let date = fs::metadata(&path).unwrap().modified().unwrap();
    fs::write(&path, saved_grid(GRID_B)).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(date).unwrap();
    window.control(Key::S).shows("Not saved: monday.ron").shows(CONFLICT);
    assert_eq!(read(&path), saved_grid(GRID_B));
}

#[test]
fn reloading_keeps_our_edits_among_the_replaced_boards() {
    let (mut window, _, edited) = in_conflict();
    assert_eq!(window.click("Reload the file").lacks(CONFLICT).copy(), GRID_B);
    assert_eq!(window.bring_back("Sudoku: monday.ron").copy(), edited);
    window.shows("You have brought this version back").control(Key::S).shows("Not saved");
}

#[test]
fn overwriting_keeps_the_outside_edit_among_the_replaced_boards() {
    let (mut window, path, edited) = in_conflict();
    window
        .click("Overwrite the file")
        .shows("What it held before is in File › Recently replaced")
        .lacks(CONFLICT);
    assert_eq!(read(&path), saved_grid(&edited));
    assert_eq!(window.bring_back("Sudoku: monday.ron").copy(), GRID_B);
}

#[test]
fn a_copy_leaves_the_file_alone() {
    let (mut window, path, edited) = in_conflict();
    let copy = window.answer("monday (copy).ron");
    window.click("Save a copy…").shows("Saved as").lacks(CONFLICT);
    assert_eq!(window.dialogs.lock().unwrap().suggestion, copy);
    assert_eq!([read(&path), read(&copy)], [saved_grid(GRID_B), saved_grid(&edited)]);
}

#[test]
fn a_change_made_while_the_app_was_closed_is_noticed() {
    let (window, path) = with_monday();
    let mut window = window.restart_after(|| fs::write(&path, saved_grid(GRID_B)).unwrap());
    assert_eq!(window.shows("now shows the new version").copy(), GRID_B);

    window.click("Square (0, 5)").press(Key::Num9);
    let mut window = window.restart_after(|| fs::write(&path, saved_grid(GRID_A)).unwrap());
    window.shows(CONFLICT).control(Key::S).shows("Not saved");
    assert_eq!(read(&path), saved_grid(GRID_A));
}

#[test]
fn a_file_broken_outside_is_named_and_followed_once_mended() {
    let (mut window, path) = with_monday();
    let broken = saved_grid(GRID_B).replace("rows", "rws");
    fs::write(&path, &broken).unwrap();
    window.shows("can no longer be opened here: line 5").control(Key::S).shows("Not saved");
    assert_eq!([read(&path), window.copy()], [broken, GRID_A.to_owned()]);
    fs::write(&path, saved_grid(GRID_B)).unwrap();
    assert_eq!(window.shows("now shows the new version").copy(), GRID_B);
}

#[test]
fn a_comment_added_outside_is_no_conflict_and_is_kept() {
    let (mut window, path) = with_monday();
    let edited = window.click("Square (0, 2)").press(Key::Num2).copy();
    fs::write(&path, format!("// For 2B\n{}", saved_grid(GRID_A))).unwrap();
    window.control(Key::S).shows("Saved as");
    assert_eq!(read(&path), format!("// For 2B\n{}", saved_grid(&edited)));
}

#[test]
fn a_board_whose_file_has_gone_is_unsaved() {
    let (mut window, path) = with_monday();
    fs::remove_file(&path).unwrap();
    window.shows("monday.ron has been moved, renamed or deleted");
    assert_eq!(window.title(), "* monday.ron – Ariane");
    window.control(Key::S).shows("Saved as");
    assert_eq!(read(&path), saved_grid(GRID_A));
}

#[test]
fn our_own_saves_are_never_taken_for_outside_changes() {
    let (mut window, path) = with_monday();
    window.click("New").open("monday.ron", &saved_grid(GRID_A));
    window.click("Square (0, 2)").press(Key::Num2);
    for _ in 0..2 {
        window.harness.input_mut().events.push(super::key_event(egui::Modifiers::COMMAND, Key::S));
    }
    window.settle().shows("Saved as");
    // Back to the first time that the file was opened.
    window.click("Undo").click("Undo").click("Undo").control(Key::S).shows("Saved as");
    assert_eq!(read(&path), saved_grid(GRID_A));
}

#[test]
fn following_a_file_keeps_our_version_but_not_each_of_the_text_editors() {
    let (mut window, path) = with_monday();
    for grid in [GRID_B, hard_grid("two_solutions"), hard_grid("norvig_hard1")] {
        fs::write(&path, saved_grid(grid)).unwrap();
        window.shows("now shows the new version").click("Queens").lacks("new version");
        assert_eq!(window.click("Sudoku").copy(), grid);
    }
    let mut window = window.restart();
    assert_eq!(super::replacing::replaced_count(&mut window), 1);
    assert_eq!(window.bring_back("Sudoku: monday.ron").copy(), GRID_A);
}

#[test]
fn overwriting_a_file_that_cannot_be_read_sets_its_text_aside() {
    let (mut window, path) = with_monday();
    let broken = saved_grid(GRID_B).replace("Sudoku", "Soduku");
    fs::write(&path, &broken).unwrap();
    window.shows("“Soduku” is not a problem").click("Overwrite the file");
    window.shows("kept beside it, as monday.ron.unread-1").control(Key::S).shows("Saved as");
    assert_eq!(read(&path), saved_grid(GRID_A));
    assert_eq!(read(&path.with_added_extension("unread-1")), broken);
    assert!(!path.with_added_extension("unread-2").exists());
}

#[test]
fn a_refused_save_is_no_longer_told_once_the_conflict_has_gone() {
    let (mut window, path, _) = in_conflict();
    window.control(Key::S).shows("Not saved");
    fs::write(&path, saved_grid(GRID_A)).unwrap();
    window.wait_until(|window| !window.text().contains(CONFLICT)).lacks("Not saved");
}

#[test]
fn a_file_that_holds_another_problem_is_not_called_broken() {
    let (mut window, path) = with_monday();
    fs::write(&path, "(version: 1, board: Queens(size: 4))").unwrap();
    window.shows("now holds a board of another problem").lacks("text editor");
}

#[test]
fn the_text_editors_version_outlives_an_undo_and_a_save() {
    let (mut window, path) = with_monday();
    fs::write(&path, saved_grid(GRID_B)).unwrap();
    window.shows("now shows the new version").control(Key::Z).control(Key::S).shows("Saved as");
    let mut window = window.restart();
    window.click("File").click_starting("Recently replaced");
    // The latest of the two versions is the first in the menu.
    window.harness.get_all_by_label_contains("Sudoku: monday.ron").next().unwrap().click();
    assert_eq!(window.settle().copy(), GRID_B);
}
