//! The rail, the top row, the status line, the list of solutions, and motion.

use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use super::key_owners::endless_count;
use crate::support::*;

fn focused(window: &Window) -> String {
    let focus = window.harness.ctx.memory(egui::Memory::focused).map(|id| id.accesskit_id());
    let mut nodes = window.harness.root().children_recursive().map(|node| node.accesskit_node());
    let node = nodes.find(|node| Some(node.locate().0) == focus);
    node.and_then(|node| node.label()).unwrap_or_default()
}

#[test]
fn the_first_screen_speaks_of_no_index_node_or_tree() {
    let mut window = Window::new();
    window.shows("Exactly one solution").lacks("ind").lacks("node").lacks("tree");
    window.click("For the course").shows("index 0. It is in box 0").shows("tree’s height");
}

#[test]
fn the_rail_marks_a_tab_for_as_long_as_it_searches() {
    let is_marked = |window: &Window| {
        window
            .harness
            .get_by_label("Queens")
            .accesskit_node()
            .description()
            .is_some_and(|it| it.contains("Searching"))
    };
    let mut window = endless_count();
    assert!(is_marked(window.click("Sudoku")));
    window.click("Queens").click("Stop").click("Sudoku").wait_until(|window| !is_marked(window));
}

#[test]
fn tab_follows_the_reading_order() {
    let mut window = Window::new();
    let order = Vec::from_iter((0..34).map(|_| focused(window.press(Key::Tab))));
    let landmarks = [
        "Sudoku",
        "Games",
        "File",
        "Help",
        "Set up",
        "Compare",
        "New",
        "EN",
        "Empty grid",
        "9×9",
        "Board",
        "Solve",
        "Fast solver",
    ];
    let seen = Vec::from_iter(order.iter().filter(|name| landmarks.contains(&name.as_str())));
    assert_eq!(seen, landmarks, "{order:?}");
    assert_eq!(focused(window.press(Key::Escape).press(Key::F8)), "Solve");
}

#[test]
fn f10_opens_the_menus_and_the_arrows_go_into_them() {
    let mut window = Window::new();
    window.press(Key::F10).shows("Recently replaced").press(Key::F10).lacks("Recently replaced");
    assert_eq!(focused(window.press(Key::F10).press(Key::ArrowDown)), "New");
    assert_eq!(focused(window.press(Key::ArrowRight).press(Key::ArrowDown)), "Copy");
    assert_eq!(focused(window.press(Key::ArrowDown).press(Key::ArrowRight)), "One line");
    assert!(focused(window.press(Key::ArrowLeft)).starts_with("Copy as"));
    window.press(Key::ArrowLeft).press(Key::ArrowDown).press(Key::Enter);
    assert_eq!(window.copy(), ".".repeat(81));
}

#[test]
fn a_choice_made_by_keys_leaves_the_keyboard_on_its_menu() {
    let mut window = Window::new();
    window
        .focus("One solution")
        .press(Key::Enter)
        .press(Key::ArrowDown)
        .press(Key::ArrowDown)
        .press(Key::Enter);
    assert_eq!(focused(&window), "All solutions");
}

#[test]
fn no_control_moves_when_a_result_a_notice_or_a_choice_comes() {
    let mut window = Window::new();
    let places = |window: &Window| {
        ["Board", "Examples", "7", "Title and note"].map(|name| window.rect_of(name))
    };
    let before = places(window.shows("Exactly one solution"));
    assert_eq!(places(window.click("Solve").shows("Solved")), before);
    assert_eq!(
        places(
            window
                .click("Move on after each digit")
                .click("Fast solver")
                .click("Fewest candidates")
        ),
        before
    );
    assert_eq!(places(window.paste(hard_grid("norvig_impossible")).shows("framed given")), before);
    assert_eq!(places(window.paste("no grid").shows("no Sudoku grid")), before);
    assert!(!window.rect_of("Close").intersects(window.rect_of("Board")));
}

