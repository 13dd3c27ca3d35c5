//! No wrong program is Right, and no right one is accused.

use std::fs;
use std::process::Command;
use std::time::Duration;

use ariane::cancel;
use ariane::problems::hanoi::Hanoi;
use ariane::problems::queens::Queens;
use ariane::program::running::{Limits, RunOptions};
use ariane::program::{Analysis, Hints, ProblemKind, ReadAs, Source, Standing};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::super::{analyse, path_of, said};
use super::{judged, python, run, run_with};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Truth {
    Right,
    Wrong,
    /// It is right by rules of its own.
    Variant,
}

/// A row of an `expected.tsv`.
struct Labelled {
    name: String,
    text: String,
    truth: Truth,
    /// Whether any other output, but for its order, is a wrong answer.
    prints_the_only_answer: bool,
}

fn labelled(folder: &str) -> Vec<Labelled> {
    let table = fs::read_to_string(path_of(folder).join("expected.tsv")).unwrap();
    let row = |line: &str| {
        let [name, truth, is_only] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        Labelled {
            name: name.to_owned(),
            text: Source::read(&path_of(folder).join(name)).unwrap().text(),
            truth: match truth {
                "right" => Truth::Right,
                "wrong" => Truth::Wrong,
                "variant" => Truth::Variant,
                _ => panic!("{line}"),
            },
            prints_the_only_answer: is_only == "yes",
        }
    };
    table.lines().skip(1).map(row).collect()
}

fn all_labelled() -> impl Iterator<Item = Labelled> {
    ["hard", "usual"].into_iter().flat_map(labelled)
}

/// What `keep` takes from the analysis of each source, on all cores.
fn judge_all<T: Send>(sources: Vec<Source>, limits: Limits, keep: fn(&Analysis) -> T) -> Vec<T> {
    let python = python();
    let options = RunOptions { limits, ..RunOptions::default() };
    let judge = |source: Source| {
        let file = python.run(&source, &options, &cancel::never).unwrap();
        keep(&judged(source, &file))
    };
    sources.into_par_iter().map(judge).collect()
}

struct Outcome {
    standing: Standing,
    text: String,
}

fn outcome(analysis: &Analysis) -> Outcome {
    Outcome { standing: analysis.verdict().standing, text: said(analysis) }
}

