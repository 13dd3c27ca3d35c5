//! A lab's RON file, and its sheet.

use ariane::export::{Format, Paper};
use ariane::i18n::{Language, Localizer};
use ariane::lab::{Key, Lab, built_in, sheets};

const LAB: &str = r#"(
    version: 4,
    questions: [(function: "f", heading: "def f(n):")],
    solution: "def f(n):
    return n
f(1)",
)"#;

#[test]
fn a_lab_reads_back_whatever_its_texts_hold() {
    let mut lab = built_in::all(Language::French)[4].lab.clone();
    for text in ["\"# \\n \\", "r#\"é\"##\t", "questions: [\n\n  scenes: 1 // x", "« a\u{a0}»"] {
        lab.title = text.to_owned();
        lab.questions[0].statement = text.to_owned();
        lab.key = Key::Solution(text.to_owned());
        assert_eq!(Lab::from_ron(&lab.to_ron()), Ok(lab.clone()), "{text}");
    }
}

#[test]
fn a_solution_keeps_its_lines_in_the_file() {
    assert!(Lab::from_ron(LAB).unwrap().to_ron().contains("def f(n):\n    return n\n"));
}

#[test]
fn a_faulty_lab_is_refused_with_its_cause() {
    for (old, new, words) in [
        ("version: 4", "version: 1", "line 2: a lab has version 4"),
        ("version: 4", "version: 9", "Update Ariane"),
        ("heading", "header", "line 3"),
        ("\")],", "\"), (function: \"f\", heading: \"\")],", "two questions are about f"),
        ("solution:", "cases: [], solution:", "either a solution or cases"),
        ("solution:", "cases: [], given_code:", "not those of the questions"),
        ("questions:", "scenes:", "not a lab"),
    ] {
        let refusal = Localizer::default().tr(Lab::from_ron(&LAB.replace(old, new)).unwrap_err());
        assert!(refusal.contains(words), "{new}: {refusal}");
    }
}

#[test]
fn a_long_sheet_goes_on_to_more_pages_and_leaves_out_what_is_not_asked() {
    let mut lab = Lab::from_ron(LAB).unwrap();
    lab.questions[0].statement = "A line.\n".repeat(100);
    let pages = sheets::questions(&lab, Paper::A4, Localizer::default());
    assert!(pages.len() == 2 && Format::Pdf.encode(&pages).is_ok());
    lab.questions[0].is_asked = false;
    assert_eq!(sheets::questions(&lab, Paper::A4, Localizer::default()).len(), 1);
}

#[test]
fn a_lab_keeps_its_language_and_one_that_is_unknown_is_named() {
    let lab = &built_in::all(Language::French).last().unwrap().lab;
    let text = lab.to_ron();
    assert_eq!(Lab::from_ron(&text).unwrap().language.name(), "OCaml");
    assert_eq!(lab.line_of("sudoku", lab.solution().unwrap()), Some(38));
    let refusal = Lab::from_ron(&text.replace("\"OCaml\"", "\"Caml\"")).unwrap_err();
    let refusal = ariane::i18n::Localizer::default().tr(refusal);
    assert!(refusal.contains("“Caml”") && refusal.contains("line 3"), "{refusal}");
}
