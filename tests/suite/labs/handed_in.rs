//! The zip of a class's work.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use ariane::i18n::Localizer;
use ariane::program::handed_in::{HandedIn, MOST_ENTRIES};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn write_zip(path: &Path, entries: &[(&str, &str)]) {
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    for (name, text) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

fn opened(entries: &[(&str, &str)]) -> Result<HandedIn, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.zip");
    write_zip(&path, entries);
    HandedIn::open(&path).map_err(|cause| Localizer::default().tr(cause))
}

fn titles(class: &HandedIn) -> Vec<&str> {
    class.programs.iter().map(|program| &*program.title).collect()
}

#[test]
fn a_student_is_named_without_moodles_suffix() {
    let class = opened(&[
        ("Zoé de_La Tour_12_assignsubmission_file_/tp.py", "x = 1"),
        ("E\u{301}loïse Roy_7_assignsubmission_file/rendu/tp.ipynb", "{}"),
        ("Ali Ben_3_assignsubmission_file_a.py", "x = 1"),
        ("Ali Ben_3_assignsubmission_file_b.py", "x = 1"),
        ("Max Doc_4_assignsubmission_file_/tp.pdf", "%PDF"),
        ("__MACOSX/._tp.py", ""),
        ("late.py", "x = 1"),
    ]);
    assert_eq!(
        titles(&class.unwrap()),
        ["Ali Ben/a.py", "Ali Ben/b.py", "Éloïse Roy", "late.py", "Max Doc", "Zoé de_La Tour"]
    );
}

#[test]
fn no_entry_is_written_outside_the_scratch_folder_and_none_is_lost() {
    let class =
        opened(&[("../../a.py", "1"), ("/a.py", "2"), ("C:\\x\\..\\b.py", "3"), ("a?.py", "4")])
            .unwrap();
    assert_eq!(titles(&class), ["a (2).py", "a.py", "a_.py", "C_/x/b.py"]);
    let folder = class.folder().to_owned();
    assert!(class.programs.iter().all(|it| {
        fs::canonicalize(&it.path).unwrap().starts_with(fs::canonicalize(&folder).unwrap())
    }));
    drop(class);
    assert!(!folder.exists());
}

#[test]
fn a_zip_that_is_damaged_or_beyond_its_limits_is_refused() {
    let names = Vec::from_iter((0..=MOST_ENTRIES).map(|index| index.to_string()));
    let entries = Vec::from_iter(names.iter().map(|name| (name.as_str(), "")));
    assert!(opened(&entries).err().unwrap().contains("10,001 entries"));
    assert!(opened(&[("notes.txt", "")]).err().unwrap().contains("class.zip"));

    let file = tempfile::Builder::new().suffix(".zip").tempfile().unwrap();
    let refusal = HandedIn::open(file.path()).err().unwrap();
    assert!(Localizer::default().tr(refusal).contains("not a zip"));
}

#[test]
#[ignore = "writes 500 MB; .ci/run runs it"]
fn a_zip_that_unpacks_to_too_much_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.zip");
    let mut zip = ZipWriter::new(File::create(&path).unwrap());
    zip.start_file("a.py", SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    let megabyte = vec![0; 1_000_000];
    (0..501).for_each(|_| zip.write_all(&megabyte).unwrap());
    zip.finish().unwrap();
    let refusal = HandedIn::open(&path).err().unwrap();
    assert!(Localizer::default().tr(refusal).contains("more than 500 MB"));
}
