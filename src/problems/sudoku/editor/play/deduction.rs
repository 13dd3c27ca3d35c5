//! The next value that a person could write, and the steps that lead to it.
//!
//! The easiest to see comes first: a value with one place in a box, then in a row or a column, then
//! a cell with one candidate. Failing those, eliminations may bring such a single about.

use crate::problems::sudoku::Sudoku;
use crate::problems::sudoku::shape::{Shape, Unit, UnitKind};
use crate::problems::sudoku::values::Values;

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    /// What must be struck out first, in order.
    pub eliminations: Vec<Elimination>,
    pub cell: usize,
    pub value: u8,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The value has no other place in this unit.
    HiddenSingle(Unit),
    /// The cell has no other candidate.
    NakedSingle,
    /// No deduction applies, so the value is taken from the solution.
    Trial { candidates: u16 },
}

/// Some cells of a unit must hold these values, so its other cells cannot.
#[derive(Clone, Debug, PartialEq)]
pub struct Elimination {
    pub cells: Vec<usize>,
    pub unit: Unit,
    pub values: Values,
    /// For locked candidates, the unit in which the value has no other place than `cells`. It is
    /// `None` for a naked pair.
    pub locked_in: Option<Unit>,
}

impl Elimination {
    /// The cells that lose the values.
    pub fn other_cells(&self, shape: Shape) -> impl Iterator<Item = usize> {
        shape.cells(self.unit).filter(|cell| !self.cells.contains(cell))
    }
}

/// Each cell's candidates. A filled cell has none.
#[derive(Clone, PartialEq)]
pub struct Pencilled {
    shape: Shape,
    pub candidates: Vec<Values>,
}

/// The easiest next step, or `None` if the grid is full. `solution` must complete `grid`.
pub fn next(grid: &Sudoku, solution: &Sudoku) -> Option<Deduction> {
    let pencilled = Pencilled::of(grid);
    pencilled.single().or_else(|| pencilled.single_after_eliminations()).or_else(|| {
        let cell = grid.empty_cells().min_by_key(|&cell| pencilled.candidates[cell].size())?;
        let reason = Reason::Trial { candidates: pencilled.candidates[cell].size() };
        Some(Deduction { eliminations: Vec::new(), cell, value: solution.cells[cell], reason })
    })
}

impl Pencilled {
    pub fn of(grid: &Sudoku) -> Self {
        let of_cell =
            |cell: usize| if grid.cells[cell] == 0 { grid.candidates(cell) } else { Values(0) };
        Self { shape: grid.shape, candidates: (0..grid.cells.len()).map(of_cell).collect() }
    }

    /// Every unit, with the boxes first.
    fn units(&self) -> impl Iterator<Item = Unit> {
        let boxes = self.shape.units().filter(|unit| unit.kind == UnitKind::Box);
        let lines = self.shape.units().filter(|unit| unit.kind != UnitKind::Box);
        boxes.chain(lines)
    }

    fn places(&self, unit: Unit, value: u8) -> Vec<usize> {
        self.shape.cells(unit).filter(|&cell| self.candidates[cell].has(value)).collect()
    }

    fn single(&self) -> Option<Deduction> {
        let at_once =
            |cell, value, reason| Deduction { eliminations: Vec::new(), cell, value, reason };
        for unit in self.units() {
            for value in 1..=self.shape.side() {
                if let [cell] = self.places(unit, value)[..] {
                    return Some(at_once(cell, value, Reason::HiddenSingle(unit)));
                }
            }
        }
        let cell = self.candidates.iter().position(|values| values.size() == 1)?;
        Some(at_once(cell, self.candidates[cell].into_iter().next()?, Reason::NakedSingle))
    }

    /// Strikes out candidates until a single appears, and then leaves out the needless steps.
    fn single_after_eliminations(&self) -> Option<Deduction> {
        let mut steps = Vec::new();
        let mut now = self.clone();
        while now.single().is_none() {
            let open = now.eliminations();
            let decisive = open.iter().find(|step| now.without(step).single().is_some());
            let step = decisive.or(open.first())?.clone();
            now = now.without(&step);
            steps.push(step);
        }
        for index in (0..steps.len()).rev() {
            let fewer = [&steps[..index], &steps[index + 1..]].concat();
            if self.single_after(&fewer).is_some() {
                steps = fewer;
            }
        }
        self.single_after(&steps)
    }

