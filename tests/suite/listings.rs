//! The code that students copy prints what the engine finds, in as many calls.

use std::collections::BTreeSet;
use std::process::Command;

use ariane::i18n::Language;
use ariane::model::{Algorithm, Problem};
use ariane::search::Goal;
use ariane::watch::{Dialect, Listing};

use crate::support::*;

struct Interpreter {
    dialect: Dialect,
    program: &'static str,
    file: &'static str,
}

impl Exercise for Interpreter {
    fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
        for goal in [Goal::First, Goal::All] {
            let listing_params = algorithm.playback(board, goal).unwrap().listing_params();
            let source = Listing::new(&listing_params, algorithm.name, goal, self.dialect).text();
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(self.file);
            std::fs::write(&path, &source).unwrap();
            let ran = Command::new(self.program).arg(path).env("PYTHONUTF8", "1").output().unwrap();
            assert_eq!(String::from_utf8_lossy(&ran.stderr), "", "{source}");

            let found = solve(board, algorithm.name, goal);
            let mut expected: Vec<String> =
                found.solutions.iter().map(|it| board.solution_line(it)).collect();
            expected.push(format!("{} calls\n", found.report.tally.nodes));
            let printed = String::from_utf8(ran.stdout).unwrap();
            assert_eq!(printed.replace(", ", ","), expected.join("\n"), "{source}");
        }
    }
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn in_python() {
    exercise_all(&mut Interpreter {
        dialect: Dialect::Python,
        program: "python3",
        file: "listing.py",
    });
}

#[test]
#[ignore = "needs ocaml; .ci/run runs it"]
fn in_ocaml() {
    exercise_all(&mut Interpreter {
        dialect: Dialect::OCaml,
        program: "ocaml",
        file: "listing.ml",
    });
}

/// A line under a misspelt mark would never be shown, and a misspelt value would stay as it is.
#[test]
fn every_line_of_a_template_is_shown_and_every_value_filled_in() {
    struct Shown(BTreeSet<String>);
    impl Exercise for Shown {
        fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
            let [english, french] = Language::ALL.map(Dialect::Pseudocode);
            for goal in [Goal::First, Goal::All] {
                let params = algorithm.playback(board, goal).unwrap().listing_params();
                for dialect in [english, french, Dialect::Python, Dialect::OCaml] {
                    self.0.extend(Listing::new(&params, algorithm.name, goal, dialect).lines);
                }
            }
        }
    }
    let mut shown = Shown(BTreeSet::new());
    exercise_all(&mut shown);
    for file in std::fs::read_dir("assets/listings").unwrap() {
        let path = file.unwrap().path();
        for line in std::fs::read_to_string(&path).unwrap().lines() {
            let code = line.split('§').next().unwrap().trim_end();
            let start = code.split('$').next().unwrap();
            assert!(shown.0.iter().any(|shown| shown.starts_with(start)), "{path:?}: {line}");
        }
    }
    assert_eq!(shown.0.iter().find(|line| line.contains('$')), None);
}
