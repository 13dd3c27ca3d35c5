//! Grids that are next to each other, as a puzzle and its solution often are.

use super::{Row, stacked};
use crate::problems::sudoku::import::finding::Finding;

/// The most empty columns between two grids of a spreadsheet.
const WIDEST_GAP: usize = 3;

/// Nothing unless the rows part into grids that are all sound.
pub fn grids(rows: &[Row]) -> Option<Vec<Finding>> {
    let side = rows.len();
    let width = rows.first()?.cells.len();
    if width <= side || rows.iter().any(|row| row.cells.len() != width) {
        return None;
    }
    let mut gaps = (0..=WIDEST_GAP).filter(|gap| (width + gap).is_multiple_of(side + gap));
    gaps.find_map(|gap| {
        let mut findings = Vec::new();
        for left in (0..width).step_by(side + gap) {
            let has_gap =
                |row: &Row| row.cells[left + side..].iter().take(gap).all(String::is_empty);
            let part =
                |row: &Row| Row::new(row.line, row.cells[left..][..side].to_vec(), row.style);
            if !rows.iter().all(has_gap) {
                return None;
            }
            findings.extend(stacked(&Vec::from_iter(rows.iter().map(part))).ok()?);
        }
        findings.iter().all(Finding::is_sound).then_some(findings)
    })
}