    /// The single that these steps lead to, if each of them holds in its turn.
    fn single_after(&self, steps: &[Elimination]) -> Option<Deduction> {
        let take = |now: Self, step| now.eliminations().contains(step).then(|| now.without(step));
        let single = steps.iter().try_fold(self.clone(), take)?.single()?;
        Some(Deduction { eliminations: steps.to_vec(), ..single })
    }

    pub fn without(&self, elimination: &Elimination) -> Self {
        let mut fewer = self.clone();
        for cell in elimination.other_cells(self.shape) {
            fewer.candidates[cell].0 &= !elimination.values.0;
        }
        fewer
    }

    /// The eliminations that strike out at least one candidate.
    fn eliminations(&self) -> Vec<Elimination> {
        let all = self.locked_candidates().into_iter().chain(self.naked_pairs());
        all.filter(|elimination| self.without(elimination) != *self).collect()
    }

    /// Finds each value whose places in one unit all lie in a second unit.
    fn locked_candidates(&self) -> Vec<Elimination> {
        let mut found = Vec::new();
        for first in self.units() {
            for value in 1..=self.shape.side() {
                let cells = self.places(first, value);
                let Some(&cell) = cells.first() else { continue };
                let holds_all = |unit: &Unit| {
                    *unit != first
                        && cells.iter().all(|&cell| self.shape.units_of(cell).contains(unit))
                };
                if let Some(unit) = self.shape.units_of(cell).into_iter().find(holds_all) {
                    let values = Values::only(value);
                    found.push(Elimination { cells, unit, values, locked_in: Some(first) });
                }
            }
        }
        found
    }

    /// Finds each pair of cells of a unit that have the same two candidates, and no other.
    fn naked_pairs(&self) -> Vec<Elimination> {
        let mut found = Vec::new();
        for unit in self.units() {
            for cell in self.shape.cells(unit).filter(|&cell| self.candidates[cell].size() == 2) {
                let values = self.candidates[cell];
                let is_twin = |&other: &usize| other > cell && self.candidates[other] == values;
                if let Some(twin) = self.shape.cells(unit).find(is_twin) {
                    found.push(Elimination {
                        cells: vec![cell, twin],
                        unit,
                        values,
                        locked_in: None,
                    });
                }
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::{Algorithm, Difficulty, Recipe};
    use crate::problems::sudoku::generate::generate;
    use crate::search::Request;

    /// The kinds of step that lead to the solution, each of which is held to it.
    fn steps(difficulty: Difficulty, seed: u64) -> HashSet<&'static str> {
        let recipe = Recipe { size: 9, difficulty, seed };
        let mut grid = generate(recipe, &|| Ok(())).unwrap();
        let solved = Algorithm::usual().collect(&grid, Request::default(), &|| Ok(())).unwrap();
        let mut names = HashSet::new();
        while let Some(step) = next(&grid, &solved.solutions[0]) {
            assert_eq!(step.value, solved.solutions[0].cells[step.cell], "{step:?}");
            assert_eq!(grid.cells[step.cell], 0);
            let mut left = Pencilled::of(&grid);
            for elimination in &step.eliminations {
                left = left.without(elimination);
                let keeps_solution =
                    |cell: usize| left.candidates[cell].has(solved.solutions[0].cells[cell]);
                assert!(grid.empty_cells().all(keeps_solution), "{elimination:?}");
                names.insert(if elimination.locked_in.is_some() { "locked" } else { "pair" });
            }
            names.extend((step.eliminations.len() > 1).then_some("chain"));
            names.insert(match step.reason {
                Reason::HiddenSingle(_) => "hidden",
                Reason::NakedSingle => "naked",
                Reason::Trial { .. } => "trial",
            });
            grid.cells[step.cell] = step.value;
        }
        assert_eq!(grid, solved.solutions[0]);
        names
    }

    #[test]
    fn every_kind_of_hint_is_right_and_singles_finish_a_medium_grid() {
        let hard = HashSet::<_>::from_iter((0..40).flat_map(|seed| steps(Difficulty::Hard, seed)));
        assert_eq!(hard.len(), 6, "{hard:?}");
        let singles = HashSet::from(["hidden", "naked"]);
        assert!((0..10).all(|seed| steps(Difficulty::Medium, seed).is_subset(&singles)));
    }
}
