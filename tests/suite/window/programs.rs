//! "My program". The tests that run a program need Python, and `.ci/run` runs them.

use std::fs;
use std::path::PathBuf;

use ariane::cancel;
use ariane::program::language::USUAL;
use egui::Key;
use egui::epaint::ClippedShape;
use egui_kittest::kittest::Queryable;

use super::Window;
use super::layout::{at_rest, texts};
use crate::programs::path_of;
use crate::programs::running::notebook;

/// It leaves a file behind if it is ever run.
const TELLTALE: &str = "open('ran', 'w')\ndef f(n):\n    return n and f(n - 1)\nf(2)\n";

pub fn on_tab() -> Window {
    let mut window = Window::new();
    window.click("My program");
    window
}

/// On "My program", in Watch.
fn watching() -> Window {
    let mut window = on_tab();
    window.press(Key::F3);
    window
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(path_of(name)).unwrap()
}

/// Makes a folder of programs, and chooses it.
fn choose_folder(window: &mut Window, programs: &[(&str, &str)]) -> PathBuf {
    let folder = window.answer("class");
    fs::create_dir(&folder).unwrap();
    for (name, text) in programs {
        fs::write(folder.join(name), text).unwrap();
    }
    window.click("Class").click("Choose a folder").shows("no sandbox");
    folder
}

#[test]
fn an_example_is_watched_with_its_tree_stack_code_and_output() {
    let mut window = watching();
    window.click("Fibonacci").shows("Of its 15 calls, 9 repeat").shows("Call 1 is made at line 6");
    window.press(Key::ArrowRight).shows("fib(4)").press(Key::ArrowDown).shows("Call 2 returns 3.");
    window.press(Key::ArrowRight).shows("Call 11, fib(3), repeats call 3.");
    window.click("Variables").shows("n = 3");
}

#[test]
fn the_verdict_of_a_bug_to_find_waits_to_be_asked_for_and_leads_to_its_call() {
    let mut window = watching();
    window.click("Find the bug: queens").shows("Queens, 4×4").lacks("diagonal");
    window.click("Show the verdict").shows("Call 4 starts with two queens on one diagonal");
    window.click("Watch call 4").shows("Call 4 is made at line 17, with j = 1.");
    window.click("EN").click("Français").shows("placer([0, 2, 1], 4)").shows("L’appel 4 commence");
}

#[test]
fn the_user_can_read_a_program_as_another_problem() {
    let mut window = on_tab();
    window.click("Four queens").shows("It finds both solutions").shows("“Row by row”");
    window.click("Queens, 4×4").click("No board").shows("Check its answer yourself");
}

#[test]
fn nothing_runs_on_opening_restoring_or_listing() {
    let mut window = on_tab();
    let marker = window.open("a.py", TELLTALE).with_file_name("ran");
    window.shows("Nothing has been run yet").shows("no sandbox").shows("def f(n):");
    let mut window = window.restart();
    window.shows("Nothing has been run yet").shows("def f(n):");
    // The programs of a folder run in a copy of it, so this one has to name the marker in full.
    let telltale = TELLTALE.replace("'ran'", &format!("r'{}'", marker.display()));
    choose_folder(&mut window, &[("b.py", &telltale)]);
    window.shows("b.py not run");
    let mut window = window.restart();
    window.click("Class").shows("b.py not run");
    assert!(!marker.exists());
}

#[test]
fn a_program_goes_to_its_tab_from_any_other_and_offers_the_grid_that_it_holds() {
    let mut window = Window::new();
    window.open("a.py", TELLTALE);
    window.shows("Nothing has been run yet").lacks("Take its Sudoku grid");
    window.click("Sudoku").open("solver.py", &sample("samples/sudoku_never_erased.py"));
    window.shows("Nothing has been run yet").click("Take its Sudoku grid");
    assert!(window.shows("Solve").copy().starts_with("2.4.7935."));
}

#[test]
fn a_python_that_is_not_one_is_said_to_be_so_and_the_examples_still_work() {
    let mut window = on_tab();
    window.open("a.py", TELLTALE);
    window.answer("no-python");
    window.click("Python").click("Choose your Python…").click("Run");
    window.shows("no-python does not run as Python");
    window.click("Examples").click("Factorial").shows("120");
}

#[test]
fn an_example_is_saved_as_a_file_whose_changes_are_noticed() {
    let mut window = on_tab();
    let path = window.answer("mine.py");
    window.click("Factorial").control(Key::S).shows("Saved as").shows("mine.py");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace('5', "7")).unwrap();
    window.shows("mine.py was changed outside").shows("out of date");
    assert!(window.copy().contains("factorial(7)"));
}

