//! One tab's document: its edits, its undo list, and the file that it came from.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::history::History;
use crate::problem::Problem;
use crate::storage::Document;
use crate::text::Message;

/// Shared by all the states of one document, so that undoing an Open brings back the right path.
struct Origin<P> {
    path: Option<PathBuf>,
    /// Nothing if it is not known.
    saved: Option<Document<P>>,
}

struct State<P> {
    document: Document<P>,
    origin: Rc<RefCell<Origin<P>>>,
    /// The title of the example, until it is edited.
    example: Option<Message>,
}

impl<P: Problem> State<P> {
    fn new(document: Document<P>, path: Option<PathBuf>, example: Option<Message>) -> Self {
        let origin = Rc::new(RefCell::new(Origin { path, saved: Some(document.clone()) }));
        Self { document, origin, example }
    }
}

pub struct Sheet<P> {
    /// What panels edit. [`Self::commit`] makes it a step of the history.
    pub draft: Document<P>,
    history: History<State<P>>,
    /// Whether the last step was typing in the title or the note, which further typing joins.
    typing: bool,
    /// Grows with each change that the autosave must hear of.
    pub revision: u64,
}

impl<P: Problem> Sheet<P> {
    pub fn new(document: Document<P>) -> Self {
        let history = History::new(State::new(document.clone(), None, None));
        Self { draft: document, history, typing: false, revision: 0 }
    }

    pub fn restored(document: Document<P>, path: Option<PathBuf>, is_unsaved: bool) -> Self {
        let sheet = Self::new(document.clone());
        sheet
            .history
            .present
            .origin
            .replace(Origin { path, saved: (!is_unsaved).then_some(document) });
        sheet
    }

    /// Records any change to the draft. True if the board changed.
    pub fn commit(&mut self) -> bool {
        let present = &mut self.history.present;
        if self.draft == present.document {
            return false;
        }
        self.revision += 1;
        let edited = self.draft.board != present.document.board;
        if edited {
            self.draft.watch = None;
        }
        let (document, origin) = (self.draft.clone(), present.origin.clone());
        if std::mem::replace(&mut self.typing, !edited) && !edited {
            present.document = document;
        } else {
            self.history.push(State { document, origin, example: None });
        }
        edited
    }

    pub fn replace(
        &mut self,
        document: Document<P>,
        path: Option<PathBuf>,
        example: Option<Message>,
    ) {
        self.travel(|history| history.push(State::new(document, path, example)));
    }

    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn travel(&mut self, go: impl FnOnce(&mut History<State<P>>)) {
        self.revision += 1;
        go(&mut self.history);
        (self.draft, self.typing) = (self.history.present.document.clone(), false);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn example(&self) -> Option<&Message> {
        self.history.present.example.as_ref()
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.history.present.origin.borrow().path.clone()
    }

    pub fn is_unsaved(&self) -> bool {
        self.history.present.origin.borrow().saved.as_ref() != Some(&self.draft)
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        self.history
            .present
            .origin
            .replace(Origin { path: Some(path), saved: Some(self.draft.clone()) });
        self.revision += 1;
    }
}
