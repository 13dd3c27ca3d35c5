//! Whole files of each sort: programs, JSON and XML, tables, and prose.

use crate::command_line::{answer, refuses, run};

#[test]
fn each_real_kind_of_file_gives_what_is_expected() {
    for row in include_str!("../data/inputs/expected.tsv").lines().skip(1) {
        let [file, outcome, value] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let path = format!("tests/data/inputs/{file}");
        let convert = format!("convert {path} --to line");
        match outcome {
            "grid" => {
                let ran = run(&convert);
                assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{file}");
                assert!(ran.out.split_whitespace().eq(value.split(' ')), "{file}: {}", ran.out);
            }
            "error" if file.contains("tall_boxes") => refuses(&convert, "3 rows by 2 columns"),
            "error" => refuses(&convert, "“#DIV/0!” in row 3, column 5"),
            "words" => {
                let (letters, words) = value.split_once(": ").unwrap();
                let flags = format!("--letters {letters} --dictionary {path} --goal all --json");
                let found = run(&format!("solve words {flags}")).json().remove(0);
                let mut found: Vec<String> =
                    serde_json::from_value(found["solutions"].clone()).unwrap();
                found.sort();
                assert_eq!(found.join(" "), words, "{file}");
            }
            _ => {
                let typed = std::fs::read_to_string(path).unwrap().replace(' ', "\t");
                assert_eq!(
                    answer(&format!("solve tree --tree {typed}"))["value"].to_string(),
                    value
                );
            }
        }
    }
}
