//! Reads grids as people save them, in four passes. Only a bounded run of rows is ever held.
//!
//! Each rule is there for a kind of file, of which `tests/data/grids` has the sample named here.
//!
//! | Pass | Rule | Sample |
//! |---|---|---|
//! | here | A line of 81 digits or dots is a 9×9, and skips the other passes | `line_dots.txt` |
//! | [`segments`] | Typographic signs are the plain ones | `unicode_box_drawing.txt` |
//! | | Comments are dropped, and the inside of a list is one segment | `python_nested_list.py` |
//! | | `Some 5` is a cell | `ocaml_option_array.ml` |
//! | | The sections of a saved game, but for its puzzle, are skipped | `sadman_headers_and_state.sdk` |
//! | [`rows`] | A run too long for a row is a whole grid | `line_trailing_rating.txt` |
//! | | Beside a puzzle, a full grid is its solution | `kaggle_quizzes_solutions.csv` |
//! | | Between separators, an empty field is an empty cell | `spreadsheet_paste_tabs.txt` |
//! | | A line with a word in it is prose, and ends a grid | `euler96_grid_headers.txt` |
//! | [`solo`] | A game ID of Simon Tatham's Solo | `solo_game_id_9x9.txt` |
//! | [`block`] | Rules between bands are dropped | `forum_ascii_box.txt` |
//! | | So are titles and the labels of rows and columns | `excel_fr_cp1252_title_row.csv` |
//! | [`alphabet`] | Several rising digits are pencil marks, so an empty cell | `hodoku_pencil_marks.txt` |
//! | | A 16×16 may count from 0, or use letters alone | `16x16_hex_0_to_F.txt` |

mod alphabet;
mod block;
mod rows;
mod segments;
mod solo;

use std::collections::VecDeque;

use self::block::Block;
use self::rows::Piece;
use self::segments::Segmenter;
use super::{Shape, Sudoku};
use crate::i18n::Message;
use crate::message;
use crate::model::{Entries, Entry, TextLines, lines_of};

pub fn read(lines: TextLines) -> Entries<Sudoku> {
    let (segmenter, block, ready) = Default::default();
    Box::new(Reader { lines: Some(lines), number: 0, segmenter, block, ready, has_found: false })
}

/// The grid of `--grid`.
pub fn read_one(text: &str) -> Result<Sudoku, Message> {
    let mut entries = read(lines_of(text));
    let first =
        entries.next().map_or(Err(message!("sudoku-error-no-grid")), |entry| entry.board)?;
    if entries.next().is_some() { Err(message!("error-several")) } else { Ok(first) }
}

struct Reader {
    /// Nothing once they have ended.
    lines: Option<TextLines>,
    number: usize,
    segmenter: Segmenter,
    block: Block,
    ready: VecDeque<Entry<Sudoku>>,
    has_found: bool,
}

impl Reader {
    fn take(&mut self, line: Option<&str>) {
        for segment in self.segmenter.cut(line, self.number) {
            for piece in rows::pieces(&segment) {
                match piece {
                    Piece::Row(row) => self.block.push(row, &mut self.ready),
                    Piece::Gap => self.block.pause(&mut self.ready),
                    Piece::Prose => self.block.flush(&mut self.ready),
                    Piece::Whole(entry) => {
                        self.block.flush(&mut self.ready);
                        self.ready.push_back(entry);
                    }
                }
            }
        }
    }
}

/// By far the commonest line, in the longest files.
fn plain_classic(line: &str) -> Option<Sudoku> {
    let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
    let is_plain = bytes
        .iter()
        .fold(true, |so_far, &byte| so_far & (byte == b'.' || (b'1'..=b'9').contains(&byte)));
    let is_plain = is_plain || bytes.iter().all(u8::is_ascii_digit);
    is_plain.then(|| Sudoku {
        shape: Shape::CLASSIC,
        cells: bytes.iter().map(|byte| byte.saturating_sub(b'0')).collect(),
    })
}

impl Iterator for Reader {
    type Item = Entry<Sudoku>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            self.number += 1;
            match self.lines.as_mut()?.next() {
                Some(Ok(line)) => {
                    match plain_classic(&line).filter(|_| self.segmenter.is_at_rest()) {
                        Some(grid) => {
                            self.block.flush(&mut self.ready);
                            self.ready.push_back(Entry::new(self.number, Ok(grid)));
                        }
                        None => self.take(Some(&line)),
                    }
                }
                Some(Err(cause)) => self.ready.push_back(Entry::new(self.number, Err(cause))),
                None => {
                    self.lines = None;
                    self.take(None);
                    self.block.flush(&mut self.ready);
                    if !self.has_found && self.ready.is_empty() {
                        return Some(Entry::new(1, Err(message!("sudoku-error-no-grid"))));
                    }
                }
            }
        }
        self.has_found = true;
        self.ready.pop_front()
    }
}
