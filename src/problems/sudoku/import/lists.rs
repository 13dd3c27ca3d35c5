//! Finds grids in nested lists, whichever syntax they came in.
//!
//! A parser tells the collector what opens, what closes and what is in between. Lists are settled
//! from the inside out, as they close: a list of cells is a row, or a whole grid if it is long, and
//! a list of rows is a grid. So no tree is ever built.

use std::ops::RangeInclusive;

use super::cell::{self, LONGEST_ROW, MOST_CELLS, SHORTEST_ROW, SMALL_GRID_CELLS};
use super::finding::{FoundGrid, is_sound};
use super::rows::{self, MOST_ROWS, Piece, Row, SMALLEST_BLOCK, Style};
use super::{Nesting, find, lines};
use crate::model::lines_of;

/// Lists that are deeper than this are counted, and their contents go to the one around them.
const DEEPEST: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// An array or a list in square brackets, whose items are all of one kind.
    Sequence,
    /// An object, an element, a tuple, a block of code.
    Other,
}

struct List {
    kind: Kind,
    line: usize,
    cells: Vec<String>,
    /// The number of cells, including those that were too many to keep.
    cell_count: usize,
    rows: Vec<Row>,
    /// Whether the list has held a row or a grid, so that its cells are only names and options.
    is_nested: bool,
    likely_grids: usize,
}

pub struct Collector {
    nesting: Nesting,
    open: Vec<List>,
    too_deep: usize,
    /// The findings, and the rows that are in no list.
    pieces: Vec<Piece>,
    rows_and_findings: usize,
}

impl Collector {
    pub fn new(nesting: Nesting) -> Self {
        Self { nesting, open: Vec::new(), too_deep: 0, pieces: Vec::new(), rows_and_findings: 0 }
    }

    pub fn open(&mut self, kind: Kind, line: usize) {
        if self.open.len() == DEEPEST {
            self.too_deep += 1;
            return;
        }
        self.mend_unclosed_row();
        self.open.push(List {
            kind,
            line,
            cells: Vec::new(),
            cell_count: 0,
            rows: Vec::new(),
            is_nested: false,
            likely_grids: 0,
        });
    }

    /// A list that opens after a full row of cells shows that the row has lost its closing bracket.
    /// The rows to come will be inside it, so it takes over those that came before.
    fn mend_unclosed_row(&mut self) {
        let [.., outer, unclosed] = &mut self.open[..] else { return };
        let is_like_those_above = |above: &Row| above.cells.len() == unclosed.cell_count;
        if !unclosed.is_nested && outer.rows.last().is_some_and(is_like_those_above) {
            let cells = std::mem::take(&mut unclosed.cells);
            unclosed.rows = std::mem::take(&mut outer.rows);
            unclosed.rows.push(Row::new(unclosed.line, cells, Style::Spaced));
            unclosed.is_nested = true;
        }
    }

    /// Adds an item that is no list. If it is no cell either, it is kept to be named in an error.
    pub fn cell(&mut self, text: &str) {
        let Some(list) = self.open.last_mut() else { return };
        list.cell_count += 1;
        if list.cell_count <= MOST_CELLS {
            list.cells.push(cell::tidied(text));
        }
    }

    /// Adds a string, which is on these lines of the file. Returns whether it held a row or a grid.
    pub fn string(&mut self, text: &str, lines: RangeInclusive<usize>) -> bool {
        if text.len() < SHORTEST_ROW || cell::whole_number(text).is_some() {
            return false;
        }
        // Within its quotes, a grid on one line can have spaces for blanks.
        let dotted = if text.contains("  ") { &text.replace(' ', ".") } else { text };
        if let Some(grid) = lines::plain_classic(dotted).filter(is_sound) {
            self.add_finding(FoundGrid::certain(*lines.start(), Ok(grid)));
            return true;
        }
        if let Some(row) = lines::row_of_string(text, *lines.start()) {
            self.add_row(row);
            return true;
        }
        let findings = self.find_in(text, lines);
        let has_any = !findings.is_empty();
        findings.into_iter().for_each(|finding| self.add_finding(finding));
        has_any
    }

