//! Counts placements. Of the eight turns and mirrors of the queens on the four edges, only one is
//! searched, and those queens prune every row from the start. Rows are then filled for many boards
//! at a time, in loops that the compiler turns into vector instructions.

use std::collections::BTreeSet;

use multiversion::multiversion;

use crate::grid::Square;
use crate::problems::queens::{Placement, Queens};
use crate::search::{Interrupt, Run, SearchResult, ThreadCounter, count_in_parallel};

/// A few queens, and the number of such openings that it stands for.
struct Opening {
    queens: Vec<Square>,
    weight: u64,
}

fn attacks(first: Square, second: Square) -> bool {
    let (down, across) = (first.row.abs_diff(second.row), first.column.abs_diff(second.column));
    first != second && (down == 0 || across == 0 || down == across)
}

/// `open` has, for each row, the columns that the board leaves open.
pub fn count(board: &Queens, open: &[u32], run: &mut Run<Placement>) -> SearchResult {
    let last = board.size - 1;
    let line =
        |at: fn(u16, u16) -> Square| Vec::from_iter((0..board.size).map(|along| at(along, last)));
    let edges = [
        line(|at, _| Square::new(0, at)),
        line(|at, last| Square::new(last, at)),
        line(|at, _| Square::new(at, 0)),
        line(Square::new),
    ];
    let mut sets = vec![Vec::new()];
    for edge in edges {
        let extend = |queens: &Vec<Square>| {
            let fits = |at: &&Square| {
                open[usize::from(at.row)] >> at.column & 1 == 1
                    && !queens.iter().any(|&it| attacks(it, **at))
            };
            Vec::from_iter(edge.iter().filter(fits).map(|&at| [queens, &[at][..]].concat()))
        };
        sets = sets.iter().flat_map(extend).collect();
        run.poll(&Default::default)?;
    }
    let is_bare = board.fixed.is_empty() && board.blocked.is_empty();
    let mut openings = Vec::new();
    for queens in sets {
        run.node(Default::default)?;
        let weight = if is_bare { orbit(&queens, last) } else { 1 };
        openings.extend((weight > 0).then_some(Opening { queens, weight }));
    }
    count_in_parallel(run, &openings, |opening, counter| {
        let rows = rows_left(open, &opening.queens);
        if rows.is_empty() {
            counter.count(1, opening.weight)
        } else {
            fill(&rows, opening.weight, counter)
        }
    })
}

/// How many images the queens have under the square's symmetries; 0 unless they are the least.
fn orbit(queens: &[Square], last: u16) -> u64 {
    let image = |symmetry: u8| {
        let mirror = |at: u16, bit: u8| if symmetry & bit == 0 { at } else { last - at };
        let moved = queens.iter().map(|at| [mirror(at.row, 1), mirror(at.column, 2)]);
        BTreeSet::from_iter(
            moved
                .map(|[row, column]| if symmetry & 4 == 0 { [row, column] } else { [column, row] }),
        )
    };
    let own = image(0);
    if (1..8).any(|symmetry| image(symmetry) < own) {
        return 0;
    }
    8 / (0..8).filter(|&symmetry| image(symmetry) == own).count() as u64
}

struct Row {
    open: u32,
    /// How far below the previous row to be filled.
    gap: u32,
}

fn rows_left(open: &[u32], queens: &[Square]) -> Vec<Row> {
    let mut previous = 0;
    let vacant = (0..).zip(open).filter(|(row, _)| queens.iter().all(|queen| queen.row != *row));
    let row = |(row, &open): (u16, &u32)| {
        let attacked = |queen: &Square| {
            let (bit, distance) = (1_u32 << queen.column, queen.row.abs_diff(row));
            bit | bit << distance | bit >> distance
        };
        let gap = (row - std::mem::replace(&mut previous, row)).into();
        Row { open: queens.iter().fold(open, |open, queen| open & !attacked(queen)), gap }
    };
    vacant.map(row).collect()
}

