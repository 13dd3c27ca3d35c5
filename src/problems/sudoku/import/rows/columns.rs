//! Grids whose blanks are spaces, so that only their alignment tells where a value is.

use std::collections::BTreeSet;

use super::{Row, Style};
use crate::problems::sudoku::Shape;
use crate::problems::sudoku::import::cell::is_blank;

/// The rows with their blanks put in, or `None` unless the values line up in a grid's columns.
pub fn with_spaces_as_blanks(rows: &[Row]) -> Option<Vec<Row>> {
    let has_written_blank = |row: &Row| {
        row.style != Style::Fields && row.cells.iter().any(|cell| is_blank(cell) || cell == "0")
    };
    let is_laid_out = |row: &Row| row.text.is_ascii() && !row.text.contains(['\t', ',', ';']);
    let are_all_full = rows.iter().all(|row| row.cells.len() == rows.len());
    if are_all_full || rows.iter().any(has_written_blank) || !rows.iter().all(is_laid_out) {
        return None;
    }
    let used: BTreeSet<usize> =
        rows.iter().flat_map(|row| places(&row.text, u8::is_ascii_alphanumeric)).collect();
    let bars = Vec::from_iter(places(&rows.first()?.text, |&byte| byte == b'|'));
    let columns =
        if bars.is_empty() { evenly_spaced(&used) } else { alike_in_each_box(&used, &bars) };
    let side = Shape::of_side(columns.len()).ok()?.side();
    let has_spaces = rows.iter().any(|row| row.cells.len() < columns.len());
    if !has_spaces || !rows.len().is_multiple_of(side.into()) {
        return None;
    }
    let box_width = bars
        .iter()
        .find(|&&bar| bar > columns[0])
        .map(|bar| columns.partition_point(|column| column < bar));
    let aligned = |row: &Row| {
        let cell = |&column: &usize| row.text.get(column..=column).unwrap_or("").trim().to_owned();
        Row { cells: columns.iter().map(cell).collect(), box_width, ..row.clone() }
    };
    Some(rows.iter().map(aligned).collect())
}

fn places(text: &str, is_wanted: fn(&u8) -> bool) -> impl Iterator<Item = usize> {
    text.bytes().enumerate().filter(move |(_, byte)| is_wanted(byte)).map(|(index, _)| index)
}

/// The columns of a grid with no frame, where an empty one shows only as a gap in even spacing.
fn evenly_spaced(used: &BTreeSet<usize>) -> Vec<usize> {
    let columns = Vec::from_iter(used.iter().copied());
    let step = columns.windows(2).map(|pair| pair[1] - pair[0]).min();
    match (step, &columns[..]) {
        _ if Shape::of_side(columns.len()).is_ok() => columns,
        (Some(step), &[first, .., last]) if used.iter().all(|it| (it - first) % step == 0) => {
            (first..=last).step_by(step).collect()
        }
        _ => columns,
    }
}

/// The columns of a framed grid. One that is empty in a box is where the other boxes have theirs.
fn alike_in_each_box(used: &BTreeSet<usize>, bars: &[usize]) -> Vec<usize> {
    let bar_before = |column: usize| bars.iter().copied().rfind(|&bar| bar < column);
    let is_framed =
        used.iter().all(|&column| bar_before(column).is_some() && bars.last() > Some(&column));
    if !is_framed {
        return used.iter().copied().collect();
    }
    let offsets: BTreeSet<usize> =
        used.iter().filter_map(|&column| Some(column - bar_before(column)?)).collect();
    let boxes = bars.windows(2).filter(|pair| pair[1] > pair[0] + 1);
    boxes.flat_map(|pair| offsets.iter().map(|offset| pair[0] + offset)).collect()
}
