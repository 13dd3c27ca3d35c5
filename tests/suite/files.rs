//! RON files: what is saved opens, and what is broken says where.

use std::fs;

use ariane::cancel::Cancelled;
use ariane::document::{Document, Envelope, Fingerprint, Inspection, examples};
use ariane::each_problem;
use ariane::grid::Square;
use ariane::i18n::{Language, Localizer, Message};
use ariane::io::disk;
use ariane::model::{Problem, ProblemInfo};
use ariane::problems::queens::Queens;
use ariane::problems::sudoku::Sudoku;
use proptest::prelude::*;

use crate::support::*;

pub fn open<P: Problem>(text: &str) -> Result<Document, Message> {
    Envelope::new(text)?.open(&[ProblemInfo::of::<P>()])
}

pub fn survives<P: Problem>(board: P, title: &str, note: &str) {
    let document = Document { title: title.into(), note: note.into(), ..Document::of(board) };
    assert_eq!(open::<P>(&document.to_ron()), Ok(document));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn save_then_open_is_the_identity(
        queens in any_queens(40),
        knight in any_knight(30, 30),
        grid in prop_oneof![any_sudoku(6, 30), any_sudoku(25, 300)],
        words in any_words(),
        title in any::<String>(),
        note in "[\"\\\\\n\r\t(),: a-cé#]{0,20}",
    ) {
        survives(queens, &title, &note);
        survives(knight, &note, &title);
        survives(words, &title, &note);
        survives(grid, &title, &note);
    }
}

#[test]
fn a_file_saved_again_by_another_editor_opens() {
    let document = Document { title: "Échauffement".into(), ..Document::of(grid(GRID_A)) };
    let text = document.to_ron().replace('\n', "\r\n");
    assert!(text.contains("\r\n        \"79..4....\",\r\n"), "{text}");
    let marked = format!("\u{feff}{text}");
    let folder = tempfile::tempdir().unwrap();
    for bytes in [
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|symbol| symbol as u8).collect(),
    ] {
        let path = folder.path().join("grid.ron");
        fs::write(&path, bytes).unwrap();
        assert_eq!(open::<Sudoku>(&disk::read_text(&path).unwrap()).as_ref(), Ok(&document));
    }
}

#[test]
fn no_break_spaces_are_spaces_except_in_the_users_text() {
    let document =
        Document { title: "«\u{a0}5\"\u{202f}!\\".into(), ..Document::of(grid(GRID_A)) };
    let saved = document.to_ron().replace("\\u{a0}", "\u{a0}").replace("\\u{202f}", "\u{202f}");
    let mailed = format!("//\u{a0}5\" é\n{}", saved.replace(' ', "\u{a0}"));
    let opened = open::<Sudoku>(&mailed).unwrap();
    assert_eq!(opened.to_ron(), format!("//\u{a0}5\" é\n{}", document.to_ron()));
    let broken = english(&open::<Sudoku>(&mailed.replace("note", "nota")).unwrap_err());
    assert!(broken.starts_with("line 5: unknown field"), "{broken}");
}

#[test]
fn a_broken_file_names_the_cause_and_the_line() {
    let good =
        "(\n version: 1,\n board: Queens(\n  size: 8,\n  queens: [\n (0, 0),\n (1, 2)],\n ),\n)";
    assert!(open::<Queens>(good).is_ok());
    for (from, to, expected) in [
        ("version: 1", "version: 2", "line 2: this file has format version 2"),
        (
            "size: 8",
            "size: 1001",
            "line 4: the size must be a whole number from 1 to 1,000, not “1001”",
        ),
        ("size: 8", "size: -1", "line 4: the size must be"),
        ("size: 8", "sise: 8", "line 4: unknown field “sise”"),
        ("size: 8", "size: \"8\"", "line 4: a whole number is expected"),
        ("(1, 2)", "(1, 8)", "line 7: square (1, 8) is off the board"),
        ("Queens", "Rooks", "line 3: “Rooks” is not a problem"),
        (" ),\n)", "", "line 8: "),
    ] {
        let said = english(&open::<Queens>(&good.replace(from, to)).unwrap_err());
        assert!(said.starts_with(expected), "{said}");
    }
    let ragged = Document::of(grid(GRID_A)).to_ron().replace(".56..1..3", ".56..1..");
    let said = english(&open::<Sudoku>(&ragged).unwrap_err());
    assert_eq!(said, "line 9: row 4 has 8 cells, 9 expected.");
}

