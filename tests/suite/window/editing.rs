//! Entering and editing the board of each problem.

use egui::{Event, Key, Modifiers};

use super::Window;
use crate::support::*;

#[test]
fn a_grid_is_clicked_in_and_solved() {
    let mut window = Window::new();
    window.click("9×9").click("4×4").shows("Enter your grid");
    for (square, digit) in [("0, 0", "1"), ("1, 2", "2"), ("2, 1", "3"), ("3, 3", "4")] {
        window.click(&format!("Square ({square})")).click(digit);
    }
    assert_eq!(window.copy(), "1.....2..3.....4");
    window.shows("Exactly one solution").click("Solve").shows("Solved");
    assert_eq!(window.copy(), "1243342143122134");
}

#[test]
fn each_way_of_typing_a_digit_gives_it_once() {
    let mut window = Window::new();
    window.click("New");
    for (key, place, modifiers, text) in [
        (Key::Num1, Key::Num1, Modifiers::NONE, "&"),
        (Key::Quote, Key::Num4, Modifiers::NONE, "'"),
        (Key::Minus, Key::Num6, Modifiers::NONE, "-"),
        (Key::Num2, Key::Num2, Modifiers::SHIFT, "2"),
        (Key::Num0, Key::Num0, Modifiers::NONE, "0"),
        // The number pad, without NumLock and then with it.
        (Key::ArrowRight, Key::Num6, Modifiers::NONE, ""),
        (Key::Home, Key::Num7, Modifiers::NONE, ""),
        (Key::Num9, Key::Num9, Modifiers::NONE, "9"),
    ] {
        let physical_key = Some(place);
        window.harness.event(Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        });
        window.harness.event(Event::Text(text.into()));
    }
    assert!(window.settle().copy().starts_with("1462..9.."), "{}", window.copy());
}

#[test]
fn a_conflict_is_named_as_it_is_typed_and_never_searched() {
    let mut window = Window::new();
    window.click("Square (0, 2)").press(Key::Num7).click("Solve");
    window.shows("The value 7 is repeated in row 0: at (0, 0) and (0, 2).");
    window.control(Key::Z).shows("Exactly one solution").control(Key::Y).shows("repeated");
}

#[test]
fn hard_grids_get_their_verdict() {
    let mut window = Window::new();
    for (name, verdict) in [
        ("sparse_slow_first_solution", "Several solutions"),
        ("norvig_impossible", "No solution"),
        ("norvig_hard1", "Several solutions"),
    ] {
        assert_eq!(window.paste(hard_grid(name)).copy(), hard_grid(name));
        window.shows(verdict);
    }
}

#[test]
fn a_failed_paste_leaves_the_board() {
    let mut window = Window::new();
    window.paste("Dear colleagues, the meeting is at 10.").shows("no Sudoku grid");
    assert_eq!(window.copy(), GRID_A);
}

#[test]
fn clearing_resizing_and_pasting_are_undone() {
    let mut window = Window::new();
    window.paste(GRID_B).click("New").click("9×9").click("6×6");
    assert_eq!(window.click("Undo").click("Undo").copy(), GRID_B);
    assert_eq!(window.click("Undo").copy(), GRID_A);
}

#[test]
fn silly_sizes_are_kept_in_range() {
    let mut window = Window::new();
    window.click("Queens");
    for (typed, size) in [("0", 1), ("1000000000", 1000), ("-1", 1), ("3", 3)] {
        assert!(window.fill("Size", typed).copy().contains(&format!("size: {size},")), "{typed}");
    }
    window.click("Solve").shows("Impossible");
}

#[test]
fn discs_are_moved_by_hand_and_an_illegal_move_is_explained() {
    let mut window = Window::new();
    window
        .click("Hanoi")
        .click("Discs: one less")
        .click("Play")
        .click("Peg 0")
        .click("Peg 1")
        .click("Peg 0")
        .click("Peg 1");
    window.shows("Disc 2 cannot go on disc 1");
    window.click("Peg 0").click("Peg 2").click("Peg 1").click("Peg 2").shows("Done in 3 moves");
    window
        .click("Set up")
        .fill("Discs", "64")
        .click("Solve")
        .shows("18,446,744,073,709,551,615 moves");
    window.fill("Go to move", "1024").shows("Move 1,024: disc 11");
}

#[test]
fn a_letter_tree_is_edited_and_a_list_is_loaded() {
    let mut window = Window::new();
    window.click("Words").click("New").click("o").click("Add a child").click("r").click("Node 1");
    window.click("Add a child").click("Add a child").click("Delete").click("ù").shows("o(r,ù)");
    let path = window.folder.path().join("list.txt");
    std::fs::write(&path, "OÙ\n").unwrap();
    window.dialogs.lock().unwrap().answers.push_back(path);
    window.click_starting("English: ").click("Load a list, one word a line…").shows("1 word");
    assert_eq!(window.click("Solve").shows("exactly one solution").click("où").copy(), "où");
}

#[test]
fn a_total_out_of_reach_is_announced() {
    Window::new()
        .click("Permutations")
        .fill("Size", "20")
        .shows("2,432,902,008,176,640,000")
        .shows("centuries");
}

#[test]
fn a_list_is_paged_through_and_an_ambiguous_text_is_the_users_to_settle() {
    let mut window = Window::new();
    window.paste(&format!(
        "{GRID_B}\n{}\n{}",
        hard_grid("two_solutions"),
        hard_grid("norvig_impossible")
    ));
    window.click("Solve all").shows("One solution: 1. Several: 1. None: 1.");
    window
        .click("Next puzzle")
        .shows("Two of them differ in")
        .click("Next puzzle")
        .shows("framed given");
    window.paste(include_str!("../../data/grids/bad_16x16_neither_0_nor_G.txt")).shows("ambiguous");
    assert_eq!(window.copy(), ".".repeat(81), "no reading has been chosen yet");
    assert!(window.click("Values start at 0").copy().starts_with(".B..A.7F"));
    window.click("Generate").click("Hard").shows("Hard · seed").shows("Exactly one solution");
}

#[test]
fn a_menu_closes_once_the_keyboard_has_chosen_in_it() {
    let mut window = Window::new();
    for name in ["9×9", "4×4"] {
        window.focus(name).press(Key::Enter);
    }
    assert!(window.copy().len() == 16 && !window.text().contains("25×25"));
}

#[test]
fn a_broken_grid_among_those_pasted_is_named_at_once() {
    let mut window = Window::new();
    window.paste(&format!("{}\n{GRID_B}", &GRID_A[1..])).shows("Grid 1 cannot be read");
    assert_eq!(window.copy(), GRID_B);
}

#[test]
fn a_word_list_or_a_tree_is_pasted_onto_its_own_tab() {
    let mut window = Window::new();
    window.click("Words").paste("chien\nniche\nchine\n").shows("Your list is in use: 3 words");
    window.click("Games").paste("[1, 2]").shows("Your tree is on the board");
    let tree = "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]";
    assert!(window.paste(&format!("arbre = {tree}")).copy().contains(tree));
    assert!(window.click("Undo").copy().contains("[1,2]"));
}
