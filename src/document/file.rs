//! The RON file: a version, a title, a note and one problem's board. See `docs/files.md`.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{Comments, diagnostics, spacing};
use crate::i18n::{Message, SharedText, excerpt};
use crate::io::disk::{self, LARGEST_DOCUMENT, LARGEST_TEXT};
use crate::message;
use crate::model::{Algorithm, Problem};
use crate::search::Goal;
use crate::validate::FieldError;

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document<P> {
    pub title: SharedText,
    pub note: SharedText,
    pub board: P,
    pub watch: Option<Bookmark>,
    pub comments: Comments,
}

/// A moment of a search. Nodes count from 1, the root.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub algorithm: String,
    #[serde(default)]
    pub goal: Goal,
    #[serde(default)]
    pub node: u64,
}

impl<P: Problem> Document<P> {
    pub fn of(board: P) -> Self {
        // Not from `Self::default()`, which would build the problem's example only to drop it.
        Self {
            title: SharedText::default(),
            note: SharedText::default(),
            board,
            watch: None,
            comments: Comments::default(),
        }
    }

    pub fn to_ron(&self) -> String {
        let mut fields = vec![
            format!("version: {VERSION}"),
            format!("title: {}", pretty(&*self.title)),
            format!("note: {}", pretty(&*self.note)),
            format!("board: {}{}", P::TAG, pretty(&self.board.to_saved())),
        ];
        fields.extend(self.watch.iter().map(|bookmark| format!("watch: {}", pretty(bookmark))));
        let mut text = format!("(\n    {},\n)\n", fields.join(",\n").replace('\n', "\n    "));
        if text.len() > LARGEST_TEXT {
            // Older copies of Ariane stop at this size. In a word list, most of it is indentation.
            text = text.lines().flat_map(|line| [line.trim_start(), "\n"]).collect();
        }
        self.comments.added_to(text)
    }

    /// The text to write to a file. It has been read back, so that no file is written that
    /// Ariane would then refuse to open.
    pub fn to_checked_ron(&self) -> Result<String, Message> {
        let text = self.to_ron();
        let read_back = || {
            disk::check_size(text.len(), LARGEST_DOCUMENT)?;
            let envelope = Envelope::new(&text)?;
            envelope.open::<P>().unwrap_or_else(|| Err(envelope.unclaimed()))
        };
        read_back().map_err(|cause| message!("error-would-not-open", cause = cause))?;
        Ok(text)
    }

    /// Whether the two differ in their comments at most.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let Self { title, note, board, watch, comments: _ } = self;
        (title, note, board, watch) == (&other.title, &other.note, &other.board, &other.watch)
    }
}

fn pretty(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().compact_structs(true).new_line("\n");
    options().to_string_pretty(value, style).expect("saved types are plain data")
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

#[derive(Deserialize)]
struct Versioned {
    version: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<Board> {
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default)]
    title: String,
    #[serde(default)]
    note: String,
    board: Board,
    #[serde(default)]
    watch: Option<Bookmark>,
}

/// A file whose version is known to be good, and whose board is yet to be read by its problem.
pub struct Envelope<'a> {
    text: Cow<'a, str>,
    /// Where the board is in the text, from its tag.
    board: Range<usize>,
    comments: Comments,
}

impl<'a> Envelope<'a> {
    /// Whether a text is meant as one of our files, however broken.
    pub fn is_meant(text: &str, path: Option<&Path>) -> bool {
        if path.and_then(Path::extension).is_some_and(|found| found.eq_ignore_ascii_case("ron")) {
            return true;
        }
        // A lost quote hides fields from a tokeniser, so the names are only looked for as text.
        let has_field = |name| text.split(name).skip(1).any(|it| it.trim_start().starts_with(':'));
        spacing::skip_blanks(text).starts_with('(') && (has_field("version") || has_field("board"))
    }

    pub fn new(text: &'a str) -> Result<Self, Message> {
        if text.trim().is_empty() {
            return Err(message!("error-empty"));
        }
        let (whole, Versioned { version }): (Cow<str>, _) = match parse(text) {
            Ok(versioned) => (text.into(), versioned),
            Err(_) => {
                let plain = spacing::made_plain(text);
                let versioned = parse(&plain)?;
                (plain.into(), versioned)
            }
        };
        let comments = Comments::of(text);
        let text = &*whole;
        if version != i64::from(VERSION) {
            let cause = if version > VERSION.into() {
                message!("error-newer", version = version.to_string(), known = VERSION)
            } else {
                message!("error-version", version = version.to_string(), known = VERSION)
            };
            return Err(diagnostics::at(text, diagnostics::after_field(text, "version"), cause));
        }
        let file: File<&RawValue> = parse(text)?;
        let board = spacing::skip_blanks(file.board.get_ron());
        let start = diagnostics::offset(text, board);
        Ok(Self { board: start..start + board.len(), text: whole, comments })
    }

    fn board(&self) -> &str {
        &self.text[self.board.clone()]
    }

    fn tag(&self) -> &str {
        self.board().split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap_or_default()
    }

    /// Nothing if the board is another problem's.
    pub fn open<P: Problem>(&self) -> Option<Result<Document<P>, Message>> {
        (self.tag() == P::TAG).then(|| {
            // Without its tag, the board's type need not bear the tag's name.
            let (before, after) = self.text.split_at(self.board.start);
            let untagged = [before, &after[P::TAG.len()..]].concat();
            let File::<P::Saved> { title, note, board, watch, .. } = parse(&untagged)?;
            let board = P::from_saved(board).map_err(|field_error| self.locate(field_error))?;
            if let Some(bookmark) = &watch {
                let place = diagnostics::after_field(&self.text, "algorithm");
                Algorithm::<P>::named(&bookmark.algorithm)
                    .map_err(|cause| diagnostics::at(&self.text, place, cause))?;
            }
            let comments = self.comments.clone();
            Ok(Document { title: title.into(), note: note.into(), board, watch, comments })
        })
    }

    /// What to say when no problem has opened it.
    pub fn unclaimed(&self) -> Message {
        diagnostics::at(
            &self.text,
            Some(self.board()),
            message!("error-problem", name = excerpt(self.tag())),
        )
    }

    fn locate(&self, FieldError { field, item, cause }: FieldError) -> Message {
        let value = diagnostics::after_field(self.board(), field);
        let item = value.zip(item).and_then(|(list, item)| {
            let mut reader = ron::Deserializer::from_str(list).ok()?;
            let items = Vec::<&RawValue>::deserialize(&mut reader).ok()?;
            Some(spacing::skip_blanks(items.get(item)?.get_ron()))
        });
        diagnostics::at(&self.text, item.or(value).or(Some(self.board())), cause)
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Message> {
    options().from_str(text).map_err(|error| diagnostics::of_ron(text, error))
}
