//! The code of an algorithm, cut from the templates of `assets/listings`.
//!
//! A template is source code with marks after `§`:
//!
//! ```text
//! § free scan
//!     if allowed(value):          §>test
//!         return True             §first+free >solution
//! §
//! explore($size$)
//! ```
//!
//! - A word is a condition, and words joined by `+` are one condition that needs them all. A line
//!   is kept if one of its conditions is met by the flags: those of [`ListingParams`], the
//!   algorithm's name, `first` or `all` for the goal, and `en` or `fr`.
//! - Conditions alone on a line hold for the lines that follow, up to the next such line. A bare `§`
//!   ends them.
//! - `>anchor` ties the line to the steps that run it. The recursive function goes from `>enter` to
//!   the next empty line.
//! - `$name$` stands for a value of [`ListingParams`].
//!
//! Python and OCaml are written with English names, which `french-names.txt` translates. A line
//! that is marked `fr` is left as it is.

pub mod literal;
mod names;
pub mod syntax;

use std::ops::Range;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::Literal;
use crate::i18n::{Language, Message, joined};
use crate::message;
use crate::search::Goal;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/listings");

fn template(name: &str) -> &'static str {
    let file = TEMPLATES.get_file(name).and_then(|file| file.contents_utf8());
    file.expect("each problem has a listing in every dialect")
}

/// The language of a listing. The settings save it under these names.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
pub enum Dialect {
    #[default]
    Pseudocode,
    Python,
    #[value(name = "ocaml")]
    OCaml,
}

impl Dialect {
    pub const ALL: [Self; 3] = [Self::Pseudocode, Self::Python, Self::OCaml];

    /// What this dialect's listing prints where Python's prints `in_python`. OCaml has no way of its
    /// own to print a list, so its listings put a space between the items.
    pub fn prints(self, in_python: &str) -> String {
        let line_in_ocaml =
            |line: &str| match line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
                Some(pairs) if pairs.starts_with('(') => pairs.replace("), ", ") "),
                Some(items) => items.replace(", ", " "),
                None => line.to_owned(),
            };
        match self {
            Self::OCaml => joined(in_python.lines().map(line_in_ocaml), "\n"),
            Self::Python | Self::Pseudocode => in_python.to_owned(),
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Pseudocode => message!("code-pseudocode"),
            Self::Python => message!("code-python"),
            Self::OCaml => message!("code-ocaml"),
        }
    }
}

/// A dialect, and the language of its names and comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    pub dialect: Dialect,
    pub language: Language,
}

/// Which template to use, which of its lines, and with what values.
#[derive(Clone, Debug, Default)]
pub struct ListingParams {
    template: &'static str,
    flags: Vec<&'static str>,
    values: Vec<(&'static str, Literal)>,
}

impl ListingParams {
    pub fn new(template: &'static str) -> Self {
        Self { template, ..Self::default() }
    }

    #[must_use]
    pub fn flag(mut self, flag: &'static str) -> Self {
        self.flags.push(flag);
        self
    }

    #[must_use]
    pub fn value(mut self, name: &'static str, value: impl Into<Literal>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    fn allows(&self, marks: &str) -> bool {
        let is_met = |condition: &str| condition.split('+').all(|flag| self.flags.contains(&flag));
        let mut conditions =
            marks.split_whitespace().filter(|mark| !mark.starts_with('>')).peekable();
        conditions.peek().is_none() || conditions.any(is_met)
    }

    /// Values are put in last and in one pass, so that a user's text is never read as a mark.
    fn fill(&self, code: &str, wording: Wording) -> String {
        let value = |name| self.values.iter().find(|(known, _)| *known == name);
        let parts = code.split('$').enumerate().map(|(index, part)| match value(part) {
            Some((_, value)) if index % 2 == 1 => match wording.language {
                Language::English => value.source(wording.dialect),
                Language::French => value.in_french().source(wording.dialect),
            },
            _ => part.to_owned(),
        });
        parts.collect()
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    pub code: String,
    anchors: Vec<&'static str>,
}

impl Line {
    /// Whether a step that has these anchors runs the line.
    pub fn is_run_by(&self, anchors: &[&str]) -> bool {
        self.anchors.iter().any(|anchor| anchors.contains(anchor))
    }
}

/// A whole program, or in pseudocode the function alone.
#[derive(Clone, Debug)]
pub struct Listing {
    pub wording: Wording,
    pub lines: Vec<Line>,
}

impl Listing {
    pub fn new(
        listing_params: &ListingParams,
        algorithm: &'static str,
        goal: Goal,
        wording: Wording,
    ) -> Self {
        let Wording { dialect, language } = wording;
        let goal = if goal == Goal::First { "first" } else { "all" };
        let params = listing_params.clone().flag(algorithm).flag(goal).flag(language.code());
        let extension = match dialect {
            Dialect::Pseudocode => format!("{}.txt", language.code()),
            Dialect::Python => "py".into(),
            Dialect::OCaml => "ml".into(),
        };
        let translates = language == Language::French && dialect != Dialect::Pseudocode;
        let mut lines = Vec::new();
        let mut in_section = true;
        for line in template(&format!("{}.{extension}", params.template)).lines() {
            let (code, marks) = line.split_once('§').unwrap_or((line, ""));
            if line.starts_with('§') {
                in_section = params.allows(marks);
            } else if in_section && params.allows(marks) {
                let marks = marks.split_whitespace();
                let is_french = marks.clone().any(|mark| mark == "fr");
                let code =
                    if translates && !is_french { names::in_french(code) } else { code.into() };
                let anchors = Vec::from_iter(marks.filter_map(|mark| mark.strip_prefix('>')));
                for code in params.fill(code.trim_end(), wording).split('\n') {
                    lines.push(Line { code: code.into(), anchors: anchors.clone() });
                }
            }
        }
        Self { wording, lines }
    }

    /// The lines of the recursive function.
    pub fn function(&self) -> Range<usize> {
        let start = self.lines.iter().position(|line| line.is_run_by(&["enter"])).unwrap_or(0);
        let length = self.lines[start..].iter().take_while(|line| !line.code.is_empty()).count();
        start..start + length
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{}\n", line.code)).collect()
    }
}
