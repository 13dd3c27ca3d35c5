//! The code that students copy prints what the engine finds, in as many calls.

use std::process::Command;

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
