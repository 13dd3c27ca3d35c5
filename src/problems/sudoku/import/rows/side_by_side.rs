//! Grids that are next to each other, as a puzzle and its solution often are.

use super::margins::WIDEST_GAP;
use super::{Row, stacked};
use crate::problems::sudoku::Shape;
use crate::problems::sudoku::import::finding::FoundGrid;

/// The grids in reading order, or `None` unless the rows part into grids that are all sound.
pub fn grids(rows: &[Row]) -> Option<Vec<FoundGrid>> {
    let width = rows.first()?.cells.len();
    if rows.iter().any(|row| row.cells.len() != width) {
        return None;
    }
    let sides = Shape::ALL.into_iter().rev().map(|shape| usize::from(shape.side()));
    sides.filter(|side| 2 * side <= width).find_map(|side| {
        let tops = starts(rows.len(), side, |row| rows[row].is_empty())?;
        let lefts =
            starts(width, side, |column| rows.iter().all(|it| it.cells[column].is_empty()))?;
        let mut findings = Vec::new();
        for &top in &tops {
            for &left in &lefts {
                let part =
                    |row: &Row| Row::new(row.line, row.cells[left..][..side].to_vec(), row.style);
                let grid = stacked(&Vec::from_iter(rows[top..][..side].iter().map(part))).ok()?;
                if !grid.iter().all(FoundGrid::is_sound) {
                    return None;
                }
                findings.extend(grid);
            }
        }
        Some(findings)
    })
}

/// Where grids start among that many lines, if they fill them with equal gaps of empty ones.
fn starts(lines: usize, side: usize, is_empty: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let fits = |&gap: &usize| {
        let mut in_gaps = (0..lines).filter(|line| line % (side + gap) >= side);
        (lines + gap).is_multiple_of(side + gap) && in_gaps.all(&is_empty)
    };
    let gap = (0..=WIDEST_GAP).rev().find(fits)?;
    Some((0..lines).step_by(side + gap).collect())
}
