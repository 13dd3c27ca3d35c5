//! `ariane-cli export`: its formats, its papers and its flags.

use std::path::Path;

use crate::command_line::{argument, refuses, run};
use crate::support::*;

/// The file that these arguments write, with no warning.
fn exported(arguments: &str, path: &Path) -> String {
    let ran = run(&format!("export {arguments} --output {}", argument(path)));
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{arguments}");
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()
}

#[test]
fn a_pdf_of_a_board_or_a_tree_is_one_page_of_its_paper() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.pdf");
    for (arguments, size) in [
        (format!("sudoku --grid {GRID_A} --what tree"), "841.89 595.28"),
        ("queens --size 100".into(), "595.28 841.89"),
        ("knight --size 5x30 --paper letter".into(), "792 612"),
    ] {
        let pdf = exported(&arguments, &path);
        assert!(pdf.contains("/Count 1") && pdf.contains(size), "{arguments}");
    }
}

#[test]
fn a_key_can_be_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, key] = ["sheet.svg", "key.svg"].map(|name| folder.path().join(name));
    let flags = format!("queens --size 4 --what worksheet --key-output {}", argument(&key));
    let sheet = exported(&flags, &sheet);
    assert!(sheet.contains("Trace the calls") && !sheet.contains("[1, 3, 0, 2]"));
    assert!(std::fs::read_to_string(&key).unwrap().contains("[1, 3, 0, 2]"));
    refuses(&format!("export {flags} --output {}", argument(&key)), "--key-output");
}

#[test]
fn a_key_never_overwrites_its_sheet_under_another_name() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("z.svg");
    std::fs::create_dir(folder.path().join("keys")).unwrap();
    let refuses_key = |name: &str| {
        let [sheet, key] = [&sheet, &folder.path().join(name)].map(|path| argument(path));
        let flags = format!("--what worksheet --output {sheet} --key-output {key}");
        refuses(&format!("export queens --size 4 {flags}"), "names the same file");
    };
    refuses_key("./z.svg");
    refuses_key("keys/../z.svg");
    assert!(!sheet.exists());
    #[cfg(unix)]
    {
        // This link leads nowhere until the sheet is written.
        std::os::unix::fs::symlink(&sheet, folder.path().join("link.svg")).unwrap();
        refuses_key("link.svg");
        assert!(!std::fs::read_to_string(&sheet).unwrap().contains("[1, 3, 0, 2]"));
    }
}

#[test]
fn a_worksheet_of_an_enumeration_lists_it_all_unless_told_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.svg");
    let flags = "permutations --size 3 --what worksheet";
    assert!(exported(flags, &path).contains("[3, 2, 1]"));
    assert!(!exported(&format!("{flags} --goal first"), &path).contains("[3, 2, 1]"));
}

#[test]
fn what_a_worksheet_cannot_have_is_said() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.svg");
    let export = |flags: &str| format!("export {flags} --output {}", argument(&path));
    refuses(&export("queens --what worksheet --exercises trace,minimax"), "minimax");
    refuses(&export("tictactoe --what worksheet --exercises minimax"), "too large for a page");
    refuses(&export("queens --what worksheet --calls 101"), "--calls");
    assert!(!path.exists());
    for (flags, idle) in [
        ("tuples --what worksheet --variants", "only one variant"),
        ("queens --what board --calls 5", "--calls"),
        ("queens --what board --paper letter", "--paper"),
    ] {
        let ran = run(&export(flags));
        assert!(ran.status == 0 && ran.errors.contains(idle), "{flags}: {}", ran.errors);
    }
}

#[test]
fn handouts_are_written_in_each_format_and_a_title_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let export = |arguments: &str, file: &str| exported(arguments, &folder.path().join(file));
    let svg =
        export("queens --size 4 --what tree --goal all --title </text><script>&é\u{1}", "tree.svg");
    assert!(
        svg.contains(">&lt;/text&gt;&lt;script&gt;&amp;é</text>") && svg.contains("@font-face")
    );
    assert_eq!(svg.matches('✔').count(), 2);
    assert!(svg.starts_with("<svg") && svg.contains(r#"pt" height=""#));
    let sheets = [
        "hanoi --size 2 --what worksheet --language fr".to_owned(),
        format!("sudoku --grid {GRID_A} --what puzzles"),
    ];
    for arguments in sheets {
        let pdf = export(&arguments, "sheet.pdf");
        assert!(
            pdf.contains("/Count 2") && pdf.contains("/FontFile") && pdf.contains("595.28 841.89")
        );
    }
    refuses("export queens --output board.gif", ".svg, .png or .pdf");
}

#[test]
fn a_title_in_capitals_is_drawn_and_stays_within_the_margins() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    let title = "W".repeat(40);
    assert_eq!(
        run(&format!("export queens --title {title} --output {}", argument(&path))).status,
        0
    );
    let picture = resvg::tiny_skia::Pixmap::load_png(path).unwrap();
    // The title's band is 40 points high, at 2.5 pixels a point.
    let has_ink = |x: &u32| (0..100).any(|y| picture.pixel(*x, y).unwrap().red() < 128);
    let inked = Vec::from_iter((0..picture.width()).filter(has_ink));
    assert!(inked.len() as u32 > picture.width() / 2);
    assert!(inked[0] >= 70 && inked[inked.len() - 1] <= picture.width() - 70, "{inked:?}");
}

#[test]
#[ignore = "needs pdftotext; .ci/run runs it"]
fn a_pdf_reader_finds_the_text_of_a_worksheet() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pdf");
    let flags = "--size 4 --what worksheet --language fr --title Élève<1>♛";
    assert_eq!(run(&format!("export queens {flags} --output {}", argument(&path))).status, 0);
    let read = std::process::Command::new("pdftotext").arg(path).arg("-").output().unwrap();
    let text = String::from_utf8(read.stdout).unwrap();
    let pages = Vec::from_iter(text.split_terminator('\u{c}'));
    assert_eq!((pages.len(), read.stderr), (4, Vec::new()));
    assert!(pages[0].contains("Élève<1>♛") && pages[2].contains("Corrigé"), "{text}");
}
