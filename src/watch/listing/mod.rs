//! The code of an algorithm, cut from the templates of `assets/listings`.
//!
//! A template is source code with marks after `§`:
//!
//! ```text
//! § free scan
//!     if allowed(value):          § >refuse
//!         return True             § first
//! §
//! explore($size$)
//! ```
//!
//! - A word is a condition. A line is kept if one of its conditions is among the flags: those of
//!   [`ListingParams`], the algorithm's name, and `first` or `all` for the goal.
//! - Conditions alone on a line hold for the lines that follow, up to the next such line. A bare `§`
//!   ends them.
//! - `>anchor` ties the line to a kind of step.
//! - `$name$` stands for a value of [`ListingParams`].

pub mod literal;

use include_dir::{Dir, include_dir};

use super::Literal;
use crate::i18n::Language;
use crate::search::Goal;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/listings");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Pseudocode(Language),
    Python,
    OCaml,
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
        let mut conditions =
            marks.split_whitespace().filter(|mark| !mark.starts_with('>')).peekable();
        conditions.peek().is_none() || conditions.any(|flag| self.flags.contains(&flag))
    }

    /// Values are put in last and in one pass, so that a user's text is never read as a mark.
    fn fill(&self, code: &str, dialect: Dialect) -> String {
        let value = |name| self.values.iter().find(|(known, _)| *known == name);
        let parts = code.split('$').enumerate().map(|(index, part)| match value(part) {
            Some((_, value)) if index % 2 == 1 => value.source(dialect),
            _ => part.to_owned(),
        });
        parts.collect()
    }
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub lines: Vec<String>,
    anchors: Vec<(&'static str, usize)>,
}

impl Listing {
    pub fn new(
        listing_params: &ListingParams,
        algorithm: &'static str,
        goal: Goal,
        dialect: Dialect,
    ) -> Self {
        let listing_params = listing_params.clone().flag(algorithm).flag(if goal == Goal::First {
            "first"
        } else {
            "all"
        });
        let extension = match dialect {
            Dialect::Pseudocode(language) => format!("{}.txt", language.code()),
            Dialect::Python => "py".into(),
            Dialect::OCaml => "ml".into(),
        };
        let text = |name: &str| TEMPLATES.get_file(format!("{name}.{extension}"))?.contents_utf8();
        let mut listing = Self { lines: Vec::new(), anchors: Vec::new() };
        let mut in_section = true;
        for line in
            ["prelude", listing_params.template].into_iter().filter_map(text).flat_map(str::lines)
        {
            let (code, marks) = line.split_once('§').unwrap_or((line, ""));
            if line.starts_with('§') {
                in_section = listing_params.allows(marks);
            } else if in_section && listing_params.allows(marks) {
                let anchors = marks.split_whitespace().filter_map(|mark| mark.strip_prefix('>'));
                listing.anchors.extend(anchors.map(|anchor| (anchor, listing.lines.len())));
                listing.lines.extend(
                    listing_params.fill(code.trim_end(), dialect).split('\n').map(String::from),
                );
            }
        }
        listing
    }

    pub fn line_of(&self, anchor: &str) -> Option<usize> {
        self.anchors.iter().find(|(known, _)| *known == anchor).map(|&(_, line)| line)
    }

    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }
}
