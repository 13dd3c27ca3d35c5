//! The Play view: trying each problem by hand.

use std::fs;

use egui::Key;

use super::{Gesture, Window};
use crate::support::*;

const ASK: &str = "Can this still be finished?";

fn click_squares<'a>(window: &'a mut Window, squares: &[[u8; 2]]) -> &'a mut Window {
    for [row, column] in squares {
        window.click(&format!("Square ({row}, {column})"));
    }
    window
}

#[test]
fn givens_are_locked_and_the_board_that_was_set_up_never_changes() {
    let mut window = Window::new();
    window.click("Play").shows("54 cells left").press(Key::Num1).shows("so it is locked");
    window.click("Square (0, 2)").click("2").shows("53 cells left").lacks("not saved");
    assert_eq!(window.click("Set up").copy(), GRID_A);
    window.control(Key::Z).click("Play").shows("53 cells left").control(Key::Z).shows("54 cells");
}

#[test]
fn check_finds_a_wrong_value_that_breaks_no_rule_and_pencil_marks_are_not_values() {
    let mut window = Window::new();
    window.click("Play").click("Square (0, 2)").click("Pencil mark").click("1").shows("54 cells");
    window.click("Digit").click("1").click("Check").shows("1 mistake");
    window.click("Hint").shows("Mend that").click("Erase it").shows("54 cells").click("2");
    window.click("Check").shows("No mistake so far");
}

#[test]
fn a_hint_gives_its_reason_first_and_hints_alone_finish_a_grid() {
    let mut window = Window::new();
    window
        .click("Play")
        .click("Hint")
        .shows("the top middle box, in green, the 8 has one place left")
        .lacks("(0, 5) is");
    window.click("Show this value").shows("The value in (0, 5) is 8");
    window.paste("1.....2..3.....4").click("Play");
    for _ in 0..12 {
        window.press(Key::H).shows("Show this value").press(Key::H);
    }
    window.shows("Well done");
}

#[test]
fn a_hint_is_followed_to_its_cell_and_the_digit_lands_there() {
    let grid = "400000938032094100095300240370609004529001673604703090957008300003900400240030709";
    let mut window = Window::new();
    window.paste(grid).click("Play").click("Hint").shows("1/2 · Locked candidates");
    window.shows("In the top left box, the 8").click("What follows?");
    window.shows("only one candidate in (7, 0)").press(Key::Num1).shows("36 cells left");
    window.click("Check").shows("No mistake so far");
}

#[test]
fn play_says_at_once_that_a_grid_has_no_solution() {
    let mut window = Window::new();
    window.click("Square (0, 2)").press(Key::Num1).click("Play").shows("Check it in Set up");
}

#[test]
fn a_finished_grid_offers_another_and_play_goes_on() {
    let mut window = Window::new();
    window.paste("1.34341221434321").click("Play").click("Square (0, 1)").press(Key::Num2);
    window.shows("Well done").click("Easy").shows("Your turn").shows("Easy · seed");
    window.click("New grid").click("Hard").shows("Hard · seed").shows("Take back");
    window.press(Key::H).shows("Show this value").press(Key::H).click("New grid").click("Easy");
    window
        .shows("earlier game")
        .control(Key::Z)
        .shows("Hard · seed")
        .click("New grid")
        .click("Easy");
    window.shows("Easy · seed").bring_back("Sudoku: Hard").shows("Hard · seed").shows("cells left");
    window.restart().shows("Hard · seed");
}

#[test]
fn after_a_restart_values_are_taken_back_in_the_order_written() {
    let mut window = Window::new();
    window.click("Play").click("Candidates").click("Square (2, 0)").click("1");
    window.click("Square (0, 2)").click("2").click("Check").shows("1 mistake");
    let mut window = window.restart();
    window.click("Take back").shows("53 cells left").click("Check").shows("1 mistake");
    window.click("Take back").shows("54 cells left");
}

