//! The recorder in a real Python, which must have numpy, and in a real OCaml. `.ci/run` runs these.

mod class;
mod endings;
pub mod helpers;
pub mod ocaml;
mod pythons;
mod truth;

use std::fs::File;
use std::path::Path;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, io};

use ariane::cancel;
use ariane::cancel::Cancelled;
use ariane::i18n::Language;
use ariane::program::language::USUAL;
use ariane::program::recording::{Ending, Limit};
use ariane::program::running::{Interpreter, Limits, RecordingFile, RunOptions};
use ariane::program::{Analysis, Fault, Hints, Source, Spot, Standing, examples};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::replaying::walk;
use super::{Expected, analyse, anonymous, example, path_of, recording_path, root, said, stored};
use crate::command_line;

const COUNT_DOWN: &str = "def f(n):\n    return n and f(n - 1)\n";

/// The text of a notebook that has these code cells.
pub fn notebook(cells: &[&str]) -> String {
    let cell = |code| json!({ "cell_type": "code", "source": code, "outputs": [] });
    json!({ "nbformat": 4, "cells": Vec::from_iter(cells.iter().map(cell)) }).to_string()
}

pub fn python() -> Interpreter {
    static PYTHON: LazyLock<Interpreter> =
        LazyLock::new(|| USUAL.find(None, &cancel::never).unwrap());
    PYTHON.clone()
}

fn with_numpy() -> Interpreter {
    python().fallback.map_or_else(python, |other| *other)
}

pub fn interpreter_of(source: &Source) -> Interpreter {
    if source.language == USUAL { python() } else { ocaml::ocaml() }
}

fn record(source: &Source, options: &RunOptions) -> RecordingFile {
    interpreter_of(source).run(source, options, &cancel::never).unwrap()
}

fn judged(source: Source, file: &RecordingFile) -> Analysis {
    analyse(source, file.read(&cancel::never).unwrap(), &Hints::default())
}

pub fn run_source(source: Source, options: &RunOptions) -> Analysis {
    let file = record(&source, options);
    judged(source, &file)
}

fn run_with(text: &str, options: &RunOptions) -> Analysis {
    run_source(Source::new("a.py", text), options)
}

fn run(text: &str) -> Analysis {
    run_with(text, &RunOptions::default())
}

fn within(seconds: f32) -> RunOptions {
    let limits = Limits { time: Duration::from_secs_f32(seconds), ..Limits::default() };
    RunOptions { limits, ..RunOptions::default() }
}

/// Each call with its depth, its arguments and its result.
pub fn outline(analysis: &Analysis) -> Vec<String> {
    let calls = analysis.tree.iter().flat_map(|tree| tree.calls());
    let line = |call: ariane::program::Call| {
        let arguments = Vec::from_iter(call.arguments().map(|(_, value)| value.text(60)));
        let result = call.returned().map(|value| value.text(60)).unwrap_or_default();
        format!("{} {}: {result}", call.depth(), arguments.join(", "))
    };
    calls.map(line).collect()
}

/// Without the ending that Ariane holds in reserve, which the recorder's own makes useless.
fn renew(file: &RecordingFile, mut destination: impl io::Write) {
    let text = file.with_lines(|lines| io::read_to_string(lines)).unwrap().unwrap();
    let (recorded, _) = text.trim().rsplit_once("\n\n").unwrap();
    // OCaml's toplevel prints the recorder's signature first.
    let start = recorded.find("\"start\"").unwrap();
    writeln!(destination, "{}", &recorded[start..]).unwrap();
}

