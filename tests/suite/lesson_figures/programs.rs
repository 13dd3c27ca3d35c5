//! The figures of the lessons that show programs, held to their recordings.

use ariane::i18n::Language;
use ariane::lesson::{LessonScene, SHOWS_BUG, SceneBoard, ViewState};
use ariane::program::examples::{Bug, Example};
use ariane::program::stored::StoredProgram;
use ariane::program::{Analysis, Call, Standing};

use super::{Figures, stated};
use crate::programs::example;
use crate::support::english;

fn example_of(scene: &LessonScene) -> &'static Example {
    match scene.screen.board {
        SceneBoard::Program { shown: StoredProgram::Example(example), .. } => example,
        _ => panic!("{}", *scene.text),
    }
}

fn run_of(scene: &LessonScene) -> Analysis {
    example(example_of(scene).name, Language::English)
}

/// The numbers that a call gets, and those that it returns.
#[derive(Clone)]
struct Seen {
    arguments: Vec<u64>,
    result: Vec<u64>,
    is_leaf: bool,
}

fn calls_of(scene: &LessonScene) -> Vec<Seen> {
    let seen = |call: Call| Seen {
        arguments: stated(&call.heading()),
        result: call.returned().map_or(Vec::new(), |it| stated(&it.text(99))),
        is_leaf: call.is_leaf(),
    };
    run_of(scene).tree.unwrap().calls().map(seen).collect()
}

/// The call that has begun last when the question is asked.
fn asked_at(scene: &LessonScene) -> Seen {
    let (ViewState::Watch(at) | ViewState::Practise(at)) = &scene.screen.view else { panic!() };
    calls_of(scene).remove(at.node as usize - 1)
}

fn count<T>(items: impl IntoIterator<Item = T>) -> u64 {
    items.into_iter().count() as u64
}

pub fn stack(scenes: &[LessonScene]) -> Figures {
    let factorial = calls_of(&scenes[1]);
    let [first, second, .., base] = &factorial[..] else { panic!() };
    let every_n = Vec::from_iter(factorial.iter().map(|call| call.arguments[0]));
    let [whole, larger, smaller] = [0, 1, 10].map(|index| calls_of(&scenes[4]).remove(index));
    assert_eq!(asked_at(&scenes[5]).arguments, smaller.arguments);
    assert_eq!(stated(&run_of(&scenes[3]).recording.output), [3, 2, 1, 1, 2, 3]);
    vec![
        [every_n, first.result.clone(), second.result.clone()].concat(),
        vec![count(&factorial), base.arguments[0]],
        vec![base.result[0], first.arguments[0], second.result[0]],
        stated(&run_of(&scenes[3]).recording.output),
        vec![whole.arguments[0], larger.arguments[0], larger.result[0], smaller.arguments[0]],
        vec![smaller.arguments[0], smaller.result[0], whole.arguments[0], larger.result[0]],
        vec![1, first.arguments[0], base.arguments[0]],
        vec![],
    ]
}

pub fn divide(scenes: &[LessonScene]) -> Figures {
    let questions = u64::from(1000_u32.next_power_of_two().ilog2());
    let items = 1 << questions;
    let search = calls_of(&scenes[1]);
    let list = stated(run_of(&scenes[1]).source.line(1));
    let [sought, low, high] = search[0].arguments[..] else { panic!() };
    assert_eq!(search.len(), 3);
    let power = calls_of(&scenes[4]);
    let exponents = Vec::from_iter(power.iter().map(|call| call.arguments[1]));
    let sort = calls_of(&scenes[6]);
    let (left, right) = (sort[1].result.clone(), sort[4].result.clone());
    // Each item is placed by one comparison, but for those that come after the last of the left.
    let comparisons = count(&left) + count(right.iter().filter(|&it| Some(it) < left.last()));
    vec![
        vec![1, 1000, questions, 2, items],
        vec![sought, list[(low + high) as usize / 2]],
        vec![sought, search[0].result[0]],
        [&exponents[..3], &[exponents[0] - 1]].concat(),
        exponents,
        power.iter().map(|call| call.result[0]).collect(),
        left.clone(),
        [left, right, vec![comparisons]].concat(),
        vec![2, questions, items, items * (items - 1) / 2],
    ]
}

pub fn trees(scenes: &[LessonScene]) -> Figures {
    let height = calls_of(&scenes[1]);
    let empty = count(height.iter().filter(|call| call.is_leaf));
    let [root, left, leaf] = [0, 1, 2].map(|index| &height[index]);
    let sibling = &height[5];
    let search = calls_of(&scenes[5]);
    vec![
        vec![leaf.result[0], height[3].result[0]],
        vec![leaf.arguments[0], leaf.result[0]],
        vec![left.arguments[0], leaf.result[0], sibling.result[0], left.result[0]],
        vec![count(&height) - empty, root.result[0], count(&height), empty],
        stated(&run_of(&scenes[4]).recording.output),
        search.into_iter().flat_map(|call| call.arguments).collect(),
        vec![(1 << 10) - 1, 10, 2, 1],
    ]
}

