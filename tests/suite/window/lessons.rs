//! Giving a lesson.

use std::fs;

use ariane::i18n::Language;
use ariane::lesson::{LessonScene, built_in, markup};
use egui::{Key, Modifiers};

use super::{Window, key_event};
use crate::lesson_files::BY_HAND;

const QUEENS: &str = "Queens and backtracking";

fn giving(title: &str) -> Window {
    let mut window = Window::new();
    window.click("Lessons").click(title);
    window
}

/// One of the scene's texts, without its marks.
pub fn as_shown(scene: &LessonScene, text: &str) -> String {
    if !scene.screen.board.is_text() {
        return text.to_owned();
    }
    markup::spans(text).iter().map(|span| span.text).collect()
}

/// Presses a button of the remote until the text is on screen.
fn press_until(window: &mut Window, key: Key, text: &str) {
    let text = text.replace('\u{a0}', " ");
    for _ in 0..40 {
        let before = window.text();
        if before.contains(&text) {
            return;
        }
        window.press(key).wait_until(|window| window.text() != before);
    }
    panic!("never came to “{text}”");
}

#[test]
fn a_remote_is_enough_for_every_lesson_and_shows_no_answer_before_its_question() {
    let mut window = Window::new();
    for built_in in built_in::all(Language::English) {
        window.press(Key::F9).click(&built_in.lesson.title);
        for scene in &built_in.lesson.scenes {
            press_until(&mut window, Key::PageDown, &as_shown(scene, &scene.text));
            if scene.has_answer() {
                let answer = as_shown(scene, &scene.answer.text).replace('\u{a0}', " ");
                window.lacks(&answer);
                if scene.walk().is_some() {
                    window.shows("Timeline");
                }
                while !window.text().contains(&answer) {
                    let before = window.text();
                    window.press(Key::PageDown).wait_until(|window| window.text() != before);
                    std::thread::sleep(std::time::Duration::from_millis(10));
                    window.settle();
                }
            }
        }
        window.press(Key::PageDown).shows("That was the last scene");
    }
}

#[test]
fn quick_presses_stop_at_the_answer_and_the_other_button_retraces_them() {
    let mut window = giving(QUEENS);
    window.click("Next scene");
    // Two refusals, then the queen.
    for _ in 0..3 {
        window.harness.event(key_event(Modifiers::NONE, Key::PageDown));
    }
    window.shows("after 2 refusals").shows("(1, 2) is free").shows("2 / 8");
    window.press(Key::PageUp).shows("(1, 1) is refused").lacks("after 2 refusals");
    window.press(Key::PageUp).press(Key::PageUp).shows("(0, 0) is free").shows("2 / 8");
    window.press(Key::PageUp).shows("1 / 8").shows("Here is one way");
}

#[test]
fn a_lesson_goes_on_after_its_board_is_edited_and_leaves_the_users_own_alone() {
    let mut window = Window::new();
    window.paste("(version: 1, board: Queens(size: 6, queens: [(1, 3)]))");
    let own = window.copy();
    window.press(Key::F3).shows("Call stack");
    window.click("Lessons").click(QUEENS).click("Next scene").shows("(0, 0) is free");
    window.lacks("Call stack").click("Size: one more").shows("The first call");
    window.shows("The screen has been changed");
    // The first press brings the question's board back, and gives nothing away.
    window.press(Key::PageDown).shows("(0, 0) is free").lacks("The screen has been changed");
    window.lacks("after 2 refusals");
    press_until(&mut window, Key::PageDown, "after 2 refusals");
    window.shows("(1, 2) is free");

    window.click("Close the lesson").click("Queens").shows("Call stack");
    assert_eq!(window.copy(), own);
    // The board that was edited in the lesson is not lost either.
    assert!(window.bring_back("Queens").copy().contains("size: 5"));
}

#[test]
fn a_restart_comes_back_to_the_scene_and_keeps_the_users_board() {
    let mut window = Window::new();
    window.paste("(version: 1, board: Queens(size: 6))");
    window.click("Lessons").click(QUEENS).click("Next scene").click("Next scene");
    let mut window = window.restart();
    window.shows("3 / 8").shows("(1, 2) is free").click("Close the lesson").click("Queens");
    assert!(window.copy().contains("size: 6"));
}

#[test]
fn a_built_in_lesson_follows_the_language_with_its_words() {
    let mut window = giving("Words and prefixes");
    window.shows("The words are: able").click("EN").click("Français");
    window.shows("Notre dictionnaire").shows("Les mots sont : abbé");
}

#[test]
fn the_page_of_lessons_lets_nothing_reach_the_board_behind_it() {
    let mut window = Window::new();
    let own = window.copy();
    window.press(Key::F9).control(Key::N).control(Key::Enter).press(Key::F3).control(Key::L);
    assert_eq!(window.shows("Ready to teach").click("Sudoku").copy(), own);
}