#[test]
fn a_list_lands_on_its_first_solution() {
    let mut window = Window::new();
    for (tab, first) in [("Tuples", "1 1 1"), ("Permutations", "1 2 3 4"), ("Words", "abbé")] {
        assert_eq!(window.click(tab).click("Solve").shows("Solved").copy(), first);
    }
}

#[test]
fn the_92_queens_are_paged_by_keys_and_picked_from_the_list() {
    let mut window = Window::new();
    window
        .click("Queens")
        .click("One solution")
        .click("All solutions")
        .click("Solve")
        .shows("of 92");
    assert_eq!(window.press(Key::PageDown).copy(), "0 5 7 2 6 3 1 4");
    assert_eq!(window.press(Key::End).press(Key::PageDown).copy(), "7 3 0 2 5 1 6 4");
    assert_eq!(window.press(Key::Home).click("0 6 3 5 7 1 4 2").copy(), "0 6 3 5 7 1 4 2");
    // Someone points at the board, twice.
    window
        .click("Square (3, 3)")
        .click("Square (5, 4)")
        .lacks("of 92")
        .control(Key::Z)
        .lacks("of 92");
    assert_eq!(window.control(Key::Z).shows("of 92").copy(), "0 6 3 5 7 1 4 2");
}

#[test]
fn the_knight_is_dragged_or_typed_and_a_square_board_has_one_size() {
    let mut window = Window::new();
    assert!(
        window.click("Knight").drag("Square (7, 0)", "Square (2, 3)").copy().contains("(2, 3)")
    );
    assert!(window.fill("Row of the start", "5").copy().contains("(5, 3)"));
    assert!(window.fill("Rows", "30").copy().contains("columns: 30"));
    let apart = window.click("Change rows and columns apart").fill("Columns", "9").copy();
    assert!(apart.contains("rows: 30") && apart.contains("columns: 9"));
}

#[test]
fn a_replay_counts_its_moves_and_ends_at_rest() {
    let mut window = Window::new();
    window
        .click("Hanoi")
        .click("Solve")
        .shows("Move 7 of 7")
        .click("Previous move")
        .shows("Move 6 of 7");
    window
        .press(Key::Home)
        .press(Key::PageDown)
        .shows("Move 1 of 7")
        .click("Replay")
        .shows("Move 7 of 7")
        .lacks("Pause")
        .harness
        .run();
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn a_piece_moves_for_a_few_frames_unless_motion_is_off() {
    let frames_after_a_move = |window: &mut Window| {
        window.harness.run();
        let mut time = window.harness.ctx.input(|input| input.time) + 1.0;
        window.harness.key_press(Key::ArrowLeft);
        let is_moving = |_: &u8| {
            time += 0.02;
            window.harness.input_mut().time = Some(time);
            window.step();
            window.harness.ctx.has_requested_repaint()
        };
        (0..100).take_while(is_moving).count()
    };
    let mut window = Window::new();
    window.click("Hanoi").click("Play").harness.remove_cursor();
    assert!((8..20).contains(&frames_after_a_move(&mut window)));
    window.click("View").click("Animate the pieces").harness.remove_cursor();
    assert!(frames_after_a_move(&mut window) < 4);
}

#[test]
fn a_presentation_has_a_larger_board_and_all_that_a_lesson_needs() {
    let mut window = Window::new();
    window.resize(1280.0, 720.0);
    let height_on_screen = |window: &Window| {
        window.rect_of("Board").height() / window.harness.ctx.content_rect().height()
    };
    let before = height_on_screen(&window);
    assert!(height_on_screen(window.press(Key::F5)) > 1.05 * before);
    window.shows("Undo").shows("Erase").shows("Fast solver").shows("Knight").shows("Practise");
    window.control(Key::PageDown).control(Key::PageDown).shows("Replay");
    window.control(Key::PageDown).shows("Next solution").press(Key::F3).shows("Every value");
}
