//! Gathers the rows of a text until something ends them.

use std::collections::VecDeque;

use super::{MOST_ROWS, Row, decoration, grids, margins, side_by_side, usual_width};
use crate::problems::sudoku::import::finding::FoundGrid;

/// The number of rows in a 25×25 that has a rule on each side of each row.
const TALLEST_GRID: usize = 51;

/// What a line, or a list, adds to a text.
pub enum Piece {
    Whole(FoundGrid),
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
    pub found: VecDeque<FoundGrid>,
}

impl Block {
    pub fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Row(row) => {
                if self.is_after_break && self.ends_a_tier_before(&row) {
                    self.end();
                }
                let starts_band = self.is_after_break;
                self.is_after_break = decoration::is_rule(&row);
                self.rows.push(Row { starts_band, ..row });
                if self.rows.len() == MOST_ROWS {
                    self.make_room();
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

    /// Whether the rows so far are whole grids side by side, and this one is of another width.
    fn ends_a_tier_before(&self, next: &Row) -> bool {
        self.rows.len() <= TALLEST_GRID
            && self.rows.last().is_some_and(|last| last.cells.len() != next.cells.len())
            && side_by_side::grids(&self.rows).is_some()
    }

    fn end(&mut self) {
        if !self.rows.is_empty() {
            self.found.extend(grids_of_block(std::mem::take(&mut self.rows)));
        }
    }

    /// Gives the grids so far, and keeps the rows of the one that is under way. A heading or gaps
    /// may have shifted them all, so the cut goes where it leaves the most grids sound.
    fn make_room(&mut self) {
        decoration::drop_rules(&mut self.rows);
        let count_sound =
            |findings: &[FoundGrid]| findings.iter().filter(|it| it.is_sound()).count();
        let mut best_cut = self.rows.len();
        let mut best = grids_of_block(self.rows.clone());
        let earliest_cut = best_cut.saturating_sub(usual_width(&self.rows) + margins::WIDEST_GAP);
        for cut in (earliest_cut..self.rows.len()).rev() {
            if count_sound(&best) == best.len() {
                break;
            }
            let findings = grids_of_block(self.rows[..cut].to_vec());
            if count_sound(&findings) > count_sound(&best) {
                best_cut = cut;
                best = findings;
            }
        }
        self.rows.drain(..best_cut);
        self.found.extend(best);
    }
}

/// The grids of a block, in which a title may part two grids or have slipped inside one. The
/// reading that saves more values wins.
fn grids_of_block(rows: Vec<Row>) -> Vec<FoundGrid> {
    if !rows.iter().any(Row::is_suspect) {
        return grids(rows);
    }
    let mut best = grids_among_suspects(&rows);
    let parts = Vec::from_iter(rows.split(Row::is_only_words));
    // An empty row beside a title may be the grid's, or the title's own margin.
    let trimmed_parts = Vec::from_iter(parts.iter().copied().map(without_empty_ends));
    for joined in [parts.concat(), trimmed_parts.concat()].map(grids) {
        let is_sound = joined.iter().all(FoundGrid::is_sound);
        if is_sound && count_sound_givens(&joined) > count_sound_givens(&best) {
            best = joined;
        }
    }
    best
}

fn without_empty_ends(rows: &[Row]) -> &[Row] {
    let start = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    &rows[start..end]
}

fn count_sound_givens(findings: &[FoundGrid]) -> usize {
    let sound = findings.iter().filter(|finding| finding.is_sound());
    let cells = sound.flat_map(|finding| &finding.entry.board).flat_map(|grid| &grid.cells);
    cells.filter(|&&cell| cell != 0).count()
}

/// A row with a word in it is a title, unless a grid needs it. Then the word is a bad cell.
fn grids_among_suspects(rows: &[Row]) -> Vec<FoundGrid> {
    let all_titles: Vec<FoundGrid> =
        rows.split(Row::is_suspect).flat_map(|run| grids(run.to_vec())).collect();
    let is_read = |finding: &FoundGrid| finding.entry.board.is_ok();
    let suspects = rows.iter().filter(|row| row.is_suspect()).count();
    let is_settled = !all_titles.is_empty() && all_titles.iter().all(is_read);
    if is_settled || suspects * 2 > rows.len() {
        return all_titles;
    }
    let width = usual_width(rows).max(1);
    let mut findings = Vec::new();
    let mut run: Vec<Row> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let is_between_grids =
            || run.iter().filter(|row| !decoration::is_rule(row)).count().is_multiple_of(width);
        let is_first_row_of_last_grid = rows.len() - index == width;
        let is_title = row.is_suspect()
            && (row.cells.len() != width || (!is_first_row_of_last_grid && is_between_grids()));
        if is_title {
            findings.extend(grids(std::mem::take(&mut run)));
        } else {
            run.push(row.clone());
        }
    }
    findings.extend(grids(run));
    findings
}