/// Boards filled down to one row: the attacks on that row, and its squares yet to be tried.
#[derive(Clone)]
struct Level {
    straight: [u32; ROOM],
    leftward: [u32; ROOM],
    rightward: [u32; ROOM],
    safe: [u32; ROOM],
    count: usize,
}

/// How many boards are worked on together.
const BATCH: usize = 64;
const ROOM: usize = 2 * BATCH;

impl Level {
    const NONE: Self = Self {
        straight: [0; ROOM],
        leftward: [0; ROOM],
        rightward: [0; ROOM],
        safe: [0; ROOM],
        count: 0,
    };

    /// Takes in those of a batch that have a safe square.
    #[inline(always)]
    fn keep(&mut self, [straight, leftward, rightward, safe]: &[[u32; BATCH]; 4], size: usize) {
        let alive = (0..BATCH).fold(0, |set, index| set | u64::from(safe[index] != 0) << index);
        let (mut alive, mut count) = (alive & u64::MAX >> (BATCH - size), self.count);
        while alive != 0 {
            let (from, to) = (alive.trailing_zeros() as usize % BATCH, count % ROOM);
            (self.straight[to], self.leftward[to]) = (straight[from], leftward[from]);
            (self.rightward[to], self.safe[to]) = (rightward[from], safe[from]);
            (alive, count) = (alive & (alive - 1), count + 1);
        }
        self.count = count;
    }

    /// Tries one more square on each of the last boards, and returns on how many.
    #[inline(always)]
    fn advance(&mut self, next: &mut Self, &Row { open, gap }: &Row) -> usize {
        let (size, mut same, mut made) = (self.count.min(BATCH), [[0; BATCH]; 4], [[0; BATCH]; 4]);
        self.count -= size;
        let first = self.count.min(BATCH);
        for index in 0..BATCH {
            let at = first + index;
            let (straight, leftward, rightward, safe) =
                (self.straight[at], self.leftward[at], self.rightward[at], self.safe[at]);
            let queen = safe & safe.wrapping_neg();
            (same[0][index], same[1][index], same[2][index], same[3][index]) =
                (straight, leftward, rightward, safe ^ queen);
            let (straight, leftward, rightward) =
                (straight | queen, (leftward | queen) >> gap, (rightward | queen) << gap);
            let safe = open & !(straight | leftward | rightward);
            (made[0][index], made[1][index], made[2][index], made[3][index]) =
                (straight, leftward, rightward, safe);
        }
        self.keep(&same, size);
        next.keep(&made, size);
        size
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn fill(rows: &[Row], weight: u64, counter: &mut ThreadCounter) -> Result<(), Interrupt> {
    portable(rows, weight, counter)
}

#[inline(always)]
fn portable(rows: &[Row], weight: u64, counter: &mut ThreadCounter) -> Result<(), Interrupt> {
    let mut levels = vec![Level::NONE; rows.len()];
    (levels[0].safe[0], levels[0].count) = (rows[0].open, usize::from(rows[0].open != 0));
    // Rows above `top` are done with. Any other waits for a whole batch.
    let (mut top, mut row) = (0, 0);
    while top < rows.len() {
        if row + 1 == rows.len() {
            counter.count(0, std::mem::take(&mut levels[row].count) as u64 * weight)?;
        }
        if levels[row].count >= if row == top { 1 } else { BATCH } {
            let (here, below) = levels.split_at_mut(row + 1);
            counter.count(here[row].advance(&mut below[0], &rows[row + 1]) as u64, 0)?;
            row += 1;
        } else if row == top {
            (top, row) = (top + 1, top + 1);
        } else {
            row -= 1;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Request;

    #[test]
    fn the_portable_path_gives_the_same_count() {
        for count in [fill, portable] {
            let (rows, mut unlisted) = (rows_left(&[0x3FF; 10], &[]), Vec::<()>::new());
            let mut run = Run::new(Request::default(), &mut unlisted);
            count_in_parallel(&mut run, &[rows], |rows, counter| count(rows, 1, counter)).unwrap();
            assert_eq!(run.tally.solutions, 724);
        }
    }
}
