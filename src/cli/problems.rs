//! The part of the command line that must know a problem's type.

use clap::{ArgMatches, Args, Command};

use super::input::Input;
use super::solve::Solve;
use super::{Failure, parsed};
use crate::each_problem;
use crate::i18n::{Localizer, Message};
use crate::model::{Board, BoardFlags, CliProblem, Described, ProblemInfo};

pub struct CliInfo {
    pub problem: &'static ProblemInfo,
    pub add_flags: fn(Command) -> Command,
    pub read_flags: fn(&ArgMatches) -> Result<Described, Message>,
    flags: fn(&Board) -> BoardFlags,
    /// Runs `solve` with the problem's own type of solution, since millions may be printed.
    pub solve: fn(&Solve, Input, Localizer) -> Result<(), Failure>,
}

pub static ALL: &[CliInfo] = &each_problem!(P => CliInfo {
    problem: ProblemInfo::of::<P>(),
    add_flags: <P as CliProblem>::Setup::augment_args,
    read_flags: |matches| P::from_setup(parsed(matches)),
    flags: |board| board.of::<P>().flags(),
    solve: Solve::solve::<P>,
});

pub fn named(name: &str) -> &'static CliInfo {
    ALL.iter().find(|it| it.problem.name == name).expect("the name is that of a problem")
}

pub fn flags_of(board: &Board) -> BoardFlags {
    (named(board.problem().name).flags)(board)
}
