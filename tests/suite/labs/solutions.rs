//! A teacher's solution as a lab, and the labs that are built in.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use ariane::cancel::never;
use ariane::i18n::{Language, Localizer};
use ariane::lab::{Comparison, Lab, Review, built_in};
use ariane::program::language::USUAL;
use serde_json::json;

use super::{checker, data, review, verdicts};
use crate::programs::running::ocaml::ocaml;
use crate::programs::running::python;

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_questions_and_the_starter_come_from_the_text() {
    let solution = "\
'Sums.'
import math
LIMIT = 3
samples = [1, 2]
# The square
# of n.
# ariane: any order
def square(n,  # a number
           by=2): return [n ** by] * LIMIT
# ariane: skip
def aux(n):
    return n
def root(n):
    'Its root.'
    if n < 0:
        return None
    return math.sqrt(aux(n))
def unused(n):
    return n
for n in samples:
    square(n), root(n)
";
    let review = review(solution).unwrap();
    let Lab { title, questions, .. } = &review.lab;
    assert_eq!(
        (&**title, &*questions[0].statement, &*questions[2].statement),
        ("Sums", "The square of n.", "Its root.")
    );
    assert_eq!(questions[0].comparison, Comparison::AnyOrder);
    let starter = review.lab.starter().code;
    assert_eq!(
        starter.replace("\n\n", "").replace("    pass", ""),
        "import math\nLIMIT = 3\ndef square(n, by=2):\n\ndef root(n):\n\ndef unused(n):\n\n"
    );
    assert_eq!(verdicts(&checker(solution), &starter), "missing missing missing");
    let warnings = Vec::from_iter(review.warnings().iter().map(|it| Localizer::default().tr(it)));
    assert!(warnings[0].starts_with("unused cannot be checked"));
    assert_eq!(warnings[1..], ["No case runs line 16 of the solution: return None"]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_solution_that_makes_no_lab_is_refused_with_the_cause_and_the_line() {
    let f = "def f(n):\n    return 6 // n\n";
    for (solution, words) in [
        (format!("{f}f(0)"), "crashes at line 2, with ZeroDivisionError"),
        (format!("{f}f(1"), "its line 3 cannot be read"),
        (f.to_owned(), "Add a few calls after line 2"),
        (format!("{f}{f}f(1)"), "defines f a second time, at line 3"),
        ("print(1)".to_owned(), "defines no function"),
        (format!("# ariane: any ordre\n{f}f(1)"), "line 1 says “ariane: any ordre”"),
        (format!("{f}import random\nf(random.random())"), "differs from run to run"),
        (
            "import random\ndef f(n):\n    return random.random()\nf(1)".to_owned(),
            "at f(1) (line 2)",
        ),
        (format!("{f}def accept_f(n, result):\n    return False\nf(1)"), "line 3 refuses"),
        (format!("{f}import os\nos._exit(0)"), "ends its interpreter"),
        (format!("{f}while True:\n    n = 1"), "after 20 seconds"),
    ] {
        let refusal = review(&solution).err().unwrap_or_default();
        assert!(refusal.contains(words), "{solution}: {refusal}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_calls_of_other_functions_are_sampled_out_of_step_with_their_loops() {
    let solution = "def cell(i, j):\n    return i + j\ndef total(n):\n    return sum(cell(i, j) for i in range(n) for j in range(4))\ntotal(4096)";
    let cases = &review(solution).unwrap().cases[0].cases;
    assert_eq!(cases.len(), 200);
    for column in 0..4 {
        assert!(
            cases.iter().filter(|it| it.arguments.ends_with(&format!(", {column}"))).count() > 40
        );
    }
}

#[test]
fn each_built_in_lab_is_the_same_program_in_both_languages() {
    let without_names = |lab: &Lab| {
        let code = lab.solution().unwrap().replace(|it: char| it.is_alphabetic() || it == '_', "");
        (code, Vec::from_iter(lab.questions.iter().map(|it| it.comparison)))
    };
    let [english, french] = Language::ALL.map(built_in::all);
    assert_eq!((english.len(), french.len()), (9, 9));
    for (one, other) in english.iter().zip(french) {
        assert_eq!((one.name, without_names(&one.lab)), (other.name, without_names(&other.lab)));
    }
}

#[test]
#[ignore = "needs Python and OCaml; .ci/run runs it"]
fn the_cases_of_a_built_in_lab_run_every_line() {
    for built_in in Language::ALL.into_iter().flat_map(built_in::all) {
        let interpreter = if built_in.lab.language == USUAL { python() } else { ocaml() };
        let review = Review::of_lab(built_in.lab.clone(), &interpreter, &never).unwrap();
        assert_eq!(review.warnings(), [], "{}", built_in.name);
        let solution = built_in.lab.solution().unwrap();
        assert!(
            built_in
                .lab
                .questions
                .iter()
                .all(|it| solution.contains(&it.heading) && !it.statement.is_empty())
        );
    }
}

/// What the script says of the edits that pass the solution's cases, and fail on `more_calls`.
fn surviving_edits(lab: &Lab, solution: &str, more_calls: &str) -> String {
    let asked = serde_json::Map::from_iter(
        lab.asked().map(|it| (it.function.clone(), json!(it.comparison))),
    );
    let folders =
        ["recorder", "checker"].map(|it| format!("{}/assets/{it}", env!("CARGO_MANIFEST_DIR")));
    let request = json!({ "folders": folders, "solution": solution, "asked": asked, "more_calls": more_calls });
    let mut command = Command::new(python().path);
    command.arg("-B").arg(data("surviving_edits.py")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{request}").unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// An edit is taken to change the meaning if hundreds of random calls tell it from the solution.
#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_cases_of_a_built_in_lab_catch_every_small_edit_that_changes_its_meaning() {
    let more_calls = |name| fs::read_to_string(data(&format!("more_calls/{name}.py"))).unwrap();
    let labs = built_in::all(Language::English);
    for built_in in labs.iter().filter(|it| it.lab.language == USUAL) {
        let said = surviving_edits(
            &built_in.lab,
            built_in.lab.solution().unwrap(),
            &more_calls(built_in.name),
        );
        let tried: u32 = said.trim_end().trim_end_matches(" edits").parse().expect(&said);
        assert!(tried > 300, "{}", built_in.name);
    }
    let weakened = labs[0].lab.solution().unwrap().replace("(0, 1, 2, 3, 5, 12)", "(0, 1)");
    assert!(
        surviving_edits(&labs[0].lab, &weakened, &more_calls(labs[0].name)).contains("is wrong on")
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_methods_of_a_class_are_not_given_away() {
    let class = "class Stack:\n    def __init__(self):\n        self.items = []\n    def push(self, x):\n        self.items.append(x)\n        return self\n    def top(self): return self.items[-1]\n";
    let review =
        review(&format!("{class}def last(x):\n    return Stack().push(x).top()\nlast(1)")).unwrap();
    assert_eq!(
        review.lab.given_code,
        "class Stack:\n    def __init__(self):\n        self.items = []\n    def push(self, x):\n        pass\n    def top(self): pass"
    );
    assert_eq!(review.remarks().len(), 1);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn an_update_takes_all_that_is_new_in_the_solution_but_for_what_has_been_edited() {
    let solution =
        "def f(n):\n    'Old f.'\n    return n\ndef g(n):\n    'Old g.'\n    return n\nf(1), g(1)";
    let mut lab = review(solution).unwrap().lab;
    lab.questions[1].statement = "Mine.".to_owned();
    lab.given_code = "import math".to_owned();
    let newer = format!(
        "'''Title.\n\nFor all.'''\n# ariane: any order\n{}",
        solution.replace("Old", "New")
    );
    let earlier = lab.unedited(&super::python(), &ariane::cancel::never).unwrap();
    let updated = lab.updated(&earlier, &review(&newer).unwrap().lab);
    assert!(updated.questions.iter().map(|it| &it.statement).eq(["New f.", "Mine."]));
    assert_eq!(updated.questions[0].comparison, ariane::lab::Comparison::AnyOrder);
    assert!(updated.starter().code.starts_with("# For all.\nimport math\n"));
}
