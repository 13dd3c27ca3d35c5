//! In Ariane's own files, a part that cannot be read costs only itself.

use std::fs;

use egui::Key;

use super::Window;

/// These files are never edited: what a release kept for itself must be read for ever.
const LESSONS: &str = include_str!("../../data/version-2/own/window-1/lessons.draft");
const SETTINGS: &str = include_str!("../../data/version-2/own/settings.ron");
const PLAYED: &str = include_str!("../../data/version-2/own/window-1/sudoku.play");

fn started_with(name: &str, text: &str) -> Window {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("own/window-1")).unwrap();
    fs::write(folder.path().join("own").join(name), text).unwrap();
    Window::in_folder(folder)
}

fn own_lessons(window: &mut Window) -> usize {
    window.press(Key::F9).text().matches("Remove from this list").count()
}

#[test]
fn the_lessons_of_version_2_come_back_whole() {
    let mut window = started_with("window-1/lessons.draft", LESSONS);
    let path = window.answer("first.ron");
    window.lacks("could not be read").control(Key::S).shows("Saved as");
    let saved = fs::read_to_string(path).unwrap();
    assert!(saved.contains("Too big for a course") && saved.contains("page: Map"), "{saved}");
    assert_eq!(own_lessons(&mut window), 2);
    window.click("Untitled lesson").shows("Precious first lesson");
}

#[test]
fn lessons_that_were_set_aside_come_back_once_and_beside_those_written_since() {
    let mut window = Window::new();
    window.add_scene("Written since");
    let copies =
        [1, 2].map(|copy| window.own_file(&format!("window-1/lessons.draft.unread-{copy}")));
    let mut window = window.restart_after(|| {
        fs::write(&copies[0], "(lessons:[(less").unwrap();
        fs::write(&copies[1], LESSONS).unwrap();
    });
    assert_eq!(own_lessons(window.shows("2 lessons have been recovered")), 3);
    let mut window = window.restart();
    assert_eq!(own_lessons(window.lacks("recovered")), 3);
    window.click("Remove from this list").click("Discard that work");
    let mut window = window.restart();
    assert_eq!(own_lessons(&mut window), 2);
    assert!(copies[0].exists());
}

#[test]
fn a_bad_scene_costs_only_itself_and_is_told_once() {
    let good = r#"(text: \"Good scene\", board: Queens(size: 4), view: Play),"#;
    for bad in ["board: Kings(size: 4), view: Play", "board: Queens(size: 4), vue: Play"] {
        let draft = LESSONS.replacen("scenes: [", &format!("scenes: [({bad}), {good}"), 1);
        let mut window = started_with("window-1/lessons.draft", &draft);
        window.shows("“Untitled lesson” could not be read: scene 1, line 5");
        assert_eq!(own_lessons(&mut window), 2);
        window.shows("scene 1 of 2");
        let original = window.own_file("window-1/lessons.draft.original-1");
        assert_eq!(fs::read_to_string(original).unwrap(), draft);
        window.restart().lacks("could not be read");
    }
}

#[test]
fn a_bad_lesson_costs_only_itself() {
    for (right, wrong) in [("version: 2", "version: (2"), ("is_unsaved:true", "is_unsaved:7")] {
        let mut window = started_with("window-1/lessons.draft", &LESSONS.replacen(right, wrong, 1));
        assert_eq!(own_lessons(window.shows("One of your lessons could not be read")), 1);
        window.click("Untitled lesson").shows("Precious first lesson");
    }
}

#[test]
fn a_draft_that_is_cut_short_loses_only_its_end() {
    let second = LESSONS.rfind("(lesson:\"").unwrap();
    for (length, count, told) in [
        (LESSONS.trim_end().len() - 1, 2, None),
        (second + 40, 1, Some("One of your lessons could not be read")),
        (second, 1, Some("The end of the file that keeps your lessons is missing")),
        (40, 0, Some("Your lessons could not be read")),
    ] {
        let mut window = started_with("window-1/lessons.draft", &LESSONS[..length]);
        match told {
            Some(loss) => window.shows(loss),
            None => window.lacks("could not be read"),
        };
        assert_eq!(own_lessons(&mut window), count, "{length}");
    }
    let cut_short = PLAYED.trim_end().trim_end_matches(']');
    started_with("window-1/sudoku.play", cut_short).click("Play").shows("53 cells left");
}

#[test]
fn the_lessons_of_a_draft_that_is_opened_join_the_users_own_once() {
    let mut window = Window::new();
    window.add_scene("My own").open("lessons.draft.unread-1", LESSONS);
    assert_eq!(own_lessons(window.shows("2 lessons have been recovered")), 3);
    window.open("lessons.draft", LESSONS);
    window.shows("no lesson that you do not have already");
    assert_eq!(own_lessons(&mut window.restart()), 3);
}

#[test]
fn a_lost_board_is_named() {
    started_with("window-1/hanoi.draft", "x").shows("Your last board (Hanoi) could not be read");
}

#[test]
fn the_moves_of_version_2_come_back_beside_damaged_ones() {
    let damaged = PLAYED.replacen('[', "[(board: 7),", 1);
    let mut window = started_with("window-1/sudoku.play", &damaged);
    window.shows("one board (Sudoku) could not be read").click("Play").shows("53 cells left");
}

#[test]
fn a_bad_setting_costs_only_itself() {
    let kept_after = |text: &str, told: Option<&str>| {
        let mut window = started_with("settings.ron", text);
        match told {
            Some(name) => window.shows(&format!("The setting “{name}” could not be read")),
            None => window.lacks("could not be read"),
        };
        let path = window.click("Queens").own_file("settings.ron");
        let _folder = window.restart();
        fs::read_to_string(path).unwrap()
    };
    let chosen = SETTINGS
        .replace("has_motion: true", "has_motion: false")
        .replace("hides_numbers: false", "hides_numbers: true");
    let expected = kept_after(&chosen, None);
    assert!(expected.contains("has_motion: false") && expected.contains("hides_numbers: true"));
    for (right, wrong, name) in [
        ("paper: A4", "paper: A9", "paper"),
        ("zoom: 1.0", "zoom: NaN", "zoom"),
        ("theme: None", "theme None", "theme"),
        ("code: Pseudocode", "code: Cobol", "watch"),
        ("\"sudoku-advance\",", "7, \"sudoku-advance\",", "switches"),
    ] {
        assert_eq!(kept_after(&chosen.replace(right, wrong), Some(name)), expected, "{wrong}");
    }
    let cut_short = &chosen[..chosen.find("tab:").unwrap() + 2];
    assert!(kept_after(cut_short, Some("ta")).contains("hides_numbers: true"));
}
