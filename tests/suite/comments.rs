//! The comments of a RON file are still there, and in their places, once it is saved.

use ariane::grid::Square;
use ariane::problems::knight::Knight;
use ariane::problems::sudoku::Sudoku;
use proptest::prelude::*;

use crate::files::open;
use crate::support::*;

const COMMENTED: &str = r#"// Monday, class 2B
(
    version: 1,
    title: "Not // a comment",
    // Ask first.
    note: "",
    board: Sudoku(box_height: 2, box_width: 2, rows: [ /* two /* by */ two */
        "12..", // the easy row
        // Empty on purpose.
        "....",
        "....",
        "..21",
    ]),
)
// The end
"#;

#[test]
fn a_commented_file_is_saved_as_it_was() {
    assert_eq!(open::<Sudoku>(COMMENTED).unwrap().to_ron(), COMMENTED);
}

#[test]
fn a_comment_stays_with_a_row_that_is_edited() {
    let mut document = open::<Sudoku>(COMMENTED).unwrap();
    document.board.of_mut::<Sudoku>().cells[2] = 3;
    document.board.of_mut::<Sudoku>().cells[4] = 4;
    let expected = COMMENTED.replace("12..", "123.").replacen("....", "4...", 1);
    assert_eq!(document.to_ron(), expected);
}

#[test]
fn a_comment_follows_its_square_and_outlives_it() {
    let text = "(version: 1, note: r#\"a \" // b\"#, board: Knight(rows: 5, columns: 5,
        start: (0, 0), blocked: [
        (2, 2), // the well
        (4, 4), // the tower
    ]))";
    let mut document = open::<Knight>(text).unwrap();
    document.board.of_mut::<Knight>().blocked =
        [(1, 0), (1, 1), (2, 2)].map(|(row, at)| Square::new(row, at)).into();
    let saved = document.to_ron();
    assert!(saved.contains("(2, 2), // the well\n"), "{saved}");
    assert!(saved.contains("blocked: [ // the tower\n"), "{saved}");
    assert_eq!(saved.matches("// b").count(), 1, "{saved}");

    // Another square in the same place of the list is not the tower.
    document.board.of_mut::<Knight>().blocked = [Square::new(2, 2), Square::new(3, 3)].into();
    assert!(document.to_ron().contains("blocked: [ // the tower\n"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn comments_anywhere_are_kept_once_and_change_nothing(
        knight in any_knight(6, 6),
        forms in prop::collection::vec(0..6_u8, 1..20),
    ) {
        let plain = ariane::document::Document::of(knight);
        let mut text = String::new();
        let mut comments = Vec::new();
        let pieces = plain.to_ron();
        for (piece, form) in pieces.split_inclusive([',', ':', '[', '\n']).zip(forms.iter().cycle()) {
            let comment = match form {
                0 => format!("// <{}> \" ] /*", comments.len()),
                1 => format!("/* <{}>\n title: ( */", comments.len()),
                _ => {
                    text += piece;
                    continue;
                }
            };
            text += &format!("{piece}{comment}\n");
            comments.push(comment);
        }
        let saved = open::<Knight>(&text).unwrap().to_ron();
        prop_assert!(open::<Knight>(&saved).unwrap().says_the_same_as(&plain), "{}", saved);
        for comment in comments {
            prop_assert_eq!(saved.matches(&comment).count(), 1, "{}", saved);
        }
    }
}
