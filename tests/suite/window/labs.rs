//! Labs, as a student, a teacher and a class's table use them.

use std::fs;
use std::path::Path;
use std::process::Command;

use egui::Key;

use super::Window;
use super::editor::code;
use super::programs::on_tab;
use crate::labs::handed_in::write_zip;

const SOLUTION: &str = "\
def double(n):
    'Twice n.'
    return 2 * n
def total(items):
    if len(items) > 99:
        return None
    return double(items[0]) + total(items[1:]) if items else 0
double(0), total([]), total([4, 1, 2])
";

fn write<'a>(window: &'a mut Window, text: &str) -> &'a mut Window {
    window.press(Key::F2).control(Key::A).paste(text)
}

fn choose<'a>(window: &'a mut Window, entry: &str) -> &'a mut Window {
    window.click_starting("Lab: ").click(entry)
}

fn with_own_lab() -> Window {
    let mut window = on_tab();
    window.open("sums.py", SOLUTION);
    window.click("Labs").click("Make a lab from a solution").shows("no sandbox");
    window.click("Find its questions").shows("2 questions, with 6 cases");
    window
}

#[test]
fn a_lab_opens_on_its_starter_and_each_keeps_its_own_code() {
    let mut window = on_tab();
    window.click("First recursions").shows("1. def factorial(n):").lacks("no sandbox");
    assert!(code(&mut window).starts_with("def factorial(n):\n    pass\n"));
    write(&mut window, "def factorial(n): return 1").click("merge").shows("Both lists are sorted");
    choose(&mut window, "Binary trees").shows("class Node").control(Key::Z);
    assert!(code(window.lacks("Recently replaced")).contains("class Node"));
    let mut window = window.restart();
    choose(window.shows("1. def size(tree):"), "First recursions");
    assert_eq!(code(&mut window), "def factorial(n): return 1");
    choose(&mut window, "Close the lab").lacks("Questions");
}

/// Those files are never edited: what a release kept for itself must be read for ever.
#[test]
fn the_drafts_of_version_4_come_back_with_their_code_and_verdicts() {
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/version-4/own/window-1");
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("own/window-1");
    fs::create_dir_all(&own).unwrap();
    for entry in fs::read_dir(kept).unwrap().flatten() {
        fs::copy(entry.path(), own.join(entry.file_name())).unwrap();
    }
    let mut window = Window::in_folder(folder);
    window.lacks("could not be read").click("My program").shows("Lab: First recursions");
    window.shows("3 of 5 right").shows("10 of 28 cases fail");
    assert!(code(&mut window).contains("merge(a, b[2:])"));
}