#[test]
fn a_start_with_no_tour_points_to_those_that_have_one() {
    let mut window = Window::new();
    window.paste("(version: 1, board: Knight(rows: 5, columns: 5, start: (0, 1)))");
    window.click("Solve").shows("the 13 green dots");
    window.paste("(version: 1, board: Knight(rows: 4, columns: 4, start: (0, 0)))");
    window.click("Solve").shows("No start has");
}

#[test]
fn a_game_says_that_a_column_is_full_and_comes_back_from_behind_another_tab() {
    let mut window = Window::new();
    window.click("Games").click("Tic-tac-toe").click("Connect Four").click("Play");
    window.click("Another person");
    for _ in 0..6 {
        window.lacks("column is full").press(Key::Num3);
    }
    window.press(Key::Num3).shows("That column is full").click("Queens");
    let mut window = window.restart();
    window.click("Games").shows("Move 6: Yellow").click("Earlier move").shows("Back to the game");
    window.click("Later move").lacks("Back to the game");
}

#[test]
fn where_there_are_several_solutions_any_of_them_is_right() {
    for digit in ["1", "2", "3", "4"] {
        let mut window = Window::new();
        window
            .click("9×9")
            .click("4×4")
            .click("Play")
            .click(digit)
            .click("Check")
            .shows("No mistake");
    }
}

#[test]
fn an_attempt_comes_back_with_its_board_and_after_a_restart() {
    let mut window = Window::new();
    window.click("Queens").click("Play").click("Square (0, 0)").click("Set up");
    window.click("Square (5, 4)").shows("They come back with it").control(Key::Z).click("Sudoku");
    window.click("Play").click("Square (0, 2)").click("2").click("Set up").click("Empty grid");
    window.click("Play").shows("81 cells left").click("Set up").control(Key::Z);
    window
        .click("Play")
        .shows("53 cells left")
        .click("Hanoi")
        .click("Play")
        .click("Peg 0")
        .click("Peg 2");
    let mut window = window.restart();
    window.click("Play").shows("1 move").click("Sudoku").click("Play").shows("53 cells left");
}

#[test]
fn attempts_are_read_as_released_and_an_illegal_one_is_set_aside() {
    let window = Window::new();
    let folder = window.folder.path().join("own/window-1");
    let knight = "[(board:(rows:8,columns:8,start:(7,0)),attempt:[(5,1),(3,0)])]";
    let hanoi = "[(board:(discs:3,from:0,via:1,to:2),attempt:[(from:1,to:7)])]";
    let mut window = window.restart_after(|| {
        fs::write(folder.join("knight.play"), knight).unwrap();
        fs::write(folder.join("hanoi.play"), hanoi).unwrap();
    });
    window.shows("hanoi.").click("Knight").click("Play").shows("3 of 64 squares");
    window.click("Take back").shows("2 of 64").control(Key::Y).shows("3 of 64");
    window.click("Hanoi").click("Play").shows("0 moves");
}

#[test]
fn queens_are_placed_and_the_solver_finds_the_one_that_spoilt_it() {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "4").click("Play");
    click_squares(&mut window, &[[0, 1]]).control(Key::Enter).shows("Yes, it can be finished");
    click_squares(&mut window, &[[2, 2], [3, 3]]).shows("attack each other");
    window
        .click(ASK)
        .shows("been finished 2 moves ago")
        .click("Backtrack to there")
        .shows("1 of 4");
    click_squares(&mut window, &[[1, 3], [2, 0], [3, 3]]);
    window.drag("Square (3, 3)", "Square (3, 2)").shows("Well done");
}

