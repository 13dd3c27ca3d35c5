//! No work is lost.

use std::fs;
use std::time::{Duration, Instant};

use egui::{Key, ViewportCommand};

use super::{Window, tab_count};
use crate::support::*;

#[test]
fn an_edit_is_back_after_a_kill_though_the_window_never_drew_again() {
    let mut window = Window::new();
    let edited = window.click("Square (0, 2)").press(Key::Num2).copy();
    let draft = window.folder.path().join("own/window-1/sudoku.draft");
    let deadline = Instant::now() + Duration::from_secs(20);
    while !draft.exists() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(10));
    }
    // A copy of the disk as it is, with no word from the app that it is closing.
    let after_kill = tempfile::tempdir().unwrap();
    fs::create_dir_all(after_kill.path().join("own/window-1")).unwrap();
    fs::copy(draft, after_kill.path().join("own/window-1/sudoku.draft")).unwrap();
    assert_eq!(Window::in_folder(after_kill).copy(), edited);
}

/// These files are never edited: what a release kept for itself must be read for ever.
#[test]
fn the_settings_and_drafts_of_version_1_are_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("own/window-1")).unwrap();
    let here = format!("{:?}", folder.path().to_str().unwrap());
    for name in ["own/settings.ron", "own/window-1/sudoku.draft", "own/window-1/knight.draft"] {
        let text = fs::read_to_string(format!("tests/data/version-1/{name}")).unwrap();
        fs::write(folder.path().join(name), text.replace("FOLDER", here.trim_matches('"')))
            .unwrap();
    }
    let monday = folder.path().join("monday.ron");
    fs::write(&monday, saved_grid(GRID_A)).unwrap();
    let mut window = Window::in_folder(folder);
    assert!(window.copy().contains("start: (2, 3)"));
    // Such a draft does not tell what its file held, so the file is not overwritten unasked.
    window.click("Sudoku").shows("may have been changed").control(Key::S).shows("Not saved");
    assert!(window.copy().starts_with("645239..."));
    assert_eq!(window.title(), "* monday.ron – Ariane");
    assert_eq!(fs::read_to_string(monday).unwrap(), saved_grid(GRID_A));
}

#[test]
fn a_draft_larger_than_any_plain_text_is_read() {
    let mut window = Window::new();
    let note = "x".repeat(ariane::io::disk::LARGEST_TEXT);
    window.open("long.ron", &format!("(version: 1, note: \"{note}\", board: Queens(size: 5))"));
    window.click("Size: one more");
    assert!(window.restart().copy().contains("size: 6"));
}

#[test]
fn two_windows_keep_their_own_boards() {
    let mut first = Window::new();
    let mut second = Window::sharing(first.folder.clone());
    first.paste(GRID_B);
    let emptied = second.click("New").copy();
    let folder = first.folder.clone();
    drop((first, second));
    let mut reopened = [0; 2].map(|_| Window::sharing(folder.clone()));
    assert_eq!(reopened.each_mut().map(Window::copy), [GRID_B.to_owned(), emptied]);
}

#[test]
fn a_corrupt_draft_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("own/window-1")).unwrap();
    fs::write(folder.path().join("own/window-1/sudoku.draft"), "(docum").unwrap();
    let mut window = Window::in_folder(folder);
    window.shows("The file is kept as").click("New");
    let aside = window.restart().folder.path().join("own/window-1/sudoku.draft.unread-1").exists();
    assert!(aside);
}

#[test]
fn a_home_that_cannot_be_written_is_told_and_the_app_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("own"), "a file where the folder should be").unwrap();
    Window::in_folder(folder)
        .click("New")
        .shows("The autosave is failing")
        .click("Solve")
        .shows("Solved");
}

/// A folder in the place of the lessons' draft makes its writes fail, as a full disk does.
fn with_a_lesson_that_cannot_be_kept() -> Window {
    let mut window = Window::new();
    fs::create_dir(window.own_file("window-1/lessons.draft")).unwrap();
    window.add_scene("At risk");
    window
}

#[test]
fn the_warning_stays_for_as_long_as_work_cannot_be_kept() {
    const WARNING: &str = "will not be back at the next start";
    let mut window = with_a_lesson_that_cannot_be_kept();
    window.shows(WARNING).press(Key::Escape).press(Key::Escape).shows(WARNING);
    window.shows("cannot be kept here").lacks("is kept here");
    window.add_scene("More").shows("Scene 2 is added").shows(WARNING);
    window.click("Done").lacks("is kept in this app").shows(WARNING);
    fs::remove_dir(window.own_file("window-1/lessons.draft")).unwrap();
    window.wait_until(|window| !window.text().contains(WARNING)).ask_to_close();
    assert!(!window.sent.contains(&ViewportCommand::CancelClose));
    window.restart().shows("More");
}

#[test]
fn quitting_asks_first_if_work_cannot_be_kept() {
    let mut window = with_a_lesson_that_cannot_be_kept();
    window.ask_to_close().shows("Quit, and lose").click("Do not quit").lacks("Quit, and lose");
    assert!(window.sent.contains(&ViewportCommand::CancelClose));
    assert!(!window.sent.contains(&ViewportCommand::Close));
    window.ask_to_close().click("Quit anyway");
    assert!(window.sent.contains(&ViewportCommand::Close));
    window.sent.clear();
    assert!(!window.ask_to_close().sent.contains(&ViewportCommand::CancelClose));
}

#[test]
fn a_vanished_drive_is_told_and_the_board_stays() {
    let mut window = Window::new();
    let stick = tempfile::tempdir().unwrap();
    window.dialogs.lock().unwrap().answers.push_back(stick.path().join("grid.ron"));
    window.click("Save").shows("Saved as");
    drop(stick);
    // The failure is still told once the file has been found missing.
    window.click("Save").shows("not saved").shows("the drive is plugged in");
    assert_eq!(window.copy(), GRID_A);
}

#[test]
fn every_tab_has_its_help_and_every_view_its_named_controls() {
    let mut window = Window::new();
    for _ in 0..tab_count() {
        window.next_problem().press(Key::F1).shows("A node is one call").click("Close");
        for view in [Key::F3, Key::F4, Key::F6, Key::F2] {
            assert_eq!(window.press(view).unnamed_controls(), 0, "{}", window.text());
        }
    }
    window.press(Key::F5).shows("Leave the presentation").press(Key::Escape).shows("Examples");
}
