//! A program in Practise, in Compare, on paper and in a lesson.

use std::fs;

use egui::Key;

use super::Window;
use super::programs::on_tab;
use crate::lesson_files::WITH_OWN_PROGRAM;

fn on_example(title: &str) -> Window {
    let mut window = on_tab();
    window.press(Key::F3).click(title).shows("Call 1 ");
    window
}

/// The words of a page that has been saved as SVG.
fn saved_words(window: &mut Window, button: &str, name: &str) -> String {
    let path = window.answer(name);
    window.click(button).shows(name);
    let page = fs::read_to_string(path).unwrap();
    let texts = page.split("</text>").filter_map(|piece| Some(piece.rsplit_once('>')?.1.trim()));
    Vec::from_iter(texts).join(" ").replace('\u{a0}', " ")
}

#[test]
fn a_program_is_practised_with_a_mistake_and_a_hint() {
    let mut window = on_example("Fibonacci");
    window.press(Key::F4).shows("fib(5) begins. Next call, or result?");
    window.click("calls fib(3)").shows("It does make a call, but not that one.");
    window.click("Hint").shows("It gets to line 4");
    window.click("calls fib(4)").shows("fib(4) begins.");
    window.click("returns 3").shows("It has a call to make before it can end.");
}

#[test]
fn a_run_is_set_beside_the_one_before_it_or_beside_an_example() {
    let mut window = on_example("Fibonacci");
    window.press(Key::F6).shows("Fibonacci: 15 calls").shows("Choose an example above");
    window.click("Choose…").click("Factorial").shows("Factorial: 6 calls");
    let mut window = on_example("Factorial");
    window.click("Examples").click("Fibonacci").shows("15 calls").press(Key::F6);
    window.shows("Fibonacci: 15 calls").shows("Factorial: 6 calls");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_calls_are_counted_as_n_grows_only_when_asked() {
    let mut window = on_example("Factorial");
    window.press(Key::F6).click("Growth").shows("Write n for the number that grows").lacks("26");
    window.control(Key::L).shows("A scene cannot hold the curves");
    window.click("Run and count").shows("\n26");
}

#[test]
fn a_sheet_has_the_program_and_only_its_key_has_the_answers() {
    let mut window = on_example("Factorial");
    window.control(Key::P).click("SVG").click("The key in a file of its own");
    let sheet = saved_words(&mut window, "The sheet…", "sheet.svg");
    let key = saved_words(&mut window, "The key…", "key.svg");
    assert!(
        sheet.contains("add what it returns")
            && !sheet.contains("factorial(4)")
            && !sheet.contains("120"),
        "{sheet}"
    );
    assert!(sheet.contains("factorial(n - 1)") && key.contains("120"), "{key}");
    window.click("Draw the tree").click("Complete the program").shows("LINES TO LEAVE OUT");
    let sheet = saved_words(&mut window, "The sheet…", "gaps.svg");
    assert!(sheet.contains("def factorial(n):") && !sheet.contains("(n - 1)"), "{sheet}");
    assert!(sheet.contains("What does factorial(4) return?"), "{sheet}");
}

#[test]
fn a_picture_is_exported_at_the_step_that_is_watched() {
    let mut window = on_example("Factorial");
    window.press(Key::ArrowRight).press(Key::ArrowRight).shows("Call 3 ");
    let words = saved_words(
        window.control(Key::P).click("Picture").click("SVG"),
        "Save the file…",
        "a.svg",
    );
    assert!(words.contains("factorial(3)") && !words.contains("factorial(2)"), "{words}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_lesson_keeps_the_teachers_program_and_runs_nothing_when_it_is_given() {
    let mut window = on_tab();
    let marker = window.folder.path().join("ran");
    let code = format!(
        "open(r'{}', 'w')\ndef f(n):\n    return n and 7 + f(n - 1)\nf(2)\n",
        marker.display()
    );
    window.open("mine.py", &code);
    window
        .click("Run")
        .shows("ran to its end")
        .press(Key::F3)
        .shows("returns 14")
        .press(Key::Home)
        .shows("Call 1 ");
    window.press(Key::ArrowRight).shows("Call 2 ").add_scene("Mine");
    let path = window.answer("lesson.ron");
    window.click("Save the lesson").shows("Saved as");
    fs::remove_file(&marker).unwrap();

    let mut elsewhere = Window::new();
    elsewhere.open("lesson.ron", &fs::read_to_string(path).unwrap());
    elsewhere.shows("Mine").shows("Call 2 ").press(Key::End).shows("returns 14");
    assert!(!marker.exists());
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn an_answer_never_stays_on_the_old_version_of_a_program() {
    let mut window = Window::new();
    window.open("lesson.ron", WITH_OWN_PROGRAM);
    window.shows("Call 2 ").lacks("ran to its end").click("Edit the lesson");
    window.press(Key::End).shows("returns 4").click("Answer with this screen").press(Key::F2);
    window.fill("Code of the program", "def double(n): return n and double(n - 1)\ndouble(5)");
    window.click("Run").shows("Node of step 5").click("Use this screen");
    window.shows("showed the old program").shows("Scene 2 still shows the old program");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_run_takes_the_name_under_which_its_program_is_then_saved() {
    let mut window = on_tab();
    window
        .paste("def f(n):\n    return n and f(n - 1)\nf(2)\n")
        .click("Run")
        .shows("ran to its end");
    window.answer("mine.py");
    window.control(Key::S).shows("Saved as").press(Key::F6).shows("mine.py: 3 calls");
}

#[test]
fn a_lesson_of_version_5_is_given_down_to_its_lab() {
    let mut window = Window::new();
    window.open("lesson.ron", WITH_OWN_PROGRAM);
    window.shows("How many calls?").shows("Call 2 ").press(Key::PageDown);
    window.shows("double.py: 3 calls").shows("Factorial: 6 calls").press(Key::PageDown);
    window.shows("What is 2n?").lacks("Twice").press(Key::PageDown).shows("Twice 2n−1");
    window.click_starting("Open the lab").lacks("Close the lesson").shows("Check");
}
