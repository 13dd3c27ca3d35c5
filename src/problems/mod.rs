//! One folder a problem. This file is the only shared one that names them.

mod editable_tree;
#[cfg(feature = "gui")]
pub mod editor;
pub mod games;
pub mod hanoi;
pub mod knight;
pub mod queens;
pub mod sequences;
pub mod sudoku;
pub mod words;

use crate::model::{ProblemInfo, TextForm};

pub static ALL: &[&ProblemInfo] = &crate::each_problem!(P => ProblemInfo::of::<P>());

/// A text that is no RON file does not name its problem, so only one problem can read such texts.
pub static PLAIN_TEXT: &TextForm = &sudoku::TEXT_FORM;

pub fn text_form(problem: &ProblemInfo) -> Option<&'static TextForm> {
    Some(PLAIN_TEXT).filter(|text| text.problem == problem)
}

/// An array with one value for each problem, in the order of the tabs.
///
/// `each_problem!(P => P::NAME)` gives their names. It is a macro so that each caller can ask what
/// it needs of `P`: the window an editor, the command line its flags.
#[macro_export]
#[doc(hidden)]
macro_rules! each_problem {
    ($problem:ident => $value:expr) => {
        $crate::each_problem!($problem => $value;
            sudoku::Sudoku,
            queens::Queens,
            knight::Knight,
            sequences::Tuples,
            sequences::Permutations,
            hanoi::Hanoi,
            words::Words,
            games::TicTacToeMatch,
            games::TreeMatch,
            games::NimMatch,
            games::ConnectFourMatch,
        )
    };
    ($problem:ident => $value:expr; $($module:ident::$board:ident,)*) => {
        [$({
            type $problem = $crate::problems::$module::$board;
            $value
        }),*]
    };
}