#[test]
fn a_slip_of_the_text_editor_is_named_on_its_own_line() {
    for (title_line, expected) in [
        (r#"title: "Monday,"#, "a closing quote is expected"),
        (r#"title: "The "hard" one","#, "a double quote must be written"),
        ("title: « Lundi »,", "straight double quotes"),
        ("title: “Monday”,", "straight double quotes"),
        (r#"title: "C:\grids","#, "a backslash must be doubled"),
        (r#"title: "Monday" // easy"#, "a comma is missing"),
        ("# Monday", "a comment starts with //"),
    ] {
        let text = format!("(version: 1,\n{title_line}\nnote: \"\",\nboard: Queens(size: 4))");
        let said = english(&open::<Queens>(&text).unwrap_err());
        assert!(said.starts_with("line 2: ") && said.contains(expected), "{said}");
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.ron");
    disk::write(&path, b"before").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(english(&disk::write(&path, b"after").unwrap_err()).contains("access is denied"));
    assert_eq!(fs::read(&path).unwrap(), b"before");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn every_example_is_built_in_and_named_in_each_language() {
    fn check<P: Problem>() {
        let folder = format!("{}/saved_grids/{}", env!("CARGO_MANIFEST_DIR"), P::NAME);
        let examples = examples::of(ProblemInfo::of::<P>());
        assert_eq!(examples.len(), fs::read_dir(folder).unwrap().count(), "{}", P::NAME);
        for example in examples {
            assert_eq!(example.document.board.check(), Ok(()));
            for language in Language::ALL {
                assert_ne!(
                    Localizer { language, ..Localizer::default() }.tr(&example.title),
                    example.title.key()
                );
            }
        }
    }
    each_problem!(P => check::<P>());
}

/// These files are never edited: what a release saved must open for ever.
#[test]
fn files_of_version_1_open_whole() {
    fn check<P: Problem>() {
        let text = fs::read_to_string(format!("tests/data/version-1/{}.ron", P::NAME)).unwrap();
        let document = open::<P>(&text).unwrap();
        assert_eq!(
            (document.title.as_str(), document.watch.as_ref().unwrap().node),
            ("Élève \"A\"", 2)
        );
        assert_eq!(document.to_ron(), text, "{}", P::NAME);
    }
    // The problems of that release, which a later problem does not join.
    each_problem!(P => check::<P>();
        sudoku::Sudoku,
        queens::Queens,
        knight::Knight,
        sequences::Tuples,
        sequences::Permutations,
        hanoi::Hanoi,
        words::Words,
        games::TicTacToeMatch,
        games::TreeMatch,
        games::NimMatch,
        games::ConnectFourMatch,
    );
}

#[test]
fn a_cancelled_save_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.ron");
    fs::write(&path, "before").unwrap();
    assert!(disk::write_unless_cancelled(&path, b"after", &|| Err(Cancelled)).is_err());
    assert_eq!(fs::read(&path).unwrap(), b"before");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// Version 1 wrote such files for long word lists.
#[test]
fn a_saved_board_larger_than_any_plain_text_opens_whatever_its_name() {
    let padding = " ".repeat(disk::LARGEST_TEXT);
    let text = Document::of(grid(GRID_A)).to_ron().replace("    board", &format!("{padding}board"));
    let folder = tempfile::tempdir().unwrap();
    for name in ["large.ron", "large.txt"] {
        let path = folder.path().join(name);
        fs::write(&path, &text).unwrap();
        assert_eq!(Inspection::of(&path).fingerprint, Fingerprint::of(&text));
    }
}

#[test]
fn what_could_not_be_opened_again_is_not_written() {
    let off_the_board = Queens { fixed: [Square::new(9, 9)].into(), ..Queens::empty(4) };
    let said = english(&Document::of(off_the_board).to_checked_ron().unwrap_err());
    assert!(said.contains("could not open that file again") && said.contains("(9, 9)"), "{said}");

    let note = "x".repeat(disk::LARGEST_DOCUMENT).into();
    let said =
        english(&Document { note, ..Document::of(grid(GRID_A)) }.to_checked_ron().unwrap_err());
    assert!(said.contains("limit of 128 MB"), "{said}");
}

/// A second name for the old file shows whether its own bytes were ever touched.
#[test]
fn a_save_never_writes_into_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid.ron");
    let old = folder.path().join("old");
    fs::write(&path, "before").unwrap();
    fs::hard_link(&path, &old).unwrap();
    disk::write(&path, b"after").unwrap();
    assert_eq!([old, path].map(|file| fs::read_to_string(file).unwrap()), ["before", "after"]);
}

#[test]
fn accents_in_windows_1252_are_read_however_few() {
    for word in ["É", "élève", "où", "Noël", "cœur", "ça", "maïs", "âme", "île", "sûr", "« à »"]
    {
        let text = format!("(version: 1, title: \"{word}\", board: Queens(size: 4))\n");
        let byte = |symbol| if symbol == 'œ' { 0x9C } else { symbol as u8 };
        let bytes = std::io::Cursor::new(Vec::from_iter(text.chars().map(byte)));
        assert_eq!(ariane::io::Lines::new(bytes).unwrap().text_after(String::new()), Ok(text));
    }
}

#[test]
fn a_field_is_not_looked_for_in_a_title_or_a_comment() {
    let file = |version: u8, size: u8, algorithm: &str| {
        format!(
            "( // version: size: algorithm:\n\
             title: \"version: 1, size: 4, algorithm: rows\",\n\
             version: {version},\n\
             board: Queens( /* size: 8 */\n\
             size: {size}),\n\
             watch: (algorithm: \"{algorithm}\", goal: All, node: 1))"
        )
    };
    for (text, line) in [(file(9, 4, "rows"), 3), (file(1, 0, "rows"), 5), (file(1, 4, "no"), 6)] {
        let errors = crate::command_line::run_on("solve -", text.as_bytes()).errors;
        assert!(errors.contains(&format!("ine {line}:")), "{errors}");
    }
}
