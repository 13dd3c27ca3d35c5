//! The code that students copy prints what the engine finds, in as many calls, and runs the lines
//! that Watch lights. The listings count nothing themselves: that is done from outside.

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::LazyLock;

use ariane::cancel;
use ariane::engine::Event;
use ariane::i18n::Language;
use ariane::model::{Algorithm, Problem};
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::program::language::USUAL;
use ariane::program::running;
use ariane::search::Goal;
use ariane::watch::{Dialect, Listing, Seek, Wording};

use crate::support::*;

/// Runs a program, and reports each call of its function and the index of each line run there.
const TRACER: &str = r#"
import runpy, sys
path, function = sys.argv[1:]
def trace(frame, event, _):
    if (frame.f_code.co_filename, frame.f_code.co_name) != (path, function):
        return None
    if event in ("call", "line"):
        print("call" if event == "call" else frame.f_lineno - 1, file=sys.stderr)
    return trace
sys.settrace(trace)
runpy.run_path(path)
"#;

static PYTHON: LazyLock<running::Interpreter> =
    LazyLock::new(|| USUAL.find(None, &cancel::never).unwrap());

/// What a program has printed, and what was noted of it from outside.
struct Run {
    printed: String,
    notes: String,
}

impl Run {
    fn of(listing: &Listing) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut listing = listing.clone();
        let mut command;
        let path;
        if listing.wording.dialect == Dialect::Python {
            path = folder.path().join("listing.py");
            command = Command::new(&PYTHON.path);
            command.args(["-c", TRACER]).arg(&path).arg(listing.function_name());
        } else {
            let heading = listing.function().start;
            listing.lines[heading].code += " prerr_endline \"call\";";
            path = folder.path().join("listing.ml");
            command = Command::new("ocaml");
            command.arg(&path);
        }
        std::fs::write(&path, listing.text()).unwrap();
        let ran = command.env("PYTHONUTF8", "1").output().unwrap();
        let [printed, notes] =
            [ran.stdout, ran.stderr].map(|it| String::from_utf8(it).unwrap().replace("\r\n", "\n"));
        let is_note = |line: &str| line == "call" || line.parse::<usize>().is_ok();
        assert!(ran.status.success() && notes.lines().all(is_note), "{notes}\n{}", listing.text());
        Self { printed, notes }
    }

    /// The lines that are run from each call to the next.
    fn stretches(&self) -> Vec<BTreeSet<usize>> {
        let lines = |stretch: &str| stretch.lines().map(|line| line.parse().unwrap()).collect();
        self.notes.split("call\n").skip(1).map(lines).collect()
    }
}

/// Each language prints a list in its own way.
fn without_punctuation(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_whitespace() || "[](),".contains(symbol), "")
}

