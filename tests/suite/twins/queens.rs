use ariane::engine::Event;
use ariane::grid::Square;
use ariane::problems::queens::Queens;
use serde_json::json;

use super::Witness;

pub fn queens(board: &Queens, algorithm: &str, witness: &mut impl Witness) {
    struct Search {
        size: usize,
        transposed: bool,
        prunes: bool,
        fixed: Vec<Option<usize>>,
        blocked: Vec<Vec<bool>>,
        places: Vec<usize>,
    }
    impl Search {
        fn is_safe(&self, line: usize, place: usize) -> bool {
            let apart =
                |(other, &at): (usize, &usize)| at != place && at.abs_diff(place) != line - other;
            self.places[..line].iter().enumerate().all(apart)
        }

        fn place(&mut self, line: usize, witness: &mut impl Witness) {
            witness.call(|witness| {
                if line == self.size {
                    if !self.prunes && !(0..line).all(|at| self.is_safe(at, self.places[at])) {
                        return witness.sees(Event::DeadEnd);
                    }
                    let column = |row| self.places.iter().position(|&at| at == row);
                    return witness.finds(|| match self.transposed {
                        true => json!((0..line).map(column).collect::<Vec<_>>()),
                        false => json!(self.places),
                    });
                }
                for place in self.fixed[line].map_or(0..self.size, |place| place..place + 1) {
                    if self.blocked[line][place] || (self.prunes && !self.is_safe(line, place)) {
                        witness.sees(Event::Refuse);
                        continue;
                    }
                    self.places.push(place);
                    self.place(line + 1, witness);
                    self.places.pop();
                }
            });
        }
    }
    let size = usize::from(board.size);
    let transposed = algorithm == "columns";
    let turn = |at: &Square| {
        if transposed { [at.column, at.row] } else { [at.row, at.column] }.map(usize::from)
    };
    let mut fixed = vec![None; size];
    let mut blocked = vec![vec![false; size]; size];
    board.fixed.iter().map(turn).for_each(|[line, place]| fixed[line] = Some(place));
    board.blocked.iter().map(turn).for_each(|[line, place]| blocked[line][place] = true);
    let prunes = algorithm != "filter";
    Search { size, transposed, prunes, fixed, blocked, places: Vec::new() }.place(0, witness);
}
