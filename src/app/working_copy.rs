//! A document as the window holds it, with the file that it belongs to. This is what passes
//! between the tabs, the readers of files, the autosave and the list of replaced boards.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use emath::Rect;

use crate::document::{Document, Envelope, Played, SavedFile};
use crate::each_problem;
use crate::i18n::Message;
use crate::lesson::AnyBoard;
use crate::model::Problem;
use crate::scene::{Scene, Switches};
use crate::widgets::{Editable, Player};

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

#[derive(Clone, PartialEq)]
pub struct WorkingCopy<P> {
    pub document: Document<P>,
    pub file: Option<SavedFile>,
    /// Whether it holds work that no file does.
    pub is_unsaved: bool,
}

impl<P> WorkingCopy<P> {
    /// A board that can be had again: an empty one, an example, or a grid of a text file.
    pub fn untitled(document: Document<P>) -> Self {
        Self { document, file: None, is_unsaved: false }
    }

    pub fn unsaved(document: Document<P>) -> Self {
        Self { document, file: None, is_unsaved: true }
    }
}

/// A working copy, whatever its problem.
pub trait AnyCopy: Any + Send + Sync {
    fn problem(&self) -> &'static str;
    fn problem_title(&self) -> Message;
    fn title(&self) -> &str;
    fn file(&self) -> Option<&SavedFile>;
    fn is_unsaved(&self) -> bool;
    fn has_moves(&self) -> bool;
    fn to_checked_ron(&self) -> Result<String, Message>;
    fn is_same_as(&self, other: &dyn AnyCopy) -> bool;
    fn extent(&self) -> Rect;
    fn draw(&self, scene: &mut Scene);
}

impl dyn AnyCopy {
    /// Nothing if it is another problem's.
    pub fn of<P: Problem>(&self) -> Option<&WorkingCopy<P>> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<P: Editable> AnyCopy for WorkingCopy<P> {
    fn problem(&self) -> &'static str {
        P::NAME
    }

    fn problem_title(&self) -> Message {
        P::TEXTS.title
    }

    fn title(&self) -> &str {
        &self.document.title
    }

    fn file(&self) -> Option<&SavedFile> {
        self.file.as_ref()
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn has_moves(&self) -> bool {
        self.document.played.is_some()
    }

    fn to_checked_ron(&self) -> Result<String, Message> {
        self.document.to_checked_ron()
    }

    fn is_same_as(&self, other: &dyn AnyCopy) -> bool {
        other.of::<P>() == Some(self)
    }

    fn extent(&self) -> Rect {
        self.document.board.extent(&Switches::default())
    }

    fn draw(&self, scene: &mut Scene) {
        let Document { board, played, .. } = &self.document;
        match played.as_ref().and_then(Played::attempt) {
            Some(attempt) => P::Player::default().print(scene, board, &attempt),
            None => board.draw(scene, None),
        }
    }
}

/// Reads the text of a RON file as a board of the problem that it names.
pub fn parse(
    text: &str,
    file: Option<SavedFile>,
    is_unsaved: bool,
) -> Result<Arc<dyn AnyCopy>, Message> {
    let envelope = Envelope::new(text)?;
    let attempts = each_problem!(P => envelope.open::<P>().map(|opened| {
        let mut document = opened?;
        let played = envelope.played().map(|played| document.board.read_played(played));
        document.played = played.transpose()?;
        let copy = WorkingCopy { document, file: file.clone(), is_unsaved };
        Ok(Arc::new(copy) as Arc<dyn AnyCopy>)
    }));
    attempts.into_iter().flatten().next().unwrap_or_else(|| Err(envelope.unclaimed()))
}
