//! What a problem supplies to get a command line.

use super::{Board, Entries, Problem};
use crate::i18n::{Localizer, Message};

pub trait CliProblem: Problem {
    /// The flags that describe a board.
    type Setup: clap::Args;

    fn from_setup(setup: Self::Setup) -> Result<Described, Message>;

    fn flags(&self) -> BoardFlags {
        BoardFlags::default()
    }

    /// The board drawn for a terminal.
    fn drawing(&self, solution: Option<&Self::Solution>, localizer: Localizer) -> String;
}

/// What a problem's flags describe.
pub enum Described {
    /// One board. The remark tells what a file held, or why the board may not be the intended one.
    One { board: Board, remark: Option<Message> },
    /// The boards of a file that the flags name.
    Many(Entries),
}

impl<P: Problem> From<P> for Described {
    fn from(board: P) -> Self {
        Self::One { board: board.into(), remark: None }
    }
}

/// The flags behind a board that some commands have no use for, and warn of.
#[derive(Default)]
pub struct BoardFlags {
    /// A flag that only a course algorithm heeds.
    pub for_course: Option<&'static str>,
    /// A flag that only changes how a solution is printed.
    pub for_printing: Option<&'static str>,
}
