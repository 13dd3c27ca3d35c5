//! Whole files of each sort: programs, JSON and XML, tables, and prose.

use serde_json::json;

use crate::command_line::{answer, refuses, run, run_on};
use crate::sudoku_text::{laid_out, said};
use crate::support::*;

/// A grid as nested lists on one line, with 0 for a blank.
fn lists(line: &str) -> String {
    let numbers = Vec::from_iter(line.bytes().map(|cell| cell.saturating_sub(b'0')));
    format!("{:?}", Vec::from_iter(numbers.chunks(9)))
}

/// Grid A, with each row between these two texts.
fn rows(before: &str, separator: &str, blank: &str, after: &str) -> String {
    laid_out(|_, cells| format!("{before}{}{after}", cells.join(separator)), blank)
}

#[test]
fn each_real_kind_of_file_gives_what_is_expected() {
    give_what_is_expected("inputs", include_str!("../data/inputs/expected.tsv"));
    give_what_is_expected("forms", include_str!("../data/forms/expected.tsv"));
}

fn give_what_is_expected(folder: &str, table: &str) {
    for row in table.lines().skip(1) {
        let [file, outcome, value] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let path = format!("tests/data/{folder}/{file}");
        let convert = format!("convert {path} --to line");
        match outcome {
            "grid" => {
                let ran = run(&convert);
                assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{file}");
                assert!(ran.out.split_whitespace().eq(value.split(' ')), "{file}: {}", ran.out);
            }
            "error" if folder == "forms" => {
                refuses(&convert, value);
                let errors = run(&convert).errors;
                assert!(!errors.contains("nearest") && !errors.contains("repeated"), "{errors}");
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

#[test]
fn latex_markup_is_dropped_and_a_hidden_digit_is_a_blank() {
    let cell = |cell: &String| match cell.as_str() {
        "0" => r"\cellcolor{gray!20}\phantom{8}".to_owned(),
        digit => format!(r"\underline{{{digit}}}"),
    };
    let row = |_, cells: Vec<String>| {
        Vec::from_iter(cells.iter().map(cell)).join(" & ") + r" \\ \cline{1-9}"
    };
    assert_eq!(said(&laid_out(row, "0")), [GRID_A]);
}

#[test]
fn marks_on_candidates_are_dropped_and_small_digits_are_no_givens() {
    for marked in ["*124", "a124", "1(2)4", "124#", "12-4", "12+4"] {
        assert_eq!(said(&rows("| ", "  ", marked, " |")), [GRID_A], "{marked}");
    }
    let table = rows("<tr><td>", "</td><td>", "<small>4</small>", "</td></tr>");
    assert_eq!(said(&format!("<table>{table}</table>")), [GRID_A]);
    let identity = "matrix = [[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]";
    assert!(said(identity)[0].contains("no Sudoku grid"));
}

#[test]
fn forms_that_are_not_read_are_named() {
    let givens = || (0..).zip(GRID_A.chars()).filter(|(_, value)| *value != '.');
    for line in ["{r} {c} {v}", "grid[{r}][{c}] = {v}", "r{r}c{c}={v}", "({r}, {c}, {v}),"] {
        let written = |(cell, value): (u8, char)| {
            let placed = line
                .replace("{r}", &(cell / 9).to_string())
                .replace("{c}", &(cell % 9).to_string());
            placed.replace("{v}", &value.to_string()) + "\n"
        };
        let error = said(&String::from_iter(givens().map(written))).concat();
        assert!(error.contains("coordinates"), "{line}: {error}");
    }
    refuses("solve tree --tree {'A':[3,5]}", "dictionary");
}

#[test]
fn a_program_gives_its_grid_and_nothing_else() {
    let grid = lists(GRID_A);
    let solved = lists(SOLVED_A);
    for text in [
        format!("grille = {grid}  # facile"),
        format!("print('#' * 20); g = np.array({grid}, dtype=int)\nDIGITS = [1,2,3,4,5,6,7,8,9]"),
        format!("# old = {}\ngrids = {{'easy': {grid}, 'solution': {solved}}}", lists(GRID_B)),
        format!("maze = [[0,1,1,0],[0,0,1,0],[1,0,0,0],[1,1,1,0]]\ng = {grid}"),
        format!("def make():\n    g = []\n{}    return g", rows("    g.append([", ", ", "0", "])")),
        laid_out(|index, cells| format!("L{index} = [{}]", cells.join(", ")), "0"),
        format!("g = (\n{})", rows("    \"", "", "0", "\"")),
        format!("[{}]", rows(" [", ". ", "0", ".]")),
        format!("In [1]: g = [\n{}   ...: ]", rows("   ...: [", ", ", "0", "],")),
        format!("void f(int *n) {{ (*n)++; }}\nint g[9][9] = {{\n{}}};", rows("{", ",", "0", "},")),
        format!("const g = `\n{}`;", rows("", " ", ".", "")),
        format!("let s = \"(*\" in\nlet g = [|\n{}|];;", rows("[|", ";", "0", "|];")),
        format!("% sudoku\nM = [\n{}];", rows("", " ", "0", ";")),
        format!("(defparameter *g* '(\n{}))", rows("(", " ", "0", ")")),
        format!("problem([\n{}]).", rows("[", ",", "_", "],")),
        format!("#!/bin/sh\n./solve {GRID_A} > out.txt"),
    ] {
        assert_eq!(said(&text), [GRID_A], "{text}");
    }
}

#[test]
fn json_xml_and_prose_give_their_grid_and_nothing_else() {
    let grid = lists(GRID_A);
    let solved = lists(SOLVED_A);
    let cells = Vec::from_iter(GRID_A.chars().map(|cell| json!({ "value": cell.to_digit(10) })));
    let solved_rows = SOLVED_A.as_bytes().chunks(9).map(String::from_utf8_lossy);
    let solved_rows = ariane::i18n::joined(solved_rows, "\n");
    for text in [
        format!("{{\"grids\": [{{\"solution\": {solved}, \"value\": {grid}, \"level\": 3}}]}}"),
        serde_json::to_string_pretty(&json!({ "size": 9, "cells": cells })).unwrap(),
        format!("<sudoku>\n{}</sudoku>", rows("<row>", "", "0", "</row>")),
        format!("<html><table>{}</table>", rows("<tr><td>", "<td>", "&nbsp;", "")),
        format!("<html><p>Voici<pre>\n{}</pre></html>", rows("", " ", ".", "")),
        format!("<html><script>\nvar g = {grid};\nif (a<b && c>d) go();\n</script></html>"),
        format!("name: easy\ngrid:\n{}", rows("  - \"", "", ".", "\"")),
        format!("Puzzle #1 (* is a blank)\n{}", rows("", " ", "*", "")),
        format!("Sudoku #12: {GRID_A}"),
        format!("{}{solved_rows}", rows("", "", ".", "")),
        format!(
            "Voici la grille du jour, tél. 06 12 34 56 78 :\n{}Et voici sa solution :\n{solved_rows}",
            rows("", " ", ".", "")
        ),
        format!("| n | 1 | 2 | 3 |\n| t | 1 | 4 | 9 |\n| u | 2 | 5 | 7 |\n```\ng = {grid}\n```"),
    ] {
        assert_eq!(said(&text), [GRID_A], "{text}");
    }
}

#[test]
fn a_slip_in_a_program_is_named_and_a_table_of_numbers_is_no_grid() {
    let typo = format!("import sys\n\ng = {}\n", lists(GRID_A).replacen('9', "99", 1));
    let errors = run_on("convert -", typo.as_bytes()).errors;
    assert!(errors.contains("line 3") && errors.contains("“99” in row 1, column 2"), "{errors}");
    let row_of_cell = Vec::from_iter((0..81).map(|cell| cell / 9));
    for text in [format!("rows = {row_of_cell:?}"), "*.o\n*.a\nbuild/\ndist/\nlib/\n".to_owned()] {
        assert!(said(&text)[0].contains("no Sudoku grid"), "{text}: {:?}", said(&text));
    }
}

#[test]
fn a_collection_on_one_line_gives_every_grid_and_places_a_bad_one() {
    let mut grids = [GRID_A, GRID_B].repeat(1000);
    let games = String::from_iter(grids.iter().map(|grid| format!("<game data=\"{grid}\"/>")));
    let in_lists = ariane::i18n::joined(grids.iter().map(|grid| lists(grid)), ",");
    for text in
        [format!("<opensudoku>{games}</opensudoku>"), format!("g = [{in_lists}]"), grids.join(" ")]
    {
        assert!(said(&text) == grids);
    }
    grids[899] = &GRID_A[1..];
    let ran = run_on("convert -", json!(grids).to_string().as_bytes());
    assert_eq!((ran.status, ran.out.lines().count()), (2, 1999));
    assert!(ran.errors.contains("900") && ran.errors.contains("80 cells"), "{}", ran.errors);
}

#[test]
fn a_long_sheet_keeps_its_grids_in_step_whatever_is_between_them() {
    let csv = rows("", ",", "", "");
    let framed = laid_out(
        |index, cells| cells.concat() + if index % 3 == 2 { "\n-----------" } else { "" },
        ".",
    );
    for text in [
        format!("a,b,c,d,e,f,g,h,i\n{}", csv.repeat(450)),
        [csv.as_str(); 450].join(",,,,,,,,\n,,,,,,,,\n"),
        framed.repeat(450),
    ] {
        assert!(said(&text) == [GRID_A; 450], "{}", &text[..200]);
    }
}

#[test]
fn a_long_number_in_prose_is_no_grid() {
    let number = "314159265".repeat(9);
    let text = format!("Here is a long number to learn.\n{number}\nAnd here is a grid.\n{GRID_A}");
    assert_eq!(said(&text), [GRID_A]);
}

#[test]
fn no_slip_in_a_separator_hides_a_grid_that_is_beside_another() {
    let grid = lists(GRID_A).replace(' ', "");
    let slips = grid.match_indices([',', ']']).flat_map(|(at, _)| [(at, ""), (at, ".")]);
    for (at, slip) in slips {
        let typed = format!("{}{slip}{}", &grid[..at], &grid[at + 1..]);
        let found = said(&format!("import sys\nfirst = {typed}\n\nsecond = {}\n", lists(GRID_B)));
        let is_error_or_right = |it: &String| it.contains(' ') || it == GRID_A;
        assert!(found.len() >= 2 && is_error_or_right(&found[0]), "{typed}: {found:?}");
        assert_eq!(found.last().unwrap(), GRID_B, "{typed}");
    }
}

#[test]
fn one_odd_blank_among_zeros_is_pointed_at() {
    for slip in ["", "_", "-"] {
        let text = format!("g = {}", lists(GRID_A).replacen('9', slip, 1));
        let ran = crate::command_line::run_on("convert -", text.as_bytes());
        assert_eq!((ran.status, ran.out.trim()), (0, &*GRID_A.replacen('9', ".", 1)));
        assert!(ran.errors.contains("row 1, column 2 holds"), "{slip}: {}", ran.errors);
    }
}

#[test]
fn the_other_boards_of_a_lesson_are_no_puzzles() {
    let queens = "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]";
    let graph = "[[0,2,0,1],[2,0,3,0],[0,3,0,4],[1,0,4,0]]";
    let boxes = "[[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]]";
    let text = format!("q = {queens}\nm = {graph}\nb = {boxes}\ng = {}", lists(GRID_A));
    assert_eq!(said(&text), [GRID_A]);
}

#[test]
fn grids_side_by_side_are_told_apart() {
    let beside = |other: &str, separator: &str, gap: &str| {
        let row = |index: usize, cells: Vec<String>| {
            let right = ariane::i18n::joined(other[9 * index..][..9].chars(), separator);
            format!("{}{gap}{right}", cells.join(separator))
        };
        said(&laid_out(row, "."))
    };
    assert_eq!(beside(SOLVED_A, " ", "     "), [GRID_A]);
    assert_eq!(beside(GRID_B, ";", ";;"), [GRID_A, GRID_B]);
}

const SMALL: &str = "1..4..1..3..4..3";

#[test]
fn a_small_grid_with_a_slip_is_named_at_its_row_even_beside_another() {
    for (row, cause) in [("0,3,0", "row 3 has 3 cells"), ("0,5,0,0", "“5” in row 3, column 2")]
    {
        let small = format!("g = [\n[1,0,0,4],\n[0,0,1,0],\n[{row}],\n[4,0,0,3]]");
        let ran = run_on("convert -", format!("{small}\nh = {}", lists(GRID_A)).as_bytes());
        assert_eq!((ran.status, ran.out.trim()), (2, GRID_A));
        assert!(ran.errors.contains(&format!("line 4: {cause}")), "{}", ran.errors);
    }
}

#[test]
fn small_grids_are_found_in_tiers_and_in_a_doctest() {
    let tier = "1;;;4;;1;;;4\n;;1;;;;;1;\n;3;;;;;3;;\n4;;;3;;4;;;3\n";
    assert_eq!(said(&format!("{tier};;;;;;;;\n{tier}")), [SMALL; 4]);
    let pair = "1..4  1..4\n..1.  ..1.\n.3..  .3..\n4..3  4..3\n";
    assert_eq!(said(&format!("{pair}\n{pair}")), [SMALL; 4]);
    assert_eq!(said(&format!("{pair}\n{}", rows("", " ", ".", ""))), [SMALL, SMALL, GRID_A]);
    let doctest = ">>> f([[1,0,0,4], [0,0,1,0], [0,3,0,0], [4,0,0,3]])";
    assert_eq!(said(&format!("def f(g):\n  \"\"\"\n  {doctest}\n  \"\"\"")), [SMALL]);
}

#[test]
fn an_empty_row_may_be_written_as_a_repeat() {
    let line = format!("{}{}", ".".repeat(9), &GRID_A[9..]);
    let grid = lists(&line).replacen("[0, 0, 0, 0, 0, 0, 0, 0, 0]", "[0] * 9", 1);
    let text = format!("seen = [0] * 9\ng = {grid}\nempty = [[0] * 9 for _ in range(9)]");
    assert_eq!(said(&text), [line]);
}

#[test]
fn the_solution_of_a_mistyped_puzzle_is_no_second_puzzle() {
    let mistyped = GRID_A.replacen('.', "1", 1);
    assert_eq!(said(&format!("{mistyped}\n{SOLVED_A}")), [mistyped]);
    assert_eq!(said(&format!("{GRID_B}\n{SOLVED_A}")), [GRID_B, SOLVED_A]);
}

#[test]
fn a_title_does_not_hide_a_damaged_grid() {
    let titled = include_str!("../data/damaged_grid_under_a_title.txt");
    let untitled = &titled[titled.find('\n').unwrap()..];
    let [titled, untitled] = [titled, untitled].map(|text| run_on("convert -", text.as_bytes()));
    assert_eq!((titled.status, titled.out.lines().count()), (2, 2));
    assert!(titled.errors.contains("line 3: the grid has 38 cells, 81"), "{}", titled.errors);
    assert_eq!((titled.out, titled.errors), (untitled.out, untitled.errors));
}

#[test]
fn a_title_in_the_middle_of_a_sheet_costs_no_row() {
    for place in 1..9 {
        for margin in ["", ";;;;;;;;\n", ";;;;;;;;\n;;;;;;;;\n"] {
            let row = |index, cells: Vec<String>| {
                let title = if index == place { "Grille du lundi;;;;;;;;\n" } else { "" };
                format!("{title}{}", cells.join(";"))
            };
            let text = format!("{margin}{}{margin}", laid_out(row, ""));
            assert_eq!(said(&text), [GRID_A], "{text}");
            let twice = format!("{0}\n;;;;;;;;\n{0}", laid_out(row, "").trim_end());
            assert_eq!(said(&twice), [GRID_A, GRID_A], "{twice}");
        }
    }
}

#[test]
fn the_empty_row_under_a_title_does_not_stand_in_for_the_row_above_it() {
    let sparse = format!("6........{}", &GRID_A[9..]);
    for grid in [GRID_A, SOLVED_A, &sparse] {
        let cells = Vec::from_iter(grid.chars().map(|cell| cell.to_string().replace('.', "")));
        let mut lines = Vec::from_iter(cells.chunks(9).map(|row| row.join(",")));
        lines.insert(1, "Monday class,,,,,,,,\n,,,,,,,,".to_owned());
        assert_eq!(said(&lines.join("\n")), [grid]);
    }
}

#[test]
fn what_is_left_of_a_grid_is_named_in_every_sort_of_text() {
    let first_rows = |count| Vec::from_iter(rows("", ",", "", "").lines().take(count)).join("\n");
    let mut remains = Vec::from([12, 25, 30, 31, 38, 40].map(|cells| GRID_A[..cells].to_owned()));
    remains.extend([GRID_A.replacen('.', "o", 4), SOLVED_A.replacen('7', "9", 1)]);
    let mut texts = Vec::new();
    for rest in remains.iter().cloned().chain([1, 2, 4].map(first_rows)) {
        texts.push((2, format!("{GRID_B}\n\n{rest}")));
        texts.push((0, format!("{GRID_B}\nThe next one is harder.\n{rest}")));
    }
    for rest in &remains {
        // A string of 81 digits can only be meant as a grid, so its slip is an error.
        let is_all_digits = rest.len() == 81 && rest.bytes().all(|it| it.is_ascii_digit());
        let status = if is_all_digits { 2 } else { 0 };
        texts.push((status, format!("import sys\nfirst = '{GRID_B}'\nsecond = '{rest}'")));
        texts.push((status, format!("{{\n\"first\": \"{GRID_B}\",\n\"second\": \"{rest}\"}}")));
    }
    for (status, text) in texts {
        let ran = run_on("convert -", text.as_bytes());
        assert_eq!((ran.status, ran.out.trim()), (status, GRID_B), "{text}");
        assert!(ran.errors.contains("line 3: "), "{text}: {}", ran.errors);
    }
}

#[test]
fn dates_and_numbers_beside_a_grid_raise_no_warning() {
    for other in ["15.3.2019", "2024-03-14 10:30", "1.250.000", "20240314103000"] {
        for start in ["", "Here is the grid of the day.\n"] {
            let ran = run_on("convert -", format!("{start}{GRID_A}\n\n{other}").as_bytes());
            assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{start}{other}");
        }
    }
}

#[test]
fn remains_too_many_to_name_are_counted() {
    let remains = format!("{}\n", &GRID_A[..38]).repeat(1003);
    let text = format!("Here they are.\n```\n{GRID_B}\n{remains}```\n");
    let ran = run_on("convert -", text.as_bytes());
    assert_eq!((ran.status, ran.out.trim(), ran.errors.lines().count()), (0, GRID_B, 1001));
    assert!(ran.errors.contains("line 1,004: from here to the next grid, 3 more places"));
}
