//! Python, as a [`ProgramLanguage`]. Its recorder is in `assets/recorder`, and its checker of labs
//! in `assets/checker`.

mod colours;
mod encoding;
mod errors;
mod finding;
mod notebook;
mod places;
mod running;
mod values;

use std::io;
use std::path::Path;

use super::Verdict;
use super::language::{
    CommentSigns, EditingHabits, ExceptionMeaning, FileHabits, ProgramLanguage, Spelling,
};
use super::recording::{Content, Exception, Value};
use super::running::{Interpreter, Launch, RecordingFile};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::Message;
use crate::io::Lines;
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
    before_message: ": ",
    between_strings: &["', '", "\", \""],
    receiver: Some("self"),
    has_return: true,
    // These are numpy's, as in `np.int64(3)` and `array([3], dtype=int8)`.
    is_wrapping: |word| word.starts_with("np.") || word.starts_with("dtype=") || word == "array(",
};

static EDITING: EditingHabits = EditingHabits {
    comment: CommentSigns { opening: "#", closing: "" },
    usual_indent: "    ",
    block_openers: &[":", "(", "[", "{"],
    block_continuers: &["else", "elif", "except", "finally"],
    block_enders: &["return", "pass", "break", "continue", "raise"],
};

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

    fn editing(&self) -> &'static EditingHabits {
        &EDITING
    }

    /// Python does not guess the encoding of a program.
    fn code_in(&self, path: &Path, bytes: &[u8]) -> Result<String, Message> {
        let as_text = Lines::new(io::Cursor::new(bytes.to_owned()))?;
        if self.is_notebook(path) {
            return notebook::code_of(&as_text.text_after(String::new())?);
        }
        encoding::decoded(bytes)
    }

    fn encoded(&self, code: &str, _was_utf_8: bool) -> Result<Vec<u8>, Message> {
        encoding::encoded(code)
    }

    fn is_notebook(&self, path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ipynb"))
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

    fn write_call(&self, function: &str, arguments: &[String]) -> String {
        format!("{function}({})", arguments.join(", "))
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

    fn explain_unreadable(&self, error: &str, line: &str) -> Message {
        errors::of_syntax(error, line)
    }

    fn explain_exception(&self, exception: &Exception) -> Option<Message> {
        errors::of_exception(&exception.kind, &exception.message)
    }

    fn excuse(&self, cause: &str) -> Option<Verdict> {
        let verdict = Verdict::unknown(message!("unknown-python-2"));
        (cause == "python2").then(|| verdict.because(message!("unknown-python-2-why")))
    }

    fn tokens<'a>(&self, code: &'a str, function: &str) -> Vec<Token<'a>> {
        colours::tokens(code, function)
    }

    fn do_lab_task(
        &self,
        interpreter: &Interpreter,
        launch: &Launch,
        task: serde_json::Value,
    ) -> io::Result<RecordingFile> {
        running::do_lab_task(interpreter, launch, task)
    }

    fn write_case(&self, function: &str, arguments: &str) -> String {
        format!("{function}({arguments})")
    }

    fn defined_by<'a>(&self, line: &'a str) -> Option<&'a str> {
        line.strip_prefix(FILES.definition)?.trim_start().split(['(', ' ']).next()
    }

    fn placeholder(&self, heading: &str) -> String {
        format!("{heading}\n    pass")
    }

    fn imports(&self, code: &str, module: &str) -> bool {
        code.lines().any(|line| {
            let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
            match words.next() {
                Some("from") => words.next() == Some(module),
                Some("import") => words.any(|word| word == module),
                _ => false,
            }
        })
    }
}
