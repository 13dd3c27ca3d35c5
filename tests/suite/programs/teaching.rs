//! What any program gets: Practise's questions, its tree, and its calls as n grows.

use std::sync::Arc;

use ariane::cancel;
use ariane::engine::Target;
use ariane::i18n::{Language, joined};
use ariane::program::Source;
use ariane::program::examples;
use ariane::program::growth::{Count, GrowingCall, suggested_call};
use ariane::program::replay::Script;
use ariane::program::running::RunOptions;
use ariane::watch::tree::{LegendEntry, TreeOptions};
use ariane::watch::{Question, Seek};

use super::example;
use super::running::{interpreter_of, run_source};
use crate::support::english;

fn questions(name: &str) -> Vec<Question> {
    let script = Script::of(&Arc::new(example(name, Language::English))).unwrap();
    let mut playback = Arc::new(script).playback();
    playback.go(Seek::ToQuestion);
    let next = || {
        let question = playback.question()?;
        playback.go(Seek::NextQuestion);
        Some(question)
    };
    std::iter::from_fn(next).take(400).collect()
}

fn right_answers(question: &Question) -> Vec<String> {
    let right = question.answers.iter().filter(|answer| answer.objection.is_none());
    right.map(|answer| english(&answer.label)).collect()
}

#[test]
fn practise_asks_for_each_call_and_each_result_in_turn() {
    let answers = questions("fibonacci_memo").into_iter().flat_map(|it| right_answers(&it));
    let expected = "calls fib(4), calls fib(3), calls fib(2), calls fib(1), returns 1, \
        calls fib(0), returns 0, returns 1, calls fib(1), returns 1, returns 2, calls fib(2), \
        returns 1, returns 3, calls fib(3), returns 2, returns 5";
    assert_eq!(joined(answers, ", "), expected);
}

#[test]
fn each_question_has_one_right_answer_among_calls_and_results() {
    for example in &examples::ALL {
        let questions = questions(example.name);
        assert!(!questions.is_empty(), "{}", example.name);
        for question in questions {
            assert_eq!(right_answers(&question).len(), 1, "{}: {question:?}", example.name);
            let labels = Vec::from_iter(question.answers.iter().map(|it| english(&it.label)));
            assert!(labels[0].starts_with("calls"), "{labels:?}");
            assert!(labels[labels.len() - 1].starts_with("returns"), "{labels:?}");
        }
    }
}

#[test]
fn the_number_that_grows_is_the_one_that_the_calls_bring_down() {
    for (name, expected) in [
        ("fibonacci", "fib(n)"),
        ("fast_power", "power(2, n)"),
        ("knapsack", "best(0, n)"),
        ("merge_sort", "sort([5, 2, 8, 1, 4])"),
    ] {
        let tree = example(name, Language::English).tree.unwrap();
        assert_eq!(suggested_call(tree.largest_root().unwrap()).replace('\u{a0}', " "), expected);
    }
    for without_n in ["sort([5, 2])", "len(nn)", "n", "(n)", ""] {
        assert!(GrowingCall::parse(without_n).is_err(), "{without_n}");
    }
}

fn calls(name: &str, code: &str, call: &str, n: u16) -> String {
    let (source, call) = (Source::new(name, code), GrowingCall::parse(call).unwrap());
    match call.count(n, "fib", &source, &interpreter_of(&source), &cancel::never) {
        Ok(Count::Calls(calls)) => calls.to_string(),
        Ok(Count::Stopped(reason)) => english(&reason),
        Err(error) => format!("{error:?}"),
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_memo_starts_empty_whatever_the_file_goes_on_to_do() {
    let memo = "known = {0: 0, 1: 1}\ndef fib(n):\n    if n not in known:\n        \
        known[n] = fib(n - 1) + fib(n - 2)\n    return known[n]\n";
    for end in ["", "print(fib(9))", "fib(9)", "x = fib(9)", "for i in range(9): fib(i)"] {
        assert_eq!(calls("a.py", &format!("{memo}{end}"), "fib(n)", 8), "15", "{end}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_count_that_stops_says_why() {
    let fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(3)";
    assert_eq!(calls("a.py", fib, "fib(2 * n)", 3), "25");
    assert!(calls("a.py", fib, "fib(n)", 25).contains("over 30,000 calls for n = 25"));
    assert!(calls("a.py", fib, "fib([n])", 2).contains("TypeError"));
    assert!(calls("a.py", fib, "fibo(n)", 2).contains("growth-no-function"));
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn and_so_does_a_memo_in_ocaml() {
    let memo = "let known = Hashtbl.create 9\nlet rec fib n =\n  if n < 2 then n else\n  \
        match Hashtbl.find_opt known n with Some v -> v | None ->\n  \
        let a = fib (n - 1) in let v = a + fib (n - 2) in Hashtbl.add known n v; v\n";
    for end in ["let () = print_int (fib 9)", "let x = fib 9", ";; fib 9;;"] {
        assert_eq!(calls("a.ml", &format!("{memo}{end}"), "fib n", 8), "15", "{end}");
    }
}

fn script_of(code: &str) -> Arc<Script> {
    let analysis = run_source(Source::new("a.py", code), &RunOptions::default());
    Arc::new(Script::of(&Arc::new(analysis)).unwrap())
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_question_closes_a_long_list_and_says_that_a_cache_hides_calls() {
    let code = "import functools\n@functools.lru_cache(None)\ndef f(n):\n    print(n)\n    \
        return f(n - 1) + [n] if n else list(range(300))\nf(1)";
    let mut playback = script_of(code).playback();
    playback.go(Seek::ToQuestion);
    let prompt = english(&playback.question().unwrap().prompt);
    assert!(prompt.starts_with("f(1) begins") && prompt.contains("the cache answers"), "{prompt}");
    playback.go(Seek::NextQuestion);
    let right = right_answers(&playback.question().unwrap());
    assert_eq!(right, ["returns [0, 1, 2, 3, 4, 5, 6, 7, 8,…]"]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn permutations_that_are_built_on_the_way_back_have_no_dead_ends() {
    let code = "def perms(s):\n    if len(s) <= 1: return [s]\n    out = []\n    \
        for i in range(len(s)):\n        for p in perms(s[:i] + s[i+1:]): out.append(s[i] + p)\n    \
        return out\nprint(perms('abc'))";
    let mut playback = script_of(code).playback();
    playback.go(Seek::To(Target::END));
    let legend = playback.diagram(TreeOptions::default()).legend();
    assert!(!legend.iter().any(|entry| matches!(entry, LegendEntry::DeadEnd(_))));
}
