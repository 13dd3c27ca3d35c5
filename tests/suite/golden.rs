//! Each problem's board, tree and worksheet, held to the pictures in `tests/data/golden`.
//!
//! After a change that is meant, `ARIANE_RENEW=1 cargo test golden` writes them anew. Look at the
//! ones that `git status` lists before you commit them.

use std::fs;
use std::path::Path;

use crate::command_line::{argument, run};

/// A small board of each problem, as flags of the command line.
const BOARDS: &[&str] = &[
    "sudoku --grid 1.....2..3.....4",
    "queens --size 5 --queen 1,2 --block 0,1",
    "knight --size 3x4",
    "tuples --size 2",
    "permutations --size 3",
    "hanoi --size 3",
    "words --tree a(b(b(é),a),i(l,r))",
    "tictactoe --moves 12597",
    "tree --tree [[3,12,8],[2,4,6],[14,5,-2.5]]",
    "nim --heaps 1,2",
    "connect4 --moves 44553 --depth 1",
];

/// The SVG without its fonts, which would be most of every file.
fn exported(arguments: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    let ran = run(&format!("export {arguments} --output {}", argument(&path)));
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{arguments}");
    let svg = fs::read_to_string(path).unwrap();
    svg.split_inclusive('\n').filter(|line| !line.starts_with("<style>@font-face")).collect()
}

fn check(subject: &str, flags: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/golden");
    let mut changed = Vec::new();
    for board in BOARDS {
        let problem = first_word(board);
        let path = folder.join(format!("{problem}-{subject}.svg"));
        let picture = exported(&format!("{board} --what {subject} {flags}"));
        if std::env::var_os("ARIANE_RENEW").is_some() {
            fs::write(&path, picture).unwrap();
        } else if fs::read_to_string(&path).ok() != Some(picture) {
            changed.push(problem);
        }
    }
    assert!(
        changed.is_empty(),
        "the {subject} has changed for {changed:?}: see tests/suite/golden.rs"
    );
}

#[test]
fn boards() {
    check("board", "--goal first --title Solved");
}

#[test]
fn trees() {
    check("tree", "--goal first");
}

#[test]
fn worksheets() {
    check("worksheet", "--language fr");
}

#[test]
fn every_problem_has_its_pictures() {
    let help = run("export --help").out;
    let problems =
        help.split_once("Problems:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let names = problems.filter(|line| !line.starts_with("   ")).map(first_word);
    assert_eq!(Vec::from_iter(names), Vec::from_iter(BOARDS.iter().copied().map(first_word)));
}

fn first_word(line: &str) -> &str {
    line.split_whitespace().next().unwrap()
}
