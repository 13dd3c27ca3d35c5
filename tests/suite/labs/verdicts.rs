//! The rules by which a student's file is checked.

use std::fs;
use std::sync::Arc;

use ariane::cancel::never;
use ariane::lab::{Help, Lab, LabChecker};
use ariane::program::Source;

use super::{checker, data, report, said, verdicts};
use crate::command_line::{argument, run};

const DOUBLE: &str = "\
def double(n):
    return 2 * n
def total(items):
    return double(items[0]) + total(items[1:]) if items else 0
double(0), double(3), total([]), total([4, 1, 2])
";

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn every_row_of_the_sample_labs_has_its_verdict_and_no_line_is_wrong() {
    let (mut mendable, mut named) = (0, 0);
    for lab in ["basics", "queens"] {
        let [students, solution] =
            ["students", "solution.py"].map(|it| argument(&data(lab).join(it)));
        let rows = run(&format!("check {students} --lab {solution} --json")).json();
        for line in fs::read_to_string(data(lab).join("expected.tsv")).unwrap().lines().skip(1) {
            let [file, function, verdict, lines] = Vec::from_iter(line.split('\t'))[..] else {
                panic!()
            };
            let row = rows.iter().find(|row| row["file"] == file).unwrap();
            let questions = row["questions"].as_array().unwrap();
            let question = questions.iter().find(|it| it["function"] == function).unwrap();
            assert_eq!(question["verdict"], verdict, "{lab}: {line}");
            assert_eq!(row["verdict"] == "ok", questions.iter().all(|it| it["verdict"] == "ok"));
            mendable += usize::from(lines != "-");
            if let Some(mend) = question["mend"].as_u64() {
                assert!(lines.split(',').any(|it| it == mend.to_string()), "{lab}: {line}: {mend}");
                named += 1;
            }
        }
    }
    assert!(10 * named >= 8 * mendable, "{named} of {mendable}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_fault_has_its_smallest_case_its_first_wrong_call_and_its_line() {
    let student = DOUBLE.replace("if items else 0", "if len(items) > 1 else 0");
    assert_eq!(
        said(&checker(DOUBLE), &student),
        "total gives a wrong answer. Call: total([4, 1, 2]). Expected: 14. Got: 10. \
         The first wrong call is total([2]): it gives 0 instead of 4. \
         One small change at line 4, or a line added after it, makes every case pass."
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn values_agree_whatever_holds_them() {
    let lab = checker("def f(n):\n    return [(n, n / 3), {'a': {n, 2}}]\nf(1)");
    for (result, verdict) in [
        ("iter(([n, 0.333333333333], {'a': frozenset([2, n])}))", "ok"),
        ("[numpy.array([n, n / 3]), {'a': {2, numpy.int64(n)}}]", "ok"),
        ("[(n, 0.3333), {'a': {n, 2}}]", "fault"),
        ("[(n, n / 3), {'a': [n, 2]}]", "fault"),
        ("[(n, n / 3), {'a': {n, 2}}, None]", "fault"),
        ("f", "fault"),
    ] {
        assert_eq!(
            verdicts(&lab, &format!("import numpy\ndef f(n):\n    return {result}")),
            verdict,
            "{result}"
        );
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn objects_are_the_students_own_and_may_lead_back_to_themselves() {
    let ring = "\
class Cell:
    def __init__(self, value):
        self.value, self.next = value, self
    def get(self):
        return self.value
def grow(cell):
    other = Cell(cell.get() + 1)
    other.next, cell.next = cell.next, other
    return other
grow(grow(Cell(1)))
";
    let lab = checker(ring);
    assert_eq!(
        verdicts(
            &lab,
            &ring
                .replace("get", "read")
                .replace("value, self\n", "value, self\n        self.more = 0\n")
        ),
        "ok"
    );
    let unlinked = said(&lab, &ring.replace("cell.next, other", "cell.next, cell.next"));
    assert!(
        unlinked.contains("In position .next.next, there is (_1 := Cell(value=1,"),
        "{unlinked}"
    );
    assert!(said(&lab, "def grow(cell):\n    return cell").contains("the class Cell"));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_function_with_no_result_is_compared_by_its_arguments_or_its_prints() {
    let in_place = checker("def turn(items):\n    items.reverse()\nturn([1, 2])");
    assert_eq!(verdicts(&in_place, "def turn(t):\n    t[:] = t[::-1]\n    return 1"), "ok");
    assert!(
        said(&in_place, "def turn(t):\n    return t[::-1]")
            .contains("but should change its arguments")
    );

    let printing =
        checker("def show(n):\n    for i in range(n):\n        print(i, i * i)\nshow(3)");
    let show = |body: &str| format!("def show(n):\n    for i in range(n):\n        {body}");
    assert_eq!(
        verdicts(&printing, &show("print('Row number', i + 1); print(f'{i}: {i * i}')")),
        "ok"
    );
    assert_eq!(verdicts(&printing, &show("print(i, i + i + 1)")), "fault");
    assert!(
        said(&printing, &show("yield i, i * i"))
            .contains("returns its answer, but should print it")
    );
    assert!(
        said(
            &checker("def double(n):\n    return 2 * n\ndouble(3)"),
            "def double(n):\n    print(2 * n)"
        )
        .contains("but should return it")
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_drawing_is_compared_sign_by_sign_on_request() {
    let solution = "def draw(n):\n    print('.' * n + 'Q' + '.' * (3 - n))\ndraw(1)";
    let moved = "def draw(n):\n    print('Q . . .')";
    let exact = checker(&format!("# ariane: exact prints\n{solution}"));
    assert_eq!(
        [moved, &moved.replace("Q . . .", ".Q.. ")].map(|it| verdicts(&exact, it)),
        ["fault", "ok"]
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_judge_accepts_any_right_answer_and_a_copy_without_it_says_so() {
    let lab = checker(
        "def divisor(n):\n    return next(d for d in range(2, n) if n % d == 0)\n\
        def accept_divisor(n, d):\n    return 1 < d < n and n % d == 0\ndivisor(6), divisor(15)",
    );
    let largest = "def divisor(n):\n    return max(d for d in range(n) if d and n % d == 0)";
    assert_eq!(verdicts(&lab, largest), "ok");
    assert_eq!(verdicts(&lab, "def divisor(n):\n    return 2"), "fault");
    assert_eq!(verdicts(&lab, "def divisor(n):\n    return 'two'"), "fault");
    assert!(
        said(&without_solution(&lab), largest).contains("has no solution with which to judge it")
    );
}

/// The students' copy, as it is read back from its file.
fn without_solution(checker: &LabChecker) -> LabChecker {
    let text = checker.lab.with_cases_alone(checker.cases.to_vec()).to_ron();
    assert!(!text.contains("return "), "{text}");
    LabChecker::new(Arc::new(Lab::from_ron(&text).unwrap()), checker.interpreter.clone(), &never)
        .unwrap()
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_copy_without_the_solution_gives_verdicts_and_lines() {
    let lab = without_solution(&checker(DOUBLE));
    let student = DOUBLE.replace("2 * n", "2 + n");
    assert_eq!(verdicts(&lab, DOUBLE), "ok ok");
    assert_eq!(report(&lab, &student).findings[0].fault().unwrap().mend, Some(2));
    assert!(said(&lab, &student).contains("cannot tell whether that will be enough"));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_memo_starts_afresh_and_a_global_board_is_part_of_each_case() {
    let memo = "memo = {}\ndef f(n, k):\n    if (n, k) not in memo:\n        memo[n, k] = n * k\n    return memo[n, k]\nf(2, 3), f(2, 4), f(2, 3)";
    let lab = checker(memo);
    assert_eq!(lab.cases[0].cases.len(), 2);
    assert_eq!(verdicts(&lab, &memo.replace("n * k", "n + k")), "fault");

    let board = "\
board = [0, 0, 0]
def is_free(v):
    return v not in board
def count(i):
    found = int(i == 3)
    for v in filter(is_free, (1, 2, 3)):
        board[i] = v
        found += count(i + 1)
        board[i] = 0
    return found
count(0)
";
    let lab = checker(board);
    assert_eq!(verdicts(&lab, board), "ok ok");
    assert_eq!(verdicts(&lab, &board.replace("not in board", "not in board[:1]")), "fault blocked");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_function_that_cannot_be_stopped_spoils_no_other() {
    let lab = checker(DOUBLE);
    for body in [
        "import os; os._exit(3)",
        "while True:\n        try:\n            while True: pass\n        except BaseException: pass",
        "return int(input())",
        "import time; time.sleep(1000)",
    ] {
        assert_eq!(
            verdicts(&lab, &DOUBLE.replace("return 2 * n", body)),
            "fault blocked",
            "{body}"
        );
    }
    assert_eq!(
        verdicts(
            &lab,
            &format!(
                "for _ in iter(int, 1):\n    pass\nx = 1 / 0\n{DOUBLE}\ntotal = total([1])\nprint 3"
            )
        ),
        "ok ok"
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn what_may_not_be_the_functions_fault_is_unknown() {
    let lab = checker(DOUBLE);
    for (old, new) in [
        (
            "def double(n):\n    return 2 * n",
            "import absent\ndef double(n):\n    return absent.twice(n)",
        ),
        (
            "def double(n):\n    return 2 * n",
            "def aux(n):\n    return (2 * n\n\ndef double(n):\n    return aux(n)",
        ),
        ("def double(n):", "def double(n, by):"),
        ("    return 2 * n", "    m = 2 * n\nreturn m"),
    ] {
        assert_eq!(verdicts(&lab, &DOUBLE.replace(old, new)), "unknown blocked", "{new}");
    }
    let other_exercise = "def double(word):\n    return word.upper()\ndef shout(words):\n    return words and [double(words[0])] + shout(words[1:])";
    assert_eq!(verdicts(&lab, other_exercise), "unknown missing");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_file_is_checked_in_a_copy_of_its_folder_even_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.py");
    fs::write(
        folder.path().join("tools.py"),
        "def double(n):\n    open('trace', 'w')\n    return n + n",
    )
    .unwrap();
    fs::write(&path, DOUBLE.replace("def double(n):\n    return 2 * n", "from tools import *"))
        .unwrap();
    let report = checker(DOUBLE).check(&Source::read(&path).unwrap(), Help::Hints, &never).unwrap();
    assert_eq!((report.count_right(), fs::read_dir(folder.path()).unwrap().count()), (2, 2));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_minus_sign_counts_and_the_teacher_is_told_of_words_that_do_not() {
    let lab =
        checker("def f(n):\n    print(-n, 'is even' if n % 2 == 0 else 'is odd')\nf(1), f(2)");
    assert_eq!(verdicts(&lab, "def f(n):\n    print(n)"), "fault");
    assert!(lab.cases[0].caveat().is_some());
    assert!(
        checker("def f(n):\n    print('twice', n, 'is', 2 * n)\nf(1), f(2)").cases[0]
            .caveat()
            .is_none()
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn changes_are_compared_with_the_result_on_request() {
    let solution = "score = 0\ndef take(stack):\n    global score\n    score += 1\n    return stack.pop()\ntake([1, 2]), take([3])";
    assert!(checker(solution).cases[0].caveat().is_some());
    let lab = checker(&solution.replace("def take", "# ariane: result and changes\ndef take"));
    assert_eq!((verdicts(&lab, solution).as_str(), lab.cases[0].caveat()), ("ok", None));
    for (old, new) in [("stack.pop()", "stack[-1]"), ("+= 1", "= 1")] {
        assert_eq!(verdicts(&lab, &solution.replace(old, new)), "fault", "{new}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_function_that_only_passes_afresh_or_before_it_is_redefined_is_told_so() {
    let lab = checker(DOUBLE);
    let once = DOUBLE.replace(
        "def total(items):\n",
        "def total(items, seen=[]):\n    seen += items\n    return 2 * sum(seen)\n",
    );
    assert!(said(&lab, &once).contains("wrong after other calls"));
    assert!(
        said(&lab, &format!("{DOUBLE}def total(items):\n    return 42"))
            .contains("would use that of line 6")
    );
    assert_eq!(said(&lab, DOUBLE), "total is right on all its 2 cases.");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_missing_return_is_only_suggested_if_the_function_can_run_off_its_end() {
    let lab = checker("def f(n):\n    return n\nf(1)");
    assert!(
        said(&lab, "def f(n):\n    if n == 0:\n        return n").contains("without a “return”")
    );
    assert!(!said(&lab, "def f(n):\n    return None").contains("without a “return”"));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_helper_that_is_right_on_its_own_cases_is_singled_out_with_the_call_that_fails() {
    let solution = "def one():\n    return 1\ndef pair(n):\n    return n, one()\ndef three(n):\n    return pair(n) + (one(),)\nthree(2)";
    let said = said(&checker(solution), &solution.replace("return n, one()", "return [n, one()]"));
    assert!(said.starts_with("three fails with your version of pair. Call: three(2)."), "{said}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_copy_shares_nothing_with_its_original() {
    let copy = |body: &str| format!("import numpy\ndef copy(grid):\n    return {body}\n");
    let lab = checker(&(copy("[row[:] for row in grid]") + "copy([[1, 2], [3, 4]])"));
    assert!(said(&lab, &copy("grid[:]")).contains("no true copy"));
    assert_eq!(verdicts(&lab, &copy("list(map(list, grid))")), "ok");
    let of_array = checker(&(copy("grid.copy()") + "copy(numpy.eye(2))"));
    assert_eq!(["grid[:]", "grid + 0"].map(|it| verdicts(&of_array, &copy(it))), ["fault", "ok"]);
    let sort = checker(&(copy("sorted(grid)") + "copy([1]), copy([2, 1])"));
    assert_eq!(verdicts(&sort, &copy("sorted(grid) if grid[1:] else grid")), "ok");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_table_may_be_prepared_by_any_statement() {
    let lab = checker("def f(n):\n    return n * n\nf(0), f(3)");
    for preparation in [
        "table = []\nwhile len(table) < 5:\n    table.append(len(table) ** 2)",
        "if __name__ == '__main__':\n    table = [0, 1, 4, 9]\n    print(f(int(input())))",
    ] {
        assert_eq!(verdicts(&lab, &format!("def f(n):\n    return table[n]\n{preparation}")), "ok");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_type_that_a_lent_helper_gives_is_not_held_against_its_caller() {
    let lab = checker(
        "# ariane: any order\ndef near(n):\n    return [n, n + 1]\ndef count(n):\n    return len(set(near(n) + near(0)))\ncount(1)",
    );
    let with_sets =
        "def near(n):\n    return {n, n + 1}\ndef count(n):\n    return len(near(n) | near(0))";
    assert_eq!(verdicts(&lab, &with_sets.replace("n + 1", "n + 2")), "fault blocked");
    assert!(said(&lab, &format!("{with_sets} + 1")).contains("Expected: 3. Got: 4."));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_misspelt_name_a_body_in_the_margin_and_a_loop_are_pointed_out() {
    let lab =
        checker("def factorial(n):\n    return n * factorial(n - 1) if n else 1\nfactorial(3)");
    assert!(said(&lab, "def factoriel(n):\n    return 6").contains("defines factoriel"));
    assert_eq!(verdicts(&lab, "def factorial(n):\n    pass\nif n:\n    return 6"), "unknown");
    assert!(
        said(&lab, "def factorial(n):\n    factorial = 6\n    return factorial")
            .contains("not recursive")
    );
    let inner = "def factorial(n):\n    def go(k):\n        return k * go(k - 1) if k else 1\n    return go(n)";
    assert_eq!(said(&lab, inner), "factorial is right on its only case.");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_judge_may_look_at_the_arguments_after_the_call() {
    let split =
        |body: &str| format!("def split(t):\n    {body}\n    return sum(x < 0 for x in t)\n");
    let judge = "def accept_split(t, k, after):\n    left = after[0]\n    return sorted(left) == sorted(t) and max(left[:k]) < 0 <= min(left[k:])\n";
    let lab = checker(&(split("t.sort()") + judge + "split([3, -1, 2, -4])"));
    assert_eq!(verdicts(&lab, &split("t.sort(key=lambda x: x >= 0)")), "ok");
    let idle = said(&lab, &split("t.reverse()"));
    assert!(
        idle.contains("Should leave: t = [-4, -1, 2, 3]") && idle.contains("position t[1]"),
        "{idle}"
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_wrong_table_of_the_students_is_a_catch_and_data_of_another_size_is_not() {
    let solution =
        "n = 2\nSTEPS = [1, n]\ndef f(x):\n    return [x + n * step for step in STEPS]\nf(0)";
    let lab = checker(solution);
    assert!(said(&lab, &solution.replace("[1, n]", "[1, 1]")).contains("value of STEPS"));
    assert_eq!(said(&lab, &solution.replace("n = 2", "n = 3")), "f is right on its only case.");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_drawing_keeps_its_lines() {
    let draw = |text: &str| format!("def draw():\n    print({text:?})\ndraw()");
    let lab = checker(&draw(".#\n.."));
    assert_eq!([". # \n\n. .\n", ".#.."].map(|it| verdicts(&lab, &draw(it))), ["ok", "fault"]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn words_that_come_otherwise_are_a_catch_and_another_wording_is_not() {
    let hanoi = |line: &str| {
        format!(
            "def f(n, a, b, c):\n    if n:\n        f(n - 1, a, c, b)\n        {line}\n        f(n - 1, b, a, c)\n"
        )
    };
    let lab = checker(&(hanoi("print('Move', n, 'from', a, 'to', c)") + "f(2, 'A', 'B', 'C')"));
    let has_catch = |lab, student: &str| report(lab, student).findings[0].has_catch();
    assert!(!has_catch(&lab, &hanoi("print(f'disc {n}: {a} -> {c}')")));
    assert!(has_catch(&lab, &hanoi("print('Move', n, 'from', c, 'to', a)")));

    let count_down = "def f(n):\n    for i in range(n, 0, -1):\n        print(i)\n";
    let lab = checker(&format!("{count_down}    print('Go!')\nf(3)"));
    assert!(lab.cases[0].caveat().is_some());
    assert!(has_catch(&lab, count_down));
    assert!(!has_catch(&lab, &format!("{count_down}    print('GO')")));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn an_emptied_argument_gets_a_remark_and_a_recursive_lambda_none() {
    let lab = checker("def f(t):\n    return t[0] + f(t[1:]) if t else 0\nf([1, 2])");
    let emptying = "def f(t):\n    return t.pop() + f(t) if t else 0";
    assert_eq!(verdicts(&lab, emptying), "ok");
    assert!(said(&lab, emptying).contains("It changes its arguments"));
    let finding = &report(&lab, "f = lambda t: t[0] + f(t[1:]) if t else 0").findings[0];
    assert_eq!((finding.standing().name(), finding.has_remark()), ("ok", false));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_order_inside_the_items_is_only_free_on_request() {
    let solution = "def f(n):\n    return [[], [n], [n, 2]]\nf(1)";
    let inside = checker(&format!("# ariane: any order at every level\n{solution}"));
    let outside = checker(&format!("# ariane: any order\n{solution}"));
    let student = "def f(n):\n    return [[2, n], set(), (n,)]";
    assert_eq!([verdicts(&inside, student), verdicts(&outside, student)], ["ok", "fault"]);
    let wrong = said(&inside, "def f(n):\n    return [[2, n], [2], []]");
    assert!(wrong.contains("[1] is missing"), "{wrong}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_float_stands_for_an_integer_only_with_all_its_digits() {
    let student = "def f(n):\n    return 3.0 ** n";
    let with_case = |n: u32| checker(&format!("def f(n):\n    return 3 ** n\nf({n})"));
    assert_eq!([5, 50].map(|n| verdicts(&with_case(n), student)), ["ok", "fault"]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_students_module_is_no_second_student() {
    let class = tempfile::tempdir().unwrap();
    for (name, text) in [("a.py", "from tools import *"), ("b.py", "x = 1"), ("tools.py", "x = 1")]
    {
        fs::write(class.path().join(name), text).unwrap();
    }
    let rows = run(&format!("check {} --lab recursion --json", argument(class.path()))).json();
    assert_eq!(rows[1]["verdict"], "missing");
    assert_eq!(rows[2]["text"], "It is a module of a.py, and holds no answer.");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_return_that_is_left_blank_is_not_written_yet() {
    let lab = checker(DOUBLE);
    let blank = "def double(n):\n    return ...\ndef total(items):\n    return\n";
    assert_eq!(verdicts(&lab, blank), "missing missing");
    assert_eq!(verdicts(&lab, "def double(n):\n    return 0\n"), "fault missing");
}
