//! Counts placements. Of the eight turns and mirrors of the queens on the four edges, only one is
//! searched, and those queens prune every row from the start. Rows are then filled for many boards
//! at a time, with no branch that a processor could mispredict.

use std::collections::BTreeSet;

use super::{Placement, Queens};
use crate::search::{Halt, Hand, Run, Searched, count_in_parallel};
use crate::square::Square;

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
pub fn count(board: &Queens, open: &[u32], run: &mut Run<Placement>) -> Searched {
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
    count_in_parallel(run, &openings, |opening, hand| {
        let rows = rows_left(open, &opening.queens);
        let Some(first) = rows.first() else { return hand.count(1, opening.weight) };
        let mut boards = vec![Partial::default(); BATCH * rows.len()];
        boards[0].safe = first.open;
        fill(&rows, &mut boards, usize::from(first.open != 0), opening.weight, hand)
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

/// A board filled down to some row: the attacks on that row, and its squares yet to be tried.
#[derive(Clone, Copy, Default)]
struct Partial {
    straight: u32,
    leftward: u32,
    rightward: u32,
    safe: u32,
}

/// The room for each row's boards.
const BATCH: usize = 512;

/// Counts the ways to complete the first `waiting` boards. The others are room for the rows below.
fn fill(
    rows: &[Row],
    boards: &mut [Partial],
    mut waiting: usize,
    weight: u64,
    hand: &mut Hand,
) -> Result<(), Halt> {
    let Some(&Row { open, gap }) = rows.get(1) else {
        return hand.count(0, waiting as u64 * weight);
    };
    let (here, below) = boards.split_at_mut(BATCH);
    let (mut made, mut nodes) = (0, 0);
    while waiting > 0 {
        // Each board gives one child. Both are written, and kept only if they have a safe square.
        let from = waiting.saturating_sub(BATCH - made);
        let mut kept = from;
        for rank in from..waiting {
            let board = here[rank % BATCH];
            let queen = board.safe & board.safe.wrapping_neg();
            let straight = board.straight | queen;
            let (leftward, rightward) =
                ((board.leftward | queen) >> gap, (board.rightward | queen) << gap);
            let safe = open & !(straight | leftward | rightward);
            below[..BATCH][made % BATCH] = Partial { straight, leftward, rightward, safe };
            made += usize::from(safe != 0);
            here[kept % BATCH] = Partial { safe: board.safe ^ queen, ..board };
            kept += usize::from(board.safe != queen);
        }
        (nodes, waiting) = (nodes + (waiting - from) as u64, kept);
        if made > BATCH * 3 / 4 || waiting == 0 {
            hand.count(std::mem::take(&mut nodes), 0)?;
            fill(&rows[1..], below, std::mem::take(&mut made), weight, hand)?;
        }
    }
    Ok(())
}
