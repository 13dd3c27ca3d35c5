//! The helpers of a call, and the one that a verdict names.

use ariane::i18n::Localizer;
use ariane::program::recording::Coverage;
use ariane::program::running::RunOptions;
use ariane::program::{Analysis, AnyCall, Fault, LineRole, Recording};

use super::super::said;
use super::{run, run_with};

pub const QUEENS: &str = "\
def diagonals(queens, column):
    row = len(queens)
    down = sum(c + (row - r) == column for r, c in enumerate(queens))
    up = sum(c - (row - r) == column for r, c in enumerate(queens))
    return down, up

def valid(queens, column):
    return column not in queens and diagonals(queens, column) == (0, 0)

def full(queens, n):
    return len(queens) == n

def place_queens(queens, n):
    if full(queens, n):
        print(queens)
        return True
    for column in range(n):
        if valid(queens, column):
            queens.append(column)
            if place_queens(queens, n):
                return True
            queens.pop()
    return False

print(place_queens([], 6))
";

fn changed(old: &str, new: &str) -> String {
    assert!(QUEENS.contains(old));
    QUEENS.replace(old, new)
}

/// All that a call calls, each callee followed by its own in brackets.
fn inside(caller: AnyCall, recording: &Recording) -> String {
    let told = |callee: AnyCall| {
        let told = Localizer::default().tr(callee.told(recording));
        let within = inside(callee, recording);
        if within.is_empty() { told } else { format!("{told} [{within}]") }
    };
    Vec::from_iter(caller.callees(recording).into_iter().map(told)).join("; ")
}

