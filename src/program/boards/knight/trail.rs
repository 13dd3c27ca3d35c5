//! Where a program keeps the knight's square. The path is that of the calls on the stack.

use std::collections::BTreeSet;

use super::super::fit;
use super::super::grid::Coordinates;
use super::super::search::narrowed;
use crate::problems::knight::JUMPS;
use crate::program::Call;
use crate::program::variable::{Variable, VisibleVariables};

#[derive(Clone)]
pub enum Trail {
    RowAndColumn([Variable; 2]),
    Pair(Variable),
    /// A list of squares, whose last is the knight's.
    Path(Variable),
    /// The rank of the square, row after row, alone or as the last of a list.
    Rank {
        variable: Variable,
        columns: i64,
    },
}

pub fn is_jump(from: Coordinates, to: Coordinates) -> bool {
    let step = [to[0] - from[0], to[1] - from[1]];
    JUMPS.iter().any(|jump| step == [jump.down, jump.right].map(i32::from))
}

impl Trail {
    /// The trails that follow a knight, each with its fit.
    pub fn fitting(root: Call) -> Vec<(Self, f32)> {
        const WIDEST: i64 = 12;
        let changes = |variable: &Variable| {
            fit::sample(root).any(|call| variable.differs(root.entry(), call.entry()))
        };
        let variables = Vec::from_iter(Variable::all_in(root.entry()).into_iter().filter(changes));
        let numbers =
            Vec::from_iter(variables.iter().filter(|it| it.integer_in(root.entry()).is_some()));
        let mut trails = Vec::new();
        for &row in &numbers {
            let columns = numbers.iter().filter(|&&column| column != row);
            trails.extend(columns.map(|&column| Self::RowAndColumn([row.clone(), column.clone()])));
        }
        for variable in &variables {
            trails.extend([Self::Pair(variable.clone()), Self::Path(variable.clone())]);
            let rank = |columns| Self::Rank { variable: variable.clone(), columns };
            trails.extend((3..=WIDEST).map(rank));
        }
        let tried = |trail: Self| trail.fit(root).map(|fit| (trail, fit));
        trails.into_iter().filter_map(tried).collect()
    }

    /// The share of the calls that are a jump away from their caller. One jump of the eight may
    /// well be mistyped.
    fn fit(&self, root: Call) -> Option<f32> {
        const FEWEST_JUMPS: f32 = 3.0;
        let mut moves = 0.0;
        let mut jumps = 0.0;
        let mut directions = BTreeSet::new();
        for call in fit::sample(root).skip(1) {
            let [from, to] = [call.parent()?, call].map(|call| self.place(call.entry()));
            match (from, to) {
                (Some(from), Some(to)) if is_jump(from, to) => {
                    jumps += 1.0;
                    directions.insert([to[0] - from[0], to[1] - from[1]]);
                }
                (None, Some(_)) if call.depth() == 1 => continue,
                (Some(from), Some(to)) if from == to => continue,
                _ => {}
            }
            moves += 1.0;
        }
        let least = if matches!(self, Self::Rank { .. }) { 0.95 } else { 0.6 };
        let is_knight = jumps >= FEWEST_JUMPS && jumps >= least * moves && directions.len() > 2;
        is_knight.then(|| jumps / moves)
    }

    pub fn place(&self, state: VisibleVariables) -> Option<Coordinates> {
        let place = match self {
            Self::RowAndColumn([row, column]) => {
                [row.integer_in(state)?, column.integer_in(state)?]
            }
            Self::Pair(variable) => variable.value_in(state)?.pair()?,
            Self::Path(variable) => variable.value_in(state)?.last()?.pair()?,
            Self::Rank { variable, columns } => {
                let value = variable.value_in(state)?;
                let rank = value.last().unwrap_or(value).integer()?;
                [rank.div_euclid(*columns), rank.rem_euclid(*columns)]
            }
        };
        Some(place.map(narrowed))
    }

    /// A call that stays on its caller's square adds nothing.
    pub fn path(&self, call: Call) -> Option<Vec<Coordinates>> {
        const LONGEST: usize = 3000;
        if call.depth() > LONGEST {
            return None;
        }
        let mut path = Vec::from_iter(call.ancestry().filter_map(|it| self.place(it.entry())));
        path.reverse();
        path.dedup();
        Some(path)
    }

    pub fn variables(&self) -> &[Variable] {
        match self {
            Self::RowAndColumn(variables) => variables,
            Self::Pair(variable) | Self::Path(variable) | Self::Rank { variable, .. } => {
                std::slice::from_ref(variable)
            }
        }
    }
}
