//! What is said of each stored recording.

use std::fs;

use ariane::cancel;
use ariane::i18n::Language;
use ariane::problems::queens::Queens;
use ariane::problems::sequences::Permutations;
use ariane::program::folder::programs_in;
use ariane::program::{Fault, Hints, ProblemKind, ReadAs, Recording, Standing, examples};
use proptest::prelude::*;

use super::{Expected, analyse, example, root, said, stored};
use crate::command_line::refuses;
use crate::support::seeded;

fn said_of(name: &str) -> String {
    said(&stored(name, &Hints::default()))
}

#[test]
fn every_program_gets_its_expected_verdict() {
    let all = Expected::all();
    let mismatch = |it: &Expected| it.mismatch(&stored(&it.name, &Hints::default()));
    assert_eq!(Vec::from_iter(all.iter().filter_map(mismatch)), [""; 0]);
    assert!(all.len() > 50);
}

#[test]
fn no_correct_program_is_accused_for_want_of_a_board() {
    let hints = Hints { read_as: ReadAs::NoBoard, ..Hints::default() };
    for expected in Expected::all().iter().filter(|it| it.fields[3] != "fault") {
        assert_eq!(stored(&expected.name, &hints).verdict().standing, Standing::Unknown);
    }
}

#[test]
fn a_fault_is_told_with_its_place_and_its_harm() {
    for (name, text) in [
        (
            "queens_one_diagonal",
            "Call 4 starts with two queens on one diagonal: (1, 2) and (2, 1).",
        ),
        ("permutations_never_freed", "Call 4 gives up without putting “deja” back"),
        ("knight_jump_missing", "without trying the jump to (0, 1)"),
        (
            "knight_off_the_board",
            "n - 1. On that line, n = 5, a = 5, b = 0. Python says: IndexError: list index out of range",
        ),
        ("hanoi_pegs_swapped", "puts disc 3 on the smaller disc 2, on peg middle. It is move 3."),
        ("sudoku_return_forgotten", "does not pass on the success of call 165"),
        ("tuples_endless", "Call 2 is the same as call 1"),
    ] {
        let said = said_of(&format!("samples/{name}.py"));
        assert!(said.contains(text), "{said}");
    }
}

#[test]
fn a_fault_names_the_disc_and_the_square_that_the_program_does() {
    let hanoi = said_of("styles/hanoi_named_discs.py");
    assert!(hanoi.contains("takes disc 3 from peg A, but it lies under disc 1"), "{hanoi}");
    let knight = said_of("styles/knight_negative_index.py");
    assert!(knight.contains("(-1, 4), which is not a square"), "{knight}");
}

#[test]
fn a_fault_points_to_the_line_that_loses_the_solution() {
    for (name, code) in [
        ("samples/sudoku_return_forgotten", "resous(si, sj)"),
        ("styles/queens_no_copy", ".append("),
    ] {
        let analysis = stored(&format!("{name}.py"), &Hints::default());
        let line = analysis.source.line(analysis.verdict().line.unwrap());
        assert!(line.contains(code), "{line}");
    }
}

#[test]
fn equal_arguments_on_another_board_are_no_repeat() {
    assert_eq!(stored("styles/colouring_in_a_global.py", &Hints::default()).repeats.count, 0);
}

#[test]
fn a_program_that_cannot_be_judged_is_told_what_it_lacks() {
    for (name, text) in [
        ("python_2", "This is Python 2"),
        ("never_called", "never calls it. Give a call to make, such as: f(4)"),
        ("asks", "The program asks: “How many?”"),
        ("queens_without_diagonals", "Say which problem"),
    ] {
        let said = said_of(&format!("styles/{name}.py"));
        assert!(said.contains(text), "{said}");
    }
}

#[test]
fn the_user_settles_which_problem_it_is() {
    let standing = |problem| {
        let hints = Hints { read_as: ReadAs::Problem(problem), ..Hints::default() };
        stored("styles/queens_without_diagonals.py", &hints).verdict().standing
    };
    assert_eq!(standing(ProblemKind::of::<Queens>()), Standing::Fault(Fault::IllegalChoice));
    assert_eq!(standing(ProblemKind::of::<Permutations>()), Standing::Ok);
}

