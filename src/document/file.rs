//! The RON file: a version, a title, a note, one problem's board and the moves played on it. See
//! `docs/files.md`.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{Comments, Played};
use crate::i18n::{Message, SharedText};
use crate::io::disk;
use crate::io::disk::{LARGEST_DOCUMENT, LARGEST_TEXT};
use crate::message;
use crate::model::{Board, ProblemInfo};
use crate::ron_text::syntax::{BOARD_VERSION, PLAYED_VERSION, parse, pretty};
use crate::ron_text::{Fragment, diagnostics, spacing, syntax};
use crate::search::Goal;

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub title: SharedText,
    pub note: SharedText,
    pub board: Board,
    /// The moves that the file holds. The window keeps those that are played since.
    pub played: Option<Played>,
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

impl Document {
    pub fn of(board: impl Into<Board>) -> Self {
        Self {
            title: SharedText::default(),
            note: SharedText::default(),
            board: board.into(),
            played: None,
            watch: None,
            comments: Comments::default(),
        }
    }

    pub fn to_ron(&self) -> String {
        let version = if self.played.is_some() { PLAYED_VERSION } else { BOARD_VERSION };
        let mut fields = vec![
            format!("version: {version}"),
            format!("title: {}", pretty(&*self.title)),
            format!("note: {}", pretty(&*self.note)),
            format!("board: {}", self.board.to_ron()),
        ];
        fields.extend(self.played.iter().map(|played| format!("played: {}", played.to_ron())));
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
            Envelope::new(&text)?.open(&[self.board.problem()])
        };
        read_back().map_err(|cause| message!("error-would-not-open", cause = cause))?;
        Ok(text)
    }

    /// Whether the two differ in their comments at most.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let Self { title, note, board, played, watch, comments: _ } = self;
        (title, note, board) == (&other.title, &other.note, &other.board)
            && (played, watch) == (&other.played, &other.watch)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<'a> {
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    note: String,
    #[serde(borrow)]
    board: &'a RawValue,
    #[serde(default, borrow)]
    played: Option<&'a RawValue>,
    #[serde(default)]
    watch: Option<Bookmark>,
}

/// A file whose version is known to be good, and whose board is yet to be read by its problem.
pub struct Envelope<'a> {
    text: Cow<'a, str>,
    /// Where the board is in the text, from its tag.
    board: Range<usize>,
    played: Option<Range<usize>>,
    title: SharedText,
    note: SharedText,
    watch: Option<Bookmark>,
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
        if syntax::is_lesson(text) {
            return Err(message!("error-is-lesson"));
        }
        let comments = Comments::of(text);
        let text = syntax::of_version(text, &[BOARD_VERSION, PLAYED_VERSION])?;
        let File { version, title, note, board, played, watch } = parse(&text)?;
        if let Some(played) = played.filter(|_| version < PLAYED_VERSION) {
            let cause = message!("error-played-version", known = PLAYED_VERSION);
            return Err(Fragment::new(&text, played.get_ron()).refusal(cause));
        }
        let place = |value: &RawValue| {
            let start = diagnostics::offset(&text, value.get_ron());
            start..start + value.get_ron().len()
        };
        let board = place(board);
        let played = played.map(place);
        Ok(Self { board, played, title: title.into(), note: note.into(), watch, comments, text })
    }

    /// The moves, for the window to check.
    pub fn played(&self) -> Option<Fragment<'_>> {
        Some(Fragment::new(&self.text, &self.text[self.played.clone()?]))
    }

    /// Fails if the board is of none of these problems.
    pub fn open(&self, problems: &[&ProblemInfo]) -> Result<Document, Message> {
        let fragment = Fragment::new(&self.text, &self.text[self.board.clone()]);
        let board = ProblemInfo::read_board(problems, fragment)?;
        if let Some(bookmark) = &self.watch {
            let place = diagnostics::after_field(&self.text, "algorithm");
            let located = |cause| diagnostics::at(&self.text, place, cause);
            board.problem().algorithm(&bookmark.algorithm).map_err(located)?;
        }
        Ok(Document {
            title: self.title.clone(),
            note: self.note.clone(),
            board,
            played: self.played.clone().map(|place| Played::as_written(&self.text[place])),
            watch: self.watch.clone(),
            comments: self.comments.clone(),
        })
    }
}
