//! How long a student, and a class, wait for a lab's verdicts. It needs Python with numpy, and
//! OCaml.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ariane::cancel::never;
use ariane::i18n::Language;
use ariane::lab::{Help, LabChecker, Review, built_in};
use ariane::program::Source;
use ariane::program::checking::on_all_cores;
use ariane::program::folder::ProgramFile;
use ariane::program::language::{ProgramLanguage, USUAL};
use ariane::program::ocaml::OCaml;
use ariane::program::running::Interpreter;

const STUDENTS: usize = 30;

struct LongestWaits {
    student: Duration,
    class: Duration,
}

/// OCaml must compile a file again for each question that fails.
fn longest_waits(interpreter: &Interpreter) -> LongestWaits {
    let [student, class] = if interpreter.release.language == USUAL { [1, 20] } else { [2, 60] };
    LongestWaits { student: Duration::from_secs(student), class: Duration::from_secs(class) }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// The sample students, over and over until there are thirty.
fn sample_class(name: &str, interpreter: &Interpreter) -> bool {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/labs").join(name);
    let files = fs::read_dir(folder.join("students")).expect("the samples are there").flatten();
    let mut samples = Vec::from_iter(files.map(|entry| ProgramFile::alone(&entry.path())));
    samples.sort_by(|one, other| one.name.cmp(&other.name));
    let extension = interpreter.release.language.files().extensions[0];
    let solution = Source::read(&folder.join("solution").with_extension(extension))
        .expect("the solution is there");
    let (review, preparing) =
        timed(|| Review::of_solution(&solution, interpreter, &never).expect("it makes a lab"));
    let checker = LabChecker {
        lab: Arc::new(review.lab),
        cases: Arc::new(review.cases),
        interpreter: interpreter.clone(),
    };

    let verdicts = |it: &ProgramFile| {
        timed(|| checker.check(&it.read().expect("it is a program"), Help::Verdicts, &never)).1
    };
    let mut waits = Vec::from_iter(samples.iter().map(verdicts));
    waits.sort();
    let (median, slowest) = (waits[waits.len() / 2], waits[waits.len() - 1]);
    let class = Vec::from_iter(samples.iter().cycle().take(STUDENTS).cloned());
    let check = |it: &ProgramFile| checker.check_copy(it, &never);
    let ((), checking) =
        timed(|| on_all_cores(&class, &check, &mut |_, copy| assert!(copy.is_ok())));
    let whole = preparing + checking;
    println!(
        "{name}: a student's verdicts in {median:.2?}, {slowest:.2?} at worst; a class of {STUDENTS} in {whole:.1?}, hints included"
    );
    let longest = longest_waits(interpreter);
    median <= longest.student && whole <= longest.class
}

/// False if a figure is missed.
pub fn run() -> bool {
    let python = USUAL.find(None, &never).expect("a Python with numpy");
    let mut is_met = ["basics", "queens"].map(|name| sample_class(name, &python)) == [true; 2];
    let ocaml = OCaml.find(None, &never).expect("an OCaml");
    is_met &= sample_class("sudoku_ocaml", &ocaml);
    for built_in in built_in::all(Language::English) {
        let interpreter = if built_in.lab.language == USUAL { &python } else { &ocaml };
        let answers =
            Source::new(&built_in.lab.starter().name, built_in.lab.solution().unwrap_or_default());
        let (checker, preparing) = timed(|| {
            LabChecker::new(Arc::new(built_in.lab.clone()), interpreter.clone(), &never)
                .expect("it is sound")
        });
        let (_, wait) = timed(|| checker.check(&answers, Help::Verdicts, &never));
        println!(
            "{}: all right in {wait:.2?}, and {preparing:.2?} once to find the cases",
            built_in.name
        );
        is_met &= wait <= longest_waits(interpreter).student;
    }
    is_met
}
