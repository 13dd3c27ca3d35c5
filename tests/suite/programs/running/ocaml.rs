//! The recorder in a real OCaml: the one that `ARIANE_OCAML` names, or else the newest.

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use ariane::cancel;
use ariane::program::language::ProgramLanguage;
use ariane::program::ocaml::{self, OCaml};
use ariane::program::recording::{Ending, Limit};
use ariane::program::running::{Interpreter, RunOptions};
use ariane::program::{Analysis, Fault, Source, Standing};

use super::{Expected, anonymous, outline, path_of, run_source, said, within};
use crate::command_line;

const COUNT_DOWN: &str = "let rec f n = if n = 0 then 0 else 1 + f (n - 1);;\n";

pub fn ocaml() -> Interpreter {
    static OCAML: LazyLock<Interpreter> = LazyLock::new(|| {
        let chosen = env::var_os("ARIANE_OCAML").map(PathBuf::from);
        OCaml.find(chosen.as_deref(), &cancel::never).unwrap()
    });
    OCAML.clone()
}

fn run_with(text: &str, options: &RunOptions) -> Analysis {
    run_source(Source::new("a.ml", text), options)
}

fn run(text: &str) -> Analysis {
    run_with(text, &RunOptions::default())
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn the_recorder_and_the_checker_compile_with_no_warning() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("recorder.ml");
    // Those that are left out are matters of style, which dune leaves out too.
    let warnings = ["-w", "+a-4-40-41-42-44-45-70"];
    for kind in ocaml::Script::ALL {
        let source = kind.source(ocaml().release.version);
        let start = include_str!("../../../../assets/ocaml/start.ml");
        fs::write(&script, format!("#load \"ocamlcommon.cma\";;\n{source}{start}")).unwrap();
        let ran = ocaml::toplevel(&ocaml().path).args(warnings).arg(&script).output().unwrap();
        let complaints = String::from_utf8_lossy(&ran.stderr);
        assert_eq!((ran.status.code(), complaints), (Some(0), "".into()), "{kind:?}");
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn each_program_gets_its_verdict_and_prints_what_it_prints_alone() {
    for expected in Expected::all().iter().filter(|it| it.name.ends_with(".ml")) {
        let program = path_of(&expected.name);
        let analysis = run_source(anonymous(&program), &RunOptions::default());
        assert_eq!(expected.mismatch(&analysis), None);
        if analysis.verdict().standing == Standing::Fault(Fault::Endless) {
            continue;
        }
        let alone = ocaml::toplevel(&ocaml().path).arg(&program).output().unwrap();
        let printed = String::from_utf8(alone.stdout).unwrap();
        // A script echoes no value, and no program here prints between two of its echoes.
        let output = &analysis.recording.output;
        assert!(output.contains(&printed), "{}", expected.name);
        let has_echo = ["val ", "- : ", "Exception"].iter().any(|it| output.contains(it));
        assert!(has_echo || *output == printed, "{}", expected.name);
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn values_are_written_as_ocaml_writes_them() {
    let values = [
        "Some 3",
        "ref 3",
        "[|3; -1|]",
        "[(1, 'a'); (2, 'b')]",
        "{x = 0.5; name = \"é\"}",
        "Node (Leaf, Some (-2), Leaf)",
        "[|[|None; Some 1|]|]",
        "1.5",
        "[|0.5; 2.|]",
    ];
    let calls = values.map(|value| format!("let _ = f ({value}) false\n")).concat();
    let analysis = run(&format!(
        "type point = {{ x : float; name : string }}\n\
         type 'a tree = Leaf | Node of 'a tree * 'a * 'a tree\n\
         let rec f x again = again && f x false\n{calls}"
    ));
    assert_eq!(outline(&analysis), values.map(|value| format!("0 {value}, false: false")));
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_value_whose_type_is_lost_is_not_guessed() {
    let analysis = run("let rec f x n = n = 0 || f x (n - 1)\nlet g = f\nlet _ = g (Some 3) 0");
    assert_eq!(outline(&analysis), ["0 <poly>, 0: true"]);
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_phrase_that_does_not_compile_is_marked_and_the_others_run() {
    for (phrase, text) in [
        ("let g = 1 + \"a\";;", "Two types do not agree"),
        ("let g x = 1 + (x, 2);;", "`(x, 2)`: This expression"),
        ("let g n = g (n - 1);;", "let rec"),
        ("let g n = if n then;;", "a missing word or sign"),
        ("let g t = vect_length t;;", "Caml Light"),
        ("#open \"sys\";;", "Caml Light"),
    ] {
        let analysis = run(&format!("{COUNT_DOWN}{phrase}\nf 3;;\n"));
        let verdict = analysis.verdict();
        assert_eq!((verdict.standing, verdict.line), (Standing::Unknown, Some(2)), "{phrase}");
        assert!(said(&analysis).contains(text), "{}", said(&analysis));
        assert!(analysis.recording.output.ends_with("- : int = 3\n"));
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn what_the_pc_lacks_or_the_program_raises_on_purpose_is_no_fault() {
    for phrase in [
        "No_such_module.go ()",
        "open_in \"no such file\"",
        "failwith \"to do\"",
        "let g () = failwith \"to do\";;\ng ()",
        "exception Found of int;;\nlet g n = if n > 0 then raise (Found n) else ();;\ng 1",
        "print_string Sys.argv.(1)",
        "if Array.length Sys.argv > 1 then print_int (int_of_string Sys.argv.(1))",
    ] {
        let analysis = run(&format!("{COUNT_DOWN}f 3;;\n{phrase};;\n"));
        assert_eq!((analysis.verdict().standing, analysis.calls()), (Standing::Unknown, 4));
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn operators_of_any_name_and_the_types_of_echoes_are_left_as_they_are() {
    let power = "let rec f x n = if n = 0 then 1. else x *. f x (n - 1);;\nref (f 2. 3);;";
    let output = &run(power).recording.output;
    assert_eq!(output, "val f : float -> int -> float = <fun>\n- : float ref = {contents = 8.}\n");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn the_nameless_argument_of_function_is_an_input() {
    let analysis = run("\
let rec insert x = function
  | [] -> [[x]]
  | t :: q -> (x :: t :: q) :: List.map (List.cons t) (insert x q)
let rec permutations = function
  | [] -> [[]]
  | t :: q -> List.concat_map (insert t) (permutations q);;
permutations [1; 2; 3]");
    assert_eq!(analysis.verdict().standing, Standing::Ok);
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_crash_outside_the_calls_has_its_line() {
    for phrase in ["print_int [|1|].(1)", "List.hd []"] {
        let analysis = run(&format!("{COUNT_DOWN}f 3;;\n{phrase};;\n"));
        let verdict = analysis.verdict();
        assert_eq!((verdict.standing, verdict.line), (Standing::Fault(Fault::Crash), Some(3)));
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn each_limit_ends_the_run_even_if_every_exception_is_caught() {
    for (phrase, limit, seconds) in [
        ("while true do () done", Limit::Time, 6.0),
        (
            "while true do try print_string (String.make 999 'x') with _ -> () done",
            Limit::Output,
            60.0,
        ),
    ] {
        let analysis = run_with(&format!("{COUNT_DOWN}f 3;;\n{phrase};;\n"), &within(seconds));
        assert_eq!((&analysis.recording.ending, analysis.calls()), (&Ending::Limit(limit), 4));
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn calls_that_come_from_the_right_are_told_and_others_are_not() {
    let fibonacci = |sum: &str| run(&format!("let rec f n = if n < 2 then n else {sum};;\nf 2;;"));
    let mirrored = fibonacci("f (n - 1) + f (n - 2)");
    assert_eq!(outline(&mirrored), ["0 2: 1", "1 0: 0", "1 1: 1"]);
    assert!(said(&mirrored).contains("the call on the right first"));
    let in_order = fibonacci("let a = f (n - 1) in a + f (n - 2)");
    assert!(!said(&in_order).contains("the call on the right first"));
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_program_gets_its_call_and_its_answers() {
    assert!(said(&run(COUNT_DOWN)).contains("f 4"));
    let call = RunOptions { call: Some("f 6".into()), ..RunOptions::default() };
    assert_eq!(run_with(&format!("{COUNT_DOWN}f 2;;"), &call).calls(), 7);
    let answers = RunOptions { answers: vec!["5".into()], ..RunOptions::default() };
    assert_eq!(run_with(&format!("{COUNT_DOWN}f (read_int ());;"), &answers).calls(), 6);
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn the_command_names_the_ocaml_that_it_has_used() {
    let check = "check tests/data/programs/ocaml/ok_reines_liste.ml --ocaml";
    let row = command_line::answer(&format!("{check} {}", ocaml().path.display()));
    assert_eq!(row["ocaml"], ocaml().release.version.to_string());
    assert_eq!(row["verdict"], "ok");
    command_line::refuses(&format!("{check} nowhere"), "nowhere does not run as OCaml");
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn solutions_that_never_leave_the_function_around_the_search_are_not_right() {
    let program = fs::read_to_string(path_of("ocaml/ok_reines_toutes.ml")).unwrap();
    let (search, _) = program.split_once("  List.rev !solutions").unwrap();
    let dropping = format!("{search}  ();;\ntoutes_les_solutions 6");
    assert!(said(&run(&dropping)).contains("neither returns nor prints it"));
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn the_output_has_the_types_of_functions_and_the_warnings() {
    let analysis =
        run(&format!("let first = function x :: _ -> x\nlet r = ref 0\n{COUNT_DOWN}f 1"));
    let output = &analysis.recording.output;
    for told in ["Line 1, ", "not exhaustive", "val first : 'a list -> 'a = <fun>", "r : int ref"] {
        assert!(output.contains(told), "{output}");
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_let_without_its_in_or_a_stray_semicolon_is_marked_at_its_own_line() {
    let analysis = run(&format!("let g n =\n  let m = n in\n  let k = m\n  k + 1\n\n{COUNT_DOWN}"));
    assert_eq!(analysis.verdict().line, Some(3));
    assert!(said(&analysis).contains("followed by “in”"));
    let analysis = run(&format!("let g n =\n  n;\n\n{COUNT_DOWN}f 1"));
    assert_eq!((analysis.verdict().line, analysis.calls()), (Some(2), 2));
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn moves_that_are_listed_from_the_end_are_right_only_once_they_are_turned_round() {
    let hanoi = "let rec hanoi n i j moves =\n  if n = 0 then moves\n  \
                 else let k = 3 - i - j in hanoi (n - 1) k j ((i, j) :: hanoi (n - 1) i k moves);;\n";
    let standing = |call: &str| run(&format!("{hanoi}{call}")).verdict().standing;
    assert_eq!(standing("List.rev (hanoi 3 0 2 [])"), Standing::Ok);
    assert_eq!(standing("hanoi 3 0 2 []"), Standing::Unknown);
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn permutations_that_lack_some_are_no_fault_if_a_test_of_their_own_refuses_them() {
    let short = fs::read_to_string(path_of("ocaml/bug_permutations_borne.ml")).unwrap();
    let with_rule = short
        .replace("List.length debut to", "0 to")
        .replace("if not", "if x <> List.length debut && not");
    assert_eq!(run(&with_rule).verdict().standing, Standing::Unknown);
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_helper_that_refuses_with_true_is_not_blamed_for_a_choice_that_is_made_all_the_same() {
    let right = fs::read_to_string(path_of("ocaml/ok_reines_toutes.ml")).unwrap();
    let analysis = run(&right
        .replace("(t.(k) <- l; aux (k + 1))", "t.(k) <- l; aux (k + 1)")
        .replace('6', "3"));
    assert_eq!(analysis.verdict().standing, Standing::Fault(Fault::IllegalChoice));
    assert!(!said(&analysis).contains("let through"), "{}", said(&analysis));
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn the_answer_to_a_given_call_is_on_no_line_of_the_file() {
    let right = fs::read_to_string(path_of("ocaml/ok_reines_toutes.ml")).unwrap();
    let call = Some("List.tl (toutes_les_solutions 6)".to_owned());
    let analysis = run_with(&right, &RunOptions { call, ..RunOptions::default() });
    assert!(said(&analysis).contains("returned gives 3 of the 4"), "{}", said(&analysis));
    assert_eq!(analysis.verdict().line, None);
}

/// The toplevel of OCaml 5.3 reads its input by 512 signs, and fails if a line ends with them.
#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_request_of_any_length_reaches_the_toplevel() {
    let phrase = |length: usize| {
        format!("print_int (String.length \"{}\" - {length});;", "a".repeat(length))
    };
    let lines =
        (0..512).map(|length| format!("Ariane_start.execute_next_line ();;\n{}\n", phrase(length)));
    let start = include_str!("../../../../assets/ocaml/start.ml");
    let mut script = tempfile::tempfile().unwrap();
    write!(script, "module Ariane_start = struct\n{start}end;;\n{}", String::from_iter(lines))
        .unwrap();
    script.rewind().unwrap();
    let ran = ocaml::toplevel(&ocaml().path).stdin(script).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&ran.stdout).matches("0- : unit").count(), 512);
}
