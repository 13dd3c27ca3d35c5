//! One placement by local search: the *min-conflicts* idea of Minton and others, on a permutation,
//! as in the swaps of Sosič and Gu.
//!
//! The queens start in a random order, one on each free row and column. A queen that is in conflict
//! swaps columns with another, taken at random, and the swap is undone if it makes things worse.
//! After some sweeps without success, the search starts again from another order.
//!
//! The invariant is that rows and columns never clash, so only diagonals and blocked squares do.
//! [`Loads`] counts the queens on each line, so a swap is judged in constant time.
//!
//! It is quick on a roomy board, and its failure proves nothing. The seed is the board's size, so a
//! board always gets the same placement.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::grid::Square;
use crate::problems::queens::lines::{Line, Loads};
use crate::problems::queens::{Placement, Queens};
use crate::search::{Interrupt, Progress, Run};

pub fn place(board: &Queens, run: &mut Run<Placement>) -> Result<Option<Placement>, Interrupt> {
    /// With fewer queens to place, exact search is the quicker.
    const FEWEST_QUEENS: usize = 14;
    const FRESH_STARTS: usize = 12;
    const SWEEPS: usize = 30;
    let queens_left = usize::from(board.size) - board.fixed.len();
    if queens_left < FEWEST_QUEENS || super::exact::starved_line(board).is_some() {
        return Ok(None);
    }
    let mut rng = Pcg32::seed_from_u64(board.size.into());
    for _ in 0..FRESH_STARTS {
        let mut arrangement = Arrangement::shuffled(board, &mut rng);
        for _ in 0..SWEEPS {
            if arrangement.sweep(&mut rng, run)? {
                return Ok(Some(arrangement.placement()));
            }
        }
    }
    Ok(None)
}

struct Arrangement<'a> {
    board: &'a Queens,
    movable: Vec<Square>,
    loads: Loads,
}

impl<'a> Arrangement<'a> {
    fn shuffled(board: &'a Queens, rng: &mut Pcg32) -> Self {
        let fixed = Loads::new(board.size, &board.fixed);
        let mut columns = fixed.vacant(Line::Column);
        columns.shuffle(rng);
        let pairs = fixed.vacant(Line::Row).into_iter().zip(columns);
        let movable: Vec<Square> = pairs.map(|(row, column)| Square::new(row, column)).collect();
        Self { board, loads: Loads::new(board.size, board.fixed.iter().chain(&movable)), movable }
    }

    fn placement(&self) -> Placement {
        Placement::new(self.board.size, self.board.fixed.iter().chain(&self.movable).copied())
    }

    /// Counts the attacks on a queen of the board, plus one if her square is blocked.
    fn faults(&self, queen: Square) -> i32 {
        // She is counted herself, once on each of her lines.
        self.loads.attacks(queen) - Line::ALL.len() as i32
            + i32::from(self.board.blocked.contains(&queen))
    }

    /// Tries to move each queen that is at fault. Returns true if there was none.
    fn sweep(&mut self, rng: &mut Pcg32, run: &mut Run<Placement>) -> Result<bool, Interrupt> {
        let count = self.movable.len();
        let mut faultless = true;
        for first in 0..count {
            for _ in 0..count {
                if self.faults(self.movable[first]) == 0 {
                    break;
                }
                faultless = false;
                run.node(|| Progress { partial: Some(self.placement()), ..Progress::default() })?;
                let second = (first + rng.random_range(1..count as u32) as usize) % count;
                if self.swap(first, second) > 0 {
                    self.swap(first, second);
                }
            }
        }
        Ok(faultless)
    }

    /// Swaps two queens' columns, and returns the change in the number of faults.
    fn swap(&mut self, first: usize, second: usize) -> i32 {
        let before = [self.movable[first], self.movable[second]];
        self.movable[first].column = before[1].column;
        self.movable[second].column = before[0].column;
        let mut change = 0;
        for queen in before {
            change -= self.faults(queen);
            self.loads.change(queen, -1);
        }
        for queen in [self.movable[first], self.movable[second]] {
            self.loads.change(queen, 1);
            change += self.faults(queen);
        }
        change
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Request;

    #[test]
    fn roomy_boards_are_placed_around_their_queens_and_blocks() {
        for size in 20..60 {
            let fixed = Square::new(size / 2, 3);
            let blocked = (0..size).map(|at| Square::new(at, at)).collect();
            let board = Queens { size, fixed: [fixed].into(), blocked };
            let placement = place(&board, &mut Run::new(Request::default(), &mut Vec::new()));
            let queens = Vec::from_iter(placement.unwrap().expect("a placement").queens());
            assert_eq!(queens.len(), usize::from(size));
            assert!(
                queens.contains(&fixed) && queens.iter().all(|queen| queen.row != queen.column)
            );
            assert_eq!(Line::clashes(size, queens.into_iter()).next(), None);
        }
    }
}
