//! Gathers the rows of a text until something ends them.

use std::collections::VecDeque;

use super::{MOST_ROWS, Row, decoration, grids, usual_width};
use crate::problems::sudoku::import::finding::Finding;

/// In rows: a 25×25, with a rule on each side of each row.
const TALLEST_GRID: usize = 51;

/// What a line, or a list, adds to a text.
pub enum Piece {
    Whole(Finding),
    Row(Row),
    /// A line of a frame.
    Rule,
    /// An empty line, or a comment.
    Gap,
    Prose,
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    is_after_break: bool,
    pub found: VecDeque<Finding>,
}

impl Block {
    pub fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Row(row) => {
                let starts_band = self.is_after_break;
                self.is_after_break = decoration::is_rule(&row);
                self.rows.push(Row { starts_band, ..row });
                if self.rows.len() == MOST_ROWS {
                    self.end();
                }
            }
            Piece::Rule => self.is_after_break = true,
            // An empty line ends a grid that is complete, but may also part its bands.
            Piece::Gap => {
                self.is_after_break = true;
                let rows = self.rows.iter().filter(|row| decoration::stroke(row).is_none());
                if self.rows.len() > TALLEST_GRID || rows.count() >= usual_width(&self.rows) {
                    self.end();
                }
            }
            Piece::Prose => self.end(),
            Piece::Whole(finding) => {
                self.end();
                self.found.push_back(finding);
            }
        }
    }

    fn end(&mut self) {
        if self.rows.is_empty() {
            return;
        }
        let rows = std::mem::take(&mut self.rows);
        if rows.iter().any(Row::is_suspect) {
            self.found.extend(grids_among_suspects(&rows));
        } else {
            self.found.extend(grids(rows));
        }
    }
}

/// A row with a word in it is a title, unless a grid needs it. Then the word is a bad cell.
fn grids_among_suspects(rows: &[Row]) -> Vec<Finding> {
    let between = |is_title: &mut dyn FnMut(&Row) -> bool| -> Vec<Finding> {
        rows.split(is_title).flat_map(|run| grids(run.to_vec())).collect()
    };
    let all_titles = between(&mut Row::is_suspect);
    let is_read = |finding: &Finding| finding.entry.board.is_ok();
    let suspects = rows.iter().filter(|row| row.is_suspect()).count();
    let is_settled = !all_titles.is_empty() && all_titles.iter().all(is_read);
    if is_settled || suspects * 2 > rows.len() {
        return all_titles;
    }
    let width = usual_width(rows).max(1);
    let mut rows_above = 0_usize;
    let mut rows_below = rows.len();
    between(&mut |row| {
        rows_below -= 1;
        let is_between_grids = rows_above.is_multiple_of(width);
        let is_first_row_needed = rows_below == width - 1;
        let is_title = row.is_suspect()
            && (row.cells.len() != width || (is_between_grids && !is_first_row_needed));
        rows_above = if is_title { 0 } else { rows_above + usize::from(!decoration::is_rule(row)) };
        is_title
    })
}
