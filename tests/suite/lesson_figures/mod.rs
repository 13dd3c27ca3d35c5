//! Every figure that a built-in lesson states, held to the engine on that scene's own board.
//!
//! Each function lists the figures of each scene. A number in a scene's text that is not in its
//! list fails the test, and so does one of the list that the text lacks.

mod programs;

use std::collections::BTreeSet;

use ariane::cancel;
use ariane::i18n::Language;
use ariane::lesson::{LessonScene, SceneBoard, Screen, ViewState, built_in};
use ariane::problems::sequences::Permutations;
use ariane::search::Goal;
use serde_json::Value;

use self::programs::{bugs, divide, fractals, memoisation, stack, trees};
use crate::command_line::{answer, run_on};
use crate::support::{GRID_A, playback};

/// The search takes minutes in a test, so it has a test of its own.
const NODES_FROM_THE_SLOW_START: u64 = 503_105_547;

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_else(|| panic!("{value} is no whole number"))
}

fn length(value: &Value) -> u64 {
    value.as_array().unwrap().len() as u64
}

fn numbers(value: &Value) -> Vec<u64> {
    value.as_array().unwrap().iter().map(number).collect()
}

/// The numbers that are written in digits, whatever parts their thousands.
fn stated(text: &str) -> Vec<u64> {
    let symbols = Vec::from_iter(text.chars());
    let is_digit = |index: usize| symbols.get(index).is_some_and(char::is_ascii_digit);
    let parts_thousands = |index: usize| {
        matches!(symbols[index], ',' | '\u{a0}')
            && is_digit(index.wrapping_sub(1))
            && (1..=3).all(|ahead| is_digit(index + ahead))
    };
    let kept = (0..symbols.len()).filter(|&index| !parts_thousands(index));
    let text = String::from_iter(kept.map(|index| symbols[index]));
    text.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse).collect()
}

fn board_of(screen: &Screen) -> String {
    let SceneBoard::Problem(board) = &screen.board else { panic!("this scene has no board") };
    board.to_ron()
}

fn run_on_board(screen: &Screen, command: &str, flags: &str) -> Vec<Value> {
    let file = format!("(version: 1, board: {})", board_of(screen));
    run_on(&format!("{command} - {flags} --json"), file.as_bytes()).json()
}

fn search(screen: &Screen, algorithm: &str, goal: &str) -> Value {
    run_on_board(screen, "solve", &format!("--algorithm {algorithm} --goal {goal}")).remove(0)
}

fn first(scene: &LessonScene, algorithm: &str) -> Value {
    search(&scene.screen, algorithm, "first")
}

fn all(scene: &LessonScene, algorithm: &str) -> Value {
    search(&scene.screen, algorithm, "all")
}

fn nodes(search: Value) -> u64 {
    number(&search["nodes"])
}

/// The steps that the class sees between a question and its answer, with the one of the question.
fn walk(scene: &LessonScene) -> Vec<Value> {
    let ViewState::Watch(watch) = &scene.screen.view else { panic!("{}", *scene.text) };
    let goal = if watch.goal == Goal::First { "first" } else { "all" };
    let flags = format!("--algorithm {} --goal {goal} --steps 200", watch.algorithm);
    let steps = run_on_board(&scene.screen, "trace", &flags);
    let walk = scene.possible_walk().unwrap();
    let [from, to] = [walk.from, walk.to].map(|moment| {
        steps.iter().position(|step| step["nodes"] == moment.node).unwrap() + moment.steps as usize
    });
    steps[from..=to].to_vec()
}

fn count_in_walk(scene: &LessonScene, event: &str) -> u64 {
    walk(scene)[1..].iter().filter(|step| step["event"] == event).count() as u64
}

fn last_of_walk(scene: &LessonScene) -> Value {
    walk(scene).pop().unwrap()
}

/// The first number in the sentence that tells a step.
fn told(step: &Value, position: usize) -> u64 {
    stated(step["text"].as_str().unwrap())[position]
}

type Figures = Vec<Vec<u64>>;

