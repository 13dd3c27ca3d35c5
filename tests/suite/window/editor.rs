//! The editor of "My program".

use std::fs;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::programs::on_tab;
use super::{Window, key_event};
use crate::programs::running::helpers::QUEENS;
use crate::programs::running::notebook;

const FACTORIAL: &str = "def fact(n):\n    return n * fact(n - 1)\nfact(4)";

/// Types it all within one frame, as on a slow PC. A line feed is Enter, and ⌫ is Backspace.
fn type_in<'a>(window: &'a mut Window, text: &str) -> &'a mut Window {
    for sign in text.chars() {
        window.harness.input_mut().events.push(match sign {
            '\n' => key_event(Modifiers::NONE, Key::Enter),
            '\t' => key_event(Modifiers::NONE, Key::Tab),
            '⌫' => key_event(Modifiers::NONE, Key::Backspace),
            _ => Event::Text(sign.into()),
        });
    }
    window.settle()
}

fn with(window: &mut Window, modifiers: Modifiers, key: Key) -> &mut Window {
    window.harness.key_press_modifiers(modifiers, key);
    window.settle()
}

pub fn code(window: &mut Window) -> String {
    window.settle().harness.get_by_label("Code of the program").value().unwrap_or_default()
}

fn typed(text: &str) -> Window {
    let mut window = on_tab();
    type_in(window.control(Key::N), text);
    window
}

#[test]
fn lines_are_indented_as_they_are_typed() {
    let mut window = typed("def f(n):\nif n:\nreturn é\nx = 1\n⌫y\n\tz");
    assert_eq!(code(&mut window), "def f(n):\n    if n:\n        return é\n    x = 1\ny\n    z");
}

#[test]
fn an_else_goes_back_under_its_if_once_and_no_control_key_deletes() {
    let mut window = typed("if a:\nif b:\nx\nelif c[1:]:\nreturn\nelse:\ny");
    for key in [Key::H, Key::U, Key::W] {
        window.control(key);
    }
    let nested = "    if b:\n        x\n    elif c[1:]:\n        return\n    else:\n        y";
    assert_eq!(code(&mut window), format!("if a:\n{nested}"));
    let one_line = "if a:\n    if b: x\n    else:";
    assert_eq!(code(&mut typed("if a:\nif b: x\nelse:")), one_line);
}

#[test]
fn home_goes_to_the_first_word_and_then_to_the_margin() {
    let mut window = typed("if a:\nb");
    type_in(window.press(Key::Home), "c");
    type_in(window.press(Key::Home).press(Key::Home), "#");
    assert_eq!(code(&mut window), "if a:\n#    cb");
}

#[test]
fn unsaved_code_that_gives_way_to_another_program_is_said_to_be_kept() {
    let mut window = typed("x = 1");
    window.control(Key::N).shows("The program that you had not saved is in File");
}

#[test]
fn selected_lines_are_indented_outdented_and_commented_out_on_either_keyboard() {
    let mut window = typed("a\nb");
    window.control(Key::A).press(Key::Tab);
    assert_eq!(code(&mut window), "    a\n    b");
    assert_eq!(code(with(&mut window, Modifiers::SHIFT, Key::Tab)), "a\nb");
    assert_eq!(code(window.control(Key::Slash)), "# a\n# b");
    assert_eq!(code(window.control(Key::Colon)), "a\nb");
}

#[test]
fn undo_goes_back_word_by_word_and_then_to_the_program_before() {
    let mut window = typed("");
    for word in ["one", " ", "t", "wo"] {
        type_in(&mut window, word);
    }
    assert_eq!(code(window.control(Key::Z)), "one ");
    assert_eq!(code(type_in(window.control(Key::Y), "!")), "one two!");
    assert_eq!(code(window.control(Key::N)), "");
    assert_eq!(code(window.control(Key::Z)), "one two!");
}

#[test]
fn no_letter_that_is_typed_reaches_a_shortcut_and_escape_leads_out() {
    let mut window = on_tab();
    window.click("Fibonacci").shows("Of its 15 calls").press(Key::F2);
    let before = code(&mut window);
    for (key, sign) in [(Key::F, "f"), (Key::Space, " "), (Key::Plus, "+"), (Key::Num3, "#")] {
        window.harness.event(key_event(Modifiers::NONE, key));
        type_in(&mut window, sign);
    }
    assert_eq!(code(window.shows("out of date")), format!("f +#{before}"));
    window.shows("Escape leaves the editor").press(Key::Escape).press(Key::Tab);
    assert_eq!(code(window.lacks("Escape leaves the editor")), format!("f +#{before}"));
}

#[test]
fn a_text_is_found_and_can_be_typed_over() {
    let mut window = typed("é = Fib(1) + fib(2)");
    type_in(window.control(Key::F), "fib").shows("1 of 2").press(Key::Enter).shows("2 of 2");
    type_in(window.press(Key::Escape).lacks("2 of 2"), "g");
    assert_eq!(code(&mut window), "é = Fib(1) + g(2)");
}

#[test]
fn a_pasted_program_goes_to_the_editor_from_any_tab() {
    let mut window = Window::new();
    assert_eq!(code(window.paste(FACTORIAL).shows("Nothing has been run yet")), FACTORIAL);
    assert_eq!(code(window.paste("x\r\n")), format!("x\n{FACTORIAL}"));
}

