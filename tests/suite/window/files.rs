//! Opening, saving, pasting and exporting.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, ViewportCommand};

use super::Window;
use crate::support::*;

#[test]
fn a_saved_board_reopens_in_its_tab() {
    let mut window = Window::new();
    let path = window.folder.path().join("tour");
    window.dialogs.lock().unwrap().answers.extend([path.clone(), path.with_extension("ron")]);
    let saved =
        window.click("Knight").click("Square (2, 3)").click("Save").shows("tour.ron").copy();
    window.click("New").click("Sudoku").click("Open").shows("Closed tour");
    assert_eq!(window.copy(), saved);
    assert!(saved.contains("start: (2, 3)"));
}

#[test]
fn a_broken_file_leaves_the_board() {
    let mut window = Window::new();
    let path = window.folder.path().join("newer.ron");
    fs::write(&path, "(\nversion: 7, board: Sudoku())").unwrap();
    window.dialogs.lock().unwrap().answers.push_back(path);
    window.click("Open").shows("line 2: this file has format version 7");
    assert_eq!(window.copy(), GRID_A);
}

#[test]
fn the_language_switches_live_and_settings_are_remembered() {
    let mut window = Window::new();
    window.click("Queens").click("EN").click("Français").shows("Résoudre").control(Key::Plus);
    let mut window = window.restart();
    window.shows("Reines fixées");
    assert!((window.harness.ctx.zoom_factor() - 1.1).abs() < 0.001);
}

#[test]
fn corrupt_settings_are_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("own")).unwrap();
    fs::write(folder.path().join("own/settings.ron"), "no settings").unwrap();
    let mut window = Window::in_folder(folder);
    window.shows("The file is kept as").click("Queens");
    let aside = window.folder.path().join("own/settings.ron.unread-1");
    assert_eq!(fs::read_to_string(aside).unwrap(), "no settings");
}

#[test]
fn the_title_shows_unsaved_changes() {
    let mut window = Window::new();
    window.answer("grid.ron");
    assert_eq!(window.click("Square (0, 2)").press(Key::Num2).title(), "* Sudoku – Ariane");
    assert_eq!(window.control(Key::S).title(), "grid.ron – Ariane");
    assert_eq!(window.control(Key::Z).title(), "* grid.ron – Ariane");
    assert!(window.sent.contains(&ViewportCommand::Title("grid.ron – Ariane".into())));
}

#[test]
fn a_title_and_a_note_beyond_the_limits_are_shown_in_part_and_saved_whole() {
    let mut window = Window::new();
    let long = "word ".repeat(20_000);
    let path = window.open(
        "long.ron",
        &format!("(version: 1, title: {long:?}, note: {long:?}, board: Queens(size: 4))"),
    );
    window.click("Square (0, 1)").click("Title and note").shows("Note: over 10,000 characters");
    assert!(window.text().len() < 30_000);
    window.control(Key::S).shows("Saved as");
    assert_eq!(fs::read_to_string(path).unwrap().matches(&long).count(), 2);
}

#[test]
fn a_text_too_long_for_a_field_is_refused_whole() {
    let mut window = Window::new();
    window.click("Queens").click("Title and note").fill("Title", "Kept");
    window.focus("Title").paste(&"x".repeat(201)).shows("Title: at most 200 characters");
    window.paste(&"x".repeat(1 << 20)).shows("too long for this field").press(Key::Escape);
    assert!(window.copy().contains("title: \"Kept\""));
}

#[test]
fn a_dropped_file_opens_and_keeps_its_moment_when_saved_from_another_view() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut window = Window::new();
    let path = window.folder.path().join("lesson.ron");
    let watchable = "(version: 1, board: Queens(size: 4), watch: (algorithm: \"rows\", node: 9))";
    fs::write(&path, watchable).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
    window.shows("(3, 2) is free").click("Set up").click("Save").shows("Saved as");
    assert!(fs::read_to_string(path).unwrap().contains("goal: First, node: 9"));
}

/// Starts on files that have these names and hold these boards.
fn started_on(boards: &[(&str, &str)]) -> Window {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let write = |(name, board): &(&str, &str)| {
        let path = folder.path().join(name);
        fs::write(&path, format!("(version: 1, board: {board})")).unwrap();
        path
    };
    let files = boards.iter().map(write).collect();
    Window::with_arguments(folder, files)
}

#[test]
fn several_files_open_each_in_its_tab() {
    let mut window = started_on(&[("a.ron", "Queens(size: 5)"), ("b.ron", "Tuples(size: 2)")]);
    assert_eq!(window.lacks("not on screen").title(), "b.ron – Ariane");
    assert_eq!(window.click("Queens").title(), "a.ron – Ariane");
}

#[test]
fn no_file_among_several_is_passed_over_in_silence() {
    let mut window = started_on(&[
        ("a.ron", "Queens(size: 5)"),
        ("b.ron", "Queens(size: 0)"),
        ("c.ron", "Kings()"),
        ("d.ron", "Queens(size: 6)"),
    ]);
    window.shows("2 files could not be opened").shows("b.ron");
    assert_eq!(window.shows("This file is not on screen: a.ron").title(), "d.ron – Ariane");
}

#[test]
fn a_program_given_as_an_argument_opens_in_its_own_tab_and_is_not_run() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let path = folder.path().join("a.py");
    fs::write(&path, "def f(n):\n    return n and f(n - 1)\n").unwrap();
    Window::with_arguments(folder, vec![path]).shows("Nothing has been run yet").shows("def f(n):");
}

#[test]
fn a_program_among_several_files_hides_neither_a_failure_nor_the_last_file() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let files = ["missing.ron", "a.py", "b.ron"].map(|name| folder.path().join(name));
    fs::write(&files[1], "def f(n):\n    return n and f(n - 1)\n").unwrap();
    fs::write(&files[2], "(version: 1, board: Queens(size: 5))").unwrap();
    let mut window = Window::with_arguments(folder, files.into());
    assert_eq!(window.shows("missing.ron").title(), "b.ron – Ariane");
    window.click("My program").shows("def f(n):");
}

#[test]
fn a_damaged_grid_that_is_left_out_of_a_text_is_named() {
    let text = format!("Here are two grids for you.\n{}\n{GRID_B}", &GRID_A[..38]);
    let mut window = Window::new();
    window.paste(&text).shows("line 2: this looks like a grid, and was left out");
    assert_eq!(window.copy(), GRID_B);
}
