//! One folder a problem. This file is the only shared one that names them.

pub mod knight;
pub mod queens;
pub mod sudoku;

use crate::problem::Visitor;

/// Visits every problem, in the order of the tabs.
pub fn each(visitor: &mut impl Visitor) {
    visitor.visit::<sudoku::Sudoku>();
    visitor.visit::<queens::Queens>();
    visitor.visit::<knight::Knight>();
}
