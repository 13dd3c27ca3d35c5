//! `PROBLEM [SETUP]` or `FILE`: how a command gets its boards.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Args, Command, value_parser};

use super::{Failure, parsed};
use crate::document::{Contents, Document, Envelope};
use crate::i18n::{Message, Notation, Voice};
use crate::io::Lines;
use crate::io::disk::{self, cannot_open};
use crate::message;
use crate::model::{Entries, Entry, Problem, TextLines, Visitor, lines_of};

pub enum Input<P> {
    One(Document<P>),
    /// The boards of a text, read as they are needed.
    Many(Entries<P>),
}

impl<P: Problem> Input<P> {
    /// For a command that works on one board.
    pub fn only(self) -> Result<Document<P>, Message> {
        let mut entries = match self {
            Self::One(document) => return Ok(document),
            Self::Many(entries) => entries,
        };
        let Entry { line, board, .. } = entries.next().ok_or(message!("error-empty"))?;
        let board = board.map_err(|cause| cause.at_line(line))?;
        if entries.next().is_some() {
            Err(message!("error-several"))
        } else {
            Ok(Document::of(board))
        }
    }
}

/// A command that works on any problem. Its fields are its flags.
pub trait Task: Args {
    fn run<P: Problem>(&self, input: Input<P>, voice: Voice) -> Result<(), Failure>;
}

pub fn command<T: Task>(name: &'static str, describes_problems: bool) -> Command {
    struct Subcommands {
        all: Vec<Command>,
        are_described: bool,
    }
    impl Visitor for Subcommands {
        fn visit<P: Problem>(&mut self) {
            let about =
                self.are_described.then(|| Voice::default().word(&format!("{}-about", P::NAME)));
            let command = P::Setup::augment_args(Command::new(P::NAME));
            self.all.push(command.about(about.unwrap_or_default()));
        }
    }
    let mut problems = Subcommands { all: Vec::new(), are_described: describes_problems };
    crate::problems::each(&mut problems);
    let file = Arg::new("FILE").value_parser(value_parser!(PathBuf)).required(true);
    T::augment_args(Command::new(name))
        .mut_args(|flag| flag.global(true).help_heading("Options of every problem"))
        .arg(file.help("A saved .ron file, or a text of grids; - is standard input"))
        .subcommands(problems.all)
        .subcommand_negates_reqs(true)
        .subcommand_value_name("PROBLEM")
        .subcommand_help_heading("Problems")
        .disable_help_subcommand(true)
}

enum Source<'a> {
    Flags { problem: &'a str, setup: &'a ArgMatches },
    Saved(&'a Envelope<'a>, &'a Path),
    Text(Option<TextLines>),
}

/// Offers the source to each problem, until one takes it.
struct Offer<'a, T> {
    source: Source<'a>,
    task: T,
    voice: Voice,
    result: Option<Result<(), Failure>>,
}

impl<T: Task> Visitor for Offer<'_, T> {
    fn visit<P: Problem>(&mut self) {
        let input = match &mut self.source {
            Source::Flags { problem, setup } => (*problem == P::NAME).then(|| {
                let setup = parsed(setup);
                let listed = P::listed_by(&setup).map(|entries| entries.map(Input::Many));
                listed.unwrap_or_else(|| P::from_setup(setup).map(Document::of).map(Input::One))
            }),
            Source::Saved(envelope, path) => {
                envelope.open().map(|opened| opened.map(Input::One).map_err(cannot_open(path)))
            }
            Source::Text(lines) => {
                P::TEXT.and_then(|text| Some(Ok(Input::Many((text.read)(lines.take()?)))))
            }
        };
        if let Some(input) = input {
            let run = |input| self.task.run::<P>(input, self.voice);
            self.result = Some(input.map_err(Failure::from).and_then(run));
        }
    }
}

pub fn perform<T: Task>(matches: &ArgMatches, voice: Voice) -> Result<(), Failure> {
    let offer = |source: Source, voice| {
        let mut offer = Offer::<T> { source, task: parsed(matches), voice, result: None };
        crate::problems::each(&mut offer);
        offer.result
    };
    let path = match (matches.subcommand(), matches.get_one::<PathBuf>("FILE")) {
        (Some((problem, setup)), None) => {
            return offer(Source::Flags { problem, setup }, voice).unwrap_or(Ok(()));
        }
        (None, Some(path)) => path,
        _ => return Err(message!("error-file-and-problem").into()),
    };
    let contents = open(path).and_then(|lines| Contents::of(lines, Some(path)));
    match contents.map_err(cannot_open(path))? {
        Contents::Document(text) => {
            let envelope = Envelope::new(&text).map_err(cannot_open(path))?;
            let unclaimed = || Err(cannot_open(path)(envelope.unclaimed()).into());
            offer(Source::Saved(&envelope, path), voice).unwrap_or_else(unclaimed)
        }
        Contents::Text { start, rest } => {
            let source = Source::Text(Some(Box::new(lines_of(&start).chain(rest))));
            offer(source, Voice { notation: Notation::FromOne, ..voice }).unwrap_or(Ok(()))
        }
    }
}

fn open(path: &Path) -> Result<Lines, Message> {
    if path == Path::new("-") { Lines::new(std::io::stdin()) } else { disk::lines(path) }
}