fn hanoi(scenes: &[LessonScene]) -> Figures {
    const SECONDS_IN_A_YEAR: f64 = 365.25 * 24.0 * 3600.0;
    let moves = |index: usize| number(&first(&scenes[index], "fast")["moves"]);
    let discs = |index: usize| u64::from(moves(index).count_ones());
    let base_case = last_of_walk(&scenes[3]);
    let next_move = last_of_walk(&scenes[4]);
    assert!(base_case["event"] == "move" && next_move["text"].as_str().unwrap().contains("peg 1"));
    assert_eq!(nodes(first(&scenes[6], "plain")), 2_u64.pow(discs(6) as u32) - 1);
    let billions = (moves(7) as f64 / SECONDS_IN_A_YEAR / 1e9).round() as u64;
    vec![
        vec![moves(0)],
        vec![discs(1) - 1],
        vec![],
        vec![number(&base_case["depth"]) + 1],
        vec![told(&next_move, 1)],
        vec![],
        vec![discs(0), moves(0), discs(6), moves(6) - 2 * moves(0), moves(6), 2],
        vec![discs(7), moves(7), billions],
    ]
}

fn permutations(scenes: &[LessonScene]) -> Figures {
    let size = |search: &Value| length(&search["solutions"][0]);
    let count = |search: &Value| number(&search["count"]);
    let comparisons = |algorithm| {
        let playback = playback::<Permutations>("--size 4", algorithm, Goal::All);
        playback.comparisons(u64::MAX, &cancel::never).unwrap().unwrap()
    };
    let tuples = all(&scenes[0], "plain");
    let [printed, next] = [&walk(&scenes[1])[0], &last_of_walk(&scenes[1])];
    assert_eq!(printed["solution"].to_string() + &next["solution"].to_string(), "[1,1,3][1,2,1]");
    assert_eq!(count_in_walk(&scenes[1], "return"), 2);
    let pruned = all(&scenes[5], "scan");
    let refusals = count_in_walk(&scenes[3], "refuse");
    assert_eq!(nodes(all(&scenes[6], "free")), nodes(all(&scenes[6], "scan")));
    let ten = search(&scenes[7].screen, "free", "count");
    vec![
        vec![size(&tuples), number(&tuples["solutions"][0][0]), count(&tuples)],
        [numbers(&printed["solution"]), numbers(&next["solution"])].concat(),
        vec![count_in_walk(&scenes[2], "dead_end"), told(&walk(&scenes[2])[0], 0)],
        [vec![refusals], numbers(&last_of_walk(&scenes[3])["solution"])].concat(),
        vec![count(&all(&scenes[4], "scan"))],
        vec![size(&pruned), nodes(all(&scenes[5], "filter")), count(&pruned), nodes(pruned)],
        vec![nodes(all(&scenes[6], "free")), comparisons("free"), comparisons("scan")],
        vec![size(&first(&scenes[7], "free")), count(&ten)],
    ]
}

fn words(scenes: &[LessonScene]) -> Figures {
    for scene in [&scenes[0], &scenes[5]] {
        for word in all(scene, "prefix")["solutions"].as_array().unwrap() {
            assert!(scene.answer.text.contains(word.as_str().unwrap()), "{word}");
        }
    }
    for step in walk(&scenes[3]).iter().filter(|step| step["event"] == "refuse") {
        let prefix = step["text"].as_str().unwrap().rsplit(['“', '”']).nth(1).unwrap();
        assert!(scenes[3].answer.text.contains(prefix), "{prefix}");
    }
    let anagrams = all(&scenes[5], "prefix");
    let letters = anagrams["solutions"][0].as_str().unwrap().chars().count() as u64;
    let pruned = all(&scenes[4], "prefix");
    vec![
        vec![],
        vec![count_in_walk(&scenes[1], "dead_end")],
        vec![nodes(all(&scenes[2], "filter"))],
        vec![],
        vec![nodes(all(&scenes[4], "filter")), number(&pruned["count"]), nodes(pruned)],
        vec![letters, (1..=letters).product(), number(&anagrams["count"])],
        vec![nodes(all(&scenes[6], "filter")), nodes(all(&scenes[6], "prefix"))],
    ]
}

