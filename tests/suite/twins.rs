//! The course's algorithms as a student writes them: plain recursion, sharing no code with the
//! engine. The tests and the benchmark hold the engine to these.

use ariane::engine::Event;
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::sudoku::Sudoku;
use ariane::square::Square;
use serde_json::{Value, json};

pub trait Witness {
    fn sees(&mut self, event: Event);
    fn finds(&mut self, solution: impl FnOnce() -> Value);

    /// Runs the body of one call.
    #[inline(always)]
    fn call(&mut self, body: impl FnOnce(&mut Self)) {
        self.sees(Event::Call);
        body(self);
        self.sees(Event::Return);
    }
}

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
    let (size, transposed) = (usize::from(board.size), algorithm == "columns");
    let turn = |at: &Square| {
        if transposed { [at.column, at.row] } else { [at.row, at.column] }.map(usize::from)
    };
    let (mut fixed, mut blocked) = (vec![None; size], vec![vec![false; size]; size]);
    board.fixed.iter().map(turn).for_each(|[line, place]| fixed[line] = Some(place));
    board.blocked.iter().map(turn).for_each(|[line, place]| blocked[line][place] = true);
    let prunes = algorithm != "filter";
    Search { size, transposed, prunes, fixed, blocked, places: Vec::new() }.place(0, witness);
}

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
                    exits.into_iter().for_each(|next| self.visit(next, witness));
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
    let (closed, plain) = (board.closed, algorithm == "plain");
    Search { width, jumps, free, path: Vec::new(), length, closed, plain }
        .visit(spot(board.start), witness);
}

pub fn sudoku(grid: &Sudoku, algorithm: &str, witness: &mut impl Witness) {
    struct Search {
        side: u8,
        cells: Vec<u8>,
        /// Each cell's row, column and box, as ranks in `has`.
        units: Vec<[usize; 3]>,
        has: Vec<[bool; 26]>,
        empty: Vec<usize>,
    }
    impl Search {
        fn fits(&self, cell: usize, value: u8) -> bool {
            self.units[cell].iter().all(|&unit| !self.has[unit][usize::from(value)])
        }

        fn set(&mut self, cell: usize, value: u8, on: bool) {
            self.cells[cell] = if on { value } else { 0 };
            for unit in self.units[cell] {
                self.has[unit][usize::from(value)] = on;
            }
        }

        fn line(&self) -> Value {
            let symbol =
                |&value: &u8| char::from_digit(value.into(), 26).unwrap().to_ascii_uppercase();
            json!(self.cells.iter().map(symbol).collect::<String>())
        }

        fn in_order(&mut self, rank: usize, witness: &mut impl Witness) {
            witness.call(|witness| {
                let Some(&cell) = self.empty.get(rank) else {
                    return witness.finds(|| self.line());
                };
                for value in 1..self.side + 1 {
                    if self.fits(cell, value) {
                        self.set(cell, value, true);
                        self.in_order(rank + 1, witness);
                        self.set(cell, value, false);
                    } else {
                        witness.sees(Event::Refuse);
                    }
                }
            });
        }

        fn candidates(&self, cell: usize) -> impl Iterator<Item = u8> {
            (1..self.side + 1).filter(move |&value| self.fits(cell, value))
        }

        fn vacant(&self) -> impl Iterator<Item = usize> {
            self.empty.iter().copied().filter(|&cell| self.cells[cell] == 0)
        }

        fn tightest(&self) -> Option<usize> {
            self.vacant().min_by_key(|&cell| self.candidates(cell).count())
        }

        fn single(&self) -> Option<(usize, u8)> {
            let cell = self.tightest()?;
            if self.candidates(cell).count() <= 1 {
                return Some((cell, self.candidates(cell).next()?));
            }
            (0..self.has.len()).find_map(|unit| {
                let cells: Vec<_> =
                    self.vacant().filter(|&cell| self.units[cell].contains(&unit)).collect();
                (1..=self.side).find_map(|value| {
                    let mut places = cells.iter().filter(|&&cell| self.fits(cell, value));
                    Some((*places.next()?, value)).filter(|_| places.next().is_none())
                })
            })
        }

        fn fewest(&mut self, deduces: bool, witness: &mut impl Witness) {
            witness.call(|witness| {
                let mut deduced = Vec::new();
                while deduces && let Some((cell, value)) = self.single() {
                    witness.sees(Event::Deduce);
                    self.set(cell, value, true);
                    deduced.push((cell, value));
                }
                match self.tightest() {
                    None => witness.finds(|| self.line()),
                    Some(cell) if self.candidates(cell).count() == 0 => {
                        witness.sees(Event::DeadEnd)
                    }
                    Some(cell) => {
                        for value in self.candidates(cell).collect::<Vec<_>>() {
                            self.set(cell, value, true);
                            self.fewest(deduces, witness);
                            self.set(cell, value, false);
                        }
                    }
                }
                deduced.into_iter().for_each(|(cell, value)| self.set(cell, value, false));
            });
        }
    }
    let [height, width] = [grid.shape.box_height, grid.shape.box_width].map(usize::from);
    let side = height * width;
    let units_of = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        [row, side + column, 2 * side + row / height * height + column / width]
    };
    let mut empty: Vec<usize> = (0..side * side).filter(|&cell| grid.cells[cell] == 0).collect();
    if algorithm == "columns" {
        empty.sort_by_key(|cell| (cell % side, cell / side));
    }
    let (units, has) = ((0..side * side).map(units_of).collect(), vec![[false; 26]; 3 * side]);
    let mut search = Search { side: side as u8, cells: grid.cells.clone(), units, has, empty };
    grid.cells.iter().enumerate().for_each(|(cell, &value)| search.set(cell, value, true));
    match algorithm {
        "rows" | "columns" => search.in_order(0, witness),
        _ => search.fewest(algorithm == "propagate", witness),
    }
}
