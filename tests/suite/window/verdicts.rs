//! What the window says is true.

use std::fs;

use egui::Key;

use super::Window;
use crate::support::*;

#[test]
fn solve_tells_the_only_solution_from_one_of_several() {
    let mut window = Window::new();
    window.click("Solve").shows("This is the only solution.");
    window.paste(hard_grid("two_solutions")).click("Solve");
    window.shows("one of several solutions. Another differs in the 16 lit cells.");
    window.click("Fast solver").click("Row by row").click("Solve").shows("one of several");
    window.click("Queens").click("Solve").shows("There may be others.");
}

#[test]
fn a_wrong_digit_is_pointed_at_before_the_givens_that_it_clashes_with() {
    let mut window = Window::new();
    window.click("Move on after each digit");
    // The solution has 2 in (0, 2), 5 in (1, 0) and 8 in (2, 0).
    window.click("Square (0, 2)").press(Key::Num1).shows("Check the 1 in (0, 2), your last entry");
    window.click("Square (1, 0)").press(Key::Num5).shows("Check the").lacks("last entry");
    // With a second slip made and the first mended, the second is to blame.
    window.press(Key::Num6).click("Square (0, 2)").press(Key::Num2);
    window.shows("framed given").lacks("last entry");
    window.paste(hard_grid("norvig_impossible")).shows("framed givens");
}

#[test]
fn anagrams_open_with_letters_their_own_instructions_and_a_real_dictionary() {
    let mut window = Window::new();
    window.click("Words").click("Letter tree").click("Anagrams");
    window.shows("Type the letters to order").lacks("Click a node").lacks("from the root");
    window.click("Solve").shows("silent");
    window.press(Key::F1).lacks("Click a node").press(Key::Escape);
    window.fill("Letters to order", "zzq").shows("no word of the list in use (English");
    window.click("Anagrams").click("Letter tree").click("Solve").shows("abcès");

    let mut window = Window::new();
    window
        .click("Words")
        .click("EN")
        .click("Français")
        .click("Arbre de lettres")
        .click("Anagrammes");
    window.click("Résoudre").shows("niche");
}

#[test]
fn a_list_that_the_user_loaded_is_kept_for_anagrams() {
    let mut window = Window::new();
    window
        .open("own.ron", r#"(version: 1, board: Words(tree: "a", dictionary: List(["tinsel"])))"#);
    window.click("Letter tree").click("Anagrams").shows("Own list: 1 word");
}

#[test]
fn an_error_in_a_file_also_names_the_cell_as_the_board_does() {
    let mut window = Window::new();
    window.open("typo.ron", &saved_grid(GRID_A).replace(".....2.6.", ".....2.Z."));
    window.shows("row 3, column 8").shows("On the board, that is square (2, 7).");
    window.open("short.ron", &saved_grid(GRID_A).replace(".....2.6.", ".....2.6"));
    window.shows("row 3 has 8 cells").shows("On the board, that is row 2.");
}

#[test]
fn a_page_that_cannot_be_read_names_its_slip_and_shows_no_other_grid() {
    let lists = |grid: &str| {
        let rows = grid.replace('.', "0").into_bytes();
        let rows = rows.chunks(9).map(|row| Vec::from_iter(row.iter().map(|digit| digit - b'0')));
        format!("grid = {:?}\n", Vec::from_iter(rows)).replace("], ", "],\n")
    };
    let slipped = lists(GRID_A).replace("2, 0, 6, 0]", "20, 6, 0]");
    let mut window = Window::new();
    window.paste(&(lists(GRID_A) + &slipped)).shows("One solution").click("Next puzzle");
    window.shows("row 3 has 8 cells").shows("“20” may be two cells").lacks("On the board");
    assert!(!window.copy().contains(char::is_numeric));
    window.control(Key::Z).lacks("row 3 has").control(Key::Y).shows("row 3 has");
}

#[test]
fn an_odd_blank_is_read_and_pointed_out() {
    let odd = GRID_A.replace('.', "0").replacen('0', "-", 1);
    let mut window = Window::new();
    window.paste(&odd).shows("may be a slip for a digit").shows("On the board, that is square");
    assert_eq!(window.copy().trim(), GRID_A);
}

#[test]
fn the_tower_that_is_exported_from_compare_is_the_one_chosen_there() {
    let export = |window: &mut Window| {
        let path = window.answer("tower.svg");
        window
            .click("Export")
            .click("Board")
            .click("SVG")
            .click("Save the file…")
            .shows("Saved as");
        fs::read_to_string(path).unwrap()
    };
    let from_compare = export(Window::new().click("Hanoi").click("Compare").fill("Discs", "6"));
    assert_eq!(from_compare, export(Window::new().click("Hanoi").fill("Discs", "6")));
}

#[test]
fn a_grid_with_no_solution_has_no_growth() {
    let mut window = Window::new();
    window.click("Square (0, 2)").press(Key::Num1).click("Compare").click("Growth");
    window.shows("has no solution, so there is no growth to plot");
}

#[test]
fn the_pager_goes_with_its_list_and_follows_undo() {
    let list = format!("{GRID_B}\n{}", hard_grid("two_solutions"));
    let mut window = Window::new();
    window.paste(&list).shows("Next puzzle").click("New").lacks("Next puzzle");
    window.paste(&list).click("Examples").click("Grid A of the course").lacks("Next puzzle");
    window.paste(&list).click("Next puzzle").click("Undo");
    assert_eq!(window.click("Next puzzle").copy(), hard_grid("two_solutions"));
    window.click("Undo").click("Undo").lacks("Next puzzle");
}

#[test]
fn solve_on_an_impossible_grid_still_points_at_the_slip() {
    let mut window = Window::new();
    window.click("Square (0, 2)").press(Key::Num1).click("Solve").shows("Impossible");
    window.shows("Check the 1 in (0, 2)");
}

#[test]
fn a_formula_claims_no_nodes() {
    let mut window = Window::new();
    window.click("Hanoi").click("Solve").shows("7 moves").lacks("7 nodes");
    window.click("Fast solver").click("Recursion").click("Solve").shows("7 nodes");
}

#[test]
fn after_undo_a_slip_is_not_called_the_last_entry() {
    let mut window = Window::new();
    window.click("Move on after each digit");
    window.click("Square (0, 2)").press(Key::Num1).press(Key::Delete).control(Key::Z);
    window.shows("framed given").lacks("last entry");
}

#[test]
fn an_early_slip_in_a_whole_grid_is_narrowed_down_to_a_few_givens() {
    // The 4 in the first row should be a 7.
    let grid = "530040000600195000098000060800060003400803001700020006060000280000419005000080079";
    let mut window = Window::new();
    window.click("Empty grid");
    for digit in grid.chars() {
        window.harness.key_press(Key::from_name(&digit.to_string()).unwrap());
    }
    window.shows("Check the 2 framed givens").shows("those with dashes");
}