#[test]
fn a_tour_is_walked_by_clicks_drags_and_keys() {
    let mut window = Window::new();
    window.paste("(version: 1, board: Knight(rows: 3, columns: 4, start: (0, 0)))").click("Play");
    click_squares(&mut window, &[[1, 1]]).shows("not a knight’s jump away");
    click_squares(&mut window, &[[2, 1]]).click(ASK).shows("been finished before your last move");
    window.click("Take back").drag("Square (0, 0)", "Square (1, 2)").shows("2 of 12");
    window.press(Key::ArrowDown).press(Key::Space).shows("3 of 12");
    let rest = [[0, 1], [1, 3], [2, 1], [0, 2], [1, 0], [2, 2], [0, 3], [1, 1], [2, 3]];
    click_squares(&mut window, &rest).shows("Well done");
}

#[test]
fn discs_are_dragged() {
    let mut window = Window::new();
    window.click("Hanoi").click("Play").drag("Peg 0", "Peg 1").shows("1 move");
    window.drag("Peg 0", "Peg 1").shows("Disc 2 cannot go on disc 1");
    window.click("Hint").shows("from peg 1 to peg 2. From here, the shortest way takes 7 moves");
}

#[test]
fn a_lost_game_is_gone_through_to_the_move_that_lost_it() {
    let mut window = Window::new();
    window.click("Games").click("Play").press(Key::Num2).shows("Move 2: O");
    while !window.text().contains("O has won") {
        window.wait_until(|window| !window.text().contains("thinking"));
        let _ = ["8", "3", "4", "6", "7", "9", "1"]
            .iter()
            .any(|cell| window.click_if_there(&format!("Move {cell}")));
        window.lacks("drawn").lacks("X has won");
    }
    window
        .click("Why this move?")
        .shows("O wins in 1 move")
        .press(Key::ArrowLeft)
        .shows(": X chose");
    window.press(Key::Escape).click("Where did I lose?").shows("Move 3: X");
    window.shows("After this, it was lost").shows("It was better to play cell");
    // The computer's reasons are not saved, so they are worked out again.
    window.restart().click("Where did I lose?").shows("Move 3: X");
}

#[test]
fn connect_four_counts_the_moves_to_a_win() {
    let mut window = Window::new();
    window.click("Games").click("Tic-tac-toe").click("Connect Four");
    window
        .click("Examples")
        .click("A win in two moves")
        .click("Solve")
        .shows("Red wins in 2 moves");
}

#[test]
fn play_is_dimmed_where_there_is_nothing_to_play() {
    Window::new().click("Tuples").press(Key::F7).shows("Solve").lacks("Take back");
}

#[test]
fn watch_says_when_it_looks_less_far_than_the_computer_did() {
    let mut window = Window::new();
    window.click("Games").click("Tic-tac-toe").click("Connect Four").click("Play");
    window.click("Position set up").click("Move 1").shows("Move 2: Yellow").click("Why this move?");
    window.click("Watch this search").shows("looks only 4 moves ahead");
}

#[test]
fn a_beginner_that_misses_a_threat_says_how_far_it_looked() {
    let mut window = Window::new();
    window.click("Games").click("Play").click("Beginner").press(Key::Num1).shows("Move 2: O");
    window.click("Move 4").shows("Move 4: O").click("Why this move?");
    window.shows("Looking only 1 move ahead, the computer saw nothing better.");
    window.lacks("No move was better");
}

#[test]
fn correcting_givens_keeps_ones_own_values_but_another_grid_does_not_get_them() {
    let mut window = Window::new();
    window.click("Play").click("Square (0, 2)").click("2").click("Square (0, 3)").click("6");
    window.shows("52 cells left");
    let mut window = window.restart();
    // One given goes into a free cell, and one over a value of the user's.
    window.click("Set up").click("Square (0, 5)").click("8").click("Square (0, 3)").click("6");
    window.click("Play").shows("51 cells left");
    window.click("Set up").control(Key::Z).control(Key::Z).click("Play").shows("52 cells left");
    let empty_cells = GRID_B.matches('.').count();
    window.paste(GRID_B).click("Play").shows(&format!("{empty_cells} cells left"));
}

