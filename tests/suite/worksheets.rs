//! What a worksheet and its key hold, read from their pages.

use std::collections::BTreeSet;

use ariane::cancel;
use ariane::export::worksheet::{Choices, Exercise as Task, Handout, Part, Worksheet};
use ariane::export::{Format, Page, Paper, Print};
use ariane::i18n::{Language, Localizer};
use ariane::model::{Algorithm, Difficulty, Problem, ProblemInfo};
use ariane::problems::games::{GameTree, Match};
use ariane::problems::hanoi::Hanoi;
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::words::Words;
use ariane::scene::{Shape, Theme};
use ariane::search::Goal;
use ariane::watch::Dialect;
use emath::{Align2, Pos2, Rect, vec2};

use crate::support::*;

fn print() -> Print {
    Print {
        title: String::new(),
        format: Format::Pdf,
        paper: Paper::A4,
        is_black_and_white: false,
        localizer: Localizer::default(),
    }
}

fn worksheet<P: Problem>(board: P, tasks: &[Task]) -> Worksheet {
    let choices = Choices {
        exercises: Some(tasks.iter().copied().collect()),
        calls: None,
        dialect: Dialect::Pseudocode,
        has_variants: false,
        is_double_sided: false,
        seed: 1,
        difficulty: Difficulty::Easy,
        puzzles: None,
    };
    let algorithm = ProblemInfo::of::<P>().first_course_algorithm();
    Worksheet { board: board.into(), algorithm, goal: P::GOAL, note: String::new(), choices }
}

fn made(worksheet: &Worksheet) -> Handout {
    worksheet.make(&print(), &cancel::never).unwrap()
}

/// In the order in which it is written, with a space between one text and the next.
fn text_of(pages: &[Page]) -> String {
    let texts = pages.iter().flat_map(|page| &page.shapes).filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.trim().replace('\u{a0}', " ")),
        _ => None,
    });
    Vec::from_iter(texts).join(" ")
}

#[track_caller]
fn assert_holds(pages: &[Page], parts: &[&str]) {
    let text = text_of(pages);
    for part in parts {
        assert!(text.contains(part), "“{part}” is not in: {text}");
    }
}

#[test]
fn the_key_of_four_queens_has_every_call_and_ends_with_the_solutions() {
    let queens = worksheet(board::<Queens>("--size 4"), &[Task::Trace, Task::Counts]);
    let Handout { sheet, key, .. } = made(&Worksheet { goal: Goal::All, ..queens });
    assert_holds(
        &key,
        &[
            "9 place(4) (3, 2) 1",
            "17 place(2) (1, 1) 0",
            "included? 17",
            "(dead ends)? 4",
            "choice? 44",
        ],
    );
    assert!(text_of(&key).ends_with("[1, 3, 0, 2] [2, 0, 3, 1] Queens · Answer key · page 1 of 1"));
    // Only the first two rows are given, and the number of rows is not that of the calls.
    assert_holds(&sheet, &["2 place(1) (0, 0) 3 4 5", "18 19 20"]);
}

#[test]
fn the_key_of_hanoi_has_all_seven_moves() {
    let key = made(&worksheet(board::<Hanoi>("--size 3"), &[Task::Trace])).key;
    assert_holds(
        &key,
        &["7 hanoi(1, 0, 1, 2) 0→2 7", "0 -> 2 0 -> 1 2 -> 1 0 -> 2 1 -> 0 1 -> 2 0 -> 2"],
    );
}

#[test]
fn a_sheet_gives_the_words_and_the_order_of_the_jumps() {
    let words = worksheet(board::<Words>(&format!("--tree {FRENCH_TREE}")), &[Task::Trace]);
    assert_holds(&made(&words).sheet, &["abbé, abcès"]);
    let knight = worksheet(board::<Knight>("--size 3x4"), &[Task::Trace]);
    assert_holds(
        &made(&knight).sheet,
        &["(−1, −2), (−2, −1), (−2, 1), (−1, 2), (1, 2), (2, 1), (2, −1), (1, −2)"],
    );
}

#[test]
fn a_long_search_says_where_to_stop_and_its_key_still_has_the_solution() {
    let mut sudoku = worksheet(grid(GRID_A), &[Task::Trace]);
    let Handout { sheet, key, .. } = made(&sudoku);
    assert_holds(&sheet, &["Stop just before call 21 begins."]);
    assert_holds(&key, &["(0, 6) ← 3 under way", "1,243 calls", "7 9 2 6 4 8 5 3 1 5 6 4"]);
    sudoku.choices.calls = Some(100);
    let Handout { sheet, key, .. } = made(&sudoku);
    assert_holds(&sheet, &["before call 101 begins", "99 100"]);
    assert_holds(&key, &["100 solve("]);
}

#[test]
fn a_tree_to_draw_gives_nothing_of_its_shape_away() {
    let shapes = |goal| {
        let queens = worksheet(board::<Queens>("--size 4"), &[Task::Tree]);
        let shapes = made(&Worksheet { goal, ..queens }).sheet.remove(0).shapes;
        shapes.iter().filter(|shape| !matches!(shape, Shape::Text { .. })).count()
    };
    // One tree has 9 nodes, and the other 17.
    assert_eq!(shapes(Goal::First), shapes(Goal::All));
}

