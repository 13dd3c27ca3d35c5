//! `ariane-cli`, run as a script would run it.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::*;

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Arguments are given as one text, split at spaces. This stands for a space within one of them.
const INNER_SPACE: &str = "␣";

pub fn argument(path: &Path) -> String {
    path.display().to_string().replace(' ', INNER_SPACE)
}

pub fn run_on(arguments: &str, input: &[u8]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ariane-cli"));
    command.args(arguments.split(' ').map(|argument| argument.replace(INNER_SPACE, " ")));
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_vec();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, errors: errors.replace('\u{a0}', " ") }
}

pub fn run(arguments: &str) -> Ran {
    run_on(arguments, b"")
}

pub fn answer(arguments: &str) -> Value {
    let ran = run(&format!("{arguments} --json"));
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{arguments}");
    ran.json().remove(0)
}

pub fn refuses(arguments: &str, cause: &str) {
    let ran = run(arguments);
    assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
    assert!(ran.errors.contains(cause), "{arguments}: {}", ran.errors);
}

#[test]
fn json_has_the_documented_form() {
    let expected =
        r#"{"outcome":"solved","count":2,"nodes":17,"tests":60,"solutions":[[1,3,0,2],[2,0,3,1]]}"#;
    assert_eq!(
        run("solve queens --size 4 --algorithm rows --goal all --json").out.trim(),
        expected
    );
    assert_eq!(answer(&format!("solve sudoku --grid {GRID_A}"))["solutions"], json!([SOLVED_A]));
    assert_eq!(answer("solve knight --size 3x4")["solutions"][0][0], json!([0, 0]));
    assert_eq!(
        answer("solve queens --goal count"),
        json!({"outcome": "solved", "count": 92, "solutions": []})
    );
}

#[test]
fn a_long_list_is_still_one_object() {
    let listed = answer(&format!("solve sudoku --grid {} --limit 20000", ".".repeat(81)));
    assert_eq!(
        (listed["solutions"].as_array().unwrap().len(), &listed["count"]),
        (20_000, &json!(20_000))
    );
}

#[test]
fn a_limit_is_never_shown_as_no_solution() {
    let hard = format!("solve sudoku --grid {} --algorithm rows", hard_grid("anti_brute_force"));
    let stopped = answer(&format!("{hard} --max-nodes 1000"));
    assert_eq!((&stopped["outcome"], &stopped["nodes"]), (&json!("stopped"), &json!(1000)));
    for (arguments, outcome) in [
        ("queens --size 30 --goal count --timeout 0.05", "stopped"),
        ("queens --limit 3", "solved"),
        ("queens --size 3", "impossible"),
        ("queens --size 3 --algorithm rows --max-nodes 6", "impossible"),
        ("knight --start 4,5 --algorithm greedy", "stuck"),
    ] {
        assert_eq!(answer(&format!("solve {arguments}"))["outcome"], outcome, "{arguments}");
    }
}

#[test]
fn bad_input_is_status_2_with_its_cause() {
    for size in ["0", "-1", "1000000000", "eight"] {
        refuses(&format!("solve queens --size {size}"), "from 1 to 1,000");
        refuses(&format!("solve knight --size 5x{size}"), "from 1 to 1,000");
    }
    refuses("solve queens --size 33 --goal count", "up to size 32");
    refuses("solve queens --queen 0,0 --queen 3,3", "(0, 0) and (3, 3) attack each other");
    refuses("solve knight --start 8,0", "off the board");
    refuses("solve knight --algorithm rows", "fast, plain, greedy, warnsdorff");
    refuses(&format!("solve sudoku --grid 9{}", &SOLVED_A[1..]), "The value 9 is repeated");
    refuses("solve nowhere.ron", "no such file");
}

#[test]
fn a_bad_puzzle_among_many_keeps_its_place() {
    let ran =
        run_on("solve - --json", format!("{GRID_A}\n{}\n\n{GRID_B}\n", &GRID_A[1..]).as_bytes());
    let lines = ran.json();
    assert_eq!((ran.status, lines.len(), &lines[2]["outcome"]), (2, 3, &json!("solved")));
    assert_eq!(lines[1]["error"], "line 2: the grid has 80 cells, 81 expected.");
}

#[test]
fn a_saved_board_is_solved_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = argument(&folder.path().join("board.ron"));
    let direct = answer(&format!("solve knight --size 6x5 --start 1,2 --closed --save {path}"));
    assert_eq!(answer(&format!("solve {path}")), direct);
}

#[test]
fn trace_has_one_call_for_each_node_and_starts_anywhere() {
    let all = run("trace queens --size 4 --goal all --json").json();
    let count = |event: &str| all.iter().filter(|step| step["event"] == event).count();
    assert_eq!(["call", "refuse", "solution", "return"].map(count), [17, 44, 2, 17]);
    assert!(run("trace queens --json").out.starts_with(r#"{"step":0,"event":"call","depth":0,"#));
    assert_eq!(
        run("trace queens --size 4 --goal all --from 30 --steps 5 --json").json(),
        all[30..35]
    );
    let first = run("trace queens --size 4 --json").json();
    assert_eq!(first.last().unwrap()["solution"], json!([1, 3, 0, 2]));
    assert_eq!(run("trace queens --size 4 --limit 1 --json").json(), first);
    refuses("trace queens --algorithm fast", "choose a course algorithm");
}

#[test]
fn hanoi_gives_any_move_without_listing_them() {
    assert_eq!(answer("solve hanoi --size 2")["solutions"], json!([[[0, 1], [0, 2], [1, 2]]]));
    assert_eq!(answer("solve hanoi --size 64")["solutions"], json!([u64::MAX]));
    assert_eq!(
        answer("solve hanoi --size 64 --move 9223372036854775808")["solutions"],
        json!([[[0, 2]]])
    );
    assert_eq!(
        answer("solve hanoi --size 6 --pegs 2,0,1"),
        answer("solve hanoi --size 6 --pegs 2,0,1 --algorithm plain")
    );
    refuses("solve hanoi --move 8", "from 1 to 7");
    refuses("solve hanoi --pegs 0,1,1", "0, 1 and 2 in some order");
}

#[test]
fn words_come_from_the_built_in_lists_or_a_file() {
    let words =
        |flags: &str| answer(&format!("solve words --goal all {flags}"))["solutions"].clone();
    assert_eq!(words("--letters CHIEN"), json!(["chien", "chine", "niche"]));
    assert_eq!(
        words("--tree c(h(e(v(a(u(x)))))),f(û(m(e(s)))),a(b(b(e,é)))"),
        json!(["chevaux", "fûmes", "abbé"])
    );
    assert_eq!(words("--tree l(o(n(d(o(n))))),s(h(i(t,p))) --dictionary en"), json!(["ship"]));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.txt");
    for bytes in ["\u{feff}ABBE\u{301}\r\n\r\n acte ".as_bytes(), b"abb\xe9\nacte"] {
        std::fs::write(&path, bytes).unwrap();
        let flags = format!("--tree {FRENCH_TREE} --dictionary {}", argument(&path));
        let ran = run(&format!("solve words --goal all --json {flags}"));
        assert_eq!(ran.errors, "ariane-cli: Your list is in use: 2 words.\n");
        assert_eq!((ran.status, &ran.json()[0]["solutions"]), (0, &json!(["abbé"])));
    }
    refuses("solve words --tree a(b,cd)", "Character 6, “d”");
    refuses("solve words --tree a(b", "ends too soon");
    refuses(&format!("solve words --tree {}", "a(".repeat(500)), "40 levels");
}
