//! All that Ariane must know of a programming language to run, judge and show a program in it.
//!
//! The rest of Ariane only sees the language's recordings, which `docs/recording.md` specifies.

use std::fmt;
use std::path::Path;

use super::Verdict;
use super::ocaml::OCaml;
use super::python::Python;
use super::recording::{Exception, Value};
use super::running::{Interpreter, Launch, RecordingFile};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::Message;
use crate::watch::Token;

pub type AnyLanguage = &'static dyn ProgramLanguage;

pub static ALL: [AnyLanguage; 2] = [&Python, &OCaml];

/// The language of a new program, and of a file whose name does not tell.
pub static USUAL: AnyLanguage = &Python;

/// The language whose way of defining a function the code has, if any.
pub fn of_code(code: &str) -> Option<AnyLanguage> {
    let is_meant = |language: &AnyLanguage| {
        code.lines().any(|line| line.trim_start().starts_with(language.files().definition))
    };
    ALL.into_iter().find(is_meant)
}

/// The language that the file's extension stands for, if any.
pub fn of_file(path: &Path) -> Option<AnyLanguage> {
    let extension = path.extension()?;
    let is_meant = |known: &&str| extension.eq_ignore_ascii_case(known);
    ALL.into_iter().find(|language| language.files().extensions.iter().any(is_meant))
}

pub fn named(name: &str) -> Option<AnyLanguage> {
    ALL.into_iter().find(|language| language.name().eq_ignore_ascii_case(name))
}

/// The language in which a file is read as a program, whatever its extension.
pub fn of_program(path: &Path) -> AnyLanguage {
    of_file(path).unwrap_or(USUAL)
}

pub trait ProgramLanguage: Sync {
    fn name(&self) -> &'static str;
    fn files(&self) -> &'static FileHabits;
    fn spelling(&self) -> &'static Spelling;

    fn editing(&self) -> &'static EditingHabits;

    /// The program that a file with these bytes holds.
    fn code_in(&self, path: &Path, bytes: &[u8]) -> Result<String, Message>;

    /// The bytes from which [`Self::code_in`] reads this code back.
    fn encoded(&self, code: &str, was_utf_8: bool) -> Result<Vec<u8>, Message>;

    /// Whether the file is a document of which the code is only a part.
    fn is_notebook(&self, _path: &Path) -> bool {
        false
    }

    /// The interpreter that the user has chosen, or else the best one on this PC.
    fn find(&self, chosen: Option<&Path>, cancel_check: CancelCheck) -> Result<Interpreter, Error>;

    /// Runs a program under the language's recorder, by way of [`Launch::record`].
    fn run(&self, interpreter: &Interpreter, launch: &Launch) -> std::io::Result<RecordingFile>;

    /// Writes a value as the language does. It may stop once it has written `enough` bytes.
    fn write(&self, value: Value, enough: usize) -> String;

    fn write_call(&self, function: &str, arguments: &[String]) -> String;

    /// Whether a call that returns this value says that it has succeeded.
    fn is_true(&self, value: Value) -> bool;

    /// Whether a name in the code refers to the variable that was recorded under that name.
    fn refers_to(&self, written: &str, recorded: &str) -> bool {
        written == recorded
    }

    fn meaning_of(&self, exception: &str) -> ExceptionMeaning;

    /// Says in plain words why the program does not compile. `error` is the interpreter's message,
    /// and `line` is the code that it names.
    fn explain_unreadable(&self, error: &str, line: &str) -> Message;

    /// The usual cause of an exception, in plain words, if it has one.
    fn explain_exception(&self, exception: &Exception) -> Option<Message>;

    /// The verdict for a [`super::recording::Cause::Language`].
    fn excuse(&self, _cause: &str) -> Option<Verdict> {
        None
    }

    /// Colours code, of any number of lines. `function` is the name to pick out.
    fn tokens<'a>(&self, code: &'a str, function: &str) -> Vec<Token<'a>>;

    /// Runs the language's checker of labs, which `docs/recording.md` specifies too.
    fn do_lab_task(
        &self,
        interpreter: &Interpreter,
        launch: &Launch,
        task: serde_json::Value,
    ) -> std::io::Result<RecordingFile>;

    /// The call of a lab's case, whose arguments the checker has written as one text.
    fn write_case(&self, function: &str, arguments: &str) -> String;

    /// A function with this first line, which a student has yet to write.
    fn placeholder(&self, heading: &str) -> String;

    /// The function whose definition this line starts, at the top level.
    fn defined_by<'a>(&self, line: &'a str) -> Option<&'a str>;

    /// Whether the code loads the file that has this stem.
    fn imports(&self, code: &str, module: &str) -> bool;
}

impl PartialEq for dyn ProgramLanguage {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Debug for dyn ProgramLanguage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// How the language's programs lie in a class's folder.
pub struct FileHabits {
    /// The extensions of programs, the usual one first.
    pub extensions: &'static [&'static str],
    /// How the line that defines a function starts.
    pub definition: &'static str,
    /// The stems of the files that are loaded though no program names them.
    pub implicit: &'static [&'static str],
    /// The names of the folders that the interpreter makes for itself.
    pub caches: &'static [&'static str],
    /// A folder that holds one of these files has tools in its subfolders, and no student's work.
    pub environment_markers: &'static [&'static str],
}

/// What the editor must know in order to indent lines and to comment them out.
pub struct EditingHabits {
    pub comment: CommentSigns,
    /// One level, in a program that has none yet.
    pub usual_indent: &'static str,
    /// The line after one that ends in one of these signs or words is further in.
    pub block_openers: &'static [&'static str],
    /// A line that starts with one of these words ends the block before it, and opens the next.
    pub block_continuers: &'static [&'static str],
    /// The line after one that starts with one of these words is further out.
    pub block_enders: &'static [&'static str],
}

pub struct CommentSigns {
    pub opening: &'static str,
    /// It is empty if a comment ends with its line.
    pub closing: &'static str,
}

impl CommentSigns {
    pub fn around(&self, text: &str) -> String {
        let Self { opening, closing } = self;
        if closing.is_empty() {
            format!("{opening} {text}")
        } else {
            format!("{opening} {text} {closing}")
        }
    }

    /// What the comment holds, if the text is one.
    pub fn inside<'a>(&self, text: &'a str) -> Option<&'a str> {
        let inner = text.strip_prefix(self.opening)?;
        let inner = inner.strip_prefix(' ').unwrap_or(inner);
        if self.closing.is_empty() {
            return Some(inner);
        }
        Some(inner.trim_end().strip_suffix(self.closing)?.trim_end())
    }
}

/// The words of the language that matter in reading what a program prints.
pub struct Spelling {
    pub yes: &'static str,
    pub no: &'static str,
    pub nothing: &'static str,
    pub empty_collections: &'static [&'static str],
    /// What stands between an exception's name and its message.
    pub before_message: &'static str,
    /// What stands between two strings in a list, with their quotes.
    pub between_strings: &'static [&'static str],
    /// The parameter by which a method gets its object.
    pub receiver: Option<&'static str>,
    /// Whether a function needs a word such as `return` in order to give a value.
    pub has_return: bool,
    /// Whether a word, with the separator that follows it, only tells the type of a printed value.
    pub is_wrapping: fn(&str) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExceptionMeaning {
    /// The calls have gone deeper than the language allows.
    TooDeep,
    /// The program has asked to end.
    Exit,
    /// The caller wants no more of a generator's values.
    Abandoned,
    Error,
}
