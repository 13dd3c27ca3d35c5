use ariane::engine::Event;
use ariane::grid::Square;
use ariane::problems::knight::Knight;
use serde_json::json;

use super::Witness;

pub fn knight(board: &Knight, algorithm: &str, witness: &mut impl Witness) {
    const JUMPS: [[isize; 2]; 8] =
        [[-1, -2], [-2, -1], [-2, 1], [-1, 2], [1, 2], [2, 1], [2, -1], [1, -2]];
    struct Search {
        width: usize,
        jumps: [isize; 8],
        free: Vec<bool>,
        path: Vec<usize>,
        length: usize,
        closed: bool,
        plain: bool,
    }
    impl Search {
        fn around(&self, spot: usize) -> [usize; 8] {
            self.jumps.map(|jump| spot.wrapping_add_signed(jump))
        }

        fn exits(&self, spot: usize) -> Vec<usize> {
            self.around(spot).into_iter().rev().filter(|&next| self.free[next]).collect()
        }

        fn visit(&mut self, spot: usize, witness: &mut impl Witness) {
            self.free[spot] = false;
            self.path.push(spot);
            witness.call(|witness| {
                if self.path.len() == self.length {
                    if self.closed && !self.around(spot).contains(&self.path[0]) {
                        return witness.sees(Event::DeadEnd);
                    }
                    let square = |&spot: &usize| [spot / self.width - 2, spot % self.width - 2];
                    witness.finds(|| json!(self.path.iter().map(square).collect::<Vec<_>>()));
                } else if self.plain {
                    for next in self.around(spot) {
                        if self.free[next] {
                            self.visit(next, witness)
                        } else {
                            witness.sees(Event::Refuse)
                        }
                    }
                } else {
                    let mut exits = self.exits(spot);
                    exits.sort_by_cached_key(|&next| {
                        self.around(next).iter().filter(|&&at| self.free[at]).count()
                    });
                    if exits.is_empty() {
                        witness.sees(Event::DeadEnd);
                    }
                    for next in exits {
                        self.visit(next, witness);
                    }
                }
            });
            self.path.pop();
            self.free[spot] = true;
        }
    }
    let width = usize::from(board.dimensions.columns) + 4;
    let spot = |at: Square| usize::from(at.row + 2) * width + usize::from(at.column + 2);
    let mut free = vec![false; width * usize::from(board.dimensions.rows + 4)];
    board.dimensions.squares().for_each(|at| free[spot(at)] = !board.blocked.contains(&at));
    let length = free.iter().filter(|&&free| free).count();
    let jumps = JUMPS.map(|[down, right]| down * width as isize + right);
    let closed = board.closed;
    let plain = algorithm == "plain";
    Search { width, jumps, free, path: Vec::new(), length, closed, plain }
        .visit(spot(board.start), witness);
}
