use ariane::engine::Event;
use ariane::problems::sudoku::Sudoku;
use serde_json::{Value, json};

use super::Witness;

pub fn sudoku(grid: &Sudoku, algorithm: &str, witness: &mut impl Witness) {
    struct Search {
        side: u8,
        cells: Vec<u8>,
        /// Each cell's row, column and box, as indices in `has`.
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

        fn in_order(&mut self, index: usize, witness: &mut impl Witness) {
            witness.call(|witness| {
                let Some(&cell) = self.empty.get(index) else {
                    return witness.finds(|| self.line());
                };
                for value in 1..self.side + 1 {
                    if self.fits(cell, value) {
                        self.set(cell, value, true);
                        self.in_order(index + 1, witness);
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
        let row = cell / side;
        let column = cell % side;
        [row, side + column, 2 * side + row / height * height + column / width]
    };
    let mut empty: Vec<usize> = (0..side * side).filter(|&cell| grid.cells[cell] == 0).collect();
    if algorithm == "columns" {
        empty.sort_by_key(|cell| (cell % side, cell / side));
    }
    let units = (0..side * side).map(units_of).collect();
    let has = vec![[false; 26]; 3 * side];
    let mut search = Search { side: side as u8, cells: grid.cells.clone(), units, has, empty };
    grid.cells.iter().enumerate().for_each(|(cell, &value)| search.set(cell, value, true));
    match algorithm {
        "rows" | "columns" => search.in_order(0, witness),
        _ => search.fewest(algorithm == "propagate", witness),
    }
}
