//! The file of a lesson, and the lessons that are built in.

use std::fs;
use std::path::Path;

use ariane::i18n::Language;
use ariane::lesson::{Lesson, LessonScene, Screen, ViewState, built_in};

use crate::command_line::{answer, argument, run_on};
use crate::support::english;

/// As a person would write it, with what is optional left out.
pub const BY_HAND: &str = r#"// For Monday
(
    version: 2,
    title: "Four queens",
    scenes: [
        (
            text: "Where does the next one go?",
            board: Queens(size: 4),
            view: Watch(algorithm: "rows", node: 2),
            answer: (text: "There.", view: Watch(algorithm: "rows", node: 3), stepwise: true),
        ),
        // Let them try
        (
            text: "Finish it.",
            board: Queens(size: 5), // five is easier
            view: Play,
            played: [(0, 0)],
            options: ["queens-show-matrix"],
        ),
        (
            board: Hanoi(discs: 3, from: 0, via: 1, to: 2),
            view: Compare(size: 20),
        ),
    ],
)
"#;

pub const WITH_OWN_PROGRAM: &str = include_str!("../data/version-5/lesson.ron");

fn refusal(text: &str) -> String {
    english(&Lesson::from_ron(text).err().unwrap_or_else(|| panic!("{text}")))
}

#[test]
fn a_lesson_is_written_as_it_is_read_and_its_comments_follow_their_scenes() {
    let mut lesson = Lesson::from_ron(BY_HAND).unwrap();
    assert!(lesson.scenes[0].walk().is_some() && lesson.scenes[1].screen.played.is_some());
    lesson.scenes.swap(0, 1);
    let awkward = "l'\"arbre\"\u{a0}: \\u{a0} // ), scenes: [\n\ttab\u{1}";
    lesson.scenes[2].text = awkward.into();
    let text = lesson.to_checked_ron().unwrap();
    assert!(Lesson::from_ron(&text).unwrap() == lesson, "{text}");
    assert!(text.starts_with("// For Monday\n(") && text.contains("l'\\\"arbre\\\"\u{a0}:"));
    let first_scene = "scenes: [\n        // Let them try\n        // five is easier\n        (\n";
    assert!(text.contains(first_scene), "{text}");
}

#[test]
fn a_broken_scene_is_refused_with_its_number_and_its_line() {
    for (right, wrong, expected) in [
        ("size: 5", "size: 5000", "scene 2, line 15: the size must be"),
        ("Queens(size: 5)", "Kings(size: 5)", "scene 2, line 15: “Kings” is not a problem"),
        ("\"Finish it.\",", "\"Finish it.\"", "scene 2, line 14: a comma is missing"),
        ("\"Finish it.\"", "\"Finish it.", "scene 2, line 14: "),
        ("\"Finish it.\"", "« Finish it. »", "scene 2, line 14: "),
        ("view: Play", "view: Jouer", "scene 2, line 16: unknown name “Jouer”"),
        ("view: Play,", "", "scene 2, line 13: this scene lacks its “view”"),
        ("played:", "moves:", "scene 2, line 17: unknown field “moves”"),
        ("[(0, 0)]", "[(9, 0)]", "scene 2, line 17: these moves cannot be played"),
        ("queens-show-matrix", "matrix", "scene 2, line 18: unknown name “matrix”"),
        ("\"rows\", node: 3", "\"fast\", node: 3", "scene 1, line 10: the fast solver has no tree"),
        ("\"rows\", node: 2", "\"row\", node: 2", "scene 1, line 9: "),
        ("node: 2", "node: 0", "scene 1, line 9: nodes count from 1"),
        ("node: 2", "nodes: 2", "scene 1, line 9: unknown field “nodes”"),
        ("size: 20", "size: 65", "scene 3, line 22: the size must be"),
        ("size: 20", "page: Map", "scene 3, line 22: this board has no map"),
        ("size: 20),\n        ),", "size: 20),", "scene 3, line 23: "),
        ("Finish it.", &"é".repeat(2001), "scene 2, line 14: this text is longer than 2,000"),
        ("title:", "titre:", "line 4: unknown field “titre”"),
        ("version: 2", "version: 1", "line 3: this file has “scenes”, so it is a lesson"),
        ("version: 2", "version: 3", "line 3: this file has “scenes”, so it is a lesson"),
        ("version: 2", "version: 6", "line 3: this file has format version 6, and this Ariane"),
    ] {
        assert!(BY_HAND.contains(right), "{right}");
        let said = refusal(&BY_HAND.replacen(right, wrong, 1));
        assert!(said.starts_with(expected), "{right}: {said}");
    }
}