#[test]
#[ignore = "needs Python and OCaml; .ci/run runs it"]
fn the_stored_recordings_are_what_is_recorded_today() {
    let is_renewing = std::env::var_os("ARIANE_RENEW").is_some();
    for expected in Expected::all() {
        let program = path_of(&expected.name);
        let file = record(&anonymous(&program), &RunOptions::default());
        let fresh = judged(anonymous(&program), &file);
        // A Python that lacks numpy must not replace a good recording.
        assert_eq!(expected.mismatch(&fresh), None);
        if is_renewing {
            let destination = File::create(recording_path(&program)).unwrap();
            renew(&file, GzEncoder::new(destination, Compression::best()));
            continue;
        }
        // How deep an endless recursion goes depends on the version.
        if fresh.verdict().standing != Standing::Fault(Fault::Endless) {
            assert_eq!(outline(&fresh), outline(&stored(&expected.name, &Hints::default())));
        }
    }
    for (built_in, language) in examples::ALL.iter().flat_map(|it| Language::ALL.map(|to| (it, to)))
    {
        let file = record(&built_in.source(language), &RunOptions::default());
        if is_renewing {
            let path = format!("assets/programs/{}/{}.jsonl", language.code(), built_in.name);
            renew(&file, File::create(root().join(path)).unwrap());
            continue;
        }
        let [fresh, stored] =
            [judged(built_in.source(language), &file), example(built_in.name, language)];
        assert_eq!(outline(&fresh), outline(&stored));
        assert_eq!(fresh.recording.output, stored.recording.output);
        assert_eq!(fresh.verdict(), stored.verdict());
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_program_prints_under_the_recorder_what_it_prints_alone() {
    for expected in Expected::all().iter().filter(|it| it.name.ends_with(".py")) {
        let program = path_of(&expected.name);
        let recording = stored(&expected.name, &Hints::default()).recording;
        let mut alone = std::process::Command::new(with_numpy().path);
        alone.arg(&program).env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1");
        let alone = alone.output().unwrap();
        let printed = String::from_utf8(alone.stdout).unwrap().replace("\r\n", "\n");
        assert_eq!(recording.output, printed, "{}", expected.name);
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_command_gives_a_row_for_each_program_in_the_order_of_their_names() {
    let ran = command_line::run("check tests/data/programs/samples --json");
    let rows = ran.json();
    assert_eq!((ran.status, rows.len()), (0, 25));
    assert!(rows.is_sorted_by_key(|row| row["file"].as_str()));
    let mut row = rows.into_iter().find(|row| row["file"] == "sudoku_never_erased.py").unwrap();
    assert!(row["text"].take().as_str().unwrap().starts_with("Call 6 gives up"));
    let expected = json!({
        "python": python().release.version.to_string(),
        "file": "sudoku_never_erased.py", "verdict": "fault", "problem": "sudoku", "function": "fill",
        "calls": 8, "fault": "not_undone", "call": 6, "line": 34, "text": null,
    });
    assert_eq!(row, expected);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_command_passes_on_a_call_answers_and_a_limit() {
    let calls = |arguments: &str| {
        let row = command_line::answer(&format!("check tests/data/programs/styles/{arguments}"));
        (row["calls"].as_u64().unwrap(), row["verdict"] == "unfinished")
    };
    assert_eq!(calls("asks.py --input 4"), (5, false));
    assert!(command_line::run("check tests/data/programs/styles/asks.py").out.contains("--input"));
    assert_eq!(calls("never_called.py --call f(7)"), (8, false));
    // The calls that the file makes itself are left out.
    assert_eq!(calls("colouring_in_a_global.py --call colour(4)"), (1, false));
    assert_eq!(calls("never_called.py --call f(7) --max-calls 3"), (3, true));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn each_limit_ends_the_run_and_keeps_its_calls() {
    for (ending, limit, seconds) in [
        ("while True: pass", Limit::Time, 1.5),
        // It holds the interpreter's lock for ever.
        ("10 ** 10 ** 9", Limit::Time, 1.5),
        ("import time\ntime.sleep(999)", Limit::Waiting, 1.5),
        ("while True:\n  try: print('x' * 999)\n  except BaseException: pass", Limit::Output, 60.0),
        ("import os\nwhile True: os.write(1, b'x' * 9999)", Limit::Output, 60.0),
        ("import time\nall = b'x' * 1_100_000_000\ntime.sleep(60)", Limit::Memory, 60.0),
    ] {
        let analysis = run_with(&format!("{COUNT_DOWN}f(3)\n{ending}\n"), &within(seconds));
        assert_eq!(analysis.recording.ending, Ending::Limit(limit), "{ending}");
        assert_eq!((analysis.verdict().standing, analysis.calls()), (Standing::Unfinished, 4));
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_crash_of_python_itself_keeps_the_calls_and_accuses_nobody() {
    let analysis = run(&format!("{COUNT_DOWN}f(3)\nimport os\nos._exit(9)\n"));
    assert!(said(&analysis).starts_with("Python stopped all at once"));
    assert_eq!((analysis.verdict().standing, analysis.calls()), (Standing::Unknown, 4));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn what_the_pc_lacks_is_no_fault_of_the_program() {
    for (line, text) in [
        ("import no_such_module", "a module that this Python lacks"),
        ("open('no such file.txt')", "FileNotFoundError"),
        ("xrange(3)", "Python 2"),
        ("f(3", "cannot read line"),
    ] {
        let analysis = run(&format!("{COUNT_DOWN}{line}\n"));
        assert_eq!(analysis.verdict().standing, Standing::Unknown);
        assert!(said(&analysis).contains(text), "{}", said(&analysis));
    }
}

/// A program that starts another, which writes in a file for as long as it lives.
fn with_child(folder: &Path, ending: &str) -> Source {
    let child =
        "import time\nfor _ in range(3000):\n  print(file=open('beats', 'a')); time.sleep(0.01)";
    let parent = format!(
        "import os, subprocess, sys\nsubprocess.Popen([sys.executable, 'child.py'])\n\
         while not os.path.exists('beats'): pass\n{ending}\n"
    );
    fs::write(folder.join("child.py"), child).unwrap();
    fs::write(folder.join("a.py"), parent).unwrap();
    Source::read(&folder.join("a.py")).unwrap()
}

fn wait_for_beats_to_stop(folder: &Path) {
    let beats = || fs::metadata(folder.join("beats")).unwrap().len();
    let started = Instant::now();
    loop {
        let before = beats();
        std::thread::sleep(Duration::from_millis(500));
        if beats() == before {
            return;
        }
        assert!(started.elapsed() < Duration::from_secs(10), "the child lives on");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn no_child_outlives_a_program_that_ends_or_is_stopped() {
    let finishes = format!("{COUNT_DOWN}f(3)");
    for (ending, expected) in
        [(&*finishes, Ending::Finished), ("open('late', 'w')\nwhile 1: pass", Ending::Stopped)]
    {
        let folder = tempfile::tempdir().unwrap();
        let stop = || if folder.path().join("late").exists() { Err(Cancelled) } else { Ok(()) };
        let file = python().run(&with_child(folder.path(), ending), &within(60.0), &stop).unwrap();
        assert_eq!(file.read(&cancel::never).unwrap().ending, expected);
        wait_for_beats_to_stop(folder.path());
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn no_child_outlives_ariane_when_that_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let source = with_child(folder.path(), "while 1: pass");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ariane-cli"));
    let mut ariane = command.arg("check").arg(source.path.unwrap()).spawn().unwrap();
    while !folder.path().join("beats").exists() {
        assert!(ariane.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    ariane.kill().unwrap();
    ariane.wait().unwrap();
    wait_for_beats_to_stop(folder.path());
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_program_runs_in_its_folder_whatever_its_neighbours_are_called_and_leaves_nothing_there() {
    let folder = tempfile::tempdir().unwrap();
    let text = format!(
        "\u{feff}# é\r\nimport mine\r\n{COUNT_DOWN}f(mine.N + int(open('n.txt').read()))\n"
    );
    let files = [
        ("é 1.py", &*text),
        ("mine.py", "N = 2"),
        ("n.txt", "3"),
        ("json.py", "1/0"),
        ("ast.py", "1/0"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let source = Source::read(&folder.path().join("é 1.py")).unwrap();
    let file = record(&source, &RunOptions::default());
    assert_eq!(judged(source, &file).calls(), 6);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files.len());
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn values_are_described_without_running_the_programs_own_code() {
    let analysis = run("\
import collections, numpy
class Node:
    def __init__(self): self.next = self
    def __repr__(self): print('repr')
    def __eq__(self, other): print('eq')
def f(x, again=True):
    return again and f(x, False)
ring = []
ring += [ring, ring]
for x in [(1,), {2, 1}, {'a': None}, 0.5, 10 ** 80, 'é\\n\\udc80', collections.deque([1]),
          numpy.eye(2, dtype=int), list(range(999)), Node(), ring]:
    f(x)
");
    let firsts = Vec::from_iter(outline(&analysis).into_iter().step_by(2));
    let starts = [
        "(1,)",
        "{1, 2}",
        "{'a': None}",
        "0.5",
        "≈1.000e80",
        "'é\\n?'",
        "[1]",
        "[[1, 0], [0, 1]]",
        "[… ×999]",
        "Node(next=Node(",
        "[[[[[[[<list>",
    ];
    assert_eq!((firsts.len(), analysis.recording.output.as_str()), (starts.len(), ""));
    for (line, start) in firsts.iter().zip(starts) {
        assert!(line.starts_with(&format!("0 {start}")), "{line}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn generators_that_take_turns_count_once_and_keep_their_own_children() {
    let analysis = run("\
def g(name, n):
    if n == 0:
        yield from (1, 2)
    else:
        for a, b in zip(g(name + 'l', n - 1), g(name + 'r', n - 1)):
            yield a + b
print(list(g('', 2)))
");
    let names =
        outline(&analysis).into_iter().map(|line| line.split(',').next().unwrap().to_owned());
    assert!(names.eq(["0 ''", "1 'l'", "2 'll'", "2 'lr'", "1 'r'", "2 'rl'", "2 'rr'"]));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_deep_recursion_that_python_allows_is_allowed_under_the_recorder() {
    assert_eq!(run(&format!("{COUNT_DOWN}f(990)\n")).recording.ending, Ending::Finished);
    let raised = format!("import sys\nsys.setrecursionlimit(3010)\n{COUNT_DOWN}f(3000)\n");
    assert_eq!(run(&raised).recording.ending, Ending::Finished);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_loop_with_no_end_is_pointed_out_and_its_first_calls_can_be_watched() {
    let limits = Limits { calls: 30_000, ..Limits::default() };
    let text = "def count(n):\n    while n > 0:\n        count(n - 1)\n\ncount(3)\n";
    let analysis = run_with(text, &RunOptions { limits, ..RunOptions::default() });
    assert_eq!(analysis.verdict().standing, Standing::Unfinished);
    assert!(said(&analysis).contains("Call 3 makes the same call again and again, at line 3"));
    assert_eq!(
        (analysis.verdict().spot, analysis.verdict().bad_call()),
        (Some(Spot::Entry(4)), None)
    );
    assert_eq!(walk(analysis), Some(20_003));
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python; .ci/run runs it"]
fn a_python_can_be_named_by_a_relative_path() {
    let python = python().path;
    let folder = python.ancestors().nth(2).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ariane-cli"));
    command.current_dir(folder).arg("check").arg(path_of("samples/hanoi_stacks.py"));
    let ran = command.arg("--python").arg(python.strip_prefix(folder).unwrap()).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
}
