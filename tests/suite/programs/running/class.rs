//! A folder of programs, of which none may change the verdict of another.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use ariane::program::checking::{Checker, Interpreters};
use ariane::program::folder::programs_in;
use ariane::program::running::RunOptions;
use ariane::program::{Hints, Standing};
use serde_json::Value;
use tempfile::TempDir;

use super::{COUNT_DOWN, notebook, python};
use crate::command_line;
use crate::command_line::argument;
use crate::programs::path_of;
use crate::support::english;

fn class_of(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

fn rows_of(class: &TempDir) -> Vec<Value> {
    command_line::run(&format!("check {} --json", argument(class.path()))).json()
}

fn row<'a>(rows: &'a [Value], file: &str) -> &'a Value {
    rows.iter().find(|row| row["file"] == file).unwrap_or_else(|| panic!("{file} has no row"))
}

fn right_program() -> String {
    fs::read_to_string(path_of("samples/hanoi_stacks.py")).unwrap()
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn what_a_program_writes_reaches_neither_its_neighbours_nor_the_folder() {
    let reads = format!("{COUNT_DOWN}f(int(open('grid.txt').read()))\n");
    let spoils = "import os\nopen('grid.txt', 'w').write('9')\nopen('new.txt', 'w')\n\
                  os.remove('z.py')\n";
    let from_below = format!("import helper\n{COUNT_DOWN}f(helper.N)\n");
    let files = [
        ("a.py", spoils),
        ("b.py", spoils),
        ("grid.txt", "3"),
        ("y/main.py", &from_below),
        ("y/helper.py", "N = int(open('../grid.txt').read()) + 1"),
        ("z.py", &reads),
    ];
    let class = class_of(&files);
    let rows = rows_of(&class);
    assert_eq!([&row(&rows, "z.py")["calls"], &row(&rows, "y/main.py")["calls"]], [4, 5]);
    for (name, text) in files {
        assert_eq!(fs::read_to_string(class.path().join(name)).unwrap(), text);
    }
    assert!(!class.path().join("new.txt").exists());
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_file_named_like_a_module_of_python_hides_it_from_nobody() {
    let program = format!("import random\nrandom.seed(1)\n{}", right_program());
    let class = class_of(&[("a.py", &program), ("random.py", &program)]);
    let rows = rows_of(&class);
    assert_eq!([&rows[0]["verdict"], &rows[1]["verdict"]], ["ok", "ok"]);
    let alone = format!("check {}", argument(&class.path().join("random.py")));
    assert_eq!(command_line::answer(&alone)["verdict"], "ok");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn notebooks_and_files_with_a_coding_line_are_judged() {
    let program = right_program();
    let cells = notebook(&["%matplotlib inline\n!ls", &format!("%%time\n{program}"), "display(1)"]);
    let latin = [b"# coding: latin-1\nassert '\xe9' == '\\xe9'\n", program.as_bytes()].concat();
    let rows = rows_of(&class_of(&[("a.ipynb", cells.into_bytes()), ("b.py", latin)]));
    assert_eq!([&rows[0]["verdict"], &rows[1]["verdict"]], ["ok", "ok"]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn work_that_cannot_be_checked_gets_a_row_that_says_why() {
    let cases: [(&str, &[u8], &str); 7] = [
        ("a.ipynb", b"{\"cells\": ]", "damaged at line 1"),
        ("b.tar.gz", b"", "an archive"),
        ("c.java", b"class C {}", "neither in Python nor in OCaml"),
        ("d.py.txt", COUNT_DOWN.as_bytes(), "does not end in .py"),
        ("e/work.pdf", b"%PDF", "a document"),
        ("f.py", b"pass\n# \xe9", "line 2 is not in UTF-8"),
        ("g.py", b"pass", "No function"),
    ];
    let rows = rows_of(&class_of(&cases.map(|(name, bytes, _)| (name, bytes))));
    for (name, _, words) in cases {
        let row = row(&rows, name);
        assert!(row["verdict"] == "unknown" && row["text"].to_string().contains(words), "{row}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python; .ci/run runs it"]
fn a_class_may_have_more_programs_than_ariane_may_hold_files_open() {
    let most_open = 48 + 8 * ariane::search::cores().min(48);
    let names = Vec::from_iter((0..most_open).map(|number| format!("p{number}.py")));
    let program = format!("{COUNT_DOWN}f(3)\n");
    let class = class_of(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &program))));
    let mut command = std::process::Command::new("sh");
    command.arg("-c").arg(format!("ulimit -n {most_open} && exec \"$0\" check --json \"$1\""));
    let ran = command.arg(env!("CARGO_BIN_EXE_ariane-cli")).arg(class.path()).output().unwrap();
    let printed = String::from_utf8(ran.stdout).unwrap();
    assert_eq!(printed.matches("\"calls\":4,").count(), most_open, "{printed}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_panic_on_one_program_costs_only_its_row() {
    let program = right_program();
    let class = class_of(&[("a.py", &program), ("b.py", &program), ("c.py", &program)]);
    let programs = programs_in(class.path(), class.path()).unwrap();
    let checker = Checker {
        interpreters: Interpreters::of(&programs, &|_| Ok(python())).unwrap(),
        options: RunOptions::default(),
        hints: Hints::default(),
    };
    let has_panicked = AtomicBool::new(false);
    let panics_once = || {
        assert!(has_panicked.swap(true, Ordering::Relaxed), "on purpose");
        Ok(())
    };
    let mut rows = Vec::new();
    checker.check_all(&programs, &panics_once, &mut |_, checked| rows.push(checked));
    let (right, failed): (Vec<_>, Vec<_>) =
        rows.iter().partition(|row| row.verdict.standing == Standing::Ok);
    assert_eq!((right.len(), failed.len()), (2, 1));
    assert!(english(&failed[0].sentences[0]).contains("a fault in Ariane (on purpose)"));
}
