//! Tic-tac-toe from the empty board, by negamax on two sets of cells.

use std::hint::black_box;

use ariane::problems::games::{Match, TicTacToe};

use crate::Counts;

const CELLS: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const INFINITE: i32 = i32::MAX;

fn value<const PRUNES: bool>(
    own: u16,
    other: u16,
    mut alpha: i32,
    beta: i32,
    nodes: &mut u64,
) -> i32 {
    *nodes += 1;
    if LINES.iter().any(|&line| line & !other == 0) {
        return -1;
    }
    let mut untried = CELLS & !(own | other);
    let mut best = if untried == 0 { 0 } else { -INFINITE };
    while untried != 0 && !(PRUNES && alpha >= beta) {
        let cell = untried & untried.wrapping_neg();
        untried ^= cell;
        best = best.max(-value::<PRUNES>(other, own | cell, -beta, -alpha, nodes));
        alpha = alpha.max(best);
    }
    best
}

pub fn search<const PRUNES: bool>(_: &Match<TicTacToe>) -> Counts {
    let mut nodes = 0;
    black_box(value::<PRUNES>(black_box(0), 0, -INFINITE, INFINITE, &mut nodes));
    Counts { nodes, solutions: 1 }
}