#[test]
fn a_course_algorithm_is_named_only_if_it_makes_the_same_calls() {
    for (name, algorithm) in [
        ("queens_numpy_matrix", Some("Row by row")),
        ("queens_three_arrays", Some("Column by column")),
        ("sudoku_copies", Some("Fewest candidates")),
        // It makes calls over the givens.
        ("sudoku_flat_list", None),
        // It has the same shape of tree, but another order.
        ("permutations_swaps", None),
    ] {
        let said = said_of(&format!("samples/{name}.py"));
        assert_eq!(said.split(['“', '”']).nth(1), algorithm, "{said}");
    }
}

#[test]
fn functions_that_call_each_other_make_one_tree() {
    let analysis = stored("styles/even_and_odd.py", &Hints::default());
    assert_eq!(analysis.functions, ["even"]);
    assert_eq!(analysis.tree.unwrap().calls().map(|call| call.depth()).max(), Some(5));
}

#[test]
fn only_the_examples_with_a_bug_have_a_fault_and_both_languages_agree() {
    for built_in in &examples::ALL {
        let [english, french] = Language::ALL.map(|language| example(built_in.name, language));
        assert_eq!(
            english.verdict().bad_call().is_some(),
            built_in.bug.is_some(),
            "{}",
            built_in.name
        );
        assert_eq!(english.verdict().spot, french.verdict().spot);
        assert_eq!(english.verdict().line, french.verdict().line);
        assert_eq!(english.calls(), french.calls());
    }
}

#[test]
fn a_memo_spares_most_repeated_calls() {
    assert!(said(&example("fibonacci", Language::English)).contains("Of its 15 calls, 9 repeat"));
    assert!(
        said(&example("fibonacci_memo", Language::English))
            .contains("Of its 9 calls, 2 find their answer in the table")
    );
}

/// The names of the rows that a folder with these files gets.
fn rows_of(files: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for name in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "pass").unwrap();
    }
    programs_in(folder.path(), folder.path())
        .unwrap()
        .into_iter()
        .map(|program| program.name)
        .collect()
}

#[test]
fn a_folder_is_listed_by_name_without_its_tools_and_hidden_files() {
    let rows = rows_of(&[
        "b.py",
        "C.PY",
        "Éloïse.py",
        "notes.txt",
        "._b.py",
        "zoé/tp.py",
        "zoé/pyvenv.cfg",
        "zoé/bin/activate_this.py",
        "venv/lib/x.py",
        "venv/pyvenv.cfg",
    ]);
    assert_eq!(rows, ["b.py", "C.PY", "Éloïse.py", "zoé/tp.py"]);
}

#[test]
fn a_document_has_a_row_unless_it_goes_with_the_only_program_of_its_folder() {
    let group = ["group/a.py", "group/b.py", "group/c.pdf"];
    assert_eq!(rows_of(&group), group);
    let with_solution = ["group/a/tp.py", "group/b/tp.pdf", "group/solution.py"];
    assert_eq!(rows_of(&with_solution), with_solution);
    assert_eq!(rows_of(&["a/tp.py", "a/report.pdf"]), ["a/tp.py"]);
}

#[test]
fn the_command_refuses_bad_input_and_a_python_that_is_not_there() {
    let program = "tests/data/programs/samples/hanoi_stacks.py";
    refuses("check missing.py", "missing.py");
    refuses("check src", "no .py, .ml or .ipynb file");
    refuses(&format!("check {program} --problem chess"), "queens");
    refuses(&format!("check {program} --max-calls 0"), "--max-calls");
    refuses(&format!("check {program} --python nowhere"), "nowhere does not run as Python");
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A program can write in its own recording, and Python can be killed at any byte.
    #[test]
    fn a_damaged_recording_is_refused_or_read_but_never_panics(
        index in 0..examples::ALL.len(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), b'0'..=b'9'), 1..6),
    ) {
        let built_in = &examples::ALL[index];
        let path = root().join(format!("assets/programs/en/{}.jsonl", built_in.name));
        let mut bytes = fs::read(path).unwrap();
        let digits = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()));
        for (place, digit) in changes {
            bytes[*place.get(&digits)] = digit;
        }
        if let Ok(recording) = Recording::read(built_in.written_in, &bytes[..], &cancel::never) {
            let recorded = recording.calls.len();
            let analysis = analyse(built_in.source(Language::English), recording, &Hints::default());
            prop_assert!(analysis.calls() <= recorded);
            super::replaying::walk(analysis);
        }
    }
}