#[test]
fn a_minimax_tree_has_only_its_leaves_and_its_key_counts_the_cuts() {
    let tree = board::<Match<GameTree>>("--tree [[33,12,80],[2,4,6],[14,5,2]]");
    let Handout { sheet, key, .. } = made(&worksheet(tree, &[Task::Minimax]));
    assert_eq!(text_of(&sheet).matches("12").count(), 1);
    assert_holds(&key, &["of the root? 12", "included? 13", "alpha-beta visit? 10"]);
}

#[test]
fn a_listing_to_complete_leaves_out_what_its_key_gives() {
    let mut queens = worksheet(board::<Queens>("--size 4"), &[Task::Listing]);
    queens.choices.dialect = Dialect::Python;
    let Handout { sheet, key, .. } = made(&queens);
    for line in ["if i == n:", "place(i + 1)"] {
        assert!(!text_of(&sheet).contains(line) && text_of(&key).contains(line), "{line}");
    }
}

#[test]
fn variants_have_other_answers_and_a_seed_gives_them_again() {
    let keys = |seed| {
        let mut sudoku = worksheet(grid(GRID_A), &[Task::Trace]);
        sudoku.choices =
            Choices { has_variants: true, is_double_sided: false, seed, ..sudoku.choices };
        let key = text_of(&made(&sudoku).key);
        Vec::from_iter(key.split("Trace the calls").skip(1).map(|part| part[..300].to_owned()))
    };
    let [first, again, other] = [7, 7, 8].map(keys);
    assert_eq!(first, again);
    assert_eq!(first[0], other[0]);
    assert_eq!(BTreeSet::from([&first[0], &first[1], &other[1]]).len(), 3);
}

#[test]
fn the_other_variant_of_a_game_tree_has_another_value_and_something_to_cut() {
    for seed in 0..10 {
        let tree = board::<Match<GameTree>>("--tree [[3,12,8],[2,4,6],[14,5,2]]");
        let mut tree = worksheet(tree, &[Task::Minimax]);
        tree.choices = Choices { has_variants: true, is_double_sided: false, seed, ..tree.choices };
        let key = text_of(&made(&tree).key[1..]);
        assert!(!key.contains("root? 3 ") && !key.contains("alpha-beta visit? 13"), "{key}");
    }
}

#[test]
fn the_counts_of_queens_cannot_be_copied_from_the_other_variant() {
    for (size, seed) in [4, 5, 6].into_iter().flat_map(|size| (0..6).map(move |seed| (size, seed)))
    {
        let mut queens = worksheet(board::<Queens>(&format!("--size {size}")), &[Task::Counts]);
        queens.choices =
            Choices { has_variants: true, is_double_sided: false, seed, ..queens.choices };
        let key = text_of(&made(&queens).key);
        for question in ["first included? ", "refuse a choice? "] {
            let answers = key.split(question).skip(1).map(|rest| rest.split(' ').next());
            let answers = Vec::from_iter(answers);
            assert!(answers.len() < 2 || answers[0] != answers[1], "{key}");
        }
        assert!(key.contains("Variant B"));
    }
}

/// The key of each variant.
fn keys_of(mut worksheet: Worksheet, seed: u64) -> [String; 2] {
    worksheet.choices =
        Choices { has_variants: true, is_double_sided: false, seed, ..worksheet.choices };
    let key = text_of(&made(&worksheet).key);
    let (first, second) = key.split_once("Variant B").unwrap();
    [first, second].map(str::to_owned)
}

#[test]
fn both_variants_of_a_long_search_stop_at_the_same_call() {
    for seed in [1, 5, 9] {
        for key in keys_of(worksheet(Queens::default(), &[Task::Trace]), seed) {
            assert!(key.contains(" 20 place(") && !key.contains(" 21 place("), "{key}");
        }
    }
}

#[test]
fn the_variants_of_four_queens_have_different_solutions() {
    for seed in [627_379, 1, 2, 3] {
        let queens = worksheet(board::<Queens>("--size 4"), &[Task::Trace]);
        let [first, second] = keys_of(Worksheet { goal: Goal::First, ..queens }, seed);
        assert!(first.contains("[1, 3, 0, 2]") && second.contains("[2, 0, 3, 1]"), "{second}");
    }
}

fn alpha_beta(tasks: &[Task]) -> Worksheet {
    let tree = worksheet(board::<Match<GameTree>>("--tree [[3,12,8],[2,4,6],[14,5,2]]"), tasks);
    Worksheet { algorithm: tree.board.problem().algorithm("alphabeta").unwrap(), ..tree }
}

#[test]
fn the_variants_of_a_game_tree_are_cut_in_different_places() {
    for seed in 0..6 {
        let levels = keys_of(alpha_beta(&[Task::Trace]), seed)
            .map(|key| String::from_iter(key.split("minimax(").skip(1).map(|call| &call[..1])));
        assert_ne!(levels[0], levels[1]);
    }
}