#[test]
fn unsaved_code_outlives_a_restart_and_its_replacement() {
    let mut window = typed("def mine(): pass").restart();
    assert_eq!(code(&mut window), "def mine(): pass");
    window.click("Examples").click("Factorial");
    let mut window = window.restart();
    assert!(code(&mut window).contains("factorial"));
    window.bring_back("Program of 1 line: def mine");
    assert_eq!(code(&mut window), "def mine(): pass");
}

#[test]
fn code_that_is_edited_during_a_lesson_is_kept_when_it_is_closed() {
    let mut window = Window::new();
    window.press(Key::F9).click("Find the bug").press(Key::F2);
    type_in(&mut window, "mine = 1\n").click("Close the lesson").bring_back("Program of 21 lines");
    assert!(code(&mut window).starts_with("mine = 1\n"));
}

#[test]
fn a_file_changes_only_on_save_and_keeps_its_encoding_and_line_ends() {
    let mut window = on_tab();
    let path = window.answer("old.py");
    let bytes = b"# coding: latin-1\r\nx = '\xe9'\r\n";
    fs::write(&path, bytes).unwrap();
    window.control(Key::O).shows("x = 'é'").press(Key::F2).press(Key::PageDown);
    type_in(&mut window, "à = 1\n");
    let mut window = window.restart();
    assert!(window.title().starts_with("* old.py") && fs::read(&path).unwrap() == bytes);
    window.control(Key::S).shows("Saved as");
    assert_eq!(fs::read(&path).unwrap(), [&bytes[..], b"\xe0 = 1\r\n"].concat());
}

#[test]
fn opening_the_same_file_again_keeps_its_unsaved_changes() {
    let mut window = on_tab();
    window.open("a.py", "x = 1\n");
    type_in(window.press(Key::F2), "ours = 1\n");
    let mut window = window.restart();
    window.answer("a.py");
    window.control(Key::O).shows("with the changes that you have not saved");
    assert_eq!(code(&mut window), "ours = 1\nx = 1\n");
    assert_eq!(code(window.control(Key::Z)), "x = 1\n");
}

#[test]
fn an_edit_here_and_one_outside_are_both_kept() {
    let mut window = on_tab();
    let path = window.open("a.py", "x = 1\n");
    type_in(window.press(Key::F2), "ours = 1\n");
    fs::write(&path, "theirs = 1\n").unwrap();
    window.shows("you have unsaved edits").click_starting("Overwrite");
    window.wait_until(|_| fs::read_to_string(&path).unwrap() == "ours = 1\nx = 1\n");
    assert_eq!(code(window.bring_back("Program of 1 line: a.py")), "theirs = 1\n");
}

#[test]
fn a_notebook_is_edited_as_a_copy() {
    let mut window = on_tab();
    let json = notebook(&["x = 1"]);
    let path = window.open("sheet.ipynb", &json);
    type_in(window.shows("holds a copy").press(Key::F2), "y = 2\n");
    let copy = window.answer("sheet.py");
    window.control(Key::S).wait_until(|_| copy.exists());
    assert!(fs::read_to_string(copy).unwrap().starts_with("y = 2\n# %% 1\nx = 1"));
    assert_eq!(fs::read_to_string(path).unwrap(), json);
}

#[test]
fn a_listing_of_the_course_opens_in_the_editor_in_python() {
    let mut window = Window::new();
    window.click("Queens").press(Key::F3).shows("Pseudo").click("Edit this program");
    assert!(code(window.shows("Nothing has been run yet")).contains("def place("));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_function_is_typed_run_mended_and_run_again_with_no_file() {
    let mut window = typed("def fact(n)\n\treturn n * fact(n - 1)\nprint(fact(4))");
    window.control(Key::Enter).shows("error at line 1").click("Edit line 1");
    type_in(&mut window, ":").shows("out of date").lacks("error at line 1");
    window.control(Key::Enter).shows("RecursionError");
    type_in(&mut window, "\nif n == 0:\nreturn 1").control(Key::Enter).shows("\n24");
    window.fill("Call", "fact(3)").shows("\n6").lacks("out of date");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_output_has_no_colour_codes_and_its_emoji_have_glyphs() {
    let mut window = typed("print('\\033[1;31m👑\\033[0m⬛')");
    window.control(Key::Enter).shows("\n👑⬛");
    let font = egui::FontId::monospace(14.0);
    assert!(window.harness.ctx.fonts_mut(|fonts| fonts.has_glyphs(&font, "👑⬛⬜✅")));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_wrong_helper_is_named_opened_and_marked_without_being_called_wrong() {
    let mut window = on_tab();
    window.paste(&QUEENS.replace("return down, up", "return down, down")).control(Key::Enter);
    window.shows("the function of line 7 has decided").lacks("error at line");
    window.shows("diagonals([0, 2], 1) returned (0, 0)");
    window.click("valid([0, 2], 1) returned True").lacks("diagonals([0, 2], 1) returned");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_helpers_of_a_late_call_take_a_second_run_which_must_repeat_the_first() {
    let at_late_call = |tag: &str| {
        let mut window = on_tab();
        window.paste(&format!(
            "import random\ndef less(n):\n    return n - 1\n\
             def f(n, tag):\n    return f(less(n), {tag}) if n else less(n) // 0\nf(600, 0)"
        ));
        window
            .control(Key::Enter)
            .shows("In f, at the crash")
            .click("Helpers")
            .shows("call 601 comes later");
        window.click("Run again to see them");
        window
    };
    at_late_call("0").shows("less(0) returned -1").lacks("comes later");
    at_late_call("random.randrange(9)").shows("has not made the same calls").shows("comes later");
}
