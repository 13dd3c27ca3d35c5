//! Sudoku as people bring it: reading, writing, generating, and help with a slip.

use ariane::cancel;
use ariane::model::{Difficulty, Entry, Problem, Recipe, lines_of};
use ariane::problems::PLAIN_TEXT;
use ariane::problems::sudoku::{Shape, Sudoku, culprits};
use ariane::search::{Goal, Request};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::command_line::{refuses, run, run_on};
use crate::support::*;

fn read(text: &str) -> Vec<Entry> {
    (PLAIN_TEXT.read)(lines_of(text)).collect()
}

pub fn said(text: &str) -> Vec<String> {
    read(text)
        .into_iter()
        .map(|entry| {
            entry.board.map_or_else(|cause| english(&cause), |grid| grid.of::<Sudoku>().line())
        })
        .collect()
}

/// Grid A, a row at a time.
pub fn laid_out(row: impl Fn(usize, Vec<String>) -> String, blank: &str) -> String {
    let cells = |text: &[u8]| {
        text.iter().map(|&it| char::from(it).to_string().replace('.', blank)).collect()
    };
    GRID_A
        .as_bytes()
        .chunks(9)
        .enumerate()
        .map(|(index, text)| row(index, cells(text)) + "\n")
        .collect()
}

#[test]
fn each_sample_gives_what_is_expected() {
    let causes = [
        ("neither", "ambiguous"),
        ("holds_a_7", "“7” in row 3, column 3"),
        ("7x7", "7×7"),
        ("duplicate", "3 is repeated in row 1"),
        ("empty", "it is empty"),
        ("80_cells", "80 cells, 81 expected"),
        ("picture", "PNG"),
        ("prose", "no Sudoku grid"),
        ("ragged", "row 4 has 8 cells, 9 expected"),
        ("diagonal", "diagonal"),
    ];
    for row in include_str!("../data/grids/expected.tsv").lines().skip(1) {
        let [file, outcome, value] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let command = format!("convert tests/data/grids/{file} --to line");
        if outcome == "grid" {
            let ran = run(&command);
            assert_eq!(
                (ran.out.trim().replace('\n', " "), ran.errors),
                (value.into(), String::new()),
                "{file}"
            );
        } else {
            refuses(&command, causes.iter().find(|(name, _)| file.contains(name)).unwrap().1);
        }
    }
}

#[test]
fn forms_combine() {
    let plain = |separator: &str, blank| laid_out(|_, cells| cells.join(separator), blank);
    let bands = |index: usize, gap: &str| {
        if index == 3 || index == 6 { gap.to_owned() } else { String::new() }
    };
    for text in [
        format!("Sudoku n°12 (facile)\n2024-03-14\n{}\n3\n", plain(" ", ".")),
        format!("FACILE\n{}", plain("", "0")),
        format!("# 123456789\n(* grid\n 1 2 3 4 *)\n{}", plain("\u{a0}", "_")),
        format!(";;;;;;;;\n;;;;;;;;\n{};;;;;;;;\n", plain(";", "")),
        format!(
            "Title,,,,,,,,,,\n,,,,,,,,,,\n{}",
            laid_out(|_, cells| format!(",{},", cells.join(",")), "")
        ),
        laid_out(|_, cells| format!("\"{}\"", cells.join("\",\"")), ""),
        laid_out(|_, cells| cells.join(", ") + ",", "0"),
        laid_out(
            |index, cells| {
                bands(index, "\n")
                    + &cells.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join(" ")
            },
            "-",
        ),
        laid_out(
            |index, cells| {
                bands(index, "-----------\n")
                    + &cells.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join("|")
            },
            "-",
        ),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            laid_out(
                |index, cells| format!("{} {}", char::from(b'A' + index as u8), cells.join(" ")),
                "."
            )
        ),
        format!(
            "g2 = [\n{}]\nprint(solve(g2, 0, 0))",
            laid_out(|index, cells| format!("\t[{}],  # row {index}", cells.join(",")), "-1")
        ),
        format!("board = [{}]", laid_out(|_, cells| format!("['{}'],", cells.join("','")), ".")),
        format!("rows = [\n{}]", laid_out(|_, cells| format!("  \"{}\",", cells.concat()), ".")),
        format!("grid = \"\"\"\n{}\"\"\"", plain("", ".")),
        format!(
            "int g[9][9] = {{\n{}}};",
            laid_out(|_, cells| format!("{{{}}}, // ok", cells.join(", ")), "0")
        ),
        format!("g = (\n{})", laid_out(|_, cells| format!("({}),", cells.join(", ")), "None")),
        format!("flat = [{}]", plain(",\n", "0").replace("\n", ",\n").replace(",,", ",")),
        format!(
            "\\begin{{tabular}}{{|c|c|c|}}\\hline\n{}\\end{{tabular}}",
            laid_out(|_, cells| cells.join(" & ") + " \\\\ \\hline", " ")
        ),
        format!("{{\"id\": 17, \"puzzle\": \"{GRID_A}\", \"solution\": \"{SOLVED_A}\"}}"),
        format!("id;solution;puzzle\n7;{SOLVED_A};{GRID_A}"),
    ] {
        assert_eq!(said(&text), [GRID_A], "{text}");
    }
    assert_eq!(said(&format!("{0};;;;;;;;\n{0}", plain(";", ""))), [GRID_A; 2]);
    assert_eq!(
        said("1.....2..3.....4\n1.....2..3.....\n3..4.4.2..4..3.. easy")[1],
        "the grid has 15 cells, 16 expected."
    );
    assert_eq!(said("2x2:1e2b3e4"), ["1.....2..3.....4"]);
}