#[test]
fn a_lesson_that_has_been_through_mail_reads_like_a_clean_one() {
    let mailed = BY_HAND.replace("    ", "\u{a0}\u{a0} ").replace('\n', "\r\n");
    assert!(Lesson::from_ron(&mailed).unwrap() == Lesson::from_ron(BY_HAND).unwrap());
    let mailed = WITH_OWN_PROGRAM.replace('\n', "\r\n");
    assert!(Lesson::from_ron(&mailed).unwrap() == Lesson::from_ron(WITH_OWN_PROGRAM).unwrap());
}

#[test]
fn a_lesson_has_version_5_only_while_it_needs_it() {
    let mut lesson = Lesson::from_ron(WITH_OWN_PROGRAM).unwrap();
    assert_eq!(lesson.to_checked_ron().unwrap(), WITH_OWN_PROGRAM);
    lesson.scenes = Lesson::from_ron(BY_HAND).unwrap().scenes;
    let text = lesson.to_checked_ron().unwrap();
    assert!(text.contains("version: 2,") && !text.contains("programs"), "{text}");
}

#[test]
fn a_program_whose_code_no_longer_goes_with_its_recording_is_refused() {
    for (right, wrong, expected) in [
        ("2 * double", "3 * double", "the code or the recording of “double.py” has been changed"),
        ("own: 1", "own: 2", "the list “programs” has no program number 2"),
        ("own: 1", "own: 0", "the list “programs” has no program number 0"),
        ("own: 1", "own: 1, example: \"koch\"", "named either by “example” or by “own”"),
        ("lab: \"recursion\"", "lab: \"none\"", "unknown name “none”"),
    ] {
        assert!(WITH_OWN_PROGRAM.contains(right), "{right}");
        let said = refusal(&WITH_OWN_PROGRAM.replacen(right, wrong, 1));
        assert!(said.starts_with("scene ") && said.contains(expected), "{right}: {said}");
    }
}

#[test]
fn the_command_line_says_that_a_lesson_is_no_board() {
    let ran = run_on("solve -", BY_HAND.as_bytes());
    assert!(ran.status == 2 && ran.errors.contains("a lesson, not a board"), "{}", ran.errors);
    // A board may well speak of scenes.
    let board = b"(version: 1, note: \"scenes: [\", board: Queens(size: 4)) // scenes: 2";
    assert_eq!(run_on("solve -", board).status, 0);
}

#[test]
fn the_lessons_of_version_1_still_open() {
    let mut count = 0;
    for language in Language::ALL {
        let folder = Path::new("tests/data/version-1/lessons").join(language.code());
        for file in fs::read_dir(folder).unwrap() {
            let path = file.unwrap().path();
            assert_eq!(answer(&format!("trace {} --steps 1", argument(&path)))["event"], "call");
            count += 1;
        }
    }
    assert_eq!(count, 10);
}

#[test]
fn in_each_built_in_lesson_the_class_predicts_and_does_something_itself() {
    let is_for_the_class =
        |scene: &LessonScene| matches!(scene.screen.view, ViewState::Play | ViewState::Practise(_));
    let is_a_hunt = |scene: &LessonScene| {
        let hides_verdict = |screen: &Screen| screen.options == ["program-hide-verdict"];
        hides_verdict(&scene.screen)
            && scene.answer.screen.as_ref().is_some_and(|screen| !hides_verdict(screen))
    };
    let is_prediction =
        |scene: &LessonScene| !is_for_the_class(scene) && scene.answer.screen.is_some();
    let [english, french] = Language::ALL.map(built_in::all);
    assert_eq!((english.len(), french.len()), (13, 13));
    for (english, french) in english.iter().zip(french) {
        assert_eq!(english.name, french.name);
        let [english, french] = [&english.lesson, &french.lesson];
        assert!((6..=10).contains(&english.scenes.len()) && english.minutes == french.minutes);
        // In the lesson on bugs, the class hunts with the verdict hidden.
        assert!(english.scenes.iter().any(|scene| is_for_the_class(scene) || is_a_hunt(scene)));
        assert!(english.scenes.iter().any(is_prediction));
        assert_eq!(english.scenes.len(), french.scenes.len());
        for (english, french) in english.scenes.iter().zip(&french.scenes) {
            // The words, and so the moments of their searches, are each language's own.
            if english.screen.board.tab() != "words" {
                assert!(english.screen == french.screen);
                assert!(english.answer.screen == french.answer.screen);
            }
            assert_eq!(english.answer.is_stepwise, french.walk().is_some());
        }
    }
}

#[test]
fn the_built_in_files_are_as_ariane_would_save_them() {
    for language in Language::ALL {
        for (number, built_in) in (1..).zip(built_in::all(language)) {
            let path =
                format!("assets/lessons/{}/{number:02}-{}.ron", language.code(), built_in.name);
            assert_eq!(fs::read_to_string(path).unwrap(), built_in.lesson.to_ron());
        }
    }
}