#[test]
fn the_trace_of_alpha_beta_has_the_window_of_each_call() {
    let key = made(&alpha_beta(&[Task::Trace])).key;
    assert_holds(&key, &["1 minimax(0, MAX, −∞, +∞)", "6 minimax(1, MIN, 3, +∞)"]);
}

#[test]
fn the_line_that_is_left_out_for_the_cut_is_its_test_in_every_dialect() {
    for (dialect, test) in Dialect::ALL.into_iter().zip(["α ≥ β:", "alpha >= beta", "a >= b"]) {
        let mut tree = alpha_beta(&[Task::Listing]);
        tree.choices.dialect = dialect;
        let Handout { sheet, key, .. } = made(&tree);
        assert_holds(&key, &[test]);
        assert!(!text_of(&sheet).contains(test), "{dialect:?}");
    }
}

/// Makes every exercise that a board allows, with long texts, on the shorter paper.
struct EveryExercise;

impl Exercise for EveryExercise {
    fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
        let print = Print {
            title: "Un titre vraiment très long ".repeat(7),
            paper: Paper::Letter,
            is_black_and_white: true,
            localizer: Localizer { language: Language::French, ..Localizer::default() },
            ..print()
        };
        for dialect in Dialect::ALL {
            let mut worksheet = worksheet(board.clone(), &Task::ALL);
            worksheet.algorithm = algorithm.info();
            worksheet.note = format!("{} {}", "Une consigne. ".repeat(30), "W".repeat(90));
            worksheet.choices.dialect = dialect;
            let Handout { sheet, key, .. } = worksheet.make(&print, &cancel::never).unwrap();
            let context = format!("{} {} {dialect:?}", P::NAME, algorithm.name);
            for page in sheet.iter().chain(&key) {
                assert_eq!(page.size, vec2(612.0, 792.0));
                assert_is_legible_in_grey(page, &context);
            }
        }
    }
}

fn assert_is_legible_in_grey(page: &Page, context: &str) {
    /// What a photocopier does not reach, in points.
    const EDGE: f32 = 20.0;
    let printable = Rect::from_min_size(Pos2::ZERO, page.size).shrink(EDGE);
    for shape in &page.shapes {
        let ink = match shape {
            Shape::Text { at, text, lettering } => {
                let size = vec2(lettering.width(text), lettering.size);
                let place = Align2([lettering.align, emath::Align::Center]).anchor_size(*at, size);
                assert!(printable.contains_rect(place), "{context}: “{text}” is at {place:?}");
                Some(lettering.ink)
            }
            Shape::Box { fill, .. } | Shape::Circle { fill, .. } => *fill,
            Shape::Polygon { fill, .. } => Some(*fill),
            Shape::Line { pen, .. } => Some(pen.ink),
        };
        let [red, green, blue, _] = ink.map_or([0; 4], |ink| ink.rgba(Theme::Light));
        assert!(red == green && green == blue, "{context}: {shape:?}");
    }
}

#[test]
fn every_sheet_stays_on_its_pages_and_can_be_had_in_black_and_white() {
    exercise_all(&mut EveryExercise);
}

#[test]
fn a_sheet_only_asks_what_can_be_done_by_hand() {
    let mut sudoku = worksheet(grid(GRID_A), &[Task::Boards, Task::Counts]);
    let Handout { sheet, plan, .. } = made(&sudoku);
    assert!(plan.obstacles.contains_key(&Task::Boards));
    assert!(!text_of(&sheet).contains("refuse a choice"), "{}", text_of(&sheet));
    sudoku.choices.calls = Some(5);
    let Handout { sheet, plan, .. } = made(&sudoku);
    assert!(plan.exercises.contains(&Task::Boards));
    assert_holds(&sheet, &["refuse a choice"]);
}

#[test]
fn on_double_sided_paper_each_variant_and_each_key_starts_on_a_fresh_sheet() {
    let mut hanoi = worksheet(board::<Hanoi>("--size 2"), &[Task::Counts]);
    hanoi.choices.has_variants = true;
    hanoi.choices.is_double_sided = true;
    let pages = made(&hanoi).into_pages(Part::Both);
    let is_blank = Vec::from_iter(pages.iter().map(|page| page.shapes.is_empty()));
    assert_eq!(is_blank, [false, true].repeat(4));
}

#[test]
fn variant_b_of_the_queens_has_no_code_for_fixed_queens() {
    for dialect in [Dialect::Python, Dialect::OCaml] {
        let mut queens = worksheet(board::<Queens>("--size 4"), &[Task::Trace]);
        queens.choices.has_variants = true;
        queens.choices.dialect = dialect;
        let Handout { sheet, key, .. } = made(&queens);
        assert!(text_of(&sheet).contains("blocked") && !text_of(&sheet).contains("fixed"));
        assert!(!text_of(&key).contains("Python"));
    }
}

#[test]
fn the_tree_of_a_key_names_a_queen_as_its_table_does() {
    let key = made(&worksheet(board::<Queens>("--size 4"), &[Task::Trace, Task::Tree])).key;
    assert_holds(&key, &["9 place(4) (3, 2)", "(3,2) 9"]);
}