#[test]
fn what_could_be_misread_is_said() {
    let margins = read(",,,\n1,,,\n,,,\n,,,2\n,,,\n").remove(0);
    assert!(margins.board.is_err() && margins.alternatives.len() == 2);
    assert_eq!(
        read("[[0,-1,-1,-1],[-1,-1,1,-1],[-1,2,-1,-1],[-1,-1,-1,-1]]")[0].alternatives.len(),
        2
    );
    assert!(said(&"12|..|..\n..|..|..\n".repeat(3))[0].contains("boxes of 3 rows by 2 columns"));
    let typo = laid_out(|_, cells| cells.join(","), "").replacen('7', "17", 1);
    assert!(said(&typo)[0].starts_with("“17” in row 1, column 1"));
    assert_eq!(
        said(&laid_out(|index, cells| if index < 8 { cells.concat() } else { String::new() }, ".")),
        ["the grid has 8 rows, 9 expected."]
    );
}

#[test]
fn many_puzzles_come_back_in_order_from_several_threads() {
    let input = format!("{GRID_A}\n{GRID_B}\n{}\n", &GRID_A[1..]).repeat(300);
    let [one, all] = ["--threads 1", "--threads 4"]
        .map(|flag| run_on(&format!("solve - --json {flag}"), input.as_bytes()));
    assert!(one.out == all.out && all.json().len() == 900 && all.status == 2);
}

#[test]
fn generated_puzzles_are_unique_symmetric_and_as_hard_as_asked() {
    for shape in Shape::ALL {
        for (difficulty, seed) in Difficulty::ALL
            .into_iter()
            .flat_map(|it| (0..100 / shape.area() as u64 + 1).map(move |seed| (it, seed)))
        {
            let recipe = Recipe { size: shape.side().into(), difficulty, seed };
            let grid = (Sudoku::GENERATOR.unwrap().make)(recipe, &cancel::never).unwrap();
            let grid = grid.of::<Sudoku>().clone();
            assert_eq!(
                search(&grid, "fast", Request { limit: Some(2), ..Request::of(Goal::Count) })
                    .report
                    .tally
                    .solutions,
                1
            );
            assert!(
                grid.cells.iter().zip(grid.cells.iter().rev()).all(|(a, b)| (*a == 0) == (*b == 0))
            );
            let guesses =
                search(&grid, "propagate", Request { max_nodes: Some(2), ..Request::default() })
                    .report
                    .tally
                    .nodes
                    > 1;
            assert_eq!(guesses, difficulty == Difficulty::Hard && shape.side() > 4, "{recipe:?}");
            let forced = search(
                &grid,
                "fewest",
                Request { max_nodes: Some(700), ..Request::of(Goal::Count) },
            )
            .report
            .tally
            .nodes;
            assert!(
                difficulty != Difficulty::Easy
                    || forced == (shape.area() - grid.givens() + 1) as u64
            );
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    assert_eq!(
        run("generate --seed 1 --difficulty hard").out.trim(),
        "16..7....8..24.....2...93..7.368.................924.7..59...1.....27..9....3..26"
    );
    assert_eq!(
        run("generate --seed 5 --count 2").out.lines().last(),
        run("generate --seed 6").out.lines().last()
    );
    refuses("generate --size 7", "4, 6, 9, 12, 16, 25");
}

#[test]
fn the_givens_blamed_are_a_minimal_set() {
    let mistyped = grid(&GRID_A.replacen('.', "1", 1));
    let set = culprits(mistyped.clone(), &cancel::never).unwrap();
    let is_solvable = |grid: &Sudoku| !solve(grid, "fast", Goal::First).solutions.is_empty();
    assert!(!is_solvable(&set) && set.givens() < mistyped.givens());
    for cell in (0..81).filter(|&cell| set.cells[cell] != 0) {
        let mut fewer = set.clone();
        fewer.cells[cell] = 0;
        assert!(is_solvable(&fewer));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_form_reads_back(grid in (0..6_usize, 1..200_usize).prop_flat_map(|(index, tries)| any_sudoku(Shape::ALL[index].side().into(), tries))) {
        for form in PLAIN_TEXT.forms {
            prop_assert_eq!(said(&(form.write)(&grid.clone().into())), [grid.line()], "{}", form.name);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(noise in any::<String>(), lines in vec("[0-9A-Gx.,;|\t \\[\\]()\"*#:é=-]{0,20}", 0..30), cut in 0..2000_usize) {
        let sample: String = include_str!("../data/grids/markdown_table.md").chars().skip(cut % 400).collect();
        let text = [noise, lines.join("\n"), sample].join("\n");
        prop_assert!(!read(&text).is_empty());
    }
}
