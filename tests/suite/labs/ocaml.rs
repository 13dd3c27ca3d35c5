//! Labs in OCaml: what differs from Python, and the rules that its own checker must keep too.

use std::fs;
use std::sync::Arc;

use ariane::cancel::never;
use ariane::i18n::Language;
use ariane::lab::{Lab, LabChecker, QuestionStanding, built_in};
use ariane::program::running::RunOptions;

use super::{checker_in, data, report, review_in, said, source_for, verdicts};
use crate::command_line::{argument, run};
use crate::programs::running::ocaml::ocaml;
use crate::programs::running::{outline, run_source};

const DOUBLE: &str = "\
let double n = 2 * n
let rec total = function [] -> 0 | x :: rest -> double x + total rest
let _ = double 0, double 3, total [], total [4; 1; 2]
";

fn checker(solution: &str) -> LabChecker {
    checker_in(ocaml(), solution)
}

#[track_caller]
fn assert_says(lab: &LabChecker, student: &str, words: &str) {
    let said = said(lab, student);
    assert!(said.contains(words), "{said}");
}

fn built_in(name: &str) -> LabChecker {
    let lab = &built_in::all(Language::English).iter().find(|it| it.name == name).unwrap().lab;
    LabChecker::new(Arc::new(lab.clone()), ocaml(), &never).unwrap()
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn every_row_of_the_sample_lab_has_its_verdict() {
    let folder = data("sudoku_ocaml");
    let [students, solution, toplevel] =
        [folder.join("students"), folder.join("solution.ml"), ocaml().path].map(|it| argument(&it));
    let rows = run(&format!("check {students} --lab {solution} --ocaml {toplevel} --json")).json();
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let found = rows.iter().flat_map(|row| {
        let questions = row["questions"].as_array().unwrap().iter();
        questions.map(|it| {
            [&row["file"], &it["function"], &it["verdict"]]
                .map(|it| it.as_str().unwrap())
                .join("\t")
        })
    });
    let wanted = expected.lines().skip(1).map(|line| line.rsplit_once('\t').unwrap().0);
    assert_eq!(Vec::from_iter(found), Vec::from_iter(wanted));
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_fault_has_its_smallest_case_and_its_first_wrong_call() {
    let student = DOUBLE.replace("[] -> 0", "[] | [_] -> 0");
    assert_eq!(
        said(&checker(DOUBLE), &student),
        "total gives a wrong answer. Call: total [4; 1; 2]. Expected: 14. Got: 10. \
         The first wrong call is total [2]: it gives 0 instead of 4."
    );
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_function_is_not_blamed_for_another_that_is_wrong_or_does_not_compile() {
    let lab = checker(DOUBLE);
    for (double, expected) in [
        ("let double n = n + 2", "fault blocked"),
        ("let double n = 2 *. n", "unknown blocked"),
        ("let double n = let m = 2\n  m * n", "unknown blocked"),
        ("let double n m = n * m", "unknown blocked"),
        ("let double n = failwith \"TODO\"", "missing blocked"),
        ("", "missing blocked"),
        ("let rec double n = try double n with _ -> double n", "fault blocked"),
        ("let double n = exit 0", "fault blocked"),
        ("let double n = n + n\nlet () = while true do () done", "ok ok"),
        ("let double ?(by = 2) n = by * n", "ok ok"),
    ] {
        let student = DOUBLE.replace("let double n = 2 * n", double);
        assert_eq!(verdicts(&lab, &student), expected, "{double}");
    }
    let with_helper = "let add a b = a +. 1\nlet total items = List.fold_left add 0 items";
    assert_says(&lab, with_helper, "line 1");
    assert_says(&lab, "let total t = t.(0)", "expected int list -> int, got 'a array -> 'a");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_copy_with_the_cases_alone_still_checks() {
    let whole = checker(DOUBLE);
    let text = whole.lab.with_cases_alone(whole.cases.to_vec()).to_ron();
    assert!(!text.contains("2 * n"));
    let lab = LabChecker::new(Arc::new(Lab::from_ron(&text).unwrap()), ocaml(), &never).unwrap();
    assert_eq!(verdicts(&lab, DOUBLE), "ok ok");
    assert_eq!(verdicts(&lab, &DOUBLE.replace("-> 0", "-> 1")), "ok fault");
    assert_eq!(verdicts(&lab, &DOUBLE.replace("2 * n", "2 *. n")), "unknown blocked");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn every_kind_of_value_reaches_the_student_as_it_was_whatever_the_order_of_the_types() {
    let types = "type p = { x : float; y : float }\n\
                 type t = A | B | C of int * t | D of (int * t) | E of { at : p; name : string }\n";
    let values = [
        "C (-1, D (min_int, B))",
        "E {at = {x = 0.1; y = -1e300}; name = \"é\\\"\\n\\195\"}",
        "[|[|nan; infinity|]; [||]|]",
        "(Some (Some (-2)), ref '\\'', (), [true])",
        "Hashtbl.of_seq (List.to_seq [(\"a\", [A])])",
        "Queue.of_seq (List.to_seq [1; 2])",
        "Stack.of_seq (List.to_seq [1; 2])",
    ];
    let calls = values.map(|it| format!("let _ = twice ({it})\n")).concat();
    let lab = checker(&format!("{types}let pair x = (x, x)\nlet twice x = pair x\n{calls}"));
    assert!(lab.cases.iter().all(|it| it.cases.len() == values.len()), "{:?}", lab.cases);
    let others = "type p = { y : float; x : float }\n\
                  type t = E of { name : string; at : p } | D of (int * t) | B | C of int * t | A\n";
    let student = format!("{others}let pair x = (x, x)\nlet twice x = x, x");
    assert_eq!(verdicts(&lab, &student), "ok ok");
    assert_eq!(verdicts(&lab, &student.replace("| B ", "")), "unknown unknown");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn each_comparison_sees_what_it_should() {
    for (solution, right, wrong) in [
        ("let f x = x /. 3.;; f 1.", "let f x = x *. 0.333333333333", "let f x = x *. 0.3333"),
        ("let f t = t.(0) <- 1;; f [|0|]", "let f t = Array.fill t 0 1 1", "let f t = ()"),
        (
            "let f n = Printf.printf \"%d %d\\n\" n (-n);; f 2",
            "let f n = print_endline \"Row 1\"; print_int n; print_string \", -2\"",
            "let f n = print_int n; print_int n",
        ),
        (
            "(* ariane: any order *)\nlet f n = [[1; n]; []];; f 2",
            "let f n = [[]; [1; n]]",
            "let f n = [[]; [n; 1]]",
        ),
        (
            "exception Found of int\nlet f n : unit = raise (Found n);; try f 2 with _ -> ()",
            "exception Found of int\nlet f n = raise (Found 2)",
            "exception Found of int\nlet f n = raise (Found 3)",
        ),
        (
            "let f n = if n < 0 then failwith \"a\" else n;; f 1;; try f (-1) with _ -> 0",
            "let f n = if n >= 0 then n else failwith \"b\"",
            "let f n = if n >= 0 then n else raise Not_found",
        ),
        (
            "let f n = 2\nlet accept_f n d = d > 1 && n mod d = 0;; f 6",
            "let f n = 3",
            "let f n = 4",
        ),
        (
            "let f m = Array.map Array.copy m;; f [|[|1|]|]",
            "let f m = [|Array.copy m.(0)|]",
            "let f m = Array.copy m",
        ),
        (
            "let n = 4\nlet t = Array.make n 0\nlet f i = t.(i) + n;; t.(1) <- 5;; f 1",
            "let n = 8\nlet t = Array.make n 0\nlet f i = n + t.(i)",
            "let n = 8\nlet t = Array.make n 0\nlet f i = n",
        ),
        (
            "let f i = i * i;; f 3",
            "let t = Array.make 9 0;; for i = 0 to 8 do t.(i) <- i * i done;;\nlet f i = t.(i)",
            "let t = Array.make 9 0\nlet f i = t.(i)",
        ),
        (
            "let count = ref 0\n(* ariane: only arguments *)\nlet f () = incr count;; f (); f ()",
            "let count = ref 9\nlet f () = count := 1 + !count",
            "let count = ref 9\nlet f () = count := 1",
        ),
    ] {
        let lab = checker(solution);
        assert_eq!([right, wrong].map(|it| verdicts(&lab, it)), ["ok", "fault"], "{solution}");
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_function_that_passes_by_luck_has_its_catch() {
    let lab = checker("let f n = Array.make_matrix n n n;; f 1, f 2");
    assert_says(&lab, "let f n = Array.make n (Array.make n n)", "the very same array");
    let twice = "let f n = Array.make_matrix n n n\nlet f n = [||]";
    assert_says(&lab, twice, "that of line 2");
    let stale = "let last = ref 0\nlet f n = last := max n !last; Array.make_matrix n n !last";
    assert_says(&lab, stale, "wrong after other calls");
    let lab = checker("let moves = [1; 2]\nlet f n = List.map (( + ) n) moves;; f 1");
    assert_says(&lab, "let moves = [1; 3]\nlet f n = List.map (( + ) n) moves", "value of moves");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_solution_gives_its_sheet_and_its_starter() {
    let solution = "(* Lists.\n\n   For all. *)\n\ntype t = A\nlet n = 2\n\n\
        (* The first\n   line. *)\nlet rec f (x : t) = function\n  | [] -> n\n  | _ :: r -> f x r\n\
        (* ariane: skip *)\nlet g x = x\nlet h ?(k = 1) x = if x > 5 then\n  k else x;;\nf A [1], h 2";
    let review = review_in(&ocaml(), solution).unwrap();
    assert_eq!((&*review.lab.title, &*review.lab.introduction), ("Lists", "For all."));
    assert_eq!(review.lab.questions[0].statement, "f : t -> 'a list -> int\nThe first line.");
    assert_eq!(review.unreached_lines, [16]);
    let starter = review.lab.starter();
    assert_eq!(starter.language(), review.lab.language);
    assert_eq!(
        starter.code,
        "(* For all. *)\ntype t = A\n\nlet n = 2\n\n\nlet rec f (x : t) = function\n  \
         | _ -> failwith \"TODO\"\n\n\nlet h ?(k = 1) x =\n  failwith \"TODO\"\n"
    );
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_solution_that_makes_no_lab_is_refused_with_its_cause_and_its_line() {
    for (solution, cause) in [
        ("let n = 1", "no function"),
        ("let f x = x\nlet g x = x", "after line 2"),
        ("let f x = x\nlet f x = x;; f 1", "a second time, at line 2"),
        ("let f x = x\nlet g x = x +. 1;; f 1", "line 2"),
        ("let f x =\n  1 / x;; f 0", "crashes at line 2, with Division_by_zero"),
        ("(* ariane: sorted *)\nlet f x = x;; f 1", "“ariane: sorted”"),
        ("let f x = Random.int x;; f 100000", "from run to run"),
        ("let f x = x;; Random.self_init (); f (Random.bits ())", "from run to run"),
        ("let f x = x\nlet accept_f x r = r > x;; f 1", "line 2 refuses"),
    ] {
        let refusal = review_in(&ocaml(), solution).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_case_is_watched_with_the_solutions_helpers_and_without_the_rest_of_the_file() {
    let lab = checker(DOUBLE);
    let student = "let () = while true do () done\nlet double n = 0\n\
                   let rec total = function [] | [_] -> 0 | x :: rest -> double x + total rest";
    let finding = report(&lab, student).findings.pop().unwrap();
    let fault = finding.fault().unwrap();
    let case = lab.lab.case_to_watch("total", fault);
    let call = Some(fault.failure.call("total", lab.lab.language));
    let options = RunOptions { call, case: Some(case), ..RunOptions::default() };
    let analysis = run_source(source_for(&ocaml(), "student", student), &options);
    assert_eq!(outline(&analysis), ["0 [4; 1; 2]: 10", "1 [1; 2]: 2", "2 [2]: 0"]);
    assert_eq!(analysis.recording.calls[0].entry.line, None);
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_built_in_lab_tells_its_true_types_starts_blank_and_catches_the_usual_mistakes() {
    let labs = [
        (
            "ocaml-lists",
            &[("first < x", "first > x"), ("1 + max", "1 + min"), ("x > value", "x >= value")],
        ),
        (
            "ocaml-queens",
            &[("Array.copy t", "t"), ("i < k &&", "i <= k &&"), ("abs (j - l)", "j - l")],
        ),
        (
            "ocaml-sudoku",
            &[("g.cells.(i).(j) <- None; ", ""), ("i * n * n", "i * 4"), ("v > g", "v >= g")],
        ),
    ];
    for (name, mistakes) in labs {
        let lab = built_in(name);
        for (question, cases) in lab.lab.questions.iter().zip(&*lab.cases) {
            let typed = format!("{} : {}\n", question.function, cases.signature.as_ref().unwrap());
            assert!(question.statement.starts_with(&typed), "{typed}");
        }
        assert!(verdicts(&lab, &lab.lab.starter().code).split(' ').all(|it| it == "missing"));
        let solution = lab.lab.solution().unwrap();
        let own = report(&lab, solution);
        assert!(own.findings.iter().all(|it| !it.has_details()), "{own:?}");
        assert_eq!(own.standing(), QuestionStanding::Ok);
        for (right, wrong) in mistakes {
            assert!(verdicts(&lab, &solution.replace(right, wrong)).contains("fault"), "{wrong}");
        }
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_file_may_declare_a_name_twice_as_the_toplevel_allows() {
    let twice = "exception E type t = A module M = struct end\n".repeat(2);
    let lab = checker(&format!("{twice}{DOUBLE}"));
    let student = format!("{twice}{}", DOUBLE.replace("2 * n", "n"));
    assert_eq!(verdicts(&lab, &student), "fault blocked");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_function_may_be_an_argument_if_its_code_stands_alone() {
    let map = "let rec map f = function [] -> [] | x :: rest -> f x :: map f rest\n";
    let lab = checker(&format!(
        "{map}let k = 1;; map (fun x -> (x, \")\")) [1; 2], map String.length [\"a\"], \
         map (( * ) 2) [3], map (fun x -> x + k) [1]"
    ));
    assert_eq!(lab.cases[0].cases.len(), 3);
    assert_eq!(verdicts(&lab, "let map = List.map"), "ok");
    assert_says(&lab, "let map = List.rev_map", "map (fun x -> (x, \")\")) [1; 2]. Expected: [(1,");
    assert_eq!(verdicts(&lab, "let map f items = List.map (fun x -> f x + 0) items"), "unknown");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_long_list_tells_a_tail_recursion_and_a_set_is_only_no_case() {
    let lab = checker(
        "module S = Set.Make (String)\nlet single x = S.singleton x\n\
         let length items = List.length items\nlet rec sum n all = if n = 0 then all else sum (n - 1) (all + n);;\n\
         single \"a\", length (List.init 50_000 Fun.id), sum 1_000_000 0",
    );
    assert_eq!(verdicts(&lab, lab.lab.solution().unwrap()), "unknown ok ok");
    let said = said(&lab, "let rec sum n all = if n = 0 then all else n + sum (n - 1) all");
    assert!(said.contains("too many") && !said.contains("first wrong call"), "{said}");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn functions_that_call_each_other_keep_their_and() {
    let both = "let rec even n = n = 0 || odd (n - 1)\nand odd n = n > 0 && even (n - 1);; even 3";
    let lab = checker(both);
    assert!(lab.lab.starter().code.contains("\nand odd n =\n"));
    assert_eq!(verdicts(&lab, &both.replace("and odd", "let odd")), "unknown blocked");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn an_error_is_told_in_ocamls_words_and_spoils_no_function_above_it() {
    let lab = checker(DOUBLE);
    assert_says(&lab, "let total items = items @ 1", "has type int");
    let commented = DOUBLE.replace("let rec", "(* a \" *)\nlet rec");
    assert_eq!(verdicts(&lab, &commented), "ok ok");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn the_helper_that_does_the_recursion_is_the_one_to_watch() {
    let student = "let total items = let rec aux = function [] -> 1 | _ :: r -> aux r in aux items";
    let finding = report(&checker(DOUBLE), student).findings.pop().unwrap();
    assert_eq!(finding.fault().unwrap().setting.watched.as_deref(), Some("aux"));
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_global_board_is_compared_and_a_module_is_not_given_away() {
    let board = "let board = Array.make_matrix 2 2 0\nlet put i = board.(i).(0) <- 1";
    let solution = format!("module M = struct let secret x = x end\n{board};; put 1");
    let review = review_in(&ocaml(), &solution).unwrap();
    assert!(!review.lab.given_code.contains("secret") && review.remarks().len() == 1);
    let lab = checker(&solution);
    assert_says(&lab, &board.replace("(0)", "(1)"), "board.(1).(0), there is 0 instead of 1");
    assert_says(&lab, &board.replace("make_matrix 2 2 0", "make 2 [|0; 0|]"), "very same array");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_file_may_open_a_module_and_be_documented_by_docstrings() {
    let solution = "(** Sizes. *)\n\nopen List\nlet size l = length l\n(** Of [l], as [1; 2]. *)\n\n;; size [1]";
    let lab = checker(solution);
    assert_eq!((&*lab.lab.title, &*lab.lab.given_code), ("Sizes", "open List"));
    assert!(lab.lab.questions[0].statement.ends_with("\nOf l, as [1; 2]."));
    assert_eq!(verdicts(&lab, "open List\nlet size l = length (rev l)"), "ok");
    assert_eq!(verdicts(&lab, "let size l = assert false"), "missing");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn labelled_and_optional_arguments_go_to_their_parameters() {
    let lab =
        checker("let f ?(k = 1) ~g ~n x = g (k * n + x);; f ~g:succ ~n:2 3, f ~k:5 ~n:1 ~g:abs 0");
    assert_eq!(verdicts(&lab, "let f ~n ~g ?(k = 1) x = g (x + n * k)"), "ok");
    assert_says(&lab, "let f ?k ~g ~n x = g (n + x)", "Call: f ~g:abs ~k:5 ~n:1 0.");
    assert_eq!(verdicts(&lab, "let f g n x = g (n + x)"), "unknown");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn an_operator_or_a_small_function_of_the_file_is_an_argument_and_any_other_is_warned_of() {
    let solution = "let k = 1\nlet near a b = a + k\nlet pair a b = 10 * a + b\nlet fold f l = List.fold_left f 1 l;;\n\
                    fold (-) [2], fold pair [2; 3];;\nfold near [1]";
    let review = review_in(&ocaml(), solution).unwrap();
    let cases = &review.cases.last().unwrap().cases;
    assert!(cases.iter().map(|it| &it.arguments).eq(["(-) [2]", "(fun a b -> 10 * a + b) [2; 3]"]));
    let warnings =
        review.warnings().into_iter().map(|it| ariane::i18n::Localizer::default().tr(it));
    assert_eq!(warnings.filter(|it| it.contains("line 6 is no case")).count(), 1);
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn no_function_is_accused_for_a_stray_semicolon_or_a_counter_of_its_own() {
    assert_eq!(verdicts(&checker(DOUBLE), &DOUBLE.replace("2 * n", "2 * n;")), "unknown blocked");
    let lab = checker("let count = ref 0\nlet next () = incr count; !count;; next (), next ()");
    assert_says(&lab, "let next = let c = ref 0 in fun () -> incr c; !c", "the global count");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_text_that_an_exception_takes_from_the_call_is_compared() {
    let lab = checker(
        "exception Absent of string\nlet f x : int = raise (Absent x);; try f \"a\" with _ -> 0",
    );
    assert_says(
        &lab,
        "exception Absent of string\nlet f x = raise (Absent \"x\")",
        "does not raise the",
    );
}
