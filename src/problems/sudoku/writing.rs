//! A grid as text to take elsewhere. But for the one-line form, values above 9 are numbers, which
//! read back in one way only.

use super::values::symbol;
use super::{Shape, Sudoku};
use crate::i18n::joined;
use crate::message;
use crate::model::Form;
use crate::watch::Dialect;

pub const FORMS: &[Form] = &[
    Form { name: "line", label: message!("form-line"), write: |grid| grid.of::<Sudoku>().line() },
    Form {
        name: "text",
        label: message!("form-text"),
        write: |grid| drawing(grid.of(), |value| number(grid.of(), value)),
    },
    Form { name: "cells", label: message!("form-cells"), write: |grid| table(grid.of(), "\t") },
    Form { name: "csv", label: message!("form-csv"), write: |grid| table(grid.of(), ",") },
    Form {
        name: "python",
        label: message!("form-python"),
        write: |grid| format!("grid = {}", grid.of::<Sudoku>().literal().source(Dialect::Python)),
    },
    Form {
        name: "ocaml",
        label: message!("form-ocaml"),
        write: |grid| {
            format!("let grid = {}", grid.of::<Sudoku>().literal().source(Dialect::OCaml))
        },
    },
];

fn number(grid: &Sudoku, value: u8) -> String {
    let width = if grid.shape.side() > 9 { 2 } else { 1 };
    if value == 0 { format!("{:>width$}", '.') } else { format!("{value:>width$}") }
}

fn table(grid: &Sudoku, separator: &str) -> String {
    let field = |&value: &u8| if value == 0 { String::new() } else { value.to_string() };
    joined(grid.rows().map(|row| joined(row.iter().map(field), separator)), "\n")
}

pub fn for_terminal(grid: &Sudoku) -> String {
    drawing(grid, |value| symbol(value).into()) + "\n"
}

fn drawing(grid: &Sudoku, cell: impl Fn(u8) -> String) -> String {
    let Shape { box_height, box_width } = grid.shape;
    let dashes = "-".repeat(usize::from(box_width) * (cell(0).len() + 1) + 1);
    let rule = format!("+{}", format!("{dashes}+").repeat(box_height.into()));
    let mut lines = vec![rule.clone()];
    for (number, row) in (1..).zip(grid.rows()) {
        let boxes = row
            .chunks(box_width.into())
            .map(|values| joined(values.iter().map(|&value| cell(value)), " "));
        lines.push(format!("| {} |", joined(boxes, " | ")));
        if number % box_height == 0 {
            lines.push(rule.clone());
        }
    }
    lines.join("\n")
}