fn queens(scenes: &[LessonScene]) -> Figures {
    let size = |index: usize| length(&first(&scenes[index], "rows")["solutions"][0]);
    assert_eq!(count_in_walk(&scenes[2], "call"), 0);
    let solved = first(&scenes[4], "rows");
    assert!(scenes[4].answer.text.contains("[1,\u{a0}3,\u{a0}0,\u{a0}2]"));
    assert_eq!(numbers(&solved["solutions"][0]), [1, 3, 0, 2]);
    let four = all(&scenes[5], "rows");
    let levels = Vec::from_iter((0..=size(6)).map(|depth| size(6).pow(depth as u32)));
    let unpruned = nodes(all(&scenes[6], "filter"));
    assert_eq!(levels.iter().sum::<u64>(), unpruned);
    let eight = all(&scenes[7], "rows");
    let placements = size(7).pow(size(7) as u32);
    let until_first = nodes(first(&scenes[7], "rows"));
    vec![
        vec![size(0)],
        vec![count_in_walk(&scenes[1], "refuse")],
        vec![],
        vec![count_in_walk(&scenes[3], "return")],
        [numbers(&solved["solutions"][0]), vec![nodes(solved)]].concat(),
        vec![number(&four["count"]), nodes(four)],
        [levels, vec![unpruned, nodes(all(&scenes[6], "rows"))]].concat(),
        vec![size(7), placements, until_first, number(&eight["count"]), nodes(eight)],
    ]
}

fn knight(scenes: &[LessonScene]) -> Figures {
    let starts_that_succeed = |side: u64, algorithm: &str| {
        let starts = (0..side * side).map(|index| format!("{},{}", index / side, index % side));
        let flags = |start: &String| {
            format!("knight --size {side} --start {start} --algorithm {algorithm}")
        };
        starts.filter(|start| answer(&format!("solve {}", flags(start)))["count"] == 1).count()
            as u64
    };
    let corner = first(&scenes[0], "plain");
    let squares = length(&corner["solutions"][0]);
    assert_eq!(last_of_walk(&scenes[1])["event"], "return");
    let six = first(&scenes[2], "plain");
    assert_eq!(first(&scenes[4], "plain")["outcome"], "impossible");
    let stuck = first(&scenes[8], "greedy");
    assert_eq!(stuck["outcome"], "stuck");
    vec![
        vec![squares, nodes(corner)],
        vec![number(&walk(&scenes[1])[0]["nodes"]), count_in_walk(&scenes[1], "refuse")],
        vec![length(&six["solutions"][0]).isqrt(), nodes(six)],
        vec![NODES_FROM_THE_SLOW_START],
        vec![nodes(first(&scenes[4], "plain"))],
        vec![squares.div_ceil(2), squares / 2],
        vec![starts_that_succeed(squares.isqrt(), "fast")],
        vec![nodes(first(&scenes[7], "greedy"))],
        vec![nodes(stuck), starts_that_succeed(8, "greedy")],
        vec![nodes(first(&scenes[9], "warnsdorff"))],
    ]
}