#[test]
fn a_file_opens_as_a_lesson_follows_its_editor_and_is_refused_with_its_broken_scene() {
    let mut window = Window::new();
    window.open("broken.ron", &BY_HAND.replace("size: 5", "size: 0"));
    window.shows("Cannot open").shows("scene 2, line 15").lacks("Close the lesson");
    let path = window.open("monday.ron", BY_HAND);
    window.shows("Where does the next one go?").shows("(0, 0) is free");
    assert_eq!(window.title(), "Four queens – Ariane");
    fs::write(&path, BY_HAND.replace("the next one", "the second queen")).unwrap();
    window.shows("Where does the second queen go?");
    window.click("Next scene").shows("Finish it.").shows("1 of 5 queens");
}

#[test]
fn the_note_of_a_version_1_lesson_stands_above_watch() {
    let mut window = Window::new();
    window.open("old.ron", include_str!("../../data/version-1/lessons/en/4-knight.ron"));
    let note = "Greedy gets stuck from here. Is there a tour?";
    window.shows("The first call").shows(note).press(Key::F5).shows(note);
    window.click("Hide the note").lacks(note);
}

#[test]
fn one_press_too_many_does_not_erase_what_the_class_has_played() {
    let mut window = giving(QUEENS);
    window.click("Square (0, 1)").press(Key::PageDown).press(Key::PageDown).shows("2 / 8");
    window.press(Key::PageUp).press(Key::PageUp).shows("1 of 4 queens");
    window.click("Back to the start of the scene").lacks("1 of 4 queens");
}

#[test]
fn practise_comes_back_at_the_question_that_the_class_had_got_to() {
    let mut window = giving(QUEENS);
    window.click("1 / 8").click_starting("5. ").shows("Question 1 of");
    let first = window.text();
    window.click("Skip").shows("Question 2 of").click("Answer").shows("at node 9");
    window.press(Key::PageUp).shows("Question 1 of 4");
    assert!(first.contains("Question 1 of 5"), "{first}");
}

#[test]
fn a_remote_goes_through_the_questions_of_practise_and_back() {
    let mut window = giving(QUEENS);
    window.click("1 / 8").click_starting("5. ").shows("Row 0: in which column");
    window.press(Key::PageDown).shows("(0, 1) is free").shows("Row 1: in which column");
    window.press(Key::PageUp).shows("Row 0: in which column");
    for _ in 0..5 {
        window.lacks("at node 9").harness.event(key_event(Modifiers::NONE, Key::PageDown));
    }
    window.shows("at node 9").shows("5 / 8").press(Key::PageUp).shows("a solution, or a dead end");
}

#[test]
fn page_up_goes_back_over_the_questions_that_the_class_has_settled_itself() {
    let mut window = giving(QUEENS);
    window.click("1 / 8").click_starting("5. ").shows("Row 0: in which column");
    window.click("Skip").shows("Row 1: in which column").click("Skip").shows("Row 2: in which");
    window.press(Key::PageUp).shows("Row 1: in which column");
    window.press(Key::PageUp).shows("Row 0: in which column").shows("5 / 8");
}

#[test]
fn playing_stops_at_the_step_of_the_answer_and_gives_it() {
    let mut stepped = giving(QUEENS);
    stepped.click("1 / 8").click_starting("2. ").click("Answer");
    let mut played = giving(QUEENS);
    played.click("1 / 8").click_starting("2. ");
    for _ in 0..12 {
        played.press(Key::Plus);
    }
    played.press(Key::Space).shows("after 2");
    let counters = |window: &Window| {
        window.text().lines().find(|line| line.contains(" nodes · ")).map(str::to_owned)
    };
    let expected = counters(stepped.shows("after 2").shows(" nodes · "));
    played.wait_until(|window| counters(window) == expected);
}

#[test]
fn the_remote_works_while_a_field_has_the_keyboard() {
    let mut window = giving(QUEENS);
    window.click("Next scene").focus("Size").press(Key::PageDown).shows("(1, 0) is refused");
}

#[test]
fn practise_is_still_at_its_own_question_after_a_visit_to_the_next_scene() {
    let mut window = giving(QUEENS);
    window.click("1 / 8").click_starting("5. ").shows("Question 1 of 5");
    window.click("Answer").press(Key::PageDown).shows("6 / 8");
    window.press(Key::PageUp).press(Key::PageUp).shows("5 / 8").shows("Question 1 of 5");
}

#[test]
fn another_algorithm_does_not_make_the_remote_give_the_answer_away() {
    let mut window = giving(QUEENS);
    window.click("Next scene").click("Row by row").click("Column by column");
    window.shows("Page Down brings the scene back").press(Key::PageDown);
    window.shows("Row by row").lacks("after 2 refusals");
}
