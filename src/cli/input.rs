//! `PROBLEM [SETUP]` or `FILE`: how a command gets its boards.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Args, Command, value_parser};

use super::problems::CliInfo;
use super::{Failure, parsed, problems, say};
use crate::document::{Contents, Document, Envelope};
use crate::i18n::{Localizer, Message, Notation};
use crate::io::{Lines, cannot_open, disk};
use crate::message;
use crate::model::{Described, Entries, Entry, ProblemInfo, lines_of};
use crate::problems::PLAIN_TEXT;

pub struct Input {
    pub problem: &'static ProblemInfo,
    pub boards: Boards,
}

pub enum Boards {
    One(Document),
    /// The boards of a text, read as they are needed.
    Many(Entries),
}

impl Input {
    fn one(document: Document, localizer: Localizer) -> Self {
        if let Some(caution) = document.board.caution() {
            say(localizer, &caution);
        }
        Self { problem: document.board.problem(), boards: Boards::One(document) }
    }

    /// Prints the warnings about each board as that board is read.
    fn many(problem: &'static ProblemInfo, entries: Entries, localizer: Localizer) -> Self {
        let say_warnings = move |entry: &Entry| {
            if let Some(doubt) = &entry.doubt {
                say(localizer, &entry.place.tell(doubt.clone()));
            }
            for warning in &entry.passed_over {
                say(localizer, warning);
            }
        };
        Self { problem, boards: Boards::Many(Box::new(entries.inspect(say_warnings))) }
    }

    fn from_flags(name: &str, flags: &ArgMatches, localizer: Localizer) -> Result<Self, Message> {
        let cli = problems::named(name);
        Ok(match (cli.read_flags)(flags)? {
            Described::Many(entries) => Self::many(cli.problem, entries, localizer),
            Described::One { board, remark } => {
                if let Some(remark) = remark {
                    say(localizer, &remark);
                }
                Self::one(Document::of(board), localizer)
            }
        })
    }

    /// The only board of the input. It is an error if there is none, or more than one.
    pub fn only(self) -> Result<Document, Message> {
        let mut entries = match self.boards {
            Boards::One(document) => return Ok(document),
            Boards::Many(entries) => entries,
        };
        let Entry { place, board, .. } = entries.next().ok_or(message!("error-empty"))?;
        let board = board.map_err(|cause| place.tell(cause))?;
        if entries.next().is_some() {
            Err(message!("error-several"))
        } else {
            Ok(Document::of(board))
        }
    }
}

/// A command that works on any problem. Its fields are its flags. They may come after a problem's
/// own, so none may have the name of one of those, such as `--size` or `--depth`.
pub trait BoardCommand: Args {
    fn run(&self, input: Input, localizer: Localizer) -> Result<(), Failure>;
}

pub fn command<T: BoardCommand>(name: &'static str, describes_problems: bool) -> Command {
    let problems = problems::ALL.iter().map(|cli| problem_command(cli, describes_problems));
    let file = Arg::new("FILE").value_parser(value_parser!(PathBuf)).required(true);
    T::augment_args(Command::new(name))
        .mut_args(|flag| flag.global(true).help_heading("Options of every problem"))
        .arg(file.help("A saved .ron file, or a text of grids; - is standard input"))
        .subcommands(problems)
        .subcommand_negates_reqs(true)
        .subcommand_value_name("PROBLEM")
        .subcommand_help_heading("Problems")
        .disable_help_subcommand(true)
}

fn problem_command(cli: &CliInfo, is_described: bool) -> Command {
    let about = if is_described {
        Localizer::default().tr(&cli.problem.texts.instructions.about)
    } else {
        String::new()
    };
    (cli.add_flags)(Command::new(cli.problem.name)).about(about)
}

pub fn perform<T: BoardCommand>(matches: &ArgMatches, localizer: Localizer) -> Result<(), Failure> {
    let command: T = parsed(matches);
    let path = match (matches.subcommand(), matches.get_one::<PathBuf>("FILE")) {
        (Some((problem, flags)), None) => {
            return command.run(Input::from_flags(problem, flags, localizer)?, localizer);
        }
        (None, Some(path)) => path,
        _ => return Err(message!("error-file-and-problem").into()),
    };
    let contents = open(path).and_then(|lines| Contents::of(lines, Some(path)));
    match contents.map_err(cannot_open(path))? {
        Contents::Document(text) => {
            let document = Envelope::new(&text).and_then(|it| it.open(crate::problems::ALL));
            command.run(Input::one(document.map_err(cannot_open(path))?, localizer), localizer)
        }
        Contents::Text { start, rest } => {
            let localizer = Localizer { notation: Notation::FromOne, ..localizer };
            let entries = (PLAIN_TEXT.read)(Box::new(lines_of(&start).chain(rest)));
            command.run(Input::many(PLAIN_TEXT.problem, entries, localizer), localizer)
        }
    }
}

fn open(path: &Path) -> Result<Lines, Message> {
    if path == Path::new("-") { Lines::new(std::io::stdin()) } else { disk::lines(path) }
}