/// On a worksheet's key, each solution has its own place, and needs no empty line after it.
fn lines_of(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

/// The lines that Watch lights from each call to the next.
fn lit_stretches<P: Problem>(
    board: &P,
    algorithm: &Algorithm<P>,
    goal: Goal,
    listing: &Listing,
) -> Vec<BTreeSet<usize>> {
    let mut playback = algorithm.playback(board, goal).unwrap();
    let mut stretches = vec![BTreeSet::new()];
    while !playback.now().is_finished() {
        playback.go(Seek::Forward(1));
        let anchors = playback.step().anchors();
        let lit = listing.function().filter(|&line| listing.lines[line].is_run_by(&anchors));
        stretches.last_mut().unwrap().extend(lit);
        if playback.now().event() == Event::Call {
            stretches.push(BTreeSet::new());
        }
    }
    stretches
}

fn assert_lit_as_run(listing: &Listing, lit: &[BTreeSet<usize>], run: &[BTreeSet<usize>]) {
    // Python reports no line for the heading, nor for the call to which a function comes back.
    let is_reported = |line: &&usize| !listing.lines[**line].code.contains(listing.function_name());
    let code = |line: &usize| listing.lines[*line].code.trim();
    for (call, (lit, run)) in (1..).zip(lit.iter().zip(run)) {
        let dark = Vec::from_iter(run.difference(lit).map(code));
        let idle = Vec::from_iter(lit.difference(run).filter(is_reported).map(code));
        assert!(
            dark.is_empty() && idle.is_empty(),
            "after call {call}, run but not lit: {dark:?}; lit but not run: {idle:?}\n{}",
            listing.text()
        );
    }
}

fn listing<P: Problem>(
    board: &P,
    algorithm: &Algorithm<P>,
    goal: Goal,
    wording: Wording,
) -> Listing {
    let params = algorithm.playback(board, goal).unwrap().listing_params();
    Listing::new(&params, algorithm.name, goal, wording)
}

/// The statement by which a search prints a solution, unless it prints its own parameter.
fn statement_that_shows_state(listing: &Listing) -> Option<String> {
    let function = &listing.lines[listing.function()];
    let line = function.iter().find(|line| line.is_run_by(&["solution"]))?;
    let words = Vec::from_iter(line.code.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let printer = words.iter().position(|it| ["print", "show", "afficher"].contains(it))?;
    let [printer, state] = [words[printer], words[printer + 1]];
    let is_global = listing.lines[..listing.function().start]
        .iter()
        .any(|line| line.code.trim_start_matches("let ").starts_with(&format!("{state} = ")));
    is_global.then(|| match listing.wording.dialect {
        Dialect::OCaml => format!("let () = {printer} {state}"),
        _ => format!("{printer}({state})"),
    })
}

struct Interpreter(Dialect);

impl Interpreter {
    fn check<P: Problem>(&self, board: &P, algorithm: &Algorithm<P>, goal: Goal) {
        let found = solve(board, algorithm.name, goal);
        let expected: String = found.solutions.iter().map(|it| board.solution_line(it)).collect();
        for language in Language::ALL {
            let listing = listing(board, algorithm, goal, Wording { dialect: self.0, language });
            let source = listing.text();
            let run = Run::of(&listing);
            let stretches = run.stretches();
            let [printed, expected] = [&run.printed, &expected].map(|it| without_punctuation(it));
            assert_eq!(printed, expected, "{source}");
            assert_eq!(stretches.len() as u64, found.report.tally.nodes, "{source}");
            let on_key = found.solutions.iter().map(|it| self.0.prints(&board.printed(it)) + "\n");
            assert_eq!(lines_of(&String::from_iter(on_key)), lines_of(&run.printed), "{source}");
            self.check_final_state(&listing, goal, &run.printed);
            if self.0 == Dialect::Python {
                let lit = lit_stretches(board, algorithm, goal, &listing);
                assert_lit_as_run(&listing, &lit, &stretches);
            }
        }
    }

    /// As in the engine, a search that stops at a solution leaves it in its variables, and one that
    /// goes to its end leaves them as it found them.
    fn check_final_state(&self, listing: &Listing, goal: Goal, printed: &str) {
        let Some(statement) = statement_that_shows_state(listing) else { return };
        let showing_state = |makes_call: bool| {
            let mut listing = listing.clone();
            let call = listing.lines.iter_mut().rfind(|line| !line.code.is_empty()).unwrap();
            call.code = format!("{}\n{statement}", if makes_call { &call.code } else { "" });
            Run::of(&listing).printed
        };
        let has_stopped = goal == Goal::First && !printed.is_empty();
        // The knight's path is an array whose slots past the last jump are never read.
        let has_scratch = ["path", "chemin"].iter().any(|it| statement.contains(it));
        // A greedy walk never takes a jump back.
        let undoes = listing.lines.iter().any(|line| line.is_run_by(&["resume"]));
        if has_stopped || (undoes && !has_scratch) {
            let expected = if has_stopped { printed.to_owned() } else { showing_state(false) };
            assert_eq!(showing_state(true), format!("{printed}{expected}"), "{}", listing.text());
        }
    }

    fn check_all(mut self) {
        exercise_all(&mut self);
        self.check(&deep_board(), &Algorithm::named("warnsdorff").unwrap(), Goal::First);
    }
}

impl Exercise for Interpreter {
    fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
        self.check(board, algorithm, Goal::First);
        self.check(board, algorithm, Goal::All);
    }
}

/// Its tour is deeper than Python goes unasked.
fn deep_board() -> Knight {
    board("--size 32")
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn in_python() {
    Interpreter(Dialect::Python).check_all();
}

#[test]
#[ignore = "needs ocaml; .ci/run runs it"]
fn in_ocaml() {
    Interpreter(Dialect::OCaml).check_all();
}

#[derive(Default)]
struct Collected(Vec<Listing>);

impl Exercise for Collected {
    fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
        for goal in [Goal::First, Goal::All] {
            self.0.extend(wordings().map(|wording| listing(board, algorithm, goal, wording)));
        }
    }
}

fn all_listings() -> Vec<Listing> {
    let mut collected = Collected::default();
    exercise_all(&mut collected);
    collected.on(&deep_board(), &Algorithm::named("warnsdorff").unwrap());
    collected.0
}

/// A line under a misspelt mark would never be shown, and a misspelt value would stay as it is.
#[test]
fn every_line_of_a_template_is_shown_and_every_value_filled_in() {
    let lines = all_listings().into_iter().flat_map(|listing| listing.lines);
    let shown = BTreeSet::from_iter(lines.map(|line| line.code));
    let files = std::fs::read_dir("assets/listings").unwrap().map(|file| file.unwrap().path());
    for path in files.filter(|path| !path.ends_with("french-names.txt")) {
        for line in std::fs::read_to_string(&path).unwrap().lines() {
            let code = line.split('§').next().unwrap().trim_end();
            let start = code.split('$').next().unwrap();
            assert!(shown.iter().any(|shown| shown.starts_with(start)), "{path:?}: {line}");
        }
    }
    assert_eq!(shown.iter().find(|line| line.contains('$')), None);
}

#[test]
fn the_french_listings_have_the_names_of_the_course() {
    let french = Wording { dialect: Dialect::Python, language: Language::French };
    let queens = board::<Queens>("--size 4");
    let text = |name| listing(&queens, &Algorithm::named(name).unwrap(), Goal::All, french).text();
    assert!(text("rows").contains("def placer(i):") && text("rows").contains("if libre(i, j):"));
    assert!(text("columns").contains("def parcours(j):"));
    assert!(text("columns").contains("L = [True] * n"));
}
