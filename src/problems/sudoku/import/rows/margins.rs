//! Grids in a spreadsheet that has empty rows or columns around them, or empty rows between them.

use std::ops::Range;

use super::{Row, Style, stacked, usual_width};
use crate::message;
use crate::model::{AlternativeBoard, Entry};
use crate::problems::sudoku::import::finding::FoundGrid;
use crate::problems::sudoku::{Shape, Sudoku};

/// The most empty rows, or columns, between two grids.
pub const WIDEST_GAP: usize = 3;
/// The most places that the user is asked to choose from.
const MOST_ALTERNATIVES: usize = 9;

/// Returns `None` if the rows are no spreadsheet, or if no grid fits in it.
pub fn grids_in_sheet(rows: &[Row]) -> Option<Vec<FoundGrid>> {
    if rows.iter().any(|row| row.style != Style::Fields) {
        return None;
    }
    // Where blanks are written out, empty fields around them are only margins.
    if rows.iter().flat_map(|row| &row.cells).any(|cell| cell == "0" || cell == ".") {
        let mut trimmed = Vec::from_iter(rows.iter().filter(|row| !row.is_empty()).cloned());
        for row in &mut trimmed {
            row.cells.retain(|cell| !cell.is_empty());
        }
        return stacked(&trimmed).ok();
    }
    let mut layouts = Sheet::of(rows)?.layouts();
    // Moved by a row or a column, a grid nearly always has conflicts in its boxes.
    if layouts.iter().any(Layout::has_no_conflict) {
        layouts.retain(Layout::has_no_conflict);
    }
    if layouts.len() <= 1 {
        return Some(layouts.pop()?.findings);
    }
    // With a bad cell, no place can be read. The first says what is wrong as well as any.
    if layouts.iter().all(|layout| layout.findings.iter().any(|it| it.entry.board.is_err())) {
        return Some(layouts.swap_remove(0).findings);
    }
    let mut entry = Entry::new(rows[0].line, Err(message!("sudoku-ambiguous-margins")));
    entry
        .alternatives
        .extend(layouts.into_iter().filter_map(Layout::alternative).take(MOST_ALTERNATIVES));
    Some(vec![FoundGrid::new(entry, &super::cells_of(rows))])
}

struct Sheet<'a> {
    rows: &'a [Row],
    width: usize,
    used_rows: Range<usize>,
    used_columns: Range<usize>,
    /// The side of the smallest grid that covers the used columns.
    side: usize,
}

/// One way in which grids could lie in a sheet.
struct Layout {
    line: usize,
    first_column: usize,
    findings: Vec<FoundGrid>,
}

impl<'a> Sheet<'a> {
    fn of(rows: &'a [Row]) -> Option<Self> {
        let width = usual_width(rows);
        let is_used = |column: &usize| {
            rows.iter().any(|row| row.cells.get(*column).is_some_and(|cell| !cell.is_empty()))
        };
        let used_columns = (0..width).find(is_used)?..(0..width).rfind(is_used)? + 1;
        let top = rows.iter().position(|row| !row.is_empty())?;
        let bottom = rows.iter().rposition(|row| !row.is_empty())?;
        let mut sides = Shape::ALL.into_iter().map(|shape| usize::from(shape.side()));
        let side = sides.find(|side| (used_columns.len()..=width).contains(side))?;
        Some(Self { rows, width, used_rows: top..bottom + 1, used_columns, side })
    }

    fn layouts(&self) -> Vec<Layout> {
        let Self { used_rows, used_columns, side, width, .. } = self;
        let mut layouts = Vec::new();
        for first_row in used_rows.start.saturating_sub(side - 1)..=used_rows.start {
            let has_several_grids = used_rows.end - first_row > *side;
            let widest_gap = if has_several_grids { WIDEST_GAP } else { 0 };
            let leftmost = used_columns.end.saturating_sub(*side);
            for first_column in leftmost..=used_columns.start.min(width - side) {
                for gap in 0..=widest_gap {
                    layouts.extend(self.layout(first_row, first_column, gap));
                }
            }
        }
        layouts
    }

    /// The layout with this corner and gap, or `None` if the sheet ends too soon for it or has
    /// values in its gaps.
    fn layout(&self, first_row: usize, first_column: usize, gap: usize) -> Option<Layout> {
        let period = self.side + gap;
        let grids = (self.used_rows.end - first_row).div_ceil(period);
        let end = first_row + grids * period - gap;
        let body = self.rows.get(first_row..end).filter(|_| end >= self.used_rows.end)?;
        let mut kept = Vec::new();
        for (index, row) in body.iter().enumerate() {
            let is_in_gap = index % period >= self.side;
            if row.cells.len() != self.width || (is_in_gap && !row.is_empty()) {
                return None;
            }
            if !is_in_gap {
                let cells = row.cells[first_column..][..self.side].to_vec();
                kept.push(Row::new(row.line, cells, row.style));
            }
        }
        Some(Layout { line: kept.first()?.line, first_column, findings: stacked(&kept).ok()? })
    }
}

impl Layout {
    fn has_no_conflict(&self) -> bool {
        let mut boards = self.findings.iter().map(|finding| finding.entry.board.as_ref());
        boards.all(|board| board.is_ok_and(|grid| !grid.has_conflict()))
    }

    /// The layout as a choice for the user, or `None` unless it has exactly one grid.
    fn alternative(mut self) -> Option<AlternativeBoard<Sudoku>> {
        let only = self.findings.pop().filter(|_| self.findings.is_empty())?;
        let name =
            message!("sudoku-reading-corner", line = self.line, column = self.first_column + 1);
        Some(AlternativeBoard { name, board: only.entry.board.ok()? })
    }
}