#[test]
fn a_lab_from_a_file_is_not_run_on_opening_and_never_shows_its_solution() {
    let mut window = on_tab();
    let marker = window.folder.path().join("ran");
    let solution = format!("open({marker:?}, 'w')\ndef f(n):\n    return secret\nf(1)");
    let lab = format!(
        "(version: 4, questions: [(function: \"f\", heading: \"def f(n):\")], solution: {solution:?})"
    );
    window.open("lab.ron", &lab);
    window.shows("Check runs the lab’s code too").shows("no sandbox").lacks("secret");
    choose(&mut window, "Edit the lab").shows("have not been counted").lacks("secret");
    drop(window.restart());
    assert!(!marker.exists());
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_student_checks_takes_hints_one_at_a_time_and_keeps_their_progress() {
    let mut window = with_own_lab();
    write(&mut window, &SOLUTION.replace("if items else", "if items[1:] else")).control(Key::Enter);
    window
        .shows("total gives a wrong answer")
        .shows("1 of 2 right")
        .shows("right on 4 cases")
        .shows("Hint 1 of 2");
    window
        .lacks("first wrong call")
        .click("Hint 1 of 2")
        .shows("The first wrong call is total([2])")
        .lacks("line 7");
    window
        .click("Hint 2 of 2")
        .shows("look at line 7")
        .click("Watch this call")
        .shows("Call 3 returns 0.");
    let mut window = window.restart();
    window.shows("1 of 2 right").shows("total gives a wrong answer");
    write(&mut window, &format!("{SOLUTION}# mine"))
        .shows("before your last changes")
        .control(Key::Enter)
        .shows("Well done");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_board_and_its_diagnosis_come_with_the_case_that_fails() {
    let mut window = on_tab();
    let lab = &ariane::lab::built_in::all(Default::default())[2].lab;
    let untidy = lab.solution().unwrap().replacen(
        "            board[i][j] = 0\n    return None",
        "    return None",
        1,
    );
    write(window.click("Queens on a matrix"), &untidy).control(Key::Enter);
    window.shows("place_queens gives a wrong answer").shows("without putting “board” back");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_lab_in_ocaml_is_diagnosed_by_its_inner_search_and_comes_back_after_a_restart() {
    let mut window = on_tab();
    let lab = &ariane::lab::built_in::all(Default::default())[7].lab;
    let uncopied = lab.solution().unwrap().replace("Array.copy t", "t");
    write(window.click("Queens, in OCaml"), &uncopied).control(Key::Enter);
    window.shows("all_solutions gives a wrong answer").shows("and not a copy of it");
    window.restart().shows("4 of 5 right");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_teacher_edits_a_lab_updates_its_solution_and_hands_it_out() {
    let mut window = with_own_lab();
    window.shows("No case runs line 6").fill("Statement of total", "Their doubles, added.");
    window.click("def double(n):").shows("1 question, with 2 cases");
    let mut window = window.restart();
    write(
        &mut window,
        &SOLUTION.replace("> 99", "> 3").replace("total([]),", "total([]), total([0] * 4),"),
    );
    choose(&mut window, "Edit the lab")
        .click("Take sums.py as the solution")
        .shows("1 question, with 3 cases")
        .shows("They run every line");

    let [own, copy, sheet] = ["own.ron", "copy.ron", "sheet.pdf"].map(|name| window.answer(name));
    window.control(Key::S).shows("can read its solution");
    window.click("Save a copy with the cases alone").shows("copy.ron");
    window.click("Save the sheet of questions").shows("sheet.pdf");
    let [own, copy] = [own, copy].map(|path| fs::read_to_string(path).unwrap());
    assert!(own.contains("return 2 * n") && own.contains("Their doubles"));
    assert!(
        !copy.contains("2 * n") && copy.contains("Their doubles") && copy.contains("[4, 1, 2]")
    );
    assert!(text_of_pdf(&sheet).contains("Their doubles, added."));
    window.answer("own.ron");
    window.click("Save a copy with the cases alone").shows("is the lab itself");

    window.answer("copy.ron");
    window.control(Key::O).shows("has its cases, and no solution");
    assert!(!code(window.press(Key::F2)).contains("2 * n"));
    window.open("sums.py", SOLUTION);
    choose(&mut window, "Edit the lab").click("Take sums.py as the solution").shows("new solution");
    let other = window.answer("other.ron");
    window.control(Key::S).shows("can read its solution");
    assert!(
        other.exists()
            && !fs::read_to_string(other.with_file_name("copy.ron")).unwrap().contains("2 * n")
    );
}

fn text_of_pdf(path: &std::path::Path) -> String {
    String::from_utf8(Command::new("pdftotext").arg(path).arg("-").output().unwrap().stdout)
        .unwrap()
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_class_is_checked_by_question_saved_printed_and_back_after_a_restart() {
    let mut window = with_own_lab();
    let wrong = SOLUTION.replace("2 * n", "2 + n");
    let entries = [
        ("=Zoé_1_assignsubmission_file/tp.py", &*wrong),
        ("Ali_2_assignsubmission_file/tp.py", &wrong),
        ("Eva_3_assignsubmission_file/tp.py", SOLUTION),
        ("Max_4_assignsubmission_file/tp.pdf", "%PDF"),
    ];
    write_zip(&window.answer("class.zip"), &entries);
    window
        .click("Class")
        .click("Open a zip")
        .shows("Ali not run")
        .shows("no sandbox")
        .click("Run them all");
    window
        .shows("2 students give the same wrong answer to double(0): 2")
        .shows("Eva total right")
        .lacks("of 4 checked");

    let [table, sheets] = ["table.csv", "feedback.pdf"].map(|name| window.answer(name));
    window
        .click("Save the table")
        .shows("table.csv")
        .click("Feedback sheets")
        .shows("feedback.pdf");
    let table = fs::read_to_string(table).unwrap();
    assert!(
        table.starts_with("\u{feff}Student,double,total,Right,")
            && table.contains("\n'=Zoé,wrong,waits for another question,"),
        "{table}"
    );
    assert_eq!(text_of_pdf(&sheets).matches('\u{c}').count(), 4);

    let mut window = window.restart();
    window
        .click("Class")
        .shows("Ali total waits")
        .click("Ali double wrong")
        .shows("3  return 2 + n");
    window.click("Open and watch").shows("look at line 3");
    assert_eq!(code(&mut window), wrong);
    window.press(Key::F3).shows("Call 1");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_file_that_cannot_be_read_is_not_called_unchecked_after_a_restart() {
    let mut window = with_own_lab();
    let class = window.answer("class");
    fs::create_dir(&class).unwrap();
    fs::write(class.join("eva.py"), SOLUTION).unwrap();
    fs::write(class.join("hugo.py"), b"# \xe9l\xe8ve\n").unwrap();
    window.click("Class").click("Choose a folder").click("Run them all");
    window.shows("eva.py total right").shows("hugo.py").lacks("not run");
    window.restart().click("Class").shows("eva.py total right").shows("hugo.py").lacks("not run");
}
