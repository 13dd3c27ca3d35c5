//! A cover of a large board with no blocked square, by *divide and conquer*, after Ian Parberry.
//!
//! The board is cut into blocks, and each block is given a tour of its own. All have the same size,
//! but for those in line with the start, which take what is left over:
//!
//! ```text
//! ┌────┬──────┬────┐
//! │    │      │    │
//! ├────┼──────┼────┤
//! │    │ start│    │
//! │    │      │    │
//! ├────┼──────┼────┤
//! │    │      │    │
//! └────┴──────┴────┘
//! ```
//!
//! So there are only a few tours to find, by `merge_cycles.rs`, and the rest is copying. Every
//! block but the start's has a side of even length, and so a closed tour. The start's block gets
//! the kind of tour that the board asks for. It begins an even number of squares from the top and
//! from the left, so its colours allow that tour if the board's do.
//!
//! Each block is joined to those laid before it by one 2-opt move across its border. If there is no
//! such move, the result is still a cover, and merging goes on from there.

use std::ops::Range;

use super::cycle_cover::{Cover, Edge};
use super::merge_cycles::Merger;
use crate::grid::{Dimensions, Square};
use crate::problems::knight::padded_board::{Jumps, PaddedBoard};
use crate::problems::knight::{Knight, Tour};
use crate::search::{Interrupt, Progress, Run};

/// The side of a block, which must be even. A longer side takes longer to tour, and a shorter one
/// makes more borders.
const SIDE: u16 = 24;

/// Returns `None` if the board has blocked squares, has no room for two blocks, or has a block that
/// merging gives up on. That says nothing of whether it has a tour.
pub fn try_cover<'a>(
    board: &Knight,
    padded: &'a PaddedBoard,
    run: &mut Run<Tour>,
) -> Result<Option<Cover<'a>>, Interrupt> {
    let Dimensions { rows, columns } = board.dimensions;
    if !board.blocked.is_empty() || (rows / SIDE) * (columns / SIDE) < 2 {
        return Ok(None);
    }
    let mut cover = Cover::empty(board, padded);
    let mut patterns: Vec<Pattern> = Vec::new();
    for rows in cut(rows, board.start.row) {
        for columns in cut(columns, board.start.column) {
            run.node(Progress::default)?;
            let block = Block { rows: rows.clone(), columns };
            let part = block.part_of(board);
            if let Some(pattern) = patterns.iter().find(|pattern| pattern.board == part) {
                block.lay(pattern, &mut cover);
            } else if let Some(pattern) = Pattern::find(&part, run)? {
                block.lay(&pattern, &mut cover);
                patterns.push(pattern);
            } else {
                return Ok(None);
            }
            block.stitch(&mut cover);
        }
    }
    Ok(Some(cover))
}

/// Cuts one side of the board. The piece that has the start takes the squares left over.
fn cut(length: u16, start: u16) -> impl Iterator<Item = Range<u16>> {
    let pieces = length / SIDE;
    let longer = (start / SIDE).min(pieces - 1);
    let beginning = move |piece: u16| piece * SIDE + if piece > longer { length % SIDE } else { 0 };
    (0..pieces).map(move |piece| beginning(piece)..beginning(piece + 1))
}

/// The tour of one kind of block.
struct Pattern {
    board: Knight,
    /// The links of each square, in row order.
    links: Vec<Jumps>,
}

impl Pattern {
    fn find(board: &Knight, run: &mut Run<Tour>) -> Result<Option<Self>, Interrupt> {
        let padded = PaddedBoard::new(board);
        let Some(cover) = Cover::find(board, &padded, run)? else { return Ok(None) };
        let mut merger = Merger::new(cover);
        Ok(merger.merge(run)?.map(|_| {
            let links = padded.free_spots().map(|spot| merger.cover.links[spot]).collect();
            Self { board: board.clone(), links }
        }))
    }
}

struct Block {
    rows: Range<u16>,
    columns: Range<u16>,
}

impl Block {
    fn has(&self, square: Square) -> bool {
        self.rows.contains(&square.row) && self.columns.contains(&square.column)
    }

    /// This block as a board by itself, with the tour that it needs.
    fn part_of(&self, board: &Knight) -> Knight {
        let size = Dimensions { rows: self.rows.len() as u16, columns: self.columns.len() as u16 };
        if !self.has(board.start) {
            return Knight { closed: true, ..Knight::plain(size, Square::default()) };
        }
        let Square { row, column } = board.start;
        let start = Square::new(row - self.rows.start, column - self.columns.start);
        Knight { closed: board.closed, ..Knight::plain(size, start) }
    }

    fn lay(&self, pattern: &Pattern, cover: &mut Cover) {
        for (row, links) in self.rows.clone().zip(pattern.links.chunks(self.columns.len())) {
            let first = cover.padded.spot(Square::new(row, self.columns.start));
            cover.links[first..][..links.len()].copy_from_slice(links);
        }
    }

    /// The blocks that come later have no links yet, so any link outside this one will do.
    fn stitch(&self, cover: &mut Cover) {
        let padded = cover.padded;
        let left_edge = self.rows.clone().map(|row| Square::new(row, self.columns.start));
        let top_edge = self.columns.clone().map(|column| Square::new(self.rows.start, column));
        for spot in left_edge.chain(top_edge).map(|square| padded.spot(square)) {
            for jump in cover.links[spot] {
                if cover.cross_over(Edge { spot, jump }, |other| !self.has(padded.square(other))) {
                    return;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Request;

    /// Merging would mend a missing stitch, and only the benchmark would notice.
    #[test]
    fn the_blocks_are_stitched_into_one_tour() {
        for left_over in 0..SIDE {
            for closed in [false, true] {
                let rows = 3 * SIDE + left_over;
                let columns = 3 * SIDE + if closed { 2 } else { left_over };
                let start = Square::new(3 * left_over, 3 * left_over + 2);
                let board = Knight { closed, ..Knight::plain(Dimensions { rows, columns }, start) };
                let padded = PaddedBoard::new(&board);
                let mut unused = Vec::new();
                let mut run = Run::new(Request::default(), &mut unused);
                let cover = try_cover(&board, &padded, &mut run).unwrap().unwrap();
                assert_eq!(cover.follow(padded.start).count(), board.free_squares(), "{board:?}");
            }
        }
    }
}