pub fn fractals(scenes: &[LessonScene]) -> Figures {
    let koch = calls_of(&scenes[1]);
    let [steps, whole] = koch[0].arguments[..] else { panic!() };
    let strokes = Vec::from_iter(koch.iter().filter(|call| call.is_leaf));
    let [base, length, ..] = strokes[0].arguments[..] else { panic!() };
    let before_first_stroke = count(koch.iter().take_while(|call| !call.is_leaf));
    let twig = calls_of(&scenes[4]);
    vec![
        vec![4, steps, count(&strokes)],
        vec![base, whole, whole / length, length, before_first_stroke],
        vec![koch[22].arguments[0], count(&strokes) / 4],
        vec![4, steps, whole, count(&strokes) * length],
        vec![count(&twig), count(twig.iter().filter(|call| call.is_leaf))],
        vec![],
        vec![],
        vec![steps, whole, 360 / 3],
    ]
}

pub fn memoisation(scenes: &[LessonScene]) -> Figures {
    fn plain_calls(n: u64) -> u64 {
        if n < 2 { 1 } else { 1 + plain_calls(n - 1) + plain_calls(n - 2) }
    }
    let memo_calls = |n: u64| 2 * n - 1;
    let [plain, memo] = [1, 2].map(|index| calls_of(&scenes[index]));
    let n = plain[0].arguments[0];
    assert_eq!([count(&plain), count(&memo)], [plain_calls(n), memo_calls(n)]);
    let saved = &calls_of(&scenes[7])[9];
    assert!(saved.is_leaf && asked_at(&scenes[7]).arguments[0] == 1);
    vec![
        [vec![0, n - 1], plain.iter().map(|call| call.result[0]).collect()].concat(),
        vec![2, count(plain.iter().filter(|call| call.arguments == [2])), count(&plain)],
        vec![memo[3].arguments[0], n],
        vec![memo[2].arguments[0], memo[2].result[0]],
        vec![memo[2].arguments[0], memo[1].arguments[0], memo[7].arguments[0]],
        vec![count(&plain), count(&memo), n + 1, plain_calls(n + 1), memo_calls(n + 1)],
        vec![30, plain_calls(30), memo_calls(30), 2, 1],
        vec![asked_at(&scenes[7]).arguments[0], saved.result[0]],
        vec![],
    ]
}

pub fn bugs(scenes: &[LessonScene]) -> Figures {
    const EMPTY_CELL: u64 = 0;
    let [right, queens, sudoku, permutations, mended] =
        [0, 1, 4, 6, 8].map(|it| run_of(&scenes[it]));
    let printed =
        |analysis: &Analysis| Vec::from_iter(analysis.recording.output.lines().map(stated));
    let bad_call = |analysis: &Analysis| u64::from(analysis.verdict().bad_call().unwrap());
    let line_with = |analysis: &Analysis, code: &str| {
        analysis.source.lines().iter().position(|line| line.contains(code)).unwrap() as u64 + 1
    };
    let harm = stated(&english(queens.verdict().detail.as_ref().unwrap()));
    let first_kept = permutations.tree.as_ref().unwrap().call(bad_call(&permutations) as u32 - 1);
    let kept = stated(&first_kept.arguments().next().unwrap().1.text(20));
    let empty_lists = permutations.recording.output.matches("[]").count() as u64;
    assert_eq!(sudoku.recording.output, "no solution\n");
    assert_eq!(mended.verdict().standing, Standing::Ok);
    for scene in [3, 5, 7].map(|index| &scenes[index]) {
        let shown = example_of(scene);
        let Bug { line, function: [first, last], .. } = shown.bug.unwrap();
        assert!(stated(&scene.answer.text).contains(&line.into()));
        assert!(scene.answer.screen.as_ref().unwrap().options.contains(&SHOWS_BUG.into()));
        for source in Language::ALL.map(|language| shown.source(language)) {
            let function = &source.lines()[first as usize - 1..=last as usize];
            assert!(function[0].starts_with("def ") && (first..=last).contains(&line));
            assert_eq!(function.iter().position(String::is_empty), Some(function.len() - 1));
        }
    }
    vec![
        [vec![printed(&right)[0].len() as u64], printed(&right)[0].clone()].concat(),
        [vec![printed(&queens).len() as u64], printed(&queens)[1].clone(), harm].concat(),
        vec![bad_call(&queens) - 1, bad_call(&queens)],
        vec![line_with(&queens, "== i - k")],
        vec![bad_call(&sudoku), bad_call(&sudoku) + 1],
        vec![EMPTY_CELL, line_with(&sudoku, "  if fill():") + 1],
        [vec![bad_call(&permutations), empty_lists], kept].concat(),
        vec![line_with(&permutations, "permutations.append(t)")],
        vec![line_with(&mended, "append(t[:])"), printed(&mended)[0].len() as u64 / 3],
    ]
}