#[test]
fn a_long_run_of_corrections_pushes_no_other_attempt_out() {
    let mut window = Window::new();
    window.click("Play").click("Square (0, 2)").click("2").click("Set up").click("Square (1, 0)");
    for _ in 0..20 {
        window.press(Key::Num5);
    }
    window.paste(GRID_A).click("Play").shows("53 cells left");
}

#[test]
fn check_says_that_it_leaves_pencil_marks_out() {
    let mut window = Window::new();
    window.click("Play").click("Square (0, 2)").click("2").click("Check").shows("No mistake");
    window.lacks("not checked").click("Square (0, 3)").press(Key::Space).click("1");
    window.shows("Pencil marks are not checked");
}

#[test]
fn a_grid_exported_from_play_does_not_show_where_the_cursor_was() {
    let mut window = Window::new();
    window.click("Play");
    let [first, second] = ["Square (0, 2)", "Square (5, 5)"].map(|square| {
        let path = window.answer(&format!("{square}.svg"));
        window.click(square).control(Key::P).click("SVG").click("Save the file…").shows("Saved as");
        fs::read_to_string(path).unwrap()
    });
    assert_eq!(first, second);
}

#[test]
fn undoing_and_redoing_a_correction_keeps_all_that_was_played_meanwhile() {
    let mut window = Window::new();
    window.click("Play").click("Square (0, 2)").click("2");
    window.click("Set up").click("Square (0, 5)").click("8");
    window.click("Play").click("Square (0, 3)").click("6").shows("51 cells left");
    window.click("Set up").control(Key::Z).click("Play").shows("52 cells left");
    window.click("Square (0, 6)").click("5").shows("51 cells left");
    window.click("Set up").control(Key::Y).click("Play").shows("50 cells left");
    window.click("Take back").shows("51 cells left");
}

#[test]
fn a_given_typed_over_ones_own_value_only_hides_it_even_across_a_restart() {
    let mut window = Window::new();
    window.click("Play").click("Square (0, 2)").click("2");
    window.click("Set up").click("Square (0, 5)").click("8").click("Square (0, 2)").click("3");
    let mut window = window.restart();
    window.click("Square (0, 2)").press(Key::Delete).click("Play").shows("52 cells left");
}

/// The grid as it is printed from Play, with its pencil marks.
fn printed(window: &mut Window) -> String {
    let path = window.answer("grid.svg");
    window.control(Key::P).click("SVG").click("Save the file…");
    let picture = fs::read_to_string(&path).unwrap();
    fs::remove_file(path).unwrap();
    picture
}

#[test]
fn the_pencil_marks_that_a_slip_rubs_out_come_back_however_it_goes() {
    let mut window = Window::new();
    window.click("Play").click("Pencil mark").click("Square (0, 3)").click("1").click("6");
    let marked = printed(window.click("Digit").click("Square (0, 2)"));
    let ways: [Gesture; 3] = [
        |window| window.press(Key::Delete),
        |window| window.click("2").press(Key::Delete),
        |window| {
            window.click("Check").shows("1 mistake").click("Hint").shows("Mend").click("Erase it")
        },
    ];
    for erase in ways {
        assert!(printed(erase(window.click("Square (0, 2)").click("1"))) == marked);
    }

    // Forgetting which tool is on must not cost a digit.
    window.click("2").click("Pencil mark").click("4").shows("has a digit").shows("53 cells left");
    window.click("Digit").press(Key::Delete);

    // Another 1 in the row still rules the mark out, across a restart too.
    let with_one = printed(window.click("Square (0, 8)").click("1"));
    window.click("Square (0, 2)").click("1");
    let mut window = window.restart();
    assert!(printed(window.click("Square (0, 2)").press(Key::Delete)) == with_one);
    assert!(printed(window.click("Square (0, 8)").press(Key::Delete)) == marked);
    window.click("1").click("Square (0, 3)").press(Key::Delete).click("Square (0, 8)");
    assert!(printed(window.press(Key::Delete)) == printed(Window::new().click("Play")));
}
