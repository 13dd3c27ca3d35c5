//! Students' programs. The tests of `running` need Python or OCaml, and the others do not.

mod pictures;
pub mod replaying;
pub mod running;
mod teaching;
mod verdicts;

use std::fs;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ariane::cancel;
use ariane::i18n::{Language, Localizer, joined};
use ariane::program::examples::Example;
use ariane::program::language;
use ariane::program::{Analysis, Fault, Hints, ProblemKind, Recording, Source};
use flate2::read::GzDecoder;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A program of `tests/data/programs`, such as `samples/hanoi_stacks.py`.
pub fn path_of(name: &str) -> PathBuf {
    root().join("tests/data/programs").join(name)
}

fn recording_path(program: &Path) -> PathBuf {
    program.with_extension("jsonl.gz")
}

fn analyse(source: Source, recording: Recording, hints: &Hints) -> Analysis {
    Analysis::of(Arc::new(source), Arc::new(recording), hints, &cancel::never).unwrap()
}

fn stored_recording(program: &Path) -> Recording {
    let lines = BufReader::new(GzDecoder::new(File::open(recording_path(program)).unwrap()));
    Recording::read(language::of_file(program).unwrap(), lines, &cancel::never).unwrap()
}

/// The file's name is kept from the judge, since it would give the problem away.
fn anonymous(program: &Path) -> Source {
    let name = format!("a.{}", program.extension().unwrap().display());
    Source::new(&name, &fs::read_to_string(program).unwrap())
}

fn stored(name: &str, hints: &Hints) -> Analysis {
    let program = path_of(name);
    analyse(anonymous(&program), stored_recording(&program), hints)
}

pub fn example(name: &str, language: Language) -> Analysis {
    let example = Example::named(name).unwrap();
    let recording = example.recording(language, &cancel::never).unwrap();
    analyse(example.source(language), recording, &Hints::default())
}

fn said(analysis: &Analysis) -> String {
    let sentences = analysis.sentences().into_iter().map(|it| Localizer::default().tr(it));
    joined(sentences, " ").replace('\u{a0}', " ")
}

/// A row of an `expected.tsv`.
struct Expected {
    name: String,
    /// The problem, the function, the calls, the verdict, the fault and the first bad call.
    fields: Vec<String>,
}

impl Expected {
    fn all() -> Vec<Self> {
        let rows_of = |folder: &str| {
            let table = fs::read_to_string(path_of(folder).join("expected.tsv")).unwrap();
            let row = |line: &str| {
                let cells = Vec::from_iter(line.split('\t').map(str::to_owned));
                Self { name: format!("{folder}/{}", cells[0]), fields: cells[1..7].to_vec() }
            };
            Vec::from_iter(table.lines().skip(1).map(row))
        };
        ["samples", "styles", "ocaml"].into_iter().flat_map(rows_of).collect()
    }

    /// What is wrong with the analysis, if anything is.
    fn mismatch(&self, analysis: &Analysis) -> Option<String> {
        let verdict = analysis.verdict();
        let found = [
            analysis.reading.problem.map(ProblemKind::name).map(str::to_owned),
            analysis.tree.as_ref().map(|tree| tree.name().to_owned()),
            Some(analysis.calls().to_string()),
            Some(verdict.standing.name().to_owned()),
            verdict.standing.fault().map(Fault::name).map(str::to_owned),
            verdict.bad_call().map(|call| call.to_string()),
        ];
        let is_met = |(wanted, found): (&String, &Option<String>)| {
            wanted == "-" || found.as_ref() == Some(wanted)
        };
        let is_right = match self.fields[3].as_str() {
            "not_fault" => verdict.standing.fault().is_none(),
            _ => self.fields.iter().zip(&found).all(is_met),
        };
        (!is_right).then(|| format!("{}: {found:?} {}", self.name, said(analysis)))
    }
}