fn named(analysis: &Analysis) -> Vec<&str> {
    let helpers = analysis.suspects.iter().flat_map(|it| &it.helpers);
    helpers.map(|helper| helper.name(&analysis.recording)).collect()
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn every_kind_of_helper_is_told_with_its_outcome() {
    let analysis = run("\
def halves(n):
    yield n // 2
def inverse(n):
    return 1 / n
def careful(n, *others, by=1):
    try:
        inverse(n)
    except ZeroDivisionError:
        pass
def total(n):
    return n and n + total(n - 1)
def twice(n):
    return 2 * total(n)
def f(n):
    if n:
        return [f(half) for half in halves(n)]
    careful(n, 7)
    return twice(1)
f(1)
");
    assert_eq!(
        inside(AnyCall::Recorded(0), &analysis.recording),
        "halves(1) yielded 0; f(0) returned 2 [\
         careful(0, (7,), 1) returned None [inverse(0) raised ZeroDivisionError]; \
         twice(1) returned 2 [total(1) returned 1 [total(0) returned 0]]]; \
         halves(1) had nothing left to yield"
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_verdict_names_the_helper_that_has_decided_and_marks_no_line_as_wrong() {
    let too_lax = run(&changed("return down, up", "return down, down"));
    assert_eq!(too_lax.verdict().standing.fault(), Some(Fault::IllegalChoice));
    assert!(said(&too_lax).contains("was let through: valid([0, 2], 1) returned True."));
    assert_eq!(too_lax.verdict().line_role(), LineRole::Call);

    let too_strict =
        run(&changed("column not in queens and", "column not in queens and column != 3 and"));
    assert_eq!(too_strict.verdict().standing.fault(), Some(Fault::MissedChoice));
    assert!(said(&too_strict).contains(", 3) returned False."), "{}", said(&too_strict));
    assert_eq!(named(&too_strict), ["valid"]);

    let on_entry = changed("return down, up", "return down, down")
        .replace("if valid(queens, column):", "if True:")
        .replace("    if full(", "    if queens and not valid(queens[:-1], queens[-1]):\n        return False\n    if full(");
    assert_eq!(named(&run(&on_entry)), ["valid"]);

    let taken =
        "def taken(queens):\n    return [c for c in range(6) if not valid(queens, c)] + [3]\n";
    let by_list = changed("if valid(queens, column):", "if column not in refused:")
        .replace("    for column", "    refused = taken(queens)\n    for column");
    assert_eq!(named(&run(&format!("{taken}{by_list}"))), ["taken"]);

    assert_eq!(named(&run(&changed("len(queens) == n", "len(queens) == n - 2"))), ["full"]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn no_helper_is_named_for_a_slip_of_the_search_itself() {
    for (old, new) in [
        ("in range(n)", "in (0, 1, 2, 4, 5)"),
        ("if valid(queens, column):", "if valid(queens, column) and column != 3:"),
        ("if valid(queens, column):", "if valid(queens, column) or column == 0:"),
        ("if valid(queens, column):", "if column not in queens[:-1]:"),
        ("            queens.pop()\n", ""),
    ] {
        let analysis = run(&changed(old, new));
        assert!(analysis.verdict().spot.is_some(), "{new}: {}", said(&analysis));
        assert_eq!(named(&analysis), [""; 0], "{new}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_late_call_gets_its_helpers_from_a_second_run_if_that_repeats_the_first() {
    let late = |step: &str| {
        format!(
            "import random\ndef less(n):\n    return n - 1\n\
             def f(n, tag):\n    return n and f(less(n), {step})\nf(700, 0)"
        )
    };
    let options = RunOptions { inside: vec![650], ..RunOptions::default() };
    let first = run(&late("{n, 'a'}")).recording;
    let second = run_with(&late("{n, 'a'}"), &options).recording;
    assert_eq!([0, 650].map(|call| first.coverage(call)), [Coverage::All, Coverage::None]);
    assert_eq!([650, 651].map(|call| second.coverage(call)), [Coverage::All, Coverage::None]);
    assert!(inside(AnyCall::Recorded(650), &second).starts_with("less(50) returned 49; f(49"));
    assert!(second.repeats(&first));

    let drawing = late("random.random()");
    assert!(!run_with(&drawing, &options).recording.repeats(&run(&drawing).recording));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_call_with_too_many_helpers_is_known_to_lack_some() {
    let text = "def one():\n    return 1\n\
                def f(n):\n    return n and sum(one() for _ in range(n)) + f(0)\nprint(f(20_000))";
    let recording = run(text).recording;
    assert_eq!((recording.coverage(0), &*recording.output), (Coverage::First, "20000\n"));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_helper_is_named_by_its_own_name_and_for_the_very_choice() {
    let too_lax = changed("return down, up", "return down, down");
    let listed = too_lax
        .replace("in range(n):", "in [c for c in range(n) if valid(queens, c)]:")
        .replace("if valid(queens, column):", "if True:");
    let counting =
        "def counted(f):\n    def wrapper(*a):\n        return f(*a)\n    return wrapper\n";
    let decorated = too_lax.replace("def valid", &format!("{counting}@counted\ndef valid"));
    for text in [listed, decorated] {
        let said = said(&run(&text));
        assert!(said.contains("let through: valid([0, 2], 1) returned True."), "{said}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_helper_that_only_sorts_the_candidates_is_not_named_for_them() {
    let free = "def free(queens):\n    return [c for c in range(6) if valid(queens, c)]\n";
    let sorted = changed("return down, up", "return down, down")
        .replace("in range(n):", "in sorted(free(queens), key=lambda c: 0 * len(free([c]))):")
        .replace("if valid(queens, column):", "if True:");
    let said = said(&run(&format!("{free}{sorted}")));
    assert!(said.contains("let through: free([0, 2]) returned"), "{said}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_test_beside_the_helper_shares_the_blame() {
    let beside = "if valid(queens, column) and (not queens or column != queens[-1] + 1):";
    let text = changed(" and diagonals(queens, column) == (0, 0)", "");
    let said = said(&run(&text.replace("if valid(queens, column):", beside)));
    assert!(said.contains("returned True. Line 18 also makes a test of its own"), "{said}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_helper_that_refuses_every_first_choice_is_named() {
    let said = said(&run(&changed("    return column not in", "    column not in")));
    assert!(said.contains("Call 1 tries no choice at all: valid([], 5) returned None."), "{said}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_refused_jump_is_told_by_its_row_and_column() {
    let tour = "\
JUMPS = [(2, 1), (-1, 2), (1, -2), (-2, -1), (1, 2), (-2, 1), (2, -1), (-1, -2)]
board = [[0] * 4 for i in range(3)]
def free(i, j):
    return 0 <= i < 3 and 0 < j < 4 and board[i][j] == 0
def knight(i, j, k):
    board[i][j] = k
    if k == 12:
        return True
    for a, b in JUMPS:
        if free(i + a, j + b) and knight(i + a, j + b, k + 1):
            return True
    board[i][j] = 0
    return False
print(knight(0, 0, 1))";
    let said = said(&run(tour));
    assert!(
        said.contains("jump to (1, 0)") && said.contains("free(1, 0) returned False."),
        "{said}"
    );
    let swapped = run(&tour
        .replace("free(i, j)", "free(j, i)")
        .replace("free(i + a, j + b)", "free(j + b, i + a)"));
    assert_eq!(swapped.verdict().standing.fault(), Some(Fault::MissedChoice));
    assert_eq!(named(&swapped), [""; 0]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_search_that_is_right_by_luck_is_told_of_its_first_breach() {
    let lax = "return column not in queens and (queens + [column] == [0, 2, 1] or diagonals(queens, column) == (0, 0))";
    let text = changed("return column not in queens and diagonals(queens, column) == (0, 0)", lax);
    let lucky = run(&text.replace("[], 6", "[], 4"));
    assert_eq!(lucky.verdict().standing.name(), "ok");
    assert!(
        said(&lucky).contains("Call 4 starts with two queens on one diagonal"),
        "{}",
        said(&lucky)
    );
    assert!(!said(&run(QUEENS)).contains("incomplete"));
}
