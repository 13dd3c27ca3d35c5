//! Queens on a bare board, with a bit for each column and each diagonal.

use ariane::problems::queens::Queens;

use crate::Counts;

#[derive(Default)]
struct Search {
    size: usize,
    all: u32,
    places: [u32; 32],
    counts: Counts,
}

impl Search {
    fn new(board: &Queens) -> Self {
        Self { size: board.size.into(), all: (1 << board.size) - 1, ..Self::default() }
    }

    fn prune(&mut self, row: usize, columns: u32, leftward: u32, rightward: u32) {
        self.counts.nodes += 1;
        if columns == self.all {
            return self.counts.found(&self.places);
        }
        let mut safe = self.all & !(columns | leftward | rightward);
        while safe != 0 {
            let queen = safe & safe.wrapping_neg();
            safe ^= queen;
            self.places[row % 32] = queen;
            self.prune(row + 1, columns | queen, (leftward | queen) >> 1, (rightward | queen) << 1);
        }
    }

    fn filter(&mut self, row: usize, columns: u32, rising: u64, falling: u64) {
        self.counts.nodes += 1;
        if row == self.size {
            let all_differ = |diagonals: u64| diagonals.count_ones() as usize == self.size;
            if columns == self.all && all_differ(rising) && all_differ(falling) {
                self.counts.found(&self.places);
            }
            return;
        }
        for column in 0..self.size {
            let queen = 1 << column;
            self.places[row % 32] = queen;
            let diagonal = u64::from(queen);
            self.filter(
                row + 1,
                columns | queen,
                rising | diagonal << row,
                falling << 1 | diagonal,
            );
        }
    }
}

pub fn pruned(board: &Queens) -> Counts {
    let mut search = Search::new(board);
    search.prune(0, 0, 0, 0);
    search.counts
}

pub fn filtered(board: &Queens) -> Counts {
    let mut search = Search::new(board);
    search.filter(0, 0, 0, 0);
    search.counts
}
