//! OCaml, as a [`ProgramLanguage`]. Its recorder and its checker of labs are in `assets/ocaml`.

mod colours;
mod errors;
mod finding;
mod running;
mod scripts;
mod values;

use std::io;
use std::path::Path;

use encoding_rs::WINDOWS_1252;

pub use self::running::toplevel;
pub use self::scripts::Script;
use super::language::{
    CommentSigns, EditingHabits, ExceptionMeaning, FileHabits, ProgramLanguage, Spelling,
};
use super::recording::{Content, Exception, Group, Value};
use super::running::{Interpreter, Launch, RecordingFile};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::Message;
use crate::io::Lines;
use crate::watch::Token;

pub struct OCaml;

static FILES: FileHabits = FileHabits {
    extensions: &["ml"],
    definition: "let rec ",
    implicit: &[],
    caches: &["_build", "_opam"],
    environment_markers: &[],
};

static SPELLING: Spelling = Spelling {
    yes: "true",
    no: "false",
    nothing: "None",
    empty_collections: &["[]", "[||]"],
    before_message: " ",
    between_strings: &["\"; \""],
    receiver: None,
    has_return: false,
    is_wrapping: |word| ["Some ", "ref "].contains(&word),
};

static EDITING: EditingHabits = EditingHabits {
    comment: CommentSigns { opening: "(*", closing: "*)" },
    usual_indent: "  ",
    block_openers: &["=", "->", "(", "[", "{", "then", "else", "do", "begin", "try", "struct"],
    block_continuers: &[],
    block_enders: &[],
};

impl ProgramLanguage for OCaml {
    fn name(&self) -> &'static str {
        "OCaml"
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

    /// OCaml takes any bytes, so a file has whatever encoding its editor has given it.
    fn code_in(&self, _: &Path, bytes: &[u8]) -> Result<String, Message> {
        match str::from_utf8(bytes) {
            Ok(code) => Ok(code.trim_start_matches('\u{feff}').to_owned()),
            Err(_) => Lines::new(io::Cursor::new(bytes.to_owned()))?.text_after(String::new()),
        }
    }

    /// A file only turns to UTF-8 once it has a sign that its own encoding lacks.
    fn encoded(&self, code: &str, was_utf_8: bool) -> Result<Vec<u8>, Message> {
        let (bytes, _, has_lost_signs) = WINDOWS_1252.encode(code);
        Ok(if was_utf_8 || has_lost_signs { code.into() } else { bytes.into_owned() })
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
        values::application(function, arguments)
    }

    /// A search fails with `false`, `None`, `[]`, a count of 0, or by coming back with `()`.
    fn is_true(&self, value: Value) -> bool {
        match value.content() {
            _ if value.form().is_some_and(|form| form.name == "Some") => true,
            Content::None | Content::Bool(false) | Content::Integer(0) => false,
            Content::Group(Group::List, []) => false,
            _ => true,
        }
    }

    fn meaning_of(&self, exception: &str) -> ExceptionMeaning {
        match exception {
            "Stack_overflow" => ExceptionMeaning::TooDeep,
            _ => ExceptionMeaning::Error,
        }
    }

    fn explain_unreadable(&self, error: &str, line: &str) -> Message {
        errors::of_refusal(error, line)
    }

    fn explain_exception(&self, exception: &Exception) -> Option<Message> {
        errors::of_exception(&exception.kind, &exception.message)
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
        format!("{function} {arguments}")
    }

    fn placeholder(&self, heading: &str) -> String {
        let case = if heading.ends_with("function") { "| _ -> " } else { "" };
        format!("{heading}\n  {case}failwith \"TODO\"")
    }

    fn defined_by<'a>(&self, line: &'a str) -> Option<&'a str> {
        let rest = line.strip_prefix("let ").or(line.strip_prefix("and "))?;
        let words = rest.split(|it: char| !(it.is_alphanumeric() || "_'".contains(it)));
        words.into_iter().find(|word| !["", "rec"].contains(word))
    }

    /// A program in OCaml is one file.
    fn imports(&self, _: &str, _: &str) -> bool {
        false
    }
}
