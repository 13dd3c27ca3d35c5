use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ariane::ui::App;
use egui::{Event, Key, Modifiers};
use egui_kittest::Harness;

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
fn without_a_dialog_a_field_asks_once_and_replaces_nothing_unasked() {
    let mut window = Window::new();
    window.click("Open").click("Open").click("Open").shows("no file dialog").click("Cancel");
    assert_eq!(window.dialogs.lock().unwrap().opened, 1);
    let path = window.folder.path().join("taken.ron");
    fs::write(&path, "precious").unwrap();
    window.control(Key::S).shows("Type the path").fill("Path", path.to_str().unwrap());
    window.shows("This file exists");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    window.click("Replace").shows("Saved as");
    assert!(fs::read_to_string(&path).unwrap().contains("79..4...."));
}

#[test]
fn the_language_switches_live_and_settings_are_remembered() {
    let mut window = Window::new();
    window.click("Queens").click("EN").click("Français").shows("Résoudre").control(Key::Plus);
    let mut window = window.restart();
    window.shows("Fixe une reine").shows("110 %");
}

#[test]
fn corrupt_settings_are_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("own")).unwrap();
    fs::write(folder.path().join("own/settings.ron"), "(zoom: oops").unwrap();
    let mut window = Window::in_folder(folder);
    window.shows("has been kept as").click("Queens");
    let aside = window.folder.path().join("own/settings.ron.unread-1");
    assert_eq!(fs::read_to_string(aside).unwrap(), "(zoom: oops");
}

#[test]
fn the_title_shows_unsaved_changes() {
    let mut window = Window::new();
    window.dialogs.lock().unwrap().answers.push_back(window.folder.path().join("grid.ron"));
    let press = |modifiers, key| {
        move |harness: &mut Harness<App>| {
            harness.event(Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            })
        }
    };
    window.click("Square (0, 2)");
    assert_eq!(window.title_after(press(Modifiers::NONE, Key::Num2)), "* Sudoku – Ariane");
    assert_eq!(window.title_after(press(Modifiers::COMMAND, Key::S)), "grid.ron – Ariane");
    assert_eq!(window.title_after(press(Modifiers::COMMAND, Key::Z)), "* grid.ron – Ariane");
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
    let lesson = "(version: 1, board: Queens(size: 4), watch: (algorithm: \"rows\", node: 9))";
    fs::write(&path, lesson).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
    window.shows("(3, 2) is safe").click("Set up").click("Save").shows("Saved as");
    assert!(fs::read_to_string(path).unwrap().contains("goal: First, node: 9"));
}
