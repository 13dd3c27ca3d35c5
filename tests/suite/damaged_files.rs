//! Each reader is given good files with a few random faults. It may refuse them, but never panic.
//! `ARIANE_FUZZ=n` tries n times as many.

use std::fs;
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ariane::cancel;
use ariane::i18n::Language;
use ariane::lab::{self, Lab};
use ariane::problems::words::Dictionary;
use ariane::program::handed_in::HandedIn;
use ariane::program::{Analysis, Hints, Recording, Source, language};
use flate2::read::GzDecoder;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::labs::handed_in::write_zip;
use crate::programs::replaying::walk;
use crate::sudoku_text::said;

const INSERTED: [&str; 16] =
    ["0", "1", "9", "-1", "99999", "é", "\n", " ", "\"", "\\", "[", "]", "(", "{", "&", "null"];

fn damaged(good: &[u8], rng: &mut Pcg32) -> Vec<u8> {
    let mut bytes = good.to_vec();
    for _ in 0..rng.random_range(1..=3) {
        let mut any_range = || {
            let start = rng.random_range(0..=bytes.len() as u32) as usize;
            let length = [0, 1, 1, 1, 4, 60].choose(rng).unwrap();
            start..bytes.len().min(start + length)
        };
        let (replaced, copied) = (any_range(), any_range());
        let digit = (replaced.start..bytes.len()).find(|&at| bytes[at].is_ascii_digit());
        match (rng.random_range(0..4), digit) {
            (0, _) => drop(bytes.splice(replaced, bytes[copied].to_vec())),
            (1, _) | (_, None) => {
                drop(bytes.splice(replaced, INSERTED.choose(rng).unwrap().bytes()))
            }
            // Another digit leaves the syntax whole, and so reaches what comes after the parser.
            (_, Some(at)) => bytes[at] = rng.random_range(b'0'..=b'9'),
        }
    }
    bytes
}

/// `read` is given the index of a sample and its damaged bytes, and says whether it took them.
fn try_damaged(tries: usize, samples: &[Vec<u8>], read: impl Fn(usize, &[u8]) -> bool) {
    let tries = tries * std::env::var("ARIANE_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut rng = Pcg32::seed_from_u64(1);
    let mut taken = 0;
    let mut panics = Vec::new();
    for (turn, (index, sample)) in samples.iter().enumerate().cycle().take(tries).enumerate() {
        let bytes = damaged(sample, &mut rng);
        match catch_unwind(AssertUnwindSafe(|| read(index, &bytes))) {
            Ok(is_taken) => taken += usize::from(is_taken),
            Err(_) => panics.push(turn),
        }
    }
    assert!(panics.is_empty(), "turns {panics:?}");
    assert!(0 < taken && taken < tries, "{taken} of {tries}");
}

fn files(folders: &[&str], ending: &str) -> Vec<PathBuf> {
    let entries =
        folders.iter().flat_map(|it| fs::read_dir(Path::new("tests/data").join(it)).unwrap());
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths.sort();
    paths
}

fn samples(folders: &[&str], ending: &str) -> Vec<Vec<u8>> {
    files(folders, ending).iter().map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn grids_and_word_lists() {
    try_damaged(500, &samples(&["forms", "inputs", "grids"], ""), |_, bytes| {
        let text = String::from_utf8_lossy(bytes);
        Dictionary::read(&text).is_ok() | (said(&text)[0].len() == 81)
    });
}

#[test]
fn labs() {
    let labs = Vec::from_iter(
        lab::built_in::all(Language::French).iter().map(|it| it.lab.to_ron().into_bytes()),
    );
    try_damaged(500, &labs, |_, bytes| {
        let Ok(lab) = Lab::from_ron(&String::from_utf8_lossy(bytes)) else { return false };
        assert_eq!(Lab::from_ron(&lab.to_ron()).unwrap().starter(), lab.starter());
        true
    });
}

#[test]
#[cfg(feature = "gui")]
fn lessons() {
    use ariane::lesson::Lesson;
    try_damaged(200, &samples(&["version-5"], "lesson.ron"), |_, bytes| {
        let text = String::from_utf8_lossy(bytes);
        let is_whole = Lesson::from_ron(&text).is_ok();
        assert!(Lesson::salvage(&text).is_ok() || !is_whole);
        is_whole
    });
}

/// A lesson holds the recordings of its programs.
#[test]
fn recordings() {
    let mut paths = files(&["programs/samples", "programs/styles", "programs/ocaml"], ".gz");
    paths.retain(|path| path.metadata().unwrap().len() < 3000);
    let unpacked = |path: &PathBuf| {
        let mut bytes = Vec::new();
        GzDecoder::new(fs::File::open(path).unwrap()).read_to_end(&mut bytes).unwrap();
        bytes
    };
    try_damaged(200, &Vec::from_iter(paths.iter().map(unpacked)), |index, bytes| {
        let program = ["py", "ml"].map(|it| paths[index].with_extension("").with_extension(it));
        let program = program.iter().find(|path| path.exists()).unwrap();
        let language = language::of_file(program).unwrap();
        let Ok(recording) = Recording::read(language, bytes, &cancel::never) else { return false };
        let source = Arc::new(Source::read(program).unwrap());
        let analysis = Analysis::of(source, Arc::new(recording), &Hints::default(), &cancel::never);
        walk(analysis.unwrap());
        true
    });
}

#[test]
fn notebooks_and_zips() {
    let folder = tempfile::tempdir().unwrap();
    let [notebook, zip] = ["a.ipynb", "class.zip"].map(|name| folder.path().join(name));
    try_damaged(200, &samples(&["forms", "inputs", "programs/hard"], ".ipynb"), |_, bytes| {
        fs::write(&notebook, bytes).unwrap();
        Source::read(&notebook).is_ok()
    });
    write_zip(&zip, &[("Zoé_1_assignsubmission_file/a.py", "print(1)"), ("b.ml", "let x = 1")]);
    try_damaged(200, &[fs::read(&zip).unwrap()], |_, bytes| {
        fs::write(&zip, bytes).unwrap();
        HandedIn::open(&zip).is_ok()
    });
}
