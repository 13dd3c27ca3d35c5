//! Writes out a row that Python repeats, such as `[0] * 9` for an empty one.

use std::borrow::Cow;

use crate::problems::sudoku::import::cell::{LONGEST_ROW, is_blank, split_digits};

/// Only an item of a list is written out. `row = [0] * 9` is no part of a grid beside it.
pub fn written_out(line: &str) -> Cow<'_, str> {
    if !line.contains('*') {
        return line.into();
    }
    let mut text = String::new();
    let mut rest = line;
    while let Some((before, inside)) = rest.split_once('[') {
        text.extend([before, "["]);
        let is_an_item = before.trim_end().chars().next_back().is_none_or(|last| last == ',');
        rest = match repeated(inside).filter(|_| is_an_item) {
            Some((row, after)) => {
                text.extend([&row, "]"]);
                after
            }
            None => inside,
        };
    }
    (text + rest).into()
}

/// Expands a text like `0] * 9, …`. Returns the cells, and what follows the count.
fn repeated(text: &str) -> Option<(String, &str)> {
    let (cell, after) = text.split_at(text.find([']', '[', ','])?);
    let after = after.strip_prefix(']')?.trim_start().strip_prefix('*')?.trim_start();
    let (digits, rest) = split_digits(after);
    let count: usize = digits.parse().ok()?;
    let is_empty_cell = cell == "0" || is_blank(cell.trim_matches(['"', '\'']));
    (is_empty_cell && count <= LONGEST_ROW).then(|| (vec![cell; count].join(","), rest))
}
