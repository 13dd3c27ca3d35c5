//! Reads a text a line at a time: a table, prose, or what a program has outside its lists.

mod fields;
mod one_line;
mod plain;
mod remarks;
mod row;
mod solo;

use self::one_line::LONGEST_SPLIT_LINE;
pub use self::one_line::plain_classic;
use self::plain::Prompts;
use self::remarks::Sections;
pub use self::remarks::is_comment;
pub use self::row::row_of_string;
use super::finding::FoundGrid;
use super::program::{Scanner, Syntax};
use super::rows::{Block, Piece};
use super::sort::Sort;
use super::{FoundGrids, Nesting};
use crate::model::TextLines;
use crate::problems::sudoku::Sudoku;

pub fn find(lines: TextLines, sort: Sort, nesting: Nesting) -> FoundGrids {
    let syntax = if let Sort::Program(syntax) = sort { syntax } else { Syntax::Unknown };
    Box::new(Reader {
        lines: Some(lines),
        number: 0,
        sort,
        syntax,
        prompts: Prompts::default(),
        sections: Sections::default(),
        scanner: Scanner::new(syntax, nesting),
        block: Block::default(),
    })
}

pub fn has_whole_grid(line: &str) -> bool {
    !one_line::grids(line, 1).is_empty()
}

/// Whether a line is a grid, a row of one, or a rule.
pub fn has_cells(line: &str) -> bool {
    let has_cells = |piece: &Piece| match piece {
        Piece::Whole(_) | Piece::Rule => true,
        Piece::Row(row) => !row.is_suspect(),
        Piece::Gap | Piece::Prose => false,
    };
    plain_classic(line).is_some() || pieces_of(&plain::signs(line), 1).iter().any(has_cells)
}

struct Reader {
    /// The lines yet to be read, or `None` once they have ended.
    lines: Option<TextLines>,
    number: usize,
    sort: Sort,
    syntax: Syntax,
    prompts: Prompts,
    sections: Sections,
    scanner: Scanner,
    block: Block,
}

impl Iterator for Reader {
    type Item = FoundGrid;

    fn next(&mut self) -> Option<FoundGrid> {
        while self.block.found.is_empty() {
            self.number += 1;
            match self.lines.as_mut()?.next() {
                Some(Ok(line)) => match plain_classic(&line) {
                    Some(grid) if self.can_take_at_once(&grid) => {
                        self.block.add(Piece::Whole(FoundGrid::certain(self.number, Ok(grid))));
                    }
                    _ => self.read(&line),
                },
                Some(Err(cause)) => {
                    self.block.add(Piece::Whole(FoundGrid::certain(self.number, Err(cause))));
                }
                None => {
                    self.lines = None;
                    self.abandon_lists();
                    self.block.add(Piece::Prose);
                }
            }
        }
        self.block.found.pop_front()
    }
}

impl Reader {
    /// Whether a plain 9×9 line needs no closer look. Outside a table, 81 digits with conflicts may
    /// be any number.
    fn can_take_at_once(&self, grid: &Sudoku) -> bool {
        self.scanner.is_at_rest()
            && !self.sections.is_skipping()
            && (self.sort.holds_only_grids() || !grid.has_conflict())
    }

    fn read(&mut self, line: &str) {
        let line = plain::signs(line);
        let line = self.prompts.strip(&line);
        if self.scanner.is_interrupted_by(line) {
            self.abandon_lists();
        }
        if self.scanner.is_at_rest() {
            if self.sections.skips(line) {
                return self.block.add(Piece::Prose);
            }
            if self.syntax == Syntax::Unknown && is_comment(line) {
                return self.block.add(Piece::Gap);
            }
        }
        let outside = self.scanner.scan(line, self.number);
        let in_lists = self.scanner.take_pieces();
        let mut beside = outside.map_or(Vec::new(), |text| pieces_of(&text, self.number));
        // The name that a row is given, or its number, does not end a grid.
        if !in_lists.is_empty() {
            beside.retain(|piece| matches!(piece, Piece::Whole(_)));
        }
        for piece in beside.into_iter().chain(in_lists) {
            self.block.add(piece);
        }
    }

    fn abandon_lists(&mut self) {
        let leftovers = self.scanner.abandon(self.number);
        let in_leftovers = leftovers.iter().flat_map(|it| pieces_of(&it.text, it.line));
        for piece in self.scanner.take_pieces().into_iter().chain(in_leftovers) {
            self.block.add(piece);
        }
    }
}

fn pieces_of(text: &str, line: usize) -> Vec<Piece> {
    if is_comment(text) {
        return vec![Piece::Gap];
    }
    let text = remarks::with_bars_for_hashes(&text.replace('`', ""));
    if let Some(board) = solo::read(text.trim()) {
        return vec![Piece::Whole(FoundGrid::certain(line, board))];
    }
    let (before, remark) = remarks::split(&text);
    // In `Puzzle #1: …` the sign starts no comment.
    let mut grids = one_line::grids(before, line);
    if grids.is_empty() || remarks::is_number(remark) {
        grids.extend(one_line::grids(remark, line));
    }
    if !grids.is_empty() {
        grids.into_iter().map(Piece::Whole).collect()
    } else if before.len() > LONGEST_SPLIT_LINE {
        vec![one_line::endless(before, line)]
    } else {
        row::pieces(before, line)
    }
}
