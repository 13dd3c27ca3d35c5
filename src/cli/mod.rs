//! The command line of `docs/cli.md`.

mod batch;
mod check;
mod check_lab;
mod convert;
mod estimate;
mod export;
mod generate;
mod idle_flags;
mod input;
mod printer;
mod problems;
mod progress;
mod search;
mod solve;
mod solver;
mod trace;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Command, FromArgMatches};

use crate::error::Error;
use crate::i18n::{Language, Localizer, Message};
use crate::io::io_cause;
use crate::message;

#[derive(Args)]
struct Common {
    /// The language of messages
    #[arg(long, global = true, default_value = "en", display_order = 900)]
    language: Language,
}

enum Failure {
    /// Bad input, to be explained.
    Input(Message),
    /// Bad input that has been explained already.
    Reported,
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Input(message)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Failed(cause) => Self::Input(cause),
            Error::Cancelled => unreachable!("nothing cancels the command line's work"),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn program(describes_problems: bool) -> Command {
    let program = Command::new("ariane-cli")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(input::command::<solve::Solve>("solve", describes_problems))
        .subcommand(input::command::<trace::Trace>("trace", describes_problems))
        .subcommand(input::command::<convert::Convert>("convert", describes_problems))
        .subcommand(input::command::<estimate::Estimate>("estimate", describes_problems))
        .subcommand(input::command::<export::Export>("export", describes_problems))
        .subcommand(generate::Generate::augment_args(Command::new("generate")))
        .subcommand(check::Check::augment_args(Command::new("check")));
    Common::augment_args(program).about("Ariane's problems and algorithms, without a window")
}

pub fn main() -> ExitCode {
    // Loading the descriptions takes as long as a thousand grids, so only help pays for it.
    let matches = program(false).try_get_matches().unwrap_or_else(|_| program(true).get_matches());
    let Common { language } = parsed(&matches);
    let localizer = Localizer::of(language);
    let result = match matches.subcommand() {
        Some(("solve", matches)) => input::perform::<solve::Solve>(matches, localizer),
        Some(("trace", matches)) => input::perform::<trace::Trace>(matches, localizer),
        Some(("convert", matches)) => input::perform::<convert::Convert>(matches, localizer),
        Some(("generate", matches)) => parsed::<generate::Generate>(matches).run(),
        Some(("estimate", matches)) => input::perform::<estimate::Estimate>(matches, localizer),
        Some(("export", matches)) => input::perform::<export::Export>(matches, localizer),
        Some(("check", matches)) => parsed::<check::Check>(matches).run(localizer),
        _ => Ok(()),
    };
    match result {
        Ok(()) => return ExitCode::SUCCESS,
        // The program that reads the output has closed it, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => {
            say(localizer, &message!("error-output", cause = io_cause(&error)));
            return ExitCode::FAILURE;
        }
        Err(Failure::Input(message)) => say(localizer, &message),
        Err(Failure::Reported) => {}
    }
    ExitCode::from(2)
}

fn parsed<T: FromArgMatches>(matches: &clap::ArgMatches) -> T {
    T::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

/// Errors, warnings and remarks go to standard error, and leave the output to scripts.
fn say(localizer: Localizer, message: &Message) {
    // With standard error closed, the exit status is all that is left to say.
    writeln!(io::stderr(), "ariane-cli: {}", localizer.tr(message)).ok();
}
