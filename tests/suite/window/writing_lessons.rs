//! Writing a lesson by doing it, and never losing it.

use std::fs;
use std::path::Path;

use ariane::lesson::Lesson;
use egui::{Event, Key};

use super::Window;
use crate::lesson_files::BY_HAND;
use crate::support::GRID_B;

fn texts_in(path: &Path) -> Vec<String> {
    let lesson = Lesson::from_ron(&fs::read_to_string(path).unwrap()).unwrap();
    lesson.scenes.iter().map(|scene| scene.text.to_string()).collect()
}

fn with_three_scenes() -> Window {
    let mut window = Window::new();
    window.add_scene("One");
    window.click("Queens").add_scene("Two");
    window.click("Hanoi").add_scene("Three");
    window
}

#[test]
fn a_scene_takes_what_is_on_screen_in_every_view() {
    let mut window = Window::new();
    window.paste("(version: 1, board: Queens(size: 4))").control(Key::Enter).shows("Solved");
    window.add_scene("Solved");
    window.press(Key::F7).click("Square (0, 1)").add_scene("Played");
    window.press(Key::F3).shows("The first call").click("Show").click("Code").press(Key::Escape);
    window.press(Key::ArrowRight).press(Key::ArrowRight).shows("(1, 0) is refused");
    window.add_scene("Watched");
    window.press(Key::ArrowRight).press(Key::ArrowRight).shows("(1, 2) is free");
    window.click("Answer with this screen").fill("Answer to reveal (optional)", "There");
    window.press(Key::F6).click("Growth").add_scene("Compared");
    let path = window.answer("lesson.ron");
    window.control(Key::S).shows("Saved as");

    let text = fs::read_to_string(&path).unwrap();
    for expected in [
        r#"view: Solved(algorithm: "fast", goal: First)"#,
        "played: [(0, 1)]",
        r#"view: Watch(algorithm: "rows", goal: First, node: 2, steps: 1, panes: [Board, Tree, Stack])"#,
        "node: 3, panes: [Board, Tree, Stack]),\n                stepwise: true",
        r#"view: Compare(page: Growth, algorithms: ["filter", "rows"], goal: First)"#,
    ] {
        assert!(text.contains(expected), "{expected} in {text}");
    }

    let mut elsewhere = Window::new();
    elsewhere.open("lesson.ron", &text);
    elsewhere.shows("Clear solution").press(Key::PageDown).shows("Played").shows("1 of 4 queens");
    elsewhere.press(Key::PageDown).shows("(1, 0) is refused").lacks("Pseudo");
    elsewhere.press(Key::PageDown).press(Key::PageDown).shows("There").shows("(1, 2) is free");
    elsewhere.press(Key::PageDown).shows("logarithmic scale");
}

#[test]
fn scenes_are_moved_deleted_and_brought_back() {
    let mut window = with_three_scenes();
    window.click("Scene").click("Move it one place earlier");
    window.click("Scene 1").click("Scene").click("Delete the scene");
    let path = window.answer("lesson.ron");
    window.click("Save the lesson").shows("Saved as");
    assert_eq!(texts_in(&path), ["Three", "Two"]);
    window.control(Key::Z);
    assert_eq!(window.title(), "* Untitled lesson – Ariane");
    window.control(Key::S);
    assert_eq!(texts_in(&path), ["One", "Three", "Two"]);
}

#[test]
fn a_lesson_that_was_never_saved_outlives_a_restart_and_is_not_removed_unasked() {
    let mut window = with_three_scenes().restart();
    window.shows("Scene 3").click("Close the lesson").shows("3 scenes").shows("not saved");
    let mut window = window.restart();
    window.press(Key::F9).click("Remove from this list").click("Keep it").shows("3 scenes");
    window.click("Remove from this list").click("Discard that work").lacks("Your lessons");
    window.restart().press(Key::F9).lacks("Your lessons");
}

#[test]
fn a_copy_of_a_built_in_lesson_is_only_kept_once_it_is_changed() {
    let mut window = Window::new();
    window.press(Key::F9).click("The towers of Hanoi").click("Edit a copy of the lesson");
    window.click("Close the lesson").lacks("Your lessons");
    window
        .click("The towers of Hanoi")
        .click("Edit a copy of the lesson")
        .click("Scene")
        .click("Delete the scene");
    window.click("Close the lesson").shows("The towers of Hanoi (copy)");
    window.click("The towers of Hanoi").shows("1 / 8");
}

