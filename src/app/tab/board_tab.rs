//! What the shell can ask of a problem's tab besides: all that has to do with its document.

use std::any::Any;
use std::sync::Arc;

use super::saving::Destination;
use super::{AnyTab, Tab, View};
use crate::app::AppContext;
use crate::app::export::{Export, Offer, Pages};
use crate::app::open_document::OpenDocument;
use crate::app::origin::Provenance;
use crate::app::puzzles::PuzzleList;
use crate::app::reading::{Boards, PlainText, Taker, cannot_paste};
use crate::app::working_copy::{AnyCopy, WorkingCopy, file_name};
use crate::i18n::{Localizer, Message};
use crate::io::{cannot_open, disk};
use crate::message;
use crate::scene::Switches;
use crate::widgets::{Editable, Editor};
use crate::worker::task::Task;

/// Each count grows with every change that the autosave must hear of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Revision {
    pub document: u64,
    pub attempts: u64,
}

pub trait BoardTab: AnyTab {
    fn is_unsaved(&self) -> bool;
    /// The names of the forms that the board can be copied in.
    fn forms(&self) -> Vec<Message>;
    /// Puts what was opened or pasted on the board.
    fn open(&mut self, boards: Boards, app: &mut AppContext);
    /// Puts a replaced board back.
    fn bring_back(&mut self, copy: &dyn AnyCopy, app: &mut AppContext);
    /// Starts from the board of the last time, with nothing to undo.
    fn restore(&mut self, copy: &dyn AnyCopy);
    fn taker(&self, is_in_front: bool) -> Option<Taker>;
    /// Reads a file for the editor.
    fn attach(&mut self, text: PlainText, app: &AppContext);
    fn save(&mut self, destination: Destination, app: &mut AppContext);
    fn offer(&self, localizer: Localizer, app: &AppContext) -> Offer;
    fn pages(&self, export: &Export, switches: &Switches) -> Pages;
    /// A scene has taken the board, so its edits are no longer at risk.
    fn mark_taken(&mut self);
    fn stop_solving(&mut self);
    fn revision(&self) -> Revision;
    fn writing_of_attempts(&self) -> Box<dyn Fn() -> String + Send>;
    fn restore_attempts(&mut self, attempts: Box<dyn Any + Send>);
    fn working_copy(&self) -> Arc<dyn AnyCopy>;
    fn has_displaced(&self) -> bool;
    fn take_displaced(&mut self) -> Vec<Arc<dyn AnyCopy>>;
}

impl<P: Editable> BoardTab for Tab<P> {
    fn is_unsaved(&self) -> bool {
        self.document.is_unsaved() || self.has_unsaved_moves()
    }

    fn forms(&self) -> Vec<Message> {
        P::TEXT.iter().flat_map(|text| text.forms).map(|form| form.label.clone()).collect()
    }

    fn open(&mut self, boards: Boards, app: &mut AppContext) {
        match boards {
            Boards::Document(copy) => {
                if let Some(copy) = copy.of::<P>() {
                    self.replace(copy.clone(), None, app);
                }
            }
            Boards::Puzzles(list) => {
                let Ok(list) = list.downcast::<PuzzleList<P>>() else { return };
                self.set_view(View::SetUp);
                self.replace(list.board(), None, app);
                self.puzzles.open(*list);
            }
            Boards::Attachment(text) => self.attach(text, app),
        }
    }

    fn bring_back(&mut self, copy: &dyn AnyCopy, app: &mut AppContext) {
        if let Some(copy) = copy.of::<P>() {
            self.replace(WorkingCopy { is_unsaved: true, ..copy.clone() }, None, app);
            self.document.shared_origin().borrow_mut().source = Provenance::ReplacedBoards;
        }
    }

    fn restore(&mut self, copy: &dyn AnyCopy) {
        if let Some(copy) = copy.of::<P>() {
            self.document = OpenDocument::new(copy.clone());
            self.editor.follow(&self.document.draft.board);
        }
    }

    fn taker(&self, is_in_front: bool) -> Option<Taker> {
        P::Editor::TAKES_ATTACHMENTS.then_some(Taker {
            problem: P::NAME,
            claims: P::Editor::claims,
            is_in_front,
        })
    }

    fn attach(&mut self, text: PlainText, app: &AppContext) {
        let title = match &text {
            PlainText::File(path) => message!("task-opening", file = file_name(path)),
            PlainText::Pasted(_) => message!("task-pasting"),
        };
        self.attaching = Some(Task::start(title, app.wake.clone(), move |_| {
            Ok(match text {
                PlainText::File(path) => disk::read_text(&path)
                    .and_then(|text| P::Editor::attach(&text))
                    .map_err(cannot_open(&path))?,
                PlainText::Pasted(text) => P::Editor::attach(&text).map_err(cannot_paste)?,
            })
        }));
    }

    fn save(&mut self, destination: Destination, app: &mut AppContext) {
        self.order_save(destination, app);
    }

    fn offer(&self, localizer: Localizer, app: &AppContext) -> Offer {
        self.offer_to_export(localizer, app)
    }

    fn pages(&self, export: &Export, switches: &Switches) -> Pages {
        self.pages_to_export(export, switches)
    }

    fn mark_taken(&mut self) {
        self.document.mark_kept_elsewhere();
    }

    fn stop_solving(&mut self) {
        self.solve_panel.stop();
    }

    fn revision(&self) -> Revision {
        Revision { document: self.document.revision, attempts: self.play.attempts.revision }
    }

    fn writing_of_attempts(&self) -> Box<dyn Fn() -> String + Send> {
        self.play.attempts.writing()
    }

    fn restore_attempts(&mut self, attempts: Box<dyn Any + Send>) {
        if let Ok(attempts) = attempts.downcast() {
            self.play.attempts = *attempts;
        }
    }

    fn working_copy(&self) -> Arc<dyn AnyCopy> {
        Arc::new(self.document.working_copy())
    }

    fn has_displaced(&self) -> bool {
        !self.document.displaced.is_empty()
    }

    fn take_displaced(&mut self) -> Vec<Arc<dyn AnyCopy>> {
        self.document.displaced.drain(..).map(|copy| Arc::new(copy) as Arc<dyn AnyCopy>).collect()
    }
}