    fn find_in(&self, text: &str, lines: RangeInclusive<usize>) -> Vec<FoundGrid> {
        let Some(nesting) = self.nesting.deeper().filter(|_| text.len() >= SMALL_GRID_CELLS) else {
            return Vec::new();
        };
        let mut findings = Vec::from_iter(find(lines_of(text), nesting));
        for finding in &mut findings {
            let line = &mut finding.entry.place.line;
            *line = (lines.start() + *line - 1).min(*lines.end());
        }
        findings
    }

    /// Returns the list's cell if it has only one, as `Some(5)` and `<td>5</td>` have.
    pub fn close(&mut self) -> Option<String> {
        if self.too_deep > 0 {
            self.too_deep -= 1;
            return None;
        }
        let mut list = self.open.pop()?;
        if !list.is_nested && list.cell_count == 1 {
            return list.cells.pop();
        }
        if list.rows.len() == 1 {
            // `list("53..7....")` only wraps its row.
            self.add_row(list.rows.remove(0));
        } else if list.is_nested {
            for finding in rows::grids_by_width(list.rows) {
                self.add_finding(finding);
            }
        } else if list.cell_count > MOST_CELLS {
            self.add_finding(rows::far_too_long(list.line, list.cell_count));
        } else if list.cell_count > LONGEST_ROW {
            self.add_finding(rows::whole(&Row::new(list.line, list.cells, Style::Spaced)));
        } else if is_row(&list.cells) {
            self.add_row(Row::new(list.line, list.cells, Style::Spaced));
        }
        if list.is_nested
            && let Some(outer) = self.open.last_mut()
        {
            outer.is_nested = true;
        }
        None
    }

    /// Drops the cells of the open lists, whose brackets turn out to have opened no list.
    pub fn forget_cells(&mut self) {
        for list in &mut self.open {
            list.cells.clear();
            list.cell_count = 0;
        }
    }

    fn add_row(&mut self, row: Row) {
        self.rows_and_findings += 1;
        let Some(list) = self.open.last_mut() else { return self.pieces.push(Piece::Row(row)) };
        list.is_nested = true;
        list.rows.push(row);
        if list.rows.len() == MOST_ROWS {
            self.settle_rows();
        }
    }

    fn add_finding(&mut self, mut finding: FoundGrid) {
        /// After this many grids, whatever else a sequence holds is meant as one too.
        const GRIDS_OF_A_COLLECTION: usize = 2;
        self.rows_and_findings += 1;
        // The rows that came before this finding go first.
        self.settle_rows();
        if let Some(list) = self.open.last_mut() {
            list.is_nested = true;
            if list.kind == Kind::Sequence && list.likely_grids >= GRIDS_OF_A_COLLECTION {
                finding = finding.meant_as_grid();
            }
            list.likely_grids += usize::from(finding.is_likely());
        }
        self.pieces.push(Piece::Whole(finding));
    }

    fn settle_rows(&mut self) {
        if let Some(list) = self.open.last_mut().filter(|list| !list.rows.is_empty()) {
            let findings = rows::grids_by_width(std::mem::take(&mut list.rows));
            self.pieces.extend(findings.into_iter().map(Piece::Whole));
        }
    }

    /// A count that grows whenever a list or a string turns out to hold cells.
    pub fn rows_and_findings(&self) -> usize {
        self.rows_and_findings
    }

    pub fn take_pieces(&mut self) -> Vec<Piece> {
        std::mem::take(&mut self.pieces)
    }

    /// Closes the lists that are still open, and returns the findings of the whole document.
    pub fn into_findings(mut self) -> Vec<FoundGrid> {
        while !self.open.is_empty() {
            self.close();
        }
        let mut block = rows::Block::default();
        for piece in self.pieces {
            block.add(piece);
        }
        block.add(Piece::Prose);
        block.found.into()
    }
}

/// Whether the items are a row. Arguments and words are not, but `Empty` nine times is.
fn is_row(items: &[String]) -> bool {
    let is_cell_or_blank = |item: &&String| {
        cell::is_cell(item) || items.iter().filter(|other| other == item).count() > 1
    };
    let cells = items.iter().filter(is_cell_or_blank).count();
    items.len() >= SMALLEST_BLOCK && cells * 2 > items.len()
}
