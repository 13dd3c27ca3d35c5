//! Open tours on a flat array with a border, so that a jump is one addition.

use std::cmp::Reverse;

use ariane::grid::Square;
use ariane::problems::knight::{JUMPS, Knight};

use crate::Counts;

struct Search {
    jumps: [isize; 8],
    /// The number of each square's visit, 0 if it is free, and more than any in the border.
    visits: Vec<u16>,
    length: u16,
    start: usize,
    counts: Counts,
}

impl Search {
    fn new(board: &Knight) -> Self {
        let width = usize::from(board.dimensions.columns) + 4;
        let spot = |at: Square| usize::from(at.row + 2) * width + usize::from(at.column + 2);
        let mut visits = vec![u16::MAX; width * usize::from(board.dimensions.rows + 4)];
        board.dimensions.squares().for_each(|square| visits[spot(square)] = 0);
        let start = spot(board.start);
        visits[start] = 1;
        let jumps = JUMPS.map(|jump| jump.down as isize * width as isize + jump.right as isize);
        let length = board.dimensions.area() as u16;
        Self { jumps, visits, length, start, counts: Counts::default() }
    }

    /// True once there is a tour.
    fn plain(&mut self, spot: usize, visited: u16) -> bool {
        self.counts.nodes += 1;
        if visited == self.length {
            self.counts.found(&self.visits);
            return true;
        }
        for jump in self.jumps {
            let next = spot.wrapping_add_signed(jump);
            if self.visits[next] == 0 {
                self.visits[next] = visited + 1;
                if self.plain(next, visited + 1) {
                    return true;
                }
                self.visits[next] = 0;
            }
        }
        false
    }

    fn exits(&self, spot: usize) -> u8 {
        let is_free = |&jump| u8::from(self.visits[spot.wrapping_add_signed(jump)] == 0);
        self.jumps.iter().map(is_free).sum()
    }

    /// Tries the squares with the fewest exits first, or if it is `GREEDY` only the very first.
    fn warnsdorff<const GREEDY: bool>(&mut self, spot: usize, visited: u16) {
        self.counts.nodes += 1;
        if visited == self.length {
            return self.counts.found(&self.visits);
        }
        let mut ranked = [(0, Reverse(0)); 8];
        let mut count = 0;
        for (index, jump) in (0_u8..).zip(self.jumps) {
            let next = spot.wrapping_add_signed(jump);
            if self.visits[next] == 0 {
                ranked[count] = (self.exits(next), Reverse(index));
                count += 1;
            }
        }
        ranked[..count].sort_unstable();
        for &(_, Reverse(index)) in ranked[..count].iter().take(if GREEDY { 1 } else { 8 }) {
            let next = spot.wrapping_add_signed(self.jumps[usize::from(index)]);
            self.visits[next] = visited + 1;
            self.warnsdorff::<GREEDY>(next, visited + 1);
            self.visits[next] = 0;
        }
    }
}

/// Stops at the first tour.
pub fn plain(board: &Knight) -> Counts {
    let mut search = Search::new(board);
    search.plain(search.start, 1);
    search.counts
}

/// The same search, compiled for one board: its jumps are constants, and its array is on the stack.
pub fn plain_on_6x6(board: &Knight) -> Counts {
    const WIDTH: usize = 10;
    fn explore(
        visits: &mut [u8; WIDTH * WIDTH],
        spot: usize,
        visited: u8,
        nodes: &mut u64,
    ) -> bool {
        *nodes += 1;
        if visited == 36 {
            return true;
        }
        for jump in JUMPS {
            let stride = jump.down as isize * WIDTH as isize + jump.right as isize;
            let next = spot.wrapping_add_signed(stride);
            if visits[next] == 0 {
                visits[next] = visited + 1;
                if explore(visits, next, visited + 1, nodes) {
                    return true;
                }
                visits[next] = 0;
            }
        }
        false
    }
    let Search { visits, start, .. } = Search::new(board);
    let mut visits = std::array::from_fn(|spot| visits[spot] as u8);
    let mut nodes = 0;
    let solutions = explore(&mut visits, start, 1, &mut nodes).into();
    Counts { nodes, solutions }
}

pub fn warnsdorff(board: &Knight) -> Counts {
    let mut search = Search::new(board);
    search.warnsdorff::<false>(search.start, 1);
    search.counts
}

pub fn greedy(board: &Knight) -> Counts {
    let mut search = Search::new(board);
    search.warnsdorff::<true>(search.start, 1);
    search.counts
}
