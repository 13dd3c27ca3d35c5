//! RON as Ariane reads and writes it, in boards and in lessons alike.

use std::borrow::Cow;

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use super::{diagnostics, spacing};
use crate::i18n::Message;
use crate::message;

/// A board with no moves needs nothing newer, so that old copies of Ariane can open it.
pub const BOARD_VERSION: u32 = 1;
pub const LESSON_VERSION: u32 = 2;
/// The version of a board with the moves made in Play.
pub const PLAYED_VERSION: u32 = 3;
pub const LAB_VERSION: u32 = 4;
/// The version of a lesson that has what version 2 lacks, such as a teacher's own program.
pub const PROGRAM_LESSON_VERSION: u32 = 5;
const LATEST_VERSION: u32 = PROGRAM_LESSON_VERSION;

pub fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Message> {
    options().from_str(text).map_err(|error| diagnostics::of_ron(text, error))
}

/// Writes a value with each item of a list on a line of its own.
pub fn pretty(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().compact_structs(true).new_line("\n");
    options().to_string_pretty(value, style).expect("saved types are plain data")
}

pub fn on_one_line(value: &impl Serialize, options: &ron::Options) -> String {
    let style =
        ron::ser::PrettyConfig::new().compact_structs(true).compact_arrays(true).compact_maps(true);
    options.to_string_pretty(value, style).expect("saved types are plain data")
}

/// Whether a text is meant as a lesson, however broken.
pub fn is_lesson(text: &str) -> bool {
    // The plain search spares a long word list from being cut into tokens.
    text.contains("scenes") && diagnostics::after_field(text, "scenes").is_some()
}

/// Whether a text is meant as a lab, however broken.
pub fn is_lab(text: &str) -> bool {
    text.contains("questions") && diagnostics::after_field(text, "questions").is_some()
}

/// The text, with spaces that the parser accepts, provided that it has one of those versions.
pub fn of_version<'a>(text: &'a str, expected: &[u32]) -> Result<Cow<'a, str>, Message> {
    #[derive(Deserialize)]
    struct Versioned {
        version: i64,
    }
    let (text, Versioned { version }): (Cow<str>, _) = match parse(text) {
        Ok(versioned) => (text.into(), versioned),
        Err(_) => {
            let plain = spacing::made_plain(text);
            let versioned = parse(&plain)?;
            (plain.into(), versioned)
        }
    };
    let written = version.to_string();
    let cause = if expected.iter().any(|&known| version == i64::from(known)) {
        return Ok(text);
    } else if version > LATEST_VERSION.into() {
        message!("error-newer", version = written, known = LATEST_VERSION)
    } else if expected == [LAB_VERSION] {
        message!("lab-error-version", version = written, known = LAB_VERSION)
    } else if expected.contains(&LESSON_VERSION) {
        let (known, later) = (LESSON_VERSION, PROGRAM_LESSON_VERSION);
        message!("error-lesson-version", version = written, known = known, later = later)
    } else if [LESSON_VERSION, PROGRAM_LESSON_VERSION].map(i64::from).contains(&version) {
        message!("error-board-version", version = written, known = BOARD_VERSION)
    } else {
        message!("error-version", version = written, known = BOARD_VERSION)
    };
    Err(diagnostics::at(&text, diagnostics::after_field(&text, "version"), cause))
}
