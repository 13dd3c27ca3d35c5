//! Python, as a [`ProgramLanguage`]. Its recorder is in `assets/recorder`.

mod colours;
mod decoding;
mod finding;
mod notebook;
mod places;
mod running;
mod values;

use std::path::Path;
use std::{fs, io};

use super::Verdict;
use super::language::{ExceptionMeaning, FileHabits, ProgramLanguage, Spelling};
use super::recording::{Content, Value};
use super::running::{Interpreter, Launch, RecordingFile};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::Message;
use crate::io::io_cause;
use crate::message;
use crate::watch::Token;

pub struct Python;

static FILES: FileHabits = FileHabits {
    extensions: &["py", "pyw", "ipynb"],
    definition: "def ",
    implicit: &["__init__"],
    caches: &["__pycache__"],
    environment_markers: &["pyvenv.cfg"],
};

static SPELLING: Spelling = Spelling {
    yes: "True",
    no: "False",
    nothing: "None",
    empty_collections: &["[]", "()", "{}", "set()"],
    receiver: Some("self"),
    // These are numpy's, as in `np.int64(3)` and `array([3], dtype=int8)`.
    is_wrapping: |word| word.starts_with("np.") || word.starts_with("dtype=") || word == "array(",
};

fn is_notebook(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ipynb"))
}

impl ProgramLanguage for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn files(&self) -> &'static FileHabits {
        &FILES
    }

    fn spelling(&self) -> &'static Spelling {
        &SPELLING
    }

    /// Python does not guess a file's encoding, so a program is decoded afresh.
    fn code_in(&self, path: &Path, text: &str) -> Result<String, Message> {
        if is_notebook(path) {
            return notebook::code_of(text);
        }
        decoding::decoded(&fs::read(path).map_err(|error| io_cause(&error))?)
    }

    fn find(&self, chosen: Option<&Path>, cancel_check: CancelCheck) -> Result<Interpreter, Error> {
        finding::find(chosen, cancel_check)
    }

    fn run(&self, interpreter: &Interpreter, launch: &Launch) -> io::Result<RecordingFile> {
        running::run(interpreter, launch)
    }

    fn write(&self, value: Value, enough: usize) -> String {
        values::written(value, enough)
    }

    /// This is the rule of Python's `if`.
    fn is_true(&self, value: Value) -> bool {
        match value.content() {
            Content::None => false,
            Content::Bool(truth) => truth,
            Content::Text(text) => !text.is_empty(),
            Content::Group(_, items) => !items.is_empty(),
            _ => value.integer() != Some(0),
        }
    }

    /// Python puts the name of the class before that of a private attribute.
    fn refers_to(&self, written: &str, recorded: &str) -> bool {
        written == recorded || (written.starts_with("__") && recorded.ends_with(written))
    }

    fn meaning_of(&self, exception: &str) -> ExceptionMeaning {
        match exception {
            "RecursionError" => ExceptionMeaning::TooDeep,
            "SystemExit" => ExceptionMeaning::Exit,
            "GeneratorExit" => ExceptionMeaning::Abandoned,
            _ => ExceptionMeaning::Error,
        }
    }

    fn excuse(&self, cause: &str) -> Option<Verdict> {
        let verdict = Verdict::unknown(message!("unknown-python-2"));
        (cause == "python2").then(|| verdict.because(message!("unknown-python-2-why")))
    }

    fn tokens<'a>(&self, line: &'a str, function: &str) -> Vec<Token<'a>> {
        colours::tokens(line, function)
    }
}
