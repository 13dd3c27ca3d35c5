//! How a run ends, and whom that accuses.

use ariane::program::recording::{Cause, Ending};
use ariane::program::running::RunOptions;
use ariane::program::{Analysis, Fault, Standing};

use super::{COUNT_DOWN, outline, run, run_with, within};
use crate::programs::said;

/// The lines run after a search of four calls.
fn after_search(lines: &str) -> Analysis {
    run(&format!("{COUNT_DOWN}f(3)\n{lines}\n"))
}

fn with_call(text: &str, call: &str) -> Analysis {
    run_with(text, &RunOptions { call: Some(call.to_owned()), ..RunOptions::default() })
}

fn cause(analysis: &Analysis) -> &Cause {
    match &analysis.recording.ending {
        Ending::Raised(exception) => &exception.cause,
        other => panic!("nothing was raised: {other:?}"),
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_crash_in_any_thread_is_a_fault() {
    for lines in [
        "import threading\nthreading.Thread(target=lambda: total).start()",
        "import threading\nthreading.Thread(target=f, args=['a']).start()",
        "import threading\nthreading.Timer(0.1, f).start()",
        // Its main thread would wait for ever.
        "import queue, threading\nthreading.Thread(target=f).start()\nqueue.Queue().get()",
        "import _thread, threading\n_thread.start_new_thread(f, ())\nthreading.Event().wait()",
        "from concurrent import futures\nfutures.ThreadPoolExecutor().submit(f, 'a').result()",
    ] {
        assert_eq!(
            after_search(lines).verdict().standing,
            Standing::Fault(Fault::Crash),
            "{lines}"
        );
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_print_that_fails_is_the_programs_crash_though_the_recorder_makes_it() {
    for lines in ["print(1, ends='')", "class A:\n    def __str__(self): pass\nprint(A())"] {
        assert_eq!(
            after_search(lines).verdict().standing,
            Standing::Fault(Fault::Crash),
            "{lines}"
        );
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_console_does_what_pythons_own_does() {
    let answers = RunOptions { answers: vec!["4".into(), "é".into()], ..RunOptions::default() };
    for (lines, output) in [
        ("'''\n>>> print(f(2))\n0\n'''\nimport doctest\nprint(doctest.testmod().attempted)", "1\n"),
        (
            "import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()) as text:\n  \
             print(1)\nprint(repr(text.getvalue()))",
            "'1\\n'\n",
        ),
        ("import sys\nprint(sys.stdin.buffer.readline(), input())", "4\né\nb'4\\n' é\n"),
        ("import sys\nprint(sys.stdin.read().split())", "4\né\n['4', 'é']\n"),
        ("print(open(0, encoding='utf-8').read().split())", "['4', 'é']\n"),
        ("import sys\nsys.stdout.reconfigure(encoding='utf-8')\nprint('é')", "é\n"),
        ("import sys\nsys.stdout.buffer.write(b'a')\nsys.__stdout__.write('b')", "ab"),
        ("import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(1)", "1\n"),
        ("import os, sys\nos.write(sys.stdout.fileno(), b'a')\nprint('b')", "ab\n"),
        ("import faulthandler\nfaulthandler.enable()", ""),
    ] {
        // A module's docstring has to come first.
        let text = if lines.starts_with("'''") {
            lines.replace("import", &format!("{COUNT_DOWN}import"))
        } else {
            format!("{COUNT_DOWN}f(3)\n{lines}")
        };
        let recording = run_with(&text, &answers).recording;
        assert_eq!((&recording.ending, &*recording.output), (&Ending::Finished, output), "{lines}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_cause_of_an_exception_depends_on_the_code_and_never_on_comments_or_strings() {
    for (lines, expected) in [
        ("[][0]  # raise, input, time.time(), xrange", Cause::Program),
        ("print('raise input argv', int('x'))", Cause::Program),
        ("raise ValueError([][0])", Cause::Program),
        ("import time\nassert f(1) == 9, time.time()", Cause::Program),
        ("raise(StopIteration)", Cause::Deliberate),
        ("import time\nstart = time.time()\nassert time.time() - start < 0", Cause::Clock),
        ("from time import perf_counter as now\nspent = now() * 0\n4 / spent", Cause::Clock),
        ("open('no such file')", Cause::Surroundings),
        ("import sys\nsize = int(sys.argv[1])", Cause::Input),
        ("import no_such_module", Cause::MissingModule),
        ("{}.has_key(1)", Cause::Language("python2".into())),
        ("import time\ntime.clock()", Cause::NewVersion),
    ] {
        let analysis = after_search(lines);
        assert_eq!(cause(&analysis), &expected, "{lines}");
        let is_accused = analysis.verdict().standing.fault().is_some();
        assert_eq!(is_accused, expected == Cause::Program, "{lines}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn sleep_does_not_count_as_the_processors_time() {
    let text = format!("import time\n{COUNT_DOWN}time.sleep(3.5)\nf(3)\n");
    assert_eq!(run_with(&text, &within(3.0)).recording.ending, Ending::Finished);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn an_idle_pool_is_not_waited_for_but_its_work_is() {
    let analysis = after_search(
        "import time\nfrom concurrent.futures import ThreadPoolExecutor\n\
         pool = ThreadPoolExecutor()\npool.submit(lambda: time.sleep(0.2) or f(1))",
    );
    assert_eq!((&analysis.recording.ending, analysis.calls()), (&Ending::Finished, 6));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python with tkinter, and Xvfb; .ci/run runs it"]
fn a_window_that_only_waits_for_its_user_ends_the_run() {
    for (lines, verdict, calls) in [
        ("import tkinter\nf(3)\ntkinter.Tk().mainloop()", "unknown", 4),
        (
            "import tkinter\nroot = tkinter.Tk()\nroot.after(50, f, 2)\nroot.mainloop()",
            "unknown",
            3,
        ),
        ("import tkinter\ntkinter.Tk().after(50, f, 'a')\ntkinter.mainloop()", "fault", 1),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.py"), format!("{COUNT_DOWN}{lines}")).unwrap();
        let mut command = std::process::Command::new("xvfb-run");
        command.args(["--auto-servernum", env!("CARGO_BIN_EXE_ariane-cli"), "check", "--json"]);
        let output = command.arg(folder.path()).output().unwrap().stdout;
        let row: serde_json::Value = serde_json::from_slice(&output).unwrap();
        assert!(row["verdict"] == verdict && row["calls"] == calls, "{row}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_given_call_is_made_however_the_files_own_run_ends() {
    for last_line in ["for _ in range(9999): f(50)", "f(int(input()))", "exit()"] {
        let analysis = with_call(&format!("{COUNT_DOWN}{last_line}\n"), "f(1)");
        assert_eq!(analysis.recording.ending, Ending::Finished, "{last_line}");
        assert_eq!(outline(&analysis), ["0 1: 0", "1 0: 0"]);
    }
    let after_crash = with_call(&format!("{COUNT_DOWN}1 / 0\n"), "f(1)");
    assert_eq!((cause(&after_crash), after_crash.calls()), (&Cause::BeforeGivenCall, 2));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_given_call_that_makes_no_recorded_call_is_said_to_and_the_files_own_are_not_judged() {
    for (call, words) in [
        ("len([])", "The call that you gave never enters f."),
        ("f", "The call that you gave never enters f."),
        ("g(3)", "The call that you gave fails: NameError"),
        ("f(3", "The call that you gave fails: SyntaxError"),
        ("f()", "The call that you gave fails: TypeError"),
    ] {
        let analysis = with_call(&format!("{COUNT_DOWN}f(3)\n"), call);
        assert_eq!((analysis.verdict().standing, analysis.calls()), (Standing::Unknown, 0));
        assert!(said(&analysis).starts_with(words), "{}", said(&analysis));
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_suggested_call_can_be_typed_as_it_is() {
    let method = "class Counter:\n  def __init__(self, step): self.step = step + 1\n  \
                  def down(self, n): return n > 0 and self.down(n - 1)\n";
    let inner = "def words(n):\n  def go(word):\n    if len(word) < n:\n      \
                 for letter in 'ab': go(word + letter)\n  go('')\n";
    let hanoi = "def hanoi(n, a, b, c):\n  if n:\n    hanoi(n - 1, a, c, b)\n    print(a, c)\n    \
                 hanoi(n - 1, b, a, c)\n";
    for (text, expected, calls) in [
        (COUNT_DOWN, "f(4)", 5),
        (method, "Counter(4).down(4)", 5),
        (inner, "words(4)", 31),
        ("def go(k):\n  list(range(1, k))\n  if k < 4: go(k + 1)\n", "go(1)", 4),
        (hanoi, r#"hanoi(4, "A", "B", "C")"#, 31),
    ] {
        let idle = run(text);
        assert!(said(&idle).ends_with(&format!("such as: {expected}")), "{}", said(&idle));
        assert_eq!(idle.recording.output, "");
        let called = with_call(text, expected);
        assert_eq!((&called.recording.ending, called.calls()), (&Ending::Finished, calls));
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn no_call_is_suggested_that_would_fail_and_looking_for_one_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let marker = folder.path().join("written");
    let writes = format!("def f(n):\n  open(r'{}', 'w')\n  n and f(n - 1)\n", marker.display());
    for text in ["def size(tree):\n  return 1 + sum(size(it) for it in tree.children)\n", &writes] {
        let idle = run(text);
        assert_eq!(idle.recording.ending.suggested_call(), None);
        assert!(said(&idle).contains("never calls it"), "{}", said(&idle));
    }
    assert!(!marker.exists());
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_first_call_that_is_left_inside_its_function_is_pointed_out() {
    let inside = run("def f(n):\n    if n:\n        f(n - 1)\n    print(f(3))");
    assert!(said(&inside).contains("Line 4 is indented"), "{}", said(&inside));
    assert_eq!(run("def f(n):\n    if n == 0: return\n    f(n - 1)").verdict().line, None);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_syntax_error_is_told_in_plain_words_against_its_line() {
    for (code, line, words) in [
        ("def f(n)\n    return 1", 1, "A colon"),
        ("n = 1\nif n = 0:\n    pass", 2, "To compare"),
        ("x = f(1))", 1, "a “)” too many"),
        ("x = [1)", 1, "A “[” is closed by a “)”"),
        ("def f(n):\nreturn 1", 2, "further to the right"),
        ("x = 1\n  y = 2", 2, "too far to the right"),
        ("if 1:\n    x = 1\n  y = 2", 3, "Line it up"),
        ("if 1:\n\tx = 1\n        y = 2", 3, "Use only spaces"),
        ("print('l'arbre')", 1, "An apostrophe"),
        ("x = 1\nreturn x", 2, "This “return” is in no function"),
    ] {
        let analysis = run(code);
        let verdict = analysis.verdict();
        assert_eq!((verdict.line, verdict.is_line_wrong), (Some(line), true), "{code}");
        assert!(said(&analysis).contains(words), "{code}: {}", said(&analysis));
    }
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_base_case_is_said_to_be_missing_only_if_it_is_and_the_depth_allowed_is_pythons() {
    let unguarded = run("def fact(n):\n    return n * fact(n - 1)\nfact(4)");
    assert!(said(&unguarded).contains("fact has no base case"), "{}", said(&unguarded));
    assert_eq!(unguarded.calls(), 999);
    let down_from = |n: u32| run(&format!("{COUNT_DOWN}f({n})"));
    assert!(said(&down_from(999)).contains("Either no base case stops them"));
    assert_eq!(down_from(998).recording.ending, Ending::Finished);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_forgotten_return_is_told_in_plain_words() {
    let said = said(&run("def f(n):\n    if n == 0: return 1\n    n * f(n - 1)\nf(2)"));
    assert!(said.contains("ends without a “return”. On that line, n = 2."), "{said}");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_result_that_is_not_passed_up_a_chain_of_calls_is_pointed_out() {
    let gcd =
        "def gcd(a, b):\n    if b == 0:\n        return a\n    gcd(b, a % b)\nprint(gcd(12, 8))";
    assert!(said(&run(gcd)).contains("may be missing before the call of line 4"));
    assert_eq!(run(&gcd.replace("    gcd(b", "    return gcd(b")).verdict().line, None);
}