/// How many right programs are cleared and how many wrong ones are caught, each out of how many.
fn shares_of(folder: &str) -> [[usize; 2]; 2] {
    let programs = labelled(folder);
    let sources = programs.iter().map(|it| Source::new("a.py", &it.text)).collect();
    let outcomes = judge_all(sources, Limits::default(), outcome);
    let [mut cleared, mut caught] = [[0; 2]; 2];
    for (program, Outcome { standing, text }) in programs.iter().zip(outcomes) {
        let (is_ok, is_fault) = (standing == Standing::Ok, standing.fault().is_some());
        let is_false = if program.truth == Truth::Wrong { is_ok } else { is_fault };
        assert!(!is_false, "{} is {:?}: {text}", program.name, program.truth);
        match program.truth {
            Truth::Right => cleared = [cleared[0] + usize::from(is_ok), cleared[1] + 1],
            Truth::Wrong => caught = [caught[0] + usize::from(is_fault), caught[1] + 1],
            Truth::Variant => {}
        }
    }
    [cleared, caught]
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn five_hard_right_programs_in_six_are_cleared_and_three_wrong_ones_in_five_are_caught() {
    let [[cleared, right], [caught, wrong]] = shares_of("hard");
    assert!(right > 20 && 6 * cleared >= 5 * right, "{cleared} of {right} are cleared");
    assert!(wrong > 20 && 5 * caught >= 3 * wrong, "{caught} of {wrong} are caught");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn every_usual_way_to_be_right_is_cleared() {
    let [[cleared, right], _] = shares_of("usual");
    assert_eq!(cleared, right);
}

const SLIPS: [[&str; 2]; 20] = [
    [" == ", " != "],
    [" != ", " == "],
    [" == ", " >= "],
    [" < ", " <= "],
    [" <= ", " < "],
    [" > ", " >= "],
    [" + 1", ""],
    [" + 1", " + 2"],
    [" - 1", ""],
    [" + ", " - "],
    [" - ", " + "],
    [" and ", " or "],
    [" or ", " and "],
    ["not ", ""],
    ["True", "False"],
    ["range(", "range(1, "],
    ["abs(", "("],
    [" += ", " = "],
    ["[:]", ""],
    ["return ", ""],
];

/// Each has a slip in one line of a function, or has lost that line. What is printed is left alone,
/// since a heading that changes is no other answer. So is a range that writes out the items of
/// tuples: another range makes a right program for another input.
fn mutants_of(text: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.lines());
    let has_own_items = said(&run(text)).contains("its items from its own code");
    let mut mutants = Vec::new();
    let mut is_in_function = false;
    for (rank, line) in lines.iter().enumerate() {
        let code = line.trim_start();
        if !line.starts_with(' ') && !line.is_empty() {
            is_in_function = code.starts_with("def ") || code.starts_with("class ");
        }
        let states_items = has_own_items && code.contains(" in range(");
        let is_left_alone = code.contains("print") || code.starts_with("def ") || states_items;
        if !is_in_function || code.is_empty() || is_left_alone {
            continue;
        }
        let slips = SLIPS.iter().flat_map(|[old, new]| {
            line.match_indices(old)
                .map(move |(at, _)| [&line[..at], new, &line[at + old.len()..]].concat())
        });
        let lost = (!code.ends_with(':')).then(|| line.replace(code, "pass"));
        for changed in slips.chain(lost) {
            mutants.push([&lines[..rank], &[&changed], &lines[rank + 1..]].concat().join("\n"));
        }
    }
    mutants
}

/// What plain Python prints, in no order. Nothing if it crashes.
fn plain_answer(text: &str) -> Option<Vec<String>> {
    let ran = Command::new(python().path).args(["-X", "utf8", "-c", text]).output().unwrap();
    let printed = String::from_utf8(ran.stdout).unwrap();
    let parts = printed.split(['\n', '[', ']', '(', ')', '\'']);
    let mut parts = Vec::from_iter(parts.map(str::to_owned));
    parts.sort();
    ran.status.success().then_some(parts)
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn no_mutant_whose_answer_has_changed_is_right() {
    const MUTANTS_OF_EACH: usize = 6;
    // Many a mutant never ends.
    let limits = Limits { calls: 5000, time: Duration::from_secs(3) };
    let mut random = Pcg32::seed_from_u64(1);
    let mut caught = 0;
    for program in all_labelled().filter(|it| it.prints_the_only_answer) {
        let answer = plain_answer(&program.text);
        let mut mutants = mutants_of(&program.text);
        mutants.shuffle(&mut random);
        mutants.truncate(MUTANTS_OF_EACH);
        let sources = mutants.iter().map(|text| Source::new("a.py", text)).collect();
        for (mutant, Outcome { standing, text }) in
            mutants.iter().zip(judge_all(sources, limits, outcome))
        {
            match standing {
                Standing::Ok => assert_eq!(plain_answer(mutant), answer, "{mutant}\n{text}"),
                Standing::Fault(_) => caught += 1,
                Standing::Unknown | Standing::Unfinished => {}
            }
        }
    }
    assert!(caught > 80, "{caught}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn comments_banners_and_the_name_of_the_file_move_no_verdict() {
    const COMMENTS: [&str; 6] = [
        "write the queens with turtle",
        "Sudoku, Hanoi et le cavalier",
        "never raise here",
        "random permutations of the input",
        "total += sum(found)",
        "print [1, 3, 0, 2]",
    ];
    const BANNERS: [&str; 6] = [
        r#"print("Exercise 4:", 83)"#,
        r#"print("=" * 24)"#,
        r#"print("Expected:", [1, 3, 0, 2], "and 92 solutions")"#,
        r#"print("A -> C")"#,
        r#"print(f"Question {1 + 1}: 10 points")"#,
        r#"print("No solution is perfect", False)"#,
    ];
    const NAMES: [&str; 4] = ["Reine.py", "sudoku.py", "hanoi_permutations.py", "write.py"];
    let mut random = Pcg32::seed_from_u64(1);
    let mut sources = Vec::new();
    // This one asserts that it takes under a second, so two runs of one text can end differently.
    for program in all_labelled().filter(|it| it.name != "times_itself.py") {
        let mut pick = |texts: &[&'static str]| *texts.choose(&mut random).unwrap();
        let mut text = format!("{}\n", pick(&BANNERS));
        let mut is_in_docstring = false;
        for line in program.text.lines() {
            is_in_docstring ^= line.matches(r#"""""#).count() % 2 == 1;
            let comment =
                if is_in_docstring { String::new() } else { format!("  # {}", pick(&COMMENTS)) };
            text += &format!("{line}{comment}\n");
        }
        text += pick(&BANNERS);
        sources.extend([Source::new("a.py", &program.text), Source::new(pick(&NAMES), &text)]);
    }
    let texts = Vec::from_iter(sources.iter().map(Source::text));
    let verdict = |it: &Analysis| {
        (it.verdict().standing, it.verdict().bad_call(), it.reading.problem.map(ProblemKind::name))
    };
    let verdicts = judge_all(sources, Limits::default(), verdict);
    for (pair, texts) in verdicts.chunks(2).zip(texts.chunks(2)) {
        assert_eq!(pair[1], pair[0], "{}", texts[1]);
    }
}

fn text_of(name: &str) -> String {
    fs::read_to_string(path_of(name)).unwrap()
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_doubt_says_what_stands_in_the_way_and_gives_a_lead() {
    for (name, text) in [
        ("hard/wrong_count.py", "Line 9 gives 5, but the number of solutions is 4."),
        ("hard/early_return.py", "Call 1 refuses 5 in (0, 4), which the usual rules allow."),
        ("hard/first_choice_outside.py", "Line 14 gives 8 of the 10 solutions."),
    ] {
        let analysis = run(&text_of(name));
        assert!(said(&analysis).contains(text), "{}", said(&analysis));
        assert_eq!(analysis.verdict().spot.is_some(), text.starts_with("Call"));
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_function_that_cannot_be_checked_is_named_beside_one_that_is_right() {
    let factorial = "def fact(n):\n    return n * fact(n - 1) if n else 1\n";
    let queens = text_of("usual/queens_table.py");
    let both = run(&format!("{queens}{factorial}print(fact(5))"));
    assert_eq!(both.verdict().standing, Standing::Unknown);
    assert!(said(&both).contains("right: count_queens. Not checked: fact."));
    let uncalled = run(&format!("{queens}{factorial}"));
    assert_eq!(uncalled.verdict().standing, Standing::Unknown);
    assert!(
        said(&uncalled)
            .contains("Not checked: fact. That code makes no recursive call, or never runs.")
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn read_as_picks_the_function_that_fits_and_a_given_call_is_the_one_judged() {
    let source = Source::new("a.py", &text_of("hard/lab_sheet.py"));
    let file = python().run(&source, &RunOptions::default(), &cancel::never).unwrap();
    let shown = |read_as| {
        let hints = Hints { read_as, ..Hints::default() };
        let analysis = analyse(source.clone(), file.read(&cancel::never).unwrap(), &hints);
        (analysis.verdict().standing.name(), analysis.tree.unwrap().name().to_owned())
    };
    assert_eq!(shown(ReadAs::Inferred), ("fault", "hanoi".into()));
    assert_eq!(shown(ReadAs::Problem(ProblemKind::of::<Hanoi>())), ("fault", "hanoi".into()));
    assert_eq!(shown(ReadAs::Problem(ProblemKind::of::<Queens>())), ("ok", "queens".into()));

    assert!(said(&run(&source.text())).ends_with("Right in the same file: queens."));

    let options = RunOptions { call: Some("queens([])".into()), ..RunOptions::default() };
    assert!(said(&run_with(&source.text(), &options)).contains("all 4 solutions"));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn items_that_a_function_writes_out_are_listed_for_the_teacher_to_check() {
    let text = text_of("hard/tuples_slip_2_mended.py").replace("range(3)", "range(1, 3)");
    assert!(said(&run(&text)).contains("from its own code: 1, 2."));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_search_is_followed_and_not_its_recursive_helper() {
    assert_eq!(run(&text_of("hard/recursive_helper.py")).tree.unwrap().name(), "aux");
}

/// The standing of a right search for four queens, which does this with each solution `cols`.
fn queens_that(report: &str) -> Standing {
    let program = format!(
        "def queens(n, cols):
    if len(cols) == n:
        {report}
        return
    for c in range(n):
        if all(c != d and abs(c - d) != len(cols) - r for r, d in enumerate(cols)):
            queens(n, cols + [c])
queens(4, [])"
    );
    run(&program).verdict().standing
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_solutions_of_one_answer_must_all_count_from_the_same_line() {
    assert_eq!(queens_that("print(cols)"), Standing::Ok);
    assert_eq!(queens_that("print([c + 1 for c in cols])"), Standing::Ok);
    assert_eq!(queens_that("print([c + cols[0] - 1 for c in cols])"), Standing::Unknown);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_solution_may_be_printed_in_two_forms_but_not_twice_in_one() {
    assert_eq!(queens_that("print(cols)\n        print(list(enumerate(cols)))"), Standing::Ok);
    assert_eq!(queens_that("print(cols)\n        print(cols)"), Standing::Unknown);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn right_solutions_in_an_unknown_notation_are_no_fault() {
    assert_eq!(queens_that("print([(r + 1, c) for r, c in enumerate(cols)])"), Standing::Unknown);
    for shown in [
        "[r * 4 + c + 1 for r, c in path]",
        "[(b[0] - a[0], b[1] - a[1]) for a, b in zip(path, path[1:])]",
    ] {
        let knight = run(&format!(
            "def knight(path):
    if len(path) == 3 * 4:
        print({shown})
    r, c = path[-1]
    for a, b in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
        if 0 <= r + a < 3 and 0 <= c + b < 4 and (r + a, c + b) not in path:
            knight(path + [(r + a, c + b)])
knight([(0, 0)])"
        ));
        assert!(said(&knight).contains("gives a solution with"), "{}", said(&knight));
        assert_eq!(knight.verdict().standing, Standing::Unknown);
    }
}