#[test]
fn a_scene_keeps_an_example_and_never_a_program_that_has_not_run() {
    let mut window = on_tab();
    window.open("a.py", TELLTALE);
    window.press(Key::F9).click("Write a lesson").shows("The program comes back when you close");
    window.click("Close the lesson").click("My program").shows("def f(n):");
    window.control(Key::L).shows("Press Run, and then add the scene");
    window
        .click("Examples")
        .click("Fibonacci")
        .press(Key::F3)
        .shows("returns 5")
        .press(Key::Home)
        .shows("Call 1 ")
        .press(Key::ArrowRight)
        .shows("Call 2 ");
    let path = window.control(Key::L).answer("lesson.ron");
    window.control(Key::S).shows("Saved as");
    let lesson = fs::read_to_string(path).unwrap();
    assert!(
        lesson.contains(r#"board: Program(example: "fibonacci")"#) && lesson.contains("node: 2")
    );
    window.open("wrong.ron", &lesson.replace("fibonacci", "../a"));
    window.shows("scene 1, line").shows("factorial, ");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_program_is_run_mended_and_run_again() {
    let mut window = on_tab();
    let buggy = sample("samples/queens_one_diagonal.py");
    let path = window.open("queens.py", &buggy);
    window.click("Run").shows("Call 4 starts with two queens").shows("Queens, 5×5");
    fs::write(path, buggy.replace("c - dames[k]", "abs(c - dames[k])")).unwrap();
    window.shows("out of date").click("Run the new version");
    window.shows("It finds all 10 solutions").lacks("out of date");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_program_that_asks_or_makes_no_call_is_given_what_it_lacks() {
    let mut window = on_tab();
    window.open("asks.py", &sample("styles/asks.py"));
    window
        .press(Key::F3)
        .click("Run")
        .shows("The program asks: “How many?”")
        .fill("Keyboard answers", "3");
    window.shows("1 of 4 calls").shows("How many? 3");
    window.open("idle.py", &sample("styles/never_called.py"));
    window
        .press(Key::F3)
        .click("Run")
        .shows("never calls it")
        .fill("Call", "f(5)")
        .shows("Call 1 is f(5).");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_suggested_call_is_made_with_one_click() {
    let mut window = on_tab();
    window.open("idle.py", &sample("styles/never_called.py"));
    window
        .press(Key::F3)
        .click("Run")
        .shows("never calls it")
        .click("Make this call")
        .shows("Call 1 is f(");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_doubt_has_a_button_for_its_lead() {
    let mut window = on_tab();
    window.open("a.py", &sample("styles/derangements.py"));
    window.click("Run").shows("9 of the 24 solutions").shows("which the usual rules allow");
    window.click_starting("Watch call").shows("ends, and returns None");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_file_that_comes_after_the_listing_is_not_run_and_not_passed_over_in_silence() {
    let mut window = on_tab();
    let folder = choose_folder(&mut window, &[("a.py", &sample("samples/hanoi_stacks.py"))]);
    fs::write(folder.join("late.py"), "1 / 0").unwrap();
    window.click("Run them all").shows("1 file has come since").shows("With a fault: 0.");
    window.click("Open it again").shows("late.py not run");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_row_has_no_verdict_while_its_file_is_not_the_one_that_was_checked() {
    let mut window = on_tab();
    let right = sample("samples/hanoi_stacks.py");
    let folder =
        choose_folder(&mut window, &[("a.py", &right), ("b.ipynb", "{"), ("c.py", &right)]);
    window.click("Run them all").shows("Right: 2.");
    fs::write(folder.join("a.py"), "1 / 0").unwrap();
    fs::write(folder.join("b.ipynb"), notebook(&[&right])).unwrap();
    window.shows("2 files have changed").shows("a.py out of date").shows("Right: 1.");
    assert!(window.copy().contains("\na.py\tout of date\t\t\t\t\tThis file, or one that"));
    window.click("Run them all").shows("Right: 2. With a fault: 1.").lacks("out of date");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_row_loses_its_verdict_when_a_module_of_its_program_changes() {
    let mut window = on_tab();
    let right = sample("samples/hanoi_stacks.py");
    let importing = format!("import tools\n{right}");
    let files = [("a.py", &*importing), ("b.py", &*right), ("tools.py", "")];
    let folder = choose_folder(&mut window, &files);
    window.click("Run them all").shows("Right: 2.");
    fs::write(folder.join("tools.py"), "1 / 0").unwrap();
    window.shows("a.py out of date").shows("Right: 1.");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_program_that_is_stopped_can_still_be_watched() {
    let mut window = on_tab();
    let marker =
        window.open("a.py", "def f(n):\n  n and f(n - 1)\nf(2)\nopen('ran', 'w')\nwhile 1: pass");
    window.is_patient = false;
    window.press(Key::F3).click("Run").wait_until(|_| marker.with_file_name("ran").exists());
    window.press(Key::Escape).shows("You have stopped it").shows("1 of 3 calls");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_folder_is_checked_copied_and_opened_at_a_bad_call_with_no_second_run() {
    let mut window = on_tab();
    let elsewhere = tempfile::tempdir().unwrap();
    let marker = elsewhere.path().join("ran");
    let buggy =
        sample("samples/queens_one_diagonal.py") + &format!("open(r'{}', 'w')\n", marker.display());
    let right = sample("samples/hanoi_stacks.py");
    choose_folder(&mut window, &[("=zoé.py", &buggy), ("b.py", &right), ("c.py", "")]);
    window.click("Run them all").shows("Right: 1. With a fault: 1. Unfinished: 0. Cannot tell: 1.");
    let cells = window.copy();
    assert!(cells.contains("\n'=zoé.py\tFault\tQueens, 5×5\t118\t4\t15\tCall 4 starts"), "{cells}");
    fs::remove_file(&marker).unwrap();
    window.click_starting("=zoé.py").shows("Call 4 is made at line 15");
    assert!(!marker.exists());
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_arrows_go_through_the_table_and_an_endless_program_opens_where_it_fails() {
    let mut window = on_tab();
    let endless = "def down(n):\n    return down(n - 1)\ndown(3)\n";
    choose_folder(&mut window, &[("a.py", &sample("samples/hanoi_stacks.py")), ("b.py", endless)]);
    window.control(Key::Enter).shows("Right: 1. With a fault: 1.");
    window.press(Key::ArrowDown).press(Key::Enter).shows("Call 1 ").lacks("def down");
    window.press(Key::F7).press(Key::ArrowDown).press(Key::Enter).shows("def down");
    window.shows("RecursionError").lacks("Call 1 ");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_row_opens_as_it_was_judged_and_the_table_says_when_it_is_out_of_date() {
    let mut window = on_tab();
    choose_folder(&mut window, &[("a.py", &sample("samples/queens_one_diagonal.py"))]);
    window.click("Run them all").shows("With a fault: 1.");
    window.click("Automatic").click("No board").shows("These verdicts are out of date");
    window.click_starting("a.py").shows("Call 4 starts with two queens");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_notebook_is_run_and_the_version_of_python_is_shown() {
    let mut window = on_tab();
    let code = sample("samples/queens_one_diagonal.py");
    window.open("sheet.ipynb", &notebook(&["%matplotlib inline", &code]));
    window.shows("Nothing has been run yet").lacks("cell_type").lacks("Python 3.");
    let version = USUAL.find(None, &cancel::never).unwrap().release.version;
    window.click("Run").shows("Call 4 starts with two queens").shows(&format!("Python {version}"));
}

#[test]
fn work_that_cannot_be_checked_has_a_row_that_says_why() {
    let mut window = on_tab();
    choose_folder(&mut window, &[("a.py", TELLTALE), ("b.zip", ""), ("grid.txt", "12..")]);
    window.shows("b.zip not run This is an archive").lacks("grid.txt").shows("this program");
}

#[test]
fn a_maze_has_its_picture_until_another_is_chosen_and_keeps_its_rows_among_the_variables() {
    let mut window = watching();
    window.click("A maze").shows("Variables").click("Variables").shows("# # #");
    window
        .click("Grid: maze")
        .click("The way back")
        .shows("open call is waiting")
        .lacks("Other tints");
}

#[test]
fn the_output_is_in_sight_at_the_end_of_a_run() {
    let mut window = watching();
    window
        .resize(1280.0, 720.0)
        .click("Four queens")
        .shows("Call 1 ")
        .press(Key::End)
        .shows("[2, 0, 3, 1]");
    // Where room runs out, the output is one of the views of the stack's pane.
    window.resize(760.0, 460.0).shows("[2, 0, 3, 1]");
    window.click("Output").click("Stack").lacks("Copy all the output");
    window.click("Stack").click("Output").shows("Copy all the output");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_line_that_is_too_long_for_the_pane_goes_on_in_the_next_row() {
    let mut window = on_tab();
    let line = format!("x = {}", ["long_name"; 30].join(" + "));
    window.open("a.py", &format!("{line} + the_end\n"));
    window.press(Key::F3).click("Run").shows("x = long_name + ").shows("the_end").lacks(&line);
}

#[test]
fn the_last_line_that_is_printed_is_scrolled_into_sight() {
    let mut window = watching();
    window.resize(1280.0, 720.0).click("Find the bug: queens").shows("Call 1 ").press(Key::End);
    let last = at_rest(window.shows("[3, 2, 1, 0]")).harness.get_by_label("[3, 2, 1, 0]").rect();
    let shapes = &window.harness.output().shapes;
    let is_last = |it: &&ClippedShape| {
        texts(&it.shape).iter().any(|text| text.galley.text() == "[3, 2, 1, 0]")
    };
    assert!(shapes.iter().find(is_last).unwrap().clip_rect.contains_rect(last.shrink(1.0)));
}
