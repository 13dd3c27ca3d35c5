//! `PROBLEM [SETUP]` or `FILE`: how a command gets its boards.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Args, Command, value_parser};

use super::{Failure, parsed, say};
use crate::document::{Contents, Document, Envelope};
use crate::each_problem;
use crate::i18n::{Localizer, Message, Notation};
use crate::io::{Lines, cannot_open, disk};
use crate::message;
use crate::model::{CliProblem, Entries, Entry, TextLines, lines_of};

pub enum Input<P> {
    One(Document<P>),
    /// The boards of a text, read as they are needed.
    Many(Entries<P>),
}

impl<P: CliProblem> Input<P> {
    /// For a command that works on one board.
    pub fn only(self) -> Result<Document<P>, Message> {
        let mut entries = match self {
            Self::One(document) => return Ok(document),
            Self::Many(entries) => entries,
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
    fn run<P: CliProblem>(&self, input: Input<P>, localizer: Localizer) -> Result<(), Failure>;
}

pub fn command<T: BoardCommand>(name: &'static str, describes_problems: bool) -> Command {
    let problems = each_problem!(P => problem_command::<P>(describes_problems));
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

fn problem_command<P: CliProblem>(is_described: bool) -> Command {
    let about = if is_described {
        Localizer::default().tr(P::TEXTS.instructions.about)
    } else {
        String::new()
    };
    P::Setup::augment_args(Command::new(P::NAME)).about(about)
}

enum InputSource<'a> {
    Flags {
        problem: &'a str,
        setup: &'a ArgMatches,
    },
    Saved(&'a Envelope<'a>, &'a Path),
    /// The first problem that reads texts takes the lines.
    Text(Option<TextLines>),
}

impl InputSource<'_> {
    /// Says what there is to say of the boards: at once for one, and as they are read for many.
    fn with_remarks<P: CliProblem>(&self, input: Input<P>, localizer: Localizer) -> Input<P> {
        let document = match input {
            Input::One(document) => document,
            Input::Many(entries) => {
                let say_warnings = move |entry: &Entry<P>| {
                    if let Some(doubt) = &entry.doubt {
                        say(localizer, &entry.place.tell(doubt.clone()));
                    }
                    for warning in &entry.passed_over {
                        say(localizer, warning);
                    }
                };
                return Input::Many(Box::new(entries.inspect(say_warnings)));
            }
        };
        let mut remarks = Vec::new();
        if let Self::Flags { setup, .. } = self {
            remarks.extend(document.board.summary_of_setup());
            remarks.extend(P::doubt_about(&parsed(setup)));
        }
        remarks.extend(document.board.caution());
        for remark in remarks {
            say(localizer, &remark);
        }
        Input::One(document)
    }

    /// Nothing if it is meant for another problem.
    fn read<P: CliProblem>(&mut self) -> Option<Result<Input<P>, Message>> {
        match self {
            Self::Flags { problem, .. } if *problem != P::NAME => None,
            Self::Flags { setup, .. } => {
                let setup = parsed(setup);
                Some(match P::listed_by(&setup) {
                    Some(entries) => entries.map(Input::Many),
                    None => P::from_setup(setup).map(Document::of).map(Input::One),
                })
            }
            Self::Saved(envelope, path) => {
                Some(envelope.open()?.map(Input::One).map_err(cannot_open(path)))
            }
            Self::Text(lines) => {
                let read = P::TEXT?.read;
                Some(Ok(Input::Many(read(lines.take()?))))
            }
        }
    }
}

pub fn perform<T: BoardCommand>(matches: &ArgMatches, localizer: Localizer) -> Result<(), Failure> {
    let command: T = parsed(matches);
    // One problem at most takes the source, and runs the task.
    let offer = |mut source: InputSource, localizer| {
        let results = each_problem!(P => source.read::<P>().map(|input| {
            command.run(source.with_remarks(input?, localizer), localizer)
        }));
        results.into_iter().flatten().next()
    };
    let path = match (matches.subcommand(), matches.get_one::<PathBuf>("FILE")) {
        (Some((problem, setup)), None) => {
            return offer(InputSource::Flags { problem, setup }, localizer).unwrap_or(Ok(()));
        }
        (None, Some(path)) => path,
        _ => return Err(message!("error-file-and-problem").into()),
    };
    let contents = open(path).and_then(|lines| Contents::of(lines, Some(path)));
    match contents.map_err(cannot_open(path))? {
        Contents::Document(text) => {
            let envelope = Envelope::new(&text).map_err(cannot_open(path))?;
            let unclaimed = || Err(cannot_open(path)(envelope.unclaimed()).into());
            offer(InputSource::Saved(&envelope, path), localizer).unwrap_or_else(unclaimed)
        }
        Contents::Text { start, rest } => {
            let source = InputSource::Text(Some(Box::new(lines_of(&start).chain(rest))));
            offer(source, Localizer { notation: Notation::FromOne, ..localizer }).unwrap_or(Ok(()))
        }
    }
}

fn open(path: &Path) -> Result<Lines, Message> {
    if path == Path::new("-") { Lines::new(std::io::stdin()) } else { disk::lines(path) }
}
