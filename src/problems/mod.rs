//! One folder a problem. This file is the only shared one that names them.

mod editable_tree;
pub mod games;
pub mod hanoi;
pub mod knight;
pub mod queens;
pub mod sequences;
pub mod sudoku;
pub mod words;

use crate::model::Visitor;

/// Visits every problem, in the order of the tabs.
pub fn each(visitor: &mut impl Visitor) {
    visitor.visit::<sudoku::Sudoku>();
    visitor.visit::<queens::Queens>();
    visitor.visit::<knight::Knight>();
    visitor.visit::<sequences::Tuples>();
    visitor.visit::<sequences::Permutations>();
    visitor.visit::<hanoi::Hanoi>();
    visitor.visit::<words::Words>();
    visitor.visit::<games::Match<games::TicTacToe>>();
    visitor.visit::<games::Match<games::GameTree>>();
    visitor.visit::<games::Match<games::Nim>>();
    visitor.visit::<games::Match<games::ConnectFour>>();
}
