//! What a kind of document must say about itself in order to be kept.

use std::path::Path;

use crate::document::{Document, Envelope, Inspection};
use crate::i18n::Message;
use crate::lab::Lab;
use crate::lesson::Lesson;
use crate::message;
use crate::problems;
use crate::problems::editor::editor_of;
use crate::program::ProgramText;
use crate::program::examples::Example;

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum DocumentKind {
    Board,
    Lesson,
    Program,
    Lab,
}

impl DocumentKind {
    /// The messages choose their words by this name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Lesson => "lesson",
            Self::Program => "program",
            Self::Lab => "lab",
        }
    }
}

pub trait Content: Clone + PartialEq + Send + 'static {
    const KIND: DocumentKind;
    /// What the owner notes about each step of Undo.
    type Label: Clone + Default + PartialEq;

    /// Reads the text in which the autosave keeps the document.
    fn parse(text: &str) -> Result<Self, Message>;
    /// Fails if the text could not be read back.
    fn to_checked_text(&self) -> Result<String, Message>;

    /// Reads the user's file. Most hold the same text as the autosave.
    fn inspect(path: &Path) -> Inspection<Self> {
        Inspection::of(path).read_as(|text| Self::parse(&text))
    }

    fn to_file(&self, _path: &Path) -> Result<Vec<u8>, Message> {
        self.to_checked_text().map(String::into_bytes)
    }

    fn can_be_saved_as(_path: &Path) -> bool {
        true
    }

    /// Whether the two differ only in what the window cannot edit.
    fn says_the_same_as(&self, other: &Self) -> bool {
        self == other
    }

    /// Adds what only a text editor changes, which Undo must leave as the file has it.
    fn with_comments_of(&self, _on_disk: &Self) -> Self {
        self.clone()
    }

    /// Adds what the owner puts in at each save. That is no edit, and no step of Undo.
    fn with_notes_of(&self, _saved: &Self) -> Self {
        self.clone()
    }

    /// Whether the owner of this document could show the other in its place.
    fn is_replaceable_by(&self, _other: &Self) -> bool {
        true
    }

    fn saved_as(&self, file: String) -> Message {
        message!("saved", file = file)
    }
}

impl Content for Document {
    const KIND: DocumentKind = DocumentKind::Board;
    /// The title of the example, until it is edited.
    type Label = Option<Message>;

    fn parse(text: &str) -> Result<Self, Message> {
        let envelope = Envelope::new(text)?;
        let mut document = envelope.open(problems::ALL)?;
        if let Some(moves) = envelope.played() {
            let rules = editor_of(document.board.problem()).play;
            document.played = Some(rules.read(&document.board, moves)?.played());
        }
        Ok(document)
    }

    fn to_checked_text(&self) -> Result<String, Message> {
        self.to_checked_ron()
    }

    fn says_the_same_as(&self, other: &Self) -> bool {
        Document::says_the_same_as(self, other)
    }

    fn with_comments_of(&self, on_disk: &Self) -> Self {
        Self { comments: on_disk.comments.clone(), ..self.clone() }
    }

    fn with_notes_of(&self, saved: &Self) -> Self {
        Self { played: saved.played.clone(), watch: saved.watch.clone(), ..self.clone() }
    }

    fn is_replaceable_by(&self, other: &Self) -> bool {
        self.board.problem() == other.board.problem()
    }

    fn saved_as(&self, file: String) -> Message {
        match self.played {
            Some(_) => message!("saved-with-moves", file = file),
            None => message!("saved", file = file),
        }
    }
}

impl Content for Lesson {
    const KIND: DocumentKind = DocumentKind::Lesson;
    /// The index of the scene that the step is about, to show it again.
    type Label = usize;

    fn parse(text: &str) -> Result<Self, Message> {
        Self::from_ron(text)
    }

    fn to_checked_text(&self) -> Result<String, Message> {
        self.to_checked_ron()
    }
}

impl Content for ProgramText {
    const KIND: DocumentKind = DocumentKind::Program;
    /// The example that the text is, until it is edited.
    type Label = Option<&'static Example>;

    fn parse(text: &str) -> Result<Self, Message> {
        ron::from_str(text).map_err(|error| message!("bare", text = error.to_string()))
    }

    fn to_checked_text(&self) -> Result<String, Message> {
        Ok(ron::to_string(self).expect("a program's text is plain data"))
    }

    fn inspect(path: &Path) -> Inspection<Self> {
        Self::inspect(path)
    }

    fn to_file(&self, path: &Path) -> Result<Vec<u8>, Message> {
        self.to_file(path)
    }

    fn can_be_saved_as(path: &Path) -> bool {
        Self::can_be_saved_as(path)
    }

    fn says_the_same_as(&self, other: &Self) -> bool {
        self.code == other.code
    }

    fn with_comments_of(&self, on_disk: &Self) -> Self {
        Self { storage: on_disk.storage, ..self.clone() }
    }
}

impl Content for Lab {
    const KIND: DocumentKind = DocumentKind::Lab;
    type Label = ();

    fn parse(text: &str) -> Result<Self, Message> {
        Self::from_ron(text)
    }

    fn to_checked_text(&self) -> Result<String, Message> {
        let text = self.to_ron();
        Self::from_ron(&text).map(|_| text)
    }

    fn saved_as(&self, file: String) -> Message {
        match self.solution() {
            Some(_) => message!("lab-saved-with-solution", file = file),
            None => message!("saved", file = file),
        }
    }
}