#[test]
fn edits_here_and_in_a_text_editor_are_both_kept() {
    let mut window = Window::new();
    let path = window.open("monday.ron", BY_HAND);
    window.click("Edit the lesson").fill("Question or remark", "Mine");
    let theirs = BY_HAND.replace("Finish it.", "Theirs");
    fs::write(&path, &theirs).unwrap();
    window.shows("Which do you want to use?").control(Key::S).shows("Not saved");
    let apart = window.answer("mine.ron");
    window.click("Save a copy…").shows("Saved as");
    assert_eq!(texts_in(&apart)[..2], ["Mine", "Finish it."]);
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    window.press(Key::F9).shows("mine.ron").shows("monday.ron");
}

#[test]
fn two_replaced_versions_of_a_lesson_are_told_apart_by_their_words() {
    let mut window = Window::new();
    let path = window.open("monday.ron", BY_HAND);
    window.click("Edit the lesson").fill("Question or remark", "Where does mine go?");
    fs::write(&path, BY_HAND.replace("the next one", "theirs")).unwrap();
    window.shows("the other version is kept").click("Overwrite the file");
    window.shows("What it held before is in File › Recently replaced");
    fs::write(&path, BY_HAND).unwrap();
    window.shows("now shows the new version").click("File").click_starting("Recently replaced");
    window.shows("with “mine go?”").click_starting("Lesson: monday.ron, with “theirs go?”");
    window.shows("Where does theirs go?").shows("This version is back");
}

#[test]
fn the_version_of_a_lesson_that_is_given_up_is_among_the_replaced_after_a_restart() {
    for (choice, kept, given_up) in
        [("Reload the file", "Theirs", "Mine"), ("Overwrite the file", "Mine", "Theirs")]
    {
        let mut window = Window::new();
        let path = window.open("monday.ron", BY_HAND);
        window.click("Edit the lesson").fill("Question or remark", "Mine");
        fs::write(&path, BY_HAND.replace("Where does the next one go?", "Theirs")).unwrap();
        window.shows("Which do you want to use?").click(choice).lacks("Which do you want");
        assert_eq!(texts_in(&path)[0], kept);
        let mut window = window.restart();
        window.click("File").click_starting("Recently replaced").click_starting("Lesson: monday");
        window.shows(given_up).click("Close the lesson").shows("monday.ron").shows("not saved");
        assert_eq!(texts_in(&path)[0], kept);
    }
}

#[test]
fn a_file_that_no_longer_opens_is_not_overwritten() {
    let mut window = Window::new();
    let path = window.open("monday.ron", BY_HAND);
    let broken = BY_HAND.replace("view: Play", "view: Jouer");
    fs::write(&path, &broken).unwrap();
    window.shows("scene 2, line 16").control(Key::S).shows("Not saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), broken);
}

#[test]
fn writing_never_touches_the_users_own_boards_and_leaves_no_scraps() {
    let mut window = Window::new();
    let own = window.paste(GRID_B).press(Key::Num1).copy();
    window.press(Key::F9).click("Write a lesson").control(Key::N).click("Square (0, 0)");
    window.press(Key::Num9).add_scene("Nine");
    window.click("Queens").click("Size: one less").add_scene("Seven");
    window.click("Close the lesson").lacks("Recently replaced");
    assert_eq!(window.click("Sudoku").copy(), own);
    assert!(window.click("Queens").copy().contains("size: 8"));
}

#[test]
fn a_change_that_is_in_no_scene_is_pointed_out() {
    let mut window = Window::new();
    window.click("Queens").add_scene("Eight").shows("The scene has this screen");
    window.click("Size: one less").shows("This screen is not in the scene");
    window.answer("lesson.ron");
    window.control(Key::S).shows("but not what is now on screen");
    window.click("Done").shows("Yours is kept in File › Recently replaced");
}

#[test]
fn tab_goes_from_the_question_to_its_answer() {
    let mut window = Window::new();
    window.control(Key::L).press(Key::Tab).harness.event(Event::Text("Because".into()));
    window.settle().click("Done").lacks("Because").press(Key::PageDown).shows("Because");
}

#[test]
fn a_scene_on_a_map_that_has_grown_too_large_is_kept_and_saved() {
    let mut window = Window::new();
    window.click("Knight").press(Key::F6).click("Map of starts").press(Key::F2);
    window.paste("(version: 1, board: Knight(rows: 200, columns: 200, start: (7, 0)))");
    window.press(Key::F6).add_scene("Too large");
    let mut window = window.restart();
    let path = window.answer("lesson.ron");
    window.lacks("could not be read").control(Key::S).shows("Saved as");
    assert_eq!(texts_in(&path), ["Too large"]);
    assert!(fs::read_to_string(path).unwrap().contains("page: Map"));
}