fn sudoku(scenes: &[LessonScene]) -> Figures {
    let until_first = |index: usize, algorithm| nodes(first(&scenes[index], algorithm));
    let written = walk(&scenes[1]).into_iter().skip(1).filter(|step| step["event"] == "call");
    let backtrack = last_of_walk(&scenes[2]);
    assert_eq!(backtrack["event"], "return");
    let solution = first(&scenes[3], "rows")["solutions"][0].as_str().unwrap().to_owned();
    let first_empty = GRID_A.find('.').unwrap();
    let right = solution[first_empty..=first_empty].parse().unwrap();
    let tried = told(&run_on_board(&scenes[3].screen, "trace", "--steps 2")[1], 0);
    let forced = &run_on_board(&scenes[6].screen, "trace", "--algorithm fewest --steps 2")[1];
    assert!(forced["text"].as_str().unwrap().contains("a single candidate"));
    let steps = run_on_board(&scenes[7].screen, "trace", "--algorithm fewest --steps 9");
    let third_call = steps.iter().find(|step| step["nodes"] == 3).unwrap();
    let smallest_candidate = *stated(third_call["text"].as_str().unwrap()).last().unwrap();
    vec![
        vec![],
        written.map(|step| told(&step, 0)).collect(),
        vec![told(&backtrack, 0)],
        vec![tried, right, until_first(3, "rows")],
        vec![until_first(4, "rows"), until_first(4, "columns")],
        vec![until_first(5, "rows"), until_first(5, "columns")],
        vec![told(forced, 2)],
        vec![smallest_candidate],
        vec![until_first(8, "rows"), until_first(8, "fewest")],
        vec![until_first(9, "propagate")],
    ]
}

fn minimax(scenes: &[LessonScene]) -> Figures {
    let leaves = stated(&board_of(&scenes[1].screen).replace(',', " "));
    let [left, middle, right] = [0, 3, 6].map(|first| &leaves[first..first + 3]);
    let root = first(&scenes[2], "minimax");
    assert_eq!(root["best"], 0);
    assert_eq!(last_of_walk(&scenes[3])["event"], "cut");
    let swapped = scenes[5].answer.screen.as_ref().unwrap();
    let [won, drawn] = [6, 7].map(|index| first(&scenes[index], "alphabeta")["value"].clone());
    assert!(won == 1 && drawn == 0);
    let visited = |index: usize, algorithm| nodes(first(&scenes[index], algorithm));
    vec![
        vec![],
        [left, &[told(&last_of_walk(&scenes[1]), 0)]].concat(),
        vec![number(&root["value"]), right[0]],
        vec![*left.iter().min().unwrap(), middle[0]],
        vec![right[0], right[2], visited(4, "alphabeta"), visited(4, "minimax")],
        vec![right[0], right[2], nodes(search(swapped, "alphabeta", "first"))],
        vec![number(&won), number(&drawn), visited(6, "minimax")],
        vec![visited(7, "minimax"), visited(7, "alphabeta")],
    ]
}

fn check(name: &str, figures_of: fn(&[LessonScene]) -> Figures) {
    for language in Language::ALL {
        let scenes = &built_in::named(name, language).unwrap().lesson.scenes;
        let figures = figures_of(scenes);
        assert_eq!(figures.len(), scenes.len());
        for (scene, figures) in scenes.iter().zip(figures) {
            let text = format!("{} {}", *scene.text, *scene.answer.text);
            assert_eq!(BTreeSet::from_iter(stated(&text)), BTreeSet::from_iter(figures), "{text}");
        }
    }
}

#[test]
fn every_lesson_states_the_engines_figures() {
    let mut names = built_in::all(Language::English).iter().map(|built_in| built_in.name);
    let recursion = [stack, hanoi, divide, trees, fractals, memoisation];
    let backtracking = [permutations, words, queens, knight, sudoku, bugs, minimax];
    for figures_of in recursion.into_iter().chain(backtracking) {
        check(names.next().unwrap(), figures_of);
    }
    assert_eq!(names.next(), None);
}

#[test]
#[ignore = "searches half a billion nodes; .ci/run runs it"]
fn the_knights_slow_start_takes_as_many_nodes_as_its_lesson_says() {
    let [english, french] = Language::ALL
        .map(|language| &built_in::named("knight", language).unwrap().lesson.scenes[3]);
    assert!(english.screen == french.screen);
    assert_eq!(nodes(first(english, "plain")), NODES_FROM_THE_SLOW_START);
}

#[test]
fn figures_are_read_in_both_languages() {
    assert_eq!(
        stated("8,039 and 3, 12; 8\u{a0}039 or 1\u{a0}2\u{a0}1."),
        [8039, 3, 12, 8039, 1, 2, 1]
    );
}
